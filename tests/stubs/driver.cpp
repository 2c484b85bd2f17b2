// A stand-in for NVIDIA's libcuda.so.1 that answers questions about itself, and computes nothing. It is told what to
// say by STUB_DRIVER: its version, the status that it starts with, and each card's compute capability. "13000 0 61 86"
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <vector>

namespace {

std::vector<int> numbers() {
    std::istringstream text(std::getenv("STUB_DRIVER"));
    return {std::istream_iterator<int>(text), {}};
}

template <class Value>
int answer(Value* to, Value value) {
    *to = value;
    return 0;
}

} // namespace

extern "C" {

int cuDriverGetVersion(int* version) {
    return answer(version, numbers().at(0));
}

int cuInit(unsigned /*flags*/) {
    return numbers().at(1);
}

int cuGetErrorString(int /*status*/, const char** words) {
    return answer(words, "the stub was told to fail");
}

int cuDeviceGetCount(int* count) {
    return answer(count, static_cast<int>(numbers().size()) - 2);
}

int cuDeviceGet(int* device, int index) {
    return answer(device, index);
}

int cuDeviceGetName(char* name, int length, int device) {
    std::snprintf(name, length, "Stub %d", device);
    return 0;
}

int cuDeviceTotalMem_v2(size_t* bytes, int /*device*/) {
    return answer(bytes, size_t{8} << 30);
}

int cuDeviceGetAttribute(int* value, int which, int device) {
    constexpr int capabilityMajor = 75;
    constexpr int capabilityMinor = 76;
    const int capability = numbers().at(2 + device);
    return answer(value, which == capabilityMajor ? capability / 10 : which == capabilityMinor ? capability % 10 : 1);
}
}
