#pragma once

#include "core/edit/skin_drag.h"
#include "ui/tools/brush_tool.h"

namespace marrow {

/// Drags the skin of the posed character to where it should be, by changing its weights.
class SkinDragTool final : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(marrow::SkinDragTool)

public:
    using BrushTool::BrushTool;

    [[nodiscard]] QString hint() const override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    void paint(QPainter& painter, const Camera& camera) const override;

private:
    std::optional<SkinDrag> drag_;
    Region region_; ///< Keeps the drag's mask alive.
    Vec2 pressed_{0, 0};
    Vec3 reached_{0, 0, 0};
};

} // namespace marrow
