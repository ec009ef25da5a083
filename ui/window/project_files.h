#pragma once

#include "core/io/project.h"
#include "ui/window/autosave.h"

class QFileDialog;
class QWidget;

namespace marrow {

/// Opening and saving, and the questions that go with them. No call blocks: dialogs and jobs report back later.
class ProjectFiles final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(marrow::ProjectFiles)

public:
    using Then = std::function<void()>;

    ProjectFiles(Editor& editor, QWidget& window);

    void chooseAndOpen();
    /// The document is only replaced, and unsaved work only asked about, once the file has been read.
    void open(const QString& file);
    void openSample(Scene (*sculpt)());

    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Calls `then` once the work is saved or the user has given it up, and never if they cancel.
    void whenWorkIsSafe(const Then& then);

    /// Asks about the newest work that a crash left behind, if there is any.
    void offerRecovery();

    [[nodiscard]] static QStringList recentFiles();
    static void forgetRecentFiles();

private:
    /// `allowed` are files outside the model's folders that it may use. With `mayAsk`, any others are asked about.
    void read(const QString& file, const std::vector<Path>& allowed, bool mayAsk);
    void askToAllow(const QString& file, std::vector<Path> allowed, const std::vector<Path>& withheld);
    void adopt(const QString& file, const Project& project);
    void write(const QString& file, const Then& then);
    [[nodiscard]] QFileDialog* newFileDialog(const QString& title) const;

    Editor& editor_;
    Document& document_;
    QWidget& window_;
    Autosave autosave_;
    int openings_ = 0; ///< Tells a save that ends late whether its document is still open.
};

} // namespace marrow
