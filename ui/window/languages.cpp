#include "ui/window/languages.h"

#include "ui/document/wording.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace marrow {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        for (const Language& language : languages())
            if (QLocale(wanted).language() == QLocale(language.code).language()) return language.code;
    return "en";
}

} // namespace

std::vector<Language> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage() {
    return QSettings().value("window/language").toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("window/language", code);
}

void installLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    const QString language = code.isEmpty() ? systemLanguage() : code;
    for (const auto& [name, folder] : {std::pair("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("marrow_", textOf(dataPath("translations")))}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(name + language, folder)) QCoreApplication::installTranslator(translator);
    }
}

} // namespace marrow
