#pragma once

#include "app/learning/dataset_dialog.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace rootscope {

class Canvas;
class CheckList;
class ConfusionMatrix;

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
    QComboBox* schedule_;
    QSpinBox* epochs_;
    Canvas* canvas_;
    std::map<std::string, Curve> curves_;
};

/// Scores the window's head. Choosing a photo here opens it there.
class EvaluateDialog : public DatasetDialog {
    Q_OBJECT

public:
    EvaluateDialog(Workspace& workspace, QWidget* parent);

protected:
    Work prepare() override;

private:
    void list(const std::vector<Verdict>& verdicts);
    void openPhoto(int row);

    QCheckBox* flip_;
    ConfusionMatrix* matrix_;
    QTableWidget* photos_;
    QTableWidget* classes_;
    Evaluation evaluation_;
    std::vector<Verdict> listed_;
};

class CompareDialog : public DatasetDialog {
    Q_OBJECT

public:
    CompareDialog(Workspace& workspace, QWidget* parent);

protected:
    Work prepare() override;

private:
    void save();

    CheckList* methods_;
    CheckList* poolings_;
    QSpinBox* seeds_;
    QTableWidget* table_;
    QPushButton* save_;
    std::vector<Contender> contenders_;
};

} // namespace rootscope
