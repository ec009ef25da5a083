#pragma once

#include "core/rigging/parts/labels.h"
#include "training/humanoid/puppet.h"

#include <functional>

namespace marrow::parts {

using humanoid::Puppet;

/// How a thing's surface is joined up.
enum class Bond {
    AsMade, ///< Each of its shapes is a loose piece.
    Whole,  ///< It is one piece.
    ToBody, ///< It is one piece with the body.
};

/// A puppet of which every vertex is labelled. Whatever adds vertices to it then calls `mark`.
struct Mannequin : Puppet {
    std::vector<Stuff> stuffs;
    std::vector<int> bonds; ///< For each vertex: -1 as made, 0 one with the body, or else a number for its thing.
    SegmentShares present = SegmentShares::Ones();

    /// Labels the vertices that have no label yet.
    void mark(Stuff stuff, Bond bond = Bond::AsMade);
    /// From the feet to the head's joint.
    [[nodiscard]] float stature() const { return (at("head") - at("foot_l")).norm(); }
    /// The box of the faces that remain.
    [[nodiscard]] Box bounds() const;
};

[[nodiscard]] Bond anyBond(Random& random, float chanceOfBody);

/// A sheet through `at(u, v)`, both from 0 to 1, in that many steps of each.
[[nodiscard]] TriangleMesh sheetMesh(int across, int down, const std::function<Vec3(float u, float v)>& at);

/// An outline of heights and radii, turned about Y and closed at both ends.
[[nodiscard]] TriangleMesh turnedMesh(std::vector<Vec2> outline, int sides);

/// A box, an ellipsoid or something between, as `squareness` goes from 1 to 0.
[[nodiscard]] TriangleMesh blockMesh(const Vec3& centre, const Vec3& radii, float squareness);

[[nodiscard]] TriangleMesh moved(TriangleMesh mesh, const Affine& by);

/// What takes the origin to `from` and +Y along `along`, keeping +Z towards `hint`, and scales by `size`.
[[nodiscard]] Affine placed(const Vec3& from, const Vec3& along, const Vec3& hint, float size = 1);

} // namespace marrow::parts
