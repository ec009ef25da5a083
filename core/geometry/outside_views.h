#pragma once

#include "core/geometry/sampling.h"

namespace marrow {

/// Depth pictures of a mesh from 26 directions. They say what is outside it without asking anything of its topology
/// or of the way that its faces point (after Nooruddin and Turk 2003, "Simplification and Repair of Polygonal Models
/// Using Volumetric Techniques").
class OutsideViews {
public:
    /// Pictures of `region`, with `resolution` pixels along its longest side.
    OutsideViews(const TriangleMesh& mesh, const Box& region, int resolution);

    /// Says which points of a row along X, from `first` on, are inside. A point is outside if it is beyond the region,
    /// or some line passes clear through it, or several views see it. A glimpse through a hole is not enough.
    void findInside(const Vec3& first, float step, std::span<char> inside) const;

    /// How many views see the side of a surface at `point` that `normal` points from.
    [[nodiscard]] int exposure(const Vec3& point, const Vec3& normal) const;

    [[nodiscard]] const Box& region() const { return region_; }

private:
    struct Depths {
        float nearest = std::numeric_limits<float>::infinity();
        float farthest = -std::numeric_limits<float>::infinity();
    };

    /// The two opposite views along one axis.
    struct View {
        Mat3 toPixels;
        Vec3 offset;
        int width = 0, height = 0;
        std::vector<Depths> pixels;

        void draw(const Vec3& a, const Vec3& b, const Vec3& c);
        [[nodiscard]] Depths at(const Vec3& projected) const {
            const float x = projected.x() + 0.5f, y = projected.y() + 0.5f;
            if (!(x >= 0 && y >= 0 && x < width && y < height)) return {};
            return pixels[static_cast<int>(y) * width + static_cast<int>(x)];
        }
    };

    Box region_;
    float pixel_;
    std::array<View, 13> views_;
};

/// About `count` points of the surface within the views' region, spread by area over what can be seen, in random order.
[[nodiscard]] SurfaceSamples sampleOuterSurface(const TriangleMesh& mesh, const OutsideViews& views, int count,
                                                std::uint64_t seed = 0);

} // namespace marrow
