#pragma once

#include "ui/tools/brush_tool.h"

namespace marrow {

/// Paints the selected joint's weights, in any pose, and shows the weights under the pointer.
class PaintTool final : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(marrow::PaintTool)

public:
    using BrushTool::BrushTool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void paint(QPainter& painter, const Camera& camera) const override;

private:
    void dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres);

    bool painting_ = false;
};

} // namespace marrow
