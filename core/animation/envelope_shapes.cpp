#include "core/animation/envelope_shapes.h"

#include "core/animation/range_of_motion.h"
#include "core/base/random.h"
#include "core/model/helpers.h"
#include "core/rigging/flesh/flesh.h"

#include <Eigen/Cholesky>

namespace marrow {
namespace {

using Moments = Eigen::Matrix<double, 9, 9>;
using Products = Eigen::Matrix<double, 9, 1>;

/// What the envelope adds to `vertices` for each of the products, one column each, found by trying turns.
Eigen::MatrixXf responseOf(const Rig& rig, int joint, std::span<const int> vertices) {
    constexpr int trials = 16;
    Random random(1);
    Eigen::MatrixXf tried(3 * countOf(vertices), trials), response = Eigen::MatrixXf::Zero(tried.rows(), 9);
    Eigen::MatrixXd products(9, trials);
    for (int trial = 0; trial < trials; ++trial) {
        Pose pose(joint + 1);
        pose[joint].rotation = random.rotation();
        products.col(trial) = productsOf(turnInModel(rig.skeleton.joints[joint], pose[joint].rotation)).cast<double>();
        std::vector<Vec3> offsets(vertices.size(), Vec3::Zero());
        addEnvelope(offsets, vertices, rig, pose);
        for (int row = 0; row < countOf(offsets); ++row) tried.col(trial).segment<3>(3 * row) = offsets[row];
    }
    const Eigen::LDLT<Eigen::MatrixXd> normal(Eigen::MatrixXd(products.lazyProduct(products.transpose())));
    for (int trial = 0; trial < trials; ++trial) {
        const Eigen::VectorXd shares = normal.solve(Eigen::VectorXd(products.col(trial)));
        for (int column = 0; column < 9; ++column)
            response.col(column) += static_cast<float>(shares[column]) * tried.col(trial);
    }
    return response;
}

std::vector<Products> productsSeen(const Rig& rig, int joint, std::span<const Quat> range) {
    std::vector<Quat> rotations;
    for (const Quat& extreme : range)
        rotations.insert(rotations.end(), {extreme, Quat::Identity().slerp(0.5f, extreme)});
    for (const auto& clip : rig.clips)
        for (const Track& track : clip->tracks)
            for (size_t key = 0; track.joint == joint && key < track.keys.size(); key += 1 + track.keys.size() / 24)
                rotations.push_back(track.keys[key].rotation);
    std::vector<Products> seen;
    for (const Quat& rotation : rotations)
        seen.emplace_back(productsOf(turnInModel(rig.skeleton.joints[joint], rotation)).cast<double>());
    return seen;
}

/// Gives each mesh its part of offsets that go by the scene's vertex numbers.
void addTarget(Scene& scene, const std::string& name, std::span<const int> vertices, const Eigen::VectorXf& offsets) {
    int first = 0, row = 0;
    for (Mesh& mesh : scene.meshes) {
        Offsets own;
        for (; row < countOf(vertices) && vertices[row] < first + countOf(mesh.positions); ++row) {
            own.vertices.push_back(vertices[row] - first);
            own.positions.emplace_back(offsets.segment<3>(3 * row));
        }
        if (!own.vertices.empty()) mesh.morphTargets.push_back({name, std::move(own)});
        first += countOf(mesh.positions);
    }
}

/// Each shape is the part that is still missing of the pose that is missed most, at right angles to those before.
void addShapesOf(const Rig& rig, int joint, const std::vector<int>& vertices, std::vector<Products> seen, float unseen,
                 Scene& scene, std::vector<EnvelopeShape>& shapes) {
    constexpr int mostShapes = 6;
    const Eigen::MatrixXf response = responseOf(rig, joint, vertices);
    Moments moments;
    for (int a = 0; a < 9; ++a)
        for (int b = 0; b < 9; ++b) moments(a, b) = response.col(a).cast<double>().dot(response.col(b).cast<double>());
    const auto squared = [&](const Products& products) { return products.dot(moments.lazyProduct(products)); };
    for (int count = 0; count < mostShapes && !seen.empty(); ++count) {
        const Products missing = std::ranges::max(seen, {}, squared);
        if (!(squared(missing) > unseen * unseen * static_cast<double>(vertices.size()))) break;
        const Products rule = moments.lazyProduct(missing) / squared(missing);
        for (Products& products : seen) products -= rule.dot(products) * missing;
        shapes.push_back({numbered(std::string(envelopePrefix) + rig.skeleton.joints[joint].name, count + 1), joint,
                          rule.cast<float>()});
        addTarget(scene, shapes.back().name, vertices, response.lazyProduct(missing.cast<float>()));
    }
}

} // namespace

TurnProducts productsOf(const Quat& turn) {
    const float x = turn.x(), y = turn.y(), z = turn.z(), w = turn.w();
    return (TurnProducts() << x * x, y * y, z * z, x * y, x * z, y * z, w * x, w * y, w * z).finished();
}

float EnvelopeShape::weightAt(const Skeleton& skeleton, const Quat& rotation) const {
    return rule.dot(productsOf(turnInModel(skeleton.joints[joint], rotation)));
}

void EnvelopeShapes::addWeights(const Skeleton& skeleton, const Pose& pose, MorphWeights& weights) const {
    for (const EnvelopeShape& shape : shapes)
        if (shape.joint < countOf(pose)) weights[shape.name] = shape.weightAt(skeleton, pose[shape.joint].rotation);
}

EnvelopeShapes envelopeShapesOf(const Rig& rig) {
    if (!rig.tissue || !rig.tissue->envelope || !hasFreshFit(rig)) return {rig.scene};
    Scene scene = *rig.scene;
    std::vector<EnvelopeShape> shapes;
    const auto& joints = rig.tissue->envelope->joints;
    std::vector<std::vector<int>> moved(rig.skeleton.joints.size());
    for (size_t slot = 0; slot < joints.size(); ++slot) {
        const int vertex = static_cast<int>(slot / Envelope::slots), joint = joints[slot];
        if (joint >= 0 && (moved[joint].empty() || moved[joint].back() != vertex)) moved[joint].push_back(vertex);
    }
    const auto ranges = jointRanges(rig.skeleton);
    const float unseen = 3e-4f * boundsOf(rig).sizes().maxCoeff();
    for (int joint = 0; joint < rig.skeleton.size(); ++joint)
        if (!moved[joint].empty())
            addShapesOf(rig, joint, moved[joint], productsSeen(rig, joint, ranges[joint]), unseen, scene, shapes);
    return {std::make_shared<Scene>(std::move(scene)), std::move(shapes)};
}

} // namespace marrow
