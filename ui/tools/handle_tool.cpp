#include "ui/tools/handle_tool.h"

#include "ui/render/skeleton_painter.h"

#include <QPainter>

namespace marrow {

bool HandleTool::press(const Pointer& pointer) {
    const auto& handles = editor_.workspace().stage.handles();
    held_ = -1;
    float least = 10;
    for (int handle = 0; handle < countOf(handles); ++handle) {
        const Vec2 gap = pointer.camera.project(handles[handle].position) - pointer.place;
        if (gap.norm() >= least) continue;
        least = gap.norm();
        held_ = handle;
        grip_ = gap;
        start_ = place_ = handles[handle].position;
    }
    if (held_ >= 0) std::ignore = editor_.surface();
    return held_ >= 0;
}

void HandleTool::drag(const Pointer& pointer) {
    Stage& stage = editor_.workspace().stage;
    if (held_ < 0 || held_ >= countOf(stage.handles())) return;
    const Vec2 place = pointer.place + grip_;
    const auto hit = stage.handles()[held_].onMesh ? editor_.hit(pointer.camera.rayAt(place)) : std::nullopt;
    place_ = hit ? hit->position : pointer.camera.pointAt(place, place_);
    Q_EMIT stage.handleDragged(held_, place_, false);
}

void HandleTool::release() {
    const int handle = std::exchange(held_, -1);
    if (handle >= 0 && place_ != start_) Q_EMIT editor_.workspace().stage.handleDragged(handle, place_, true);
}

void HandleTool::cancel() {
    if (held_ >= 0) Q_EMIT editor_.workspace().stage.handleDragged(std::exchange(held_, -1), start_, false);
}

void HandleTool::paint(QPainter& painter, const Camera& camera) const {
    painter.save();
    painter.setPen(QPen(QColor(15, 16, 20), 1.2));
    for (int index = 0; const StageHandle& handle : editor_.workspace().stage.handles()) {
        painter.setBrush(index++ == held_ ? QColor(Qt::white)
                         : handle.onMesh  ? QColor(110, 220, 170)
                                          : QColor(255, 205, 80));
        const double radius = handle.onMesh ? 3.5 : 7;
        if (camera.sees(handle.position)) painter.drawEllipse(pointOf(camera.project(handle.position)), radius, radius);
    }
    painter.restore();
}

} // namespace marrow
