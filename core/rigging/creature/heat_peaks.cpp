#include "core/rigging/creature/heat_peaks.h"

namespace marrow::creature {
namespace {

constexpr float coolestPeak = 0.12f;
constexpr float suppressionCells = 2.4f;
constexpr int mostPeaks = 160;

} // namespace

std::vector<Peak> jointPeaks(const Body& body, const HeatMaps& maps) {
    const HeatGrid& grid = maps.grid();
    std::vector<float> heat(HeatGrid::count, 0.0f);
    std::vector<int> warm;
    for (int index = 0; index < HeatGrid::count; ++index) {
        const Vec3 position = grid.position(HeatGrid::coordinates(index));
        if (body.depth(position) > -0.7f * grid.cell.mean()) heat[index] = maps.joint(position);
        if (heat[index] > coolestPeak) warm.push_back(index);
    }
    std::vector<float> left = heat;
    std::vector<Peak> peaks;
    while (!warm.empty() && countOf(peaks) < mostPeaks) {
        const int hottest = std::ranges::max(warm, {}, [&](int index) { return left[index]; });
        if (left[hottest] < coolestPeak) break;
        Vec3 sum = Vec3::Zero();
        float total = 0;
        grid.around(grid.position(HeatGrid::coordinates(hottest)), 1, [&](int index, float) {
            sum += heat[index] * heat[index] * grid.position(HeatGrid::coordinates(index));
            total += heat[index] * heat[index];
        });
        peaks.push_back({sum / total, left[hottest]});
        grid.around(sum / total, 5, [&](int index, float squared) {
            left[index] *= 1 - std::exp(-squared / (2 * suppressionCells * suppressionCells));
        });
        left[hottest] = 0;
    }
    return peaks;
}

float boneCost(const Body& body, const HeatMaps& maps, const Vec3& from, const Vec3& to) {
    const Curve bone({from, to});
    return bone.length() * bone.mean(0, bone.length(), [&](const Vec3& point) {
        return -std::log(std::max(body.holds(point) ? maps.bone(point) : 0.0f, 1e-4f));
    });
}

} // namespace marrow::creature
