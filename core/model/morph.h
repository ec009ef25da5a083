#pragma once

#include "core/model/scene.h"

namespace marrow {

/// From one value for each vertex, leaving out those that do not change. `normals` and `tangents` may be empty.
[[nodiscard]] Offsets sparseOffsets(std::span<const Vec3> positions, std::span<const Vec3> normals = {},
                                    std::span<const Vec3> tangents = {});

/// Puts offsets that were gathered in any order into that of their vertices. Of two for one vertex, the last holds.
void sortOffsets(Offsets& offsets);

/// How far `vertex` moves. It searches, so a loop over all vertices is better served by `addOffsets`.
[[nodiscard]] Vec3 offsetOf(const Offsets& offsets, int vertex);

/// `points` has one for each of the mesh's vertices.
void addOffsets(std::span<Vec3> points, const Offsets& offsets, float share = 1);

/// The target's shapes: its in-betweens in order, and then its own.
[[nodiscard]] std::vector<Offsets*> shapesOf(MorphTarget& target);
[[nodiscard]] std::vector<const Offsets*> shapesOf(const MorphTarget& target);

/// How much of each of those shapes shows at `weight`.
[[nodiscard]] std::vector<float> shapeShares(const MorphTarget& target, float weight);

/// Moves the mesh's `points` as the target does at `weight`.
void addMorph(std::span<Vec3> points, const MorphTarget& target, float weight);

struct VertexShare {
    int vertex = 0;
    float share = 1;
};

/// Appends a vertex whose position, attributes and morph offsets are a blend of others', and returns its number. The
/// shares sum to 1, and one alone makes an exact copy. It is split from no other. Faces and weights are the caller's.
int appendVertex(Mesh& mesh, std::span<const VertexShare> blend);

} // namespace marrow
