#include "bench/scans/relaxed.h"

#include "bench/skin/characters.h"
#include "core/animation/loose_joints.h"
#include "core/geometry/distance_field.h"
#include "core/geometry/primitives.h"
#include "core/model/deform.h"

namespace marrow {
namespace {

Pose relaxedPose(const Skeleton& skeleton) {
    Pose pose(skeleton.size());
    const auto aim = [&](const std::string& role, const std::string& next, float dropDegrees, Side side) {
        const int index = skeleton.findRole(onSide(role, side));
        const Joint& joint = skeleton.joints[index];
        const Vec3 bone = skeleton.joints[skeleton.findRole(onSide(next, side))].position - joint.position;
        const Vec3 wanted((side == Side::Left ? 1 : -1) * std::cos(radians(dropDegrees)),
                          -std::sin(radians(dropDegrees)), 0);
        pose[index].rotation =
            joint.orientation.conjugate() * rotationBetween({bone.x(), bone.y(), 0}, wanted) * joint.orientation;
    };
    for (const Side side : {Side::Left, Side::Right}) {
        aim("upperarm", "lowerarm", 82, side);
        aim("thigh", "calf", 90, side);
    }
    return withLooseJointsCarried(skeleton, carriersOf(skeleton), pose);
}

/// The outer surface of `mesh`, moved outward by `offset`.
TriangleMesh offsetSurface(const TriangleMesh& mesh, float offset, float cell) {
    Box box = boundsOf(mesh.positions);
    const Volume volume = signedDistances(mesh, OutsideViews(mesh, box, 440), 2'000'000);
    const RayCaster rays(mesh);
    box.min().array() -= 4.3f * cell, box.max().array() += 4.3f * cell;
    const auto field = [&](const Vec3& point) {
        const float rough = volume.distance(point);
        if (std::abs(rough - offset) > 1.2f * cell) return rough - offset;
        const float exact = std::copysign(rays.nearest(point).distance, rough);
        return (std::abs(exact - rough) < cell ? exact : rough) - offset;
    };
    return isosurface(field, box, cell);
}

} // namespace

Rig relaxedScan(const Rig& character) {
    const Pose pose = relaxedPose(character.skeleton);
    TriangleMesh body = flattened(*character.scene);
    body.positions = deformed(body.positions, *character.weights, skinningTransforms(character.skeleton, pose));
    const float cell = boundsOf(body.positions).sizes().maxCoeff() / 220;
    // It shrinks by a little less than it grew, so that a sheet of cloth keeps some thickness.
    const TriangleMesh skin =
        withoutLooseVertices(offsetSurface(offsetSurface(body, 2 * cell, cell), -1.6f * cell, cell));

    const RayCaster rays(body);
    Weights weights(countOf(skin.positions), 4);
    for (int vertex = 0; vertex < countOf(skin.positions); ++vertex) {
        const SurfacePoint nearest = rays.nearest(skin.positions[vertex]);
        std::vector<Influence> row;
        for (int corner = 0; corner < 3; ++corner)
            for (const auto& [joint, weight] : character.weights->of(body.triangles[nearest.triangle][corner]))
                row.push_back({joint, weight * nearest.barycentric[corner]});
        weights.set(vertex, row);
    }
    return {std::make_shared<Scene>(sceneOf(skin, "scan")), posed(character.skeleton, pose),
            std::make_shared<Weights>(std::move(weights))};
}

} // namespace marrow
