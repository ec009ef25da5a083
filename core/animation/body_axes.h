#pragma once

#include "core/model/skeleton.h"

namespace marrow {

/// A character's own directions, in model space.
struct BodyAxes {
    Vec3 left{1, 0, 0}, up{0, 1, 0}, forward{0, 0, 1};
};

/// From the roles of an upright two-legged skeleton; +X, +Y and +Z for any other.
[[nodiscard]] BodyAxes bodyAxesOf(const Skeleton& skeleton);

/// The turn that stands a person or a creature +Y up and facing +Z, as its roles show. One that nearly lies along the
/// axes is taken to do so exactly.
[[nodiscard]] Quat uprightOf(const Skeleton& skeleton);

/// The way that a hand's palm faces, and the way across it toward the thumb.
struct Palm {
    Vec3 facing, thumbward;
};
[[nodiscard]] Palm palmOf(const Skeleton& skeleton, Side side);

/// For each joint, the unit direction of its bone: toward its main child, or else onward from its parent.
[[nodiscard]] std::vector<Vec3> boneDirections(const Skeleton& skeleton);

/// A role without its side and number: "index" for "index_02_l".
[[nodiscard]] std::string_view stemOf(std::string_view role);

/// The joint's own rotation that turns it by `degrees` about a model-space axis of any length.
[[nodiscard]] Quat turnOf(const Joint& joint, const Vec3& axis, float degrees);

} // namespace marrow
