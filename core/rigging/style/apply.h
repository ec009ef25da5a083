#pragma once

#include "core/model/pose.h"
#include "core/rigging/humanoid/locate.h"
#include "core/rigging/skin/bind.h"
#include "core/rigging/style/style.h"

namespace marrow {

class Networks;

enum class StyleMethod {
    Articulated, ///< Matches the bodies in one pose, bone by bone.
    Transport,   ///< One transport plan between the bodies as they stand, as published by Lefèvre et al.
};

struct StyleOptions {
    StyleMethod method = StyleMethod::Articulated;
    bool placementOnly = false; ///< Keep the character's own skeleton, and move its joints to the example's places.
    float strength = 1;         ///< With `placementOnly`: from 0, no move, to 1.
    std::vector<Pin> pins;      ///< Held exactly, as are the guide's pinned joints. Each names a role or a joint.
    SkinOptions skin;
};

/// The example's skeleton in another character.
struct StyleFit {
    Skeleton skeleton;
    float score = 0;          ///< From 0 to 1: how alike the bodies are once matched. Under `poorFit` it warns.
    Pose examplePose;         ///< Puts the character into the example's rest pose. Empty with `placementOnly`.
    std::vector<Vec3> warped; ///< The vertices of the style's surface, laid over the character.
};

inline constexpr float poorFit = 0.5f;

struct Styled {
    StyleFit fit;
    Weights weights; ///< For every vertex of the scene, on `fit.skeleton`.
};

/// Fits the style to a character that stands +Y up and faces +Z, at any size and position. `guide` is its located or
/// template-free skeleton. The result has the example's joint names, order, hierarchy, kinds and axis conventions,
/// but for limbs that only one of two creatures has: see odd_limbs.h.
[[nodiscard]] Result<StyleFit> fitStyle(Networks& networks, const Style& style, const Shape& shape,
                                        const Skeleton& guide, const StyleOptions& options = {},
                                        const Progress& progress = {});

/// `fitStyle`, then weights: the example's where the surfaces match, and ours elsewhere.
[[nodiscard]] Result<Styled> applyStyle(Networks& networks, const Style& style, const Scene& scene, const Shape& shape,
                                        const Skeleton& guide, const StyleOptions& options = {},
                                        const Progress& progress = {});

} // namespace marrow
