#include "app/measure/difference.h"

#include "core/geometry/point_index.h"
#include "core/geometry/weld.h"
#include "core/model/influences.h"

namespace marrow::cli {
namespace {

/// For each joint, its partner in `reference`, or -1. No joint is a partner twice.
std::vector<int> partnersOf(const Skeleton& skeleton, const Skeleton& reference) {
    std::vector<int> partners(skeleton.size(), -1);
    std::vector<bool> taken(reference.size());
    for (const auto key : {&Joint::name, &Joint::role}) {
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const std::string& word = skeleton.joints[joint].*key;
            for (int other = 0; other < reference.size() && partners[joint] < 0 && !word.empty(); ++other) {
                if (taken[other] || reference.joints[other].*key != word) continue;
                partners[joint] = other;
                taken[other] = true;
            }
        }
    }
    return partners;
}

std::optional<float> weightL1(const Rig& rig, const Rig& reference, std::vector<int> partners, float size) {
    if (!rig.weights || !reference.weights || vertexCount(*rig.scene) == 0) return std::nullopt;
    for (int joint = 0; joint < countOf(partners); ++joint)
        if (partners[joint] < 0) partners[joint] = reference.skeleton.size() + joint;
    const Weights weights = remapped(*rig.weights, partners);
    const std::vector<Vec3> points = flattened(*rig.scene).positions;
    const PointIndex index(points);
    const TriangleMesh mesh = flattened(*reference.scene);
    const Welded welded = weld(mesh);

    const float near = 1e-4f * size;
    std::vector<bool> counted(welded.mesh.positions.size());
    double sum = 0;
    int count = 0;
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        if (counted[welded.vertexOf[vertex]]) continue;
        counted[welded.vertexOf[vertex]] = true;
        const Vec3& point = mesh.positions[vertex];
        const float gap = (points[index.nearest(point)] - point).norm();
        if (gap > near) return std::nullopt;
        float least = 2; // Where pieces touch, several vertices share the place, and the likest is the same vertex.
        for (const int twin : index.within(point, gap + near / 100))
            least = std::min(least, weightDistance(weights.of(twin), reference.weights->of(vertex)));
        sum += least;
        ++count;
    }
    return count > 0 ? std::optional<float>(sum / count) : std::nullopt;
}

} // namespace

Difference differenceOf(const Rig& rig, const Rig& reference) {
    const Vec3 sizes = boundsOf(reference).sizes();
    const float longest = sizes.maxCoeff(), height = sizes.y() > 0 ? sizes.y() : longest;
    const std::vector<int> partners = partnersOf(rig.skeleton, reference.skeleton);
    Difference difference{.pairedJoints = countOf(partners) - static_cast<int>(std::ranges::count(partners, -1))};
    if (!(longest > 0)) return difference;

    if (std::ranges::any_of(rig.skeleton.joints, &Joint::carriesWeight) &&
        std::ranges::any_of(reference.skeleton.joints, &Joint::carriesWeight)) {
        const auto [jointToJoint, jointToBone, boneToBone] = chamferDistances(rig.skeleton, reference.skeleton);
        difference.chamfer = {100 * jointToJoint / longest, 100 * jointToBone / longest, 100 * boneToBone / longest};
    }
    if (const auto limbs = limbError(rig.skeleton, reference.skeleton)) difference.limbError = 100 * *limbs / height;
    if (difference.pairedJoints == 0) return difference;

    float sum = 0, most = 0;
    for (int joint = 0; joint < countOf(partners); ++joint) {
        if (partners[joint] < 0) continue;
        const float gap =
            (rig.skeleton.joints[joint].position - reference.skeleton.joints[partners[joint]].position).norm();
        sum += gap;
        most = std::max(most, gap);
    }
    difference.meanJointError = 100 * sum / difference.pairedJoints / height;
    difference.maxJointError = 100 * most / height;
    difference.weightL1 = weightL1(rig, reference, partners, longest);
    return difference;
}

} // namespace marrow::cli
