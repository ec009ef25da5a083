#pragma once

#include "ui/tools/brush_tool.h"

namespace marrow {

/// Paints how strong the muscles are. While it is the tool in use, the mesh shows that as heat.
class MuscleTool final : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(marrow::MuscleTool)

public:
    explicit MuscleTool(Editor& editor);

    [[nodiscard]] QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;

private:
    void dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres);
    void showStrengths();

    QObject listener_;
    VertexColours shown_; ///< What this tool has put on the stage, or null.
    std::shared_ptr<const Tissue> shownOf_;
};

} // namespace marrow
