#include "ui/tools/joint_tool.h"

#include "core/edit/mirror.h"
#include "ui/render/skeleton_painter.h"
#include "ui/tools/picking.h"

#include <QPainter>

namespace marrow {
namespace {

constexpr float arrowStart = 16, arrowEnd = 64; // Pixels from the joint.

/// The arrow on the screen for a pixel's length in space; nothing if it points too nearly at the camera.
std::optional<Vec2> arrowOf(const Camera& camera, const Vec3& origin, int axis) {
    const Vec3 step = arrowEnd * camera.unitsPerPixel(origin) * Vec3::Unit(axis);
    const Vec2 arrow = (camera.project(origin + step) - camera.project(origin)) / arrowEnd;
    return camera.sees(origin) && arrow.norm() > 0.3f ? std::optional(arrow) : std::nullopt;
}

int arrowUnder(const Pointer& pointer, const Vec3& origin) {
    const Vec2 centre = pointer.camera.project(origin);
    for (int axis = 0; axis < 3; ++axis)
        if (const auto arrow = arrowOf(pointer.camera, origin, axis))
            if (pixelsToSegment(pointer.place, centre + arrowStart * arrow->normalized(), centre + arrowEnd * *arrow) <
                6)
                return axis;
    return -1;
}

} // namespace

QString JointTool::hint() const {
    return tr(
        "Drag a joint: it stays centred in the limb. Shift moves it freely. Ctrl+click or Ctrl+drag selects several.");
}

void JointTool::hover(const Pointer& pointer) {
    const JointPick pick = pickJoint(document_, pointer);
    const int selected = document_.selected();
    const bool onJoint = pick.joint >= 0 && !pick.onBone;
    axis_ = selected < 0 || onJoint ? -1 : arrowUnder(pointer, document_.rig().skeleton.joints[selected].position);
    hovered_ = axis_ < 0 ? pick.joint : -1;
}

bool JointTool::press(const Pointer& pointer) {
    hover(pointer);
    pressed_ = pointer.place;
    held_ = -1;
    corner_.reset();
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        hovered_ < 0 ? void(corner_ = pointer) : document_.toggleSelected(hovered_);
        return true;
    }
    if (axis_ < 0 && hovered_ < 0) return false;
    const bool onBone = axis_ < 0 && pickJoint(document_, pointer).onBone;
    if (axis_ < 0) {
        auto joints = document_.isSelected(hovered_) ? document_.selection() : std::vector<int>();
        std::erase(joints, hovered_);
        joints.push_back(hovered_);
        document_.selectAll(joints);
    }
    held_ = onBone ? -1 : document_.selected();
    before_ = document_.rig().skeleton;
    return true;
}

void JointTool::drag(const Pointer& pointer) {
    if (corner_) corner_ = pointer;
    const Vec2 travel = pointer.place - pressed_;
    if (held_ < 0 || (!document_.previewing() && travel.norm() < 3)) return;
    const Camera& camera = pointer.camera;
    const Joint& joint = before_.joints[held_];
    const Vec2 place = camera.project(joint.position) + travel;
    const MoveOptions options = editor_.settings().move();
    const auto shape = document_.shape()->ifReady();
    Rig rig = document_.rig();
    if (const auto arrow = axis_ < 0 ? std::nullopt : arrowOf(camera, joint.position, axis_)) {
        const float distance = travel.dot(*arrow) / arrow->squaredNorm() * camera.unitsPerPixel(joint.position);
        rig.skeleton = movedTo(before_, held_, joint.position + distance * Vec3::Unit(axis_), options);
    } else if (!shape || joint.kind == JointKind::Control || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        rig.skeleton = movedTo(before_, held_, camera.pointAt(place, joint.position), options);
    } else {
        rig.skeleton = draggedInside(before_, held_, *shape, camera.rayAt(place), options);
    }
    rig.skeleton = carryingTheOthers(std::move(rig.skeleton));
    document_.preview(editor_.reshaped(std::move(rig)));
}

Skeleton JointTool::carryingTheOthers(Skeleton moved) const {
    const Vec3 shift = moved.joints[held_].position - before_.joints[held_].position;
    const MoveOptions options = editor_.settings().move();
    auto joints = document_.selection();
    std::ranges::sort(joints); // Parents first, as they may take their children along.
    std::vector<int> done{held_};
    for (const int joint : joints) {
        const bool twinMoved = options.mirrored && std::ranges::count(done, mirrorJoint(before_, joint)) > 0;
        if (twinMoved && joint != held_) continue;
        if (joints.size() > 1) moved = movedTo(moved, joint, before_.joints[joint].position + shift, options);
        done.push_back(joint);
    }
    return moved;
}

void JointTool::cancel() {
    corner_.reset();
    Tool::cancel();
}

void JointTool::release() {
    if (const auto corner = std::exchange(corner_, std::nullopt)) {
        const QRectF box = QRectF(pointOf(pressed_), pointOf(corner->place)).normalized();
        auto joints = document_.selection();
        for (int index = 0; const Joint& joint : document_.rig().skeleton.joints) {
            const bool inside = box.contains(pointOf(corner->camera.project(joint.position)));
            if (inside && corner->camera.sees(joint.position) && !document_.isSelected(index)) joints.push_back(index);
            ++index;
        }
        return document_.selectAll(joints);
    }
    if (held_ >= 0 && axis_ < 0 && !document_.previewing()) document_.select(held_);
    document_.commitPreview(tr("Move Joint"));
}

void JointTool::paint(QPainter& painter, const Camera& camera) const {
    if (corner_ && corner_->camera.yaw == camera.yaw) {
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        painter.setBrush(QColor(255, 255, 255, 28));
        painter.drawRect(QRectF(pointOf(pressed_), pointOf(corner_->place)));
    }
    if (document_.selected() < 0) return;
    const Vec3 origin = document_.rig().skeleton.joints[document_.selected()].position;
    const Vec2 centre = camera.project(origin);
    for (int axis = 0; axis < 3; ++axis) {
        const auto arrow = arrowOf(camera, origin, axis);
        if (!arrow || (document_.previewing() && axis != axis_)) continue;
        const QColor colour = axis == axis_ ? QColor(Qt::white) : axisColour(axis);
        const Vec2 way = arrow->normalized(), across(-way.y(), way.x()), tip = centre + arrowEnd * *arrow;
        painter.setPen(QPen(colour, 2));
        painter.drawLine(pointOf(centre + arrowStart * way), pointOf(tip));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        const QPointF head[] = {pointOf(tip + 6 * way), pointOf(tip - 5 * way + 4.5f * across),
                                pointOf(tip - 5 * way - 4.5f * across)};
        painter.drawConvexPolygon(head, 3);
    }
}

} // namespace marrow
