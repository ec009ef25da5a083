#include "core/rigging/style/odd_limbs.h"

namespace marrow {
namespace {

/// The weighted joint whose bone is nearest to a point, and how near.
std::pair<int, float> bearerOf(const Skeleton& skeleton, const Vec3& point, bool central) {
    std::pair nearest(-1, HUGE_VALF);
    const auto offer = [&](int joint, const Vec3& end) {
        const Joint& bearer = skeleton.joints[joint];
        const float gap = distanceToSegment(point, bearer.position, end);
        if (bearer.carriesWeight() && gap < nearest.second && (!central || sideOf(bearer.role) == Side::Centre))
            nearest = {joint, gap};
    };
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        offer(index, joint.position);
        if (joint.parent >= 0 && (!central || sideOf(joint.role) == Side::Centre)) offer(joint.parent, joint.position);
    }
    return nearest;
}

/// Whether most of the limb that starts at `first` would hang in the air beside the target.
bool hangsInTheAir(int first, const StyleBody& example, std::span<const Vec3> carried, const Shape& shape) {
    int votes = 0;
    for (int point = 0; point < countOf(example.normals); ++point)
        if (descendsFrom(example.guide, example.parts.of(point)[0].joint, first))
            votes += shape.volume.distance(carried[point]) > 0.02f * shape.longestSide() ? 2 : -1;
    return votes > 0;
}

} // namespace

void retireAbsentLimbs(Skeleton& placed, const Style& style, const LimbPairs& limbs, const StyleBody& target,
                       const Shape& shape) {
    if (std::ranges::none_of(limbs.examplesOwn, &GuideLimb::major)) return;
    const StyleBody& example = style.body;
    const auto carried = posedLike(example, target).moved(example.points, example.parts);
    for (const GuideLimb& limb : limbs.examplesOwn) {
        if (!limb.major() || !hangsInTheAir(limb.joints.front(), example, carried, shape)) continue;
        for (int index = 0; index < placed.size(); ++index) {
            const Vec3& original = style.skeleton.joints[index].position;
            const int bone = bearerOf(example.guide, original, false).first;
            if (placed.joints[index].carriesWeight() && descendsFrom(example.guide, bone, limb.joints.front()))
                placed.joints[index].kind = JointKind::Control;
        }
    }
}

std::vector<std::string> addOwnLimbs(Skeleton& placed, const LimbPairs& limbs, const Skeleton& guide, float size) {
    const Skeleton before = placed;
    const bool tentacled =
        std::ranges::any_of(before.joints, [](const Joint& joint) { return joint.role.starts_with("tentacle"); });
    std::vector<std::string> added;
    for (const GuideLimb& limb : limbs.targetsOwn) {
        // The guide calls any long thing a tentacle, even a spike that the artist would leave stiff.
        const bool wanted = limb.name.starts_with("tentacle")
                                ? tentacled && limb.major()
                                : limb.major() || limb.name == "tail" || limb.name == "nose";
        if (!wanted) continue;
        const int first = limb.joints.front();
        const int bearer = bearerOf(before, guide.joints[first].position, true).first;
        if (bearer < 0 || bearerOf(before, guide.joints[limb.joints.back()].position, false).second < 0.12f * size)
            continue;
        std::vector<int> placeOf(guide.joints.size(), bearer);
        for (int index = first; index < guide.size(); ++index) {
            if (!descendsFrom(guide, index, first)) continue;
            Joint joint = guide.joints[index];
            joint.parent = index == first ? bearer : placeOf[joint.parent];
            while (placed.find(joint.name) >= 0) joint.name = "extra_" + joint.name;
            if (placed.findRole(joint.role) >= 0) joint.role.clear();
            if (index == first) added.push_back(joint.name);
            placeOf[index] = placed.size();
            placed.joints.push_back(std::move(joint));
        }
    }
    return added;
}

} // namespace marrow
