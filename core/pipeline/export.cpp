#include "core/pipeline/export.h"

#include "core/animation/driven.h"
#include "core/animation/swing.h"
#include "core/export/apply.h"
#include "core/export/driver_notes.h"
#include "core/io/formats.h"
#include "core/io/losses.h"
#include "core/model/asset.h"
#include "core/model/humanoid.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "core/pipeline/finish.h"
#include "core/pipeline/flesh.h"
#include "core/rigging/label/label.h"

namespace marrow {
namespace {

struct Prepared {
    Rig rig;
    WriteOptions write;
};

Result<Rig> withMotions(Networks& networks, Rig rig, const ExportOptions& options, const Progress& progress) {
    for (const Rig& motion : options.motions) {
        auto moving = withClipsOf(networks, std::move(rig), motion, progress, options.clips);
        if (!moving) return moving;
        rig = std::move(*moving);
    }
    return rig;
}

/// Whatever preset names its joints, a VRM has the pose, the place and the bones that its specification demands.
Result<Rig> conformed(Networks& networks, Rig rig, const Preset& preset, const std::string& format,
                      const ExportOptions& options, const Progress& progress) {
    rig = withRoles(networks, std::move(rig), {}, progress);
    const ApplyOptions apply{.keepPose = options.keepPose, .keepEnds = format == ".marrow"};
    if (format != ".vrm")
        return options.namesOnly ? withPresetNames(std::move(rig), preset, progress)
                                 : withPreset(std::move(rig), preset, apply, progress);
    if (preset.standAtOrigin && preset.restPose) return withPreset(std::move(rig), preset, apply, progress);
    const auto vrm = loadPreset("vrm");
    if (!vrm) return vrm.error();
    auto avatar = withPreset(std::move(rig), *vrm, apply, progress);
    if (!avatar) return avatar;
    return withPresetNames(std::move(*avatar), preset);
}

/// An avatar's author has chosen which of its own joints swing.
void addSprings(Prepared& prepared) {
    const Rig& rig = prepared.rig;
    Springs found = springsOf(rig);
    auto& springs = prepared.write.springs = std::move(found.chains);
    if (isAvatar(*rig.scene))
        std::erase_if(springs,
                      [&](const SpringChain& one) { return !rig.skeleton.joints[one.joints[0]].origin.empty(); });
    prepared.write.colliders = std::move(found.colliders);
}

Rig withDynamics(Networks& networks, Rig rig, const Progress& progress) {
    Rig known = withRoles(networks, rig, {}, progress);
    if (fabricKindsOf(known.skeleton).empty())
        progress.warn(Message::tr("Nothing swings, because the rig has no chains for hair, cloth or a tail."));
    else if (rig.clips.empty())
        progress.warn(Message::tr("No swing was baked, because there is no clip. Add one."));
    rig.clips = withSwingBaked(std::move(known)).clips;
    return rig;
}

/// Flesh that was simulated for one rest pose does not suit another, so it is simulated again.
std::optional<FleshOptions> fleshToFit(const Rig& rig, bool reposed, const ExportOptions& options,
                                       const Progress& progress) {
    if (options.flesh || !rig.tissue || rig.tissue->fitted == 0) return options.flesh;
    if (!hasFreshFit(rig))
        progress.warn(Message::tr("The weights have changed since the flesh was fitted. Fit it again."));
    else if (reposed && rig.tissue->simulated)
        return rig.tissue->options;
    return std::nullopt;
}

Result<Rig> withFleshFitted(Networks& networks, const Rig& rig, const FleshOptions& options, std::optional<int> limit,
                            const Progress& progress) {
    const auto shape = buildShape(*rig.scene, {}, Progress({.advanced = [&](float) { return progress.advance(0); }}));
    if (!shape) return shape.error();
    if (limit && rig.weights) limit = std::min(*limit, std::max(rig.weights->slots, 4));
    return withFlesh(networks, rig, *shape, options, limit, progress);
}

Result<Prepared> prepare(Networks& networks, const Rig& input, const Path& path, const ExportOptions& options,
                         const Progress& progress, bool onlyToCheck = false) {
    const std::string format = extensionOf(path);
    const std::string presetName = options.preset.empty() && format == ".vrm" ? "vrm" : options.preset;
    std::optional<Preset> preset;
    if (!presetName.empty()) {
        auto loaded = loadPreset(presetName);
        if (!loaded) return loaded.error();
        preset = std::move(*loaded);
    }
    if (input.skeleton.joints.empty() && (preset || !options.motions.empty()))
        return Error{Problem::Unsuitable,
                     Message::tr("The model has no skeleton, which a preset, a clip or a VRM needs. Rig it first.")};

    // Clips are fitted to the rig as the user previews it, and the preset then carries them along unchanged.
    const bool bakes = format != ".marrow";
    const bool reposed = preset && !options.keepPose && (format == ".vrm" || (preset->restPose && !options.namesOnly));
    auto flesh = fleshToFit(input, reposed, options, progress);
    if (onlyToCheck) flesh.reset();
    const float shaped = flesh ? 0.1f : 1;
    std::optional<int> limit = options.maxInfluences;
    if (preset && !limit && !options.namesOnly) limit = preset->maxInfluences;

    auto rig = withMotions(networks, flesh && hasFreshFit(input) ? withoutFlesh(input) : input, options,
                           progress.part(0, shaped / 2));
    if (rig && bakes) rig = withDriversBaked(reposed ? withEnvelopeBaked(std::move(*rig)) : std::move(*rig));
    if (rig && preset)
        rig = conformed(networks, std::move(*rig), *preset, format, options, progress.part(shaped / 2, shaped));
    if (rig && options.dynamics) rig = withDynamics(networks, std::move(*rig), progress.part(shaped, shaped));
    if (rig && flesh) rig = withFleshFitted(networks, *rig, *flesh, limit, progress.part(shaped, 1));
    if (rig && bakes && rig->tissue) rig = withDriversDescribed(withEnvelopeBaked(withDriversBaked(std::move(*rig))));
    if (!rig) return rig.error();

    Prepared prepared{std::move(*rig), options.write};
    if (const auto& weights = prepared.rig.weights; weights && limit && weights->slots > *limit)
        prepared.rig.weights = std::make_shared<Weights>(limited(*weights, std::max(*limit, 1)));
    if (preset) prepared.write.fbxCentimetresPerUnit = preset->fbxUnitCentimetres;
    if (const float unit = assetOf(*input.scene).fbxUnit; !preset && unit > 0)
        prepared.write.fbxCentimetresPerUnit = unit;
    prepared.write.skeletonAtTop |= preset && !options.namesOnly;
    if (format == ".vrm" && prepared.write.springs.empty()) addSprings(prepared);
    auto& scene = prepared.rig.scene;
    if (format != ".marrow" && hasBareMeshes(*scene)) scene = std::make_shared<Scene>(withBareMeshesFinished(*scene));
    if (format != ".marrow" && isAvatar(*scene) && (format == ".fbx" || !isHumanoid(prepared.rig.skeleton)))
        scene = std::make_shared<Scene>(withAvatarCredited(*scene, options.write.vrm));
    return prepared;
}

} // namespace

Result<Rig> prepareExport(Networks& networks, const Rig& rig, const Path& path, const ExportOptions& options,
                          const Progress& progress) {
    auto prepared = prepare(networks, rig, path, options, progress);
    if (!prepared) return prepared.error();
    return std::move(prepared->rig);
}

ExportCheck checkExport(Networks& networks, const Rig& rig, const Path& path, const ExportOptions& options) {
    ExportCheck check;
    const Progress listener({.warned = [&](const Message& warning) { check.warnings.push_back(warning); }});
    const auto prepared = prepare(networks, rig, path, options, listener, true);
    if (prepared)
        check.losses = lossesOf(prepared->rig, extensionOf(path));
    else
        check.error = prepared.error();
    return check;
}

Result<Rig> exportRig(Networks& networks, const Rig& rig, const Path& path, const ExportOptions& options,
                      const Progress& progress) {
    const float share = options.flesh ? 0.9f : 0.3f;
    auto prepared = prepare(networks, rig, path, options, progress.part(0, share));
    if (!prepared) return prepared.error();
    if (const auto written = writeRig(prepared->rig, path, prepared->write, progress.part(share, 1)); !written)
        return written.error();
    return std::move(prepared->rig);
}

} // namespace marrow
