#pragma once

#include "app/recipe/recipe.h"
#include "engine/analysis/analyzer.h"

namespace rootscope {

/// One thing to ask the engine for: an analysis, or a study.
struct Need {
    Request request;
    StudyKind study = StudyKind::None;

    Need(const Request& asked, StudyKind kind = StudyKind::None)
        : request(kind == StudyKind::None ? asked.ofAnalysis() : requestOfStudy(asked, kind)), study(kind) {}
    bool operator==(const Need&) const = default;

    /// Those that it names, and the photo beside a feature file.
    [[nodiscard]] QStringList files() const;

    /// The other studies take seconds, and a figure can be drawn while they run.
    [[nodiscard]] bool essential() const {
        return study == StudyKind::None || study == StudyKind::Pooled || study == StudyKind::Evidence;
    }
};

/// An analysis, seen through one method.
struct Reading {
    Request request;
    std::shared_ptr<const Analysis> analysis;
    Picture picture;
    PerDirection gains;
    bool normalized = true;
    Preparation preparation = request.method.preparation(); ///< The analysis's, whatever method it is seen through.

    [[nodiscard]] const Spectrum& spectrum() const { return analysis->spectrum; }
    [[nodiscard]] PerDirection values() const { return spectrum().values * gains; }
    /// The same features, not normalised.
    [[nodiscard]] Reading before() const;
    /// The method must prepare X as this one does.
    [[nodiscard]] Reading with(const MethodSettings& method) const;
};

/// The engine's answers that a figure is composed from.
class Results {
public:
    /// Takes as long as the engine does. `valuesOnly` keeps a few kilobytes of an analysis: no photo and no heatmaps.
    void fetch(const Need& need, Analyzer& analyzer, const Progress& progress, bool valuesOnly = false);
    void add(const Results& other);
    void keepOnly(const std::vector<Need>& needs);

    [[nodiscard]] bool has(const Need& need) const { return find(need) != nullptr; }
    /// Those that have been changed or deleted since they were read.
    [[nodiscard]] QStringList changedFiles() const;
    /// Its analysis must be there.
    [[nodiscard]] Reading read(const Request& request) const;
    /// Null while it is not there.
    [[nodiscard]] const Study* study(const Request& request, StudyKind kind) const;

private:
    struct Entry {
        Need need;
        std::shared_ptr<const Analysis> analysis;
        Picture picture;
        std::shared_ptr<const Study> study;
        QMap<QString, std::string> stamps; // Of its files.
    };

    [[nodiscard]] const Entry* find(const Need& need) const;

    std::vector<Entry> entries_;
};

/// Shares the pixels.
QImage imageOf(const Bitmap& bitmap);

} // namespace rootscope
