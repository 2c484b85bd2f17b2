#pragma once

#include "app/dialogs/dataset_dialog.h"

class QCheckBox;

namespace rootscope {

class ConfusionMatrix;

/// Scores the window's head. Choosing a photo here opens it there.
class EvaluateDialog : public DatasetDialog {
    Q_OBJECT

public:
    EvaluateDialog(Workspace& workspace, QWidget* parent);

signals:
    void evaluated(const rootscope::Evaluation& evaluation);

protected:
    Work prepare() override;
    [[nodiscard]] Reader reader() const override;

private:
    void list(const std::vector<Verdict>& verdicts);
    void openPhoto(int row);
    void exportMatrix();

    QCheckBox* flip_;
    ConfusionMatrix* matrix_;
    QTableWidget* photos_;
    QTableWidget* classes_;
    QPushButton *export_, *browse_;
    Evaluation evaluation_;
    std::vector<Verdict> listed_;
};

} // namespace rootscope
