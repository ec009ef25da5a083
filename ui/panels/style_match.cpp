#include "ui/panels/style_match.h"

#include "core/base/parallel.h"
#include "core/geometry/ray_caster.h"

namespace marrow {
namespace {

std::vector<Vec3> jointColours(const Weights& weights) {
    std::vector<Vec3> colours(weights.vertexCount(), Vec3::Zero());
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex)
        for (const auto& [joint, weight] : weights.of(vertex)) colours[vertex] += weight * distinctColour(joint);
    return colours;
}

/// Each vertex takes the colour of the example where it lies on it, and fades to grey where it does not.
std::vector<Vec3> matchingColours(const Subject& subject, const TriangleMesh& warped,
                                  const std::vector<Vec3>& colours) {
    const RayCaster rays(warped);
    const float reach = 0.06f * subject.shape->longestSide();
    std::vector<Vec3> found = flattened(*subject.rig.scene).positions;
    parallelFor(countOf(found), 512, [&](int vertex) {
        const SurfacePoint near = rays.nearest(found[vertex]);
        const float apart = std::min(std::pow(near.distance / reach, 2.0f), 1.0f);
        found[vertex].setConstant(0.5f * apart);
        for (int corner = 0; corner < 3; ++corner)
            found[vertex] += (1 - apart) * near.barycentric[corner] * colours[warped.triangles[near.triangle][corner]];
    });
    return found;
}

} // namespace

Result<StyleMatch> matchStyle(Networks& networks, const Rig& rig, const Subject& subject, const Style& style,
                              const Progress& progress) {
    const auto fit =
        fitStyle(networks, style, *subject.shape, subject.guide, {.pins = pinsOf(rig.skeleton, subject)}, progress);
    if (!fit) return fit.error();
    const Affine back(subject.upright.transpose());
    const auto colours = std::make_shared<const std::vector<Vec3>>(jointColours(style.weights));
    const Rig example{.scene = std::make_shared<Scene>(sceneOf(style.surface, style.name)), .skeleton = style.skeleton};
    return StyleMatch{transformed(fit->skeleton, back),
                      transformed(subject.guide, back),
                      fit->score,
                      subject.shape->longestSide(),
                      {.colours = std::make_shared<const std::vector<Vec3>>(
                           matchingColours(subject, {fit->warped, style.surface.triangles}, *colours)),
                       .companion = std::make_shared<const Rig>(transformed(example, back)),
                       .companionColours = colours}};
}

} // namespace marrow
