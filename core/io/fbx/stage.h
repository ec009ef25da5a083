#pragma once

#include "core/io/fbx/objects.h"

/// Cameras and lights, in and out. Where programs disagree on a unit, it is Blender's.
namespace marrow::io::fbx {

class Writer;

/// As Node::aim: FBX's cameras look along +X, and its lights shine down -Y.
[[nodiscard]] Quat cameraAim();
[[nodiscard]] Quat lightAim();

[[nodiscard]] SceneCamera readCamera(const Reading& reading, const Object& attribute);
[[nodiscard]] SceneLight readLight(Reading& reading, const Object& attribute);

/// Each writes a node attribute and returns its id. `scale` is in file units per metre.
std::int64_t writeCamera(Writer& out, const SceneCamera& camera, double scale);
std::int64_t writeLight(Writer& out, const SceneLight& light, double scale);

} // namespace marrow::io::fbx
