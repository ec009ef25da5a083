#include "core/edit/limbs.h"

#include "core/edit/hierarchy_edits.h"
#include "core/edit/joint_edits.h"
#include "core/edit/mirror.h"
#include "core/model/humanoid.h"

#include <utility>

namespace marrow {
namespace {

int knuckleOf(const Skeleton& skeleton, int finger, Side side) {
    return skeleton.findRole(onSide(numbered(fingerNames[finger], 1), side));
}

/// The numbers in `fingerNames` of those that carry weight.
std::vector<int> fingersOf(const Skeleton& skeleton, Side side) {
    std::vector<int> fingers;
    for (int finger = 0; finger < countOf(fingerNames); ++finger)
        if (const int knuckle = knuckleOf(skeleton, finger, side);
            knuckle >= 0 && skeleton.joints[knuckle].carriesWeight())
            fingers.push_back(finger);
    return fingers;
}

Rig withoutFinger(Rig rig, int finger, Side side) {
    const int knuckle = knuckleOf(rig.skeleton, finger, side);
    for (int joint = rig.skeleton.size() - 1; knuckle >= 0 && joint >= knuckle; --joint)
        if (descendsFrom(rig.skeleton, joint, knuckle)) rig = withoutJoint(std::move(rig), joint);
    return rig;
}

Rig withOneFingerLess(Rig rig, Side side) {
    const auto fingers = fingersOf(rig.skeleton, side);
    std::vector<std::vector<int>> chains;
    for (const int finger : fingers) chains.push_back(jointsFrom(rig.skeleton, knuckleOf(rig.skeleton, finger, side)));
    auto& joints = rig.skeleton.joints;
    const auto gapBefore = [&](size_t index) {
        return (joints[chains[index].back()].position - joints[chains[index - 1].back()].position).norm();
    };
    size_t spare = chains.size() - 1;
    for (size_t index = spare; index > 1; --index)
        if (gapBefore(index) < 0.6f * gapBefore(spare)) spare = index;
    for (size_t index = spare; index + 1 < chains.size(); ++index)
        for (size_t link = 0; link < std::min(chains[index].size(), chains[index + 1].size()); ++link) {
            const Joint& next = joints[chains[index + 1][link]];
            Joint& own = joints[chains[index][link]];
            own.position = next.position, own.orientation = next.orientation;
            own.confidence = next.confidence, own.pinned = next.pinned;
        }
    return withoutFinger(std::move(rig), fingers.back(), side);
}

/// The new finger is the standard one, laid on this hand and shifted as the finger before it is.
Rig withOneFingerMore(Rig rig, Side side) {
    const auto fingers = fingersOf(rig.skeleton, side);
    int finger = 0;
    while (std::ranges::count(fingers, finger) > 0) ++finger;
    rig = withoutFinger(std::move(rig), finger, side);
    const Skeleton& standard = standardHumanoid();
    Skeleton& skeleton = rig.skeleton;
    const auto handFrame = [&](const Skeleton& of) {
        const Joint& hand = of.joints[of.findRole(onSide("hand", side))];
        const Vec3 forearm = hand.position - of.joints[std::max(hand.parent, 0)].position;
        const int middle = knuckleOf(of, 2, side);
        const Vec3 along = middle >= 0 ? Vec3(of.joints[middle].position - hand.position) : forearm;
        return Affine(Eigen::Translation3f(hand.position) * frameAlong(along, backOfHand(of, side)) *
                      Eigen::Scaling(std::max(forearm.norm(), 1e-6f)));
    };
    const Affine onto = handFrame(skeleton) * handFrame(standard).inverse();
    const auto model = jointsFrom(standard, knuckleOf(standard, finger, side));
    const auto beside = finger > 1 ? jointsFrom(skeleton, knuckleOf(skeleton, finger - 1, side)) : std::vector<int>();
    const auto besideModel = jointsFrom(standard, knuckleOf(standard, std::max(finger - 1, 0), side));
    int parent = skeleton.findRole(onSide("hand", side));
    Vec3 shift(0, 0, 0);
    for (size_t link = 0; link < model.size(); ++link) {
        if (link < beside.size())
            shift = skeleton.joints[beside[link]].position - onto * standard.joints[besideModel[link]].position;
        Joint joint = standard.joints[model[link]];
        joint.name = unusedName(skeleton, joint.name);
        joint.position = onto * joint.position + shift;
        joint.orientation = Quat(nearestRotation(onto.linear())) * joint.orientation;
        joint.confidence = 0; // It is a guess, which the user is to place.
        joint.parent = std::exchange(parent, skeleton.size());
        skeleton.joints.push_back(std::move(joint));
    }
    return rig;
}

} // namespace

int firstOfLimb(const Skeleton& skeleton, int joint) {
    int first = -1;
    for (; joint >= 0; joint = skeleton.joints[joint].parent)
        if (const Joint& own = skeleton.joints[joint]; sideOf(own) != Side::Centre && !own.role.starts_with("clavicle"))
            first = joint;
    return first;
}

std::vector<Doubts> doubtsByLimb(const Skeleton& skeleton) {
    std::vector<Doubts> groups;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const Joint& own = skeleton.joints[joint];
        if (!isDoubtful(own)) continue;
        const int hand = isFinger(own.role) ? skeleton.findRole(onSide("hand", sideOf(own))) : -1;
        const int limb = hand >= 0 ? hand : firstOfLimb(skeleton, joint);
        auto group = std::ranges::find(groups, limb, &Doubts::limb);
        if (group == groups.end()) group = groups.insert(group, Doubts{limb});
        group->joints.push_back(joint);
    }
    return groups;
}

std::vector<int> jointsFrom(const Skeleton& skeleton, int joint) {
    std::vector<int> joints{joint};
    for (int below = joint + 1; below < skeleton.size(); ++below)
        if (skeleton.joints[below].kind != JointKind::Control && descendsFrom(skeleton, below, joint))
            joints.push_back(below);
    return joints;
}

Vec3 backOfHand(const Skeleton& skeleton, Side side) {
    const Joint& hand = skeleton.joints[skeleton.findRole(onSide("hand", side))];
    // The knuckles run from the thumb's side, so their fan gives the palm whatever axes the joints have.
    Vec3 fan(0, 0, 0), last(0, 0, 0);
    const auto fingers = fingersOf(skeleton, side);
    for (const int finger : fingers) {
        if (finger == 0 && fingers.size() > 2) continue;
        const Vec3 next = skeleton.joints[knuckleOf(skeleton, finger, side)].position - hand.position;
        fan += last.cross(next);
        last = next;
    }
    if (!(fan.norm() > 0)) return hand.orientation * -Vec3::UnitZ();
    return (side == Side::Left ? 1.0f : -1.0f) * fan.normalized();
}

int fingerCount(const Skeleton& skeleton, Side side) {
    return countOf(fingersOf(skeleton, side));
}

Rig withFingerCount(Rig rig, Side side, int count) {
    if (rig.skeleton.findRole(onSide("hand", side)) < 0) return rig;
    count = std::clamp(count, 0, countOf(fingerNames));
    while (fingerCount(rig.skeleton, side) > count) rig = withOneFingerLess(std::move(rig), side);
    while (fingerCount(rig.skeleton, side) < count) rig = withOneFingerMore(std::move(rig), side);
    return rig;
}

} // namespace marrow
