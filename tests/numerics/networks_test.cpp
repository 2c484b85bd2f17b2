#include "engine/kernels/kernels.h"
#include "engine/models/architectures/architectures.h"
#include "engine/models/executors/network.h"
#include "engine/models/executors/token_operations.h"
#include "engine/training/fine_tuner.h"
#include "tests/numerics/check.h"
#include "tests/numerics/tuning.h"

namespace rootscope::testing {
namespace {

Network networkOf(const Weights::Map& tensors, const at::TensorOptions& options = at::kFloat, const Hints& hints = {}) {
    return {describeNetwork(Weights(tensors), hints).graph, options};
}

Weights::Map prefixed(const std::string& prefix, const Weights::Map& tensors) {
    Weights::Map result;
    for (const auto& [name, tensor] : tensors)
        result[prefix + name] = tensor;
    return result;
}

/// The seeded ResNet, written out with no folding, packing or graph.
at::Tensor resNetByHand(const Weights::Map& weights, at::Tensor x) {
    const auto layer = [&](const at::Tensor& input, const std::string& convolution, const std::string& norm,
                           int64_t stride) {
        const auto get = [&](const std::string& name) { return weights.at(name).to(at::kDouble); };
        const at::Tensor weight = get(convolution + ".weight");
        return at::batch_norm(at::conv2d(input, weight, {}, stride, weight.size(2) / 2), get(norm + ".weight"),
                              get(norm + ".bias"), get(norm + ".running_mean"), get(norm + ".running_var"), false, 0,
                              1e-5, false);
    };
    x = at::max_pool2d(layer(x.to(at::kDouble), "conv1", "bn1", 2).relu(), 3, 2, 1);
    for (const std::string block : {"layer1.0", "layer1.1", "layer2.0", "layer3.0", "layer4.0"}) {
        const int64_t stride = block.starts_with("layer1") ? 1 : 2;
        const at::Tensor inner =
            layer(layer(x, block + ".conv1", block + ".bn1", 1).relu(), block + ".conv2", block + ".bn2", stride)
                .relu();
        x = (layer(inner, block + ".conv3", block + ".bn3", 1) +
             (block == "layer1.1" ? x : layer(x, block + ".downsample.0", block + ".downsample.1", stride)))
                .relu();
    }
    return x;
}

/// A run that is stopped and resumed ends with the same head only if every step gives the same bits.
void expectRepeatableTuning(const Weights::Map& weights, int64_t channels, c10::Device device) {
    const LinearClassifier classifier{at::randn({3, 500}), at::zeros({3})};
    const std::vector<Network::State> images = asPhotos(at::randn({4, 3, 96, 96}));
    const auto tuned = [&] {
        FineTuner tuner(weights, {}, wholeUpTo(weights, ""), Pooler({.dimension = 500}, channels), classifier, device,
                        4);
        for (int step = 0; step < 3; ++step) {
            tuner.differentiate(images, {0, 1, 2, 1}, {});
            tuner.step({"", 1, 4, 0.01, 0.01, 0, 0}, step + 1, 1);
        }
        return tuner.state();
    };
    const Weights::Map first = tuned();
    for (const auto& [name, tensor] : tuned())
        expect(tensor.equal(first.at(name)), name + " differs between two runs");
}

const Test resNet("networks: a ResNet equals its definition", [](c10::Device device) {
    const Weights::Map weights = asTensors(seededResNet(1));
    const Network network = networkOf(weights, at::TensorOptions(device).dtype(at::kFloat));
    const at::Tensor images = at::randn({2, 3, 75, 130});
    const Network::Output output = network.run(images, network.layer(""), true);
    const at::Tensor features = resNetByHand(weights, images);
    expectClose(output.features, features, 1e-5, "features");
    expectClose(output.logits,
                at::linear(features.mean({2, 3}).to(at::kFloat), weights.at("fc.weight"), weights.at("fc.bias")), 1e-5,
                "logits");
    expect(network.layerShapes(images).front().second == std::vector<int64_t>{16, 19, 33}, "the first layer's shape");
    expectError([&] { std::ignore = network.layer("nowhere"); }, "layer1.0, layer1, layer2");
    expectRepeatableTuning(weights, 512, device);
});

const Test fused("networks: the fused kernels equal the plain ones at random sizes", [](c10::Device /*device*/) {
    std::mt19937 random(3);
    const auto pick = [&](std::vector<int64_t> choices) { return choices[random() % choices.size()]; };
    for (int round = 0; round < 80; ++round) {
        const int64_t window = pick({1, 3, 3, 3, 4, 7});
        const int64_t outputs = pick({5, 16, 48, 272});
        const Convolution layer{.weight = at::randn({outputs, pick({3, 8, 24, 128}), window, window}),
                                .bias = at::randn({outputs}),
                                .scale = at::rand({outputs}),
                                .stride = pick({1, 1, 2}),
                                .padding = (window - 1) / 2,
                                .activation = static_cast<Activation>(random() % 3)};
        const at::Tensor input =
            at::randn({pick({1, 2}), layer.weight.size(1), pick({4, 7, 18, 45}), pick({4, 5, 23, 50})});
        const Step plain = plainStep(layer, at::kDouble);
        const at::Tensor shortcut = random() % 2 == 0 ? at::randn_like(plain(input.to(at::kDouble), {})) : at::Tensor();
        expectClose(kernels::step(layer, at::kFloat)(input, shortcut.defined() ? shortcut.to(at::kFloat) : shortcut),
                    plain(input.to(at::kDouble), shortcut), 1e-5, "convolution");
        const at::Tensor narrow = input.to(at::kBFloat16);
        expectClose(kernels::step(layer, at::kBFloat16)(narrow, {}),
                    plainStep(folded(layer, at::kBFloat16), at::kDouble)(narrow.to(at::kDouble), {}), 3e-3, "in bf16");
        const MaxPool pool{pick({2, 3}), 2, pick({0, 1})};
        expectClose(kernels::step(pool, at::kFloat)(input, {}), plainStep(pool, at::kFloat)(input, {}), 0, "max pool");
    }
});

const Test tiledAttention("networks: tiled attention equals ATen's at random sizes", [](c10::Device /*device*/) {
    std::mt19937 random(5);
    for (int round = 0; round < 20; ++round) {
        const int64_t heads = 1 + random() % 3;
        const int64_t tokens = round == 0 ? 1100 : 1 + random() % 220;
        // Large scores leave all the weight on one key.
        const at::Tensor map =
            at::randn({1 + round % 2, 3 * heads * int64_t(1 + random() % 80), 1, tokens}) * (1 + round % 4);
        const Function operation = attention(heads);
        expectClose(operation.apply(map, {}, {}), operation.apply(map.to(at::kDouble), {}, {}), 1e-5, "attention");
    }
    at::Tensor broken = at::randn({1, 24, 1, 40});
    broken[0][9][0][3] = std::nan("");
    expect(!isFinite(attention(1).apply(broken, {}, {})), "a NaN key is not hidden");
});

const Test halfTypes("networks: half types stay near float32, and do round", [](c10::Device device) {
    const Weights::Map weights = asTensors(seededResNet(1));
    const at::Tensor images = at::randn({1, 3, 64, 64});
    const at::Tensor exact = resNetByHand(weights, images);
    for (const auto& [type, limit] : {std::pair(at::kBFloat16, 3e-2), {at::kHalf, 4e-3}}) {
        const Network network = networkOf(weights, at::TensorOptions(device).dtype(type));
        const at::Tensor features = network.run(images, network.layer(""), true).features;
        expectClose(features, exact, limit, c10::str(type));
        expectClose(features.to(type), features, 0, "the features are rounded");
    }
});

const Test
    nesting("networks: weights are found under any wrapper, and strangers are refused", [](c10::Device /*device*/) {
        const Weights::Map weights = asTensors(seededResNet(1));
        Weights::Map checkpoint = prefixed("state_dict.module.net._orig_mod.", weights);
        checkpoint.merge(prefixed("ema.module.net.", asTensors(seededResNet(2))));
        const Description description = describeNetwork(Weights(checkpoint));
        expect(description.graph.architecture == "ResNet-17", description.graph.architecture);
        expect(description.graph.classes == 10, "the classes");
        expect(description.unused.size() == weights.size(), "one copy is left unused");
        expect(description.unused.at(0).starts_with("ema."), "it is the average");

        const auto changed = [&](const std::string& name, const at::Tensor& tensor) {
            Weights::Map other = weights;
            other[name] = tensor;
            return other;
        };
        const auto run = [](const Weights::Map& tensors) {
            const Network network = networkOf(tensors);
            std::ignore = network.run(at::ones({1, 3, 64, 64}), network.layer(""), true);
        };
        expectError([&] { run({{"odd.weight", at::ones({2})}}); }, "such as odd.weight");
        expectError([&] { run(changed("layer2.0.se.fc1.weight", at::ones({2}))); },
                    "no use for layer2.0.se.fc1.weight");
        expectError([&] { run(changed("bn1.bias", at::ones({3}))); }, "bn1.bias has an unexpected shape");
        expectError([&] { run(changed("layer2.0.conv1.weight", at::ones({32, 7, 1, 1}))); }, "do not fit");
        expectError([&] { run(changed("layer3.0.bn2.bias", at::full({64}, std::nanf("")))); },
                    "first at layer3.0.conv2");
    });

const Test secondOrder(
    "networks: an MPN-COV checkpoint asks for its stride, and pools as it was trained", [](c10::Device device) {
        const Weights::Map trunk = asTensors(seededResNet(1));
        Weights::Map file{{"classifier.weight", at::randn({4, 36})},
                          {"representation.conv_dr_block.0.weight", at::randn({8, 512, 1, 1})}};
        for (const char* part : {"weight", "bias", "running_mean", "running_var"})
            file[c10::str("representation.conv_dr_block.1.", part)] = at::rand({8}) + 1;
        for (const auto& [from, to] : {std::pair("conv1.", "0."),
                                       {"bn1.", "1."},
                                       {"layer1.", "4."},
                                       {"layer2.", "5."},
                                       {"layer3.", "6."},
                                       {"layer4.", "7."}}) {
            for (const auto& [name, tensor] : trunk) {
                if (name.starts_with(from))
                    file[c10::str("features.module.", to, name.substr(std::strlen(from)))] = tensor;
            }
        }
        expectError([&] { networkOf(file); }, "--stride");
        const Network network =
            networkOf(file, at::TensorOptions(device).dtype(at::kFloat), {{{"arch", "mpncovresnet50"}}});
        const Network::Output output = network.run(at::randn({1, 3, 96, 96}), network.layer(""), true);
        expect(output.features.sizes() == at::IntArrayRef{1, 8, 6, 6}, "stride 16");
        const at::Tensor covariance = at::cov(output.features[0].flatten(1).to(at::kCPU, at::kDouble), 0);
        at::Tensor y = covariance / covariance.trace();
        at::Tensor z = at::eye(8, at::kDouble);
        for (int step = 0; step < 5; ++step) {
            const at::Tensor t = (3 * at::eye(8) - z.mm(y)) / 2;
            y = y.mm(t);
            z = t.mm(z);
        }
        const at::Tensor triangle = (y * covariance.trace().sqrt()).masked_select(at::ones({8, 8}, at::kBool).triu());
        expectClose(output.logits[0], file["classifier.weight"].mv(triangle.to(at::kFloat)), 1e-4, "logits");
    });

const Test transformer("networks: a ViT with registers equals its definition", [](c10::Device device) {
    constexpr int64_t width = 128;
    Weights::Map w{{"cls_token", at::randn({1, 1, width})},
                   {"reg_token", at::randn({1, 3, width})},
                   {"pos_embed", at::randn({1, 9, width})},
                   {"blocks.0.ls1.gamma", at::rand({width})}};
    for (const auto& [name, shape] :
         std::map<std::string, std::vector<int64_t>>{{"patch_embed.proj", {width, 3, 5, 5}},
                                                     {"blocks.0.norm1", {width}},
                                                     {"blocks.0.norm2", {width}},
                                                     {"norm", {width}},
                                                     {"head", {7, width}},
                                                     {"blocks.0.attn.qkv", {3 * width, width}},
                                                     {"blocks.0.attn.proj", {width, width}},
                                                     {"blocks.0.mlp.fc1", {200, width}},
                                                     {"blocks.0.mlp.fc2", {width, 200}}}) {
        w[name + ".weight"] = at::randn(shape) / 8;
        w[name + ".bias"] = at::randn({shape[0]});
    }
    const auto linear = [&](const at::Tensor& x, const std::string& name) {
        return at::linear(x, w[name + ".weight"], w[name + ".bias"]);
    };
    const auto norm = [&](const at::Tensor& x, const std::string& name) {
        return at::layer_norm(x, {width}, w[name + ".weight"], w[name + ".bias"], 1e-6);
    };
    const at::Tensor image = at::randn({1, 3, 12, 21}); // Two rows and four columns of patches, and pixels to spare.
    const at::Tensor positions = at::_upsample_bicubic2d_aa(w["pos_embed"].mT().view({1, width, 3, 3}), {2, 4}, false);
    const at::Tensor patches =
        at::conv2d(image, w["patch_embed.proj.weight"], w["patch_embed.proj.bias"], 5) + positions;
    at::Tensor x = at::cat({w["cls_token"][0], w["reg_token"][0], patches[0].flatten(1).t()});
    const at::Tensor qkv =
        linear(norm(x, "blocks.0.norm1"), "blocks.0.attn.qkv").view({12, 3, 2, 64}).permute({1, 2, 0, 3});
    x = x + w["blocks.0.ls1.gamma"] *
                linear((qkv[0].matmul(qkv[1].mT()) / 8).softmax(-1).matmul(qkv[2]).transpose(0, 1).flatten(1),
                       "blocks.0.attn.proj");
    x = norm(x + linear(at::gelu(linear(norm(x, "blocks.0.norm2"), "blocks.0.mlp.fc1")), "blocks.0.mlp.fc2"), "norm");

    const Network network = networkOf(w, at::TensorOptions(device).dtype(at::kFloat));
    const Network::Output output = network.run(image, network.layer(""), true);
    expectClose(output.features[0], x.slice(0, 4).t().reshape({width, 2, 4}), 1e-5, "features");
    expectClose(output.logits[0], linear(x[0], "head"), 1e-5, "logits");
    expect(network.layer("").patch == 5, "patch size");
    expectRepeatableTuning(w, width, device);
});

} // namespace
} // namespace rootscope::testing
