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

int runWindow(Analyzer& analyzer, Recipe recipe, Delivery delivery) {
    const bool bare = delivery.paths.isEmpty();
    if (bare)
        delivery.paths << samplePhoto();
    for (;; delivery = {}) {
        setLanguage(QSettings().value("language").toString());
        setTheme(QSettings().value("theme").toString());
        MainWindow window(recipe, analyzer);
        const Recovery recovery(window);
        if (bare)
            window.offerExamples();
        window.show();
        Inbox inbox(window);
        if (!delivery.paths.isEmpty())
            inbox.take(delivery);
        const Receiver receiver(windowSocket(), [&](const Delivery& handed) { inbox.take(handed); });
        const int status = QApplication::exec();
        if (!window.wantsRestart())
            return status;
        recipe = window.workspace().session.recipe();
    }
}

} // namespace rootscope
