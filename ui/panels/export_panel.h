#pragma once

#include "core/pipeline/export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace marrow {

class PresetBox;
class VrmForm;
struct Workspace;

/// Where and how the rig is written, starting from the target. While it shows, it lists the problems that its choices
/// would meet.
class ExportPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ExportPanel(Workspace& workspace);

    /// Remembers the choices, and writes the file as a job. Returns false, writing nothing, if the user has to look at
    /// the panel first: there is a problem, or a file that this window did not write would be replaced unseen.
    bool write();

    [[nodiscard]] QString file() const; ///< What is typed, with the format's extension if it has none that we write.
    [[nodiscard]] QString buttonText() const;
    [[nodiscard]] bool blocked() const; ///< Whether it shows a problem that stops the export.

Q_SIGNALS:
    void changed();
    void confirmed(); ///< By Enter.
    void written(const QString& file);

private:
    void showEvent(QShowEvent* event) override;
    void layOut();
    void listen();
    void suggestPath();
    void followTarget();
    void remember();
    void browse();
    void pathChanged();
    void check();
    void showProblems();
    [[nodiscard]] Rig chosenRig() const;
    [[nodiscard]] ExportOptions options() const;
    [[nodiscard]] bool hasPlace() const;
    [[nodiscard]] bool replaces() const;

    Workspace& workspace_;
    QLineEdit* path_;
    QComboBox* format_;
    PresetBox* preset_;
    QSpinBox* influences_;
    QCheckBox *clips_, *swing_;
    VrmForm* vrm_ = nullptr;
    QListWidget* problems_;
    ExportCheck found_;
    QStringList written_; ///< From this document.
    bool checking_ = false, following_ = false;
};

} // namespace marrow
