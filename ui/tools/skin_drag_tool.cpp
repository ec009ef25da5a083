#include "ui/tools/skin_drag_tool.h"

#include "ui/render/skeleton_painter.h"

#include <QPainter>

namespace marrow {

QString SkinDragTool::hint() const {
    return tr("In a pose, drag the skin to where it should be, and its weights follow. [ and ] size the grip.");
}

void SkinDragTool::leave() {
    if (!document_.previewing()) BrushTool::leave();
}

bool SkinDragTool::press(const Pointer& pointer) {
    const auto centres = beginStroke(pointer);
    const Rig& rig = document_.rig();
    if (centres.empty() || !rig.weights) return false;
    editor_.workspace().player.setPlaying(false);
    region_ = editor_.region();
    drag_.emplace(rig, *editor_.surface(), drivenPose(rig.skeleton, document_.pose()), centres[0], editor_.brush(),
                  maskOf(region_));
    pressed_ = pointer.place;
    reached_ = drag_->start();
    if (drag_->canMove()) return true;
    drag_.reset();
    document_.fail(tr("Weights can only move skin near a joint that is bent. Choose a test pose, or bend the joint "
                      "with the Pose tool."));
    return true;
}

void SkinDragTool::drag(const Pointer& pointer) {
    if (!drag_) return;
    const Camera& camera = pointer.camera;
    const Vec2 place = camera.project(drag_->start()) + pointer.place - pressed_;
    auto [rig, reached] = drag_->towards(camera.pointAt(place, drag_->start()), camera.rayAt(place).direction);
    reached_ = reached;
    place_ = camera.project(reached);
    document_.preview(editor_.repainted(std::move(rig)));
}

void SkinDragTool::release() {
    drag_.reset();
    document_.commitPreview(tr("Drag Skin"));
}

void SkinDragTool::cancel() {
    drag_.reset();
    document_.cancelPreview();
}

void SkinDragTool::paint(QPainter& painter, const Camera& camera) const {
    BrushTool::paint(painter, camera);
    if (!drag_ || !document_.previewing()) return;
    // The skin can go anywhere between these corners.
    const auto corners = drag_->reach();
    painter.setPen(QPen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
    for (size_t from = 0; from < corners.size(); ++from)
        for (size_t to = 0; to < from; ++to)
            painter.drawLine(pointOf(camera.project(corners[from].place)), pointOf(camera.project(corners[to].place)));
    painter.setPen(QColor(15, 16, 20));
    for (const auto& [joint, place] : corners) {
        painter.setBrush(colourOf(distinctColour(joint)));
        painter.drawEllipse(pointOf(camera.project(place)), 4.5, 4.5);
    }
    painter.setBrush(Qt::white);
    painter.drawEllipse(pointOf(camera.project(reached_)), 3.5, 3.5);
}

} // namespace marrow
