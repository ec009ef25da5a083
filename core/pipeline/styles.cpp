#include "core/pipeline/styles.h"

#include "core/animation/retarget.h"
#include "core/io/formats.h"
#include "core/io/read.h"
#include "core/io/style_file.h"
#include "core/rigging/label/label.h"

namespace marrow {

Result<Style> loadStyle(Networks& networks, const Path& path, const Progress& progress, const ReadOptions& options) {
    if (extensionOf(path) == styleExtension) return readStyle(path);
    const auto example = readRig(path, progress.part(0, 0.2f), options);
    if (!example) return example.error();
    return prepareStyle(networks, *example, path.stem().string(), progress.part(0.2f, 1));
}

Result<Rig> restyled(Networks& networks, const Rig& rig, const Subject& subject, const Style& style,
                     StyleOptions options, const Progress& progress) {
    for (Pin& pin : pinsOf(rig.skeleton, subject)) options.pins.push_back(std::move(pin));
    auto styled = applyStyle(networks, style, *subject.rig.scene, *subject.shape, subject.guide, options, progress);
    if (!styled) return styled.error();
    Rig result{.scene = rig.scene,
               .skeleton = transformed(std::move(styled->fit.skeleton), Affine(subject.upright.transpose())),
               .weights = std::make_shared<const Weights>(std::move(styled->weights)),
               .kind = style.kind,
               .placement = rig.placement};
    bool lost = rig.painted || !rig.correctives.empty();
    const Skeleton before = rig.clips.empty() ? Skeleton{} : withRoles(networks, rig).skeleton;
    for (const auto& clip : rig.clips) {
        auto moved = retarget(*clip, before, result.skeleton);
        if (moved) result.clips.push_back(std::make_shared<const Clip>(std::move(*moved)));
        lost = lost || !moved;
    }
    if (lost)
        progress.warn(Message::tr("Painted weights, correctives or clips that belong to the earlier skeleton were "
                                  "dropped. Undo brings them back."));
    return result;
}

} // namespace marrow
