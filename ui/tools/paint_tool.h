#pragma once

#include "ui/tools/tool.h"

namespace marrow {

/// Paints the selected joint's weights, in any pose, and shows the weights under the pointer.
class PaintTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(marrow::PaintTool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void paint(QPainter& painter, const Camera& camera) const override;

private:
    [[nodiscard]] Brush brushFor(const Pointer& pointer) const;
    void dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres);

    Vec2 place_{0, 0};
    Vec2 lastDab_{0, 0};
    int vertex_ = -1;        ///< Under the pointer.
    float radiusPixels_ = 0; ///< Of the brush there.
    bool painting_ = false;
};

} // namespace marrow
