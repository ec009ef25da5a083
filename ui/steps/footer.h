#pragma once

#include <QCoreApplication>
#include <QFrame>

class QLabel;
class QToolButton;

namespace marrow {

class ExportPanel;
struct Workspace;

/// The foot of the panel: how the rig stands, and the Rig and Export buttons, of which the one that is due is lit.
class Footer final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(marrow::Footer)

public:
    Footer(Workspace& workspace, const ExportPanel& exporter, QAction* rig, QAction* exportNow);

    /// Outside the Model step, Rig shows only while it is due.
    void refresh(bool inModelStep);

private:
    void followRig();
    void checkWebbing();

    Workspace& workspace_;
    const ExportPanel& exporter_;
    QLabel *facts_, *verdict_, *place_;
    QToolButton *rig_, *export_;
    std::weak_ptr<const void> measured_, checked_;
    QString meshFacts_, writtenFile_;
    int writtenEdition_ = -1;
};

} // namespace marrow
