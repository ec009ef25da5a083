#include "core/rigging/detail/strands.h"

#include <cmath>

namespace marrow::detail {
namespace {

float bearingOf(const Hanging& part, const Vec3& point) {
    return part.axis ? std::atan2(point.x() - part.axis->x(), part.axis->z() - point.z()) : 0;
}

float bearingGap(float a, float b) {
    return std::abs(std::remainder(a - b, 2 * pi));
}

/// Evenly spaced over the bearings at which the lower half of the sheet has most of its area.
std::vector<float> strandBearings(const Hide& hide, const Hanging& part, float length) {
    if (!part.axis) return {0};
    if (part.kind == "skirt")
        return {radians(-150), radians(-90), radians(-30), radians(30), radians(90), radians(150)};
    std::vector<std::pair<float, float>> areas;
    float total = 0;
    for (size_t i = 0; i < part.vertices.size(); ++i) {
        if (part.along[i] < 0.4f * length) continue;
        total +=
            areas.emplace_back(bearingOf(part, hide.points[part.vertices[i]]), hide.areas[part.vertices[i]]).second;
    }
    std::ranges::sort(areas);
    float sum = 0, low = areas.front().first, high = low;
    for (const auto& [bearing, area] : areas) {
        if (sum <= 0.03f * total) low = bearing;
        if (sum <= 0.97f * total) high = bearing;
        sum += area;
    }
    const int count = high - low < radians(50) ? 1 : high - low < radians(190) ? 3 : 5;
    std::vector<float> bearings;
    for (int i = 0; i < count; ++i) bearings.push_back(std::lerp(low, high, (i + 0.5f) / count));
    return bearings;
}

/// The middle of the cut through the part at `along`, where `shares` says how much each vertex is the strand's.
Vec3 middleAt(const Hide& hide, const Hanging& part, const std::vector<float>& shares, float along) {
    Eigen::Vector4d sum = Eigen::Vector4d::Zero();
    for (size_t i = 0; i < shares.size(); ++i) {
        const double gap = std::pow((part.along[i] - along) / (0.012 * hide.size), 2);
        const Vec3& point = hide.points[part.vertices[i]];
        sum += shares[i] / std::pow(1 + gap, 3) * Eigen::Vector4d(point.x(), point.y(), point.z(), 1);
    }
    return (sum.head<3>() / sum.w()).cast<float>();
}

/// Adds `share`, split between the two bones whose middles are nearest to `along`.
void addAlong(std::vector<Influence>& influences, const Strand& strand, float along, float share) {
    const int bones = countOf(strand.points) - 1;
    const float place = std::clamp(along / strand.length * bones - 0.5f, 0.0f, bones - 1.0f);
    const int bone = static_cast<int>(place);
    influences.push_back({strand.firstJoint + bone, share * (bone + 1 - place)});
    if (bone + 1 < bones) influences.push_back({strand.firstJoint + bone + 1, share * (place - bone)});
}

/// For each vertex of the hide that is in the part, the way to the nearest that is not.
std::vector<float> distancesToRim(const Hide& hide, const Hanging& part) {
    std::vector<bool> inside(hide.points.size());
    for (const int vertex : part.vertices) inside[vertex] = true;
    std::vector<float> distances(hide.points.size(), HUGE_VALF);
    for (const int vertex : part.vertices)
        if (std::ranges::any_of(hide.neighbours[vertex], [&](int other) { return !inside[other]; }))
            distances[vertex] = 0;
    spreadDistances(distances, hide, hide.neighbours, part.vertices);
    return distances;
}

} // namespace

std::vector<Strand> strandsOf(const Hide& hide, const Hanging& part) {
    if (part.vertices.empty()) return {};
    const float longest = std::ranges::max(part.along);
    const auto bearings = strandBearings(hide, part, longest);
    const float width = bearings.size() > 1 ? (bearings[1] - bearings[0]) / 2 : pi;
    std::vector<Strand> strands;
    for (const float bearing : bearings) {
        Strand strand{.bearing = bearing};
        std::vector<float> shares;
        for (size_t i = 0; i < part.vertices.size(); ++i) {
            const float gap = bearingGap(bearingOf(part, hide.points[part.vertices[i]]), bearing) / width;
            shares.push_back(hide.areas[part.vertices[i]] * std::max(1 - gap, 0.0f));
            if (shares.back() > 0 && gap < 0.7f) strand.length = std::max(strand.length, part.along[i]);
        }
        if (strand.length < std::max(0.3f * longest, 0.008f * hide.size)) continue;
        const float boneLength = (part.axis ? 0.11f : 0.07f) * hide.size;
        const int bones = std::clamp(static_cast<int>(std::lround(strand.length / boneLength)), 2, 8);
        for (int joint = 0; joint <= bones; ++joint)
            strand.points.push_back(middleAt(hide, part, shares, strand.length * joint / bones));
        strands.push_back(std::move(strand));
    }
    return strands;
}

std::vector<std::vector<Influence>> strandWeights(const Hide& hide, const Hanging& part,
                                                  std::span<const Strand> strands) {
    const auto rim = distancesToRim(hide, part);
    const float fade = 0.6f * strands[0].length / (countOf(strands[0].points) - 1);
    std::vector<std::vector<Influence>> weights(part.vertices.size());
    for (size_t i = 0; i < weights.size(); ++i) {
        const int vertex = part.vertices[i];
        const float share = smoothStep(0, fade, std::min(part.along[i], 1.5f * rim[vertex]));
        // The strands on either side, going round.
        const float bearing = bearingOf(part, hide.points[vertex]);
        const size_t after = std::ranges::upper_bound(strands, bearing, {}, &Strand::bearing) - strands.begin();
        const Strand &next = strands[after % strands.size()],
                     &last = strands[(after + strands.size() - 1) % strands.size()];
        const auto round = [](float angle) { return angle < 0 ? angle + 2 * pi : angle; };
        const float back = round(bearing - last.bearing), ahead = round(next.bearing - bearing);
        float toNext = back + ahead > 0 ? back / (back + ahead) : 0;
        if (back + ahead > radians(130)) toNext = std::clamp(0.5f + (back - ahead) / radians(120), 0.0f, 1.0f);
        addAlong(weights[i], last, part.along[i], share * (1 - toNext));
        addAlong(weights[i], next, part.along[i], share * toNext);
    }
    return weights;
}

} // namespace marrow::detail
