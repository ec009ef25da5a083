#pragma once

#include <QString>
#include <vector>

namespace marrow {

struct Language {
    QString code; ///< As in translations/marrow_CODE.ts.
    QString name; ///< In the language itself.
};

[[nodiscard]] std::vector<Language> languages();

/// The stored choice: a code, or empty to follow the system.
[[nodiscard]] QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Translates every text that is made from now on, Qt's own too. An empty `code` follows the system.
void installLanguage(const QString& code);

} // namespace marrow
