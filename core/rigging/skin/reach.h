#pragma once

#include "core/rigging/separate/confinement.h"
#include "core/rigging/skin/bones.h"
#include "core/rigging/skin/surface.h"

namespace marrow {

/// What lies on the straight line from a vertex to a bone.
struct Sight {
    float distance = 0;
    float facing = 0;     ///< 1 if the bone is straight beneath the surface, -1 if straight in front of it.
    float outside = 0;    ///< The share of the line that is outside the body.
    bool leaves = false;  ///< The line first passes out of the vertex's own piece.
    bool crosses = false; ///< The line meets some surface.
};

/// One of the bones that may move a vertex.
struct Candidate {
    int bone = -1;
    float path = 0; ///< How far the bone is: straight where it can be seen through the body, else round the surface.
    Sight sight;
};

/// For every vertex, the bones with the shortest paths, nearest first.
struct Reach {
    static constexpr int most = 8;

    int slots = 0; ///< `most`, unless there are fewer bones.
    std::vector<Candidate> candidates;
    std::vector<Candidate> seeds; ///< Likewise the bones that are nearest in a straight line.
    std::vector<Bone> bones;

    [[nodiscard]] std::span<const Candidate> of(int vertex) const {
        return std::span(candidates).subspan(static_cast<size_t>(vertex) * slots, slots);
    }
};

/// Needs at least one bone. A bone that cannot be seen is costly rather than barred, so every vertex has candidates.
/// One that `confinement` holds back is reached only over the surface. An `earlier` result for this surface saves
/// looking again at the bones that have not moved, and changes nothing.
[[nodiscard]] Reach reachOf(const SkinSurface& surface, const std::vector<Bone>& bones,
                            const Confinement& confinement = {}, const Reach* earlier = nullptr);

} // namespace marrow
