#pragma once

#include "core/animation/webbing.h"
#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow {

/// The worst that happens to the mesh while one joint goes through its range.
struct JointFaults {
    int joint = 0;
    float stretch = 1;    ///< The most that an edge grows, as a factor.
    float lostVolume = 0; ///< From 0 to 1: the share of the flesh round the joint that collapses.
    float crack = 0;      ///< The widest gap between vertices that share a place at rest, in the rig's units.
    int farVertices = 0;  ///< How many it moves that lie much nearer to another bone.
    float severity = 0;   ///< The worst of the four, from 0 (sound) to 1 (plainly broken), for sorting.
};

struct DeformationCheck {
    std::vector<JointFaults> joints; ///< Those that carry weight, in the skeleton's order.
    std::vector<float> severities;   ///< For each vertex of the scene, from 0 to 1: the heat map.
    Webbing webbing;                 ///< `wordsFor` says where it is.
};

/// Takes each joint of a bound rig through `jointRanges`, with linear blending. It needs no reference weights.
/// `shape` is that of `rig.scene`.
[[nodiscard]] Result<DeformationCheck> checkDeformation(const Rig& rig, const Shape& shape,
                                                        const Progress& progress = {});

} // namespace marrow
