#include "app/session/session.h"

#include "app/views/compose.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>

namespace rootscope {
namespace {

class RecipeChange : public QUndoCommand {
public:
    RecipeChange(Session& session, QString gesture, Recipe after)
        : session_(session), gesture_(std::move(gesture)), before_(session.recipe()), after_(std::move(after)) {
        age_.start();
    }

    void undo() override { session_.replace(before_); }
    void redo() override { session_.replace(after_); }
    [[nodiscard]] int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const RecipeChange&>(*command);
        if (gesture_.isEmpty() || next.gesture_ != gesture_ || age_.restart() > 700)
            return false;
        after_ = next.after_;
        return true;
    }

private:
    Session& session_;
    QString gesture_;
    Recipe before_, after_;
    QElapsedTimer age_;
};

} // namespace

void Session::edit(const QString& gesture, const std::function<void(Recipe&)>& change) {
    Recipe next = recipe_;
    change(next);
    const Setting& edited = next.settings.front();
    if (next.display.probe == recipe_.display.probe && std::holds_alternative<ClassProbe>(next.display.probe) &&
        (edited.head != setting().head || edited.model != setting().model))
        next.display.probe = {}; // Its number would now stand for another class.
    if (next == recipe_)
        return;
    for (const Source& source : next.sources) {
        if (source.crop == Region())
            next.crops.remove(qt(source.path));
        else if (!source.path.empty())
            next.crops[qt(source.path)] = source.crop;
    }
    history_.push(new RecipeChange(*this, gesture, std::move(next)));
}

void Session::set(const QString& option, const QString& value) {
    const Option<Recipe>* found = options_.find(option);
    const bool continuous = found->field.kind == Field::Kind::Slider || option == "iterations" || option == "exponent";
    edit(continuous ? option : QString(), [&](Recipe& recipe) {
        found->set(recipe, value);
        if (option == "template")
            recipe.composition.show(value);
    });
}

void Session::replace(const Recipe& recipe) {
    QMap<QString, Annotation> known = recipe_.annotations;
    for (const Source& source : recipe.sources) { // A recipe from a file brings its own.
        const auto own = recipe.annotations.find(qt(source.path));
        if (own != recipe.annotations.end() && *own != known.value(own.key()))
            known[own.key()] = *own;
    }
    recipe_ = recipe;
    recipe_.annotations = known;
    emit changed();
}

void Session::annotate(const QMap<QString, Annotation>& annotations) {
    if (annotations.isEmpty())
        return;
    recipe_.annotations.insert(annotations);
    emit changed();
}

void Session::revert(const Recipe& shown) {
    const QScopedValueRollback meanwhile(reverting_, true);
    replace({shown.sources,
             shown.settings,
             shown.display,
             shown.composition,
             recipe_.browsed,
             recipe_.crops,
             shown.maps,
             {},
             recipe_.gathered});
}

void Session::show(const std::vector<Source>& sources) {
    edit({}, [&](Recipe& recipe) { recipe = showing(recipe, sources); });
}

} // namespace rootscope
