#pragma once

#include "core/animation/deformation_check.h"
#include "core/pipeline/reskin.h"
#include "ui/document/workspace.h"

#include <QWidget>

class QComboBox;
class QSlider;
class QTreeWidget;

namespace marrow {

/// How the mesh is bound to its skeleton, and how well that deforms.
class SkinPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SkinPanel(Workspace& workspace);

    void bindToSkeletonOf(const QString& file); ///< With no file, to the character's own.
    void fitToExamples(const QStringList& files);

private:
    void hideEvent(QHideEvent* event) override;
    void createActions();
    void layOut();
    void storeOptions();
    void followDocument();

    void addTwistJoints();
    void bakeDualQuaternions();
    void startCheck();
    void showCheck(const DeformationCheck& check);
    void hideCheck();

    Workspace& workspace_;
    QComboBox *method_ = nullptr, *influences_ = nullptr;
    QSlider* smoothness_ = nullptr;
    QTreeWidget* faults_ = nullptr;
    QAction *bind_ = nullptr, *bindToFile_ = nullptr, *twist_ = nullptr, *examples_ = nullptr, *bake_ = nullptr,
            *check_ = nullptr;
    VertexColours heatMap_; ///< What this panel has put on the stage, or null.
};

} // namespace marrow
