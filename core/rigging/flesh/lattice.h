#pragma once

#include "core/rigging/flesh/body.h"

#include <unordered_map>

namespace marrow::flesh {

/// A point of the lattice's matter.
struct Embedded {
    int element = -1; ///< -1 for a point outside it.
    Vec3 at{0, 0, 0}; ///< From 0 to 1 along each side.

    /// How much a corner counts. Bit 0 of its number is its X, bit 1 its Y and bit 2 its Z.
    [[nodiscard]] float share(int corner) const {
        return (corner & 1 ? at.x() : 1 - at.x()) * (corner & 2 ? at.y() : 1 - at.y()) *
               (corner & 4 ? at.z() : 1 - at.z());
    }
};

/// A few thousand cubes that fill a body, however many triangles it has. Where two limbs share a cube each has its
/// own, so legs that touch still move apart.
struct Lattice {
    struct Element {
        std::array<int, 8> nodes{};
        Vec3 corner{0, 0, 0}; ///< Its lowest.
        float fill = 0;       ///< The share of it that is matter.
    };
    /// A point of the skin, which keeps out of other elements.
    struct Probe {
        Embedded point;
        Vec3 normal;
    };

    Lattice(const Body& body, const Shape& shape);

    float side = 1;
    std::vector<Element> elements;
    Weights owners; ///< For each element, its weights on joints' owners.
    std::vector<Vec3> nodes;
    Weights nodeWeights;
    std::vector<float> holds; ///< For each node, how stiffly the bones hold it.
    std::vector<Probe> probes;

    /// Where a place of the body lies.
    [[nodiscard]] Embedded embed(const Body& body, int place) const;

private:
    struct Grains;
    [[nodiscard]] std::int64_t keyOf(const Vec3& point) const;
    void makeElements(const Body& body, Grains& grains);
    void joinNodes(const Body& body);
    void weighNodes(const Body& body, const Grains& grains);
    void addProbes(const Shape& shape, const Grains& grains);

    Vec3 origin_{0, 0, 0};
    std::unordered_map<std::int64_t, std::vector<int>> elementsIn_;
};

} // namespace marrow::flesh
