#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace rootscope {

/// The slider under the figure: a whole number from 0 up, what it stands for, and how far the result is from exact.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    struct State {
        QString name;
        QString help;
        QString value;
        QString distance;
        int position = 0;
        int last = 0; ///< Zero where there is nothing to scrub.
    };

    explicit Scrubber(QAction* play, QWidget* parent = nullptr);

    void setState(const State& state);
    void step(int by);

signals:
    void scrubbed(int position);

private:
    void setPlaying(bool playing);

    QAction* play_;
    QLabel* name_;
    QSlider* slider_;
    QLabel* value_;
    QLabel* distance_;
    QTimer clock_;
};

} // namespace rootscope
