#include "core/model/deform.h"

#include "core/base/parallel.h"

namespace marrow {
namespace {

/// A transform as a stretch followed by a rigid motion (Kavan et al. 2008).
struct Screw {
    Mat3 stretch;
    Vec4 real, dual;
};

Screw screwOf(const Affine& transform) {
    const Mat3 rotation = nearestRotation(transform.linear());
    const Quat real = Quat(rotation).normalized();
    const Vec3 half = 0.5f * transform.translation();
    return {rotation.transpose() * transform.linear(), real.coeffs(),
            (Quat(0, half.x(), half.y(), half.z()) * real).coeffs()};
}

Vec3 blendScrews(const Vec3& point, std::span<const Influence> influences, const std::vector<Screw>& screws) {
    Vec3 stretched = Vec3::Zero();
    Vec4 real = Vec4::Zero(), dual = Vec4::Zero();
    const Vec4& leader = screws[influences[0].joint].real;
    for (const auto& [joint, weight] : influences) {
        const Screw& screw = screws[joint];
        const float signedWeight = screw.real.dot(leader) < 0 ? -weight : weight; // Take the short way round.
        stretched += weight * (screw.stretch * point);
        real += signedWeight * screw.real;
        dual += signedWeight * screw.dual;
    }
    const float length = real.norm();
    const Quat rotation(Vec4(real / length));
    return rotation * stretched + 2 * (Quat(Vec4(dual / length)) * rotation.conjugate()).vec();
}

} // namespace

std::vector<Vec3> deformed(std::span<const Vec3> points, const Weights& weights, std::span<const Affine> transforms,
                           Skinning skinning) {
    std::vector<Vec3> moved(points.size(), Vec3::Zero());
    if (skinning == Skinning::Linear) {
        parallelFor(countOf(points), 8192, [&](int vertex) {
            for (const auto& [joint, weight] : weights.of(vertex))
                if (weight > 0) moved[vertex] += weight * (transforms[joint] * points[vertex]);
        });
        return moved;
    }
    std::vector<Screw> screws;
    for (const Affine& transform : transforms) screws.push_back(screwOf(transform));
    parallelFor(countOf(points), 8192,
                [&](int vertex) { moved[vertex] = blendScrews(points[vertex], weights.of(vertex), screws); });
    return moved;
}

} // namespace marrow
