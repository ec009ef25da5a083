#pragma once

#include "core/rigging/creature/body.h"

#include <functional>
#include <span>

namespace marrow::creature {

/// The cells that a body holds, as one connected graph: loose pieces are bridged to their nearest neighbour, and of a
/// symmetric body only the centre and the left are kept. Cells have the volume's indices.
class Flesh {
public:
    explicit Flesh(const Body& body);

    struct Step {
        int offset;
        float length;
    };

    [[nodiscard]] const std::vector<int>& cells() const { return cells_; } ///< Never empty.
    [[nodiscard]] bool has(int cell) const { return member_[cell] != 0; }
    [[nodiscard]] std::span<const Step> steps() const { return steps_; } ///< To each of the 26 neighbours.
    [[nodiscard]] Vec3 position(int cell) const { return volume_.centre(volume_.coordinates(cell)); }
    [[nodiscard]] float radius(int cell) const { return std::max(-volume_.distances[cell], 0.0f); }
    [[nodiscard]] int nearest(const Vec3& point) const;

    /// The cells from `from` to the first that `arrived` accepts, by the way that keeps deepest inside.
    [[nodiscard]] std::vector<int> thickestWay(int from, const std::function<bool(int)>& arrived);

    /// Whether the flesh's cross-section through `cell`, across the unit vector `along`, lies within `radius` of it.
    [[nodiscard]] bool narrowAt(int cell, const Vec3& along, float radius);

private:
    [[nodiscard]] std::vector<std::vector<int>> pieces() const;
    void bridge(std::vector<std::vector<int>> pieces);

    const Volume& volume_;
    std::vector<Step> steps_;
    std::vector<int> cells_;
    std::vector<char> member_;
    std::vector<float> cost_; ///< Infinite between searches.
    std::vector<int> cameFrom_;
};

} // namespace marrow::creature
