#include "core/rigging/style/plain_transport.h"

#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/rigging/style/guide.h"

namespace marrow {
namespace {

constexpr int neighbours = 8;

/// The height, unless the body lies so flat that it says nothing of its size.
float unitOf(const StyleBody& body) {
    return std::max(body.bounds().sizes().y(), body.size() / 2);
}

} // namespace

Cloud plainCloud(const StyleBody& body) {
    std::vector<int> boneOf;
    for (const Joint& joint : body.guide.joints)
        boneOf.push_back(isFinger(joint.role) && joint.parent >= 0 ? boneOf[joint.parent] : countOf(boneOf));
    Cloud cloud{.masses = equalBoneMasses(remapped(body.parts, boneOf), body.guide.size())};
    const Vec3 centre = body.bounds().center();
    const float unit = unitOf(body);
    for (const Vec3& point : body.points)
        for (int axis = 0; axis < 3; ++axis) cloud.features.push_back((point[axis] - centre[axis]) / unit);
    return cloud;
}

SinkhornOptions plainSinkhorn() {
    return {.blur = 0.02f, .tolerance = 0.01f, .maxIterations = 100};
}

Result<std::vector<Vec3>> transportedPoints(Networks& networks, const StyleBody& example, const StyleBody& target,
                                            std::span<const Vec3> points, const Progress& progress) {
    const Cloud from = plainCloud(example), to = plainCloud(target);
    SinkhornOptions options = plainSinkhorn();
    const auto transport = solveTransport(networks, from, to, options, progress);
    if (!transport) return transport.error();
    const auto arrivals = destinations(from, to, *transport);

    const PointIndex index(example.points);
    const Vec3 centre = target.bounds().center();
    const float unit = unitOf(target), least = 1e-6f * example.size();
    std::vector<Vec3> moved;
    for (const Vec3& point : points) {
        Vec4 sum = Vec4::Zero();
        for (const int sample : index.nearest(point, neighbours))
            sum += arrivals[sample].position.homogeneous() / ((example.points[sample] - point).norm() + least);
        moved.emplace_back(centre + unit * sum.hnormalized());
    }
    return moved;
}

} // namespace marrow
