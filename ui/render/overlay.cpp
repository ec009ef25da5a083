#include "ui/render/overlay.h"

#include "core/model/parts.h"

namespace marrow {

Vec3 heatColour(float amount) {
    // Lightness rises all the way, as in the viridis scale, so the order survives any colour blindness.
    static const std::array<Vec3, 5> stops{Vec3{0.27f, 0.10f, 0.40f}, Vec3{0.23f, 0.34f, 0.58f},
                                           Vec3{0.13f, 0.58f, 0.56f}, Vec3{0.38f, 0.79f, 0.38f},
                                           Vec3{0.99f, 0.91f, 0.15f}};
    const float place = 4 * (amount > 0 ? std::min(amount, 1.0f) : 0.0f);
    const int below = std::min(static_cast<int>(place), 3);
    return stops[below] + (place - static_cast<float>(below)) * (stops[below + 1] - stops[below]);
}

Vec3 distinctColour(int index) {
    const float hue = 2.39996f * static_cast<float>(index); // The golden angle.
    const float lightness = index % 2 == 0 ? 0.66f : 0.54f;
    return Vec3::Constant(lightness) +
           0.33f * Vec3(std::cos(hue), std::cos(hue - 2 * pi / 3), std::cos(hue + 2 * pi / 3));
}

Vec3 colourOf(const Part& part) {
    if (part.kind == PartKind::Rigid) return {0.98f, 0.82f, 0.22f};
    if (part.kind == PartKind::Soft) return {0.72f, 0.48f, 0.92f};
    if (part.kind == PartKind::Still) return {0.36f, 0.62f, 0.45f};
    if (part.limb.empty()) return {0.80f, 0.74f, 0.69f};
    const Vec3 tone = sideOf(part.limb) == Side::Left ? Vec3(0.45f, 0.70f, 0.95f) : Vec3(0.96f, 0.60f, 0.40f);
    return part.limb.starts_with("upperarm") ? tone : Vec3(tone.array().pow(1.7f) * 0.85f);
}

bool showsParts(const Rig& rig) {
    return rig.parts && std::ranges::any_of(rig.parts->list, [](const Part& part) {
               return part.kind != PartKind::Flesh || !part.limb.empty();
           });
}

} // namespace marrow
