#include "core/rigging/humanoid/refine.h"

#include "core/geometry/mirror_plane.h"

namespace marrow {
namespace {

/// The middle joint of each limb. Its neighbours in the limb are the joints before and after it.
std::array<int, 4> hinges(const Draft& draft) {
    return {draft.find("lowerarm_l"), draft.find("lowerarm_r"), draft.find("calf_l"), draft.find("calf_r")};
}

/// Climbs into the body, if that is no farther than the joint could plausibly be wrong.
void moveInside(Draft& draft, int joint, const Volume& volume) {
    const float depth = -0.5f * volume.cell, reach = 2 * draft.errors[joint] + volume.cell;
    Vec3 point = draft.at(joint);
    if (volume.distance(point) < depth) return;
    for (int step = 0; step < 12 && volume.distance(point) > depth; ++step)
        point -= std::max(volume.distance(point) - depth, 0.2f * volume.cell) * volume.gradient(point);
    if (volume.contains(point) && (point - draft.at(joint)).norm() < reach) draft.at(joint) = point;
}

/// Draws a joint that is well off the middle of its limb's cross-section towards it, unless the limb touches something.
void centreInLimb(Draft& draft, int joint, const Vec3& along, const Volume& volume) {
    constexpr int spokes = 12;
    const Vec3 start = draft.at(joint), across = along.unitOrthogonal();
    Vec3 offset = Vec3::Zero();
    float radius = 0;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const Vec3 direction = turn(along, 2 * pi * spoke / spokes) * across;
        float reach = 0;
        for (float depth = 0; (depth = -volume.distance(start + reach * direction)) > 0;
             reach += std::max(depth, 0.25f * volume.cell))
            if (reach > 0.12f * draft.size) return;
        offset += 2 * reach * direction / spokes;
        radius += reach / spokes;
    }
    const float excess = std::min(offset.norm() - 0.3f * radius, draft.errors[joint]);
    if (excess > 0) draft.at(joint) += excess * offset.normalized();
}

void equaliseLengths(Draft& draft) {
    const auto span = [&](int joint) { return Vec3(draft.at(joint) - draft.at(joint - 1)); };
    for (int round = 0; round < 40; ++round)
        for (const int hinge : {draft.find("lowerarm_l"), draft.find("calf_l")})
            for (const int left : {hinge, hinge + 1}) {
                const int right = draft.mirrorOf(left);
                const float slack =
                    draft.slack(left) + draft.slack(left - 1) + draft.slack(right) + draft.slack(right - 1);
                const float excess = span(left).norm() - span(right).norm();
                // A limb that is far shorter than its twin was modelled so.
                if (slack == 0 || std::abs(excess) > 0.3f * span(left).norm()) continue;
                for (const auto& [joint, sign] : {std::pair{left, 1.0f}, {right, -1.0f}}) {
                    const Vec3 push = sign * excess / slack * span(joint).normalized();
                    draft.at(joint) -= draft.slack(joint) * push;
                    draft.at(joint - 1) += draft.slack(joint - 1) * push;
                }
            }
}

/// An IK solver needs a straight limb to show which way it folds.
void giveBendPlanes(Draft& draft) {
    orientHumanoid(draft.skeleton);
    for (const int hinge : hinges(draft)) {
        const Vec3 &from = draft.at(hinge - 1), &to = draft.at(hinge + 1);
        const Vec3 offset = draft.at(hinge) - from - alongSegment(draft.at(hinge), from, to) * (to - from);
        const Vec3 outward = -(draft.skeleton.joints[hinge].orientation * Vec3::UnitZ());
        const float length = (to - from).norm(), lacking = 0.008f * length - offset.dot(outward);
        if (draft.slack(hinge) > 0 && lacking > 0 && offset.norm() < 0.025f * length)
            draft.at(hinge) += lacking * outward;
    }
}

void symmetrise(Draft& draft, const MirrorPlane& plane) {
    for (int joint = 0; joint < draft.skeleton.size(); ++joint) {
        const int twin = draft.mirrorOf(joint);
        if (twin < joint || draft.slack(joint) + draft.slack(twin) == 0) continue;
        const Vec3 gap = plane.mirrored(draft.at(twin)) - draft.at(joint);
        // On a mesh that is only mostly symmetric, this limb may be the part that is not.
        if (!plane.symmetric() && gap.norm() > 0.02f * draft.size) continue;
        draft.at(joint) += draft.slack(joint) / (draft.slack(joint) + draft.slack(twin)) * gap;
        if (draft.slack(twin) > 0 && twin != joint) draft.at(twin) = plane.mirrored(draft.at(joint));
    }
}

/// A model that is symmetric in X about the middle of its box should get just that plane, not a close fit to it.
MirrorPlane planeOf(const Shape& shape) {
    MirrorPlane plane = refineMirrorPlane(shape, Vec3::UnitX());
    const bool square = std::abs(plane.normal.x()) > 0.9999f;
    if (square && std::abs(plane.side(shape.bounds.center())) < 0.002f * shape.height())
        plane = {Vec3::UnitX(), shape.bounds.center().x(), plane.match};
    if (std::abs(plane.normal.x()) < 0.9f) plane.match = 0;
    return plane;
}

} // namespace

bool refineJoints(Draft& draft, const Shape& shape) {
    for (int joint = 1; joint < draft.skeleton.size(); ++joint) // Fingers are thinner than the volume's cells.
        if (draft.slack(joint) > 0 && draft.skeleton.joints[joint].kind == JointKind::Deform && !draft.isFinger(joint))
            moveInside(draft, joint, shape.volume);
    for (const int hinge : hinges(draft))
        if (const Vec3 along = draft.at(hinge + 1) - draft.at(hinge - 1); draft.slack(hinge) > 0 && !along.isZero(0))
            centreInLimb(draft, hinge, along.normalized(), shape.volume);
    const MirrorPlane plane = planeOf(shape);
    if (plane.match > 0.8f) symmetrise(draft, plane);
    giveBendPlanes(draft);
    equaliseLengths(draft);
    return plane.symmetric();
}

void respaceSpine(Draft& draft) {
    const int pelvis = draft.find("pelvis");
    std::array<Vec3, 5> line;
    std::array<float, 5> stations{};
    for (int link = 0; link < countOf(line); ++link) {
        line[link] = draft.at(pelvis + link);
        if (link > 0) stations[link] = stations[link - 1] + (line[link] - line[link - 1]).norm();
    }
    int joint = pelvis;
    for (const float share : {0.18f, 0.41f, 0.66f}) {
        const float station = share * stations.back();
        int link = 1;
        while (stations[link] < station) ++link;
        draft.at(++joint) = line[link] - (stations[link] - station) * (line[link] - line[link - 1]).normalized();
    }
}

} // namespace marrow
