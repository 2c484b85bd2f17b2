#pragma once

#include "app/recipe/recipe.h"
#include "engine/analysis/analyzer.h"

namespace rootscope {

/// One thing to ask the engine for: an analysis, or a study.
struct Need {
    std::variant<AnalysisKey, StudyKey> key;
    bool valuesOnly = false; ///< A few kilobytes of an analysis will do: no photo and no heatmaps.

    bool operator==(const Need&) const = default;

    /// Those that it names, and the photo beside a feature file.
    [[nodiscard]] QStringList files() const;
    /// A figure is drawn while the others are worked out.
    [[nodiscard]] bool essential() const;
};

/// An analysis, seen through one method.
struct Reading {
    Request request;
    std::shared_ptr<const Analysis> analysis;
    Picture picture;
    PerDirection gains;
    bool normalized = true;
    MethodSettings preparedFor = request.setting.method; ///< Whatever method it is seen through.
    int photo = 0;                                       ///< The place of its source in the recipe.
    Annotation annotation;
    std::optional<Error> refusal; ///< Why a typed method gives no gains here, which are then zero.

    [[nodiscard]] const Spectrum& spectrum() const { return analysis->spectrum; }
    [[nodiscard]] const MethodSettings& method() const { return request.setting.method; }
    [[nodiscard]] PerDirection values() const { return spectrum().values * gains; }
    /// The same features, not normalised.
    [[nodiscard]] Reading before() const;
    /// The method must prepare X as this one does.
    [[nodiscard]] Reading with(const MethodSettings& method) const;
};

/// The engine's answers that a figure is composed from.
class Results {
public:
    /// Takes as long as the engine does.
    void fetch(const Need& need, Analyzer& analyzer, const Progress& progress);
    void add(const Results& other);
    void keepOnly(const std::vector<Need>& needs);

    [[nodiscard]] bool has(const Need& need) const { return find(need) != nullptr; }
    /// Those that have been changed or deleted since they were read.
    [[nodiscard]] QStringList changedFiles() const;
    /// These are empty while it is not there. A reading that is refused is thrown.
    [[nodiscard]] std::optional<Reading> read(const Request& request, bool valuesOnly = false) const;
    [[nodiscard]] const Study* study(const StudyKey& key) const;

private:
    struct Entry {
        Need need;
        std::shared_ptr<const Analysis> analysis;
        Picture picture;
        std::shared_ptr<const Study> study;
        QMap<QString, std::string> stamps; // Of its files.
    };

    [[nodiscard]] const Entry* find(const Need& need) const;

    std::multimap<std::string, Entry> entries_; // By the path of a need's first source, as there may be thousands.
};

/// Shares the pixels.
QImage imageOf(const Bitmap& bitmap);

} // namespace rootscope
