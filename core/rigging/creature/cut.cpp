#include "core/rigging/creature/anatomy.h"
#include "core/rigging/creature/creature.h"

namespace marrow {
namespace {

using namespace creature;

/// The chain's joints, and then its tip.
std::vector<Vec3> pointsOf(const Chain& chain, float granularity) {
    if (chain.fixed) return chain.curve.points();
    if (chain.stations.empty()) {
        const float density = std::pow(2.4f, 2 * granularity - 1);
        const int bones =
            std::min(std::max(static_cast<int>(std::lround(chain.bones * density)), chain.fewestBones), 64);
        return chain.knotted ? chain.curve.betweenPoints(bones) : chain.curve.divided(0, chain.curve.length(), bones);
    }
    std::vector<Vec3> points;
    for (const float station : chain.stations) points.push_back(chain.curve.at(station));
    points.push_back(chain.curve.back());
    return points;
}

std::string nameOf(const Chain& chain, int index, bool end) {
    if (end) return onSide(chain.name + "_end", chain.side);
    if (chain.name == "head") return chain.name;
    if (chain.parent < 0 && index == 0) return "pelvis";
    return onSide(numbered(chain.name, chain.parent < 0 ? index : index + 1), chain.side);
}

/// A given joint holds in every cut in which its chain has the joints that it had then.
void holdGiven(const Anatomy& anatomy, const Chain& chain, std::vector<Vec3>& points) {
    if (anatomy.given.empty() || pointsOf(chain, anatomy.givenAt).size() != points.size()) return;
    const int bones = countOf(points) - 1;
    for (int index = 0; index < bones + (chain.ends ? 1 : 0); ++index)
        if (const auto found = anatomy.given.find(nameOf(chain, index, index == bones)); found != anatomy.given.end())
            points[index] = found->second;
}

/// Of a chain's joints, the one that a chain at `anchor` hangs from: the start of the nearest bone, or its end if that
/// is close.
int jointAt(const std::vector<Vec3>& points, const Vec3& anchor) {
    const int bones = countOf(points) - 1;
    int nearest = 0;
    const auto distance = [&](int bone) { return distanceToSegment(anchor, points[bone], points[bone + 1]); };
    for (int bone = 1; bone < bones; ++bone)
        if (distance(bone) < distance(nearest)) nearest = bone;
    const bool atEnd = alongSegment(anchor, points[nearest], points[nearest + 1]) > 0.6f;
    return std::min(nearest + (atEnd ? 1 : 0), bones - 1);
}

/// The hinge is carried from bone to bone without twisting, so the whole chain curls about its +X axes.
void append(Skeleton& skeleton, const Chain& chain, const std::vector<Vec3>& points, int parent) {
    const int bones = countOf(points) - 1;
    Vec3 along = (points[1] - points[0]).normalized();
    if (along.isZero()) along = Vec3::UnitY();
    Vec3 hinge = chain.hinge;
    for (int index = 0; index < bones + (chain.ends ? 1 : 0); ++index) {
        const bool end = index == bones;
        if (const Vec3 next = end ? along : (points[index + 1] - points[index]).normalized(); !next.isZero()) {
            hinge = rotationBetween(along, next) * hinge;
            along = next;
        }
        const std::string name = nameOf(chain, index, end);
        skeleton.joints.push_back({.name = name,
                                   .parent = parent,
                                   .position = points[index],
                                   .orientation = frameAlong(along, hinge.cross(along)),
                                   .kind = end ? JointKind::End : JointKind::Deform,
                                   .role = name,
                                   .confidence = chain.confidence});
        parent = skeleton.size() - 1;
    }
}

/// The role without its number, which all but the End of a chain share.
std::string chainOf(const Joint& joint) {
    std::string role = joint.role;
    std::erase_if(role, [](char letter) { return letter >= '0' && letter <= '9'; });
    return role;
}

} // namespace

int heirOf(const Joint& joint, const Skeleton& before, const Skeleton& after) {
    const std::string chain = chainOf(joint);
    if (std::ranges::count(before.joints, chain, chainOf) == std::ranges::count(after.joints, chain, chainOf))
        return after.findRole(joint.role);
    const auto gap = [&](int index) { return (after.joints[index].position - joint.position).norm(); };
    int heir = -1;
    for (int index = 0; index < after.size(); ++index)
        if (chainOf(after.joints[index]) == chain && (heir < 0 || gap(index) < gap(heir))) heir = index;
    return heir;
}

Skeleton cutSkeleton(const CreatureAnalysis& analysis, float granularity) {
    granularity = granularity > 0 ? std::min(granularity, 1.0f) : 0;
    const auto& chains = analysis.anatomy->chains;
    std::vector<std::vector<Vec3>> points(chains.size());
    std::vector<int> firstJoint(chains.size());
    Skeleton skeleton;
    for (size_t index = 0; index < chains.size(); ++index) {
        const Chain& chain = chains[index];
        if (chain.appearsAt > granularity) continue;
        points[index] = pointsOf(chain, granularity);
        holdGiven(*analysis.anatomy, chain, points[index]);
        firstJoint[index] = skeleton.size();
        const int parent =
            chain.parent < 0 ? -1 : firstJoint[chain.parent] + jointAt(points[chain.parent], chain.anchor);
        append(skeleton, chain, points[index], parent);
    }
    return transformed(std::move(skeleton), analysis.toShape);
}

} // namespace marrow
