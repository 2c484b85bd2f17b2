#include "widgets/panels/photo_model.h"

#include "widgets/figure/typesetting.h"
#include "widgets/panels/form.h"
#include "widgets/panels/photo_list.h"

#include <QPainter>

namespace rootscope {

PhotoModel::PhotoModel(PhotoList* list) : QAbstractListModel(list), list_(list) {}

void PhotoModel::show(const PhotoIndex& index, std::vector<int> rows, int column) {
    beginResetModel();
    index_ = &index;
    rows_ = std::move(rows);
    column_ = column;
    paths_.clear();
    for (const int row : rows_)
        paths_ << index.photos[row].path;
    endResetModel();
}

int PhotoModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant PhotoModel::data(const QModelIndex& index, int role) const {
    const int row = rows_[index.row()];
    const ListedPhoto& photo = index_->photos[row];
    switch (role) {
    case Qt::DisplayRole:
        return fileNameIn(photo.path).toString().replace('_', "_\u200b"); // So that it can wrap there.
    case Qt::SizeHintRole:
        return QSize(0, PhotoList::thumbnailSide + 4);
    case Qt::ToolTipRole:
        return plainToolTip(photo.path);
    case Qt::DecorationRole:
        return thumbnail(photo.path);
    case detailRole:
        return QStringList{photo.label, photo.split};
    case valueRole:
        if (column_ >= 0 && !std::isnan(index_->columns[column_].values[row]))
            return plainText(formatNumber(index_->columns[column_].values[row], index_->columns[column_].format));
        return {};
    default:
        return {};
    }
}

QIcon PhotoModel::thumbnail(const QString& path) const {
    if (const QIcon* known = thumbnails_[path])
        return *known;
    emit list_->thumbnailWanted(path);
    return framed({});
}

void PhotoModel::setThumbnail(const QString& path, const QImage& image) {
    thumbnails_.insert(path, new QIcon(framed(image)));
}

/// Cut to a square, so that the names line up.
QIcon PhotoModel::framed(const QImage& image) const {
    const int side = qRound(PhotoList::thumbnailSide * list_->devicePixelRatioF());
    QPixmap pixmap(side, side);
    pixmap.fill(QColor(128, 128, 128, 40));
    if (!image.isNull()) {
        const QImage scaled = image.scaled(side, side, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QPainter(&pixmap).drawImage((side - scaled.width()) / 2, (side - scaled.height()) / 2, scaled);
    }
    pixmap.setDevicePixelRatio(list_->devicePixelRatioF());
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Or the selection would tint it.
    return icon;
}

void PhotoDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QStringList details = index.data(PhotoModel::detailRole).toStringList();
    const QString value = index.data(PhotoModel::valueRole).toString();
    if (details.join("").isEmpty() && value.isEmpty())
        return QStyledItemDelegate::paint(painter, option, index); // The name may then take all the lines.
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString name = std::exchange(item.text, {});
    item.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const QColor ink =
        item.palette.color(item.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text);
    QRect line = item.rect.adjusted(PhotoList::thumbnailSide + 9, 1, -4, 0);
    line.setHeight(item.rect.height() / 3);
    const auto write = [&](const QString& text, Qt::Alignment side, double opacity) {
        painter->setOpacity(opacity);
        painter->drawText(line, static_cast<int>(side | Qt::AlignVCenter),
                          item.fontMetrics.elidedText(text, Qt::ElideMiddle, line.width()));
    };
    painter->save();
    painter->setPen(ink);
    write(name, Qt::AlignLeft, 1);
    for (const QString& detail : details) {
        line.translate(0, line.height());
        write(detail, Qt::AlignLeft, 0.7);
    }
    write(value, Qt::AlignRight, 1);
    painter->restore();
}

} // namespace rootscope
