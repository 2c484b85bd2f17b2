#include "app/window/run_window.h"

#include "app/language.h"
#include "app/sample.h"
#include "app/window/inbox.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"
#include "app/window/theme.h"

#include <QApplication>
#include <QSettings>

namespace rootscope {

int runWindow(Analyzer& analyzer, Recipe recipe, Handover handover) {
    const bool bare = handover.paths.isEmpty();
    if (bare)
        handover.paths << samplePhoto();
    for (;; handover = {}) {
        setLanguage(QSettings().value("language").toString());
        setTheme(QSettings().value("theme").toString());
        MainWindow window(recipe, analyzer);
        const Recovery recovery(window);
        if (bare)
            window.offerExamples();
        window.show();
        Inbox inbox(window);
        if (!handover.paths.isEmpty())
            inbox.take(handover);
        const HandoverListener listener(windowSocket(), [&](const Handover& handed) { inbox.take(handed); });
        const int status = QApplication::exec();
        if (!window.wantsRestart())
            return status;
        recipe = window.workspace().session.recipe();
    }
}

} // namespace rootscope
