#pragma once

#include "app/views/view_options.h"

#include <QUndoStack>

namespace rootscope {

/// The only editable state: one recipe, and its history.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Recipe recipe) : recipe_(std::move(recipe)) { history_.setUndoLimit(500); }

    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    [[nodiscard]] const Source& source() const { return recipe_.sources.front(); }
    /// The one that is edited, not the one that is pinned.
    [[nodiscard]] const Setting& setting() const { return recipe_.settings.front(); }
    [[nodiscard]] const Options<Recipe>& options() const { return options_; }
    QUndoStack& history() { return history_; }

    /// Edits of one `gesture` that follow each other quickly, as in a drag, are undone together.
    void edit(const QString& gesture, const std::function<void(Recipe&)>& change);
    /// By an option's name. Throws a UsageError, and changes nothing, if the value will not do.
    void set(const QString& option, const QString& value);
    /// Outside the history.
    void replace(const Recipe& recipe);
    /// Back to what is on show after a failure, so that it can still be explored and exported. The list of photos
    /// stays.
    void revert(const Recipe& shown);
    [[nodiscard]] bool reverting() const { return reverting_; }
    /// They stay known through undo, as they are facts about the photos and no choice.
    void annotate(const QMap<QString, Annotation>& annotations);
    void show(const std::vector<Source>& sources);

signals:
    void changed();

private:
    Recipe recipe_;
    Options<Recipe> options_ = recipeOptions();
    QUndoStack history_;
    bool reverting_ = false;
};

} // namespace rootscope
