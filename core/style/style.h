#pragma once

#include "core/neural/backend.h"
#include "core/rig/rig.h"
#include "core/style/body.h"

namespace marrow {

/// All that is needed of an example, standing +Y up and facing +Z. Prepare it once and apply it to any number of
/// characters, on any number of threads.
struct Style {
    std::string name;
    BodyKind kind = BodyKind::Humanoid;
    Skeleton skeleton; ///< The artist's, with roles where they were recognised.
    Body body;
    TriangleMesh surface;  ///< A light copy of the example's mesh.
    Weights weights;       ///< Of `surface`, on `skeleton`.
    std::string thumbnail; ///< A PNG.
};

/// Learns from a rigged character that faces any way and has any size. One without weights gets ours, with a warning.
/// Fails with Unsuitable when it has no skeleton or no mesh.
[[nodiscard]] Result<Style> prepareStyle(const Rig& example, const std::string& name,
                                         neural::Device device = neural::Device::Auto, const Progress& progress = {});

/// The same for an example that already stands upright in `shape` and has its roles, and whose `guide` is known.
[[nodiscard]] Result<Style> prepareStyle(const Rig& example, const std::string& name, const Shape& shape,
                                         const Skeleton& guide, const Progress& progress = {});

/// The skeleton that Marrow itself finds in an upright shape, as `prepareStyle` and `applyStyle` want it.
[[nodiscard]] Result<Skeleton> findGuide(const Shape& shape, BodyKind kind,
                                         neural::Device device = neural::Device::Auto, const Progress& progress = {});

} // namespace marrow
