#include "core/pipeline/placement.h"

namespace marrow {
namespace {

struct Sizes {
    float least, most;           ///< What is left alone.
    float leastUsual, mostUsual; ///< What a change of units must come to, to be believed.
    float usual;
};

constexpr Sizes humanoidHeights{0.6f, 2.6f, 1.2f, 2.3f, 1.75f};
constexpr Sizes creatureLengths{0.03f, 20, 0.2f, 6, 1.5f};

float plausibleScale(const Box& box, BodyKind kind) {
    const bool humanoid = kind == BodyKind::Humanoid;
    const Sizes& sizes = humanoid ? humanoidHeights : creatureLengths;
    const float longest = box.sizes().maxCoeff(), size = humanoid ? std::max(box.sizes().y(), 0.2f * longest) : longest;
    const bool unitBox = humanoid && std::abs(longest - 1) < 1e-3f;
    if (size >= sizes.least && size <= sizes.most && !unitBox) return 1;
    for (const float metresPerUnit : {0.01f, 0.001f, 0.0254f, 0.1f, 100.0f})
        if (size * metresPerUnit >= sizes.leastUsual && size * metresPerUnit <= sizes.mostUsual) return metresPerUnit;
    return sizes.usual / size;
}

} // namespace

Affine placementOf(std::span<const Vec3> points, const Mat3& upright, BodyKind kind, std::optional<float> heightMetres,
                   std::optional<float> wholeHeight, const Progress& progress) {
    Box box;
    for (const Vec3& point : points) box.extend(upright * point);
    const float height = std::max(box.sizes().y(), 1e-3f * box.sizes().maxCoeff());
    const float scale = heightMetres
                            ? *heightMetres / height
                            : plausibleScale(wholeHeight ? Box(Vec3::Zero(), Vec3(0, *wholeHeight, 0)) : box, kind);
    if (!heightMetres && scale != 1)
        progress.warn(Message::tr("The model was %1 units tall, so it was scaled by %2 to %3 m. Set a height to choose "
                                  "another size.")
                          .arg(height)
                          .arg(scale)
                          .arg(scale * height));
    Vec3 anchor(box.center().x(), box.min().y(), box.center().z());
    const Vec3 leeway = 0.25f * box.sizes();
    if (std::abs(anchor.x()) < leeway.x() / 5 && std::abs(anchor.z()) < std::max(leeway.z(), 0.1f * height))
        anchor.x() = anchor.z() = 0;
    return Eigen::Scaling(scale) * Eigen::Translation3f(-anchor) * Affine(upright);
}

} // namespace marrow
