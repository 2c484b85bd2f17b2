#pragma once

#include "widgets/panels/photo_index.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QStyledItemDelegate>

namespace rootscope {

class PhotoList;

/// The rows of an index that are on show, with their thumbnails.
class PhotoModel : public QAbstractListModel {
public:
    static constexpr int detailRole = Qt::UserRole, valueRole = Qt::UserRole + 1;

    explicit PhotoModel(PhotoList* list);

    /// The index must stay as it is until this is called again.
    void show(const PhotoIndex& index, std::vector<int> rows, int column);
    [[nodiscard]] const QStringList& paths() const { return paths_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] QIcon thumbnail(const QString& path) const;
    void setThumbnail(const QString& path, const QImage& image);

private:
    [[nodiscard]] QIcon framed(const QImage& image) const;

    PhotoList* list_;
    const PhotoIndex* index_ = nullptr;
    std::vector<int> rows_;
    int column_ = -1;
    QStringList paths_;
    QCache<QString, QIcon> thumbnails_{400};
};

/// Sets a photo's name, its label and its split or value beside its thumbnail, a line each.
class PhotoDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace rootscope
