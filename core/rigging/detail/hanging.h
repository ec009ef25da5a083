#pragma once

#include "core/rigging/detail/hide.h"

#include <optional>

namespace marrow::detail {

/// Something that hangs from the body or sticks out of it.
struct Hanging {
    std::string kind; ///< "hair", "skirt", "cape", "tail", "ear", "wing", or "extra" for anything else.
    int parent = 0;   ///< The joint that it hangs from.
    std::vector<int> vertices;
    std::vector<float> along; ///< For each of `vertices`, its distance from the root.
    /// For a sheet, which gets several chains: a point on the upright axis around which it hangs.
    std::optional<Vec3> axis;
};

/// The sheet that `vertices` make below the height of `top`, around an axis through `top`.
[[nodiscard]] Hanging hangingSheet(const Hide& hide, const std::string& kind, int parent, const Vec3& top,
                                   std::span<const int> vertices);

/// For each of a humanoid's pieces, whether it is the body or is worn around it.
[[nodiscard]] std::vector<bool> wornPieces(const Hide& hide);

/// A humanoid's hair that is modelled apart from the body and reaches the shoulders, even if it lies on them.
[[nodiscard]] std::optional<Hanging> findLongHair(const Hide& hide);

/// Whatever spans the gap between a humanoid's legs, in front and behind.
[[nodiscard]] std::optional<Hanging> findSkirt(const Hide& hide);

/// All that reaches well beyond the flesh, apart from the vertices that are `taken`. With `eager`, also what only just
/// does.
[[nodiscard]] std::vector<Hanging> findProtrusions(const Hide& hide, const std::vector<bool>& taken, bool eager);

} // namespace marrow::detail
