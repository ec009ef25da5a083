#pragma once

#include "core/base/files.h"
#include "core/base/random.h"
#include "core/geometry/shape.h"
#include "training/split.h"

namespace marrow {

/// The models directly in `folder`, by name.
[[nodiscard]] std::vector<Path> modelsIn(const Path& folder);

/// The humanoids and creatures under `data`, on one side of the split. Without `from`, of both collections.
[[nodiscard]] std::vector<Path> riggedCharacters(const Path& data, Split split,
                                                 std::optional<Collection> from = Collection::Packs);

/// The value, or else the end of the program with the error's message.
template <class T>
T orExit(Result<T> result) {
    if (result) return std::move(*result);
    std::fprintf(stderr, "%s\n", result.error().message.text().c_str());
    std::exit(1);
}

} // namespace marrow
