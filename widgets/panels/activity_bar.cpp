#include "widgets/panels/activity_bar.h"

#include "widgets/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace rootscope {

ActivityBar::ActivityBar(QWidget* parent) : QWidget(parent), label_(new QLabel), bar_(new QProgressBar) {
    label_->setTextFormat(Qt::PlainText);
    bar_->setTextVisible(false);
    bar_->setFixedSize(140, 8);
    bar_->setAccessibleName(Text::tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(Text::tr("Cancel"));
    cancel->setAutoRaise(true);
    connect(cancel, &QToolButton::clicked, this, &ActivityBar::cancelled);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(label_);
    row->addWidget(bar_);
    row->addWidget(cancel);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true); // The figure above then keeps its size.
    setSizePolicy(policy);
    hide();
}

void ActivityBar::setActivity(const QString& text, double fraction) {
    label_->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 380));
    bar_->setMaximum(fraction < 0 ? 0 : 1000);
    bar_->setValue(qRound(1000 * fraction));
    setVisible(!text.isEmpty());
}

} // namespace rootscope
