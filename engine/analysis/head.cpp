#include "engine/analysis/head.h"

#include "engine/analysis/stored_tensors.h"
#include "engine/io/export_archive.h"
#include "engine/io/file_kinds.h"
#include "engine/io/files.h"
#include "engine/io/hashed_paths.h"
#include "engine/io/model_files.h"

#include <filesystem>
#include <iomanip>
#include <sstream>

namespace rootscope {
namespace {
namespace fs = std::filesystem;

using Metadata = std::map<std::string, std::string>;

constexpr int formatVersion = 2;

// Each field is stored under its own key, as words with spaces between them.
template <class Value>
void put(std::ostream& out, const Value& value) {
    if constexpr (std::is_same_v<Value, std::string>)
        out << std::quoted(value) << ' ';
    else if constexpr (std::is_enum_v<Value>)
        out << static_cast<int>(value) << ' ';
    else if constexpr (std::is_arithmetic_v<Value>)
        out << std::setprecision(17) << value << ' ';
    else if constexpr (requires { value.has_value(); })
        value ? put(out, *value) : void();
    else
        std::for_each(value.begin(), value.end(), [&](const auto& item) { put(out, item); });
}

template <class Value>
void take(std::istream& in, Value& value) {
    if constexpr (std::is_same_v<Value, std::string>) {
        in >> std::quoted(value);
    } else if constexpr (std::is_enum_v<Value>) {
        int number = 0;
        in >> number;
        value = static_cast<Value>(number);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        in >> value;
    } else if constexpr (requires { value.has_value(); }) {
        in.rdbuf()->in_avail() > 0 ? take(in, value.emplace()) : value.reset();
    } else if constexpr (requires { value.clear(); }) {
        for (std::string item; in.rdbuf()->in_avail() > 1 && in >> std::quoted(item);)
            value.insert(value.end(), item);
    } else {
        std::for_each(value.begin(), value.end(), [&](auto& item) { take(in, item); });
    }
}

template <class Settings, class Visit>
void visitExtraction(Settings& setting, const Visit& visit) {
    visit("mean", setting.model.mean);
    visit("std", setting.model.deviation);
    visit("stride", setting.model.stride);
    visit("heads", setting.model.heads);
    visit("origin", setting.model.origin);
    visit("geometry", setting.model.geometry);
    visit("network", setting.model.network);
    visit("layout", setting.model.arrangement.layout);
    visit("grid", setting.model.arrangement.grid);
    visit("item", setting.model.item);
    visit("layer", setting.layer);
    visit("width", setting.framing.size.width);
    visit("height", setting.framing.size.height);
    visit("fit", setting.framing.fit);
    visit("resize_width", setting.framing.resize.width);
    visit("resize_height", setting.framing.resize.height);
    visit("interpolation", setting.framing.interpolation);
}

template <class Settings, class Visit>
void visitMethod(Settings& method, const Visit& visit) {
    visit("method", method.name);
    visit("iterations", method.iterations);
    visit("exponent", method.exponent);
    visit("tolerance", method.tolerance);
    visit("center", method.center);
    visit("pooling", method.pooling);
    visit("dimension", method.dimension);
    visit("seed", method.seed);
    if (method.heeds(&MethodSettings::function))
        visit("function", method.function);
    if (method.heeds(&MethodSettings::coefficients))
        visit("coefficients", method.coefficients);
}

template <class Visit>
void visitHead(Head& head, const Visit& visit) {
    visit("model", head.setting.model.name);
    visit("fingerprint", head.fingerprint);
    visit("tuned", head.tuned);
    visit("channels", head.channels);
    visit("classes", head.classes);
    visit("trained_on", head.trainedOn.names);
    visit("photos", head.trainedOn.identities);
    visit("probe", head.probeMethod);
    visitExtraction(head.setting, visit);
    visitMethod(head.setting.method, visit);
}

bool withinRanges(const Head& head) {
    const auto within = [](auto value, int64_t least, int64_t most) {
        return static_cast<int64_t>(value) >= least && static_cast<int64_t>(value) <= most;
    };
    const Framing& framing = head.setting.framing;
    const MethodSettings& method = head.setting.method;
    const ModelSettings& model = head.setting.model;
    const TokenGrid grid = model.arrangement.grid.value_or(TokenGrid{1, 1});
    return within(model.arrangement.layout, 0, featureLayoutNames.size() - 1) && within(grid[0], 1, 4096) &&
           within(grid[1], 1, 4096) && model.item.value_or(0) >= 0 && within(head.channels, 1, 1 << 16) &&
           within(framing.size.width, 1, 4096) && within(framing.size.height, 1, 4096) && within(framing.fit, 0, 2) &&
           within(framing.resize.width, 0, 4096) && within(framing.resize.height, 0, 4096) &&
           within(framing.interpolation, 0, 1) && within(method.iterations, 0, 30) &&
           within(method.pooling.value_or(Pooling::Mean), 0, static_cast<int>(Pooling::Mean)) &&
           within(method.sketchSize(), 1, 1 << 18) && method.tolerance >= 1e-4 && method.tolerance <= 0.1 &&
           head.classes.size() > 1;
}

HashedPaths pathsFrom(const std::string& headPath, const Head& head) {
    return {fs::absolute(headPath).parent_path(), head.fingerprint};
}

} // namespace

MethodSettings unnormalizedBaseline(const MethodSettings& method) {
    if (method.readsClassToken())
        return method;
    MethodSettings baseline = method.preparationOnly();
    baseline.pooling = method.chosenPooling();
    baseline.dimension = method.sketchSize();
    baseline.seed = method.seed;
    return baseline;
}

void Head::makePoolers() {
    afterPooler.emplace(setting.method, channels);
    beforePooler.emplace(unnormalizedBaseline(setting.method), channels);
    if (!probeMethod.empty())
        probePooler.emplace(MethodSettings{.name = probeMethod}, channels);
}

std::vector<Head::Part> Head::parts() const {
    std::vector<Part> all{{"after", afterPooler.value(), &Head::after},
                          {"before", beforePooler.value(), &Head::before}};
    if (probePooler)
        all.push_back({"probe", *probePooler, &Head::probe});
    return all;
}

bool SeenPhotos::containsByName(const std::string& path) const {
    return !names.empty() && names.contains(hashOfNameAndSize(path));
}

std::string hashOfNameAndSize(const std::string& path) {
    std::error_code ignored;
    return textHash(c10::str(fs::path(path).filename().string(), '|', fs::file_size(path, ignored))).substr(0, 12);
}

std::string describeExtraction(const Setting& setting) {
    std::ostringstream text;
    visitExtraction(setting, [&](const char* key, const auto& value) { put(text << key << '=', value); });
    return text.str();
}

std::string describeMethodSettings(const MethodSettings& method) {
    std::ostringstream text;
    visitMethod(method, [&](const char* key, const auto& value) { put(text << key << '=', value); });
    return text.str();
}

void writeHead(const std::string& path, const Head& head, Weights::Map network, Metadata hints) {
    Head stored = head;
    if (std::string& model = stored.setting.model.name; !namesHubModel(model))
        model = pathsFrom(path, head).hide(model);
    // Configurations and checkpoints record where they were trained, as transformers' _name_or_path does.
    std::erase_if(hints, [](const auto& hint) {
        return !hint.first.starts_with(programKey) &&
               (hint.first.starts_with('_') || hint.second.find_first_of("/\\") != std::string::npos);
    });
    hints["format"] = headFormat;
    hints["version"] = std::to_string(formatVersion);
    visitHead(stored, [&](const std::string& key, const auto& value) {
        std::ostringstream text;
        put(text, value);
        hints["head." + key] = text.str();
    });
    for (const Head::Part& part : head.parts()) {
        network[c10::str(part.name, ".weight")] = (head.*part.classifier).weight;
        network[c10::str(part.name, ".bias")] = (head.*part.classifier).bias;
    }
    writeAtomically(path, encodeTensors(network, hints));
}

Head readHead(const std::string& path) {
    WeightFile file = readWeights({{path}});
    // A fine-tuned head is also opened as a model, and an archive could then be run as TorchScript.
    if (file.metadata["format"] != headFormat || isZip(startOfFile(path, 4)))
        throw Error(Engine::tr("This is not a head made by rootscope train."));
    const int version = std::atoi(file.metadata["version"].c_str());
    if (version > formatVersion)
        throw Error(Engine::tr("This head was saved by a newer Rootscope. Update to open it."));
    if (version < 1)
        throw Error(Engine::tr("The file is damaged: it lacks “%1”."), {"version"});
    if (version == 1)
        file.metadata["head.photos"] = "";
    // Heads from before these settings lack them.
    file.metadata.insert({{"head.geometry", ""},
                          {"head.network", ""},
                          {"head.layout", "0"},
                          {"head.grid", ""},
                          {"head.item", ""},
                          {"head.probe", R"("")"}});
    Head head;
    bool sound = true;
    visitHead(head, [&](const std::string& key, auto& value) {
        if (!file.metadata.contains("head." + key))
            throw Error(Engine::tr("The file is damaged: it lacks “%1”."), {"head." + key});
        std::istringstream text(file.metadata["head." + key]);
        take(text, value);
        sound = sound && !text.fail();
    });
    if (!sound || !withinRanges(head))
        throw Error(Engine::tr("The file is damaged: %1."), {"invalid settings"});
    if (std::string& model = head.setting.model.name; model.starts_with("./") || model.starts_with("~/"))
        model = pathsFrom(path, head).resolve(model);
    head.makePoolers();
    const Weights weights(tensorsOf(file));
    const int64_t classes = std::ssize(head.classes);
    for (const Head::Part& part : head.parts()) {
        const auto copyOf = [&](const char* ending, int64_t size) {
            return weights.vector(c10::str(part.name, ending), size).to(at::kFloat, false, true);
        };
        head.*part.classifier = {copyOf(".weight", classes * part.pooler.size()).view({classes, -1}),
                                 copyOf(".bias", classes)};
    }
    return head;
}

} // namespace rootscope
