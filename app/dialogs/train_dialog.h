#pragma once

#include "app/dialogs/dataset_dialog.h"

class QComboBox;
class QSpinBox;

namespace rootscope {

class Canvas;

/// Trains with the window's model and method, and then gives the window the head.
class TrainDialog : public DatasetDialog {
    Q_OBJECT

public:
    TrainDialog(Workspace& workspace, QWidget* parent);

protected:
    Work prepare() override;
    void showCurve(const Curve& curve) override;

private:
    QLineEdit* out_;
    QComboBox *schedule_, *from_;
    QSpinBox* epochs_;
    Canvas* canvas_;
    std::map<std::string, Curve> curves_;
};

} // namespace rootscope
