#pragma once

#include "core/pipeline/motions.h"

#include <QString>

namespace marrow {

struct Workspace;

/// Where a clip comes from.
struct ClipSource {
    QString fileOrName; ///< Empty for the built-in clip that suits the body best.
    int clip = -1;      ///< Which of a file's; -1 for all of them.

    bool operator==(const ClipSource&) const = default;
};

/// The name of every built-in clip, with its title in the user's language.
[[nodiscard]] QList<std::pair<QString, QString>> builtInClipTitles();

/// Whether the rig can have that built-in clip, as far as can be told before its bones are recognised.
[[nodiscard]] bool mayHaveBuiltIn(const Rig& rig, const QString& name);

/// Fits the clips to the open character, adds them as one undo step and plays the first.
void addClips(Workspace& workspace, const std::vector<ClipSource>& sources, const ClipOptions& options = {});

/// Writes the open character into `folder` once for each clip, with that clip alone, as CHARACTER@CLIP.SUFFIX. No file
/// is replaced: a name that is taken gets a number. `done` is told how many there were.
void exportClips(Workspace& workspace, const std::vector<ClipSource>& sources, const ClipOptions& options,
                 const QString& folder, const QString& suffix, const QString& preset, std::function<void(int)> done);

} // namespace marrow
