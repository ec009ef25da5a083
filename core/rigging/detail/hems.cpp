#include "core/rigging/detail/hems.h"

#include "core/geometry/point_index.h"

#include <optional>

namespace marrow::detail {
namespace {

/// Looks at the thighs from the front and from behind. A level is 0 at the hips and 1 at the knees.
class Thighs {
public:
    explicit Thighs(const Hide& hide)
        : hide_(hide), hips_{hide.at("thigh_l"), hide.at("thigh_r")}, knees_{hide.at("calf_l"), hide.at("calf_r")} {}

    [[nodiscard]] Vec3 legAt(int side, float level) const { return hips_[side] + level * (knees_[side] - hips_[side]); }
    [[nodiscard]] Vec3 middleAt(float level) const { return (legAt(0, level) + legAt(1, level)) / 2; }
    [[nodiscard]] float levelOf(const Vec3& point) const {
        return (point.y() - middleAt(0).y()) / (middleAt(1).y() - middleAt(0).y());
    }

    /// How far the surface stands out from `point` towards the front (`way` 1) or the back (-1).
    [[nodiscard]] std::optional<float> standOff(const Vec3& point, float way) const {
        const float start = 0.2f * hide_.size;
        const auto hit = hide_.shape.rays.firstHit({point + way * start * Vec3::UnitZ(), -way * Vec3::UnitZ()}, start);
        return hit ? std::optional(start - hit->distance) : std::nullopt;
    }

    [[nodiscard]] float overLegs(float level, float way) const {
        return (standOff(legAt(0, level), way).value_or(0) + standOff(legAt(1, level), way).value_or(0)) / 2;
    }

    /// Thighs that touch, and trousers, leave a groove between them.
    [[nodiscard]] bool isSpanned(float level, float way) const {
        const auto middle = standOff(middleAt(level), way);
        return middle && *middle > 0.01f * hide_.size && *middle > overLegs(level, way) - 0.008f * hide_.size;
    }

    [[nodiscard]] float fromLegs(const Vec3& point) const {
        const float level = levelOf(point);
        return std::min((point - legAt(0, level)).norm(), (point - legAt(1, level)).norm());
    }

private:
    const Hide& hide_;
    std::array<Vec3, 2> hips_, knees_;
};

struct Hem {
    float level, legRadius;
    bool closed;
};

std::optional<Hem> hemOf(const Thighs& thighs) {
    constexpr float step = 0.025f, highest = 0.25f, lowest = 1.7f;
    float level = highest - step;
    while (level < lowest && thighs.isSpanned(level + step, -1)) level += step;
    if (level < highest || level >= lowest) return std::nullopt;
    const auto depthAt = [&](float at) { return thighs.overLegs(at, 1) + thighs.overLegs(at, -1); };
    const float below = depthAt(level + 5 * step);
    const bool closed = thighs.isSpanned(level - 2 * step, 1), stepsIn = depthAt(level - step) > 1.4f * below;
    if (below <= 0 || !(stepsIn || (closed && level > 0.65f))) return std::nullopt;
    return Hem{level, below / 2, closed};
}

} // namespace

std::vector<int> findHemmedCloth(const Hide& hide, const std::vector<bool>& taken) {
    for (const char* role : {"thigh_l", "thigh_r", "calf_l", "calf_r"})
        if (hide.skeleton.findRole(role) < 0) return {};
    const Thighs thighs(hide);
    const auto hem = thighs.middleAt(0).y() - thighs.middleAt(1).y() > 0.1f * hide.size ? hemOf(thighs) : std::nullopt;
    if (!hem) return {};
    const auto isCloth = [&](int vertex) {
        const Vec3& point = hide.points[vertex];
        const float level = thighs.levelOf(point);
        if (taken[vertex] || level < 0 || level > hem->level + 0.15f) return false;
        const float apart = thighs.fromLegs(point) / hem->legRadius;
        if (apart > 1.45f + 0.6f * std::max(hem->level - level, 0.0f)) return true;
        // What lies close to a leg is cloth only if nothing covers it, and it does not show through an open front.
        const Vec3 out = (point - thighs.middleAt(level)).normalized();
        return level <= hem->level && (hem->closed || out.z() < 0) &&
               !hide.shape.rays.firstHit({point + 0.002f * hide.size * out, out}, 0.05f * hide.size);
    };
    const Vec3 middle = thighs.middleAt(hem->level - 0.025f);
    const int seed = PointIndex(hide.points).nearest(middle - thighs.standOff(middle, -1).value_or(0) * Vec3::UnitZ());
    std::vector<int> cloth;
    std::vector<bool> seen(hide.points.size());
    const auto visit = [&](int vertex) {
        if (!seen[vertex] && isCloth(vertex)) cloth.push_back(vertex);
        seen[vertex] = true;
    };
    visit(seed);
    for (size_t next = 0; next < cloth.size(); ++next)
        for (const int other : hide.neighbours[cloth[next]]) visit(other);
    return cloth;
}

} // namespace marrow::detail
