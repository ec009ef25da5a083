#pragma once

#include "core/geometry/shape.h"
#include "core/model/skeleton.h"

namespace marrow::detail {

/// A rigged character's surface as a graph with short edges. Its first vertices are those of the Shape's surface.
struct Hide {
    const Shape& shape;
    const Skeleton& skeleton; ///< With roles.
    float size = 1;           ///< A humanoid's height, or a creature's longest side.
    std::vector<Vec3> points;
    std::vector<float> areas;
    std::vector<std::vector<int>> neighbours;
    Pieces pieces;
    std::vector<int> nearestJoint; ///< The weighted joint whose bone is nearest.
    std::vector<float> girths;     ///< For each joint, the radius of the body around its bone.

    Hide(const Shape& shape, const Skeleton& skeleton);

    [[nodiscard]] int count() const { return countOf(points); }
    [[nodiscard]] const Vec3& at(std::string_view role) const; ///< The role must exist.
    [[nodiscard]] int pieceOf(const SurfacePoint& hit) const {
        return pieces.ofVertex[shape.surface.triangles[hit.triangle][0]];
    }
    /// Whether `joint` is the one with that role, or lies below it.
    [[nodiscard]] bool under(int joint, std::string_view role) const;
};

/// For each vertex, how far it lies beyond the flesh: the balls that fit in the body near a bone, and are at least
/// `plumpness` times as large as the largest there. A belly is flesh; a tail is too thin to be.
[[nodiscard]] std::vector<float> reachBeyondFlesh(const Hide& hide, float plumpness);

/// Lowers each of `distances` to the shortest way from another along `neighbours`, within the vertices of `region`.
void spreadDistances(std::vector<float>& distances, const Hide& hide, const std::vector<std::vector<int>>& neighbours,
                     std::span<const int> region);

} // namespace marrow::detail
