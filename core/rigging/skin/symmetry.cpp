#include "core/rigging/skin/symmetry.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/geometry/triangle_mesh.h"

namespace marrow {
namespace {

constexpr float leastTwinned = 0.9f;

/// Whether a sample of the points have twins, by brute force: most planes fail at once, and need no index.
bool looksMirrored(const std::vector<Vec3>& points, const Mirror& mirror, float tolerance) {
    constexpr int samples = 24;
    int misses = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Vec3 image = mirror(points[points.size() * (2 * sample + 1) / (2 * samples)]);
        misses += std::ranges::none_of(
            points, [&](const Vec3& point) { return (point - image).squaredNorm() < tolerance * tolerance; });
        if (misses > samples / 4) return false;
    }
    return true;
}

} // namespace

std::vector<Mirror> mirrorsOf(const std::vector<Vec3>& points, float size) {
    const float tolerance = 1e-4f * size;
    const Vec3 middle = boundsOf(points).center();
    std::vector<Mirror> mirrors;
    for (int axis = 0; axis < 3 && !points.empty(); ++axis) {
        Mirror mirror{axis, middle[axis]};
        if (!looksMirrored(points, mirror, tolerance)) continue;
        const PointIndex index(points);
        mirror.twinOf.resize(points.size());
        parallelFor(countOf(points), 2048, [&](int vertex) {
            const Vec3 image = mirror(points[vertex]);
            const int twin = index.nearest(image);
            mirror.twinOf[vertex] = (points[twin] - image).norm() < tolerance ? twin : -1;
        });
        if (static_cast<float>(std::ranges::count(mirror.twinOf, -1)) <
            (1 - leastTwinned) * static_cast<float>(points.size()))
            mirrors.push_back(std::move(mirror));
    }
    return mirrors;
}

std::vector<int> twinJoints(const Skeleton& skeleton, const Mirror& mirror, float size) {
    const auto& joints = skeleton.joints;
    std::vector<int> twins(joints.size(), -1);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (twins[joint] >= 0) continue;
        // Of joints that share a place, the twin is the one whose parent is the parent's twin.
        const int parentTwin = joints[joint].parent < 0 ? -1 : twins[joints[joint].parent];
        const Vec3 image = mirror(joints[joint].position);
        float least = 0.005f * size;
        for (int other = joint; other < skeleton.size(); ++other) {
            const float apart =
                (joints[other].position - image).norm() + (joints[other].parent == parentTwin ? 0 : 0.002f * size);
            if (apart >= least || (twins[other] >= 0 && other != joint) || joints[other].kind != joints[joint].kind)
                continue;
            least = apart;
            twins[joint] = other;
        }
        if (twins[joint] >= 0)
            twins[twins[joint]] = joint;
        else if (joints[joint].carriesWeight())
            return {};
    }
    return twins;
}

} // namespace marrow
