#pragma once

#include "core/model/rig.h"
#include "core/rigging/style/body.h"

namespace marrow {

class Networks;

/// Learns from a rigged character that faces any way and has any size. One without weights gets ours, with a warning.
/// Fails with Unsuitable when it has no skeleton or no mesh.
[[nodiscard]] Result<Style> prepareStyle(Networks& networks, const Rig& example, const std::string& name,
                                         const Progress& progress = {});

/// The same for an example that already stands upright in `shape` and has its roles, and whose `guide` is known.
[[nodiscard]] Result<Style> prepareStyle(Networks& networks, const Rig& example, const std::string& name,
                                         const Shape& shape, const Skeleton& guide, const Progress& progress = {});

/// The skeleton that Marrow itself finds in an upright shape, as `prepareStyle` and `applyStyle` want it.
[[nodiscard]] Result<Skeleton> findGuide(Networks& networks, const Shape& shape, BodyKind kind,
                                         const Progress& progress = {});

} // namespace marrow
