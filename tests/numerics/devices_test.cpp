// What shares out work among threads and serves a GPU, with stand-ins for the recorder and for a full memory.
#include "engine/analysis/fallback.h"
#include "engine/core/replay.h"
#include "engine/linalg/roots.h"
#include "engine/models/architectures.h"
#include "engine/models/network.h"
#include "tests/numerics/check.h"

#include <future>
#include <latch>

namespace rootscope::testing {
namespace {

/// The results of so many threads, each given its number.
std::vector<std::future<at::Tensor>> atOnce(int count, const std::function<at::Tensor(int)>& work) {
    const auto start = std::make_shared<std::latch>(count);
    std::vector<std::future<at::Tensor>> results(count);
    for (int i = 0; i < count; ++i)
        results[i] = std::async(std::launch::async, [=] {
            start->arrive_and_wait();
            return work(i);
        });
    return results;
}

const Test tasks("devices: every task runs once, and a stuck thread's share is taken over", [](c10::Device) {
    const int usual = at::get_num_threads();
    at::set_num_threads(5);
    for (const int count : {0, 1, 4, 5, 6, 23}) {
        std::vector<std::atomic<int>> runs(count);
        std::latch others(std::max(0, count - 1));
        parallelTasks(count, [&](int64_t i) {
            parallelTasks(3, [&](int64_t part) { runs[i] += 1 << (4 * part); });
            if (i == 0)
                others.wait();
            else
                others.count_down();
        });
        expect(std::ranges::all_of(runs, [](int sum) { return sum == 0x111; }), c10::str(count, " tasks"));
    }
    at::set_num_threads(usual);
});

const Test trueFloat("devices: float32 is not tf32 unless asked for", [](c10::Device device) {
    const at::Tensor map = at::randn({1, 256, 32, 32});
    const at::Tensor weight = at::randn({256, 256, 1, 1});
    const at::Tensor exact = at::conv2d(map.to(at::kDouble), weight.to(at::kDouble));
    expectClose(at::conv2d(moveTo(device, map), moveTo(device, weight)), exact, 2e-6, "convolution");
    expectClose(moveTo(at::kCPU, moveTo(device, weight).flatten(1).mm(moveTo(device, map)[0].flatten(1))),
                exact[0].flatten(1), 2e-6, "product");
});

const Test replays("devices: a repeated root follows its input", [](c10::Device device) {
    for (int seed = 1; seed <= 5; ++seed) { // On a GPU, run, then recorded, then replayed.
        const at::Tensor x = seededFeatures(200, 49, seed).flatten(1) / 7;
        for (const int steps : {3, 5, 12})
            expectClose(pseudoRoot(x.to(device), steps), pseudoRoot(x.to(at::kDouble), steps), 1e-4, "root");
    }
});

const Test recordings("devices: only a sound recording is replayed", [](c10::Device device) {
    for (const std::string fault : {"none", "does nothing", "throws"}) {
        int replayed = 0;
        Replayer replayer([&](c10::DeviceIndex, const std::function<void()>& work, std::function<void()>& replay) {
            TORCH_CHECK(fault != "throws");
            work();
            replay = [&, work] {
                ++replayed;
                if (fault == "none")
                    work();
            };
        });
        std::vector<std::pair<at::Tensor, at::Tensor>> results;
        for (int round = 0; round < 10; ++round) {
            const at::Tensor input = at::randn({2 + round % 2}).to(device);
            results.emplace_back(input, replayer.run("twice", input, [](const at::Tensor& t) { return 2 * t; }));
        }
        for (const auto& [input, result] : results)
            expectClose(result, 2 * input, 0, fault);
        expect(replayed == (fault == "none" ? 8 : fault == "throws" ? 0 : 2), c10::str(fault, ": ", replayed));
    }
});

const Test
    gathering("devices: batches form, shrink when memory is full, and blame the right image", [](c10::Device device) {
        Batcher batcher;
        std::vector<int64_t> sizes;
        const Batcher::Work work = [&](const at::Tensor& images) {
            std::this_thread::sleep_for(std::chrono::milliseconds(sizes.empty() ? 300 : 1)); // The others queue up.
            sizes.push_back(images.size(0));
            TORCH_CHECK_WITH(OutOfMemoryError, images.size(0) <= 3, "full");
            TORCH_CHECK(!(images == 5).any().item<bool>(), "five");
            return std::vector{images + 100, at::Tensor()};
        };
        auto results = atOnce(16, [&](int i) { return batcher.run("", at::full({1, 2}, i, device), work)[0]; });
        for (int i = 0; i < 16; ++i) {
            if (i == 5)
                expectError([&] { results[i].get(); }, "five");
            else
                expectClose(results[i].get(), at::full({1, 2}, 100 + i), 0, "its own result");
        }
        expect(std::ranges::count_if(sizes, [](int64_t size) { return size == 2 || size == 3; }) > 0,
               c10::Join(" ", sizes));
        expectBelow(std::ranges::count_if(sizes, [](int64_t size) { return size > 3; }), 3,
                    "attempts that are too large");
    });

const Test threads("devices: photos from many threads equal the CPU's, one by one", [](c10::Device device) {
    const Graph graph = describeNetwork(Weights(asTensors(seededResNet(1)))).graph;
    const Network network(graph, at::TensorOptions(device).dtype(at::kFloat));
    const Network reference(graph, at::kDouble);
    const at::Tensor images = at::randn({8, 1, 3, 64, 96});
    auto results = atOnce(8, [&](int i) { return network.run(images[i], network.layer(""), i % 4 == 0).features; });
    for (int i = 0; i < 8; ++i)
        expectClose(results[i].get(), reference.run(images[i], reference.layer(""), false).features, 1e-5, "features");
});

const Test fullMemory("devices: work that fills the GPU moves to the CPU, with a notice", [](c10::Device device) {
    int notices = 0;
    const Progress progress{.notice = [&](const Message&) { ++notices; }};
    const auto failing = [](bool ofDeviceMemory) {
        return [=](const Request& request) {
            Error error("failed");
            error.ofDeviceMemory = ofDeviceMemory;
            if (request.model.device != "cpu")
                throw Error(error);
            return request.model.precision;
        };
    };
    const Request request{.model = {.precision = Precision::Tf32, .device = "cuda"}};
    expect(orOnTheCpu(request, progress, failing(true)) == Precision::Fp32 && notices == 1, "moved");
    expectError([&] { orOnTheCpu(request, progress, failing(false)); }, "failed");
    try {
        std::ignore = at::empty({int64_t{1} << 42}, device);
        expect(false, "16 terabytes were given");
    } catch (const std::exception& failure) {
        expect(isOutOfDeviceMemory(failure) == device.is_cuda(), failure.what());
    }
});

} // namespace
} // namespace rootscope::testing
