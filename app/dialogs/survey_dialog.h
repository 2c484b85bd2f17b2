#pragma once

#include "app/dialogs/dataset_dialog.h"
#include "app/export/files_read.h"
#include "app/reports/measures.h"

class QComboBox;
class QTabWidget;

namespace rootscope {

class Canvas;
class SweepChooser;

/// Measures many photos under the window's setting, or under a sweep from it.
class SurveyDialog : public DatasetDialog {
    Q_OBJECT

public:
    /// `listed` gives the photos to take where no data set is named.
    SurveyDialog(Workspace& workspace, std::function<Catalog()> listed, QWidget* parent);

signals:
    /// With the setting that the scatter plot shows.
    void measured(const rootscope::Survey& survey, size_t setting);

protected:
    Work prepare() override;
    [[nodiscard]] Reader reader() const override;

private:
    enum Tab { Means, Curves, Photos, Alignment };

    QWidget* makeScatterPage();
    void present(const Survey& survey);
    /// Of a tab that has one.
    [[nodiscard]] Figure figureOn(int tab, int across) const;
    void showScatter();
    void openPhoto(qsizetype index);
    void save();

    std::function<Catalog()> listed_;
    SweepChooser* sweep_;
    QTabWidget* tabs_;
    QTableWidget* table_;
    Canvas *curves_, *scatter_, *alignment_;
    QComboBox *x_, *y_, *setting_;
    QPushButton* save_;
    Survey survey_;
    FilesRead read_;
};

} // namespace rootscope
