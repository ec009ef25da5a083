#include "ui/tools/region_tools.h"

#include "core/base/parallel.h"
#include "core/edit/part_edits.h"
#include "ui/render/skeleton_painter.h"

#include <QPainter>

namespace marrow {
namespace {

Selecting selectingOf(const Pointer& pointer, Selecting plain = Selecting::Anew) {
    return pointer.modifiers.testFlag(Qt::ControlModifier) ? Selecting::Less
           : pointer.modifiers.testFlag(Qt::ShiftModifier) ? Selecting::More
                                                           : plain;
}

} // namespace

QString LassoTool::hint() const {
    return tr("Draw round a region to select it, front and back. Shift adds, Ctrl takes away, and a click clears it.");
}

bool LassoTool::press(const Pointer& pointer) {
    pressed_ = pointer;
    loop_ = {pointOf(pointer.place)};
    return editor_.surface() != nullptr;
}

void LassoTool::drag(const Pointer& pointer) {
    loop_ << pointOf(pointer.place);
}

void LassoTool::release() {
    const Camera& camera = pressed_.camera;
    // Filled once into a stencil, the loop costs each vertex one look-up however long it is.
    QImage stencil(qRound(camera.size.x()), qRound(camera.size.y()), QImage::Format_Grayscale8);
    stencil.fill(0);
    QPainter painter(&stencil);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(std::exchange(loop_, {}), Qt::WindingFill);
    painter.end();

    const auto positions = editor_.posedPositions();
    std::vector<std::uint8_t> inside(positions.size());
    parallelFor(countOf(positions), 4096, [&](int vertex) {
        const QPoint pixel = pointOf(camera.project(positions[vertex])).toPoint();
        inside[vertex] =
            stencil.valid(pixel) && stencil.constScanLine(pixel.y())[pixel.x()] > 0 && camera.sees(positions[vertex]);
    });
    const VertexMask hidden = editor_.hidden();
    std::vector<int> vertices;
    for (int vertex = 0; vertex < countOf(inside); ++vertex)
        if (inside[vertex] && (hidden.empty() || !hidden[vertex])) vertices.push_back(vertex);
    editor_.selectRegion(vertices, selectingOf(pressed_));
}

void LassoTool::paint(QPainter& painter, const Camera&) const {
    painter.setPen(QPen(Qt::white, 1.2, Qt::DashLine));
    painter.setBrush(QColor(255, 255, 255, 28));
    if (loop_.size() > 1) painter.drawPolygon(loop_, Qt::WindingFill);
}

QString PieceTool::hint() const {
    return tr("Click a piece to select it, and then say what it is. Shift adds, and Ctrl takes away.");
}

void PieceTool::click(const Pointer& pointer) {
    const auto hit = editor_.hit(pointer.ray());
    editor_.selectRegion(hit ? pieceAt(document_.rig(), *editor_.surface(), editor_.surface()->vertexAt(*hit))
                             : std::vector<int>(),
                         selectingOf(pointer));
}

QString RegionBrushTool::hint() const {
    return tr("Brush over a region to select it, and then say what it is. Ctrl takes away; [ and ] size the brush.");
}

bool RegionBrushTool::press(const Pointer& pointer) {
    const auto centres = beginStroke(pointer);
    dab(pointer, centres);
    return !centres.empty();
}

void RegionBrushTool::drag(const Pointer& pointer) {
    dab(pointer, continueStroke(pointer));
}

void RegionBrushTool::dab(const Pointer& pointer, const std::vector<SurfacePoint>& centres) {
    if (centres.empty()) return;
    const PaintSurface& surface = *editor_.surface();
    std::vector<int> vertices;
    for (const SurfacePoint& centre : centres) {
        auto reached = surface.within(centre, brushFor(pointer).radius);
        reached.push_back({surface.nodeOf(surface.vertexAt(centre)), 0});
        for (const auto& [node, distance] : reached)
            vertices.insert(vertices.end(), surface.verticesOf(node).begin(), surface.verticesOf(node).end());
    }
    editor_.selectRegion(vertices, selectingOf(pointer, Selecting::More));
}

} // namespace marrow
