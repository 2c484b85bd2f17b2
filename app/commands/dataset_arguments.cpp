#include "app/commands/dataset_arguments.h"

#include "app/commands/terminal.h"
#include "app/export/export.h"
#include "app/failure.h"
#include "app/recipe/pages.h"
#include "app/reports/training_reports.h"

#include <QJsonArray>

namespace rootscope {

Composition plotPageOf(const Arguments& arguments) {
    arguments.require({"page"}, arguments.has("figure"), "needs --figure");
    if (arguments.has("figure"))
        requiredFormat(arguments.value("figure"));
    pageNamed(arguments.value("page"));
    return {.page = arguments.value("page")};
}

int splitSeedOf(const Arguments& arguments) {
    return arguments.number("split-seed", 0, 1'000'000'000);
}

Dataset datasetOf(const Arguments& arguments) {
    Dataset dataset =
        readDataset(arguments.positional(1, 1)[0].toStdString(), splitSeedOf(arguments), terminalProgress());
    arguments.require({"split-seed"}, !dataset.ownSplit, "has no effect on a data set with its own split");
    return dataset;
}

QJsonObject withOmissions(QJsonObject json, const Dataset& dataset, const Omissions& omissions) {
    QJsonArray photos;
    for (const LeftOut& photo : omissions.all())
        photos.append(QJsonObject{
            {"input", qt(photo.path)}, {"reason", nameOf(photo.reason)}, {"message", translated(photo.why)}});
    json["left_out"] = photos.size();
    json["left_out_photos"] = photos;
    json["notes"] = QJsonArray::fromStringList(describeDataset(dataset) + omissions.summary());
    return json;
}

} // namespace rootscope
