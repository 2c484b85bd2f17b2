#include "widgets/panels/photo_list.h"

#include "widgets/panels/form.h"
#include "widgets/text.h"

#include <QCache>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QVBoxLayout>

namespace rootscope {

class PhotoModel : public QAbstractListModel {
public:
    explicit PhotoModel(PhotoList* list) : QAbstractListModel(list), list_(list) {}

    void show(const QStringList& paths, const QString& filter) {
        beginResetModel();
        all = paths;
        shown.clear();
        std::ranges::copy_if(all, std::back_inserter(shown),
                             [&](const QString& path) { return nameOf(path).contains(filter, Qt::CaseInsensitive); });
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(shown.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const QString& path = shown[index.row()];
        if (role == Qt::DisplayRole)
            return nameOf(path).toString();
        if (role == Qt::ToolTipRole)
            return plainToolTip(path);
        if (role != Qt::DecorationRole)
            return {};
        if (const QIcon* thumbnail = thumbnails[path])
            return *thumbnail;
        emit list_->thumbnailWanted(path);
        return framed({});
    }

    /// Cut to a square, so that the names line up.
    [[nodiscard]] QIcon framed(const QImage& image) const {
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

    QStringList all, shown;
    QCache<QString, QIcon> thumbnails{400};

private:
    static QStringView nameOf(const QString& path) { return QStringView(path).mid(path.lastIndexOf('/') + 1); }

    PhotoList* list_;
};

PhotoList::PhotoList(QWidget* parent)
    : QWidget(parent), filter_(new QLineEdit), view_(new QListView), model_(new PhotoModel(this)) {
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(Text::tr("Filter by name"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    filter_->setAcceptDrops(false); // A dropped file is for the window to open.
    view_->setModel(model_);
    view_->setUniformItemSizes(true);
    view_->setSpacing(2);
    view_->setIconSize({thumbnailSide, thumbnailSide});
    view_->setFrameShape(QFrame::NoFrame);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->viewport()->setAutoFillBackground(false);
    view_->setAccessibleName(Text::tr("Photos"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 4, 0);
    column->addWidget(filter_);
    column->addWidget(view_);

    connect(filter_, &QLineEdit::textChanged, this, [this] { setPaths(QStringList(model_->all)); });
    connect(filter_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() &&
                    std::exchange(current_, model_->shown[selected[0].top()]) != model_->shown[selected[0].top()])
                    emit chosen(QString(current_));
            });
}

void PhotoList::setPaths(const QStringList& paths) {
    model_->show(paths, filter_->text());
    setCurrent(current_);
}

const QStringList& PhotoList::paths() const {
    return model_->shown;
}

void PhotoList::setThumbnail(const QString& path, const QImage& thumbnail) {
    model_->thumbnails.insert(path, new QIcon(model_->framed(thumbnail)));
    view_->viewport()->update();
}

void PhotoList::setCurrent(const QString& path) {
    current_ = path;
    view_->setCurrentIndex(model_->index(static_cast<int>(paths().indexOf(path))));
}

QString PhotoList::neighbour(int offset) const {
    return paths().value(paths().indexOf(current_) + offset);
}

void PhotoList::step(int offset) {
    if (const QString path = neighbour(offset); !path.isEmpty()) {
        setCurrent(path);
        emit chosen(path);
    }
}

void PhotoList::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

} // namespace rootscope
