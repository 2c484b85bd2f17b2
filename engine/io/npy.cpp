#include "engine/io/npy.h"

#include "engine/core/error.h"
#include "engine/core/memory_limit.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <bit>

namespace rootscope {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

QString headerField(const QString& header, const QString& key, const QString& pattern) {
    const auto match = QRegularExpression(R"(['"])" + key + R"(['"]\s*:\s*)" + pattern).match(header);
    if (!match.hasMatch())
        throw Error(Engine::tr("The .npy header has no readable “%1”."), {key.toStdString()});
    return match.captured(1);
}

std::vector<int64_t> parseShape(const QString& text, int64_t& count) {
    std::vector<int64_t> shape;
    count = 1;
    for (const QString& part : text.split(QRegularExpression("[,\\sL]+"), Qt::SkipEmptyParts)) {
        const int64_t size =
            part.size() > 10 ? mostArrayValues + 1 : std::min<int64_t>(part.toLongLong(), mostArrayValues + 1);
        count *= size;
        if (count > mostArrayValues)
            throw Error(Engine::tr("The array's shape is (%1); the limit is 536 million values."),
                        {text.toStdString()});
        shape.push_back(size);
    }
    return shape;
}

template <class Float, class Bits>
void widen(const char* from, bool bigEndian, std::vector<float>& to) {
    for (float& value : to) {
        value = static_cast<float>(
            std::bit_cast<Float>(bigEndian ? qFromBigEndian<Bits>(from) : qFromLittleEndian<Bits>(from)));
        from += sizeof(Bits);
    }
}

Array fromColumnMajor(const Array& stored) {
    std::vector<int64_t> strides(stored.shape.size(), 1);
    for (size_t axis = strides.size(); axis-- > 1;)
        strides[axis - 1] = strides[axis] * stored.shape[axis];
    Array array = stored;
    for (size_t i = 0; i < stored.values.size(); ++i) {
        int64_t offset = 0;
        auto rest = static_cast<int64_t>(i);
        for (size_t axis = 0; axis < strides.size(); rest /= stored.shape[axis++])
            offset += rest % stored.shape[axis] * strides[axis];
        array.values[offset] = stored.values[i];
    }
    return array;
}

} // namespace

bool isNpy(std::string_view bytes) {
    return bytes.starts_with(magic);
}

Array decodeNpy(std::string_view bytes) {
    const auto require = [&](size_t size) {
        if (bytes.size() < size)
            throw Error(Engine::tr("The file is truncated."));
    };
    if (!isNpy(bytes))
        throw Error(Engine::tr("This is not a .npy file."));
    require(12);
    const bool firstVersion = bytes[6] == 1;
    const size_t start = firstVersion ? 10 : 12;
    const size_t length = firstVersion ? qFromLittleEndian<quint16>(&bytes[8]) : qFromLittleEndian<quint32>(&bytes[8]);
    require(start + length);
    const QString header =
        QString::fromLatin1(bytes.data() + start, static_cast<qsizetype>(std::min<size_t>(length, 4096)));

    const QString type = headerField(header, "descr", R"(['"]([^'"]*))");
    if (!QRegularExpression(QRegularExpression::anchoredPattern("[<>=]f[248]")).match(type).hasMatch())
        throw Error(Engine::tr("The array's type is %1. Save it as float16, float32 or float64."),
                    {type.toStdString()});
    int64_t count = 0;
    Array array{parseShape(headerField(header, "shape", R"(\(([\d,\sL]*)\))"), count)};
    const int width = type[2].digitValue();
    require(start + length + count * width);
    requireMemory(2.0 * sizeof(float) * static_cast<double>(count));
    array.values.resize(count);
    const auto read = width == 2   ? widen<qfloat16, quint16>
                      : width == 4 ? widen<float, quint32>
                                   : widen<double, quint64>;
    read(bytes.data() + start + length, type[0] == '>', array.values);
    return headerField(header, "fortran_order", "(True|False)") == "True" ? fromColumnMajor(array) : array;
}

std::string encodeNpy(const Array& array) {
    std::string header = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
    for (const int64_t size : array.shape)
        header += std::to_string(size) + ", ";
    header += "), }";
    header.append(63 - (10 + header.size()) % 64, ' ').push_back('\n'); // The data starts at a multiple of 64.
    std::string bytes(magic);
    bytes += {1, 0, static_cast<char>(header.size() & 0xff), static_cast<char>(header.size() >> 8)};
    bytes += header;
    bytes.append(reinterpret_cast<const char*>(array.values.data()), array.values.size() * sizeof(float));
    return bytes;
}

} // namespace rootscope
