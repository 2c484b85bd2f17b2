#include "engine/linalg/decomposition.h"
#include "engine/linalg/gram.h"
#include "engine/linalg/newton_schulz.h"
#include "engine/linalg/precision_study.h"
#include "engine/linalg/products.h"
#include "engine/linalg/roots.h"
#include "engine/pooling/gains.h"
#include "engine/pooling/sketches.h"
#include "tests/numerics/check.h"

namespace rootscope::testing {
namespace {

/// The paper's two runs, written out plainly on the reference's singular values.
at::Tensor valuesAfter(const at::Tensor& singular, int steps) {
    at::Tensor input = singular.square() + 1e-7;
    at::Tensor inverseRoot;
    for (int run = 0; run < 2; ++run) {
        const at::Tensor trace = input.sum();
        at::Tensor y = input / trace;
        at::Tensor z = at::ones_like(y);
        for (int step = 0; step < steps; ++step) {
            const at::Tensor t = (3 - z * y) / 2;
            y = y * t;
            z = t * z;
        }
        input = y * trace.sqrt();
        inverseRoot = z / trace.sqrt();
    }
    return singular * inverseRoot;
}

at::Tensor tensorOf(const PerDirection& values) {
    return at::tensor(std::vector<double>(std::begin(values), std::end(values)));
}

struct Case {
    std::string name;
    at::Tensor features;
    bool center = false;
};

std::vector<Case> awkwardCases() {
    const at::Tensor lowRank = seededFeatures(96, 7).squeeze(1).mm(seededFeatures(7, 60, 2).squeeze(1)).unsqueeze(1);
    return {{"centred tall", seededFeatures(200, 49), true},
            {"centred wide", seededFeatures(40, 120), true},
            {"constant tall", at::full({130, 1, 49}, 0.37)},
            {"constant wide", at::full({33, 1, 100}, 2.5)},
            {"constant, centred", at::full({33, 1, 100}, 0.37), true},
            {"zero", at::zeros({20, 1, 9})},
            {"rank 7", lowRank},
            {"one location", seededFeatures(30, 1).abs() + 1},
            {"one channel", seededFeatures(1, 30) + 1},
            {"square", seededFeatures(37, 37)},
            {"near 1e4", seededFeatures(64, 49) * 1e4},
            {"tiny", seededFeatures(64, 49) * 1e-3}};
}

void checkAgainstSvd(const Case& given, const std::vector<int>& matrixCounts, c10::Device device) {
    const FeatureMatrix input = prepare(given.features.to(device), {.center = given.center});
    const at::Tensor raw = given.features.flatten(1).to(at::kDouble);
    const Svd svd((given.center ? raw - raw.mean(1, true) : raw) / std::sqrt(raw.size(1)));
    const Decomposition decomposition = input.decomposition();
    const Spectrum spectrum = decomposition.spectrum();
    const at::Tensor exact = svd.power(0.5);
    const double exactNorm = std::max(1e-300, exact.norm().item<double>());
    expectClose(tensorOf(spectrum.values), svd.values, 1e-6, given.name + ": spectrum");
    expectClose(exactPower(input.x, 0.5, input.tolerance()), exact, 1e-4, given.name + ": exact");
    expectClose(fastRoot(input.x, 1e-3), exact, 1e-3, given.name + ": fast root");
    const std::vector<ConvergencePoint> curve = convergenceOf(spectrum, {});
    for (int steps = 0; steps <= 30; ++steps) {
        const std::string what = c10::str(given.name, ", ", steps, " iterations: ");
        const double tolerance = steps == 5 ? 1e-4 : 1e-3;
        const at::Tensor values = valuesAfter(svd.values, steps);
        const at::Tensor expected = svd.with(values);
        const PerDirection gains = gainsOf(spectrum, {.iterations = steps});
        expectClose(tensorOf(spectrum.values * gains), values, tolerance, what + "spectrum");
        expectClose(at::tensor(spectrum.heatmap(gains)), expected.norm(2, 0), tolerance, what + "heatmap");
        expectBelow(std::abs(curve[steps].error - at::dist(expected, exact).item<double>() / exactNorm), tolerance,
                    what + "convergence");
        if (matrixCounts.empty() || std::ranges::count(matrixCounts, steps) > 0) {
            const at::Tensor iterated = pseudoRoot(input.x, steps);
            expectClose(iterated, expected, tolerance, what + "matrix");
            expectClose(decomposition.apply(gains), iterated, 1e-4, what + "scrubbed against iterated");
        }
    }
}

const Test paperShapes("roots: the paper's three shapes agree with the SVD", [](c10::Device device) {
    for (const auto& [channels, locations] : {std::pair(2048, 196), {512, 784}, {256, 784}})
        checkAgainstSvd({c10::str(channels, "x", locations), seededFeatures(channels, locations)},
                        {1, 2, 3, 4, 5, 6, 7, 10, 12, 20, 30}, device);
});

const Test awkward("roots: centred, constant and rank-deficient features agree with the SVD at every count",
                   [](c10::Device device) {
                       for (const Case& given : awkwardCases())
                           checkAgainstSvd(given, {}, device);
                   });

const Test
    blocks("roots: large features made of a few constant blocks stay within the tolerance", [](c10::Device device) {
        for (const int64_t count : {1, 2, 3, 7}) {
            for (const auto& [channels, locations] : {std::pair<int64_t, int64_t>(512, 784), {2048, 196}}) {
                const at::Tensor levels = at::rand({count, count}) + 2 * at::eye(count);
                const at::Tensor features =
                    levels.index_select(0, at::arange(channels) % count).index_select(1, at::arange(locations) % count);
                const at::Tensor x = prepare(features.unsqueeze(1).to(device), {}).x;
                expectClose(pseudoRoot(x, 5), pseudoRoot(x.to(at::kDouble), 5), 1e-4, c10::str(count, " blocks"));
                expectClose(pseudoRoot(x, 6), pseudoRoot(x.to(at::kDouble), 6), 1e-3, c10::str(count, " blocks"));
            }
        }
    });

const Test ranks("roots: the rank is counted, and whitening is flat", [](c10::Device device) {
    const auto spectrumOf = [&](const Case& given) {
        const FeatureMatrix input = prepare(given.features.to(device), {.center = given.center});
        return input.decomposition().spectrum();
    };
    const std::vector<int> expected{48, 40, 1, 1, 0, 0, 7, 1, 1};
    for (size_t i = 0; i < expected.size(); ++i)
        expect(spectrumOf(awkwardCases()[i]).rank() == expected[i], awkwardCases()[i].name);
    const Spectrum tall = spectrumOf({"", seededFeatures(200, 49)});
    expectClose(at::tensor(tall.heatmap(powerGains(tall, 0))), at::ones({49}), 1e-6, "whitened heatmap");
    expectBelow(std::abs(effectiveRank(tall.values * powerGains(tall, 0)) - 49), 1e-9, "effective rank");
    expectBelow(std::abs(conditionNumber({4, 2, 0.5, 0}) - 8), 0, "condition number");
});

const Test cases("roots: case 1 equals case 2, and L Lᵀ is the root of A", [](c10::Device device) {
    // For a square X the engine takes case 1; on Xᵀ that is case 2 of X.
    const at::Tensor x = at::randn({24, 24}, at::kDouble).to(device);
    expectClose(pseudoRoot(x, 5), pseudoRoot(x.t(), 5).t(), 1e-10, "the two cases");
    for (const at::Tensor& m : {x.narrow(0, 0, 9), x.narrow(1, 0, 9)}) {
        const at::Tensor l = pseudoRoot(m, 30);
        expectClose(l.mm(l.t()).matrix_power(2), m.mm(m.t()), 1e-6, "(L Lᵀ)² = A");
    }
});

const Test probes("roots: probes agree with the normalised matrix", [](c10::Device device) {
    for (const at::Tensor& features : {seededFeatures(50, 20), seededFeatures(20, 50)}) {
        const FeatureMatrix input = prepare(features.to(device), {});
        const Spectrum spectrum = input.decomposition().spectrum();
        const Svd svd(input.x);
        const PerDirection gains = powerGains(spectrum);
        const at::Tensor l = svd.power(0.5);
        const at::Tensor unit = l / l.norm(2, 0).clamp_min(1e-30);
        const at::Tensor shares = svd.q.t().mm(unit).square();
        const PerDirection third = spectrum.column(gains, 3);
        expectClose(at::tensor(spectrum.similarity(gains, third, std::sqrt((third * third).sum()))),
                    unit.t().mv(unit.select(1, 3)), 1e-5, "similarity");
        expectClose(tensorOf(spectrum.energy(gains, 3)), shares.select(1, 3), 1e-5, "energy");
        expectClose(at::tensor(spectrum.bandShare(gains, 2, 6)), shares.slice(0, 2, 7).sum(0), 1e-5, "band");
        const at::Tensor vector = svd.vt[1] * svd.vt[1][svd.vt[1].abs().argmax().item<int64_t>()].sign();
        expectClose(at::tensor(spectrum.direction(gains, 1)), vector * svd.values[1].sqrt(), 1e-5,
                    "direction, its largest entry positive");
    }
});

/// Of the sum of `work`'s result, with weights that follow from its shape.
at::Tensor weightedGradient(const std::function<at::Tensor(const at::Tensor&)>& work, const at::Tensor& given) {
    const at::Tensor input = given.detach().requires_grad_();
    const at::Tensor result = work(input);
    const at::Tensor weights = at::arange(result.numel(), result.options().dtype(at::kDouble)).square().sin();
    (result * weights.view(result.sizes())).sum().backward();
    return input.grad();
}

const Test awkwardGradients("roots: on awkward features, the gradient equals autograd's", [](c10::Device device) {
    for (const Case& given : awkwardCases()) {
        const at::Tensor x = prepare(given.features.to(device), {.center = given.center}).x;
        for (const int steps : {2, 3, 5, 10}) {
            const auto recorded = [steps](const at::Tensor& m) {
                return applyFactor(newtonInverseFourthRoot(MatrixAlgebra(), smallGram(m, gramEpsilon), steps), m);
            };
            expectClose(weightedGradient([steps](const at::Tensor& m) { return pseudoRoot(m, steps); }, x),
                        weightedGradient(recorded, x.to(at::kDouble)), 1e-3, c10::str(given.name, ", ", steps));
        }
    }
    at::Tensor spoilt = at::rand({2, 9, 5}).to(device);
    spoilt[1][0][0] = std::numeric_limits<double>::infinity();
    const at::Tensor gradient = weightedGradient([](const at::Tensor& m) { return pseudoRoot(m, 5); }, spoilt);
    expect(isFinite(gradient[0]) && !isFinite(gradient[1]), "infinity spoils its own item alone");
});

const Test sketchGradients("roots: the sketch's gradient equals autograd's by either route", [](c10::Device device) {
    // Few bins take the transforms, and many the matrix. An odd number has no bin at the highest frequency.
    for (const int64_t size : {7, 16, 4096}) {
        const TensorSketch sketch(96, size, SketchRandom(size));
        for (const bool hasPartner : {false, true}) {
            const auto factorsOf = [&](const at::Tensor& m) { return Moments{m, hasPartner ? m.cos() : m}; };
            const auto recorded = [&](const at::Tensor& m) { return sketch.ofMatrix(factorsOf(m).multiplied()); };
            for (const at::Tensor& x : {at::randn({96, 37}), at::randn({2, 3, 37, 96}).mT()})
                expectClose(weightedGradient([&](const at::Tensor& m) { return sketch(factorsOf(m)); }, x.to(device)),
                            weightedGradient(recorded, x.to(at::kDouble)), 1e-5, c10::str(size, " bins"));
        }
    }
});

const Test tolerances("roots: fast-root meets each tolerance on a long tail", [](c10::Device device) {
    const Svd basis(at::randn({64, 200}));
    const at::Tensor x = basis.with(at::logspace(0, -5, 64, 10, at::kDouble)).to(at::kFloat);
    for (const double tolerance : {1e-1, 1e-2, 1e-3, 1e-4})
        expectClose(fastRoot(x.to(device), tolerance), Svd(x).power(0.5), tolerance, c10::str(tolerance));
    // From nearly constant, where float32 must give way, to well spread, where it need not.
    for (const int64_t rank : {1, 5, 60, 120}) {
        const at::Tensor signal =
            rank == 1 ? at::full({128, 400}, 0.37) : at::rand({128, rank}).mm(at::randn({rank, 400})) / 8;
        for (const double noise : {1e-6, 1e-5, 1e-4, 3e-4, 1e-3, 3e-3, 1e-2, 3e-2, 1e-1}) {
            const at::Tensor noisy = signal + noise * at::randn_like(signal);
            expectClose(fastRoot(noisy.to(device), 1e-3), Svd(noisy).power(0.5), 1e-3,
                        c10::str("rank ", rank, " with noise ", noise));
        }
    }
});

const Test products("roots: blocked products equal plain ones at random sizes and strides", [](c10::Device device) {
    std::mt19937 random(7);
    const auto matrix = [&](int64_t rows, int64_t columns) {
        return (random() % 2 == 0 ? at::randn({2, rows, columns}) : at::randn({2, columns, rows}).mT()).to(device);
    };
    for (int round = 0; round < 60; ++round) {
        const int64_t rows = round == 0 ? 1100 : 1 + random() % 70;
        const at::Tensor a = matrix(rows, 1 + random() % 70);
        const at::Tensor b = matrix(a.size(2), 1 + random() % 70);
        expectClose(product(a, b, 2), 2 * a.to(at::kDouble).matmul(b.to(at::kDouble)), 1e-5, "product");
        expectClose(symmetricProduct(a[1], a[1].t(), -0.5, 3), 3 * at::eye(rows, a.options()) - a[1].mm(a[1].t()) / 2,
                    1e-5, "symmetric product");
    }
    const at::Tensor large = matrix(301, 130).to(at::kDouble);
    expectClose(symmetricProduct(large, large.mT()), large.matmul(large.mT()), 1e-14, "by mirrored blocks");
});

const Test precisions("roots: the precision study shows where each format stalls", [](c10::Device device) {
    const FeatureMatrix input = prepare(seededFeatures(120, 49).to(device), {.center = true});
    const at::Tensor exact = Svd(input.x).power(0.5).to(device);
    const auto best = [&](Precision precision) {
        return at::tensor(iterationErrors(input.x, exact, precision, {})).nan_to_num(1e9).min().item<double>();
    };
    expectBelow(best(Precision::Fp64), 1e-4, "fp64");
    expect(best(Precision::Fp32) < best(Precision::Fp16), "fp16 does worse than fp32");
    expect(best(Precision::Fp16) < best(Precision::Bf16), "bf16 does worse than fp16");
    const double five =
        at::dist(pseudoRoot(input.x, 5).to(at::kDouble), exact).item<double>() / exact.norm().item<double>();
    expectBelow(std::abs(iterationErrors(input.x, exact, Precision::Fp32, {})[5] - five), 1e-4, "the same iteration");
});

} // namespace
} // namespace rootscope::testing
