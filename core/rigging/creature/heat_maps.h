#pragma once

#include "core/neural/networks.h"
#include "core/rigging/creature/curve_skeleton.h"

#include <array>

namespace marrow::creature {

/// What a stretch of a creature is. `Ear` stands for all that grows in pairs from the head.
enum class Part { Spine, Neck, Head, Tail, Leg, Arm, Wing, Fin, Ear, Tentacle };
inline constexpr int partCount = 10;

/// How likely each part is.
struct PartShares {
    Eigen::Array<float, partCount, 1> values = Eigen::Array<float, partCount, 1>::Zero();

    [[nodiscard]] float operator[](Part part) const { return values[static_cast<int>(part)]; }
    [[nodiscard]] float& operator[](Part part) { return values[static_cast<int>(part)]; }
};

/// The cells that the network sees, centred on the origin. They are squeezed, within limits, to fit the body, since
/// a cube around a creature is mostly air. X runs fastest.
struct HeatGrid {
    static constexpr int width = 32, height = 32, depth = 48, count = width * height * depth;
    Vec3 cell{1, 1, 1};

    HeatGrid() = default;
    explicit HeatGrid(const Vec3& bodySizes);

    [[nodiscard]] static Vec3i size() { return {width, height, depth}; }
    [[nodiscard]] static int index(const Vec3i& at) { return at.x() + width * (at.y() + height * at.z()); }
    [[nodiscard]] static Vec3i coordinates(int index) {
        return {index % width, index / width % height, index / (width * height)};
    }
    [[nodiscard]] Vec3 position(const Vec3i& at) const { return (at.cast<float>() - middle()).cwiseProduct(cell); }
    [[nodiscard]] Vec3 inCells(const Vec3& point) const { return point.cwiseQuotient(cell) + middle(); }

    /// Calls `visit(index, squared distance in cells)` for the cells up to `reach` from the one at `point`.
    template <class Visit>
    void around(const Vec3& point, int reach, const Visit& visit) const {
        const Vec3 centre = inCells(point);
        const Vec3i at = centre.array().round().cast<int>();
        const Vec3i low = (at.array() - reach).max(0), high = (at.array() + reach).min(size().array() - 1);
        for (int z = low.z(); z <= high.z(); ++z)
            for (int y = low.y(); y <= high.y(); ++y)
                for (int x = low.x(); x <= high.x(); ++x)
                    visit(index({x, y, z}), (Vec3i(x, y, z).cast<float>() - centre).squaredNorm());
    }

private:
    [[nodiscard]] static Vec3 middle() { return (size().cast<float>() - Vec3::Ones()) / 2; }
};

/// A point of the curve skeleton, and how far the flesh reaches around it.
struct CurvePoint {
    Vec3 position{0, 0, 0};
    float breadth = 0;
};
/// Closely spaced, on both sides of the body.
[[nodiscard]] std::vector<CurvePoint> curvePoints(const Body& body, const std::vector<Branch>& branches);

inline constexpr int heatInputChannels = 4;
/// The network's input, from each cell's signed distance: that distance, whether the cell is in the body, the curve
/// skeleton, and the shape's diameter along it.
[[nodiscard]] std::vector<float> heatInputs(const HeatGrid& grid, const std::vector<float>& distances,
                                            const std::vector<CurvePoint>& curve);

/// Where the network expects joints and bones, and which part each place is.
class HeatMaps {
public:
    /// The granularities that the network is asked about. The middle one is the default.
    static constexpr std::array<float, 3> granularities{0.2f, 0.5f, 0.8f};

    /// From the network's "heat" and "parts" for a batch of those granularities.
    HeatMaps(const HeatGrid& grid, neural::Arrays outputs, bool symmetric);

    [[nodiscard]] const HeatGrid& grid() const { return grid_; }
    [[nodiscard]] float joint(const Vec3& point, int level = 1) const;
    [[nodiscard]] float bone(const Vec3& point, int level = 1) const;
    [[nodiscard]] PartShares parts(const Vec3& point) const;
    [[nodiscard]] PartShares parts(const Curve& curve, float from, float to) const; ///< The mean over a stretch.

private:
    HeatGrid grid_;
    std::vector<float> heat_, parts_;
};

/// Runs the shipped hourglass network.
[[nodiscard]] Result<HeatMaps> predictHeat(Networks& networks, const Body& body, const std::vector<Branch>& branches);

} // namespace marrow::creature
