#pragma once

#include "core/base/math.h"

#include <memory>
#include <vector>

namespace marrow {

/// Nearest-neighbour queries on a set of points. Cheap to copy, and safe on many threads at once.
class PointIndex {
public:
    explicit PointIndex(std::vector<Vec3> points);

    [[nodiscard]] int nearest(const Vec3& point) const;                         ///< -1 for an empty set.
    [[nodiscard]] std::vector<int> nearest(const Vec3& point, int count) const; ///< At most `count`, nearest first.
    [[nodiscard]] std::vector<int> within(const Vec3& point, float radius) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> tree_;
};

} // namespace marrow
