#pragma once

#include "ui/tools/editor.h"

#include <QCoreApplication>
#include <QTimer>

namespace marrow {

/// Keeps a copy of unsaved work in the user's data folder, and finds the copies that a crash left behind.
class Autosave final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(marrow::Autosave)

public:
    /// Well under a minute, so that a slow write also ends within one.
    static constexpr std::chrono::milliseconds usualInterval{20'000};

    explicit Autosave(Editor& editor);

    void setInterval(std::chrono::milliseconds interval) { timer_.start(interval); }

    /// The copies that no running window owns, newest first.
    [[nodiscard]] static QStringList orphans();
    /// Makes an orphan the document, unsaved. The copy stays until the work is saved or given up.
    void recover(const QString& orphan);

private:
    class Copy;

    void write();

    Editor& editor_;
    QTimer timer_;
    std::shared_ptr<Copy> copy_;
    int copiedEdition_ = -1;
};

} // namespace marrow
