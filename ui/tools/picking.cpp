#include "ui/tools/picking.h"

namespace marrow {
namespace {

constexpr float jointReach = 9, boneReach = 7; // Pixels.

Vec3 lifted(const Vec2& place) {
    return {place.x(), place.y(), 0};
}

} // namespace

JointPick pickJoint(const Document& document, const Pointer& pointer) {
    const Skeleton& skeleton = document.rig().skeleton;
    const Camera& camera = pointer.camera;
    const auto frames = posedFrames(skeleton, document.pose());
    JointPick best;
    float bestScore = std::numeric_limits<float>::infinity();
    const auto offer = [&](const JointPick& pick, float pixels) {
        const float score = pixels + (pick.onBone ? 100.0f : 0.0f) - (pick.joint == document.selected() ? 2.0f : 0.0f) +
                            4 * camera.depthOf(pick.point) / camera.sceneSize;
        if (pixels > (pick.onBone ? boneReach : jointReach) || score >= bestScore) return;
        best = pick;
        bestScore = score;
    };
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const Vec3 tip = frames[joint].translation();
        if (!camera.sees(tip)) continue;
        const Vec2 to = camera.project(tip);
        offer({joint, false, tip}, (to - pointer.place).norm());
        const int parent = skeleton.joints[joint].parent;
        if (parent < 0 || skeleton.joints[parent].kind == JointKind::Control) continue;
        const Vec3 base = frames[parent].translation();
        if (!camera.sees(base)) continue;
        const Vec2 from = camera.project(base);
        const float along = alongSegment(lifted(pointer.place), lifted(from), lifted(to));
        offer({parent, true, base + along * (tip - base)}, pixelsToSegment(pointer.place, from, to));
    }
    return best;
}

float pixelsToSegment(const Vec2& place, const Vec2& from, const Vec2& to) {
    return distanceToSegment(lifted(place), lifted(from), lifted(to));
}

} // namespace marrow
