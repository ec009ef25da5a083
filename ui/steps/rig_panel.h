#pragma once

#include "core/pipeline/rigging.h"
#include "ui/tools/editor.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace marrow {

/// The options of automatic rigging, and the jobs that run it.
class RigPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::RigPanel)

public:
    explicit RigPanel(Editor& editor);

    void rig(); ///< For the target.
    void turnAround();
    [[nodiscard]] bool canTurnAround() const;
    /// Places a humanoid's other joints again, to suit those that the user has pinned.
    void solveAroundPins();
    [[nodiscard]] bool canSolve() const;
    [[nodiscard]] bool busy() const;

private:
    void rigWith(const RigOptions& chosen);
    [[nodiscard]] bool isUprightHumanoid() const;
    [[nodiscard]] bool isStoodUp() const; ///< Whether the mesh is known to be +Y up and facing +Z.
    [[nodiscard]] RigOptions options() const;
    [[nodiscard]] std::vector<Pin> pins() const;

    Editor& editor_;
    Document& document_;
    QComboBox *kind_, *up_, *forward_, *detail_, *restPose_;
    QDoubleSpinBox* height_;
    QCheckBox *keepPlacement_, *cut_;
    std::weak_ptr<const Scene> stoodUp_; ///< The last scene that rigging stood upright.
};

} // namespace marrow
