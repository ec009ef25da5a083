#pragma once

#include "core/io/gltf/file.h"

namespace marrow::io::gltf {

/// Adds the file's animations to a model that has its nodes, at rest in `rests`, and its parts. Steps and splines
/// become linear keys, and `budget` is charged for those that this adds.
void readClips(File& file, const std::vector<JointPose>& rests, Model& model, Budget& budget);

} // namespace marrow::io::gltf
