#pragma once

#include "core/base/files.h"

#include <array>

namespace marrow {

/// Extensions, in lower case and with their dots.
inline constexpr std::array<std::string_view, 9> modelExtensions{".fbx", ".glb", ".gltf", ".vrm",   ".obj",
                                                                 ".ply", ".stl", ".dae",  ".marrow"};
inline constexpr std::array<std::string_view, 7> clipExtensions{".bvh", ".fbx", ".glb",   ".gltf",
                                                                ".vrm", ".dae", ".marrow"};
inline constexpr std::array<std::string_view, 5> writableExtensions{".fbx", ".glb", ".gltf", ".vrm", ".marrow"};

/// The path's extension in lower case, with its dot.
[[nodiscard]] std::string extensionOf(const Path& path);

[[nodiscard]] bool isReadable(const Path& path); ///< By its extension: a model or a clip.
[[nodiscard]] bool isWritable(const Path& path); ///< By its extension.

/// What a file may hold. Readers check each before they take memory for it.
namespace limits {
inline constexpr long triangles = 100'000'000;
inline constexpr long vertices = 300'000'000;
inline constexpr long joints = 4096;
inline constexpr long nodeDepth = 4096;
inline constexpr long imageSide = 16384;
inline constexpr long animationKeys = 50'000'000;
} // namespace limits

} // namespace marrow
