#include "core/geometry/distance_field.h"

#include "core/base/parallel.h"

namespace marrow {
namespace {

constexpr float unreached = 1e12f;

Volume gridAround(const Box& box, int maxCells) {
    constexpr int margin = 3, longestSide = 256;
    Volume volume;
    volume.cell = box.sizes().maxCoeff() / (longestSide - 2 * margin - 2);
    for (;; volume.cell *= 1.02f) {
        // Odd counts centre a layer of cells on the box, so a symmetric mesh gets a symmetric volume.
        const Vec3i half = (box.sizes() / (2 * volume.cell)).cast<int>() + Vec3i::Constant(margin);
        volume.size = 2 * half + Vec3i::Ones();
        volume.origin = box.center() - volume.cell * half.cast<float>();
        if (volume.size.prod() <= std::max(maxCells, 1000)) return volume;
    }
}

/// Squared distances, in cells, for the cells within one of a triangle.
std::vector<float> narrowBand(const TriangleMesh& mesh, const Volume& volume) {
    std::vector<float> squared(volume.size.prod(), unreached);
    std::vector<Vec3> local;
    for (const Vec3& position : mesh.positions) local.emplace_back((position - volume.origin) / volume.cell);
    parallelBlocks(volume.size.y(), volume.size.y() / 8 + 1, [&](int firstLayer, int endLayer) {
        for (const Triangle& triangle : mesh.triangles) {
            const Vec3 &a = local[triangle[0]], &b = local[triangle[1]], &c = local[triangle[2]];
            const Vec3i low = a.cwiseMin(b).cwiseMin(c).cast<int>();
            const Vec3i high = a.cwiseMax(b).cwiseMax(c).cast<int>() + Vec3i::Ones();
            if (high.y() < firstLayer || low.y() >= endLayer) continue;
            const Vec3 normal = (b - a).cross(c - a).normalized();
            for (int z = low.z(); z <= high.z(); ++z)
                for (int y = std::max(low.y(), firstLayer); y <= std::min(high.y(), endLayer - 1); ++y)
                    for (int x = low.x(); x <= high.x(); ++x) {
                        const Vec3 centre = Vec3i(x, y, z).cast<float>();
                        float& best = squared[volume.index({x, y, z})];
                        const float toPlane = normal.dot(centre - a);
                        if (toPlane * toPlane >= std::min(best, 1.0f)) continue;
                        const Vec3 at = nearestOnTriangle(centre, a, b, c);
                        const float found = (at[0] * a + at[1] * b + at[2] * c - centre).squaredNorm();
                        if (found < 1) best = std::min(best, found);
                    }
        }
    });
    return squared;
}

struct Envelope {
    std::array<float, 257> site{}, height{}, start{};
};

/// The lower envelope of parabolas along one line (Felzenszwalb and Huttenlocher 2012).
void spreadAlong(float* line, int stride, int count, Envelope& envelope) {
    auto& [site, height, start] = envelope;
    int top = -1;
    for (int i = 0; i < count; ++i) {
        const float value = line[static_cast<ptrdiff_t>(i) * stride], at = static_cast<float>(i);
        if (value >= unreached) continue;
        float crossing = -unreached;
        for (; top >= 0; --top) {
            crossing = (value + at * at - height[top] - site[top] * site[top]) / (2 * (at - site[top]));
            if (crossing > start[top]) break;
        }
        ++top;
        site[top] = at, height[top] = value, start[top] = crossing;
    }
    for (int i = 0, lowest = 0; i < count && top >= 0; ++i) {
        while (lowest < top && start[lowest + 1] < i) ++lowest;
        line[static_cast<ptrdiff_t>(i) * stride] = height[lowest] + (i - site[lowest]) * (i - site[lowest]);
    }
}

/// The same along Y for a whole layer at once, while every value is still under 1, so that the nearest one wins.
MARROW_VECTORISED void spreadUpAndDown(float* layer, int width, int height) {
    std::vector<float> given(layer, layer + static_cast<ptrdiff_t>(width) * height), seeds(width), steps(width);
    for (const bool upward : {true, false}) {
        std::ranges::fill(seeds, unreached);
        for (int step = 0; step < height; ++step) {
            const int first = width * (upward ? step : height - 1 - step);
            for (int x = 0; x < width; ++x) {
                const float own = given[first + x], farther = steps[x] + 1, known = layer[first + x];
                const float seed = seeds[x] = own < 1 ? own : seeds[x], away = steps[x] = farther * (own >= 1);
                layer[first + x] = seed + away * away < known ? seed + away * away : known;
            }
        }
    }
}

void spread(std::vector<float>& squared, const Vec3i& size) {
    const Vec3i stride(1, size.x(), size.x() * size.y());
    parallelFor(size.z(), 4, [&](int z) { spreadUpAndDown(&squared[z * stride.z()], size.x(), size.y()); });
    for (const int axis : {0, 2}) {
        const int inner = axis == 0 ? 1 : 0, outer = axis == 2 ? 1 : 2;
        parallelFor(size[outer], 4, [&](int slice) {
            Envelope envelope;
            for (int line = 0; line < size[inner]; ++line)
                spreadAlong(&squared[slice * stride[outer] + line * stride[inner]], stride[axis], size[axis], envelope);
        });
    }
}

} // namespace

Volume signedDistances(const TriangleMesh& mesh, const OutsideViews& views, int maxCells) {
    Volume volume = gridAround(boundsOf(mesh.positions), maxCells);
    const int cells = volume.size.prod(), width = volume.size.x(), layer = width * volume.size.y();
    std::vector<char> inside(cells);
    parallelFor(cells / width, 64, [&](int row) {
        views.findInside(volume.centre(volume.coordinates(row * width)), volume.cell,
                         std::span(inside).subspan(static_cast<size_t>(row) * width, width));
    });
    const auto besideOutside = [&](int index) {
        return !(inside[index - 1] && inside[index + 1] && inside[index - width] && inside[index + width] &&
                 inside[index - layer] && inside[index + layer]);
    };

    // Only the outer surface counts: a shell deep inside is no boundary, and the lid over a hole is one.
    std::vector<float> band = narrowBand(mesh, volume);
    volume.distances.assign(cells, unreached);
    parallelFor(cells, 1 << 16, [&](int index) {
        if (inside[index]) band[index] = !besideOutside(index) ? unreached : band[index] < 1 ? band[index] : 0.25f;
        if (band[index] < 0.3f || (inside[index] && band[index] < 1)) volume.distances[index] = band[index];
    });
    spread(volume.distances, volume.size);
    parallelFor(cells, 1 << 16, [&](int index) {
        // From within, the nearest seed tends to be one of the deepest, most of a cell short of the surface.
        const float shortfall = inside[index] ? 0.6f : 0.0f;
        const float distance =
            band[index] < 1 ? std::sqrt(band[index]) : std::sqrt(volume.distances[index]) + shortfall;
        volume.distances[index] = volume.cell * (inside[index] ? -std::max(distance, 1e-3f) : distance);
    });
    return volume;
}

} // namespace marrow
