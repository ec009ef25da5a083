#include "core/pipeline/reskin.h"

#include "core/animation/driven.h"
#include "core/animation/range_of_motion.h"
#include "core/animation/refit.h"
#include "core/model/asset.h"
#include "core/model/humanoid.h"
#include "core/model/twist.h"
#include "core/pipeline/cutting.h"
#include "core/pipeline/joint_uses.h"
#include "core/rigging/flesh/flesh.h"
#include "core/rigging/label/label.h"
#include "core/rigging/skin/by_part.h"

namespace marrow {
namespace {

void takeSkeleton(Rig& rig, const Rig& donor) {
    rig.skeleton = donor.skeleton;
    if (rig.skeleton.size() > 1 && rig.skeleton.joints.back().origin == stillOrigin) rig.skeleton.joints.pop_back();
    rig.kind = donor.kind;
    rig.clips.clear();
    rig.lockedJoints.clear();
    rig.correctives.clear();
    for (const auto& clip : donor.clips)
        if (!clip->tracks.empty()) rig.clips.push_back(std::make_shared<Clip>(Clip{clip->name, clip->tracks}));
}

} // namespace

Message noTwistJointsAdded() {
    return Message::tr("No twist joints were added, because no arm or leg was recognised.");
}

Result<Rig> reskin(Networks& networks, const Rig& given, const Shape& shape, const ReskinOptions& options,
                   const Progress& progress) {
    const Rig input =
        given.tissue && given.tissue->fitted != 0 ? withoutFlesh(given) : given; // It was fitted to the old weights.
    Rig rig = input;
    rig.painted = nullptr;
    if (options.skeletonFrom) takeSkeleton(rig, *options.skeletonFrom);
    if (rig.skeleton.size() == 0)
        return Error{
            Problem::Unsuitable,
            Message::tr("There is no skeleton to bind to. Use a file that has one, or rig the character first.")};
    rig.skeleton = withDeformingJoints(std::move(rig.skeleton), shape);
    for (Joint& joint : rig.skeleton.joints) // A file keeps their names alone.
        if (rig.parts && isPartJoint(joint.name) && rig.skeleton.findRole(joint.name) < 0) joint.role = joint.name;
    if (options.twistJoints > 0) {
        rig.skeleton = withTwistJoints(std::move(rig.skeleton), options.twistJoints);
        if (std::ranges::count(rig.skeleton.joints, JointKind::Twist, &Joint::kind) == 0)
            progress.warn(noTwistJointsAdded());
    }

    const bool fitting = !options.examples.empty();
    const int slots = std::max(1, options.skin.maxInfluences);
    SkinOptions skin = options.skin;
    if (fitting) skin.maxInfluences = std::max(slots, 8); // A wider guess gives the fit more joints to choose from.
    const float bound = fitting || options.bakeDualQuaternions ? 0.3f : 1;
    Skeleton labelled = rig.skeleton; // Limbs are known by their roles, which the artist's joints need not keep.
    std::shared_ptr<const Shape> cutShape;
    if (options.cut && !fitting) {
        if (Rig known = withRoles(networks, rig); isHumanoid(known.skeleton)) labelled = std::move(known.skeleton);
        std::swap(rig.skeleton, labelled);
        const auto cut = cutContacts(rig, shape, progress.stage(Message::tr("Cutting what is fused"), 0, 0.2f * bound));
        if (!cut) return cut.error();
        std::swap(rig.skeleton, labelled);
        cutShape = *cut;
    }
    auto weights = bindSkin(networks, *rig.scene, cutShape ? *cutShape : shape, labelled, skin,
                            progress.stage(Message::tr("Binding the skin"), 0.2f * bound, bound));
    if (!weights) return weights.error();
    rig.weights = std::make_shared<Weights>(std::move(*weights));
    rig = boundByParts(std::move(rig));
    if (options.skeletonFrom) rig = withMotionOf(input, rig, predecessorsOf(input, rig));
    if (!fitting && !options.bakeDualQuaternions) return withDriversBaked(std::move(rig));

    const Progress rest = progress.stage(Message::tr("Fitting weights to poses"), bound, 1);
    if (!fitting) return withDualQuaternionsBaked(std::move(rig), slots, rest);
    auto fitted = options.exampleFit
                      ? fittedToExamples(std::move(rig), shape, options.examples, *options.exampleFit, slots, rest)
                      : fittedToExamples(std::move(rig), options.examples, slots, rest);
    return fitted ? withDriversBaked(std::move(*fitted)) : fitted;
}

Result<Rig> withDualQuaternionsBaked(Rig rig, int maxInfluences, const Progress& progress) {
    const auto ranges = jointRanges(rig.skeleton);
    auto fitted = fittedToDualQuaternions(std::move(rig), ranges, maxInfluences, progress);
    return fitted ? withDriversBaked(std::move(*fitted)) : fitted;
}

} // namespace marrow
