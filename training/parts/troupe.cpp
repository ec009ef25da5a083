#include "training/parts/troupe.h"

#include "core/geometry/outside_views.h"
#include "core/geometry/point_index.h"
#include "core/geometry/weld.h"
#include "core/rigging/humanoid/patches.h"
#include "core/rigging/humanoid/views.h"
#include "training/creature/generator.h"
#include "training/humanoid/damage.h"
#include "training/humanoid/packs.h"
#include "training/humanoid/stylised.h"
#include "training/humanoid/things.h"
#include "training/parts/rigid.h"
#include "training/parts/soft.h"
#include "training/parts/staging.h"

#include <utility>

namespace marrow::parts {
namespace {

/// Labelled by its weights: a loose piece that follows one joint is a plate, or is held if it reaches far from a hand.
Mannequin labelledByWeights(const Puppet& puppet) {
    constexpr int several = -2;
    const Pieces pieces = connectedPieces(puppet.mesh);
    std::vector<int> owners(pieces.count, -1);
    std::vector<Box> boxes(pieces.count);
    for (int vertex = 0; vertex < puppet.weights.vertexCount(); ++vertex) {
        const auto [joint, weight] = puppet.weights.of(vertex)[0];
        int& owner = owners[pieces.ofVertex[vertex]];
        owner = weight > 0.9f && (owner == -1 || owner == joint) ? joint : several;
        boxes[pieces.ofVertex[vertex]].extend(puppet.mesh.positions[vertex]);
    }
    Mannequin figure{puppet};
    figure.mark(Stuff::Flesh);
    const std::vector<int> segmentOf = segmentsOfJoints(puppet.skeleton);
    const float arm = (puppet.at("hand_l") - puppet.at("upperarm_l")).norm();
    for (int vertex = 0; vertex < puppet.weights.vertexCount(); ++vertex) {
        const int piece = pieces.ofVertex[vertex];
        if (owners[piece] == several) continue;
        const bool onHand = segments[segmentOf[owners[piece]]].first[1] == 'a';
        figure.stuffs[vertex] = onHand && boxes[piece].sizes().maxCoeff() > 0.9f * arm ? Stuff::Held : Stuff::Plate;
    }
    return figure;
}

/// An artist's character, welded. Besides its weights, the roles of its joints say what hangs.
Mannequin mannequinOf(const Rig& rig) {
    const Puppet split = humanoid::puppetOf(rig);
    Welded joined = weld(split.mesh);
    Puppet puppet{std::move(joined.mesh), {}, split.skeleton};
    puppet.weights = Weights(countOf(puppet.mesh.positions), split.weights.slots);
    for (int vertex = 0; vertex < countOf(joined.vertexOf); ++vertex) {
        std::vector<Influence> row(split.weights.of(vertex).begin(), split.weights.of(vertex).end());
        puppet.weights.set(joined.vertexOf[vertex], row);
    }
    Mannequin figure = labelledByWeights(puppet);
    for (int vertex = 0; vertex < countOf(joined.vertexOf); ++vertex)
        for (const auto& [stem, stuff] : {std::pair{"hair", Stuff::Hair},
                                          {"skirt", Stuff::Skirt},
                                          {"cape", Stuff::Cape},
                                          {"tail", Stuff::Tail},
                                          {"wing", Stuff::Wing}})
            if (rig.skeleton.joints[rig.weights->of(vertex)[0].joint].role.starts_with(stem))
                figure.stuffs[joined.vertexOf[vertex]] = stuff;
    return figure;
}

/// A MakeHuman body, with its hair, its hat and whatever spans both legs labelled as such.
Mannequin dressedBody(const humanoid::MakeHuman& data, Random& random) {
    const std::vector<Vec3> body = morphed(data, randomBuild(data, random));
    const humanoid::Wardrobe wardrobe = random.chance(0.9f) ? randomWardrobe(data, random) : humanoid::Wardrobe{};
    Mannequin figure{dressed(data, body, wardrobe)};
    figure.mark(Stuff::Flesh);
    const float hips = figure.at("thigh_l").y(), fork = std::lerp(hips, figure.at("calf_l").y(), 0.38f);
    const std::vector<int> segmentOf = segmentsOfJoints(figure.skeleton);
    int first = countOf(body);
    for (const auto* asset : wardrobe) {
        const auto at = [&](int own) { return figure.mesh.positions[first + own]; };
        const bool skirted = asset->slot != "proxy" && std::ranges::any_of(asset->triangles, [&](const Triangle& face) {
                                 return at(face[0]).y() < fork && at(face[0]).x() * at(face[1]).x() <= 0;
                             });
        for (int own = 0; own < countOf(asset->anchors); ++own) {
            const bool onArm = segments[segmentOf[figure.weights.of(first + own)[0].joint]].limb[0] == 'u';
            figure.stuffs[first + own] = asset->slot == "hair"                     ? Stuff::Hair
                                         : asset->slot == "hat"                    ? Stuff::Worn
                                         : skirted && !onArm && at(own).y() < hips ? Stuff::Skirt
                                                                                   : Stuff::Flesh;
        }
        first += countOf(asset->anchors);
    }
    return figure;
}

/// Makes the flesh, the clothes and the plates one skin, as most artists model them. Hair that is sculpted on the head
/// is flesh, down to where it hangs.
void joinSkin(Mannequin& figure, bool withHair) {
    const float nape = figure.at("head").y();
    for (size_t vertex = 0; vertex < figure.stuffs.size(); ++vertex) {
        Stuff& stuff = figure.stuffs[vertex];
        if (stuff == Stuff::Plate || (withHair && stuff == Stuff::Hair && figure.mesh.positions[vertex].y() > nape))
            stuff = Stuff::Flesh;
        if (stuff == Stuff::Flesh || stuff == Stuff::Skirt || (withHair && stuff == Stuff::Hair))
            figure.bonds[vertex] = 0;
    }
}

/// Parts the flesh at some joints, as where the head, the hands or the boots are objects of their own.
void splitSkin(Mannequin& figure, Random& random) {
    std::array<int, segmentCount> bonds{};
    for (const std::string role :
         {"pelvis", "neck_01", "upperarm_l", "lowerarm_l", "hand_l", "thigh_l", "calf_l", "foot_l"}) {
        if (!random.chance(role == "neck_01" ? 0.7f : 0.3f)) continue;
        for (const std::string& each : {role, mirroredRole(role)}) {
            const int first = segmentNamed(each), top = figure.skeleton.findRole(each);
            for (int segment = first; segment < segmentCount; ++segment) {
                const bool below =
                    descendsFrom(figure.skeleton, figure.skeleton.findRole(segments[segment].first), top);
                if (below && (role != "pelvis" || segment == 0 || segments[segment].limb[0] == 't'))
                    bonds[segment] = 1'000'000 + first;
            }
        }
    }
    const std::vector<int> segmentOf = segmentsOfJoints(figure.skeleton);
    for (int vertex = 0; vertex < countOf(figure.stuffs); ++vertex)
        if (figure.stuffs[vertex] == Stuff::Flesh)
            figure.bonds[vertex] = bonds[segmentOf[figure.weights.of(vertex)[0].joint]];
        else if (figure.stuffs[vertex] == Stuff::Hair && figure.bonds[vertex] == 0)
            figure.bonds[vertex] = bonds[segmentNamed("head")];
}

/// Each sample's piece, numbered from 0.
std::vector<int> piecesOf(const Mannequin& figure, std::span<const int> vertices) {
    const Pieces made = connectedPieces(figure.mesh);
    std::vector<int> flesh(made.count + 1); // The last is that of the vertices bonded to the body.
    for (const int vertex : vertices)
        if (figure.stuffs[vertex] == Stuff::Flesh && figure.bonds[vertex] <= 0)
            ++flesh[figure.bonds[vertex] < 0 ? made.ofVertex[vertex] : made.count];
    const int body = static_cast<int>(std::ranges::max_element(flesh) - flesh.begin());
    std::map<int, int> numbers;
    std::vector<int> pieces;
    for (const int vertex : vertices) {
        const int bond = figure.bonds[vertex], piece = bond < 0    ? made.ofVertex[vertex]
                                                       : bond == 0 ? body
                                                                   : made.count + bond;
        pieces.push_back(numbers.try_emplace(piece, countOf(numbers)).first->second);
    }
    return pieces;
}

/// A scan bridges narrow gaps, so it has no surface within them. Far quicker than making the scan.
SurfaceSamples withoutCrevices(const SurfaceSamples& samples, float gap) {
    const std::vector<Surroundings> around = surroundingsOf(samples);
    SurfaceSamples kept;
    for (size_t sample = 0; sample < around.size(); ++sample) {
        if (around[sample].clearance < gap && around[sample].agreement[0] < 0.3f) continue;
        kept.positions.push_back(samples.positions[sample]);
        kept.normals.push_back(samples.normals[sample]);
        kept.triangles.push_back(samples.triangles[sample]);
    }
    return kept;
}

SurfaceSamples outerSamples(const TriangleMesh& mesh, const Box& bounds, const Affine& view, Random& random) {
    constexpr int count = neural::partsLayout.trunk.points + 200;
    const SurfaceSamples samples = sampleOuterSurface(mesh, OutsideViews(mesh, bounds, 160), count, random.bits());
    SurfaceSamples seen = movedSubset(samples, 0, 2 * count, view);
    seen.triangles = samples.triangles;
    return seen;
}

void addJoints(Lesson& lesson, const Mannequin& figure, const Affine& view) {
    const std::vector<int> segmentOf = segmentsOfJoints(figure.skeleton);
    for (const int index : bodyJoints()) {
        const Joint& joint = figure.skeleton.joints[index];
        const Vec3 position = view * joint.position;
        const bool there = figure.present[segmentOf[index]] > 0.5f && position.cwiseAbs().maxCoeff() < 1.1f;
        lesson.joints.push_back(there ? position : Vec3::Zero());
        lesson.jointWeights.push_back(there ? joint.confidence * (isFinger(joint.role) ? 0.3f : 1) : 0);
    }
}

Lesson lessonOf(const Mannequin& figure, bool fused, Random& random) {
    Lesson lesson{.present = figure.present, .humanoid = figure.present.maxCoeff() > 0};
    if (figure.mesh.triangles.empty()) return lesson;
    const Box bounds = figure.bounds();
    const Affine view = bodyView(std::array{bounds.min(), bounds.max()}), back = view.inverse();
    SurfaceSamples samples = outerSamples(figure.mesh, bounds, view, random);
    if (samples.positions.empty()) return lesson;
    if (fused) samples = withoutCrevices(samples, random.uniform(0.008f, 0.025f));

    const std::vector<int> segmentOf = segmentsOfJoints(figure.skeleton);
    std::vector<int> vertices;
    for (size_t sample = 0; sample < samples.positions.size(); ++sample) {
        const Triangle& face = figure.mesh.triangles[samples.triangles[sample]];
        const auto& positions = figure.mesh.positions;
        const Vec3 shares = nearestOnTriangle(back * samples.positions[sample], positions[face[0]], positions[face[1]],
                                              positions[face[2]]);
        const Stuff stuff = lesson.stuffs.emplace_back(figure.stuffs[vertices.emplace_back(face[likeliest(shares)])]);
        SegmentShares& row = lesson.segments.emplace_back(SegmentShares::Zero());
        if (stuff > Stuff::Held || !lesson.humanoid) continue;
        for (int corner = 0; corner < 3; ++corner)
            for (const auto& [joint, weight] : figure.weights.of(face[corner]))
                row[segmentOf[joint]] += shares[corner] * weight;
        row = row.array().cube() / row.array().cube().sum();
    }
    lesson.evidence.pieces = fused ? std::vector<int>(vertices.size()) : piecesOf(figure, vertices);

    if (fused && random.chance(0.4f)) { // A true scan, with the labels of the nearest samples.
        const TriangleMesh skin = humanoid::scanned(figure.mesh, random);
        const PointIndex index(samples.positions);
        samples = outerSamples(skin, boundsOf(skin.positions), view, random);
        const Lesson source = std::exchange(lesson, {.present = lesson.present, .humanoid = lesson.humanoid});
        for (const Vec3& position : samples.positions) {
            const int nearest = index.nearest(position);
            lesson.stuffs.push_back(source.stuffs[nearest]);
            lesson.segments.push_back(source.segments[nearest]);
        }
        lesson.evidence.pieces.resize(samples.positions.size());
    }
    lesson.evidence.surroundings = surroundingsOf(samples);
    lesson.evidence.samples = std::move(samples);
    addJoints(lesson, figure, view);
    return lesson;
}

} // namespace

Troupe::Troupe(const humanoid::Sourcebook& book) : makeHuman_(book.makeHuman), creatures_(book.creatures) {
    for (const RiggedCharacter& character : book.humanoids) packs_.push_back(mannequinOf(character.rig));
}

Mannequin Troupe::body(Random& random) const {
    const float draw = random.uniform();
    const bool human = draw < 0.55f, cartoon = !human && draw < 0.82f;
    Mannequin figure = human     ? dressedBody(makeHuman_, random)
                       : cartoon ? labelledByWeights(humanoid::stylisedPuppet(random))
                                 : random.pick(packs_);
    reshape(figure, random,
            draw < 0.38f ? random.uniform(0, 0.15f)
            : human      ? random.uniform(0.2f, 0.9f)
            : cartoon    ? 0.1f
                         : random.uniform(0, 0.5f));
    if (random.chance(0.06f)) return robotLike(figure, random);
    if (random.chance(human ? 0.45f : cartoon ? 0.55f : 0.15f)) {
        joinSkin(figure, random.chance(0.55f));
        if (random.chance(0.5f)) splitSkin(figure, random);
    }
    return figure;
}

Mannequin Troupe::person(bool fused, bool whole, Random& random) const {
    Mannequin figure = body(random);
    const float lavishness = random.chance(fused ? 0.45f : 0.2f) ? 0 : 1, fate = whole ? 1 : random.uniform();
    const bool bust = fate < 0.11f, maimed = !bust && fate < 0.22f;
    const std::pair<void (*)(Mannequin&, Random&), float> chances[] = {
        {addSkirt, 0.17f},  {addCape, 0.12f},  {addHair, 0.17f}, {addTail, 0.11f},
        {addWings, 0.09f},  {addHorns, 0.12f}, {addPack, 0.11f}, {addSlung, 0.08f},
        {addArmour, 0.17f}, {addHat, 0.13f},   {addBands, 0.15f}};
    for (const auto& [add, chance] : chances)
        if (random.chance(chance * lavishness * (bust || maimed ? 0.4f : 1))) add(figure, random);
    if (maimed) removeLimb(figure, random);
    if (bust) cutToBust(figure, random);
    strikePose(figure, fused, random);
    for (const float chance : {0.36f, 0.1f})
        if (!bust && !maimed && random.chance(chance * lavishness)) addHeld(figure, random);
    if (random.chance(fused || bust ? 0.25f : 0.09f)) addBase(figure, random);
    if (!fused && random.chance(0.04f)) addClutter(figure, random);
    if (!fused && !bust && random.chance(0.012f)) {
        Mannequin other = body(random);
        strikePose(other, true, random);
        addBystander(figure, other.mesh, random);
    }
    return figure;
}

Mannequin Troupe::animal(Random& random) const {
    Mannequin figure;
    const float draw = random.uniform();
    figure.attach(draw < 0.6f    ? random.pick(creatures_)
                  : draw < 0.85f ? meshOf(creature::generateCreature(random.bits()).body, 36)
                                 : humanoid::anyThing(random),
                  "pelvis");
    figure.mark(Stuff::Flesh);
    figure.present.setZero();
    if (draw < 0.85f && random.chance(0.4f)) addBase(figure, random);
    if (random.chance(0.08f)) addClutter(figure, random);
    return figure;
}

Lesson Troupe::lesson(Random& random) const {
    const bool fused = random.chance(0.33f);
    Mannequin figure = random.chance(0.07f) ? animal(random) : person(fused, false, random);
    if (fused) joinSkin(figure, true);
    if (fused && random.chance(0.05f)) humanoid::keepOneSide(figure.mesh, random);
    if (random.chance(fused ? 0.15f : 0.03f)) humanoid::tatter(figure.mesh, random);
    return lessonOf(figure, fused, random);
}

Lesson Troupe::wholePerson(bool stripped, Random& random) const {
    const bool fused = random.chance(0.6f);
    Mannequin figure = person(fused, true, random);
    if (fused) joinSkin(figure, true);
    using enum Stuff;
    for (const Stuff stuff : {Worn, Held, Hair, Cape, Tail, Wing, Still})
        if (stripped && random.chance(stuff == Still ? 0.9f : 0.55f))
            std::erase_if(figure.mesh.triangles, [&](const Triangle& face) { return figure.stuffs[face[0]] == stuff; });
    if (fused && random.chance(0.06f)) humanoid::keepOneSide(figure.mesh, random);
    return lessonOf(figure, fused, random);
}

} // namespace marrow::parts
