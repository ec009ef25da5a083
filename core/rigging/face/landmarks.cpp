#include "core/rigging/face/landmarks.h"

namespace marrow::face {

Landmarks moved(Landmarks landmarks, const Affine& by) {
    for (Vec3& landmark : landmarks) landmark = by * landmark;
    return landmarks;
}

Vec3 eyeCentre(const Landmarks& landmarks, int side) {
    Vec3 sum = Vec3::Zero();
    for (int step = 0; step < 8; ++step) sum += landmarks[sided(Eye + step, side)];
    return sum / 8;
}

EyeOutline::EyeOutline(const Landmarks& landmarks, int side) {
    const Vec3* edge = &landmarks[sided(Eye, side)];
    middle_ = (edge[4] + edge[0]).head<2>() / 2;
    half_ = (edge[4] - edge[0]).head<2>() / 2;
    if (std::abs(half_.x()) < 1e-4f) half_.x() = 1e-4f;
    for (const int lid : {0, 1}) {
        const float sign = lid == 0 ? 1 : -1;
        const auto rise = [&](int step) {
            const float level = middle_.y() + 0.5f * static_cast<float>(step - 2) * half_.y();
            return std::max(sign * (edge[lid == 0 ? step : 8 - step].y() - level), 0.01f * width());
        };
        const float flanks = (rise(1) + rise(3)) / 2;
        lids_[lid] = {sign * rise(2), std::clamp((rise(3) - rise(1)) / flanks, -0.8f, 0.8f),
                      std::clamp(std::log(flanks / rise(2)) / std::log(0.75f), 0.05f, 1.0f)};
    }
}

float EyeOutline::heightOf(const Lid& lid, float across) const {
    const float at = std::clamp(across, -1.0f, 1.0f);
    return middle_.y() + at * half_.y() + lid.rise * (1 + lid.skew * at) * std::pow(1 - at * at, lid.taper);
}

bool EyeOutline::contains(float x, float y) const {
    const float at = across(x);
    return std::abs(at) < 1 && y < top(at) && y > bottom(at);
}

Vec3 lipLineAt(const Landmarks& landmarks, float x) {
    const Vec3& centre = landmarks[LipLine];
    const int side = x < centre.x() ? 1 : 0;
    const Vec3 near = landmarks[sided(LipLineSide, side)] - centre, far = landmarks[sided(MouthCorner, side)] - centre;
    const float reach = std::max(std::abs(far.x()), 1e-4f), along = std::min(std::abs(x - centre.x()) / reach, 1.0f);
    const float knot = std::clamp(std::abs(near.x()) / reach, 0.25f, 0.75f);
    Vec3 place = centre + along * (along - 1) / (knot * (knot - 1)) * near + along * (along - knot) / (1 - knot) * far;
    place.x() = x;
    return place;
}

} // namespace marrow::face
