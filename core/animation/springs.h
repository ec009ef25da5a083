#pragma once

#include "core/animation/skin_points.h"
#include "core/model/springs.h"

namespace marrow {

/// How chains of this kind swing on the rig: as the artist set it, or else in the usual way.
[[nodiscard]] Fabric fabricOf(const Rig& rig, std::string_view kind);

/// The rig with `fabric` in place of what it had for that kind.
[[nodiscard]] Rig withFabric(Rig rig, const Fabric& fabric);

/// The kinds of the rig's chains, each once.
[[nodiscard]] std::vector<std::string> fabricKindsOf(const Skeleton& skeleton);

struct Springs {
    std::vector<SpringChain> chains; ///< Parents first.
    std::vector<SpringCollider> colliders;
};

/// A spring for each run of joints whose roles say that it hangs, and capsules as thick as the body for each to keep
/// out of. No spring starts inside one of its capsules. `skin` is the rig's.
[[nodiscard]] Springs springsOf(const Rig& rig, const SkinPoints& skin);
[[nodiscard]] Springs springsOf(const Rig& rig);

/// The share of a point's weight that is on chains of hair or cloth.
[[nodiscard]] float clothShareOf(const Skeleton& skeleton, std::span<const Influence> influences);

/// The capsule round the stretch `from` to `to` of a joint's bone that holds a `share` of the skin there. Its radius is
/// 0 if there is no skin.
[[nodiscard]] SpringCollider capsuleRound(const Skeleton& skeleton, const SkinPoints& skin, int joint, const Vec3& from,
                                          const Vec3& to, float share);

} // namespace marrow
