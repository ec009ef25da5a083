#pragma once

#include "core/rigging/flesh/lattice.h"

namespace marrow::flesh {

/// Brings a lattice to rest in a pose: corotated elasticity (McAdams et al. 2011, "Efficient Elasticity for Character
/// Skinning with Contact and Collisions") by local and global steps (Bouaziz et al. 2014, "Projective Dynamics").
/// Pressure and contact forces are Lagrange multipliers, so one factorisation serves every step of every pose. It holds
/// on to its arguments, and is safe on many threads at once.
class Elasticity {
public:
    Elasticity(const Body& body, const Shape& shape, const Lattice& lattice);

    /// For each node, how far it comes to rest from where dual quaternions put it under `moves`.
    [[nodiscard]] std::vector<Vec3> settle(std::span<const Affine> moves) const;

private:
    class Relaxation;

    void factorise();
    void solve(std::vector<Vec4>& values) const;

    const Body& body_;
    const Shape& shape_;
    const Lattice& lattice_;
    /// The matrix is L D L', with its rows in `order_`. L is stored by columns.
    std::vector<int> order_, starts_, rows_;
    std::vector<float> lower_, inverseDiagonal_;
};

} // namespace marrow::flesh
