#include "engine/core/progress.h"
#include "engine/linalg/eigenvectors.h"
#include "engine/pooling/stages.h"
#include "tests/numerics/check.h"

namespace rootscope::testing {
namespace {

/// To the accuracy that LAPACK gives: a few roundings of the matrix's norm.
void checkAgainstLapack(const at::Tensor& matrix, const std::string& what, c10::Device device) {
    const Eigenvectors found = eigenvectorsOf(matrix.to(device));
    const at::Tensor values = found.values.cpu();
    const at::Tensor rows = found.vectors.cpu();
    const std::string named = c10::str(what, " of size ", matrix.size(0), ": ");
    const at::Tensor expected = at::linalg_eigvalsh(matrix).flip(0);
    const double norm = expected.abs().max().item<double>();
    expectBelow((values - expected).abs().max().item<double>(), 2e-14 * norm, named + "values");
    expectBelow((eigenvaluesOf(matrix.to(device)).cpu() - expected).abs().max().item<double>(), 5e-14 * norm,
                named + "values alone");
    expectBelow((rows.mm(matrix) - values.unsqueeze(1) * rows).abs().max().item<double>(), 1e-14 * norm,
                named + "residual");
    expectBelow((rows.mm(rows.t()) - at::eye(matrix.size(0), at::kDouble)).abs().max().item<double>(), 2e-14,
                named + "orthogonality");
}

at::Tensor withValues(const at::Tensor& values) {
    const at::Tensor basis = std::get<0>(at::linalg_qr(at::randn({values.size(0), values.size(0)}, at::kDouble)));
    const at::Tensor matrix = (basis * values).mm(basis.t());
    return (matrix + matrix.t()) / 2;
}

at::Tensor tridiagonal(const at::Tensor& diagonal, const at::Tensor& beside) {
    return at::diag(diagonal) + at::diag(beside, 1) + at::diag(beside, -1);
}

void checkEachKind(int64_t size, c10::Device device) {
    const at::Tensor steps = at::arange(size, at::kDouble);
    const at::Tensor ones = at::ones({size}, at::kDouble);
    const at::Tensor few = at::randn({size, 3}, at::kDouble);
    const at::Tensor glue = at::where(steps.slice(0, 1) % 21 == 0, 1e-9, ones.slice(0, 1));
    const std::map<std::string, at::Tensor> kinds{{"random", withValues(at::randn({size}, at::kDouble))},
                                                  {"graded", withValues(at::logspace(0, -18, size, 10, at::kDouble))},
                                                  {"clustered", withValues(1 + 1e-13 * steps)},
                                                  {"repeated", withValues(steps % 3)},
                                                  {"huge", withValues(1e70 * (1 + steps))},
                                                  {"tiny", withValues(1e-80 * (1 + steps))},
                                                  {"rank 3", few.mm(few.t())},
                                                  {"constant", ones.outer(ones)},
                                                  {"zero", at::zeros({size, size}, at::kDouble)},
                                                  {"diagonal", at::diag(steps % 5)},
                                                  {"second differences", tridiagonal(2 * ones, -ones.slice(0, 1))},
                                                  {"glued Wilkinson", tridiagonal((steps % 21 - 10).abs(), glue)}};
    for (const auto& [name, matrix] : kinds)
        checkAgainstLapack(matrix, name, device);
}

const Test kinds("roots: eigenvectors are as accurate as LAPACK's on the hard kinds of matrix", [](c10::Device device) {
    for (const int64_t size : {1, 2, 3, 7, 8, 9, 16, 33, 65, 196, 301})
        checkEachKind(size, device);
    checkAgainstLapack(withValues(at::rand({1030}, at::kDouble)), "random", device);
    expectError([&] { eigenvectorsOf(at::full({4, 4}, std::nan(""), at::kDouble).to(device)); }, "NaN");
});

const Test manyThreads("roots: eigenvectors are the same on many threads", [](c10::Device device) {
    const ThreadCount many(7);
    checkEachKind(400, device);
});

const Test routes("methods: the route through the eigenvalues gives what the iteration does", [](c10::Device device) {
    const at::Tensor lowRank = seededFeatures(60, 5).squeeze(1).mm(seededFeatures(5, 44, 2).squeeze(1)).unsqueeze(1);
    const at::Tensor batch = at::stack({seededFeatures(30, 50, 1), seededFeatures(30, 50, 2)});
    for (const at::Tensor& features : {seededFeatures(90, 36), seededFeatures(36, 90), seededFeatures(40, 20) * 1e-3,
                                       lowRank, at::full({33, 1, 20}, 0.37), at::zeros({9, 1, 4}), batch}) {
        const auto compare = [&](const MethodSettings& settings, double tolerance) {
            const FeatureMatrix input = prepare(features.to(device), settings.preparation());
            expectClose(normalize(input, settings).multiplied(),
                        normalize(input, settings, Route::Iteration).multiplied(), tolerance,
                        c10::str(settings.name, ", ", settings.iterations, " iterations, ", features.sizes()));
        };
        for (const char* name : {"pseudo-root", "mpn-cov", "srm-plus", "ipccp"}) {
            for (const int iterations : {0, 1, 5, 7, 12, 30})
                compare({.name = name, .iterations = iterations}, 1e-4);
        }
        for (const double tolerance : {1e-1, 1e-3, 1e-4})
            compare({.name = "fast-root", .tolerance = tolerance}, 2 * tolerance);
    }
});

const Test prices("methods: a long count makes no matrix iteration unless it is asked for", [](c10::Device device) {
    // An iteration asks whether it is cancelled before each of its products.
    const auto checkpoints = [&](Route route) {
        std::atomic<int> asked = 0;
        const Progress progress{.isCancelled = [&] { return ++asked < 0; }};
        const CancellationScope scope(progress);
        normalize(prepare(seededFeatures(12, 20).to(device), {}), {.iterations = 20}, route);
        return asked.load();
    };
    expectBelow(checkpoints(Route::Quickest), 10, "by the eigenvalues");
    expect(checkpoints(Route::Iteration) >= 2 * (3 * 20 - 3), "by iteration");
});

} // namespace
} // namespace rootscope::testing
