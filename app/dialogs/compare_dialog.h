#pragma once

#include "app/dialogs/dataset_dialog.h"
#include "app/export/files_read.h"

class QSpinBox;

namespace rootscope {

class Canvas;
class CheckList;
class SweepChooser;

/// Tabulates several methods on the window's model, or along a sweep from it.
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
    SweepChooser* sweep_;
    QTableWidget* table_;
    Canvas* plot_;
    QPushButton* save_;
    std::vector<Contender> contenders_;
    QString description_, swept_;
    FilesRead read_;
};

} // namespace rootscope
