#pragma once

#include "ui/tools/tool.h"

namespace marrow {

/// A tool with a round brush that lies on the mesh, in any pose.
class BrushTool : public Tool {
public:
    using Tool::Tool;

    void hover(const Pointer& pointer) override;
    void leave() override { hovered_ = vertex_ = -1; }
    void paint(QPainter& painter, const Camera& camera) const override;

protected:
    [[nodiscard]] Brush brushFor(const Pointer& pointer) const;
    /// Each gives the dabs that are due on the mesh. They are evenly spaced, so that a stroke is the same however fast
    /// the mouse moves.
    [[nodiscard]] std::vector<SurfacePoint> beginStroke(const Pointer& pointer);
    [[nodiscard]] std::vector<SurfacePoint> continueStroke(const Pointer& pointer);

    Vec2 place_{0, 0};
    int vertex_ = -1;        ///< Under the pointer.
    float radiusPixels_ = 0; ///< Of the brush there.

private:
    Vec2 lastDab_{0, 0};
};

} // namespace marrow
