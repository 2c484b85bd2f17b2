#pragma once

#include "widgets/panels/photo_index.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QSlider;
class QToolButton;

namespace rootscope {

class PhotoModel;

/// Thumbnails and names, to filter, sort and scrub through. Only rows in sight cost anything.
class PhotoList : public QWidget {
    Q_OBJECT

public:
    explicit PhotoList(QWidget* parent = nullptr);

    /// The chosen group and order stay, if it still has them.
    void setIndex(PhotoIndex index);
    /// Those on show, in their order.
    [[nodiscard]] const QStringList& paths() const;
    void setThumbnail(const QString& path, const QImage& thumbnail);
    /// Asks for it if it is not there yet.
    [[nodiscard]] QIcon thumbnail(const QString& path) const;
    /// Sends no signal.
    void setCurrent(const QStringList& paths);
    /// The path so many rows from the current one; empty past either end.
    [[nodiscard]] QString neighbour(int offset) const;
    void step(int offset);
    void focusFilter();

    static constexpr int thumbnailSide = 48;

signals:
    /// Several, with Ctrl or Shift.
    void chosen(const QStringList& paths);
    void thumbnailWanted(const QString& path);
    void thumbnailArrived();
    /// The user would sort by a measure that has not been taken.
    void measuresWanted();

private:
    void placeControls();
    void showSelected();
    void choose(const QString& path);

    PhotoIndex index_;
    QLineEdit* filter_;
    QComboBox *group_, *order_;
    QToolButton* descending_;
    QLabel* source_;
    QSlider* slider_;
    QListView* view_;
    PhotoModel* model_;
    QStringList current_;
    bool following_ = false;
};

} // namespace rootscope
