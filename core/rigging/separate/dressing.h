#pragma once

#include "core/rigging/separate/patient.h"

namespace marrow::separation {

/// A triangle of the artist's near a cut, which a lid may take its looks from.
struct Swatch {
    int mesh = 0;
    Triangle corners{};
    int material = -1;
};

/// Closes both sides of the cut along `ring`, and returns the vertices that it added. Each lid mirrors the UVs, colours
/// and material of the `swatches` on its own side, so a sleeve is lined with sleeve. It follows its rim in morph
/// targets, and its normals turn gently from the rim's to its own.
std::vector<MeshVertex> closeBothSides(Patient& patient, std::span<const Stitch> ring,
                                       const std::array<std::vector<Swatch>, 2>& swatches, float edge, float size);

} // namespace marrow::separation
