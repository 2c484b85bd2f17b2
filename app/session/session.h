#pragma once

#include "app/recipe/options.h"

#include <QUndoStack>

namespace rootscope {

/// The only editable state: one recipe, and its history.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Recipe recipe) : recipe_(std::move(recipe)) { history_.setUndoLimit(500); }

    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    [[nodiscard]] const Request& current() const { return recipe_.cells.front(); }
    [[nodiscard]] const Options<Recipe>& options() const { return options_; }
    QUndoStack& history() { return history_; }

    /// Edits of one `gesture` that follow each other quickly, as in a drag, are undone together.
    void edit(const QString& gesture, const std::function<void(Recipe&)>& change);
    /// By an option's name. Throws a UsageError, and changes nothing, if the value will not do.
    void set(const QString& option, const QString& value);
    /// Outside the history.
    void replace(const Recipe& recipe);
    /// Every cell, the pinned one too, moves to the new input.
    void show(const std::string& input, const Region& crop = {});

signals:
    void changed();

private:
    Recipe recipe_;
    Options<Recipe> options_ = recipeOptions();
    QUndoStack history_;
};

} // namespace rootscope
