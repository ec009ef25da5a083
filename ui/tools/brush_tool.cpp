#include "ui/tools/brush_tool.h"

#include "ui/render/skeleton_painter.h"

#include <QPainter>

namespace marrow {

void BrushTool::hover(const Pointer& pointer) {
    place_ = pointer.place;
    const auto hit = editor_.hit(pointer.ray());
    vertex_ = hit ? editor_.surface()->vertexAt(*hit) : -1;
    if (hit) radiusPixels_ = brushFor(pointer).radius / pointer.camera.unitsPerPixel(pointer.ray().at(hit->distance));
}

void BrushTool::paint(QPainter& painter, const Camera&) const {
    if (vertex_ < 0) return;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 3), QPen(Qt::white, 1.2)}) {
        painter.setPen(pen);
        painter.drawEllipse(pointOf(place_), radiusPixels_, radiusPixels_);
    }
}

Brush BrushTool::brushFor(const Pointer& pointer) const {
    Brush brush = editor_.brush();
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) brush.kind = BrushKind::Smooth;
    return brush;
}

std::vector<SurfacePoint> BrushTool::beginStroke(const Pointer& pointer) {
    hover(pointer);
    lastDab_ = pointer.place;
    const auto hit = editor_.hit(pointer.ray());
    return hit ? std::vector{*hit} : std::vector<SurfacePoint>();
}

std::vector<SurfacePoint> BrushTool::continueStroke(const Pointer& pointer) {
    hover(pointer);
    const float spacing = std::max(2.0f, radiusPixels_ / 3);
    std::vector<SurfacePoint> centres;
    while ((pointer.place - lastDab_).norm() >= spacing) {
        lastDab_ += spacing * (pointer.place - lastDab_).normalized();
        if (const auto hit = editor_.hit(pointer.camera.rayAt(lastDab_))) centres.push_back(*hit);
    }
    return centres;
}

} // namespace marrow
