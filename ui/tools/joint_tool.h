#pragma once

#include "ui/tools/tool.h"

namespace marrow {

/// Moves joints in the bind pose: inside the limb, freely, or along an arrow. Ctrl selects several, by clicks or by
/// a box, and they move together.
class JointTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(marrow::JointTool)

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
    [[nodiscard]] Skeleton carryingTheOthers(Skeleton moved) const;

    std::optional<Pointer> corner_; ///< The loose one of a box that is being drawn.
    Skeleton before_;
    int held_ = -1;
    int axis_ = -1; ///< The arrow under the pointer, or held.
    Vec2 pressed_{0, 0};
};

} // namespace marrow
