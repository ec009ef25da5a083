#include "core/pipeline/drop_in.h"

#include "core/pipeline/motions.h"
#include "core/rigging/style/belongings.h"

namespace marrow {
namespace {

/// A child stays a child beside a grown example. Beyond this factor the two were not made for one world.
constexpr float widestSizeRatio = 1.6f;

void takeExamplesSize(Rigged& rigged, const Style& style, const Progress& progress) {
    const float height = style.body.bounds().sizes().y(), ratio = height / rigged.shape->height();
    if (!std::isnormal(ratio) || std::max(ratio, 1 / ratio) < widestSizeRatio) return;
    const Affine scaling(Eigen::Scaling(ratio));
    rigged.rig = transformed(std::move(rigged.rig), scaling);
    rigged.shape = std::make_shared<Shape>(transformed(*rigged.shape, scaling));
    if (rigged.creature) rigged.creature->toShape = scaling * rigged.creature->toShape;
    progress.warn(Message::tr("The character was scaled by %1 to the example's height of %2 m. Set a height to choose "
                              "another size.")
                      .arg(ratio)
                      .arg(height));
}

/// Retargeting moves the body. Hair, props and controls have the example's axes, so its own keys suit them.
Clip withRemainingTracks(Clip clip, const Clip& example, const Skeleton& skeleton, float growth) {
    std::vector<bool> settled(skeleton.joints.size());
    for (const Track& track : clip.tracks) settled[track.joint] = true;
    for (int joint = skeleton.size() - 1; joint >= 0; --joint)
        if (const int parent = skeleton.joints[joint].parent; settled[joint] && parent >= 0) settled[parent] = true;
    for (const Track& track : example.tracks) {
        if (settled[track.joint]) continue;
        clip.tracks.push_back(track);
        for (JointPose& key : clip.tracks.back().keys) key.translation *= growth;
    }
    return clip;
}

} // namespace

Status dropIn(Networks& networks, Rigged& rigged, const RigOptions& options, const Progress& progress) {
    const Style& style = *options.style;
    if (!options.keepPlacement && !options.heightMetres) takeExamplesSize(rigged, style, progress);
    Rig& rig = rigged.rig;
    rig = withBelongings(std::move(rig), style);
    const float growth = rigged.shape->longestSide() / style.body.size();
    std::vector<std::string> unfit;
    for (int index = 0; index < countOf(style.clips); ++index) {
        if (!progress.advance(static_cast<float>(index) / countOf(style.clips))) return cancelled();
        const auto& clip = style.clips[index];
        auto moving = withClipsOf(networks, rig, {.skeleton = style.skeleton, .clips = {clip}, .kind = style.kind});
        if (!moving) {
            unfit.push_back(clip->name);
            continue;
        }
        rig.clips.push_back(
            std::make_shared<Clip>(withRemainingTracks(*moving->clips.back(), *clip, rig.skeleton, growth)));
    }
    if (!unfit.empty())
        progress.warn(Message::tr("These clips of the example could not be retargeted: %1.").arg(listed(unfit)));
    return Done{};
}

} // namespace marrow
