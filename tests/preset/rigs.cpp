#include "tests/preset/rigs.h"

#include "core/base/random.h"
#include "core/model/deform.h"
#include "core/model/morph.h"
#include "core/model/rebind.h"
#include "tests/support/figures.h"

#include <numeric>

namespace marrow {
namespace {

Weights nearestBones(const std::vector<Vec3>& points, const Skeleton& skeleton) {
    Weights weights(countOf(points), 6);
    for (int vertex = 0; vertex < countOf(points); ++vertex) {
        std::vector<Influence> candidates;
        for (const Joint& joint : skeleton.joints)
            if (joint.parent >= 0 && skeleton.joints[joint.parent].carriesWeight()) {
                const float distance =
                    distanceToSegment(points[vertex], skeleton.joints[joint.parent].position, joint.position);
                candidates.push_back({joint.parent, std::pow(distance + 0.01f, -8.0f)});
            }
        weights.set(vertex, candidates);
    }
    return weights;
}

Clip restlessClip(const Skeleton& skeleton) {
    Random random(3);
    Clip clip{.name = "restless"};
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (joint % 7 == 5) continue;
        Track track{joint, {0, random.uniform(0.3f, 0.7f), 1}, {}};
        for (int key = 0; key < 3; ++key) {
            const float angle = random.uniform(0, 0.5f);
            track.keys.push_back({turn(random.direction(), angle), random.normal3(joint < 2 ? 0.1f : 0)});
        }
        clip.tracks.push_back(track);
    }
    return clip;
}

} // namespace

Rig movingHumanoid() {
    Figure figure = capsuleHumanoid(40);
    const TriangleMesh flat = flattened(figure.scene);
    Scene scene = sceneOf(flat, "body");
    Mesh& mesh = scene.meshes[0];
    mesh.normals = vertexNormals(flat);
    std::vector<Vec3> swell;
    for (const Vec3& normal : mesh.normals) swell.emplace_back(0.01f * normal);
    mesh.morphTargets.push_back({"swell", sparseOffsets(swell)});
    return {.scene = std::make_shared<Scene>(std::move(scene)),
            .skeleton = figure.skeleton,
            .weights = std::make_shared<Weights>(nearestBones(flat.positions, figure.skeleton)),
            .clips = {std::make_shared<Clip>(restlessClip(figure.skeleton))},
            .kind = BodyKind::Humanoid};
}

Rig withForeignAxes(Rig rig) {
    Random random(5);
    Skeleton skeleton = rig.skeleton;
    for (Joint& joint : skeleton.joints) {
        joint.orientation = random.rotation();
        joint.name = "old " + joint.name;
    }
    std::vector<int> same(skeleton.joints.size());
    std::iota(same.begin(), same.end(), 0);
    return withSkeleton(std::move(rig), skeleton, same);
}

std::vector<Vec3> verticesAt(const Rig& rig, float seconds) {
    const Pose pose = poseAt(*rig.clips.front(), rig.skeleton.size(), seconds);
    return deformed(flattened(*rig.scene).positions, *rig.weights, skinningTransforms(rig.skeleton, pose));
}

} // namespace marrow
