#include "core/rigging/creature/heat_maps.h"

#include "core/neural/networks.h"

namespace marrow::creature {
namespace {

constexpr int partCells = HeatGrid::count / 8; // Parts come at half the resolution.

float interpolated(const float* values, const Vec3i& size, const Vec3& at) {
    const Vec3 held = at.cwiseMax(0).cwiseMin(size.cast<float>() - Vec3::Constant(1.001f));
    const Vec3i low = held.cast<int>();
    const Vec3 share = held - low.cast<float>();
    const auto row = [&](int y, int z) {
        const float* pair = values + low.x() + size.x() * (low.y() + y + size.y() * (low.z() + z));
        return std::lerp(pair[0], pair[1], share.x());
    };
    return std::lerp(std::lerp(row(0, 0), row(1, 0), share.y()), std::lerp(row(0, 1), row(1, 1), share.y()), share.z());
}

void averageSides(std::vector<float>& values, int width) {
    for (size_t row = 0; row < values.size(); row += width)
        for (int x = 0; x < width / 2; ++x) {
            float &right = values[row + x], &left = values[row + width - 1 - x];
            right = left = (right + left) / 2;
        }
}

} // namespace

HeatGrid::HeatGrid(const Vec3& bodySizes) {
    const Vec3 snug = bodySizes.cwiseQuotient(size().cast<float>() - Vec3::Constant(2));
    cell = snug.cwiseMax(snug.maxCoeff() / 1.5f);
}

std::vector<CurvePoint> curvePoints(const Body& body, const std::vector<Branch>& branches) {
    std::vector<CurvePoint> points;
    for (const Branch& branch : branches) {
        const float length = branch.curve.length();
        for (const Vec3& point : branch.curve.divided(0, length, 1 + static_cast<int>(length / 0.012f))) {
            const float breadth = std::max(body.depth(point), branch.breadth);
            points.push_back({point, breadth});
            if (body.symmetric) points.push_back({acrossX(point), breadth});
        }
    }
    return points;
}

std::vector<float> heatInputs(const HeatGrid& grid, const std::vector<float>& distances,
                              const std::vector<CurvePoint>& curve) {
    constexpr int count = HeatGrid::count;
    std::vector<float> inputs(static_cast<size_t>(heatInputChannels) * count, 0.0f);
    const float cell = grid.cell.mean();
    for (int index = 0; index < count; ++index) {
        inputs[index] = std::clamp(1 - distances[index] / 0.04f, 0.0f, 5.0f) / 2;
        inputs[count + index] = std::clamp(0.7f - distances[index] / cell, 0.0f, 1.0f);
    }
    for (const CurvePoint& point : curve)
        grid.around(point.position, 1, [&](int index, float squared) {
            const float nearness = 1.5f * std::exp(-squared);
            if (nearness <= inputs[2 * count + index]) return;
            inputs[2 * count + index] = nearness;
            inputs[3 * count + index] = nearness * std::min(10 * point.breadth, 2.0f);
        });
    return inputs;
}

HeatMaps::HeatMaps(const HeatGrid& grid, neural::Arrays outputs, bool symmetric)
    : grid_(grid), heat_(std::move(outputs["heat"].values)), parts_(std::move(outputs["parts"].values)) {
    if (!symmetric) return;
    averageSides(heat_, HeatGrid::width);
    averageSides(parts_, HeatGrid::width / 2);
}

float HeatMaps::joint(const Vec3& point, int level) const {
    return interpolated(&heat_[static_cast<size_t>(2 * level) * HeatGrid::count], HeatGrid::size(),
                        grid_.inCells(point));
}

float HeatMaps::bone(const Vec3& point, int level) const {
    return interpolated(&heat_[static_cast<size_t>(2 * level + 1) * HeatGrid::count], HeatGrid::size(),
                        grid_.inCells(point));
}

PartShares HeatMaps::parts(const Vec3& point) const {
    const Vec3 at = (grid_.inCells(point) - Vec3::Constant(0.5f)) / 2;
    PartShares shares;
    for (int part = 0; part < partCount; ++part)
        shares.values[part] =
            interpolated(&parts_[static_cast<size_t>(partCount + part) * partCells], HeatGrid::size() / 2, at);
    return shares;
}

PartShares HeatMaps::parts(const Curve& curve, float from, float to) const {
    constexpr int steps = 11;
    PartShares mean;
    for (const Vec3& point : curve.divided(from, to, steps)) mean.values += parts(point).values / (steps + 1);
    return mean;
}

Result<HeatMaps> predictHeat(Networks& networks, const Body& body, const std::vector<Branch>& branches) {
    const HeatGrid grid(body.bounds.sizes());
    std::vector<float> distances(HeatGrid::count);
    for (int index = 0; index < HeatGrid::count; ++index)
        distances[index] = body.volume.distance(grid.position(HeatGrid::coordinates(index)));
    const auto cells = heatInputs(grid, distances, curvePoints(body, branches));

    const auto& asked = HeatMaps::granularities;
    neural::Array batch{{countOf(asked), heatInputChannels, HeatGrid::depth, HeatGrid::height, HeatGrid::width}, {}};
    for (size_t copy = 0; copy < asked.size(); ++copy)
        batch.values.insert(batch.values.end(), cells.begin(), cells.end());
    const neural::Array granularity{{countOf(asked)}, {asked.begin(), asked.end()}};
    auto outputs = networks.run("creature", {{"cells", std::move(batch)}, {"granularity", granularity}});
    if (!outputs) return outputs.error();
    return HeatMaps(grid, std::move(*outputs), body.symmetric);
}

} // namespace marrow::creature
