#include "core/pipeline/flesh.h"

#include "core/animation/body_axes.h"
#include "core/animation/range_of_motion.h"
#include "core/model/humanoid.h"
#include "core/pipeline/motions.h"
#include "core/rigging/flesh/articulation.h"
#include "core/rigging/label/label.h"
#include "core/rigging/skin/by_part.h"

namespace marrow {
namespace {

/// Adds the rotations that lie farthest from the ways between rest and the extremes that it has.
void widenRange(std::vector<Quat>& range, std::span<const Quat> seen) {
    constexpr int mostAdded = 6;
    const auto beyond = [&](const Quat& rotation) {
        float least = rotation.angularDistance(Quat::Identity());
        for (const Quat& extreme : range)
            for (const float share : {0.33f, 0.67f, 1.0f})
                least = std::min(least, rotation.angularDistance(Quat::Identity().slerp(share, extreme)));
        return least;
    };
    for (int added = 0; added < mostAdded && !seen.empty(); ++added) {
        const Quat farthest = std::ranges::max(seen, {}, beyond);
        if (beyond(farthest) < radians(15)) break;
        range.push_back(farthest);
    }
}

/// A shoulder's range does not depend on the pose that the arm was bound in.
std::vector<Quat> shoulderTurnsOf(const Skeleton& skeleton, const Joint& joint, const Vec3& bone) {
    const BodyAxes body = bodyAxesOf(skeleton);
    const Vec3 out = sideOf(joint.role) == Side::Right ? Vec3(-body.left) : body.left;
    std::vector<Quat> turns;
    for (const Vec3& way :
         {Vec3(0.2f, -1, 0), Vec3(0.6f, 1, 0), Vec3(0, 0, 1), Vec3(0.3f, 0.8f, 1), Vec3(0.5f, -0.6f, -0.7f)}) {
        const Quat turned = rotationBetween(bone, way.x() * out + way.y() * body.up + way.z() * body.forward);
        turns.push_back(joint.orientation.conjugate() * turned * joint.orientation);
    }
    return turns;
}

/// The clips that say how the rig moves. Built-in ones are fitted to the bare skeleton, which is quick.
std::vector<std::shared_ptr<const Clip>> tellingClipsOf(Networks& networks, const Rig& rig) {
    Rig bare{.skeleton = rig.skeleton, .kind = rig.kind};
    for (const std::string& name : builtInClipNames(bare)) {
        if (name == "range_of_motion" || name == "idle" || name == "turn") continue;
        if (const auto motion = readMotion(networks, name))
            if (auto moving = withClipsOf(networks, bare, *motion)) bare.clips = std::move(moving->clips);
    }
    bare.clips.insert(bare.clips.end(), rig.clips.begin(), rig.clips.end());
    return bare.clips;
}

} // namespace

flesh::Repertoire repertoireOf(Networks& networks, const Rig& rig) {
    constexpr int mostFrames = 2000;
    const Skeleton& skeleton = rig.skeleton;
    auto ranges = jointRanges(skeleton);
    const auto clips = tellingClipsOf(networks, rig);
    const int framesOfEach = std::clamp(mostFrames / std::max(countOf(clips), 1), 1, 24);
    std::vector<Pose> poses;
    for (const auto& clip : clips)
        for (int frame = 1; frame <= framesOfEach; ++frame)
            poses.push_back(poseAt(*clip, skeleton.size(),
                                   clip->duration() * static_cast<float>(frame) / static_cast<float>(framesOfEach)));
    const int head = isHumanoid(skeleton) ? skeleton.findRole("head") : -1;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const bool onHead = head >= 0 && index != head && descendsFrom(skeleton, index, head);
        if (onHead || flesh::carriesCloth(joint) || isFinger(joint.role) || isPartJoint(joint.role))
            ranges[index].clear();
        if (ranges[index].empty()) continue;
        if (head >= 0 && joint.role.starts_with("upperarm")) {
            widenRange(ranges[index], shoulderTurnsOf(skeleton, joint, boneDirections(skeleton)[index]));
        } else { // Animators go beyond the range of a test.
            const Eigen::AngleAxisf bend(ranges[index][0]);
            ranges[index][0] = turn(bend.axis(), 1.25f * bend.angle());
        }
        std::vector<Quat> seen;
        for (const Pose& pose : poses) seen.push_back(pose[index].rotation);
        widenRange(ranges[index], seen);
    }
    return {std::move(ranges), std::move(poses)};
}

Result<Rig> withFlesh(Networks& networks, const Rig& rig, const Shape& shape, const FleshOptions& options,
                      std::optional<int> maxInfluences, const Progress& progress) {
    if (!rig.weights || rig.skeleton.joints.empty())
        return Error{Problem::Unsuitable, Message::tr("Flesh needs a skeleton and weights. Rig the character first.")};
    Rig known = withRoles(networks, withoutFlesh(rig), {}, progress.part(0, 0.02f));
    if (std::ranges::any_of(rig.correctives, [](const Corrective& each) { return !isFittedShape(each.morphTarget); }))
        progress.warn(Message::tr("The corrective shapes that the rig had were replaced by those of its flesh."));
    const auto repertoire = repertoireOf(networks, known);
    return fittedToFlesh(std::move(known), shape, repertoire, options,
                         maxInfluences.value_or(std::max(rig.weights->slots, 4)), progress.part(0.02f, 1));
}

Result<Rig> riggedFromExamples(Rig rig, const Shape& shape, std::vector<PoseExample> examples, const Affine& placement,
                               const std::optional<FleshOptions>& fit, const Progress& progress) {
    for (PoseExample& example : examples)
        example.scene = std::make_shared<Scene>(transformed(*example.scene, placement));
    const int slots = rig.weights->slots;
    auto jointed =
        withSkeletonFromExamples(std::move(rig), examples, progress.stage(Message::tr("Placing joints"), 0, 0.5f));
    if (!jointed) return jointed;
    const Progress rest = progress.stage(Message::tr("Fitting weights to poses"), 0.5f, 1);
    return fit ? fittedToExamples(std::move(*jointed), shape, examples, *fit, slots, rest)
               : fittedToExamples(std::move(*jointed), examples, slots, rest);
}

} // namespace marrow
