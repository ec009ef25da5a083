#include "core/pipeline/motions.h"

#include "core/animation/clip_edits.h"
#include "core/animation/creature_clips.h"
#include "core/animation/face_clips.h"
#include "core/animation/range_of_motion.h"
#include "core/animation/retarget.h"
#include "core/animation/retarget_humanoid.h"
#include "core/animation/stock_clips.h"
#include "core/export/name_list.h"
#include "core/model/face_shapes.h"
#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"

namespace marrow {
namespace {

constexpr std::string_view rangeOfMotionName = "range_of_motion";

bool isOfFace(std::string_view name) {
    return name == "blink" || name == "talk";
}

bool isBuiltIn(std::string_view name) {
    return isOfFace(name) || name == rangeOfMotionName || name == "slither" ||
           std::ranges::count(stockClipNames, name) > 0;
}

bool movesAsAPerson(const Rig& rig) {
    return rig.kind == BodyKind::Humanoid || isBiped(rig.skeleton);
}

Result<Clip> edited(Clip clip, const Skeleton& skeleton, const ClipOptions& options) {
    const float end = std::min(options.toSeconds, clip.duration());
    if (options.fromSeconds > 0 && options.fromSeconds >= end)
        return Error{Problem::Unsuitable,
                     Message::tr("Nothing of the clip %1 is left from %3 s on, since it ends at %2 s. "
                                 "Trim less.")
                         .arg(clip.name)
                         .arg(end)
                         .arg(options.fromSeconds)};
    if (options.fromSeconds > 0 || end < clip.duration()) clip = trimmed(std::move(clip), options.fromSeconds, end);
    if (options.mirror) clip = mirroredClip(std::move(clip), skeleton);
    // Retargeting refuses a longer one, which would first be sampled here.
    if (options.loop && clip.duration() <= 60 * longestClipMinutes) clip = looped(clip, skeleton);
    return atSpeed(std::move(clip), options.speed);
}

Result<Clip> fitted(const Clip& clip, const Skeleton& from, const Rig& rig, const ClipOptions& options) {
    const auto source = edited(clip, from, options);
    if (!source) return source;
    return retarget(*source, from, rig, {.armSpacingDegrees = options.armSpacingDegrees});
}

/// As `fitted`, with the morph tracks too. A clip that moves no joint needs no skeleton in common.
Result<Clip> fittedWithMorphs(const Clip& source, const Scene& scene, const Skeleton& from, const Rig& rig,
                              const ClipOptions& options) {
    Clip morphs{.name = source.name, .morphTracks = morphTracksFor(*rig.scene, source, scene)};
    if (morphs.morphTracks.empty()) return fitted(source, from, rig, options);
    auto clip = source.tracks.empty() ? Result<Clip>(morphs) : fitted(source, from, rig, options);
    if (!clip) return clip;
    const float end = std::min(options.toSeconds, source.duration());
    if (options.fromSeconds > 0 || end < source.duration())
        morphs = trimmed(std::move(morphs), std::min(options.fromSeconds, end), end);
    clip->morphTracks = atSpeed(std::move(morphs), options.speed).morphTracks;
    return clip;
}

Result<Clip> builtIn(const std::string& name, const Rig& rig, ClipOptions options) {
    if (isOfFace(name)) {
        options.loop = false; // They do already.
        if (auto clip = faceClip(name, *rig.scene)) return edited(std::move(*clip), rig.skeleton, options);
        return Error{
            Problem::Unsuitable,
            Message::tr("The clip %1 needs face shapes, which this character lacks. Add a face first.").arg(name)};
    }
    if (name == rangeOfMotionName) return edited(rangeOfMotion(rig.skeleton), rig.skeleton, options);
    if (movesAsAPerson(rig)) {
        if (const auto stock = stockClip(name, options.rootMotion))
            return fitted(*stock, standardHumanoid(), rig, options);
    } else if (auto made = creatureClip(name, rig, {options.rootMotion, std::exchange(options.mirror, false)})) {
        return edited(std::move(*made), rig.skeleton, options);
    }
    auto others = builtInClipNames(rig);
    std::erase(others, name);
    return Error{
        Problem::Unsuitable,
        Message::tr("This body lacks the parts that the built-in clip %1 needs. Label them, or use one of: %2.")
            .arg(name)
            .arg(nameList(others))};
}

} // namespace

std::vector<std::string> builtInClipNames(const Rig& rig) {
    std::vector<std::string> names(stockClipNames.begin(), stockClipNames.end());
    if (!movesAsAPerson(rig)) names = creatureClipNames(rig.skeleton);
    names.emplace_back(rangeOfMotionName);
    for (const char* name : {"blink", "talk"})
        if (faceClip(name, *rig.scene)) names.emplace_back(name);
    return names;
}

Result<Rig> readMotion(Networks& networks, const std::string& fileOrName, const Progress& progress,
                       const ReadOptions& options) {
    if (isBuiltIn(fileOrName)) return Rig{.clips = {std::make_shared<Clip>(Clip{.name = fileOrName})}};
    auto motion = readRig(fileOrName, progress, options);
    if (!motion) return motion;
    if (motion->clips.empty() || (motion->skeleton.joints.empty() && motion->clips[0]->morphTracks.empty()))
        return Error{Problem::Unsuitable,
                     Message::tr("%1 has no animation. Choose a file that has a skeleton and a clip.").arg(fileOrName)};
    return withRoles(networks, std::move(*motion), {}, progress);
}

Result<Rig> withClipsOf(Networks& networks, Rig rig, const Rig& motion, const Progress& progress,
                        const ClipOptions& options) {
    rig = withRoles(networks, std::move(rig), {}, progress);
    if (options.rootMotion) rig = withRoot(std::move(rig));
    const bool isNamed = motion.skeleton.joints.empty() && motion.scene->meshes.empty();
    const Skeleton from = isNamed ? Skeleton{} : withRoles(networks, motion, {}, progress).skeleton;
    for (int index = 0; index < countOf(motion.clips); ++index) {
        if (!progress.advance(static_cast<float>(index) / countOf(motion.clips))) return cancelled();
        const Clip& source = *motion.clips[index];
        auto clip =
            isNamed ? builtIn(source.name, rig, options) : fittedWithMorphs(source, *motion.scene, from, rig, options);
        if (!clip) return clip.error();
        if (options.rootMotion) *clip = withRootMotion(*clip, rig.skeleton);
        const std::string wanted = clip->name + (options.mirror ? "_mirrored" : "");
        clip->name = wanted;
        const auto isTaken = [&](const auto& other) { return other->name == clip->name; };
        for (int copy = 2; std::ranges::any_of(rig.clips, isTaken); ++copy)
            clip->name = wanted + "_" + std::to_string(copy);
        rig.clips.push_back(std::make_shared<Clip>(std::move(*clip)));
    }
    return rig;
}

} // namespace marrow
