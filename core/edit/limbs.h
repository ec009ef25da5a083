#pragma once

#include "core/model/rig.h"

/// A skeleton by limbs, hands and fingers.
namespace marrow {

/// The first joint of the arm, leg, wing or other side limb that `joint` is in, or -1 on the trunk, neck and head. A
/// clavicle is on the trunk.
[[nodiscard]] int firstOfLimb(const Skeleton& skeleton, int joint);

struct Doubts {
    int limb = -1; ///< Its first joint; the hand for fingers; -1 for the trunk, neck and head.
    std::vector<int> joints;
};
/// The doubtful joints by limb, in the skeleton's order.
[[nodiscard]] std::vector<Doubts> doubtsByLimb(const Skeleton& skeleton);

/// `joint` and the joints below it that are not controls.
[[nodiscard]] std::vector<int> jointsFrom(const Skeleton& skeleton, int joint);

/// The unit direction that the back of a humanoid's hand faces.
[[nodiscard]] Vec3 backOfHand(const Skeleton& skeleton, Side side);

/// How many fingers of that hand carry weight, with the thumb.
[[nodiscard]] int fingerCount(const Skeleton& skeleton, Side side);

/// With `count` fingers, from 0 to 5, on that hand. Of too many, the one that is nearest to lying in another goes,
/// and those beyond it move up in name; the thumb goes last. A new one starts beside the last. Unchanged without a
/// hand.
[[nodiscard]] Rig withFingerCount(Rig rig, Side side, int count);

} // namespace marrow
