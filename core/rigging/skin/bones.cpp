#include "core/rigging/skin/bones.h"

#include <array>
#include <optional>

namespace marrow {
namespace {

using Children = std::vector<std::vector<int>>;

constexpr float alignedCosine = 0.95f;

Vec3 offsetTo(const Skeleton& skeleton, int child) {
    const Joint& joint = skeleton.joints[child];
    return joint.position - skeleton.joints[joint.parent].position;
}

/// The children that could mark a bone's end. One that sits on its parent stands for its own children.
std::vector<int> endsOf(const Skeleton& skeleton, const Children& children, int joint, float size) {
    std::vector<int> ends, open = children[joint];
    for (size_t next = 0; next < open.size(); ++next) {
        const int child = open[next];
        if (skeleton.joints[child].kind == JointKind::Twist) continue;
        if ((skeleton.joints[child].position - skeleton.joints[joint].position).norm() > 1e-3f * size)
            ends.push_back(child);
        else
            open.insert(open.end(), children[child].begin(), children[child].end());
    }
    return ends;
}

/// For each joint, the direction that its frame gives its bone, if the rig keeps to one local axis for that.
/// Mirrored limbs often run down the negative axis, so the sign is handed from parent to child.
std::vector<Vec3> boneAxes(const Skeleton& skeleton, const Children& children) {
    std::array<int, 3> votes{};
    int voters = 0, positive = 0;
    std::vector<Vec3> local(skeleton.size(), Vec3::Zero());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (children[joint].size() != 1 || !skeleton.joints[joint].carriesWeight()) continue;
        local[joint] =
            (skeleton.joints[joint].orientation.conjugate() * offsetTo(skeleton, children[joint][0])).normalized();
        ++voters;
        for (int axis = 0; axis < 3; ++axis) votes[axis] += std::abs(local[joint][axis]) > alignedCosine;
    }
    const auto axis = std::ranges::max_element(votes) - votes.begin();
    const bool turned = std::ranges::any_of(skeleton.joints, [&](const Joint& j) {
        return j.orientation.angularDistance(skeleton.joints[0].orientation) > 0.01f;
    });
    if (!turned || 2 * votes[axis] <= voters) return {};
    for (const Vec3& direction : local) positive += direction[axis] > alignedCosine;

    std::vector<float> signs(skeleton.size());
    std::vector<Vec3> axes;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        signs[index] = joint.parent >= 0 ? signs[joint.parent] : 3 * positive >= votes[axis] ? 1.0f : -1.0f;
        if (std::abs(local[index][axis]) > alignedCosine) signs[index] = std::copysign(1.0f, local[index][axis]);
        axes.push_back(joint.orientation * (signs[index] * Vec3::Unit(axis)));
    }
    return axes;
}

/// The end that best continues `direction`; of several in line, the farthest, as the others are twist bones.
std::optional<int> endAlong(const Skeleton& skeleton, const std::vector<int>& ends, const Vec3& head,
                            const Vec3& direction, float leastCosine) {
    std::optional<int> best;
    float bestCosine = leastCosine, bestLength = 0;
    for (const int end : ends) {
        const Vec3 offset = skeleton.joints[end].position - head;
        const float cosine = offset.normalized().dot(direction);
        const bool tied = best && std::abs(cosine - bestCosine) < 0.002f;
        if (tied ? offset.norm() < bestLength : cosine < bestCosine) continue;
        best = end;
        bestCosine = cosine;
        bestLength = offset.norm();
    }
    return best;
}

/// How far a bone runs from `ray`'s origin before it leaves the body or runs into another joint.
float openLength(const Skeleton& skeleton, const Volume& volume, const Ray& ray, float size) {
    const float slack = std::max(0.0f, volume.distance(ray.origin)) + volume.cell;
    float length = volume.cell;
    while (length < size && volume.distance(ray.at(length)) < slack) length += volume.cell;
    length = std::max(length - 2 * volume.cell, 0.5f * length);
    for (const Joint& other : skeleton.joints) {
        const float along = (other.position - ray.origin).dot(ray.direction);
        if (other.kind == JointKind::Deform && along > 0.01f * size && along < length &&
            (ray.at(along) - other.position).norm() < 0.15f * along)
            length = along;
    }
    return length;
}

/// The leaves of a crowd, such as a face's, each move only what is nearer to them than their neighbours are.
float crowdedLength(const Skeleton& skeleton, const Children& children, int joint, float size) {
    const int parent = skeleton.joints[joint].parent;
    if (parent < 0 || !children[joint].empty()) return size;
    int leaves = 0;
    float nearest = size;
    for (const int sibling : children[parent]) {
        if (sibling == joint || !children[sibling].empty() || !skeleton.joints[sibling].carriesWeight()) continue;
        ++leaves;
        nearest = std::min(nearest, (skeleton.joints[sibling].position - skeleton.joints[joint].position).norm());
    }
    return leaves >= 6 ? 0.5f * nearest : size;
}

Vec3 openTail(const Skeleton& skeleton, const Children& children, const Volume& volume, int joint,
              const Vec3& direction, float size) {
    const Ray ray{skeleton.joints[joint].position, direction};
    return ray.at(std::min(openLength(skeleton, volume, ray, size), crowdedLength(skeleton, children, joint, size)));
}

/// Where no frame tells which way a leaf points, it points to the middle of the flesh that is nearest to it.
void aimLeavesAtTheirFlesh(const Skeleton& skeleton, const Children& children, const Volume& volume, float size,
                           std::vector<Bone>& bones) {
    const auto isLeaf = [&](const Bone& bone) { return bone.openEnded && bone.branches.empty(); };
    if (std::ranges::none_of(bones, isLeaf)) return;
    std::vector<Vec3> pulls(bones.size(), Vec3::Zero());
    for (int cell = 0; cell < countOf(volume.distances); cell += 11) {
        if (volume.distances[cell] > 0.5f * volume.cell) continue;
        const Vec3 point = volume.centre(volume.coordinates(cell));
        const auto distanceTo = [&](const Bone& bone) {
            return isLeaf(bone) ? 0.9f * (bone.head - point).norm() : (bone.nearestOnShaft(point) - point).norm();
        };
        const auto nearest = std::ranges::min_element(bones, {}, distanceTo);
        pulls[nearest - bones.begin()] += point - nearest->head;
    }
    for (int index = 0; index < countOf(bones); ++index) {
        Bone& bone = bones[index];
        const Bone* parent = bone.parent < 0 ? nullptr : &bones[bone.parent];
        // One that carries straight on down a long limb is right already, whatever that limb rests against.
        const bool carriesOn =
            parent && parent->branches.empty() && parent->tail == bone.head && bone.length() > 0.5f * parent->length();
        if (isLeaf(bone) && !carriesOn && !pulls[index].isZero(0))
            bone.tail = openTail(skeleton, children, volume, bone.joint, pulls[index].normalized(), size);
    }
}

} // namespace

Vec3 Bone::nearest(const Vec3& point) const {
    Vec3 best = nearestOnShaft(point);
    for (const Vec3& branch : branches) {
        const Vec3 other = head + alongSegment(point, head, branch) * (branch - head);
        if ((other - point).squaredNorm() < (best - point).squaredNorm()) best = other;
    }
    return best;
}

std::vector<Bone> inferBones(const Skeleton& skeleton, const Volume& volume, float size) {
    const Children children = childLists(skeleton);
    const auto axes = boneAxes(skeleton, children);
    std::vector<Bone> bones;
    std::vector<int> boneAbove(skeleton.size(), -1);
    std::vector<Calling> callings;
    for (const Joint& joint : skeleton.joints) callings.push_back(callingOf(joint));
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (joint.parent >= 0) boneAbove[index] = boneAbove[joint.parent];
        if (joint.kind != JointKind::Deform) continue;
        Bone bone{index, boneAbove[index], joint.position, joint.position};
        bone.calling = callings[index];
        auto ends = endsOf(skeleton, children, index, size);
        // The parts of a face do not say where the skull lies.
        if (bone.calling == Calling::Head)
            std::erase_if(
                ends, [&](int end) { return callings[end] <= Calling::Ear && skeleton.joints[end].carriesWeight(); });

        Vec3 direction = bone.parent >= 0 ? Vec3(joint.position - bones[bone.parent].head).normalized() : Vec3::Zero();
        if (!axes.empty()) direction = axes[index];
        if (direction.isZero()) direction = joint.orientation * Vec3::UnitY();
        const bool onlyChain = ends.size() == 1 && (!children[ends[0]].empty() || !joint.role.empty());
        const float leastCosine = axes.empty() ? (ends.size() == 1 ? -2.0f : 0.5f) : onlyChain ? 0.3f : 0.9f;
        const auto end = endAlong(skeleton, ends, bone.head, direction, leastCosine);
        bone.openEnded = !end;
        bone.tail = end ? skeleton.joints[*end].position : openTail(skeleton, children, volume, index, direction, size);
        for (const int other : ends)
            if (other != end && skeleton.joints[other].kind == JointKind::Deform)
                bone.branches.push_back(skeleton.joints[other].position);
        boneAbove[index] = countOf(bones);
        bones.push_back(std::move(bone));
    }
    if (axes.empty()) aimLeavesAtTheirFlesh(skeleton, children, volume, size, bones);
    // An eye, a lid or a lip moves what is round it, and nothing that lies further on.
    for (Bone& bone : bones)
        if (bone.calling <= Calling::Eye && bone.openEnded)
            bone.tail = bone.head + std::min(bone.length(), 0.005f * size) * (bone.tail - bone.head).normalized();
    return bones;
}

} // namespace marrow
