#pragma once

#include "core/model/face_record.h"
#include "core/model/rig.h"

#include <optional>

namespace marrow::face {

/// How a rigged face looks from the front. What it has no shapes for is absent.
struct FaceCheck {
    std::optional<float> eyeHidden; ///< The share of the worse eye that its blink hides.
    /// What shows between the lips at `jawOpen` and did not at rest, over the square of the mouth's width.
    std::optional<float> mouthShown;
    float seenThrough = 0; ///< Likewise, where one sees through the head, or the back of its skin.
    int teethThrough = 0;  ///< The most vertices of teeth and gums that any one shape puts outside the skin.
    std::string worstForTeeth;
};

/// `truth` says where the eyes and the mouth are, which may be what the rig's own record says.
[[nodiscard]] FaceCheck checkFace(const Rig& rig, const FaceRecord& truth, const Quat& upright = Quat::Identity());

/// The rig with its vertices where some of the standard shapes put them.
[[nodiscard]] Rig wearing(Rig rig, const MorphWeights& expression);

} // namespace marrow::face
