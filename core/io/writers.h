#pragma once

#include "core/io/write.h"

namespace marrow::io {

/// A file that is being made. The rig has no flaw.
struct Export {
    const Rig& rig;
    const Path& path;
    const WriteOptions& options;
    const Progress& progress;
};

/// The file's bytes. They leave through a Refusal.
[[nodiscard]] std::string encodeFbx(const Export& job);
[[nodiscard]] std::string encodeGltf(const Export& job); ///< Also GLB and VRM, by the path's extension.

/// Refuses a size that the 32-bit offsets of FBX 7.4 and GLB cannot reach.
void checkFileSize(size_t bytes);

/// A joint's bind rotation and position in its parent's frame.
[[nodiscard]] JointPose restOf(const Skeleton& skeleton, int joint);

struct Channels {
    bool rotation = false, translation = false, scale = false;
};

/// What any clip changes of each joint. Every clip keys all of it, so that none inherits a pose from the one before.
[[nodiscard]] std::vector<Channels> animatedChannels(const Rig& rig);

/// A track for each joint; those that the clip leaves alone have one key at rest.
[[nodiscard]] std::vector<Track> tracksOfAll(const Clip& clip, int jointCount);

} // namespace marrow::io
