#pragma once

#include "core/model/morph.h"

#include <map>

namespace marrow::separation {

/// The width of a cut, as a share of the character's size: too thin to see, but wide enough that no weld closes it.
inline constexpr float kerf = 1e-4f;

struct MeshVertex {
    int mesh = -1, vertex = -1;
};

/// A point of a cut's line. Side 0 is the rest of the body, and side 1 the limb.
struct Stitch {
    std::array<Vec3, 2> places;
    std::array<MeshVertex, 2> vertices; ///< None where the line crosses a hole or a hinge.
    bool shared = false;                ///< It is on the hinge, where both sides are still one.

    [[nodiscard]] Vec3 middle() const { return (places[0] + places[1]) / 2; }
};

/// A scene that vertices and faces are being added to.
class Patient {
public:
    explicit Patient(Scene& scene);

    [[nodiscard]] Mesh& mesh(int index) { return scene_.meshes[index]; }
    [[nodiscard]] int meshCount() const { return countOf(scene_.meshes); }
    /// The scene's number of a mesh's first vertex, before any was added.
    [[nodiscard]] int firstBefore(int mesh) const { return firsts_[mesh]; }

    /// A blend at exactly `place`, which takes its weights and its part from the vertex `like`.
    int addVertex(int mesh, std::span<const VertexShare> blend, const Vec3& place, int like);
    void addFace(int mesh, const Triangle& corners, int material);

    /// For each vertex that the scene now has, the number from before of the one that it is, or is like.
    [[nodiscard]] std::vector<int> origins() const;
    [[nodiscard]] int numberOf(const MeshVertex& vertex) const;

private:
    Scene& scene_;
    std::vector<int> firsts_;
    std::vector<std::vector<int>> likes_;
    std::map<std::tuple<int, float, float, float>, int> firstAt_;
};

} // namespace marrow::separation
