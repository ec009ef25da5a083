#pragma once

#include "core/rigging/skin/field.h"
#include "core/rigging/skin/surface.h"

namespace marrow {

/// An order of a surface's vertices in which its Laplacian factors sparsely.
[[nodiscard]] std::vector<int> eliminationOrder(const SkinSurface& surface);

/// Blurs fields over a surface by solving (L + A/r²) w = (A/r²) p, for a radius r at each vertex. The matrix is an
/// M-matrix on any mesh, so it always factors, and results stay non-negative and keep their sums.
class Diffusion {
public:
    Diffusion(const SkinSurface& surface, const std::vector<int>& order, std::span<const float> radii);

    [[nodiscard]] Field operator()(const Field& sources) const;

private:
    std::vector<int> order_;
    std::vector<double> pulls_, pivots_; ///< In elimination order, as is the factor.
    std::vector<int> columnStarts_, rows_;
    std::vector<float> factor_;
};

} // namespace marrow
