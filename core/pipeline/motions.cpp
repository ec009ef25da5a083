#include "core/pipeline/motions.h"

#include "core/animation/retarget.h"
#include "core/animation/stock_clips.h"
#include "core/io/read.h"
#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"

namespace marrow {

Result<Rig> readMotion(Networks& networks, const std::string& fileOrName, const Progress& progress,
                       const ReadOptions& options) {
    if (auto stock = stockClip(fileOrName))
        return Rig{.skeleton = standardHumanoid(),
                   .clips = {std::make_shared<Clip>(std::move(*stock))},
                   .kind = BodyKind::Humanoid};
    auto motion = readRig(fileOrName, progress, options);
    if (!motion) return motion;
    if (motion->clips.empty())
        return Error{Problem::Unsuitable,
                     Message::tr("%1 has no animation. Choose a file that has a skeleton and a clip.").arg(fileOrName)};
    return withRoles(networks, std::move(*motion), {}, progress);
}

Result<Rig> withClipsOf(Networks& networks, Rig rig, const Rig& motion, const Progress& progress) {
    rig = withRoles(networks, std::move(rig), {}, progress);
    const Skeleton from = withRoles(networks, motion, {}, progress).skeleton;
    for (int index = 0; index < countOf(motion.clips); ++index) {
        if (!progress.advance(static_cast<float>(index) / countOf(motion.clips))) return cancelled();
        auto clip = retarget(*motion.clips[index], from, rig.skeleton);
        if (!clip) return clip.error();
        const std::string wanted = clip->name;
        const auto isTaken = [&](const auto& other) { return other->name == clip->name; };
        for (int copy = 2; std::ranges::any_of(rig.clips, isTaken); ++copy)
            clip->name = wanted + "_" + std::to_string(copy);
        rig.clips.push_back(std::make_shared<Clip>(std::move(*clip)));
    }
    return rig;
}

} // namespace marrow
