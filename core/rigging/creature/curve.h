#pragma once

#include "core/base/math.h"

#include <vector>

namespace marrow::creature {

/// A line through one or more points, addressed by the distance along it.
class Curve {
public:
    Curve() : Curve(std::vector<Vec3>{Vec3::Zero()}) {}
    explicit Curve(std::vector<Vec3> points);

    [[nodiscard]] const std::vector<Vec3>& points() const { return points_; }
    [[nodiscard]] const Vec3& front() const { return points_.front(); }
    [[nodiscard]] const Vec3& back() const { return points_.back(); }
    [[nodiscard]] float length() const { return stations_.back(); }

    [[nodiscard]] Vec3 at(float station) const; ///< Held at the ends.
    [[nodiscard]] float stationNear(const Vec3& point) const;
    /// `count` + 1 evenly spaced points, both ends among them. They run backwards if `to` is less than `from`.
    [[nodiscard]] std::vector<Vec3> divided(float from, float to, int count) const;
    /// `count` + 1 points from end to end, which are close together where its own are.
    [[nodiscard]] std::vector<Vec3> betweenPoints(int count) const;
    /// The same stretch as a curve of closely spaced points.
    [[nodiscard]] Curve part(float from, float to) const;

    /// The mean of `measure(point)` over a stretch.
    template <class Measure>
    [[nodiscard]] float mean(float from, float to, const Measure& measure) const {
        constexpr int steps = 15;
        float sum = 0;
        for (const Vec3& point : divided(from, to, steps)) sum += measure(point);
        return sum / (steps + 1);
    }

private:
    std::vector<Vec3> points_;
    std::vector<float> stations_;
};

[[nodiscard]] inline Vec3 acrossX(const Vec3& point) {
    return {-point.x(), point.y(), point.z()};
}

/// Mirrored in the plane x = 0.
[[nodiscard]] Curve acrossX(const Curve& curve);

} // namespace marrow::creature
