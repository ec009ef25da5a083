#include "core/rigging/flesh/flesh.h"

#include "core/base/parallel.h"
#include "core/model/correctives.h"
#include "core/model/helpers.h"
#include "core/model/influences.h"
#include "core/model/morph.h"
#include "core/model/rebind.h"
#include "core/rigging/flesh/enveloping.h"
#include "core/rigging/flesh/helper_search.h"
#include "core/rigging/flesh/pose_space.h"
#include "core/rigging/flesh/teacher.h"

namespace marrow {
namespace {

using namespace flesh;

/// How far the lessons are believed. A simulation has noise from the joints that are far away; an artist has none.
struct Trust {
    float doubt, ridge;
};
constexpr Trust inSimulation{0.004f, 0.25f}, inExamples{0.001f, 0.005f};

Student studentOf(const Rig& rig, const Body& body, const Lessons& lessons, int slots, float doubt) {
    std::vector<char> kept, locked;
    for (int place = 0; place < body.count(); ++place)
        kept.push_back(body.matter[place] != Matter::Flesh || (rig.painted && (*rig.painted)[body.vertexAt[place]]));
    for (const Joint& joint : rig.skeleton.joints)
        locked.push_back(std::ranges::count(rig.lockedJoints, joint.name) > 0);
    return {body, lessons, slots, doubt, std::move(kept), std::move(locked)};
}

/// Gives each mesh that `offsets`, one for each place, moves a morph target, whose normals turn with the surface.
bool addShape(Scene& scene, const Body& body, std::span<const Vec3> normals, const std::string& name,
              std::span<const Vec3> offsets) {
    TriangleMesh moved = body.mesh;
    for (int place = 0; place < body.count(); ++place) moved.positions[place] += offsets[place];
    const auto turned = vertexNormals(moved);
    bool any = false;
    size_t vertex = 0;
    for (Mesh& mesh : scene.meshes) {
        Offsets own;
        for (int index = 0; index < countOf(mesh.positions); ++index) {
            const int place = body.placeOf[vertex++];
            if (offsets[place].isZero(0)) continue;
            own.vertices.push_back(index);
            own.positions.push_back(offsets[place]);
            if (mesh.normals.empty()) continue;
            const float sound = smoothStep(0.3f, 0.8f, normals[place].dot(turned[place]));
            const Vec3& normal = mesh.normals[index];
            own.normals.emplace_back(sound * (rotationBetween(normals[place], turned[place]) * normal - normal));
        }
        any |= !own.vertices.empty();
        if (!own.vertices.empty()) mesh.morphTargets.push_back({name, std::move(own)});
    }
    return any;
}

using PlaceOffsets = std::vector<std::vector<std::pair<int, Vec3>>>;

void addCorrectives(Rig& rig, const Body& body, std::span<const Corrective> correctives, const PlaceOffsets& byPlace) {
    if (correctives.empty()) return;
    Scene scene = *rig.scene;
    const auto normals = vertexNormals(body.mesh);
    std::vector<size_t> next(byPlace.size(), 0);
    std::vector<Vec3> offsets(byPlace.size());
    for (int index = 0; index < countOf(correctives); ++index) {
        for (size_t place = 0; place < byPlace.size(); ++place) {
            const bool moves = next[place] < byPlace[place].size() && byPlace[place][next[place]].first == index;
            offsets[place] = moves ? byPlace[place][next[place]++].second : Vec3::Zero();
        }
        if (addShape(scene, body, normals, correctives[index].morphTarget, offsets))
            rig.correctives.push_back(correctives[index]);
    }
    rig.scene = std::make_shared<Scene>(std::move(scene));
}

Envelope onVertices(const Envelope& byPlace, const Body& body, const Affine& placement) {
    constexpr int width = Envelope::slots * Envelope::entries;
    Envelope envelope{.placement = placement};
    for (const std::ptrdiff_t place : body.placeOf) {
        std::copy_n(byPlace.joints.begin() + place * Envelope::slots, Envelope::slots,
                    std::back_inserter(envelope.joints));
        std::copy_n(byPlace.weights.begin() + place * width, width, std::back_inserter(envelope.weights));
    }
    return envelope;
}

Tissue tissueWith(const Rig& rig, const FleshOptions& options, bool simulated) {
    return {options, simulated, rig.tissue ? rig.tissue->brushed : std::vector<std::uint8_t>()};
}

Rig withSlots(Rig rig, int maxInfluences) {
    const int slots = std::max(maxInfluences, 1);
    if (rig.weights->slots != slots) rig.weights = std::make_shared<Weights>(limited(*rig.weights, slots));
    return rig;
}

} // namespace

/// What the whole mesh shares is chosen on samples, and then every place is fitted by itself.
Result<Rig> flesh::fittedToLessons(Rig rig, const Body& body, const Lessons& lessons, Tissue tissue,
                                   const Progress& progress) {
    constexpr int placesBetweenReports = 8192;
    constexpr size_t width = Envelope::slots * Envelope::entries;
    const FleshOptions& options = tissue.options;
    const Trust& trust = tissue.simulated ? inSimulation : inExamples;
    Student student = studentOf(rig, body, lessons, body.weights.slots, trust.doubt);
    if (const Status added = addHelpers(student, options.helpers, progress.part(0, 0.4f)); !added) return added.error();
    const CorrectiveFit correctives(student, options.enveloping ? 0 : options.correctives, trust.ridge);
    std::optional<EnvelopeFit> enveloping;
    Envelope envelope;
    if (options.enveloping) {
        enveloping.emplace(student, trust.ridge);
        envelope.joints.assign(body.vertexAt.size() * Envelope::slots, -1);
        envelope.weights.assign(body.vertexAt.size() * width, 0);
    }

    Weights weights = body.weights;
    PlaceOffsets offsets(body.count());
    for (int first = 0; first < body.count(); first += placesBetweenReports) {
        if (!progress.advance(0.5f + 0.45f * static_cast<float>(first) / static_cast<float>(body.count())))
            return cancelled();
        parallelFor(std::min(placesBetweenReports, body.count() - first), 64, [&](int index) {
            const int place = first + index;
            if (body.matter[place] == Matter::Rigid || body.reachesOf(place).empty()) return;
            Pupil pupil = student.pupilAt(place);
            offsets[place] = correctives.offsetsOf(pupil);
            if (enveloping)
                enveloping->fit(pupil,
                                std::span(envelope.joints).subspan(size_t{Envelope::slots} * place, Envelope::slots),
                                std::span(envelope.weights).subspan(width * place, width));
            if (!std::ranges::equal(pupil.row, body.weights.of(place).first(pupil.row.size())))
                weights.set(place, pupil.row);
        });
    }
    tissue.plain = rig.weights;
    rig.skeleton = student.skeleton;
    rig.weights = std::make_shared<Weights>(flesh::rowsOf(weights, body.placeOf));
    addCorrectives(rig, body, correctives.correctives, offsets);
    tissue.fitted = signatureOf(*rig.weights);
    tissue.envelope = enveloping ? std::make_shared<Envelope>(onVertices(envelope, body, rig.placement)) : nullptr;
    rig.tissue = std::make_shared<Tissue>(std::move(tissue));
    return rig;
}

bool isFittedShape(std::string_view name) {
    return name.starts_with(correctivePrefix) || name.starts_with(envelopePrefix);
}

Rig withoutFlesh(Rig rig) {
    const auto plain = hasFreshFit(rig) ? rig.tissue->plain : nullptr;
    if (plain) rig.weights = plain;
    if (rig.tissue) rig.tissue = std::make_shared<Tissue>(tissueWith(rig, rig.tissue->options, false));
    // A file that was exported has the shapes, and says in a note that they were fitted.
    for (const Mesh& mesh : rig.scene->meshes)
        for (const MorphTarget& target : mesh.morphTargets)
            if (isFittedShape(target.name) && mesh.extras.properties.find(target.name) != std::string::npos)
                rig.correctives.push_back({target.name});
    rig = withoutCorrectives(std::move(rig), [](const Corrective&) { return true; });

    const auto children = childLists(rig.skeleton);
    Skeleton skeleton;
    std::vector<int> follows, newIndex;
    for (int index = 0; index < rig.skeleton.size(); ++index) {
        Joint joint = rig.skeleton.joints[index];
        newIndex.push_back(skeleton.size());
        if (isHelper(joint) && joint.parent >= 0 && children[index].empty()) continue;
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
        skeleton.joints.push_back(std::move(joint));
        follows.push_back(index);
    }
    if (skeleton.size() == rig.skeleton.size()) return rig;
    const bool renumbers = follows.back() >= skeleton.size();
    rig = withSkeleton(std::move(rig), std::move(skeleton), follows);
    if (plain && !renumbers) rig.weights = plain; // To the last digit.
    return rig;
}

Result<Rig> fittedToFlesh(Rig rig, const Shape& shape, const Repertoire& repertoire, const FleshOptions& options,
                          int maxInfluences, const Progress& progress) {
    rig = withSlots(std::move(rig), maxInfluences);
    const Ranges& ranges = repertoire.ranges;
    const Body body(rig, shape, ranges, leastSimulatedGirth);
    const auto isMoved = [&](const Member& member) { return member.bends && member.ownerAbove >= 0; };
    if (std::ranges::none_of(body.members, isMoved) || std::ranges::count(body.matter, Matter::Flesh) == 0)
        return Error{Problem::Unsuitable,
                     Message::tr("No joint of this character bends any flesh: its parts are rigid, "
                                 "or too thin. It needs no simulation.")};
    const Tissue tissue = tissueWith(rig, options, true);
    const auto lessons = simulated(body, shape, ranges, tissue, trainingPoses(body, repertoire),
                                   progress.stage(Message::tr("Simulating flesh"), 0.05f, 0.7f));
    if (!lessons) return lessons.error();
    return fittedToLessons(std::move(rig), body, *lessons, tissue,
                           progress.stage(Message::tr("Fitting weights to poses"), 0.7f, 1));
}

Result<Rig> fittedToExamples(Rig rig, const Shape& shape, std::span<const PoseExample> examples,
                             const FleshOptions& options, int maxInfluences, const Progress& progress) {
    if (examples.empty()) return rig;
    const auto points = verticesOfExamples(*rig.scene, examples);
    if (!points) return points.error();
    auto posed = fittedToExamples(withoutFlesh(std::move(rig)), examples, maxInfluences, progress.part(0, 0.6f));
    if (!posed) return posed;
    rig = withSlots(withoutFlesh(std::move(*posed)), maxInfluences);

    Lessons lessons;
    Ranges ranges(rig.skeleton.joints.size());
    for (int example = 0; example < countOf(examples); ++example) {
        const Pose& pose = lessons.poses.emplace_back(poseOfExample(rig, example));
        for (int joint = 0; joint < rig.skeleton.size(); ++joint)
            if (pose[joint].rotation.angularDistance(Quat::Identity()) > radians(4))
                ranges[joint].push_back(pose[joint].rotation);
    }
    const Body body(rig, shape, ranges, 0);
    lessons.targets = [&](int place, std::span<Vec3> targets) {
        for (size_t example = 0; example < targets.size(); ++example)
            targets[example] = (*points)[example][body.vertexAt[place]];
    };
    const Tissue tissue = tissueWith(rig, options, false);
    return fittedToLessons(std::move(rig), body, lessons, tissue, progress.part(0.6f, 1));
}

} // namespace marrow
