#include "app/export/files_read.h"

#include "app/failure.h"
#include "app/recipe/inputs.h"
#include "engine/io/hub.h"
#include "engine/io/model_files.h"

namespace rootscope {
namespace {

void addSource(FilesRead& read, const Source& source) {
    read.files << qt(source.path) << qt(photoUnder(source));
}

void addModel(FilesRead& read, const std::string& name) try {
    read.files << qt(name);
    read.folders << qt(namesHubModel(name) ? hubCacheFolder() : name);
    const ModelFiles model = presentModelFiles(name);
    std::ranges::transform(model.weights, std::back_inserter(read.files), qt);
    std::ranges::transform(model.configs, std::back_inserter(read.files), qt);
} catch (const Error&) {
    // Opening it will say what is wrong, before anything is written.
}

} // namespace

FilesRead& FilesRead::add(const Setting& setting) {
    addModel(*this, setting.model.name);
    files << qt(setting.classes) << qt(setting.head);
    return *this;
}

FilesRead& FilesRead::add(const Recipe& recipe) {
    for (const Setting& setting : recipe.settings)
        add(setting);
    for (const Source& source : recipe.sources)
        addSource(*this, source);
    std::ranges::transform(recipe.maps, std::back_inserter(files), qt);
    files << recipe.browsed << recipe.gathered;
    return add(browsedCatalog(recipe.browsed));
}

FilesRead& FilesRead::add(const Catalog& catalog) {
    for (const CatalogEntry& photo : catalog.photos)
        addSource(*this, {photo.path});
    return *this;
}

FilesRead& FilesRead::add(const Dataset& dataset) {
    files << qt(dataset.path);
    folders << qt(dataset.path);
    for (const auto* samples : {&dataset.train, &dataset.test}) {
        for (const Sample& sample : *samples)
            files << qt(sample.path);
    }
    for (const LeftOut& other : dataset.leftOut)
        files << qt(other.path);
    return *this;
}

} // namespace rootscope
