#pragma once

#include "core/rigging/skin/field.h"
#include "core/rigging/skin/surface.h"

#include <Eigen/SparseCore>

namespace marrow {

/// A surface's Laplacian, with its vertices in an order in which it factors sparsely.
struct Laplacian {
    explicit Laplacian(const SkinSurface& surface);

    std::vector<int> order;
    Eigen::SparseMatrix<double> upper; ///< Its upper triangle, with vertex `order[i]` in row i.
};

/// Blurs fields over a surface by solving (L + A/r²) w = (A/r²) p, for a radius r at each vertex. The matrix is an
/// M-matrix on any mesh, so it always factors, and results stay non-negative and keep their sums.
class Diffusion {
public:
    Diffusion(const SkinSurface& surface, const Laplacian& laplacian, std::span<const float> radii);

    [[nodiscard]] Field operator()(const Field& sources, int times = 1) const;

private:
    std::vector<int> order_;
    std::vector<float> pulls_, inversePivots_; ///< In elimination order, as is the factor.
    std::vector<int> columnStarts_, rows_;
    std::vector<float> factor_;
};

} // namespace marrow
