#include "ui/render/floor.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>

namespace marrow {
namespace {

constexpr int squaresEachWay = 15;

/// X, Z, red, green and blue for both ends of every line.
std::vector<std::array<float, 5>> lineEnds() {
    std::vector<std::array<float, 5>> ends;
    for (int line = -squaresEachWay; line <= squaresEachWay; ++line) {
        const float at = static_cast<float>(line) / squaresEachWay;
        const Vec3 grey = backgroundColour + Vec3::Constant(line % 5 == 0 ? 0.24f : 0.13f);
        const Vec3 alongX = line == 0 ? Vec3(0.75f, 0.30f, 0.32f) : grey;
        const Vec3 alongZ = line == 0 ? Vec3(0.28f, 0.48f, 0.80f) : grey;
        for (const float end : {-1.0f, 1.0f}) ends.push_back({end, at, alongX[0], alongX[1], alongX[2]});
        for (const float end : {-1.0f, 1.0f}) ends.push_back({at, end, alongZ[0], alongZ[1], alongZ[2]});
    }
    return ends;
}

/// The nearest of 1, 2 and 5 times a power of ten.
float roundSize(float size) {
    const float power = std::pow(10.0f, std::floor(std::log10(size)));
    const float digit = size / power;
    return power * (digit < 1.4f ? 1.0f : digit < 3.2f ? 2.0f : digit < 7 ? 5.0f : 10.0f);
}

} // namespace

Floor::Floor(Qt3DCore::QEntity* root) : effect_("floor", root) {
    const auto ends = lineEnds();
    auto* geometry = new Qt3DCore::QGeometry(root);
    auto* buffer = gpu::newBuffer(geometry, gpu::bytesOf(ends));
    gpu::addAttribute(geometry, "position", buffer, countOf(ends), {2, 0, 5});
    gpu::addAttribute(geometry, "colour", buffer, countOf(ends), {3, 2, 5});
    lines_ =
        gpu::addDrawing(root, geometry, effect_.newMaterial(root), Qt3DCore::QGeometryView::Lines, 0, countOf(ends));
    effect_.set("background", gpu::variantOf(backgroundColour));
}

void Floor::update(const View& view, const Box& character) {
    const float size = character.sizes().maxCoeff();
    const Vec3 feet(character.center().x(), character.min().y(), character.center().z());
    const bool nearOrigin = feet.norm() < 0.5f * size && std::abs(feet.y()) < 0.05f * size;
    const Affine placement =
        Eigen::Translation3f(nearOrigin ? Vec3::Zero() : feet) * Eigen::Scaling(squaresEachWay * roundSize(size / 9));
    effect_.set("floorToClip",
                gpu::variantOf(Eigen::Matrix4f(view.camera.toClip() * (view.camera.toEye() * placement).matrix())));
    lines_->setEnabled(view.look.floor);
}

} // namespace marrow
