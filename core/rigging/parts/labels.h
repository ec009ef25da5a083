#pragma once

#include "core/model/skeleton.h"
#include "core/neural/parts_layout.h"

#include <array>

/// What the parts network says of a place on the surface: what it is, and which segment of the body it goes with.
namespace marrow {

enum class Stuff : std::uint8_t {
    Flesh,
    Plate, ///< Rigid, and gives the body its shape: armour, a helmet, a robot's forearm.
    Worn,  ///< Rigid, and stands off the body: a hat, a pack, a scabbard.
    Held,
    Hair,
    Skirt, ///< Whatever hangs round both legs, from the hips down.
    Cape,
    Tail,
    Wing,
    Still,
};

inline constexpr int stuffCount = neural::partsLayout.stuffs, segmentCount = neural::partsLayout.segments;
static_assert(static_cast<int>(Stuff::Still) + 1 == stuffCount);

using StuffShares = Eigen::Matrix<float, stuffCount, 1>;
using SegmentShares = Eigen::Matrix<float, segmentCount, 1>;

/// A stretch of a humanoid, by roles. It has the joints from `first` down, as far as another segment's first.
struct Segment {
    const char *first, *end;
    const char* limb; ///< As in Part::limb.
};

inline constexpr std::array<Segment, segmentCount> segments{{{"pelvis", "spine_01", ""},
                                                             {"spine_01", "neck_01", ""},
                                                             {"neck_01", "head", ""},
                                                             {"head", "head_end", ""},
                                                             {"upperarm_l", "lowerarm_l", "upperarm_l"},
                                                             {"lowerarm_l", "hand_l", "upperarm_l"},
                                                             {"hand_l", "middle_end_l", "upperarm_l"},
                                                             {"thigh_l", "calf_l", "thigh_l"},
                                                             {"calf_l", "foot_l", "thigh_l"},
                                                             {"foot_l", "ball_end_l", "thigh_l"},
                                                             {"upperarm_r", "lowerarm_r", "upperarm_r"},
                                                             {"lowerarm_r", "hand_r", "upperarm_r"},
                                                             {"hand_r", "middle_end_r", "upperarm_r"},
                                                             {"thigh_r", "calf_r", "thigh_r"},
                                                             {"calf_r", "foot_r", "thigh_r"},
                                                             {"foot_r", "ball_end_r", "thigh_r"}}};

/// The segment that starts at a role, or -1.
[[nodiscard]] int segmentNamed(std::string_view role);

/// The same shares for the body's mirror image.
[[nodiscard]] SegmentShares mirrored(const SegmentShares& shares);

/// Each joint's segment. One above them all, such as the root, counts as the pelvis's.
[[nodiscard]] std::vector<int> segmentsOfJoints(const Skeleton& skeleton);

/// Where the largest of some shares is.
template <class Shares>
[[nodiscard]] int likeliest(const Shares& shares) {
    return static_cast<int>(std::max_element(shares.data(), shares.data() + shares.size()) - shares.data());
}

} // namespace marrow
