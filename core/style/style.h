#pragma once

#include "core/neural/backend.h"
#include "core/rig/rig.h"
#include "core/style/body.h"

namespace marrow {

/// Pixels in rows from the top, four bytes each: sRGB red, green, blue, and alpha.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// All that is needed of an example, standing +Y up and facing +Z. Prepare it once and apply it to any number of
/// characters, on any number of threads.
struct Style {
    std::string name;
    BodyKind kind = BodyKind::Humanoid;
    Skeleton skeleton; ///< The artist's, with roles where they were recognised.
    Body body;
    TriangleMesh surface; ///< A light copy of the example's mesh.
    Weights weights;      ///< Of `surface`, on `skeleton`.
    Picture thumbnail;
};

/// Learns from a rigged character that faces any way and has any size. One without weights gets ours, with a warning.
/// Fails with Unsuitable when it has no skeleton or no mesh.
[[nodiscard]] Result<Style> prepareStyle(const Rig& example, const std::string& name,
                                         neural::Device device = neural::Device::Auto, const Progress& progress = {});

/// The same for an example that already stands upright in `shape`, and whose `guide` and `example.kind` are known.
[[nodiscard]] Result<Style> prepareStyle(const Rig& example, const std::string& name, const Shape& shape,
                                         const Skeleton& guide, const Progress& progress = {});

/// The skeleton that Marrow itself finds in an upright shape, as `prepareStyle` and `applyStyle` want it.
[[nodiscard]] Result<Skeleton> findGuide(const Shape& shape, BodyKind kind,
                                         neural::Device device = neural::Device::Auto, const Progress& progress = {});

} // namespace marrow
