#include "core/pipeline/rigging.h"

#include "core/animation/hinges.h"
#include "core/edit/joint_edits.h"
#include "core/model/face_shapes.h"
#include "core/model/humanoid.h"
#include "core/model/rebind.h"
#include "core/model/scene_shape.h"
#include "core/neural/networks.h"
#include "core/pipeline/carry_over.h"
#include "core/pipeline/cutting.h"
#include "core/pipeline/drop_in.h"
#include "core/pipeline/faces.h"
#include "core/pipeline/parts.h"
#include "core/pipeline/placement.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/detail/chains.h"
#include "core/rigging/humanoid/absence.h"
#include "core/rigging/humanoid/orient.h"
#include "core/rigging/parts/survey.h"
#include "core/rigging/separate/straighten.h"
#include "core/rigging/skin/by_part.h"

namespace marrow {
namespace {

struct Standing {
    BodyKind kind;
    Mat3 upright;
};

/// What the joints are placed by, in the placed character's space.
struct Flesh {
    std::shared_ptr<const Shape> shape;
    std::optional<PartialBody> partial;
};

/// The ways in which a bust may stand: as files usually have it, or as it was guessed.
std::vector<Mat3> uprightsForBust(const Mat3& guess, const RigOptions& options) {
    if (options.up || options.forward) return {guess};
    return {Mat3::Identity(), uprightFrom(Vec3::UnitZ(), -Vec3::UnitY()), guess};
}

Result<Standing> stand(Networks& networks, const Shape& shape, const RigOptions& options, const Progress& progress) {
    if (options.kind != BodyKind::Creature) {
        const auto stance = standHumanoid(networks, shape, options.up, options.forward);
        if (!stance) return stance.error();
        if (stance->likeness < 0.98f || !stance->sure) {
            const auto bust = standBust(networks, shape, uprightsForBust(stance->upright, options),
                                        options.kind == BodyKind::Humanoid);
            if (!bust) return bust.error();
            if (*bust) return Standing{BodyKind::Humanoid, **bust};
        }
        const BodyKind expected = options.style ? options.style->kind : BodyKind::Unknown;
        const float needed = expected == BodyKind::Humanoid ? 0.1f : expected == BodyKind::Creature ? 0.9f : 0.5f;
        if (options.kind == BodyKind::Humanoid || stance->likeness > needed) {
            if (stance->likeness < 0.9f)
                progress.warn(Message::tr(
                    "The mesh does not look much like a humanoid. Check every joint, or rig it as a creature."));
            else if (!stance->sure)
                progress.warn(Message::tr("It is not clear which way the character faces. If the rig is backwards, set "
                                          "the forward axis and rig it again."));
            return Standing{BodyKind::Humanoid, stance->upright};
        }
        if (stance->likeness > 0.1f)
            progress.warn(
                Message::tr("No humanoid was found, so the skeleton follows the shape alone, as for a creature. "
                            "If it is a person, set the kind to humanoid."));
        else if (stance->alive < 0.8f)
            progress.warn(
                Message::tr("The mesh looks like neither a humanoid nor an animal, so the skeleton only follows "
                            "its shape. Check that this is the right model."));
    }
    return Standing{BodyKind::Creature, standCreature(networks, shape, options.up, options.forward)};
}

Status holdPins(Skeleton& skeleton, const std::vector<Pin>& pins) {
    for (const auto& [role, position] : pins) {
        const int joint = skeleton.findRole(role);
        if (joint < 0)
            return Error{Problem::Usage, Message::tr("There is no joint named \"%1\" to pin. Use a name from this "
                                                     "character's rig, such as \"%2\".")
                                             .arg(role)
                                             .arg(skeleton.joints[skeleton.size() / 2].role)};
        skeleton = withJointMoved(skeleton, joint, position, Children::Stay);
    }
    return Done{};
}

/// A batch has no window to ring these joints in.
void warnOfDoubtfulLimbs(const Skeleton& skeleton, const Progress& progress) {
    std::string roles;
    for (const Joint& joint : skeleton.joints)
        if (isDoubtful(joint) && joint.carriesWeight() && sideOf(joint.role) != Side::Centre && !isFinger(joint.role))
            roles += (roles.empty() ? "" : ", ") + joint.role;
    if (!roles.empty())
        progress.warn(
            Message::tr("These joints of the arms and legs are uncertain: %1. Check them, and move any that are wrong.")
                .arg(roles));
}

Result<Flesh> placedFlesh(Anatomised anatomy, const Rigged& rigged, const Affine& placement) {
    Flesh flesh{rigged.shape};
    if (anatomy.partial) {
        Sighting& body = flesh.partial.emplace(*anatomy.partial).body;
        for (Vec3& joint : body.joints) joint = placement * joint;
        for (float& error : body.errors) error *= placement.linear().col(0).norm();
    }
    if (!anatomy.flesh) return flesh;
    for (Vec3& position : anatomy.flesh->positions) position = placement * position;
    auto shape = buildShape(std::move(*anatomy.flesh));
    if (!shape) return shape.error();
    flesh.shape = std::make_shared<Shape>(std::move(*shape));
    return flesh;
}

Status findSkeleton(Networks& networks, Rigged& rigged, const Flesh& flesh, const RigOptions& options,
                    const Progress& progress) {
    if (rigged.rig.kind == BodyKind::Humanoid) {
        const auto located = locateHumanoid(networks, *flesh.shape,
                                            {.fingers = options.detail > 1 || options.style,
                                             .pins = options.pins,
                                             .partial = flesh.partial ? &*flesh.partial : nullptr},
                                            progress);
        if (!located) return located.error();
        // No more than a hair, which is often enough for an animator's IK to know which way a knee bends.
        rigged.rig.skeleton = withPreBend(located->skeleton, 3, 0.002f * rigged.shape->height());
        orientHumanoid(rigged.rig.skeleton);
        warnOfDoubtfulLimbs(located->skeleton, progress);
        // An engine takes the root for the character's place, so it belongs at the origin if that is underfoot.
        Joint& root = rigged.rig.skeleton.joints[0];
        if (!root.pinned && root.position.norm() < 0.25f * flesh.shape->height()) root.position.setZero();
    } else {
        CreatureOptions wanted{.method = options.creatureMethod, .givenAt = options.granularity};
        for (const Pin& pin : options.style ? std::vector<Pin>() : options.pins)
            wanted.given.joints.push_back({.position = pin.position, .role = pin.role});
        const auto analysis = analyseCreature(networks, *flesh.shape, wanted, progress);
        if (!analysis) return analysis.error();
        rigged.creature = *analysis;
        rigged.rig.skeleton = cutSkeleton(*analysis, options.granularity);
    }
    return options.style ? Done{} : holdPins(rigged.rig.skeleton, options.pins); // A style knows its own joints' names.
}

/// Binds the skin, on the example's skeleton if there is one. Returns the pose that is to become the bind pose, if any.
Result<Pose> bind(Networks& networks, Rigged& rigged, const RigOptions& options, const Progress& progress) {
    Rig& rig = rigged.rig;
    if (options.style) {
        StyleOptions chosen = options.styleOptions;
        chosen.pins = options.pins, chosen.skin = options.skin;
        auto styled = applyStyle(networks, *options.style, *rig.scene, *rigged.shape, rig.skeleton, chosen, progress);
        if (!styled) return styled.error();
        rig.skeleton = styled->fit.skeleton;
        rig.weights = std::make_shared<Weights>(std::move(styled->weights));
        rig = boundByParts(std::move(rig));
        rigged.styleFit = styled->fit.score;
        const bool reposed = !options.keepPlacement && (options.stylePose || rig.kind != BodyKind::Creature);
        if (!options.restArmDropDegrees) return reposed ? styled->fit.examplePose : Pose{};
    } else {
        auto weights = bindSkin(networks, *rig.scene, *rigged.shape, rig.skeleton, options.skin, progress);
        if (!weights) return weights.error();
        rig.weights = std::make_shared<Weights>(std::move(*weights));
        rig = boundByParts(withPartJoints(std::move(rig)));
    }
    if (!options.restArmDropDegrees || !isHumanoid(rig.skeleton)) return Pose{};
    Straightening straight = straightened(rig.skeleton, *rigged.shape, *options.restArmDropDegrees);
    if (!options.keepPlacement) rig.skeleton = std::move(straight.skeleton);
    return std::move(straight.pose);
}

/// Bakes a pose into the mesh, and puts the feet back on the floor.
Status repose(Rigged& rigged, Pose pose, const Progress& progress) {
    pose.resize(rigged.rig.skeleton.joints.size());
    const auto lowestJoint = [](const Skeleton& skeleton) {
        float lowest = std::numeric_limits<float>::infinity();
        for (const Joint& joint : skeleton.joints)
            if (joint.carriesWeight() && !isPartJoint(joint.role)) lowest = std::min(lowest, joint.position.y());
        return lowest;
    };
    const Skeleton& skeleton = rigged.rig.skeleton;
    if (const int pelvis = skeleton.findRole("pelvis"); pelvis >= 0)
        pose[pelvis].translation += skeleton.joints[pelvis].orientation.conjugate() *
                                    Vec3(0, lowestJoint(skeleton) - lowestJoint(posed(skeleton, pose)), 0);
    rigged.rig = withBindPose(rigged.rig, pose);
    auto shape = buildShape(*rigged.rig.scene);
    if (!shape) return shape.error();
    rigged.shape = std::make_shared<Shape>(std::move(*shape));
    return progress.advance(1) ? Status(Done{}) : cancelled();
}

/// Gives a placed character its skeleton and weights. `options.pins` are in its space.
Status rigPlaced(Networks& networks, const Rig& input, Rigged& rigged, const Flesh& flesh, const RigOptions& options,
                 const Progress& progress) {
    if (auto found =
            findSkeleton(networks, rigged, flesh, options, progress.stage(Message::tr("Placing joints"), 0, 0.35f));
        !found)
        return found;
    if (!options.keepMesh) {
        const auto cut =
            cutContacts(rigged.rig, *rigged.shape, progress.stage(Message::tr("Cutting what is fused"), 0.35f, 0.5f));
        if (!cut) return cut.error();
        if (*cut) rigged.shape = *cut;
    }
    const auto pose = bind(networks, rigged, options, progress.stage(Message::tr("Binding the skin"), 0.5f, 0.9f));
    if (!pose) return pose.error();
    if (options.detail >= 3) {
        auto chained = addHangingChains(networks, rigged.rig, *rigged.shape,
                                        progress.stage(Message::tr("Adding chains"), 0.9f, 0.97f));
        if (!chained) return chained.error();
        rigged.rig = std::move(*chained);
    }
    warnOfWebbing(rigged.rig, progress);
    if (!options.keepPlacement)
        rigged.rig = carriedOver(networks, input, std::move(rigged.rig), progress.part(0.97f, 0.97f));
    if (pose->empty()) return Done{};
    if (options.keepPlacement) {
        progress.warn(Message::tr("The rest pose was not changed, because the placement is to be kept."));
        return Done{};
    }
    return repose(rigged, *pose, progress.part(0.97f, 1));
}

/// Gives a rigged body its face: where `rig.face` says that it is, or else where it is found.
Status addFace(Networks& networks, Rigged& rigged, const RigOptions& options, const Progress& progress) {
    const Rig body = rigged.rig;
    auto rig = body.face && canHaveFace(body)
                   ? withFace(body, *body.face, faceOptionsFor(body, options.keepMesh), progress)
                   : rigFace(networks, body, options.keepMesh, progress);
    if (!rig) return rig.error();
    rigged.rig = std::move(*rig);
    Shape shape = *rigged.shape; // What a face adds is too fine to be part of it.
    shape.vertexOf.clear();
    auto old = rigged.shape->vertexOf.begin();
    for (size_t mesh = 0; mesh < rigged.rig.scene->meshes.size(); ++mesh) {
        const int before = mesh < body.scene->meshes.size() ? countOf(body.scene->meshes[mesh].positions) : 0;
        for (int vertex = 0; vertex < countOf(rigged.rig.scene->meshes[mesh].positions); ++vertex)
            shape.vertexOf.push_back(vertex < before && old != rigged.shape->vertexOf.end() ? *old++ : -1);
    }
    rigged.shape = std::make_shared<Shape>(std::move(shape));
    return Done{};
}

/// A face that was made earlier is taken off, and made again on the new skeleton from the same landmarks.
Result<Rigged> rigWithFace(Networks& networks, const Rig& input, const RigOptions& options, const Progress& progress) {
    RigOptions ofBody = options;
    ofBody.face = false;
    const Rig bare = withoutFace(input);
    auto rigged = rigCharacter(networks, bare, ofBody, progress.part(0, 0.85f));
    if (!rigged) return rigged;
    if (input.face && !options.restArmDropDegrees && !options.style) {
        const FaceRecord place{input.face->landmarks, input.face->eyes, input.face->mouth};
        rigged->rig.face =
            std::make_shared<FaceRecord>(transformed(place, rigged->rig.placement * input.placement.inverse()));
    }
    if (const Status added =
            addFace(networks, *rigged, options, progress.stage(Message::tr("Rigging the face"), 0.85f, 1));
        !added)
        return added.error();
    for (auto& clip : rigged->rig.clips) {
        const auto old = std::ranges::find(input.clips, clip->name, &Clip::name);
        if (!input.face || old == input.clips.end()) continue;
        Clip whole = *clip;
        whole.morphTracks = morphTracksFor(*rigged->rig.scene, **old, *input.scene);
        clip = std::make_shared<Clip>(std::move(whole));
    }
    return rigged;
}

} // namespace

Result<Rigged> rigCharacter(Networks& networks, const Rig& input, const RigOptions& options, const Progress& progress) {
    preloadNeuralBackend();
    if (options.face || input.face) return rigWithFace(networks, input, options, progress);
    if (isPointCloud(*input.scene)) {
        auto surface = surfaceOfCloud(*input.scene, progress.stage(Message::tr("Building a surface"), 0, 0.6f));
        if (!surface) return surface.error();
        return rigCharacter(networks,
                            {.scene = std::make_shared<Scene>(std::move(*surface)), .placement = input.placement},
                            options, progress.part(0.6f, 1));
    }
    if (!input.skeleton.joints.empty())
        progress.warn(Message::tr("The skeleton that the model already had was replaced by a new one."));
    auto built = buildShape(*input.scene, {}, progress.stage(Message::tr("Studying the shape"), 0, 0.25f));
    if (!built) return built.error();
    const auto asGiven = std::make_shared<const Shape>(std::move(*built));
    const auto standing =
        stand(networks, *asGiven, options, progress.stage(Message::tr("Standing it up"), 0.25f, 0.33f));
    if (!standing) return standing.error();
    if (!progress.advance(0.33f)) return cancelled();
    const auto anatomy =
        anatomise(networks, {.scene = input.scene, .kind = standing->kind, .parts = input.parts}, *asGiven,
                  standing->upright, progress.stage(Message::tr("Finding its parts"), 0.33f, 0.4f));
    if (!anatomy) return anatomy.error();

    const bool legless = anatomy->partial && anatomy->partial->lacks("foot_l") && anatomy->partial->lacks("foot_r");
    const Affine placement =
        placementOf((anatomy->flesh ? *anatomy->flesh : asGiven->surface).positions, standing->upright, standing->kind,
                    options.heightMetres, legless ? std::optional(anatomy->partial->wholeHeight()) : std::nullopt,
                    options.keepPlacement ? Progress() : progress);
    Rigged rigged{
        transformed(Rig{.scene = input.scene, .kind = standing->kind, .placement = input.placement}, placement),
        std::make_shared<Shape>(transformed(*asGiven, placement))};
    rigged.rig.parts = anatomy->parts;
    const auto flesh = placedFlesh(*anatomy, rigged, placement);
    if (!flesh) return flesh.error();
    RigOptions placed = options;
    for (Pin& pin : placed.pins) pin.position = placement * pin.position;
    if (const Status done = rigPlaced(networks, input, rigged, *flesh, placed, progress.part(0.4f, 1)); !done)
        return done.error();

    if (options.keepPlacement) {
        const bool cut = vertexCount(*rigged.rig.scene) != vertexCount(*input.scene);
        rigged.rig.scene =
            cut ? std::make_shared<Scene>(unplaced(*rigged.rig.scene, *input.scene, placement)) : input.scene;
        rigged.rig.placement = input.placement;
        rigged.rig.skeleton = transformed(rigged.rig.skeleton, placement.inverse());
        rigged.shape = cut ? std::make_shared<Shape>(transformed(*rigged.shape, placement.inverse())) : asGiven;
        if (rigged.creature) rigged.creature->toShape = placement.inverse() * rigged.creature->toShape;
        rigged.rig = carriedOver(networks, input, std::move(rigged.rig), progress.part(1, 1));
    }
    if (options.style && !options.styleOptions.placementOnly)
        if (const Status done = dropIn(networks, rigged, options, progress.part(0.98f, 1)); !done) return done.error();
    return rigged;
}

} // namespace marrow
