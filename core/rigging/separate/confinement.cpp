#include "core/rigging/separate/confinement.h"

#include "core/base/parallel.h"
#include "core/geometry/backless.h"
#include "core/rigging/separate/limbs.h"
#include "core/rigging/separate/territory.h"

namespace marrow {
namespace {

using namespace separation;

/// Gives each small piece to the side that has most of it. A scan has bubbles of air in the midst of its contacts.
void keepScrapsWhole(const Patchwork& surface, Territory& territory) {
    std::vector<Vec2> areas(surface.pieceCount, Vec2::Zero());
    for (int patch = 0; patch < surface.count(); ++patch)
        areas[surface.patches[patch].piece][territory.holds[patch]] += surface.patches[patch].area;
    for (int patch = 0; patch < surface.count(); ++patch)
        if (const Vec2& own = areas[surface.patches[patch].piece]; own.sum() < 0.03f * surface.size * surface.size)
            territory.holds[patch] = own[1] > own[0];
}

} // namespace

Confiner::Confiner(const TriangleMesh& mesh, std::span<const int> opposites, const Volume& volume, float size)
    : mesh_(mesh), opposites_(opposites), volume_(volume), backless_(isBackless(volume, size)) {
    if (backless_ || std::ranges::count(opposites, -1) < countOf(opposites))
        surface_ = std::make_shared<const Patchwork>(patchworkOf(mesh, volume, size));
}

Confinement Confiner::operator()(const Skeleton& skeleton) const {
    if (!surface_) return {};
    const Patchwork& surface = *surface_;
    const float size = surface.size;
    const Anatomy anatomy = anatomyOf(skeleton, volume_, size);
    if (anatomy.limbs.empty()) return {};
    const auto misfits = misfitsOf(anatomy, surface);
    std::vector<Confinement::Bound> bounds(anatomy.limbs.size());
    parallelFor(countOf(bounds), 1, [&](int index) {
        const Limb& limb = anatomy.limbs[index];
        Territory territory = territoryOf(surface, evidenceFor(limb, misfits, size));
        keepScrapsWhole(surface, territory);
        const auto facesOtherSide = [&](int vertex) {
            return opposites_[vertex] >= 0 &&
                   territory.holds[surface.ofVertex[opposites_[vertex]]] != territory.holds[surface.ofVertex[vertex]];
        };
        bool touches = backless_;
        for (int vertex = 0; vertex < countOf(opposites_) && !touches; ++vertex) touches = facesOtherSide(vertex);
        if (!touches) return;
        const auto distances = distancesToDivide(surface, territory.holds);
        Confinement::Bound bound{limb.axis[0]};
        bool pressed = backless_;
        for (int vertex = 0; vertex < countOf(mesh_.positions); ++vertex) {
            const int patch = surface.ofVertex[vertex];
            const bool shared = surface.patches[patch].piece == territory.piece;
            // No way leads over the surface to a loose piece, such as a shoulder pad.
            const float straight = (mesh_.positions[vertex] - bound.pivot).norm() - limb.pit - limb.radius;
            const float distance = shared ? distances[patch] : std::min(distances[patch], straight);
            bound.hasVertex.push_back(territory.holds[patch]);
            bound.leaves.push_back(1 - smoothStep(0, 2.5f * limb.radius, distance));
            pressed |= shared && distance > limb.radius && facesOtherSide(vertex);
        }
        for (const int section : anatomy.sectionOfJoint) bound.hasJoint.push_back(limb.has[section]);
        if (pressed) bounds[index] = std::move(bound);
    });
    std::erase_if(bounds, [](const Confinement::Bound& bound) { return bound.leaves.empty(); });
    return Confinement(std::move(bounds));
}

} // namespace marrow
