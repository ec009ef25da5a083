#include "core/rigging/separate/base.h"

#include "core/model/humanoid.h"
#include "core/rigging/separate/territory.h"

#include <bit>

namespace marrow::separation {

std::vector<float> evidenceOfFloor(const Patchwork& surface, const Skeleton& skeleton) {
    if (!isHumanoid(skeleton) || skeleton.findRole("foot_l") < 0 || skeleton.findRole("foot_r") < 0) return {};
    const auto at = [&](const char* role) { return skeleton.joints[skeleton.findRole(role)].position; };
    const Vec3 up = snapped(at("head") - (at("foot_l") + at("foot_r")) / 2, 30);
    const Vec3 ankle = up.dot(at("foot_l")) < up.dot(at("foot_r")) ? at("foot_l") : at("foot_r");
    const Quat toLocal = frameAlong(up, Vec3::UnitZ()).conjugate();
    const auto local = [&](const Patch& patch) { return Vec3(toLocal * (patch.position - ankle) / surface.size); };
    const int piece = std::ranges::min_element(surface.patches, {}, [&](const Patch& patch) {
                          return (patch.position - (ankle + 0.05f * surface.size * up)).squaredNorm();
                      })->piece;

    struct Level {
        float area = 0, heights = 0;
        unsigned bearings = 0;
    };
    constexpr float step = 0.005f;
    std::array<Level, 32> levels{};
    for (const Patch& patch : surface.patches) {
        const Vec3 place = local(patch);
        const int level = static_cast<int>(std::floor(-place.y() / step)) + 4;
        if (patch.piece != piece || patch.normal.dot(up) < 0.93f || level < 1 || level > 30) continue;
        const int bearing = static_cast<int>(4 * std::atan2(place.x(), place.z()) / pi + 8) % 8;
        for (Level& near : std::span(levels).subspan(level - 1, 3)) {
            near.area += patch.area, near.heights += patch.area * place.y();
            if (std::hypot(place.x(), place.z()) > 0.06f) near.bearings |= 1U << bearing;
        }
    }
    const Level floor = std::ranges::max(levels, {}, &Level::area);
    if (std::popcount(floor.bearings) < 7 || floor.area < 0.015f * surface.size * surface.size) return {};

    std::vector<float> evidence;
    for (const Patch& patch : surface.patches) {
        const float height = local(patch).y() - floor.heights / floor.area;
        evidence.push_back(patch.piece == piece ? std::clamp((0.004f - height) / 0.008f, -certain, certain) : -certain);
    }
    return evidence;
}

std::vector<float> evidenceOfStill(const Patchwork& surface, std::vector<float> shares) {
    std::vector<float> still(surface.pieceCount), moving(surface.pieceCount);
    for (int index = 0; index < surface.count(); ++index) {
        const Patch& patch = surface.patches[index];
        still[patch.piece] += shares[index] * patch.area, moving[patch.piece] += (1 - shares[index]) * patch.area;
    }
    const auto body = std::ranges::max_element(moving) - moving.begin();
    if (still[body] < 0.03f * surface.size * surface.size) return {};
    for (int index = 0; index < surface.count(); ++index)
        shares[index] = surface.patches[index].piece == body ? 2 * shares[index] - 1 : -certain;
    return shares;
}

} // namespace marrow::separation
