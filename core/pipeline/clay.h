#pragma once

#include "core/model/scene.h"

#include <functional>

/// Sculpting with distance fields, which are negative inside, for the samples.
namespace marrow::clay {

/// A round-ended tube whose radius changes along it.
[[nodiscard]] inline float tube(const Vec3& at, const Vec3& from, const Vec3& to, float startRadius, float endRadius) {
    const float along = alongSegment(at, from, to);
    return (from + along * (to - from) - at).norm() - std::lerp(startRadius, endRadius, along);
}

[[nodiscard]] inline float egg(const Vec3& at, const Vec3& centre, const Vec3& radii) {
    const Vec3 unit = (at - centre).cwiseQuotient(radii);
    const float reach = unit.norm();
    return reach > 1e-4f ? reach * (reach - 1) / unit.cwiseQuotient(radii).norm() : -radii.minCoeff();
}

/// Both, with a fillet of about `width` where they meet.
[[nodiscard]] inline float joined(float a, float b, float width) {
    const float overlap = std::max(width - std::abs(a - b), 0.0f);
    return std::min(a, b) - overlap * overlap / (4 * width);
}

/// What is in both, with its edge rounded over about `width`.
[[nodiscard]] inline float within(float a, float b, float width) {
    return -joined(-a, -b, width);
}

/// The same place on the figure's left, so that one side sculpts both.
[[nodiscard]] inline Vec3 folded(const Vec3& at) {
    return {std::abs(at.x()), at.y(), at.z()};
}

/// A linear colour from its usual six digits.
[[nodiscard]] Vec3 colour(unsigned rgb);

/// `over` inside `field` and `under` outside it, blended over `softness`.
[[nodiscard]] inline Vec3 painted(const Vec3& under, const Vec3& over, float field, float softness) {
    return over + smoothStep(-softness, softness, field) * (under - over);
}

using Field = std::function<float(const Vec3&)>;

/// Where a ray from outside first meets the field's surface.
[[nodiscard]] Vec3 landing(const Field& field, const Ray& ray);

/// One object of one material.
struct Piece {
    const char* name;
    Vec3 colour;
    float roughness;
    Box box; ///< Holds it. If all of the box is on the figure's left, the piece is mirrored to the right too.
    float cell;
    int triangles;
    Field field;
    std::function<Vec3(const Vec3&)> paint = nullptr; ///< Vertex colours, which `colour` multiplies.
    float metallic = 0;
};

[[nodiscard]] Scene sculpted(const std::vector<Piece>& pieces);

} // namespace marrow::clay
