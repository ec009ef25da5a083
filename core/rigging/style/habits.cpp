#include "core/rigging/style/habits.h"

#include "core/geometry/point_index.h"

#include <cmath>

namespace marrow {
namespace {

constexpr float samePlace = 0.001f; ///< In shares of the body's size.

void findBones(std::vector<Habit>& habits, const Style& style) {
    const Weights parts = partsAt(style.body, style.surface.positions);
    const int bones = style.body.guide.size();
    std::vector<float> overlap(habits.size() * bones);
    for (int vertex = 0; vertex < parts.vertexCount(); ++vertex)
        for (const auto& [joint, weight] : style.weights.of(vertex))
            for (const auto& [bone, share] : parts.of(vertex)) overlap[joint * bones + bone] += weight * share;
    for (size_t joint = 0; joint < habits.size(); ++joint) {
        const auto row = std::span(overlap).subspan(joint * bones, bones);
        const auto most = std::ranges::max_element(row);
        if (*most > 0) habits[joint].bone = static_cast<int>(most - row.begin());
    }
}

void findInside(std::vector<Habit>& habits, const Style& style) {
    const StyleBody& body = style.body;
    const PointIndex skin({body.points.begin(), body.points.begin() + countOf(body.normals)});
    const float margin = 2 * samePlace * body.size();
    for (size_t index = 0; index < habits.size(); ++index) {
        const Joint& joint = style.skeleton.joints[index];
        const auto under = [&](int near) {
            return body.normals[near].dot(body.points[near] - joint.position) > margin;
        };
        habits[index].inside = joint.carriesWeight() && std::ranges::all_of(skin.nearest(joint.position, 3), under);
    }
}

int aimOf(const Skeleton& skeleton, int index, const std::vector<int>& children, float tolerance) {
    const Joint& joint = skeleton.joints[index];
    int aim = -1;
    float best = 0;
    for (const int child : children) {
        const Vec3 offset = joint.orientation.conjugate() * (skeleton.joints[child].position - joint.position);
        if (offset.norm() < 2 * tolerance) continue;
        // Of two children on the axis the farther wins, since the nearer is a twist joint.
        const float alignment = offset.normalized().cwiseAbs().maxCoeff();
        const float merit = (alignment - std::cos(radians(3))) * offset.norm();
        if (merit > best) best = merit, aim = child;
    }
    return aim;
}

void findMirrors(std::vector<Habit>& habits, const Style& style, float tolerance) {
    const auto& joints = style.skeleton.joints;
    std::vector<float> across;
    for (const Joint& joint : joints) across.push_back(joint.position.x());
    std::ranges::sort(across);
    const float middle = (across[across.size() / 2] + across[(across.size() - 1) / 2]) / 2;
    if (std::abs(middle - style.body.bounds().center().x()) > style.body.bounds().sizes().x() / 5) return;
    for (int index = 0; index < countOf(joints); ++index) {
        Vec3 image = joints[index].position;
        image.x() = 2 * middle - image.x();
        float nearest = tolerance;
        for (int other = 0; other < countOf(joints); ++other) {
            const float distance = (joints[other].position - image).norm();
            if (distance < nearest) nearest = distance, habits[index].mirror = other;
        }
        if (std::abs(image.x() - middle) < tolerance / 2) habits[index].mirror = index;
    }
}

bool liesBetween(const Skeleton& skeleton, int joint, int from, int to, float tolerance) {
    const Vec3 &point = skeleton.joints[joint].position, &a = skeleton.joints[from].position,
               &b = skeleton.joints[to].position;
    const float along = alongSegment(point, a, b);
    return along > 0.02f && along < 0.98f &&
           distanceToSegment(point, a, b) < std::min(tolerance, 0.01f * (b - a).norm());
}

/// Gives each joint inside a straight run the two ends of the whole run.
void findStraightRuns(std::vector<Habit>& habits, const Skeleton& skeleton,
                      const std::vector<std::vector<int>>& children, float tolerance) {
    for (int index = 0; index < skeleton.size(); ++index) {
        const int parent = skeleton.joints[index].parent;
        if (parent < 0 || !habits[parent].attached) continue;
        const int from = habits[parent].to == index ? habits[parent].from : parent;
        float farthest = 0; // A nearer child on the same line is a twist joint.
        for (const int to : children[index]) {
            const float length = (skeleton.joints[to].position - skeleton.joints[index].position).norm();
            if (length > farthest && liesBetween(skeleton, index, from, to, tolerance))
                farthest = length, habits[index].from = from, habits[index].to = to;
        }
        const int beside = habits[parent].aim;
        if (habits[index].to < 0 && beside >= 0 && liesBetween(skeleton, index, parent, beside, tolerance))
            habits[index].from = parent, habits[index].to = beside;
    }
    for (int index = skeleton.size() - 1; index >= 0; --index) {
        Habit& habit = habits[index];
        if (habit.to >= 0 && skeleton.joints[habit.to].parent == index && habits[habit.to].from == habit.from)
            habit.to = habits[habit.to].to;
    }
}

/// The first joint at the same place, preferring one that carries weight; -1 if that is the joint itself.
int twinOf(const Skeleton& skeleton, int index, float tolerance) {
    int twin = -1;
    for (int other = 0; other < skeleton.size(); ++other) {
        if ((skeleton.joints[other].position - skeleton.joints[index].position).norm() > tolerance) continue;
        if (twin < 0 || (skeleton.joints[other].carriesWeight() && !skeleton.joints[twin].carriesWeight()))
            twin = other;
    }
    return twin == index ? -1 : twin;
}

} // namespace

std::vector<Habit> habitsOf(const Style& style) {
    const Skeleton& skeleton = style.skeleton;
    const auto children = childLists(skeleton);
    const Box bounds = style.body.bounds();
    const float size = style.body.size(), tolerance = samePlace * size;
    std::vector<Habit> habits(skeleton.joints.size());
    findBones(habits, style);
    findInside(habits, style);
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        Habit& habit = habits[index];
        habit.attached = joint.carriesWeight() || (joint.parent >= 0 && habits[joint.parent].attached);
        if (habit.attached) habit.aim = aimOf(skeleton, index, children[index], tolerance);
        habit.twin = twinOf(skeleton, index, tolerance / 4);
        habit.floorRoot = (!habit.attached || joint.parent < 0) &&
                          std::abs(joint.position.y() - bounds.min().y()) < 0.02f * size &&
                          std::abs(joint.position.x() - bounds.center().x()) < 0.02f * size;
        habit.floorRoot = habit.floorRoot || (!habit.attached && joint.position.norm() < tolerance &&
                                              joint.position.y() < bounds.min().y() + 0.02f * size);
    }
    findMirrors(habits, style, 2 * tolerance);
    findStraightRuns(habits, skeleton, children, tolerance);
    return habits;
}

} // namespace marrow
