#include "app/window/examples.h"

#include "app/recipe/consent.h"
#include "app/sample.h"
#include "app/views/view_options.h"
#include "widgets/text.h"

namespace rootscope {

QList<Example> examples() {
    return {{"example-paper",
             Text::tr("The paper's picture"),
             Text::tr("VGG-16, as in Fig. 2 of Xu et al.: the root flattens each map."),
             "Ctrl+1",
             "timm/vgg16.tv_in1k",
             553,
             {"coffee.png", "astronaut.png", "camera.png", "chelsea.png"},
             {{"template", "before-after"}, {"frame", "square"}, {"fit", "crop"}}},
            {"example-change",
             Text::tr("Where the root changes everything"),
             Text::tr("DINOv2: the map before is nearly constant, and the root lifts the subject out of it."),
             "Ctrl+2",
             "facebook/dinov2-small",
             88,
             {"camera.png"},
             {}},
            {"example-exact",
             Text::tr("Five iterations against exact"),
             Text::tr("ResNet-50: five iterations get only part of the way."),
             "Ctrl+3",
             "timm/resnet50.a1_in1k",
             102,
             {"coffee.png"},
             {{"template", "iterations"}, {"counts", "1,5,10"}}}};
}

QString Example::label() const {
    return needsDownload(model) ? Text::tr("%1 (downloads %2 MB)").arg(title).arg(megabytes) : title;
}

Recipe Example::recipe(const Setting& present) const {
    Recipe made{.settings = std::vector<Setting>(1), .browsed = {QFileInfo(samplePhoto()).path()}};
    made.settings[0].model.name = model;
    made.settings[0].model.device = present.model.device;
    for (const QString& photo : photos)
        made.sources.push_back({samplePhoto(photo).toStdString()});
    const Options<Recipe> all = recipeOptions();
    for (const auto& [name, value] : options)
        all.find(name)->set(made, value);
    return made;
}

} // namespace rootscope
