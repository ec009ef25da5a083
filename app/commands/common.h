#pragma once

#include "app/cli/console.h"
#include "app/cli/job.h"
#include "app/cli/values.h"
#include "core/io/read.h"
#include "core/model/rig.h"
#include "core/neural/networks.h"

/// What several commands have in common, apart from writing a rig.
namespace marrow::cli {

/// --threads, --allow-path, --quiet and --verbose, which take effect as they are read.
[[nodiscard]] Options processOptions();
[[nodiscard]] Option deviceOption(neural::Device& device);
[[nodiscard]] Option overwriteOption(bool& overwrite);

/// What --allow-path has allowed.
[[nodiscard]] const ReadOptions& readOptions();

/// Refuses a place that cannot be written and, unless `overwrite` is set, a file that this command has read so far.
[[nodiscard]] Status checkOutput(const Path& path, bool overwrite);

/// The file's rig. Its coordinates as read are "the input's", also for a project that was moved before it was saved.
[[nodiscard]] Result<Rig> readInput(const Path& path, const Progress& progress);
/// As `readInput`, for a command that has no use for a file without joints.
[[nodiscard]] Result<Rig> readRigged(const Path& path, const Progress& progress);

[[nodiscard]] Error noSkeleton(const Path& path);
[[nodiscard]] Error noJoint(const std::string& name);

/// NAME=X,Y,Z
struct NamedPoint {
    std::string name;
    Vec3 point;
};
[[nodiscard]] std::optional<NamedPoint> namedPointIn(const std::string& word);

[[nodiscard]] bool isSameFile(const Path& a, const Path& b); ///< Neither need exist.

} // namespace marrow::cli
