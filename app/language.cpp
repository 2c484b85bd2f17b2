#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rootscope {
namespace {

thread_local int untranslated = 0;

class SuspendableTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation, int n) const override {
        return untranslated > 0 ? QString() : QTranslator::translate(context, source, disambiguation, n);
    }
};

} // namespace

SourceLanguage::SourceLanguage() {
    ++untranslated;
}

SourceLanguage::~SourceLanguage() {
    --untranslated;
}

void setLanguage(const QString& language) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = QStringList{"en", "fr", "zh_CN"}.contains(language) ? QLocale(language) : QLocale::system();
    if (locale.language() == QLocale::English)
        return;
    for (const auto& [name, folder] : {std::pair("rootscope", QString(":/translations")),
                                       {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new SuspendableTranslator(qApp);
        if (!translator->load(locale, name, "_", folder))
            return; // Qt's own dialogs in a language that the rest lacks would only confuse.
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace rootscope
