#pragma once

#include "core/rigging/flesh/body.h"

namespace marrow::flesh {

/// How a character is taken to move.
struct Repertoire {
    Ranges ranges;
    std::vector<Pose> poses = {}; ///< Frames of its clips, which show how joints bend together. There may be none.
};

/// `count` seeded poses in which every bending joint is somewhere in its range, whatever the other limbs do, and then
/// up to half as many of the repertoire's own, the most unlike first.
[[nodiscard]] std::vector<Pose> trainingPoses(const Body& body, const Repertoire& repertoire, int count = 144,
                                              std::uint64_t seed = 20);

} // namespace marrow::flesh
