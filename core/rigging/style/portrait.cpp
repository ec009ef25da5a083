#include "core/rigging/style/portrait.h"

#include "core/base/parallel.h"
#include "core/geometry/ray_caster.h"

#include <cmath>

namespace marrow {
namespace {

const Vec3 clay{0.62f, 0.66f, 0.72f}, ivory{1.0f, 0.62f, 0.12f};

/// Colours, multiplied by their opacity, in rows from the top.
struct Canvas {
    int side;
    std::vector<Vec4> colours = std::vector<Vec4>(static_cast<size_t>(side) * side, Vec4::Zero());

    void line(const Vec3& from, const Vec3& to, float radius) {
        const Vec3 a(from.x(), from.y(), 0), b(to.x(), to.y(), 0);
        const auto cell = [&](float value) { return static_cast<int>(std::clamp(value, 0.0f, side - 1.0f)); };
        for (int y = cell(std::min(a.y(), b.y()) - radius); y <= cell(std::max(a.y(), b.y()) + radius); ++y)
            for (int x = cell(std::min(a.x(), b.x()) - radius); x <= cell(std::max(a.x(), b.x()) + radius); ++x)
                if (distanceToSegment(Vec3(x + 0.5f, y + 0.5f, 0), a, b) < radius)
                    colours[y * side + x] = ivory.homogeneous();
    }

    [[nodiscard]] Pixels halved() const {
        Pixels pixels{side / 2, side / 2, {}};
        for (int y = 0; y < side; y += 2) {
            for (int x = 0; x < side; x += 2) {
                const Vec4* at = &colours[y * side + x];
                const Vec4 sum = at[0] + at[1] + at[side] + at[side + 1];
                const Vec3 colour = sum.head<3>() / std::max(sum.w(), 1.0f);
                for (const float value : {colour.x(), colour.y(), colour.z(), sum.w() / 4})
                    pixels.rgba.push_back(static_cast<std::uint8_t>(std::lround(255 * value)));
            }
        }
        return pixels;
    }
};

} // namespace

Pixels portrait(const TriangleMesh& mesh, const Skeleton& skeleton, int side, float yaw) {
    Canvas canvas{2 * side};
    const Quat view = turn(Vec3::UnitY(), -yaw);
    TriangleMesh seen = mesh;
    for (Vec3& position : seen.positions) position = view * position;
    const Box box = boundsOf(seen.positions);
    const float scale = 0.94f * static_cast<float>(canvas.side) / box.sizes().head<2>().maxCoeff();
    const auto onCanvas = [&](const Vec3& point) -> Vec3 {
        return scale * (point - box.center()).cwiseProduct(Vec3(1, -1, -1)) + Vec3::Constant(static_cast<float>(side));
    };
    for (Vec3& position : seen.positions) position = onCanvas(position);

    const RayCaster rays(seen);
    const float front = boundsOf(seen.positions).min().z() - 1;
    const Vec3 light = Vec3(0.3f, 0.4f, 1).normalized();
    parallelFor(countOf(canvas.colours), 1024, [&](int pixel) {
        const int x = pixel % canvas.side, y = pixel / canvas.side;
        const auto hit = rays.firstHit({Vec3(x + 0.5f, y + 0.5f, front), Vec3::UnitZ()});
        if (!hit) return;
        const float lit = std::abs(seen.areaNormal(hit->triangle).normalized().dot(light));
        canvas.colours[pixel] = Vec3((0.4f + 0.6f * lit) * clay).homogeneous();
    });
    for (const Joint& joint : skeleton.joints) {
        if (joint.kind == JointKind::Control) continue;
        const Vec3 at = onCanvas(view * joint.position);
        if (joint.carriesWeight()) canvas.line(at, at, 2 + side / 100.0f);
        if (joint.parent >= 0 && skeleton.joints[joint.parent].carriesWeight())
            canvas.line(at, onCanvas(view * skeleton.joints[joint.parent].position), 1.2f);
    }
    return canvas.halved();
}

} // namespace marrow
