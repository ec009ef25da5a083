#pragma once

#include "core/base/files.h"
#include "core/model/limits.h"

#include <array>

namespace marrow {

/// Extensions, in lower case and with their dots.
inline constexpr std::array<std::string_view, 11> modelExtensions{".fbx", ".glb", ".gltf", ".vrm", ".obj",   ".ply",
                                                                  ".stl", ".dae", ".xyz",  ".zip", ".marrow"};
inline constexpr std::array<std::string_view, 7> clipExtensions{".bvh", ".fbx", ".glb",   ".gltf",
                                                                ".vrm", ".dae", ".marrow"};
inline constexpr std::array<std::string_view, 5> writableExtensions{".fbx", ".glb", ".gltf", ".vrm", ".marrow"};

/// The path's extension in lower case, with its dot.
[[nodiscard]] std::string extensionOf(const Path& path);

[[nodiscard]] bool isReadable(const Path& path); ///< By its extension: a model or a clip.
[[nodiscard]] bool isWritable(const Path& path); ///< By its extension.

} // namespace marrow
