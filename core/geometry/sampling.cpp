#include "core/geometry/sampling.h"

#include "core/base/parallel.h"

#include <bit>

namespace marrow {
namespace {

/// Lowers each gap to its squared distance from `added`, and returns the widest. `packed` holds all x, all y, all z.
/// Non-negative floats order as their bits do, and an integer maximum vectorises.
MARROW_VECTORISED int narrowGaps(const float* packed, std::int32_t* gaps, int count, const Vec3& added) {
    const float x = added.x(), y = added.y(), z = added.z();
    std::int32_t widest = 0;
    for (int i = 0; i < count; ++i) {
        const float dx = packed[i] - x, dy = packed[count + i] - y, dz = packed[2 * count + i] - z;
        const auto squared = std::bit_cast<std::int32_t>(dx * dx + dy * dy + dz * dz);
        gaps[i] = squared < gaps[i] ? squared : gaps[i];
        widest = gaps[i] > widest ? gaps[i] : widest;
    }
    int found = count;
    for (int i = 0; i < count; ++i) {
        const int candidate = gaps[i] == widest ? i : count;
        found = candidate < found ? candidate : found;
    }
    return found;
}

} // namespace

std::vector<int> farthestPoints(std::span<const Vec3> points, int count) {
    const int total = countOf(points);
    std::vector<float> packed(3 * points.size());
    for (int i = 0; i < total; ++i)
        for (int axis = 0; axis < 3; ++axis) packed[axis * total + i] = points[i][axis];
    std::vector<std::int32_t> gaps(total, std::numeric_limits<std::int32_t>::max());
    std::vector<int> chosen;
    for (int next = 0; countOf(chosen) < std::min(count, total);) {
        chosen.push_back(next);
        next = std::min(narrowGaps(packed.data(), gaps.data(), total, points[next]), total - 1);
    }
    return chosen;
}

} // namespace marrow
