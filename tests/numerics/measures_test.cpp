#include "engine/linalg/alignment.h"
#include "engine/models/architectures/architectures.h"
#include "engine/models/executors/network.h"
#include "engine/pooling/stages.h"
#include "engine/training/metrics.h"
#include "tests/numerics/check.h"

namespace rootscope::testing {
namespace {

const Test ofSpectra("measures: effective rank and decay are those of a float64 SVD", [](c10::Device device) {
    for (const auto& [channels, locations] : {std::pair(300, 160), {150, 700}, {512, 49}}) {
        const FeatureMatrix input = prepare(seededFeatures(channels, locations).to(device), {});
        const at::Tensor exact = Svd(input.x).values;
        const at::Tensor shares = exact / exact.sum();
        const int64_t last = std::min<int64_t>(100, exact.size(0) * 4 / 5);
        const at::Tensor design =
            at::stack({at::arange(10, last + 1, at::kDouble).log(), at::ones({last - 9}, at::kDouble)}, 1);
        const at::Tensor line =
            std::get<0>(at::linalg_lstsq(design, exact.slice(0, 9, last).square().log().unsqueeze(1)));
        for (const Spectrum& spectrum :
             {input.decomposition().spectrum(), singularValuesOf(input.x, input.tolerance().item<double>())}) {
            expectBelow(std::abs(std::log(effectiveRank(spectrum.values)) + shares.xlogy(shares).sum().item<double>()),
                        1e-6, "effective rank");
            expectBelow(std::abs(spectralDecay(spectrum.values) - line[0].item<double>()), 1e-6, "decay");
        }
    }
    PerDirection rising(200);
    for (size_t k = 0; k < rising.size(); ++k)
        rising[k] = std::pow(static_cast<double>(200 - k), -0.75);
    expectBelow(std::abs(spectralDecay(rising) + 1.5), 1e-12, "a power law, in any order");
    expect(std::isnan(spectralDecay(PerDirection(1.0, 14))), "too few values");
});

/// Song et al. (2012), Eq. 5.
double unbiasedHsic(const at::Tensor& a, const at::Tensor& b) {
    const auto n = static_cast<double>(a.size(0));
    const at::Tensor k = a.mm(a.t()).fill_diagonal_(0);
    const at::Tensor l = b.mm(b.t()).fill_diagonal_(0);
    return (k.mm(l).trace() + k.sum() * l.sum() / ((n - 1) * (n - 2)) - 2 / (n - 2) * k.mm(l).sum()).item<double>() /
           (n * (n - 3));
}

const Test ofLayers("measures: CKA is that of the unbiased HSIC in float64", [](c10::Device /*device*/) {
    const at::Tensor first = at::randn({600, 30}) + 3;
    const at::Tensor second = first.mm(at::randn({30, 80})).relu();
    const at::Tensor turned = 5 * first.mm(std::get<0>(at::linalg_qr(at::randn({30, 30}))));
    const std::vector tables{first, second, turned, at::randn({600, 2000})};
    const at::Tensor a = first.to(at::kDouble);
    const at::Tensor b = second.to(at::kDouble);
    const double expected = unbiasedHsic(a, b) / std::sqrt(unbiasedHsic(a, a) * unbiasedHsic(b, b));
    for (const int64_t batch : {600, 200}) {
        KernelAlignment alignment;
        for (int64_t start = 0; start < 600; start += batch) {
            std::vector<at::Tensor> rows = tables;
            for (at::Tensor& table : rows)
                table = table.narrow(0, start, batch);
            alignment.addBatch(rows);
        }
        const std::vector<double> row = toVector(alignment.matrix()[0]);
        expectBelow(std::abs(row[1] - expected), batch == 600 ? 1e-9 : 0.02, "the reference");
        expectBelow(std::abs(row[2] - 1), 1e-6, "turning and scaling change nothing");
        expectBelow(std::abs(row[3]), 0.03, "wide noise is like nothing");
    }
    KernelAlignment few;
    few.addBatch({first.slice(0, 0, 3), second.slice(0, 0, 3)});
    expect(!few.matrix().defined(), "three photos say nothing");
});

const Test studentInterval("measures: Student's interval", [](c10::Device /*device*/) {
    // The paired differences of his own data on sleep, with the ends as R's t.test gives them.
    const Estimate sleep = estimateMean({1.2, 2.4, 1.3, 1.3, std::nan(""), 0, 1, 1.8, 0.8, 4.6, 1.4});
    expect(sleep.count == 10, "NaN is left out");
    expectBelow(std::abs(sleep.low - 0.7001142) + std::abs(sleep.high - 2.4598858), 1e-3, "the ends");
    expectBelow(std::abs(estimateMean({0, 2}).high - 13.706), 1e-3, "two values");
    expect(std::isnan(estimateMean({1}).low), "one value has no interval");
});

const Test onePass("measures: layers from one pass are those of a run each", [](c10::Device device) {
    const Network network(describeNetwork(Weights(asTensors(seededResNet(1)))).graph,
                          at::TensorOptions(device).dtype(at::kFloat));
    const at::Tensor image = at::randn({1, 3, 64, 96});
    const std::vector<Layer> layers = network.layers({"layer3", "layer1", "layer4"});
    size_t visits = 0;
    network.visitLayers(image, layers, [&](size_t index, const Features& features) {
        expectClose(features.map, network.run(image, layers[index], false).features, 1e-6, layers[index].name);
        ++visits;
    });
    expect(visits == layers.size(), "each once");
});

} // namespace
} // namespace rootscope::testing
