#pragma once

#include "core/rigging/face/inner_mouth.h"
#include "core/rigging/face/lids.h"

namespace marrow::face {

/// All that moves in a face: the bust's vertices, then those of added lids, then those of an added inner mouth.
struct Mask {
    TriangleMesh mesh; ///< In face space. The lids have no triangles.
    std::vector<Source> sources;
    std::vector<Tie> ties;
    std::vector<Organ> organs;
    std::array<std::vector<Vec3>, 2> blinks; ///< For each eye, an offset for every vertex.
};

/// Whether one of the standard shapes is of the eyes or the brows, rather than of the lower face.
[[nodiscard]] bool isOfUpperFace(std::string_view shape);

/// Adds each of `wanted` that moves anything as a morph target, and returns their names. A viseme is mixed from the
/// scene's own shapes where it has them.
std::vector<std::string> addShapes(Scene& scene, const std::vector<std::string>& wanted, const Mask& mask,
                                   const Anatomy& anatomy, const Template& model, const Transfer& transfer);

} // namespace marrow::face
