#pragma once

#include "core/geometry/triangle_mesh.h"

namespace marrow {

/// Numbers from 0, each in a set of its own until it is joined to another.
class DisjointSets {
public:
    explicit DisjointSets(int count);

    void join(int a, int b) {
        a = leaderOf(a), b = leaderOf(b);
        leaders_[std::max(a, b)] = std::min(a, b);
    }

    [[nodiscard]] Pieces numbered() &&;

private:
    int leaderOf(int member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }

    std::vector<int> leaders_;
};

/// The sets of vertices that edges connect within one cell of a grid of side `side`. Surfaces that only pass close by
/// each other, such as the two sides of a cut, stay apart.
[[nodiscard]] Pieces clustersOf(const TriangleMesh& mesh, float side);

} // namespace marrow
