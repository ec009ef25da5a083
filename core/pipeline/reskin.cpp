#include "core/pipeline/reskin.h"

#include "core/animation/driven.h"
#include "core/animation/range_of_motion.h"
#include "core/model/twist.h"

namespace marrow {
namespace {

/// A name's words in lower case, each between spaces: " left hand ik " for "LeftHand_IK.001".
std::string wordsOf(const std::string& name) {
    std::string words = " ";
    bool afterSmall = false;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z', small = letter >= 'a' && letter <= 'z';
        if (!small && (!capital || afterSmall)) words += ' ';
        if (small || capital) words += static_cast<char>(letter | 0x20);
        afterSmall = small;
    }
    return words + ' ';
}

/// A skeleton that has never been bound does not say which joints deform, so names and places must.
void chooseDeformingJoints(Skeleton& skeleton, const Shape& shape) {
    const auto children = childLists(skeleton);
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const std::string words = wordsOf(joint.name);
        const auto named = [&](std::initializer_list<const char*> any) {
            return std::ranges::any_of(any, [&](const char* word) { return words.find(word) != std::string::npos; });
        };
        const float height = shape.volume.distance(joint.position);
        const bool leaf = children[index].empty();
        const bool aboveBody = joint.parent < 0 || skeleton.joints[joint.parent].kind == JointKind::Control;
        const bool onFloor = joint.position.y() < shape.bounds.min().y() + 0.005f * shape.height();
        if (named({" ik ", " pole ", " target ", " ctrl ", " control ", " mch "}) ||
            (aboveBody && !leaf && (height > 0 || onFloor)))
            joint.kind = JointKind::Control;
        else if (leaf && (named({" end ", " nub ", " tip ", " site "}) || height > 0.01f * shape.longestSide()))
            joint.kind = JointKind::End;
        else
            joint.kind = JointKind::Deform;
    }
}

void takeSkeleton(Rig& rig, const Rig& donor, const Progress& progress) {
    if (!rig.clips.empty())
        progress.warn(Message::tr(
            "The character's own clips were left out, because they are for the skeleton that was replaced."));
    rig.skeleton = donor.skeleton;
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

Result<Rig> reskin(Networks& networks, const Rig& input, const Shape& shape, const ReskinOptions& options,
                   const Progress& progress) {
    Rig rig = input;
    rig.painted = nullptr;
    if (options.skeletonFrom) takeSkeleton(rig, *options.skeletonFrom, progress);
    if (rig.skeleton.size() == 0)
        return Error{
            Problem::Unsuitable,
            Message::tr("There is no skeleton to bind to. Use a file that has one, or rig the character first.")};
    if (std::ranges::none_of(rig.skeleton.joints, &Joint::carriesWeight)) chooseDeformingJoints(rig.skeleton, shape);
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
    auto weights = bindSkin(networks, *rig.scene, shape, rig.skeleton, skin,
                            progress.stage(Message::tr("Binding the skin"), 0, bound));
    if (!weights) return weights.error();
    rig.weights = std::make_shared<Weights>(std::move(*weights));
    if (!fitting && !options.bakeDualQuaternions) return withDriversBaked(std::move(rig));

    const Progress rest = progress.stage(Message::tr("Fitting weights to poses"), bound, 1);
    if (!fitting) return withDualQuaternionsBaked(std::move(rig), slots, rest);
    auto fitted = fittedToExamples(std::move(rig), options.examples, slots, rest);
    return fitted ? withDriversBaked(std::move(*fitted)) : fitted;
}

Result<Rig> withDualQuaternionsBaked(Rig rig, int maxInfluences, const Progress& progress) {
    const auto ranges = jointRanges(rig.skeleton);
    auto fitted = fittedToDualQuaternions(std::move(rig), ranges, maxInfluences, progress);
    return fitted ? withDriversBaked(std::move(*fitted)) : fitted;
}

} // namespace marrow
