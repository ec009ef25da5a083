#include "core/rigging/creature/relief.h"

#include "core/rigging/creature/curve.h"

namespace marrow::creature {
namespace {

constexpr float ridgeWidth = 0.018f, lowestRidge = 0.002f, shortestTail = 0.08f;

/// The point that is seen from behind at `x` and `y`, if it is no farther forward than `limit`.
std::optional<Vec3> seenFromBehind(const Body& body, float x, float y, float limit) {
    for (Vec3 at(x, y, body.bounds.min().z() - body.volume.cell); at.z() < limit;) {
        const float gap = -body.depth(at);
        if (gap < 0.02f * body.volume.cell) return at;
        at.z() += gap;
    }
    return {};
}

/// How far the surface stands out there, if it also curves in on both sides, which an edge or a bulge does not.
float ridgeHeight(const Body& body, const Vec3& at, float limit) {
    float height = std::numeric_limits<float>::infinity();
    for (const float side : {-ridgeWidth, ridgeWidth}) {
        const auto near = seenFromBehind(body, at.x() + side, at.y(), limit);
        const auto far = seenFromBehind(body, at.x() + 2 * side, at.y(), limit);
        if (!near || !far) return 0;
        const float hollow = 2 * near->z() - at.z() - far->z();
        height = std::min(height, std::max(hollow + 0.002f, 0.0f)); // The rump's own curve hides about that much.
    }
    return height;
}

} // namespace

std::vector<Vec3> tailInRelief(const Body& body, const Vec3& rump) {
    struct Run {
        float score = 0;
        std::vector<Vec3> points;
    };
    const float cell = body.volume.cell, girth = body.depth(rump);
    const int half = body.symmetric ? 0 : static_cast<int>(girth / cell), rows = static_cast<int>(2.5f * girth / cell);
    // The best run that ends in each column of the row above. A run starts high and in the middle.
    std::vector<Run> above(2 * half + 1);
    Run best;
    for (int row = 0; row < rows; ++row) {
        std::vector<Run> here(above.size());
        for (int column = 0; column <= 2 * half; ++column) {
            const float aside = cell * static_cast<float>(column - half),
                        y = rump.y() + girth - cell * static_cast<float>(row);
            const auto at = seenFromBehind(body, (body.symmetric ? 0 : rump.x()) + aside, y, rump.z());
            if (!at) continue;
            Run run;
            for (int from = std::max(column - 1, 0); from <= std::min(column + 1, 2 * half); ++from)
                if (above[from].score > run.score) run = above[from];
            if (!run.points.empty() && at->z() > run.points.back().z() + cell) continue; // It has turned under.
            if (run.points.empty() && (y < rump.y() || std::abs(aside) > 0.3f * girth)) continue;
            run.score += std::min(ridgeHeight(body, *at, rump.z()), 3 * lowestRidge) - lowestRidge;
            run.points.emplace_back(*at + cell * Vec3::UnitZ());
            if (run.score > best.score) best = run;
            here[column] = std::move(run);
        }
        above = std::move(here);
    }
    if (cell * static_cast<float>(best.points.size()) < shortestTail) return {};
    const Curve tail(best.points);
    return tail.divided(tail.length(), 0, 6);
}

} // namespace marrow::creature
