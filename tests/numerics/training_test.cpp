#include "engine/models/executors/network.h"
#include "engine/training/evidence.h"
#include "engine/training/fine_tuner.h"
#include "tests/numerics/check.h"
#include "tests/numerics/tuning.h"

namespace rootscope::testing {
namespace {

const Test ridge("training: the ridge's closed form equals refitting without each photo", [](c10::Device device) {
    for (const int64_t size : {8, 60}) { // The primal form, then the kernel form.
        const at::Tensor labels = at::arange(30) % 3;
        const at::Tensor x = at::randn({3, size}).index_select(0, labels) * 0.4 + at::randn({30, size}) + 2;
        const RidgeFit fit = fitRidge(x.clone(), labels, 3, device);
        const at::Tensor all = x.to(at::kDouble);
        const at::Tensor y = at::one_hot(labels, 3).to(at::kDouble);
        const double penalty = fit.chosen.regularization * (all - all.mean(0)).square().sum(1).mean().item<double>();
        const auto scores = [&](const at::Tensor& keep) {
            const at::Tensor a = all.index({keep}) - all.index({keep}).mean(0);
            const at::Tensor weight =
                at::linalg_solve(a.t().mm(a) + penalty * at::eye(size), a.t().mm(y.index({keep})));
            return (all - all.index({keep}).mean(0)).mm(weight) + y.index({keep}).mean(0);
        };
        int right = 0;
        for (int64_t i = 0; i < 30; ++i)
            right += (scores(at::arange(30) != i)[i].argmax() == labels[i]).item<int>();
        expectBelow(std::abs(fit.chosen.accuracy - right / 30.0), 1e-12, "leave-one-out accuracy");
        const at::Tensor logits = fit.classifier.logits(x);
        expectClose(logits / logits.norm(), scores(at::arange(30) >= 0) / scores(at::arange(30) >= 0).norm(), 1e-4,
                    "the classifier, up to its temperature");
    }
});

const Test calibration("training: probabilities are calibrated on photos not trained on", [](c10::Device device) {
    const at::Tensor labels = at::arange(3000) % 5;
    const at::Tensor x = at::randn({5, 400}).index_select(0, labels) * 0.12 + at::randn({3000, 400});
    const LinearClassifier classifier =
        fitRidge(x.slice(0, 0, 300).clone(), labels.slice(0, 0, 300), 5, device).classifier;
    const auto [confidence, predicted] = classifier.logits(x.slice(0, 300)).softmax(1).max(1);
    const double accuracy = (predicted == labels.slice(0, 300)).to(at::kDouble).mean().item<double>();
    expect(accuracy > 0.5, c10::str("it learns: ", accuracy));
    expectBelow(accuracy, 0.95, "the classes overlap");
    expectBelow(std::abs(confidence.mean().item<double>() - accuracy), 0.07, "confidence against accuracy");
});

const Test evidence("training: contributions sum to the logit less its bias", [](c10::Device device) {
    at::Tensor features = seededFeatures(40, 30).to(device);
    features.select(2, 7).zero_();
    for (const Method& method : methodsOfThisBuild()) {
        for (const std::optional<Pooling> pooling :
             {std::optional<Pooling>(), {Pooling::RandomMaclaurin}, {Pooling::ShiftedMaclaurin}}) {
            const Pooler pooler({.name = method.name, .pooling = pooling, .dimension = 300}, 40);
            const at::Tensor weights = at::randn({pooler.size()}).to(device);
            const at::Tensor parts = contributions(pooler, features, weights);
            expectBelow(std::abs(parts.sum().item<double>() - weights.dot(pooler.describe(features)).item<double>()),
                        1e-4, method.name);
            if (method.preparation == Preparation())
                expectBelow(std::abs(parts[7].item<double>()), 1e-4, "an empty location adds nothing");
        }
    }
});

const Test tuning("training: a step follows the gradient, and steps lower the loss", [](c10::Device device) {
    const Weights::Map weights = asTensors(seededResNet(1, {1, 1, 1, 1}, 4));
    const Pooler pooler({.dimension = 32}, 64);
    const LinearClassifier classifier{at::randn({3, 32}), at::zeros({3})};
    const at::Tensor image = at::randn({3, 64, 64});
    FineTuner tuner(weights, {}, wholeUpTo(weights, "layer3"), pooler, classifier, device, 4);
    const double first = tuner.differentiate(asPhotos(image.unsqueeze(0)), {1}, {});

    const at::Tensor gradient = tuner.state().at("network.layer2.0.conv2.weight").grad().to(at::kCPU, at::kDouble);
    const auto lossAt = [&](double distance) {
        Weights::Map moved = weights;
        moved["layer2.0.conv2.weight"] =
            moved["layer2.0.conv2.weight"].to(at::kDouble) + distance * gradient / gradient.norm();
        const Network network(describeNetwork(Weights(moved)).graph, at::kDouble);
        return -classifier
                    .logits(
                        pooler.describe(network.run(image.unsqueeze(0), network.layer("layer3"), false).features[0]))
                    .log_softmax(0)[1]
                    .item<double>();
    };
    expectBelow(std::abs((lossAt(1e-6) - lossAt(-1e-6)) / 2e-6 / gradient.norm().item<double>() - 1), 1e-2, "slope");
    double last = first;
    for (int step = 0; step < 12; ++step) {
        tuner.step({"", 1, 1, 0.01, 0.01, 0, 0}, step + 1, 1);
        last = tuner.differentiate(asPhotos(image.unsqueeze(0)), {1}, {});
    }
    expectBelow(last, first / 2, "loss");

    std::vector<Network::State> images = asPhotos(at::randn({3, 3, 64, 64}));
    images.push_back({image.slice(2, 8).unsqueeze(0)});
    const auto gradientInGroupsOf = [&](size_t size) {
        FineTuner fresh(weights, {}, wholeUpTo(weights, "layer3"), pooler, classifier, device, size);
        fresh.differentiate(images, {1, 0, 1, 0}, {});
        return fresh.state().at("network.layer2.0.conv2.weight").grad();
    };
    expectClose(gradientInGroupsOf(4), gradientInGroupsOf(1), 1e-3, "groups against single photos");
    expectClose(tuner.state().at("network.bn1.running_var"), weights.at("bn1.running_var"), 0, "statistics stay");
});

const Test fromALayer(
    "training: tuning from a layer has the whole network's gradient there, and none before", [](c10::Device device) {
        const Weights::Map weights = asTensors(seededResNet(1, {1, 1, 1, 1}, 4));
        const Network network(describeNetwork(Weights(weights)).graph, at::TensorOptions(device).dtype(at::kFloat));
        const Pooler pooler({.dimension = 32}, 64);
        const LinearClassifier classifier{at::randn({3, 32}), at::zeros({3})};
        const at::Tensor image = at::randn({1, 3, 64, 64});
        const TunedPart tail{network.layer("layer1"), network.layer("layer3")};
        FineTuner whole(weights, {}, {.last = tail.last}, pooler, classifier, device, 4);
        FineTuner partial(weights, {}, tail, pooler, classifier, device, 4);
        const std::vector<Network::State> cached{network.runFrozen(image, tail.frozen)};
        whole.differentiate(asPhotos(image), {1}, {});
        const double first = partial.differentiate(cached, {1}, {});
        const char* name = "network.layer2.0.conv2.weight";
        expectClose(partial.state().at(name).grad(), whole.state().at(name).grad(), 1e-2, "gradient");
        double last = first;
        for (int step = 1; step <= 12; ++step) {
            partial.step({"", 1, 1, 1e-3, 0, 0, 0, Optimizer::Adam}, step, 1);
            last = partial.differentiate(cached, {1}, {});
        }
        expectBelow(last, first / 2, "loss under Adam");
        expect(partial.changedTensors().contains(name), "a later layer changes");
        expect(!partial.changedTensors().contains("network.layer1.0.conv2.weight"), "an earlier one does not");
    });

const Test judges("training: only the judges' scores choose the ridge's penalty", [](c10::Device device) {
    const at::Tensor labels = at::arange(60) % 3;
    const at::Tensor x = at::randn({60, 40});
    x.slice(0, 15) += 30 * at::eye(3, 40).index_select(0, labels.slice(0, 15)); // As if a network had learnt these.
    std::vector<int64_t> unseen(15);
    std::iota(unseen.begin(), unseen.end(), 0);
    expectBelow(0.7, fitRidge(x.clone(), labels, 3, device).chosen.accuracy, "all photos flatter it");
    expectBelow(fitRidge(x.clone(), labels, 3, device, {}, {}, unseen).chosen.accuracy, 0.7, "the unseen ones do not");
});

} // namespace
} // namespace rootscope::testing
