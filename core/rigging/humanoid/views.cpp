#include "core/rigging/humanoid/views.h"

#include "core/geometry/outside_views.h"
#include "core/model/humanoid.h"

namespace marrow {

const std::vector<int>& bodyJoints() {
    static const std::vector<int> joints = [] {
        std::vector<int> chosen;
        for (int joint = 1; joint < standardHumanoid().size(); ++joint) {
            const auto isOneOf = [&](const auto& names) {
                return std::ranges::any_of(
                    names, [&](const char* name) { return standardHumanoid().joints[joint].role.starts_with(name); });
            };
            if (!isOneOf(fingerNames) || isOneOf(std::array{"thumb_02", "index_01", "pinky_01", "middle_end"}))
                chosen.push_back(joint);
        }
        return chosen;
    }();
    return joints;
}

int bodyPlace(std::string_view role) {
    return static_cast<int>(std::ranges::find(bodyJoints(), standardHumanoid().findRole(role)) - bodyJoints().begin());
}

const std::vector<int>& bodyMirrors() {
    static const std::vector<int> mirrors = [] {
        std::vector<int> places;
        for (const int joint : bodyJoints())
            places.push_back(bodyPlace(mirroredRole(standardHumanoid().joints[joint].role)));
        return places;
    }();
    return mirrors;
}

int wristJoint(Side side) {
    return standardHumanoid().findRole(onSide("hand", side));
}

Affine mirrorInX() {
    return Affine(Eigen::Scaling(-1.0f, 1.0f, 1.0f));
}

Affine bodyView(std::span<const Vec3> points) {
    const Box box = boundsOf(points);
    return Eigen::Scaling(2 / box.sizes().maxCoeff()) * Eigen::Translation3f(-box.center());
}

Affine stanceView(std::span<const Vec3> points) {
    Vec3 mean = Vec3::Zero();
    for (const Vec3& point : points) mean += (point - points[0]) / countOf(points);
    mean += points[0];
    Mat3 covariance = Mat3::Zero();
    for (const Vec3& point : points) covariance += (point - mean) * (point - mean).transpose() / countOf(points);
    const float variance = std::max(covariance.trace(), 1e-30f);
    return Affine(Mat3(principalAxes(covariance / variance).transpose() * 0.55f / std::sqrt(variance))) *
           Eigen::Translation3f(-mean);
}

const std::vector<Mat3>& axisPlacements() {
    static const std::vector<Mat3> placements = [] {
        const auto axis = [](int number) { return Vec3((number < 3 ? 1.0f : -1.0f) * Vec3::Unit(number % 3)); };
        std::vector<Mat3> all;
        for (int x = 0; x < 6; ++x)
            for (int y = 0; y < 6; ++y)
                if (x % 3 != y % 3) all.push_back((Mat3() << axis(x), axis(y), axis(x).cross(axis(y))).finished());
        return all;
    }();
    return placements;
}

Affine handView(const Skeleton& standard, Side side) {
    const Affine asLeft = side == Side::Left ? Affine::Identity() : mirrorInX();
    const auto at = [&](const std::string& part) {
        return asLeft * standard.joints[standard.findRole(onSide(part, side))].position;
    };
    const Vec3 wrist = at("hand"), tip = at("middle_end");
    // A fist is short, so the knuckles and the forearm also have a say in the size.
    const float size = std::max({0.8f * (tip - wrist).norm(), 1.2f * (at("index_01") - wrist).norm(),
                                 0.3f * (wrist - at("lowerarm")).norm(), 1e-12f});
    const Quat frame = frameAlong(tip + at("index_01") + at("pinky_01") - 3 * wrist,
                                  at("index_01") + at("thumb_02") - 2 * at("pinky_01"));
    return Eigen::Scaling(1 / size) * Affine(frame.conjugate()) * Eigen::Translation3f(-(wrist + tip) / 2) * asLeft;
}

SurfaceSamples sampleCrop(const TriangleMesh& mesh, const Affine& view, float radius, int count) {
    const Box region(Vec3::Constant(-radius), Vec3::Constant(radius));
    TriangleMesh near;
    for (const Vec3& position : mesh.positions) near.positions.push_back(view * position);
    std::ranges::copy_if(mesh.triangles, std::back_inserter(near.triangles), [&](const Triangle& triangle) {
        Box box(near.positions[triangle[0]]);
        return box.extend(near.positions[triangle[1]])
                   .extend(near.positions[triangle[2]])
                   .exteriorDistance(Vec3(0, 0, 0)) < radius;
    });
    near = withoutLooseVertices(near);
    const SurfaceSamples boxed = sampleOuterSurface(near, OutsideViews(near, region, 96), count);
    SurfaceSamples round;
    for (size_t sample = 0; sample < boxed.positions.size(); ++sample) {
        if (boxed.positions[sample].norm() > radius) continue;
        round.positions.push_back(boxed.positions[sample]);
        round.normals.push_back(boxed.normals[sample]);
    }
    return round;
}

} // namespace marrow
