#include "tests/numerics/check.h"

#include "engine/core/tuning.h"
#include "engine/devices/gpu.h"
#include "engine/pooling/typed.h"

#include <iostream>

namespace rootscope::testing {
namespace {

struct Registered {
    const char* name;
    void (*body)(c10::Device);
    bool needsGpu;
    std::string file;
};

std::vector<Registered>& registered() {
    static std::vector<Registered> tests;
    return tests;
}

/// Whether a GPU that cannot be used is a failure is for `./run engine` to say.
std::vector<c10::Device> usableDevices() try {
    if (const std::optional<Gpu> gpu = findGpu("auto"))
        return {c10::kCPU, selectDevice(gpu->device)};
    return {selectDevice("cpu")};
} catch (const Error& obstacle) {
    std::cout << obstacle.what() << '\n';
    return {selectDevice("cpu")};
}

int failedChecks = 0;

} // namespace

Test::Test(const char* name, void (*body)(c10::Device), bool needsGpu, const char* file) {
    registered().push_back({name, body, needsGpu, file});
}

void expect(bool holds, const std::string& what, int line) {
    if (!holds) {
        ++failedChecks;
        std::cout << "    line " << line << ": " << what << '\n';
    }
}

void expectBelow(double value, double limit, const std::string& what, int line) {
    expect(value <= limit, c10::str(what, ": ", value, " is not within ", limit), line);
}

void expectClose(const at::Tensor& actual, const at::Tensor& expected, double tolerance, const std::string& what,
                 int line) {
    if (actual.sizes() != expected.sizes())
        return expect(false, c10::str(what, ": shape ", actual.sizes(), ", not ", expected.sizes()), line);
    const at::Tensor wanted = expected.detach().to(at::kCPU, at::kDouble);
    const double scale = wanted.norm().item<double>();
    expectBelow(at::dist(actual.detach().to(at::kCPU, at::kDouble), wanted).item<double>() / (scale > 0 ? scale : 1),
                tolerance, what, line);
}

void expectError(const std::function<void()>& work, const std::string& words, int line) {
    try {
        work();
        expect(false, "no error about " + words, line);
    } catch (const std::exception& error) {
        expect(std::string(error.what()).find(words) != std::string::npos,
               c10::str("“", error.what(), "” lacks ", words), line);
    }
}

bool hasFormulas() try {
    std::ignore = Formula("s");
    return true;
} catch (const Error& error) {
    expect(std::string(error.what()).starts_with("This build"), error.what());
    return false;
}

std::vector<Method> methodsOfThisBuild() {
    std::vector<Method> methods;
    std::ranges::copy_if(allMethods(), std::back_inserter(methods), [](const Method& method) {
        return method.pooling != Pooling::ClassToken &&
               (&method.normalization != &normalizations::custom || hasFormulas());
    });
    return methods;
}

at::Tensor seededFeatures(int64_t channels, int64_t locations, uint64_t seed) {
    at::manual_seed(seed);
    const int64_t count = std::min(channels, locations);
    const at::Tensor mixed =
        (at::randn({channels, count}) / at::arange(1, count + 1)).mm(at::randn({count, locations}));
    return (3 * (mixed - 0.3).relu()).unsqueeze(1);
}

} // namespace rootscope::testing

int main(int argc, char** argv) try {
    using namespace rootscope;
    tuneProcess();
    const std::vector<c10::Device> devices = testing::usableDevices();
    int passed = 0;
    int failed = 0;
    for (const auto& [name, body, needsGpu, file] : testing::registered()) {
        for (const c10::Device device : devices) {
            // Arguments pick one file of tests, and one kind of device.
            if ((argc > 1 && !file.ends_with(c10::str('/', argv[1], "_test.cpp"))) ||
                (argc > 2 && !device.str().starts_with(argv[2])))
                continue;
            testing::failedChecks = 0;
            try {
                if (needsGpu && device.is_cpu())
                    throw testing::Skipped();
                at::manual_seed(0);
                body(device);
            } catch (const testing::Skipped&) {
                std::cout << "skip   " << name << " (" << device << ")" << std::endl;
                continue;
            } catch (const std::exception& error) {
                testing::expect(false, error.what());
            }
            ++(testing::failedChecks == 0 ? passed : failed);
            std::cout << (testing::failedChecks == 0 ? "ok     " : "FAILED ") << name << " (" << device << ")"
                      << std::endl;
        }
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 && passed > 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cout << error.what() << '\n';
    return 1;
}
