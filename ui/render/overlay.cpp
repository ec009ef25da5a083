#include "ui/render/overlay.h"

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

} // namespace marrow
