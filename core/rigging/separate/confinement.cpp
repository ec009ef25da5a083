#include "core/rigging/separate/confinement.h"

#include "core/rigging/separate/backless.h"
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

Confinement::Confinement(const TriangleMesh& mesh, std::span<const int> opposites, const Volume& volume,
                         const Skeleton& skeleton, float size) {
    const bool backless = isBackless(volume, size); // Its cuts have no lids to be pressed together.
    if (!backless && std::ranges::count(opposites, -1) == countOf(opposites)) return;
    const Anatomy anatomy = anatomyOf(skeleton, volume, size);
    if (anatomy.limbs.empty()) return;
    const Patchwork surface = patchworkOf(mesh, volume, size);
    const auto misfits = misfitsOf(anatomy, surface);
    for (const Limb& limb : anatomy.limbs) {
        Territory territory = territoryOf(surface, evidenceFor(limb, misfits, size));
        keepScrapsWhole(surface, territory);
        const auto distances = distancesToDivide(surface, territory.holds);
        Bound bound{limb.axis[0]};
        bool pressed = backless;
        for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
            const int patch = surface.ofVertex[vertex];
            const bool shared = surface.patches[patch].piece == territory.piece;
            // No way leads over the surface to a loose piece, such as a shoulder pad.
            const float straight = (mesh.positions[vertex] - bound.pivot).norm() - limb.pit - limb.radius;
            const float distance = shared ? distances[patch] : std::min(distances[patch], straight);
            bound.hasVertex.push_back(territory.holds[patch]);
            bound.leaves.push_back(1 - smoothStep(0, 2.5f * limb.radius, distance));
            pressed |= shared && distance > limb.radius && opposites[vertex] >= 0 &&
                       territory.holds[surface.ofVertex[opposites[vertex]]] != territory.holds[patch];
        }
        for (const int section : anatomy.sectionOfJoint) bound.hasJoint.push_back(limb.has[section]);
        if (pressed) bounds_.push_back(std::move(bound));
    }
}

} // namespace marrow
