#include "app/session/session.h"

#include <QElapsedTimer>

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
    const Request& cell = next.cells.front();
    if (next.view.probe == recipe_.view.probe && next.view.probe.kind == Probe::Kind::Class &&
        (cell.head != current().head || cell.model != current().model))
        next.view.probe = {}; // Its number would now stand for another class.
    if (next == recipe_)
        return;
    if (cell.crop == Region())
        next.crops.remove(qt(cell.input));
    else if (!cell.input.empty())
        next.crops[qt(cell.input)] = cell.crop;
    history_.push(new RecipeChange(*this, gesture, std::move(next)));
}

void Session::set(const QString& option, const QString& value) {
    const Option<Recipe>* found = options_.find(option);
    const bool continuous = found->field.kind == Field::Kind::Slider || option == "iterations" || option == "exponent";
    edit(continuous ? option : QString(), [&](Recipe& recipe) { found->set(recipe, value); });
}

void Session::replace(const Recipe& recipe) {
    recipe_ = recipe;
    emit changed();
}

void Session::show(const std::string& input, const Region& crop) {
    edit({}, [&](Recipe& recipe) {
        for (Request& cell : recipe.cells)
            cell = combined({input, crop}, cell);
    });
}

} // namespace rootscope
