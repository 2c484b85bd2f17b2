#include "engine/core/error.h"
#include "engine/io/pickle.h"
#include "engine/io/weight_file.h"

#include <optional>
#include <tuple>

namespace rootscope {
namespace {

using Kind = Pickle::Kind;
using Value = Pickle::Value;
using StorageBytes = std::function<std::string_view(const std::string&)>;

[[noreturn]] void damaged(const std::string& why) {
    throw Error(Engine::tr("The file is damaged: %1."), {why});
}

std::optional<ElementType> floatType(std::string_view storage) {
    static const std::map<std::string_view, ElementType> types{{"HalfStorage", ElementType::Float16},
                                                               {"BFloat16Storage", ElementType::BFloat16},
                                                               {"FloatStorage", ElementType::Float32},
                                                               {"DoubleStorage", ElementType::Float64}};
    const auto found = types.find(storage);
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

int64_t storageElementSize(std::string_view storage) {
    static const std::map<std::string_view, int64_t> others{{"LongStorage", 8},
                                                            {"IntStorage", 4},
                                                            {"ShortStorage", 2},
                                                            {"ComplexFloatStorage", 8},
                                                            {"ComplexDoubleStorage", 16}};
    if (const auto type = floatType(storage))
        return elementSize(*type);
    return others.contains(storage) ? others.at(storage) : 1;
}

/// Walks dictionaries and modules for their tensors.
class Collector {
public:
    Collector(const Pickle& pickle, const StorageBytes& storage) : pickle_(pickle), storage_(storage) {
        visit(pickle[pickle.root()], "", 0);
    }

    WeightFile file;

private:
    void visit(const Value& value, const std::string& name, int depth) {
        // A pickle can share and nest values without end.
        if (++visits_ > 1'000'000 || name.size() > 1000)
            damaged("it is nested without end");
        const std::string_view callee = value.kind == Kind::Call ? pickle_[value.callee].text : "";
        const Value& arguments = pickle_[value.arguments];
        if (depth > 40)
            return;
        if (callee.starts_with("_rebuild_tensor"))
            addTensor(name, arguments);
        else if (callee.starts_with("_rebuild_parameter"))
            visit(pickle_.item(arguments, 0), name, depth + 1);
        else if (value.kind == Kind::Text && depth == 1 && value.text.size() < 200)
            file.metadata[name] = value.text;
        else if (value.kind == Kind::Dict || value.kind == Kind::Call)
            visitEntries(value, name, depth);
    }

    void visitEntries(const Value& value, const std::string& name, int depth) {
        const auto entry = [&](const Value& key, const Value& item) {
            // A whole pickled module keeps its tensors in these, and its state dictionary leaves them out of the names.
            const bool transparent = key.text == "_modules" || key.text == "_parameters" || key.text == "_buffers";
            const std::string part =
                key.kind == Kind::Integer ? std::to_string(key.number) : std::string(key.text.substr(0, 1001));
            visit(item, transparent ? name : name.empty() ? part : name + '.' + part, depth + 1);
        };
        for (size_t i = 0; i + 1 < value.items.size(); i += 2)
            entry(pickle_.item(value, i), pickle_.item(value, i + 1));
        if (pickle_[value.callee].text == "OrderedDict") { // Python 2 gives its entries as a list of pairs.
            for (const Pickle::Id pair : pickle_.item(pickle_[value.arguments], 0).items)
                entry(pickle_.item(pickle_[pair], 0), pickle_.item(pickle_[pair], 1));
        }
        if (value.state != 0)
            visit(pickle_[value.state], name, depth + 1);
    }

    /// The arguments are the storage, an offset, the shape and the strides. Where it was saved from does not matter.
    void addTensor(const std::string& name, const Value& arguments) {
        const Value& id = pickle_[pickle_.item(arguments, 0).arguments];
        const std::optional<ElementType> type = floatType(pickle_.item(id, 1).text);
        const Value& shape = pickle_.item(arguments, 2);
        if (!type || shape.items.size() > 8)
            return;
        StoredTensor tensor{*type};
        const std::string_view bytes = storage_(std::string(pickle_.item(id, 2).text.substr(0, 200)));
        const auto available = static_cast<int64_t>(bytes.size()) / elementSize(*type);
        // The oldest files may hold a view of a storage: its key, offset and size.
        const int64_t viewOffset = pickle_.item(pickle_.item(id, 5), 1).number;
        int64_t first = pickle_.item(arguments, 1).number;
        bool sound = first >= 0 && viewOffset >= 0 && !__builtin_add_overflow(first, viewOffset, &first);
        int64_t last = first;
        int64_t count = 1;
        for (size_t axis = 0; axis < shape.items.size(); ++axis) {
            const int64_t size = tensor.shape.emplace_back(pickle_.item(shape, axis).number);
            const int64_t stride = tensor.strides.emplace_back(pickle_.item(pickle_.item(arguments, 3), axis).number);
            if (size == 0)
                return;
            int64_t reach = 0;
            sound = sound && size > 0 && stride >= 0 && !__builtin_mul_overflow(size - 1, stride, &reach) &&
                    !__builtin_add_overflow(last, reach, &last) && !__builtin_mul_overflow(count, size, &count);
        }
        // Strides of zero could make a few bytes stand for terabytes.
        if (!sound || last >= available || count > std::max<int64_t>(available, 1 << 20))
            throw Error(Engine::tr("The file is damaged: the size of %1 does not fit its shape."), {name});
        tensor.bytes = bytes.substr(first * elementSize(*type), (last - first + 1) * elementSize(*type));
        file.tensors[name] = tensor;
    }

    const Pickle& pickle_;
    const StorageBytes& storage_;
    int visits_ = 0;
};

} // namespace

WeightFile decodeTorchPickle(std::string_view pickle, const StorageBytes& storage) {
    return Collector(Pickle(pickle), storage).file;
}

bool isLegacyCheckpoint(std::string_view bytes) {
    return bytes.starts_with('\x80') &&
           bytes.substr(0, 24).find("\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19") != std::string_view::npos;
}

WeightFile decodeLegacyCheckpoint(std::string_view bytes) {
    for (int header = 0; header < 3; ++header) // A magic number, a version, and a description of the system.
        std::ignore = Pickle(bytes);
    const Pickle object(bytes);
    const Pickle keys(bytes);

    // The storages follow in the order of their keys. Each states a count, but only the object says of what.
    std::map<std::string_view, int64_t> widths;
    for (const Value& value : object.values()) {
        if (const Value& id = object[value.arguments];
            value.kind == Kind::Persistent && object.item(id, 0).text == "storage")
            widths[object.item(id, 2).text.substr(0, 200)] = storageElementSize(object.item(id, 1).text.substr(0, 200));
    }
    std::map<std::string_view, std::string_view> storages;
    for (const Pickle::Id key : keys[keys.root()].items) {
        uint64_t count = 0;
        bytes.copy(reinterpret_cast<char*>(&count), sizeof count);
        const auto width = widths.find(keys[key].text);
        if (width == widths.end())
            damaged("a storage belongs to no tensor");
        if (bytes.size() < sizeof count || count > (bytes.size() - sizeof count) / width->second)
            throw Error(Engine::tr("The file is truncated."));
        storages[width->first] = bytes.substr(sizeof count, count * width->second);
        bytes.remove_prefix(sizeof count + count * width->second);
    }
    return Collector(
               object,
               [&](const std::string& key) { return storages.contains(key) ? storages[key] : std::string_view(); })
        .file;
}

} // namespace rootscope
