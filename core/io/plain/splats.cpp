#include "core/io/plain/splats.h"

#include "core/model/image.h"

#include <algorithm>

namespace marrow::io {
namespace {

float opacityOf(const Splat& splat) {
    return std::isnan(splat.logit) ? 0 : 1 / (1 + std::exp(-splat.logit));
}

Vec4 colourOf(const Splat& splat) {
    constexpr float constantHarmonic = 0.28209479f; // 1 / (2 sqrt(pi))
    Vec4 colour = Vec4::Ones();
    for (int channel = 0; channel < 3; ++channel)
        colour[channel] = linearFromSrgb(std::clamp(0.5f + constantHarmonic * splat.harmonic[channel], 0.0f, 1.0f));
    return colour;
}

} // namespace

void addSolidSplats(std::span<const Splat> splats, Mesh& cloud) {
    if (splats.empty()) return;
    // Some trainers leave even the surface translucent, so faint is measured against the file's most opaque tenth.
    std::vector<float> opacities(splats.size());
    std::ranges::transform(splats, opacities.begin(), opacityOf);
    const auto solid = opacities.begin() + std::ssize(opacities) * 9 / 10;
    std::ranges::nth_element(opacities, solid);
    for (const Splat& splat : splats) {
        if (opacityOf(splat) < 0.3f * *solid) continue;
        cloud.positions.push_back(splat.centre);
        cloud.colours.push_back(colourOf(splat));
    }
}

} // namespace marrow::io
