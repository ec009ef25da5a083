#pragma once

#include "core/io/write.h"
#include "core/model/tissue.h"
#include "core/pipeline/motions.h"

#include <optional>

namespace marrow {

class Networks;

struct ExportOptions {
    /// A preset's name or file. Empty: the rig keeps its names, axes and pose, except that a .vrm file gets `vrm`.
    std::string preset;
    bool namesOnly = false; ///< Take only the preset's names, and the canonical order; every bone stays as it is.
    bool keepPose = false;  ///< Move no vertex, whatever rest pose and placement the preset asks for.
    std::optional<int> maxInfluences; ///< If absent, the preset's limit; with no preset, the weights stay as they are.
    std::vector<Rig> motions;         ///< Every clip of each is retargeted and added to the rig's own.
    ClipOptions clips;                ///< For those of `motions`.
    WriteOptions write;
    bool dynamics = false; ///< Bake the swing of hair, skirts, capes and tails into every clip.
    /// If set, flesh is simulated and fitted last, in the rest pose and with the bones that the preset asks for.
    std::optional<FleshOptions> flesh;
};

/// The rig as `exportRig` would write it to `path`, of which only the extension counts. Fails with Usage for an
/// unknown preset, and with Unsuitable, naming the bones, for a rig or a clip that lacks what is needed.
[[nodiscard]] Result<Rig> prepareExport(Networks& networks, const Rig& rig, const Path& path,
                                        const ExportOptions& options = {}, const Progress& progress = {});

struct ExportCheck {
    std::optional<Error> error; ///< What would stop the export.
    std::vector<Message> warnings;
    std::vector<Message> losses; ///< What the format will not hold.
};

/// The problems that the format, the preset and the clips would raise, with nothing written.
[[nodiscard]] ExportCheck checkExport(Networks& networks, const Rig& rig, const Path& path,
                                      const ExportOptions& options = {});

/// Prepares and writes the rig, whole or not at all, and returns it as written.
[[nodiscard]] Result<Rig> exportRig(Networks& networks, const Rig& rig, const Path& path,
                                    const ExportOptions& options = {}, const Progress& progress = {});

} // namespace marrow
