#pragma once

#include "core/base/files.h"
#include "core/base/random.h"
#include "core/geometry/shape.h"
#include "core/model/rig.h"

namespace marrow {

enum class Split { Training, Validation, Neither };

/// Files of one pack share a body and a skeleton, so whole packs are held out. Packs whose skeletons are not
/// skeletons in the usual sense are in neither half.
[[nodiscard]] Split splitOf(const Path& file);

/// The models directly in `folder`, by name.
[[nodiscard]] std::vector<Path> modelsIn(const Path& folder);

/// The rigged humanoids and creatures under `data`.
[[nodiscard]] std::vector<Path> riggedCharacters(const Path& data);

/// Every joint some way toward one of its extremes, at most `share` of it.
[[nodiscard]] Pose randomPose(const Skeleton& skeleton, Random& random, float share);

/// The value, or else the end of the program with the error's message.
template <class T>
T orExit(Result<T> result) {
    if (result) return std::move(*result);
    std::fprintf(stderr, "%s\n", result.error().message.text().c_str());
    std::exit(1);
}

} // namespace marrow
