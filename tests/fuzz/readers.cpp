// libFuzzer's way into each reader that we wrote. ROOTSCOPE_READER picks one; see tests/fuzz/run.
#include "engine/core/error.h"
#include "engine/io/class_names.h"
#include "engine/io/npy.h"
#include "engine/io/tables.h"
#include "engine/io/weight_file.h"

#include <QTemporaryFile>

#include <numeric>

using namespace rootscope;

namespace {

/// Touches the furthest element that each tensor claims, so that the sanitizer sees a claim past its bytes.
void touch(const WeightFile& file) {
    for (const auto& [name, tensor] : file.tensors) {
        if (std::ranges::count(tensor.shape, 0) > 0)
            continue;
        int64_t last = std::accumulate(tensor.shape.begin(), tensor.shape.end(), int64_t{1}, std::multiplies()) - 1;
        if (!tensor.strides.empty())
            last = std::inner_product(tensor.shape.begin(), tensor.shape.end(), tensor.strides.begin(), int64_t{0},
                                      std::plus(), [](int64_t size, int64_t stride) { return (size - 1) * stride; });
        [[maybe_unused]] const volatile char byte = tensor.bytes.at((last + 1) * elementSize(tensor.type) - 1);
    }
}

void readNames(std::string_view bytes) {
    if (bytes.size() < 2)
        return;
    QTemporaryFile file(QString("/dev/shm/fuzz-XXXXXX.") +
                        std::array{"txt", "csv", "json"}.at(static_cast<uint8_t>(bytes[0]) % 3));
    file.open();
    file.write(bytes.data() + 2, std::ssize(bytes) - 2);
    file.flush();
    readClassNames(file.fileName().toStdString(), bytes[1] & 7);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const QByteArray reader = qgetenv("ROOTSCOPE_READER");
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        if (reader == "npy")
            decodeNpy(bytes);
        else if (reader == "safetensors")
            touch(decodeSafetensors(bytes));
        else if (reader == "names")
            readNames(bytes);
        else if (isZip(bytes))
            touch(decodeZipCheckpoint(bytes));
        else if (isLegacyCheckpoint(bytes))
            touch(decodeLegacyCheckpoint(bytes));
        else
            touch(decodeTorchPickle(bytes, [&](const std::string&) { return bytes; }));
    } catch (const Error&) { // A refusal is the right answer to most of these.
    }
    return 0;
}
