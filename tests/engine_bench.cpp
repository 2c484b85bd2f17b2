// Times the engine on seeded weights and features, with nothing but LibTorch.
//
//     rootscope-engine-bench                     the usual jobs, on any GPU and on the CPU
//     rootscope-engine-bench cpu root 512 784 1  one job: a device, a name, and the job's own words
//     rootscope-engine-bench -                   one for each line of input, so that a peer can take turns with it
//     rootscope-engine-bench gpu                 names the GPU; fails if there is one that cannot be used
#include "engine/core/stopwatch.h"
#include "engine/core/tuning.h"
#include "engine/devices/gpu.h"
#include "engine/kernels/panels.h"
#include "engine/models/architectures/architectures.h"
#include "engine/models/executors/network.h"
#include "engine/pooling/gains.h"
#include "engine/pooling/pooler.h"
#include "engine/training/fine_tuner.h"
#include "tests/numerics/check.h"
#include "tests/numerics/tuning.h"

#include <iostream>

using namespace rootscope;

namespace {

using Job = std::function<void()>;

template <class Value>
Value next(std::istream& words, Value otherwise) {
    Value value{};
    return words >> value ? value : otherwise;
}

/// From the words D N BATCH. They lie location by location, as a network gives them.
at::Tensor featuresFor(c10::Device device, std::istream& words) {
    const int64_t channels = next(words, 2048);
    const int64_t locations = next(words, 196);
    const int64_t batch = next(words, 1);
    return at::randn({batch, 1, locations, channels}).relu().permute({0, 3, 1, 2}).to(device).squeeze(0);
}

/// From the words METHOD ITERATIONS POOLING.
MethodSettings methodFor(std::istream& words) {
    MethodSettings settings{.name = next<std::string>(words, "pseudo-root"), .iterations = next(words, 5)};
    const std::string pooling = next<std::string>(words, "ts");
    settings.pooling = static_cast<Pooling>(std::ranges::find(poolingNames, pooling) - poolingNames.begin());
    return settings;
}

Job root(c10::Device device, std::istream& words) {
    const FeatureMatrix input = prepare(featuresFor(device, words), {});
    return [input, settings = methodFor(words)] { normalize(input, settings); };
}

Job descriptor(c10::Device device, std::istream& words) {
    const at::Tensor features = featuresFor(device, words);
    return
        [features, pooler = Pooler(methodFor(words), features.size(-3))] { std::ignore = pooler.describe(features); };
}

Job backward(c10::Device device, std::istream& words) {
    const at::Tensor features = featuresFor(device, words);
    return [features, pooler = Pooler(methodFor(words), features.size(-3))] {
        pooler.describe(features.detach().requires_grad_()).sum().backward();
    };
}

Job decomposition(c10::Device device, std::istream& words) {
    return [input = prepare(featuresFor(device, words), {})] { std::ignore = input.decomposition().spectrum(); };
}

Weights::Map resNet50() {
    return testing::asTensors(testing::seededResNet(1, {3, 4, 6, 3}, 64, 1000));
}

/// From the word BATCH, at 448 px, with the logits. The images are on the device.
std::function<at::Tensor()> featuresByNetwork(c10::Device device, std::istream& words) {
    const auto network = std::make_shared<Network>(describeNetwork(Weights(resNet50())).graph,
                                                   at::TensorOptions(device).dtype(at::kFloat));
    return [network, images = at::randn({next(words, 1), 3, 448, 448}).to(device)] {
        return network->run(images, network->layer(""), true).features;
    };
}

Job network(c10::Device device, std::istream& words) {
    return featuresByNetwork(device, words);
}

/// As the window gets them: through the float64 spectrum.
Job heatmaps(c10::Device device, std::istream& words) {
    return [features = featuresByNetwork(device, words)] {
        const Spectrum spectrum = prepare(features()[0], {}).decomposition().spectrum();
        std::ignore = spectrum.heatmap(powerGains(spectrum, 1));
        std::ignore = spectrum.heatmap(gainsOf(spectrum, {}));
    };
}

/// One step of ResNet-50 at 448 px, from the word BATCH.
Job tuning(c10::Device device, std::istream& words) {
    const int batch = next(words, 32);
    const auto tuner = std::make_shared<FineTuner>(
        resNet50(), Hints{}, testing::wholeUpTo(resNet50(), ""), Pooler({}, 2048),
        LinearClassifier{at::randn({200, 8192}), at::zeros({200})}, device, device.is_cpu() ? 1 : batch);
    return [tuner, images = testing::asPhotos(at::randn({batch, 3, 448, 448}).to(device))] {
        tuner->differentiate(images, std::vector<int64_t>(images.size()), {});
        tuner->step(schedules()[3], 1, 1);
    };
}

/// At the size of CUB-200-2011.
Job fit(c10::Device device, std::istream& /*words*/) {
    const at::Tensor labels = at::arange(5994) % 200;
    const at::Tensor descriptors = at::randn({5994, 8192}).add_(at::randn({200, 8192}).index_select(0, labels), 0.15);
    return [=] { fitRidge(descriptors, labels, 200, device); };
}

/// 10¹⁰ operations of the matrix kernel, on matrices that stay in each core's cache: what no network can pass.
Job peak(c10::Device /*device*/, std::istream& /*words*/) {
#ifndef ROOTSCOPE_KERNELS
    throw Error("This build has no kernels.");
#else
    constexpr int64_t rows = 96;
    constexpr int64_t depth = 256;
    const int64_t calls = int64_t{10'000'000'000} / (2 * rows * depth * panelWidth * threadsAtHand());
    return [calls, numbers = at::rand({threadsAtHand(), 3, rows * depth})] {
        parallelTasks(numbers.size(0), [&](int64_t thread) {
            float* a = numbers[thread].data_ptr<float>();
            for (int64_t i = 0; i < calls; ++i)
                multiplyPanels({rows, depth, panelWidth, depth, panelWidth}, a, a + rows * depth, a + 2 * rows * depth);
        });
    };
#endif
}

/// The warm median. The latest job is kept, as a peer asks for it again in each turn.
double millisecondsFor(const std::string& line) {
    static const std::map<std::string, Job (*)(c10::Device, std::istream&)> jobs{
        {"root", root},       {"descriptor", descriptor}, {"backward", backward}, {"decomposition", decomposition},
        {"network", network}, {"heatmaps", heatmaps},     {"tuning", tuning},     {"fit", fit},
        {"peak", peak}};
    static auto* const latest = new std::pair<std::string, Job>; // It must not outlive the driver.
    std::istringstream words(line);
    const c10::Device device = selectDevice(next<std::string>(words, ""));
    const auto maker = jobs.find(next<std::string>(words, ""));
    TORCH_CHECK(maker != jobs.end(), "There is no such job: ", line);
    if (latest->first != line)
        *latest = {line, maker->second(device, words)};
    const auto run = [&] {
        latest->second();
        synchronize(device);
    };
    constexpr double patience = 150;
    const double first = millisecondsOf(run);
    if (first > 20 * patience)
        return first;
    return warmMilliseconds(std::clamp(static_cast<int>(patience / warmMilliseconds(1, run)), 1, 51), run);
}

void printTime(const std::string& line) {
    std::printf("%-52s %9.3f ms\n", line.c_str(), millisecondsFor(line));
    std::fflush(stdout);
}

void printUsualTimes(const std::string& device) {
    printTime(device + " network");
    printTime(device + " heatmaps");
    for (const char* shape : {" 2048 196 ", " 512 784 ", " 256 784 "}) {
        printTime(c10::str(device, " decomposition", shape));
        for (const int batch : {1, 32}) {
            for (const char* job : {" root", " descriptor", " backward"})
                printTime(c10::str(device, job, shape, batch));
            for (const char* method : {" fast-root", " exact"})
                printTime(c10::str(device, " root", shape, batch, method));
        }
    }
}

} // namespace

int main(int argc, char** argv) try {
    tuneProcess();
    const std::string asked = c10::Join(" ", std::vector<std::string>(argv + 1, argv + argc));
    if (asked.empty() || asked == "gpu") {
        const std::optional<Gpu> gpu = findGpu("auto");
        std::puts(gpu ? cardOf(selectDevice(gpu->device)).name.c_str() : "There is no GPU.");
        if (gpu && asked.empty())
            printUsualTimes(gpu->device);
        if (asked.empty())
            printUsualTimes("cpu");
    } else if (asked == "-") {
        for (std::string line; std::getline(std::cin, line);)
            printTime(line);
    } else {
        printTime(asked);
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
