#include "core/rigging/face/face.h"

#include "core/base/parallel.h"
#include "core/model/face_shapes.h"
#include "core/model/rebind.h"
#include "core/rigging/face/eyes.h"
#include "core/rigging/face/find.h"
#include "core/rigging/face/incision.h"
#include "core/rigging/face/joints.h"
#include "core/rigging/face/snap.h"

namespace marrow {
namespace {

using namespace face;

/// Eyes side by side over a mouth over a chin, in an upright space.
bool isLaidOutAsFace(const Landmarks& landmarks) {
    const Landmarks marks = moved(landmarks, Affine(Mat3(facingOf(landmarks).transpose())));
    const Vec3 left = eyeCentre(marks, 0), right = eyeCentre(marks, 1);
    const float gap = left.x() - right.x(), drop = left.y() - marks[LipLine].y();
    const auto spans = [&](int from, int to) { return marks[to].x() - marks[from].x() > 0.03f * gap; };
    return std::ranges::all_of(marks, [&](const Vec3& place) { return (place - left).norm() < 6 * gap; }) &&
           drop > 0.1f * gap && marks[Chin].y() < marks[LipLine].y() && spans(sided(MouthCorner, 1), MouthCorner) &&
           spans(Eye, Eye + 4) && spans(sided(Eye + 4, 1), sided(Eye, 1));
}

/// The clips of `rig`, whose morph tracks are still numbered as in `before`, on its present scene.
Rig withTracksRenumbered(Rig rig, const Rig& before) {
    for (size_t index = 0; index < rig.clips.size(); ++index) {
        if (before.clips[index]->morphTracks.empty()) continue;
        Clip clip = *rig.clips[index];
        clip.morphTracks = morphTracksFor(*rig.scene, *before.clips[index], *before.scene);
        rig.clips[index] = std::make_shared<Clip>(std::move(clip));
    }
    return rig;
}

Mask maskOf(const Anatomy& anatomy, const Transfer& transfer) {
    const Bust& bust = anatomy.bust;
    Mask mask{bust.mesh, bust.sources, std::vector<Tie>(anatomy.organs.size()), anatomy.organs};
    const std::vector<float> sides = lipSides(anatomy);
    parallelFor(countOf(sides), 256, [&](int vertex) {
        const Organ organ = anatomy.organs[vertex];
        if (organ == Organ::Still || organ == Organ::LeftEye || organ == Organ::RightEye) return;
        const Vec3& place = bust.mesh.positions[vertex];
        Tie& tie = mask.ties[vertex] = transfer.tieOf(place, organ, sides[vertex]);
        // The bust ends somewhere, and a collar or a chest does not speak.
        const float below = anatomy.landmarks[Chin].y() - place.y();
        const float share = std::max(smoothStep(0.1f, 0.6f, bust.onHead[vertex]), smoothStep(0.5f, -0.5f, below)) *
                            smoothStep(8, 5, below) * smoothStep(-2, 1, place.z());
        for (auto& point : tie.points) point.second *= share;
    });
    for (auto& blink : mask.blinks) blink.assign(sides.size(), Vec3::Zero());
    return mask;
}

void addToMask(Mask& mask, int mesh, int vertex, const Vec3& place, Tie tie, Organ organ) {
    mask.sources.push_back({mesh, vertex, countOf(mask.ties)});
    mask.mesh.positions.push_back(place);
    mask.ties.push_back(std::move(tie));
    mask.organs.push_back(organ);
    for (auto& blink : mask.blinks) blink.emplace_back(Vec3::Zero());
}

/// Shuts an eye with the mesh's own vertices if that hides it, and otherwise with a new lid if one may be added.
void addBlink(Mask& mask, Surgery* surgery, const Anatomy& anatomy, const Transfer& transfer, int side,
              const std::shared_ptr<const Scene>& scene, Palette& palette) {
    const Blink blink = blinkOf(anatomy, side);
    std::vector<LidVertex> lid;
    if (surgery != nullptr && (!blink.shuts || anatomy.eyes[side].build == EyeBuild::Loose))
        lid = addLid(*surgery, anatomy, side, blink.shuts, *scene, palette);
    if (blink.shuts || lid.empty()) std::ranges::copy(blink.offsets, mask.blinks[side].begin());
    for (const auto& [mesh, vertex, open, shut] : lid) {
        addToMask(mask, mesh, vertex, open, transfer.tieOf(open, Organ::Skin, 1), Organ::Trim);
        mask.blinks[side].back() = shut - open;
    }
}

void addInnerMouth(Mask& mask, Surgery& surgery, const Rig& rig, const Anatomy& anatomy, const Transfer& transfer) {
    InnerMouth mouth = innerMouthOf(anatomy, transfer);
    if (mouth.ties.empty()) return;
    const int first = countOf(mask.ties);
    for (int vertex = 0; vertex < countOf(mouth.ties); ++vertex)
        addToMask(mask, countOf(rig.scene->meshes), vertex, mouth.mesh.positions[vertex], mouth.ties[vertex],
                  mouth.organs[vertex]);
    for (const auto& [a, b, c] : triangulated(mouth.mesh))
        mask.mesh.triangles.push_back({first + a, first + b, first + c});
    transform(mouth.mesh, anatomy.toFace.inverse());
    surgery.addMesh(std::move(mouth.mesh), mouth.materials, rig.skeleton.findRole("head"));
}

/// A mesh that has changed shares its geometry with no other, and one with shapes is skinned.
void setApart(Scene& scene, const Mask& mask) {
    std::vector<bool> changed(scene.meshes.size());
    for (const Source& source : mask.sources)
        changed[source.mesh] = changed[source.mesh] || mask.organs[source.place] != Organ::Still;
    for (size_t index = 0; index < changed.size(); ++index) {
        Mesh& mesh = scene.meshes[index];
        if (changed[index] || (mesh.instanceOf >= 0 && changed[mesh.instanceOf])) mesh.instanceOf = -1;
    }
}

} // namespace

bool canHaveFace(const Rig& rig) {
    return rig.weights && rig.skeleton.findRole("head") >= 0;
}

Result<FaceRecord> findFace(Networks& networks, const Rig& rig, const FaceOptions& options) {
    Palette palette(rig.scene);
    const auto seen = sightFace(networks, rig, options.upright, palette);
    if (!seen) return seen.error();
    FaceRecord found{.eyes = false, .mouth = false};
    if (isLaidOutAsFace(seen->landmarks)) {
        found.eyes = seen->eyes > 0.6f;
        found.mouth = seen->mouth > (found.eyes ? 0.6f : 0.95f);
        // Any spot on the side of a head may pass for half of a turned face, so that takes both to be believed.
        if (!(found.eyes && found.mouth) && facingOf(seen->landmarks)(0, 0) < std::cos(radians(20)))
            found.eyes = found.mouth = false;
    }
    Landmarks landmarks = moved(seen->landmarks, Affine(options.upright.conjugate()));
    if (!found.eyes && !found.mouth) {
        const auto model = readTemplate();
        if (!model) return model.error();
        landmarks =
            moved(guessedLandmarks(rig, options.upright, model->landmarks), Affine(options.upright.conjugate()));
    } else {
        const Anatomy anatomy = anatomyOf(rig, landmarks, options.upright);
        const Landmarks snapped = moved(snappedLandmarks(anatomy, *rig.scene, palette), anatomy.toFace.inverse());
        if (isLaidOutAsFace(moved(snapped, Affine(options.upright)))) landmarks = snapped;
    }
    found.landmarks.assign(landmarks.begin(), landmarks.end());
    return found;
}

Result<Rig> withFace(Rig rig, const FaceRecord& found, const FaceOptions& options, const Progress& progress) {
    Landmarks landmarks;
    landmarks.fill(Vec3::Zero());
    if (found.landmarks.size() == landmarks.size()) std::ranges::copy(found.landmarks, landmarks.begin());
    if (!canHaveFace(rig) || !isLaidOutAsFace(moved(landmarks, Affine(options.upright))))
        return Error{Problem::Unsuitable, Message::tr("The landmarks do not make a face. Put the eyes side by side, "
                                                      "the mouth below them, and the chin below that.")};
    const auto model = readTemplate();
    if (!model) return model.error();
    const Rig before = rig;
    rig = withoutFace(std::move(rig));
    FaceRecord record{.landmarks = found.landmarks, .eyes = found.eyes, .mouth = found.mouth};
    const auto own = faceShapesIn(*rig.scene);
    const bool opensMouth = record.mouth && !options.keepMesh && !own.contains("jawOpen") && !own.contains("viseme_aa");
    const bool addsLids = record.eyes && !options.keepMesh && !own.contains("eyeBlinkLeft");

    Anatomy anatomy = anatomyOf(rig, landmarks, options.upright);
    if ((opensMouth && anatomy.sealed) || (addsLids && anatomy.eyes[0].build == EyeBuild::Painted)) {
        Surgery surgery(rig);
        const bool cuts = opensMouth && anatomy.sealed, hadCavity = anatomy.hasCavity, hadTeeth = anatomy.hasTeeth;
        incise(surgery, anatomy, cuts, addsLids);
        rig = surgery.finish(record);
        anatomy = anatomyOf(rig, landmarks, options.upright);
        if (cuts) anatomy.sealed = false, anatomy.hasCavity = hadCavity && hadTeeth, anatomy.hasTeeth = hadTeeth;
    }
    if (!progress.advance(0.3f)) return cancelled();

    const Transfer transfer(*model, anatomy);
    Mask mask = maskOf(anatomy, transfer);
    Surgery surgery(rig);
    Palette palette(rig.scene);
    for (int side = 0; side < 2 && record.eyes; ++side)
        addBlink(mask, addsLids ? &surgery : nullptr, anatomy, transfer, side, rig.scene, palette);
    if (opensMouth) addInnerMouth(mask, surgery, rig, anatomy, transfer);
    rig = surgery.finish(record);
    if (!progress.advance(0.6f)) return cancelled();

    std::vector<std::string> wanted;
    for (const auto& shapes : {arkitShapes(), visemeShapes()})
        for (const std::string_view shape : shapes)
            if (!own.contains(std::string(shape)) && (isOfUpperFace(shape) ? record.eyes : record.mouth))
                wanted.emplace_back(shape);
    Scene scene = *rig.scene;
    record.shapes = addShapes(scene, wanted, mask, anatomy, *model, transfer);
    setApart(scene, mask);
    rig.scene = std::make_shared<Scene>(std::move(scene));
    rig = withFaceJoints(std::move(rig), mask, anatomy, transfer, record);
    rig.face = std::make_shared<FaceRecord>(std::move(record));
    return before.face ? withTracksRenumbered(std::move(rig), before) : rig;
}

Rig withoutFace(Rig rig) {
    const Rig before = rig;
    rig.face = nullptr;
    if (!before.face || !rig.weights) return rig;
    const FaceRecord& record = *before.face;
    Scene scene = *rig.scene;
    for (Mesh& mesh : scene.meshes)
        std::erase_if(mesh.morphTargets,
                      [&](const MorphTarget& target) { return std::ranges::count(record.shapes, target.name) > 0; });
    rig.scene = std::make_shared<Scene>(std::move(scene));
    rig = withTracksRenumbered(healed(std::move(rig), record), before);

    Skeleton kept;
    std::vector<int> follows, numbers;
    for (Joint joint : rig.skeleton.joints) {
        if (joint.parent >= 0) joint.parent = numbers[joint.parent];
        const bool stays = joint.parent < 0 || std::ranges::count(record.joints, joint.role) == 0;
        if (stays) follows.push_back(countOf(numbers));
        numbers.push_back(stays ? kept.size() : joint.parent);
        if (stays) kept.joints.push_back(std::move(joint));
    }
    return kept.size() == rig.skeleton.size() ? rig : withSkeleton(std::move(rig), std::move(kept), follows);
}

} // namespace marrow
