// Times the engine on seeded weights and features, on the CPU and on any GPU, with nothing but LibTorch.
#include "engine/core/device.h"
#include "engine/core/stopwatch.h"
#include "engine/models/architectures.h"
#include "engine/models/network.h"
#include "engine/pooling/pooler.h"
#include "engine/training/ridge.h"
#include "tests/numerics/check.h"

using namespace rootscope;

namespace {

void report(const std::string& what, c10::Device device, int runs, const std::function<void()>& work) {
    std::printf("%-7s %-48s %10.2f ms\n", device.str().c_str(), what.c_str(), warmMilliseconds(runs, [&] {
                    work();
                    synchronize(device);
                }));
    std::fflush(stdout);
}

void timeOn(c10::Device device) {
    const Network network(
        describeNetwork(Weights(testing::asTensors(testing::seededResNet(1, {3, 4, 6, 3}, 64, 1000)))).graph,
        at::TensorOptions(device).dtype(at::kFloat));
    const at::Tensor image = at::randn({1, 3, 448, 448}).to(device);
    report("ResNet-50 at 448 px", device, 9, [&] { std::ignore = network.run(image, network.layer(""), true); });
    for (const auto& [channels, side] : {std::pair(2048, 14), {512, 28}, {256, 28}}) {
        for (const int batch : {1, 32}) {
            const at::Tensor features =
                at::randn({batch, side, side, channels}).relu().permute({0, 3, 1, 2}).to(device);
            const FeatureMatrix input = prepare(features, {});
            const std::string shape = c10::str(channels, "x", side * side, ", batch ", batch, ": ");
            const int runs = batch == 1 ? 21 : 3;
            for (const char* name : {"pseudo-root", "fast-root", "exact"})
                report(shape + name, device, runs, [&] { normalize(input, {name}); });
            for (const Pooling pooling : {Pooling::TensorSketch, Pooling::RandomMaclaurin, Pooling::ShiftedMaclaurin}) {
                const Pooler pooler({.pooling = pooling}, channels);
                report(shape + "descriptor, " + poolingNames.at(static_cast<size_t>(pooling)), device, runs,
                       [&] { std::ignore = pooler.describe(features); });
            }
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    const c10::Device cpu = selectDevice("cpu");
    if (argc > 1 && std::string_view(argv[1]) == "--fit") {
        const at::Tensor labels = at::arange(5994) % 200;
        const at::Tensor descriptors =
            at::randn({5994, 8192}).add_(at::randn({200, 8192}).index_select(0, labels), 0.15);
        double accuracy = 0;
        const double milliseconds =
            millisecondsOf([&] { accuracy = fitRidge(descriptors, labels, 200).chosen.accuracy; });
        std::printf("Fit of 5,994 descriptors of 8,192 values to 200 classes: %.1f s, accuracy %.2f\n",
                    milliseconds / 1000, accuracy);
        return 0;
    }
    timeOn(cpu);
    if (selectDevice("auto").is_cuda())
        timeOn(selectDevice("auto"));
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
