#pragma once

#include "ui/tools/brush_tool.h"

#include <QPolygonF>

/// The tools that select a region of the mesh. Shift adds to it, and Ctrl takes away.
namespace marrow {

/// Selects all that is drawn round, through the mesh.
class LassoTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(marrow::LassoTool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override { loop_.clear(); }
    void paint(QPainter& painter, const Camera& camera) const override;

private:
    QPolygonF loop_;
    Pointer pressed_;
};

/// Selects the piece that is clicked.
class PieceTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(marrow::PieceTool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    bool press(const Pointer&) override { return false; }
    void click(const Pointer& pointer) override;
};

/// Adds what it is drawn over.
class RegionBrushTool final : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(marrow::RegionBrushTool)

public:
    using BrushTool::BrushTool;

    [[nodiscard]] QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void click(const Pointer&) override { editor_.setRegion(nullptr); }

private:
    void dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres);
};

} // namespace marrow
