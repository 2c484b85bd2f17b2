#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace rootscope {

/// What long work is going on, how far it is, and a button to stop it.
class ActivityBar : public QWidget {
    Q_OBJECT

public:
    explicit ActivityBar(QWidget* parent = nullptr);

    /// Empty text hides it. The fraction is negative where it is unknown.
    void setActivity(const QString& text, double fraction);

signals:
    void cancelled();

private:
    QLabel* label_;
    QProgressBar* bar_;
};

} // namespace rootscope
