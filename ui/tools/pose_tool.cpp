#include "ui/tools/pose_tool.h"

#include "core/edit/posing.h"
#include "ui/render/skeleton_painter.h"

#include <QPainter>

namespace marrow {
namespace {

constexpr float ringRadius = 46; // Pixels.
constexpr int ringSteps = 48;

/// The places of the ring about one of the frame's axes, in the direction of a positive turn.
std::vector<Vec2> ringOf(const Camera& camera, const Affine& frame, int axis) {
    std::vector<Vec2> places;
    const float radius = ringRadius * camera.unitsPerPixel(frame.translation());
    const Vec3 first = frame.linear().col((axis + 1) % 3).normalized(),
               second = frame.linear().col((axis + 2) % 3).normalized();
    for (int step = 0; step <= ringSteps; ++step) {
        const float angle = 2 * pi * static_cast<float>(step) / ringSteps;
        places.push_back(
            camera.project(frame.translation() + radius * (std::cos(angle) * first + std::sin(angle) * second)));
    }
    return places;
}

/// Hands and feet, and on a creature the last joint of each chain.
bool pullsItsLimb(const Rig& rig, int joint) {
    const std::string& role = rig.skeleton.joints[joint].role;
    if (role.starts_with("hand_") || role.starts_with("foot_")) return true;
    const int child = mainChild(rig.skeleton, joint);
    return rig.kind != BodyKind::Humanoid && (child < 0 || rig.skeleton.joints[child].kind == JointKind::End);
}

} // namespace

QString PoseTool::hint() const {
    return tr("Drag a bone or a ring to turn it. Drag a hand or a foot, or any joint with Shift, to pull the limb.");
}

void PoseTool::hover(const Pointer& pointer) {
    held_ = pickJoint(document_, pointer);
    ring_ = -1;
    if (document_.selected() >= 0 && (held_.joint < 0 || held_.onBone)) {
        const Affine frame = posedFrames(document_.rig().skeleton, document_.pose())[document_.selected()];
        float nearest = 5;
        for (int axis = 0; axis < 3; ++axis) {
            const auto ring = ringOf(pointer.camera, frame, axis);
            for (int step = 0; step < ringSteps; ++step)
                if (const float pixels = pixelsToSegment(pointer.place, ring[step], ring[step + 1]); pixels < nearest) {
                    nearest = pixels;
                    ring_ = axis;
                    tangent_ = (ring[step + 1] - ring[step]).normalized();
                }
        }
    }
    hovered_ = ring_ < 0 ? held_.joint : -1;
}

bool PoseTool::press(const Pointer& pointer) {
    hover(pointer);
    if (ring_ < 0 && held_.joint < 0) return false;
    if (ring_ >= 0) held_.joint = document_.selected();
    document_.select(held_.joint);
    editor_.workspace().player.setPlaying(false);
    before_ = document_.pose();
    pressed_ = pointer.place;
    moved_ = false;
    return true;
}

void PoseTool::drag(const Pointer& pointer) {
    moved_ = moved_ || (pointer.place - pressed_).norm() >= 3;
    if (moved_) document_.setPose(pulled(pointer));
}

Pose PoseTool::pulled(const Pointer& pointer) const {
    const Skeleton& skeleton = document_.rig().skeleton;
    const auto frames = posedFrames(skeleton, before_);
    const Vec2 travel = pointer.place - pressed_;
    if (ring_ >= 0)
        return turned(skeleton, before_, held_.joint,
                      turn(frames[held_.joint].linear().col(ring_).normalized(), travel.dot(tangent_) / ringRadius));

    const Vec3 target = pointer.camera.pointAt(pointer.camera.project(held_.point) + travel, held_.point);
    const bool pulls =
        !held_.onBone && (pullsItsLimb(document_.rig(), held_.joint) || pointer.modifiers.testFlag(Qt::ShiftModifier));
    if (const auto limb = pulls ? limbEndingAt(skeleton, held_.joint) : std::nullopt) {
        Pose pose = reaching(skeleton, before_, *limb, target);
        // A foot stays level, but a hand goes with its forearm.
        if (skeleton.joints[limb->end].role.starts_with("hand_") && limb->end < countOf(pose))
            pose[limb->end] = limb->end < countOf(before_) ? before_[limb->end] : JointPose{};
        return pose;
    }

    const int pivot = held_.onBone ? held_.joint : skeleton.joints[held_.joint].parent;
    if (pivot < 0 || skeleton.joints[pivot].kind == JointKind::Control)
        return shifted(skeleton, before_, held_.joint, target - held_.point);
    const Vec3 centre = frames[pivot].translation();
    return turned(skeleton, before_, pivot, rotationBetween(held_.point - centre, target - centre));
}

void PoseTool::release() {
    if (std::exchange(moved_, false)) document_.commitPose(tr("Pose"), before_);
}

void PoseTool::cancel() {
    if (std::exchange(moved_, false)) document_.setPose(before_);
}

void PoseTool::paint(QPainter& painter, const Camera& camera) const {
    if (document_.selected() < 0 || editor_.workspace().player.playing()) return;
    const Affine frame = posedFrames(document_.rig().skeleton, document_.pose())[document_.selected()];
    for (int axis = 0; axis < 3; ++axis) {
        if (!camera.sees(frame.translation()) || (moved_ && axis != ring_)) continue;
        QPolygonF line;
        for (const Vec2& place : ringOf(camera, frame, axis)) line << pointOf(place);
        painter.setPen(QPen(axis == ring_ ? QColor(Qt::white) : axisColour(axis), 2));
        painter.drawPolyline(line);
    }
}

} // namespace marrow
