#include "core/geometry/point_index.h"

#include <nanoflann.hpp>

namespace marrow {
namespace {

/// The points, as nanoflann asks for them.
struct Cloud {
    std::vector<Vec3> points;

    [[nodiscard]] size_t kdtree_get_point_count() const { return points.size(); }
    [[nodiscard]] float kdtree_get_pt(size_t index, size_t axis) const { return points[index].data()[axis]; }
    template <class Bounds>
    bool kdtree_get_bbox(Bounds&) const {
        return false;
    }
};

} // namespace

struct PointIndex::Tree {
    explicit Tree(std::vector<Vec3> points) : cloud{std::move(points)}, index(3, cloud) {}

    Cloud cloud;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>, Cloud, 3, std::uint32_t> index;
};

PointIndex::PointIndex(std::vector<Vec3> points) : tree_(std::make_shared<Tree>(std::move(points))) {}

int PointIndex::nearest(const Vec3& point) const {
    std::uint32_t found = 0;
    float squared = 0;
    return tree_->index.knnSearch(point.data(), 1, &found, &squared) == 1 ? static_cast<int>(found) : -1;
}

std::vector<int> PointIndex::nearest(const Vec3& point, int count) const {
    if (count <= 0) return {};
    std::vector<std::uint32_t> found(count);
    std::vector<float> squared(count);
    found.resize(tree_->index.knnSearch(point.data(), count, found.data(), squared.data()));
    return {found.begin(), found.end()};
}

std::vector<int> PointIndex::within(const Vec3& point, float radius) const {
#if NANOFLANN_VERSION >= 0x150
    std::vector<nanoflann::ResultItem<std::uint32_t, float>> matches;
#else
    std::vector<std::pair<std::uint32_t, float>> matches;
#endif
    tree_->index.radiusSearch(point.data(), radius * radius, matches, {});
    std::vector<int> found;
    for (const auto& match : matches) found.push_back(static_cast<int>(match.first));
    return found;
}

} // namespace marrow
