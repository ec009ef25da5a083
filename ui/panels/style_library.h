#pragma once

#include "core/rigging/style/style.h"

#include <QCoreApplication>
#include <QListWidget>

namespace marrow {

/// The saved styles, and the examples loaded since the window opened, as thumbnails.
class StyleLibrary final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::StyleLibrary)

public:
    /// Lists the style files in `folder`, and hands each that cannot be read to `unreadable`.
    StyleLibrary(QString folder, const std::function<void(const Error&)>& unreadable);

    /// Null if none is chosen.
    [[nodiscard]] std::shared_ptr<const Style> chosen() const;
    [[nodiscard]] bool chosenIsSaved() const;

    /// Chooses that style, listing it first if it is new here. Null chooses none.
    void choose(const std::shared_ptr<const Style>& style);
    /// Lists a style, not yet saved, and chooses it.
    void add(std::shared_ptr<const Style> style);
    /// Writes the chosen style into the folder, under a name that no file has.
    [[nodiscard]] Status saveChosen();
    /// Moves the chosen style's file, if it has one, to the trash. False, changing nothing, if that fails.
    [[nodiscard]] bool removeChosen();

private:
    QListWidgetItem* list(std::shared_ptr<const Style> style, const QString& file);

    QString folder_;
    std::vector<std::shared_ptr<const Style>> styles_;
};

} // namespace marrow
