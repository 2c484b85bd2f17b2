#include "engine/experiments/survey.h"

#include "engine/analysis/analyzer.h"
#include "engine/analysis/blame.h"
#include "engine/analysis/fallback.h"
#include "engine/analysis/framing.h"
#include "engine/analysis/photo_stream.h"
#include "engine/analysis/resources.h"
#include "engine/core/tensor.h"
#include "engine/experiments/layer_groups.h"
#include "engine/experiments/photo_measures.h"
#include "engine/experiments/seeded_order.h"
#include "engine/linalg/alignment.h"

namespace rootscope {
namespace {

/// Only so many photos' mean features are held at a time, for CKA.
constexpr int64_t mostPhotosInBatch = 256;

bool reachesFarOutside(const Annotation::Box& box) {
    return std::max(box.right, box.bottom) > 1.1;
}

class Surveyor {
public:
    Surveyor(Resources& resources, const std::vector<Setting>& settings, const std::vector<CatalogEntry>& photos,
             SurveyScope scope, const ExperimentWatcher& watcher)
        : resources_(resources), photos_(photos), scope_(scope), watcher_(watcher), failed_(photos.size()),
          ofPhotos_(Source{photos.at(0).path}.needsNetwork()) {
        for (const CatalogEntry& photo : photos) {
            if (Source{photo.path}.needsNetwork() != ofPhotos_)
                throw Error(Engine::tr("The data set lists both photos and feature files. Give one kind alone."));
        }
        std::vector<Setting> spelt;
        for (const Setting& setting : settings) {
            survey_.settings.push_back(opened(setting));
            spelt.push_back(survey_.settings.back().setting);
        }
        groups_ = groupByNetwork(spelt);
        for (const LayerGroup& group : groups_) {
            tryOnBlank(group);
            for (const std::vector<size_t>& ofLayer : group.settingsOfLayer) {
                for (const size_t setting : ofLayer)
                    survey_.settings[setting].map = survey_.aligned.size();
                survey_.aligned.push_back(ofLayer.front());
            }
        }
    }

    Survey run() && {
        std::mt19937_64 random(0); // Photos come class by class, and CKA needs batches that are mixed.
        const std::vector<size_t> order = drawnOrder(photos_.size(), random);
        const size_t batches = divideUp(std::ssize(order), mostPhotosInBatch);
        for (size_t batch = 0; batch < batches; ++batch) {
            const size_t first = order.size() * batch / batches;
            measureBatch(std::span(order).subspan(first, order.size() * (batch + 1) / batches - first));
        }
        survey_.photos = withoutFailed(photos_);
        if (survey_.photos.empty())
            throw Error(Engine::tr("None of the photos could be measured."));
        for (SurveyedSetting& setting : survey_.settings)
            setting.photos = withoutFailed(setting.photos);
        if (const at::Tensor matrix = alignment_.matrix(); matrix.defined())
            std::ranges::transform(matrix.unbind(), std::back_inserter(survey_.alignment), toVector);
        return std::move(survey_);
    }

private:
    using MapVisit = std::function<void(size_t layer, const at::Tensor& map, const MapPlacement&)>;

    template <class Work>
    auto withModel(const Setting& setting, const Work& work) {
        return orOnTheCpu(setting, watcher_.progress, [&](const Setting& settled) {
            const auto model =
                ofPhotos_ ? resources_.modelFor(settled.model, settled.head, watcher_.progress) : nullptr;
            return blaming(settled.model.name, [&] { return work(settled, model.get()); });
        });
    }

    SurveyedSetting opened(const Setting& setting) {
        SurveyedSetting surveyed{.setting = setting};
        surveyed.photos.resize(photos_.size());
        surveyed.fineTuned = !setting.head.empty() && resources_.head(setting.head)->tuned;
        withModel(setting, [&](const Setting&, const Model* model) {
            if (model != nullptr) {
                surveyed.setting.layer = model->network().layer(setting.layer).name;
                surveyed.model = model->summary();
            }
        });
        return surveyed;
    }

    /// So that a wrong layer or size is told once, and not as a fault of each photo.
    void tryOnBlank(const LayerGroup& group) {
        withModel(group.network, [&](const Setting& settled, const Model* model) {
            const PixelSize size = settled.framing.size;
            if (model != nullptr)
                model->network().visitLayers(
                    at::zeros({1, 3, size.height, size.width}), model->network().layers(group.layers),
                    [](size_t, const Features& features) { requireDecomposable(features.map[0]); });
        });
    }

    template <class Value>
    [[nodiscard]] std::vector<Value> withoutFailed(const std::vector<Value>& values) const {
        std::vector<Value> kept;
        for (size_t photo = 0; photo < values.size(); ++photo) {
            if (!failed_[photo])
                kept.push_back(values[photo]);
        }
        return kept;
    }

    /// These two give what had to be chosen in reading it.
    static std::vector<Message> visitPhoto(const CatalogEntry& entry, const Setting& setting, const Model& model,
                                           const LayerGroup& group, const MapVisit& visit, const Progress& progress) {
        const Bitmap photo = decodePhoto(entry.path);
        const double withoutBanner = std::max(1.0, static_cast<double>(photo.height - entry.bannerRows)) / photo.height;
        const FramedPhoto framed = framePhoto(photo, {0, 0, 1, withoutBanner}, setting.framing);
        const Annotation annotation = entry.annotation.inFractionsOf(photo.width, photo.height);
        const at::Tensor input = model.standardize(framed.pixels);
        const std::vector<Layer> layers = model.network().layers(group.layers);
        model.network().visitLayers(
            input, layers,
            [&](size_t layer, const Features& features) {
                visit(layer, features.map[0], {coveredByCells(framed.covered, input[0], layers[layer]), annotation});
            },
            progress);
        std::vector<Message> notes = photo.notes;
        if (std::ranges::any_of(annotation.boxes, reachesFarOutside))
            notes.push_back(
                {Engine::tr("Its box reaches past the photo, which may have been resized or turned since.")});
        return notes;
    }

    static std::vector<Message> visitFile(const CatalogEntry& entry, const Setting& setting, const LayerGroup& group,
                                          const MapVisit& visit) {
        std::vector<Message> notes;
        for (size_t layer = 0; layer < group.layers.size(); ++layer) {
            const Extraction read = takeFeatures({{entry.path}, setting.model, group.layers[layer], setting.framing});
            const PixelSize size = read.photoSize;
            if (size.width == 0 && entry.annotation.inPixels && !entry.annotation.empty())
                throw Error(Engine::tr("Its box is in pixels, but no photo of its name says how many there are."));
            visit(layer, read.features, {read.covered, entry.annotation.inFractionsOf(size.width, size.height)});
            notes = read.assumptions;
        }
        return notes;
    }

    /// Gives the mean over locations.
    at::Tensor measureLayer(size_t photo, const std::vector<size_t>& settings, const at::Tensor& map,
                            const MapPlacement& placement) {
        std::vector<MethodSettings> methods;
        methods.reserve(settings.size());
        for (const size_t setting : settings)
            methods.push_back(survey_.settings[setting].setting.method);
        const std::vector<PhotoMeasures> measures = measureMap(map, methods, placement, scope_);
        for (size_t index = 0; index < settings.size(); ++index)
            survey_.settings[settings[index]].photos[photo] = measures[index];
        return moveTo(at::kCPU, map.flatten(1).mean(1, false, at::kFloat));
    }

    /// For each layer, a table of the photos' means.
    std::vector<at::Tensor> measureGroup(std::span<const size_t> batch, const LayerGroup& group, const Setting& settled,
                                         const Model* model) {
        std::vector<at::Tensor> tables(group.layers.size());
        const auto keep = [&](size_t row, const std::vector<at::Tensor>& means) {
            for (size_t layer = 0; layer < means.size(); ++layer) {
                if (!tables[layer].defined())
                    tables[layer] = at::zeros({std::ssize(batch), means[layer].size(0)});
                if (tables[layer].size(1) != means[layer].size(0))
                    throw Error(Engine::tr("These features have %1 channels, but the others have %2."),
                                {std::to_string(means[layer].size(0)), std::to_string(tables[layer].size(1))});
                tables[layer][static_cast<int64_t>(row)].copy_(means[layer]);
            }
        };
        const auto work = [&](size_t row, const Progress& progress) -> std::function<void()> {
            const size_t photo = batch[row];
            const CatalogEntry& entry = photos_[photo];
            std::vector<at::Tensor> means(group.layers.size());
            const MapVisit visit = [&](size_t layer, const at::Tensor& map, const MapPlacement& placement) {
                means[layer] = measureLayer(photo, group.settingsOfLayer[layer], map, placement);
            };
            try {
                const std::vector<Message> notes = blaming(entry.path, [&] {
                    return model != nullptr ? visitPhoto(entry, settled, *model, group, visit, progress)
                                            : visitFile(entry, settled, group, visit);
                });
                return [&, row, means, notes] {
                    if (survey_.aligned.size() > 1)
                        blaming(entry.path, [&] { keep(row, means); });
                    for (const Message& note : notes)
                        watcher_.noted(entry.path, note);
                    reportOneDone();
                };
            } catch (const Error& error) {
                if (error.ofDevice != DeviceFault::None)
                    throw;
                return [this, photo, error] {
                    failed_[photo] = true;
                    watcher_.passedOver(error);
                    reportOneDone();
                };
            }
        };
        streamPhotos(batch.size(), settled.framing, watcher_.progress, work);
        return tables;
    }

    void reportOneDone() {
        watcher_.progress.report({Engine::tr("Measuring %1 photos"), {std::to_string(photos_.size())}},
                                 static_cast<double>(++done_) / static_cast<double>(photos_.size() * groups_.size()));
    }

    /// One network after another, so that no more of them are in memory than its cache holds.
    void measureBatch(std::span<const size_t> batch) {
        std::vector<at::Tensor> tables;
        for (const LayerGroup& group : groups_) {
            std::ranges::copy(withModel(group.network,
                                        [&](const Setting& settled, const Model* model) {
                                            return measureGroup(batch, group, settled, model);
                                        }),
                              std::back_inserter(tables));
        }
        std::vector<int64_t> rows;
        for (int64_t row = 0; row < std::ssize(batch); ++row) {
            if (!failed_[batch[row]])
                rows.push_back(row);
        }
        if (tables.size() < 2 || rows.empty())
            return;
        for (at::Tensor& table : tables)
            table = table.index_select(0, at::tensor(rows));
        alignment_.addBatch(tables);
    }

    Resources& resources_;
    const std::vector<CatalogEntry>& photos_;
    SurveyScope scope_;
    const ExperimentWatcher& watcher_;
    std::vector<bool> failed_;
    bool ofPhotos_;
    std::vector<LayerGroup> groups_;
    Survey survey_;
    KernelAlignment alignment_;
    size_t done_ = 0;
};

} // namespace

Survey survey(Analyzer& analyzer, const std::vector<Setting>& settings, const std::vector<CatalogEntry>& photos,
              SurveyScope scope, const ExperimentWatcher& watcher) {
    if (photos.empty())
        throw Error(Engine::tr("There are no photos to measure."));
    return Surveyor(analyzer.resources(), settings, photos, scope, watcher).run();
}

} // namespace rootscope
