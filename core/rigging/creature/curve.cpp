#include "core/rigging/creature/curve.h"

#include <limits>

namespace marrow::creature {

Curve::Curve(std::vector<Vec3> points) : points_(std::move(points)), stations_(points_.size(), 0.0f) {
    for (size_t index = 1; index < points_.size(); ++index)
        stations_[index] = stations_[index - 1] + (points_[index] - points_[index - 1]).norm();
}

Vec3 Curve::at(float station) const {
    if (station <= 0) return front();
    if (!(station < length())) return back();
    const auto next = std::ranges::upper_bound(stations_, station) - stations_.begin();
    const float share = (station - stations_[next - 1]) / (stations_[next] - stations_[next - 1]);
    return points_[next - 1] + share * (points_[next] - points_[next - 1]);
}

float Curve::stationNear(const Vec3& point) const {
    float station = 0, least = std::numeric_limits<float>::infinity();
    for (size_t next = 1; next < points_.size(); ++next) {
        const Vec3 &a = points_[next - 1], &b = points_[next];
        const float distance = distanceToSegment(point, a, b);
        if (distance >= least) continue;
        least = distance;
        station = std::lerp(stations_[next - 1], stations_[next], alongSegment(point, a, b));
    }
    return station;
}

std::vector<Vec3> Curve::divided(float from, float to, int count) const {
    std::vector<Vec3> points;
    for (int step = 0; step <= count; ++step)
        points.push_back(at(std::lerp(from, to, static_cast<float>(step) / static_cast<float>(count))));
    return points;
}

std::vector<Vec3> Curve::betweenPoints(int count) const {
    std::vector<Vec3> points;
    for (int step = 0, spans = countOf(points_) - 1; step < count; ++step) {
        const int before = step * spans / count, rest = step * spans % count;
        points.push_back(points_[before] + (points_[std::min(before + 1, spans)] - points_[before]) * rest / count);
    }
    points.push_back(back());
    return points;
}

Curve Curve::part(float from, float to) const {
    constexpr int steps = 64;
    return Curve(divided(from, to, steps));
}

Curve acrossX(const Curve& curve) {
    std::vector<Vec3> points = curve.points();
    for (Vec3& point : points) point = acrossX(point);
    return Curve(std::move(points));
}

} // namespace marrow::creature
