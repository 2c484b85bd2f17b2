#include "widgets/panels/scrubber.h"

#include "widgets/panels/form.h"
#include "widgets/text.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace rootscope {

Scrubber::Scrubber(QAction* play, QWidget* parent)
    : QWidget(parent), play_(play), name_(new QLabel), slider_(new QSlider(Qt::Horizontal)), value_(new QLabel),
      distance_(new QLabel) {
    auto* button = new QToolButton;
    button->setDefaultAction(play);
    button->setAutoRaise(true);
    slider_->setObjectName("scrubber");
    distance_->setObjectName("distance");
    distance_->setToolTip(plainToolTip(
        Text::tr("‖L − L*‖ / ‖L*‖, where L is the result and L* = Q Σ^½ Vᵀ is the exact pseudo square root.")));
    distance_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFont bold = font();
    bold.setBold(true);
    value_->setFont(bold);
    distance_->setFont(bold);
    // Fixed sizes, so that a new number lays nothing out again and the slider holds still under the hand.
    const QFontMetrics metrics(bold);
    value_->setFixedSize(metrics.horizontalAdvance("0.000"), metrics.height());
    distance_->setFixedSize(metrics.horizontalAdvance(Text::tr("%1 from exact").arg("0.00000%")), metrics.height());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 16, 6);
    row->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{button, name_, slider_, value_, distance_})
        row->addWidget(widget, widget == slider_ ? 1 : 0);

    connect(slider_, &QSlider::valueChanged, this, &Scrubber::scrubbed);
    connect(slider_, &QSlider::sliderPressed, this, [play] { play->setChecked(false); });
    connect(play, &QAction::toggled, this, &Scrubber::setPlaying);
    connect(&clock_, &QTimer::timeout, this, [this] {
        step(1);
        play_->setChecked(slider_->value() < slider_->maximum());
    });
}

void Scrubber::setState(const State& state) {
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, state.last);
    slider_->setPageStep(std::max(1, state.last / 6));
    slider_->setValue(state.position);
    slider_->setEnabled(state.last > 0);
    slider_->setAccessibleName(state.name);
    slider_->setToolTip(plainToolTip(state.help));
    play_->setEnabled(state.last > 0);
    name_->setText(state.name);
    value_->setText(state.value);
    distance_->setText(state.distance);
}

void Scrubber::step(int by) {
    slider_->setValue(slider_->value() + by);
}

void Scrubber::setPlaying(bool playing) {
    if (!playing) {
        clock_.stop();
        return;
    }
    if (slider_->value() == slider_->maximum())
        slider_->setValue(0);
    constexpr int wholeRun = 5000; // Milliseconds.
    clock_.start(wholeRun / std::max(1, slider_->maximum()));
}

} // namespace rootscope
