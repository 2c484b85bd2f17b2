#include "widgets/panels/photo_list.h"

#include "widgets/panels/form.h"
#include "widgets/panels/photo_model.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace rootscope {
namespace {

/// In place of a column's number.
constexpr int asListed = -1, notMeasured = -2;

} // namespace

PhotoList::PhotoList(QWidget* parent)
    : QWidget(parent), filter_(new QLineEdit), group_(new QComboBox), order_(new QComboBox),
      descending_(new QToolButton), source_(new QLabel), slider_(new QSlider(Qt::Horizontal)), view_(new QListView),
      model_(new PhotoModel(this)) {
    filter_->setObjectName("filter");
    filter_->setPlaceholderText(Text::tr("Filter by name or label"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    filter_->setAcceptDrops(false); // A dropped file is for the window to open.
    view_->setObjectName("photo-rows");
    view_->setModel(model_);
    view_->setItemDelegate(new PhotoDelegate(this));
    view_->setUniformItemSizes(true);
    view_->setSpacing(2);
    view_->setIconSize({thumbnailSide, thumbnailSide});
    view_->setFrameShape(QFrame::NoFrame);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setWordWrap(true);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->viewport()->setAutoFillBackground(false);
    view_->setAccessibleName(Text::tr("Photos"));
    placeControls();

    connect(filter_, &QLineEdit::textChanged, this, &PhotoList::showSelected);
    connect(descending_, &QToolButton::toggled, this, &PhotoList::showSelected);
    connect(group_, &QComboBox::activated, this, &PhotoList::showSelected);
    connect(order_, &QComboBox::activated, this, [this] {
        if (order_->currentData() == notMeasured) {
            order_->setCurrentIndex(0);
            emit measuresWanted();
        }
        showSelected();
        view_->scrollToTop();
    });
    connect(descending_, &QToolButton::toggled, view_, &QListView::scrollToTop);
    connect(slider_, &QSlider::valueChanged, this, [this](int row) {
        if (!following_)
            choose(paths().value(row));
    });
    connect(filter_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        QStringList selected;
        for (const QModelIndex& index : view_->selectionModel()->selectedIndexes())
            selected << paths()[index.row()];
        if (following_ || selected.isEmpty() || std::exchange(current_, selected) == selected)
            return;
        const QSignalBlocker quiet(slider_);
        slider_->setValue(view_->currentIndex().row());
        emit chosen(selected);
    });
}

void PhotoList::placeControls() {
    const auto name = [](QWidget* control, const char* id, const QString& words) {
        control->setObjectName(id);
        control->setAccessibleName(words);
        control->setToolTip(plainToolTip(words));
    };
    name(group_, "photo-group", Text::tr("Which photos to show"));
    name(order_, "photo-order", Text::tr("Sort by"));
    name(descending_, "photo-descending", Text::tr("Largest first"));
    name(slider_, "photo-slider", Text::tr("Scrub through the list"));
    for (QComboBox* box : {group_, order_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(24);
        box->view()->setMinimumWidth(280);
    }
    descending_->setText("↓");
    descending_->setCheckable(true);
    source_->setTextFormat(Qt::PlainText);
    source_->setWordWrap(true);
    source_->setForegroundRole(QPalette::PlaceholderText);
    source_->setMinimumWidth(1);
    auto* sorting = new QHBoxLayout;
    sorting->addWidget(order_, 1);
    sorting->addWidget(descending_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 4, 4);
    column->addWidget(filter_);
    column->addWidget(group_);
    column->addLayout(sorting);
    column->addWidget(source_);
    column->addWidget(view_);
    column->addWidget(slider_);
}

void PhotoList::setIndex(PhotoIndex index) {
    const QVariant group = group_->currentData();
    const QString order = order_->currentText();
    model_->show(index_, {}, asListed);
    index_ = std::move(index);
    group_->clear();
    for (const PhotoGroup& each : index_.groups)
        group_->addItem(QString(3 * qsizetype{each.depth}, ' ') + each.title + QString(" (%1)").arg(each.rows.size()),
                        each.id);
    group_->setCurrentIndex(std::max(0, group_->findData(group)));
    group_->setVisible(group_->count() > 1);
    order_->clear();
    order_->addItem(Text::tr("As listed"), asListed);
    for (const PhotoColumn& column : index_.columns)
        order_->addItem(column.title, order_->count() - 1);
    order_->addItem(Text::tr("Measure the photos…"), notMeasured);
    order_->setCurrentIndex(std::max(0, order_->findText(order)));
    source_->setText(index_.source);
    showSelected();
}

void PhotoList::showSelected() {
    const int column = order_->count() > 0 ? order_->currentData().toInt() : asListed;
    model_->show(index_, index_.select(group_->currentIndex(), filter_->text(), column, descending_->isChecked()),
                 column);
    source_->setVisible(column >= 0 && !index_.source.isEmpty());
    setCurrent(current_);
}

const QStringList& PhotoList::paths() const {
    return model_->paths();
}

void PhotoList::setThumbnail(const QString& path, const QImage& thumbnail) {
    model_->setThumbnail(path, thumbnail);
    view_->viewport()->update();
    emit thumbnailArrived();
}

QIcon PhotoList::thumbnail(const QString& path) const {
    return model_->thumbnail(path);
}

void PhotoList::setCurrent(const QStringList& paths) {
    const QScopedValueRollback meanwhile(following_, true);
    current_ = paths;
    const auto indexOf = [this](const QString& path) {
        return model_->index(static_cast<int>(model_->paths().indexOf(path)));
    };
    slider_->setRange(0, std::max(0, static_cast<int>(model_->paths().size()) - 1));
    slider_->setValue(indexOf(paths.value(0)).row());
    if (paths.size() < 2)
        return view_->selectionModel()->setCurrentIndex(indexOf(paths.value(0)), QItemSelectionModel::ClearAndSelect);
    QItemSelection selection;
    for (const QString& path : paths)
        selection.select(indexOf(path), indexOf(path));
    view_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

QString PhotoList::neighbour(int offset) const {
    return paths().value(paths().indexOf(current_.value(0)) + offset);
}

void PhotoList::step(int offset) {
    choose(neighbour(offset));
}

void PhotoList::choose(const QString& path) {
    if (!path.isEmpty()) {
        setCurrent({path});
        emit chosen({path});
    }
}

void PhotoList::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

} // namespace rootscope
