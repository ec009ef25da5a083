#pragma once

#include "core/geometry/shape.h"
#include "core/model/rig.h"
#include "core/rigging/skin/bones.h"

namespace marrow::flesh {

/// For each joint, rotations at the ends of its range, the main bend first. A joint with none is not fitted.
using Ranges = std::vector<std::vector<Quat>>;

enum class Matter : std::uint8_t { Flesh, Rigid, Soft };

/// One joint, as the flesh round it sees it.
struct Member {
    Bone bone;
    float girth = 0;     ///< The middle distance of its skin from its bone.
    bool bends = false;  ///< Whether flesh is fitted to its turning. Fingers, hair and a face are not.
    bool isLimb = false; ///< Long enough to have muscles.
    int owner = 0;       ///< The joint that it counts as: itself if it bends, or else one above it.
    int ownerAbove = -1; ///< The owner of its parent.
};

struct Reach {
    int joint;
    float share; ///< Above 0, and at most 1.
};

/// A bound rig as simulation and fitting see it. Vertices that share a spot and their weights are one place, so no
/// seam can open.
struct Body {
    /// Of the joints with `ranges`, those bend whose girth is at least `leastGirth` of the body's size.
    Body(const Rig& rig, const Shape& shape, const Ranges& ranges, float leastGirth);

    Skeleton skeleton;
    TriangleMesh mesh;         ///< Its vertices are the places.
    std::vector<int> placeOf;  ///< For each scene vertex.
    std::vector<int> vertexAt; ///< For each place, its first scene vertex.
    Weights weights;
    std::vector<float> areas;
    std::vector<Matter> matter;
    std::vector<Member> members; ///< One for each joint.
    float size = 1;              ///< The longest side.

    [[nodiscard]] int count() const { return countOf(mesh.positions); }
    /// How many bending joints lie between the owners of two joints.
    [[nodiscard]] int hops(int a, int b) const { return hops_[static_cast<size_t>(a) * members.size() + b]; }
    /// The joints whose turning may change the flesh at a place. Each share fades to nothing towards its border.
    [[nodiscard]] std::vector<Reach> reachesOf(int place) const;

private:
    void findPlaces(const Rig& rig);
    void findMatter(const Rig& rig);
    void measureMembers(const Shape& shape);
    void findOwners();

    std::vector<std::uint8_t> hops_;
};

/// Whether a joint of this role carries hair or cloth.
[[nodiscard]] bool carriesCloth(const Joint& joint);

/// The rows of `weights` that `rows` names.
[[nodiscard]] Weights rowsOf(const Weights& weights, std::span<const int> rows);

} // namespace marrow::flesh
