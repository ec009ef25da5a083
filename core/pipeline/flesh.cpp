#include "core/pipeline/flesh.h"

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

flesh::Ranges fleshRangesOf(Networks& networks, const Rig& rig) {
    constexpr size_t keysPerTrack = 24;
    const Skeleton& skeleton = rig.skeleton;
    auto ranges = jointRanges(skeleton);
    std::vector<std::vector<Quat>> seen(ranges.size());
    for (const auto& clip : tellingClipsOf(networks, rig))
        for (const Track& track : clip->tracks)
            for (size_t key = 0; track.joint < skeleton.size() && key < track.keys.size();
                 key += 1 + track.keys.size() / keysPerTrack)
                seen[track.joint].push_back(track.keys[key].rotation);
    const int head = isHumanoid(skeleton) ? skeleton.findRole("head") : -1;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const bool onHead = head >= 0 && index != head && descendsFrom(skeleton, index, head);
        if (onHead || flesh::carriesCloth(joint) || isFinger(joint.role) || isPartJoint(joint.role))
            ranges[index].clear();
        if (!ranges[index].empty()) widenRange(ranges[index], seen[index]);
    }
    return ranges;
}

Result<Rig> withFlesh(Networks& networks, const Rig& rig, const Shape& shape, const FleshOptions& options,
                      std::optional<int> maxInfluences, const Progress& progress) {
    if (!rig.weights || rig.skeleton.joints.empty())
        return Error{Problem::Unsuitable, Message::tr("Flesh needs a skeleton and weights. Rig the character first.")};
    Rig known = withRoles(networks, withoutFlesh(rig), {}, progress.part(0, 0.02f));
    if (std::ranges::any_of(rig.correctives, [](const Corrective& each) { return !isFittedShape(each.morphTarget); }))
        progress.warn(Message::tr("The corrective shapes that the rig had were replaced by those of its flesh."));
    auto ranges = fleshRangesOf(networks, known);
    return fittedToFlesh(std::move(known), shape, ranges, options,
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
