#include "engine/core/error.h"
#include "engine/io/weight_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace rootscope {
namespace {

constexpr size_t mostHeaderBytes = 100'000'000; // The format's own limit.
const QStringList typeNames{"F16", "BF16", "F32", "F64"};

StoredTensor readEntry(const QString& name, const QJsonObject& entry, ElementType type, std::string_view data) {
    StoredTensor tensor{type};
    int64_t size = elementSize(type);
    bool sound = entry["shape"].isArray();
    for (const auto& value : entry["shape"].toArray()) {
        tensor.shape.push_back(value.toInteger(-1));
        sound = sound && tensor.shape.back() >= 0 && !__builtin_mul_overflow(size, tensor.shape.back(), &size);
    }
    const qint64 begin = entry["data_offsets"][0].toInteger(-1);
    const qint64 end = entry["data_offsets"][1].toInteger(-1);
    if (!sound || begin < 0 || end < begin || end - begin != size)
        throw Error(Engine::tr("The file is damaged: the size of %1 does not fit its shape."), {name.toStdString()});
    if (static_cast<size_t>(end) > data.size())
        throw Error(Engine::tr("The file is truncated."));
    tensor.bytes = data.substr(begin, size);
    return tensor;
}

} // namespace

WeightFile decodeSafetensors(std::string_view bytes) {
    if (bytes.size() < 9 || bytes[8] != '{')
        throw Error(Engine::tr("This is not a model in a format that Rootscope reads."));
    const auto length = qFromLittleEndian<quint64>(bytes.data());
    if (length > mostHeaderBytes)
        throw Error(Engine::tr("The file is damaged: its header claims %1 bytes."), {std::to_string(length)});
    if (length > bytes.size() - 8)
        throw Error(Engine::tr("The file is truncated."));
    QJsonParseError failure{};
    const QJsonObject header =
        QJsonDocument::fromJson({bytes.data() + 8, static_cast<qsizetype>(length)}, &failure).object();
    if (failure.error != QJsonParseError::NoError)
        throw Error(Engine::tr("The file is damaged: %1."), {failure.errorString().toStdString()});

    WeightFile file;
    const QJsonObject metadata = header["__metadata__"].toObject();
    for (auto it = metadata.begin(); it != metadata.end(); ++it)
        file.metadata[it.key().toStdString()] = it->toString().toStdString();
    for (auto it = header.begin(); it != header.end(); ++it) {
        const QJsonObject entry = it->toObject();
        const qsizetype type = typeNames.indexOf(entry["dtype"].toString());
        if (type >= 0 && it.key() != "__metadata__")
            file.tensors[it.key().toStdString()] =
                readEntry(it.key(), entry, static_cast<ElementType>(type), bytes.substr(8 + length));
    }
    return file;
}

std::string encodeSafetensors(const WeightFile& file) {
    QJsonObject metadata;
    for (const auto& [key, value] : file.metadata)
        metadata[QString::fromStdString(key)] = QString::fromStdString(value);
    QJsonObject header{{"__metadata__", metadata}};
    qint64 offset = 0;
    for (const auto& [name, tensor] : file.tensors) {
        QJsonArray shape;
        for (const int64_t size : tensor.shape)
            shape.append(qint64{size});
        const qint64 end = offset + static_cast<qint64>(tensor.bytes.size());
        header[QString::fromStdString(name)] = QJsonObject{{"dtype", typeNames[static_cast<int>(tensor.type)]},
                                                           {"shape", shape},
                                                           {"data_offsets", QJsonArray{offset, end}}};
        offset = end;
    }
    std::string json = QJsonDocument(header).toJson(QJsonDocument::Compact).toStdString();
    json.append((8 - json.size() % 8) % 8, ' ');
    std::string bytes(8, 0);
    qToLittleEndian<quint64>(json.size(), bytes.data());
    bytes.reserve(8 + json.size() + offset);
    bytes += json;
    for (const auto& [name, tensor] : file.tensors)
        bytes += tensor.bytes;
    return bytes;
}

} // namespace rootscope
