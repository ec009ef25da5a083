#pragma once

#include "core/io/gltf/file.h"

namespace marrow::io::gltf {

/// Adds the file's animations to a model that has its nodes, at rest in `rests`, and its parts. Steps and splines
/// become linear keys.
void readClips(File& file, const std::vector<JointPose>& rests, Model& model);

} // namespace marrow::io::gltf
