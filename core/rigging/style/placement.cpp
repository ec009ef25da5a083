#include "core/rigging/style/placement.h"

#include "core/geometry/mirror_plane.h"
#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/rigging/style/tempering.h"

#include <cmath>

namespace marrow {
namespace {

std::vector<Vec3> positionsOf(const Skeleton& skeleton) {
    std::vector<Vec3> positions;
    for (const Joint& joint : skeleton.joints) positions.push_back(joint.position);
    return positions;
}

/// A joint far outside the body, such as a pole, keeps its offset from the nearest flesh rather than being stretched
/// with that flesh.
void warpJoints(Skeleton& skeleton, std::span<const Habit> habits, const StyleBody& example, const Warp& warp) {
    std::vector<Vec3> trunk;
    for (int point = 0; point < countOf(example.points); ++point)
        if (sideOf(example.guide.joints[example.parts.of(point)[0].joint].role) == Side::Centre)
            trunk.push_back(example.points[point]);
    const PointIndex anywhere(example.points), onTrunk(trunk);
    const float reach = 0.06f * example.size();
    std::vector<Vec3> anchors = positionsOf(skeleton);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        Vec3& anchor = anchors[joint];
        const bool central = habits[joint].mirror == joint && !trunk.empty(); // So it belongs to neither leg.
        const Vec3& flesh = central ? trunk[onTrunk.nearest(anchor)] : example.points[anywhere.nearest(anchor)];
        if ((anchor - flesh).norm() > reach) anchor = flesh + reach * (anchor - flesh).normalized();
    }
    const Weights parts = partsAt(example, anchors);
    const auto moved = warp.moved(anchors, parts);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        Vec3& position = skeleton.joints[joint].position;
        const Quat turned = habits[joint].attached ? warp.turns[parts.of(joint)[0].joint] : Quat::Identity();
        position = moved[joint] + turned * (warp.scale * (position - anchors[joint]));
    }
}

/// An ear that the target lacks has nothing to be fitted to, so its joints are drawn into the head.
void keepInside(Skeleton& skeleton, std::span<const Habit> habits, const Shape& shape) {
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        Vec3& position = skeleton.joints[joint].position;
        if (!habits[joint].inside || shape.volume.distance(position) < shape.volume.cell) continue;
        const Vec3 way = shape.rays.nearest(position).position - position;
        position += way + shape.volume.cell * way.normalized();
    }
}

/// The shape's plane of symmetry; exactly upright and in the middle if it is very nearly so.
MirrorPlane middlePlane(const Shape& shape) {
    const MirrorPlane found = refineMirrorPlane(shape, Vec3::UnitX()), exact{Vec3::UnitX(), shape.bounds.center().x()};
    const bool near = std::abs(found.normal.x()) > std::cos(radians(1)) &&
                      std::abs(found.side(shape.bounds.center())) < 0.002f * shape.longestSide();
    return near ? exact : found;
}

/// For each bone, whether most of its surface has a mirror image on the other side.
std::vector<bool> symmetricBones(const StyleBody& target, const Shape& shape, const MirrorPlane& plane) {
    std::vector<int> votes(target.guide.joints.size());
    const float tolerance = 0.004f * target.size();
    for (int point = 0; point < countOf(target.normals); ++point)
        votes[target.parts.of(point)[0].joint] +=
            shape.rays.nearest(plane.mirrored(target.points[point])).distance < tolerance ? 1 : -1;
    std::vector<bool> symmetric;
    for (int bone = 0; bone < countOf(votes); ++bone) {
        const int parent = target.guide.joints[bone].parent;
        symmetric.push_back(votes[bone] == 0 ? parent < 0 || symmetric[parent] : votes[bone] > 0);
    }
    return symmetric;
}

void mirrorJoints(Skeleton& skeleton, std::span<const Habit> habits, const StyleBody& target, const Shape& shape) {
    const MirrorPlane plane = middlePlane(shape);
    const auto symmetric = symmetricBones(target, shape, plane);
    const auto before = positionsOf(skeleton);
    const Weights parts = partsAt(target, before);
    const float farthest = 0.05f * target.size();
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int mirror = habits[joint].mirror;
        if (mirror < 0 || !(symmetric[parts.of(joint)[0].joint] || symmetric[parts.of(mirror)[0].joint])) continue;
        const Vec3 image = plane.mirrored(before[mirror]);
        if ((image - before[joint]).norm() < farthest) skeleton.joints[joint].position = (before[joint] + image) / 2;
    }
}

/// A run that the target bends on purpose, such as an arm at the elbow, stays bent.
void straightenRuns(Skeleton& skeleton, const Skeleton& example, std::span<const Habit> habits, float size) {
    for (int index = 0; index < skeleton.size(); ++index) {
        const Habit& habit = habits[index];
        Joint& joint = skeleton.joints[index];
        if (habit.from < 0 || joint.pinned) continue;
        const Vec3 &a = skeleton.joints[habit.from].position, &b = skeleton.joints[habit.to].position;
        if (!descendsFrom(skeleton, habit.to, index)) { // A twist joint keeps its share of the bone too.
            joint.position =
                a + (b - a) * alongSegment(example.joints[index].position, example.joints[habit.from].position,
                                           example.joints[habit.to].position);
        } else if (distanceToSegment(joint.position, a, b) < 0.008f * size) {
            joint.position = a + (b - a) * alongSegment(joint.position, a, b);
        }
    }
}

/// No joint sinks through the floor. Engines expect a root at the origin, so one that was there stays there if the
/// target stands about it too.
void groundJoints(Skeleton& skeleton, const Style& style, std::span<const Habit> habits, const Warp& warp,
                  const StyleBody& target) {
    const Skeleton& guide = style.body.guide;
    const int trunk =
        static_cast<int>(std::ranges::find_if(guide.joints, &Joint::carriesWeight) - guide.joints.begin());
    const Vec3& hips = guide.joints[trunk].position;
    const float floorBefore = style.body.bounds().min().y(), floor = target.bounds().min().y();
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const Vec3& before = style.skeleton.joints[joint].position;
        Vec3& after = skeleton.joints[joint].position;
        const float clearance = std::min(warp.scale * (before.y() - floorBefore), 0.002f * target.size());
        after.y() = std::max(after.y(), floor + clearance);
        if (!habits[joint].floorRoot) continue;
        after = warp.maps[trunk] * hips + warp.scale * (before - hips);
        after.y() = floor + warp.scale * (before.y() - floorBefore);
        if (before.norm() < 1e-3f * style.body.size() && after.norm() < 0.08f * target.size()) after.setZero();
    }
}

int counterpart(const Skeleton& guide, int index, const Skeleton& styled, float size) {
    const Joint& joint = guide.joints[index];
    if (!joint.carriesWeight()) return -1;
    if (isHumanoid(guide)) {
        const int same = styled.findRole(joint.role);
        return same >= 0 && (styled.joints[same].position - joint.position).norm() < 0.15f * size ? same : -1;
    }
    const auto nearest = [](const Skeleton& skeleton, const Vec3& point) {
        const auto distance = [&](const Joint& other) {
            return other.carriesWeight() ? (other.position - point).norm() : HUGE_VALF;
        };
        return static_cast<int>(std::ranges::min_element(skeleton.joints, {}, distance) - skeleton.joints.begin());
    };
    // A creature's joints are numbered along each limb, so its roles do not say which is the knee.
    const int other = nearest(styled, joint.position);
    const Vec3& place = styled.joints[other].position;
    return nearest(guide, place) == index && (place - joint.position).norm() < 0.08f * size ? other : -1;
}

} // namespace

void holdPins(Skeleton& skeleton, std::span<const Pin> pins) {
    for (const Pin& pin : pins) {
        const int byRole = skeleton.findRole(pin.role), joint = byRole >= 0 ? byRole : skeleton.find(pin.role);
        if (joint < 0 || pin.role.empty()) continue;
        skeleton.joints[joint].position = pin.position;
        skeleton.joints[joint].pinned = true;
    }
}

Skeleton placedJoints(const Style& style, std::span<const Habit> habits, const Warp& warp, const StyleBody& target,
                      const Shape& shape, std::span<const Pin> pins) {
    Skeleton skeleton = style.skeleton;
    warpJoints(skeleton, habits, style.body, warp);
    temperJoints(skeleton, style, warp, target, shape);
    keepInside(skeleton, habits, shape);
    mirrorJoints(skeleton, habits, target, shape);
    groundJoints(skeleton, style, habits, warp, target);
    holdPins(skeleton, pins);
    straightenRuns(skeleton, style.skeleton, habits, target.size());
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (habits[joint].twin >= 0 && !skeleton.joints[joint].pinned)
            skeleton.joints[joint].position = skeleton.joints[habits[joint].twin].position;
    return skeleton;
}

Skeleton movedTowards(Skeleton guide, const Skeleton& styled, float strength, float size) {
    const Skeleton before = guide;
    const auto children = childLists(guide);
    std::vector<std::optional<Vec3>> shifts(guide.joints.size());
    for (int index = 0; index < guide.size(); ++index) {
        const int other = counterpart(before, index, styled, size);
        if (before.joints[index].pinned)
            shifts[index] = Vec3::Zero();
        else if (other >= 0)
            shifts[index] = strength * (styled.joints[other].position - before.joints[index].position);
    }
    for (int index = 0; index < guide.size(); ++index) {
        Joint& joint = guide.joints[index];
        // A joint that the example lacks stays in line with its neighbours, if both of them move.
        if (!shifts[index] && joint.parent >= 0 && shifts[joint.parent] && !children[index].empty() &&
            shifts[children[index][0]])
            shifts[index] = (*shifts[joint.parent] + *shifts[children[index][0]]) / 2;
        if (shifts[index]) joint.position += *shifts[index];
    }
    for (int index = 0; index < guide.size(); ++index) {
        if (children[index].empty() || !guide.joints[index].carriesWeight()) continue;
        const auto bone = [&](const Skeleton& skeleton) -> Vec3 {
            return skeleton.joints[children[index][0]].position - skeleton.joints[index].position;
        };
        guide.joints[index].orientation = rotationBetween(bone(before), bone(guide)) * before.joints[index].orientation;
    }
    if (isHumanoid(guide)) orientHumanoid(guide);
    return guide;
}

} // namespace marrow
