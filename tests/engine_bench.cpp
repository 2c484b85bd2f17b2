// Times the engine on seeded weights and features, on the CPU and on any GPU, with nothing but LibTorch. An argument
// picks the rows that contain it. "Plain" is eager PyTorch's calls, without Python's overhead.
#include "engine/core/device.h"
#include "engine/core/stopwatch.h"
#include "engine/linalg/panels.h"
#include "engine/models/architectures.h"
#include "engine/models/network.h"
#include "engine/pooling/pooler.h"
#include "engine/training/ridge.h"
#include "tests/numerics/check.h"

using namespace rootscope;

namespace {

std::pair<at::Tensor, at::Tensor> plainNewton(const at::Tensor& a) {
    const at::Tensor trace = a.diagonal(0, -2, -1).sum(-1, true).unsqueeze(-1);
    const at::Tensor identity = at::eye(a.size(-1), a.options());
    at::Tensor y = a / trace;
    at::Tensor z = identity;
    for (int step = 0; step < 5; ++step) {
        const at::Tensor t = 0.5 * (3 * identity - z.matmul(y));
        y = y.matmul(t);
        z = t.matmul(z);
    }
    return {y * trace.sqrt(), z / trace.sqrt()};
}

at::Tensor plainRoot(const at::Tensor& x) {
    const bool wide = x.size(-1) >= x.size(-2);
    const at::Tensor gram = wide ? x.matmul(x.mT()) : x.mT().matmul(x);
    const at::Tensor factor = plainNewton(plainNewton(gram + 1e-7 * at::eye(gram.size(-1), x.options())).first).second;
    return wide ? factor.matmul(x) : x.matmul(factor);
}

at::Tensor rootBySvd(const at::Tensor& x) {
    const auto [q, values, vt] = at::linalg_svd(x, false);
    return (q * values.sqrt().unsqueeze(-2)).matmul(vt);
}

struct Bench {
    c10::Device device;
    std::string filter;

    [[nodiscard]] bool wants(const std::string& what) const { return what.find(filter) != std::string::npos; }

    [[nodiscard]] double time(int runs, const std::function<void()>& work) const {
        return warmMilliseconds(runs, [&] {
            work();
            synchronize(device);
        });
    }

    void row(const std::string& what, int runs, const std::function<void()>& work, const char* peerName = nullptr,
             const std::function<void()>& peer = {}) const {
        if (!wants(what))
            return;
        const double ours = time(runs, work);
        std::printf("%-7s %-44s %9.2f ms", device.str().c_str(), what.c_str(), ours);
        if (peer && (device.is_cuda() || filter.empty())) {
            const double theirs = time(runs, peer);
            std::printf("   %-5s %9.2f ms  %5.1fx", peerName, theirs, theirs / ours);
        }
        std::puts("");
        std::fflush(stdout);
    }

    /// Of the matrix kernel, on matrices that stay in each core's cache: what no network can pass.
    void peakRate() const {
        constexpr int64_t rows = 96;
        constexpr int64_t depth = 256;
        constexpr int64_t calls = 2000;
        const int threads = at::get_num_threads();
        const at::Tensor numbers = at::rand({threads, 3, rows * depth});
        double least = HUGE_VAL;
        for (int run = 0; run < 15; ++run)
            least = std::min(least, millisecondsOf([&] {
                                 parallelTasks(threads, [&](int64_t thread) {
                                     float* a = numbers[thread].data_ptr<float>();
                                     for (int64_t i = 0; i < calls; ++i)
                                         multiplyPanels({rows, depth, panelWidth, depth, panelWidth}, a,
                                                        a + rows * depth, a + 2 * rows * depth);
                                 });
                             }));
        std::printf("cpu     peak rate %.0f GFLOPS\n", 2e-6 * rows * depth * panelWidth * calls * threads / least);
    }

    void network() const {
        const Network resNet(
            describeNetwork(Weights(testing::asTensors(testing::seededResNet(1, {3, 4, 6, 3}, 64, 1000)))).graph,
            at::TensorOptions(device).dtype(at::kFloat));
        const at::Tensor image = at::randn({1, 3, 448, 448}).to(device);
        row("ResNet-50 at 448 px", 9, [&] { std::ignore = resNet.run(image, resNet.layer(""), true); });
        row("ResNet-50, from its input to both heatmaps", 9, [&] {
            const FeatureMatrix input = prepare(resNet.run(image, resNet.layer(""), false).features[0], {});
            toArray(at::stack({input.x.norm(2, 0), normalize(input, {}).left.norm(2, 0)}));
        });
    }

    void methods(int channels, int side, int batch) const {
        const at::Tensor features = at::randn({batch, side, side, channels}).relu().permute({0, 3, 1, 2}).to(device);
        const FeatureMatrix input = prepare(features, {});
        const std::string shape = c10::str(channels, "x", side * side, ", batch ", batch, ": ");
        const int runs = batch == 1 ? 21 : 3;
        row(
            shape + "pseudo-root", runs, [&] { normalize(input, {}); }, "plain", [&] { plainRoot(input.x); });
        for (const char* name : {"fast-root", "exact"})
            row(
                shape + name, runs, [&] { normalize(input, {name}); }, "SVD", [&] { rootBySvd(input.x); });
        for (const Pooling pooling : {Pooling::TensorSketch, Pooling::RandomMaclaurin, Pooling::ShiftedMaclaurin}) {
            const Pooler pooler({.pooling = pooling}, channels);
            row(shape + "descriptor, " + nameOf(pooling), runs, [&] { std::ignore = pooler.describe(features); });
        }
    }

    void run() const {
        if (device.is_cpu() && wants("peak rate"))
            peakRate();
        if (filter.empty() || filter.starts_with("ResNet"))
            network();
        for (const auto& [channels, side] : {std::pair(2048, 14), {512, 28}, {256, 28}}) {
            for (const int batch : {1, 32}) {
                if (filter.find(", batch") == std::string::npos || filter.starts_with(c10::str(channels, 'x')))
                    methods(channels, side, batch);
            }
        }
    }
};

void timeFit() {
    const at::Tensor labels = at::arange(5994) % 200;
    const at::Tensor descriptors = at::randn({5994, 8192}).add_(at::randn({200, 8192}).index_select(0, labels), 0.15);
    double accuracy = 0;
    const double milliseconds = millisecondsOf([&] { accuracy = fitRidge(descriptors, labels, 200).chosen.accuracy; });
    std::printf("Fit of 5,994 descriptors of 8,192 values to 200 classes: %.1f s, accuracy %.2f\n", milliseconds / 1000,
                accuracy);
}

} // namespace

int main(int argc, char** argv) try {
    const std::string filter = argc > 1 ? argv[1] : "";
    const c10::Device best = selectDevice("auto");
    if (filter == "--fit") {
        timeFit();
        return 0;
    }
    if (best.is_cuda())
        Bench{best, filter}.run();
    Bench{c10::kCPU, filter}.run();
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
