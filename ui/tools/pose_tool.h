#pragma once

#include "ui/tools/picking.h"

namespace marrow {

/// Poses the character: swings bones, turns them by rings, and pulls hands and feet.
class PoseTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(marrow::PoseTool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    void paint(QPainter& painter, const Camera& camera) const override;

private:
    [[nodiscard]] Pose pulled(const Pointer& pointer) const;

    Pose before_;
    JointPick held_;
    int ring_ = -1;      ///< The axis of the ring under the pointer, or held.
    Vec2 tangent_{1, 0}; ///< The way on the screen that turns that ring forward.
    Vec2 pressed_{0, 0};
    bool moved_ = false;
};

} // namespace marrow
