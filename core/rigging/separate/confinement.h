#pragma once

#include "core/geometry/triangle_mesh.h"
#include "core/geometry/volume.h"
#include "core/model/skeleton.h"

#include <memory>

namespace marrow {

namespace separation {
struct Patchwork;
}

/// Keeps weights from crossing a cut. An arm that lies against the ribs is nearer to them than the spine is, so only
/// the way over the surface can tell whose they are. It does nothing for a limb that is not pressed against the body.
class Confinement {
public:
    /// One limb that is pressed against the body.
    struct Bound {
        Vec3 pivot;
        std::vector<char> hasVertex, hasJoint;
        std::vector<float> leaves; ///< For each vertex, for the joints of the other side.
    };

    Confinement() = default;
    explicit Confinement(std::vector<Bound> bounds) : bounds_(std::move(bounds)) {}

    /// From 1, if the joint is free to move the vertex, to 0, if they are far apart on either side of a limb's root.
    [[nodiscard]] float leave(int vertex, int joint) const {
        float least = 1;
        for (const Bound& bound : bounds_)
            if (bound.hasVertex[vertex] != bound.hasJoint[joint]) least = std::min(least, bound.leaves[vertex]);
        return least;
    }

    [[nodiscard]] bool empty() const { return bounds_.empty(); }
    [[nodiscard]] const std::vector<Bound>& bounds() const { return bounds_; }

private:
    std::vector<Bound> bounds_;
};

/// Finds the Confinement of any skeleton in one mesh. It refers to its arguments.
class Confiner {
public:
    /// `opposites` has, for each vertex of the welded `mesh`, one of the surface that it is pressed against, or -1.
    Confiner(const TriangleMesh& mesh, std::span<const int> opposites, const Volume& volume, float size);

    [[nodiscard]] Confinement operator()(const Skeleton& skeleton) const;

private:
    const TriangleMesh& mesh_;
    std::span<const int> opposites_;
    const Volume& volume_;
    bool backless_;                                        ///< Then its cuts have no lids to be pressed together.
    std::shared_ptr<const separation::Patchwork> surface_; ///< Null if nothing is pressed.
};

} // namespace marrow
