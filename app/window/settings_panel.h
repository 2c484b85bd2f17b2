#pragma once

#include "app/session/workspace.h"
#include "widgets/panels/form.h"

class QPushButton;

namespace rootscope {

class StageDiagram;

/// The form beside the figure, kept in step with the session.
class SettingsPanel : public Form {
    Q_OBJECT

public:
    SettingsPanel(Workspace& workspace, QAction* chooseModel);

signals:
    void refused(const QString& why);

private:
    void refresh();

    Workspace& workspace_;
    StageDiagram* diagram_;
    QPushButton* model_;
};

} // namespace rootscope
