#pragma once

#include <QWidget>

namespace rootscope {

/// A method as a chain of stages, each with the shape of what it gives, as in Fig. 1 of Xu et al.
class StageDiagram : public QWidget {
    Q_OBJECT

public:
    /// Both are markup.
    struct Stage {
        QString name, shape;

        bool operator==(const Stage&) const = default;
    };

    explicit StageDiagram(QWidget* parent = nullptr);

    void setStages(const QList<Stage>& stages);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Stage> stages_;
};

} // namespace rootscope
