#pragma once

#include "core/geometry/triangle_mesh.h"

#include <limits>
#include <memory>
#include <optional>

namespace marrow {

struct SurfacePoint {
    int triangle = -1;
    Vec3 barycentric{1, 0, 0};
    Vec3 position{0, 0, 0};
    float distance = 0; ///< From the ray's origin, or from the point asked about.
};

/// Ray and nearest-point queries on its own copy of a mesh. Cheap to copy, and safe on many threads at once.
class RayCaster {
public:
    RayCaster() = default; ///< Finds nothing.
    explicit RayCaster(const TriangleMesh& mesh);

    [[nodiscard]] std::optional<SurfacePoint> firstHit(const Ray& ray,
                                                       float reach = std::numeric_limits<float>::infinity()) const;
    [[nodiscard]] std::vector<SurfacePoint> allHits(const Ray& ray) const; ///< Nearest first.
    [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to) const;
    [[nodiscard]] SurfacePoint nearest(const Vec3& point) const; ///< Its triangle is -1 only for an empty mesh.

private:
    struct Hierarchy;
    std::shared_ptr<const Hierarchy> hierarchy_;
};

} // namespace marrow
