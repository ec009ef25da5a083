#include "training/humanoid/puppet.h"

#include "core/model/deform.h"

namespace marrow::humanoid {

void Puppet::attach(const TriangleMesh& part, const std::string& role) {
    const size_t first = weights.influences.size();
    append(mesh, part);
    weights.influences.resize(mesh.positions.size() * weights.slots);
    const Influence whole{skeleton.findRole(role), 1};
    for (size_t slot = first; slot < weights.influences.size(); slot += weights.slots) weights.influences[slot] = whole;
}

Box Puppet::extent(const std::string& role) const {
    const int index = skeleton.findRole(role);
    const Vec3 margin = Vec3::Constant(0.03f * (at("head") - at("foot_l")).norm());
    Box box(at(role) - margin, at(role) + margin);
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex)
        if (weights.of(vertex)[0].joint == index) box.extend(mesh.positions[vertex]);
    return box;
}

void applyPose(Puppet& puppet, const Pose& pose) {
    puppet.mesh.positions = deformed(puppet.mesh.positions, puppet.weights, skinningTransforms(puppet.skeleton, pose));
    puppet.skeleton = posed(std::move(puppet.skeleton), pose);
}

void reshape(Puppet& puppet, Random& random, float strength) {
    const auto factor = [&](float low, float high) { return std::pow(random.logUniform(low, high), strength); };
    struct Bulk {
        float length, girth;
    };
    const auto scales = [&](const Bulk& bulk) {
        return Vec3{bulk.girth * factor(0.88f, 1.14f), bulk.length, bulk.girth * factor(0.88f, 1.14f)};
    };
    const float head = factor(0.8f, 3), hand = factor(0.75f, 2), foot = factor(0.7f, 1.7f), trunk = factor(0.75f, 1.6f);
    const float arm = factor(0.6f, 1.3f), armGirth = factor(0.6f, 1.9f), leg = factor(0.42f, 1.3f),
                legGirth = trunk * factor(0.6f, 1.3f);
    const float back = factor(0.65f, 1.25f);
    const std::vector<std::pair<std::string, Vec3>> kinds = {
        {"root", Vec3::Ones()},
        {"pelvis", scales({back, trunk})},
        {"spine_03", scales({back, trunk * factor(0.8f, 1.35f)})},
        {"spine", scales({back, trunk * factor(0.8f, 1.25f)})},
        {"neck", scales({factor(0.3f, 1.3f), factor(0.7f, 1.5f)})},
        {"head", scales({head, head * factor(0.9f, 1.3f)})},
        {"clavicle", scales({trunk * factor(0.85f, 1.3f), std::sqrt(trunk)})},
        {"upperarm", scales({arm * factor(0.88f, 1.14f), armGirth})},
        {"lowerarm", scales({arm * factor(0.88f, 1.14f), armGirth * factor(0.8f, 1.45f)})},
        {"thigh", scales({leg * factor(0.88f, 1.14f), legGirth})},
        {"calf", scales({leg * factor(0.88f, 1.14f), legGirth * factor(0.8f, 1.5f)})},
        {"foot", Vec3(foot * factor(0.9f, 1.4f), foot, foot)},
        {"ball", Vec3::Constant(foot)},
        {"hand", scales({hand, hand})},
        {"", scales({hand * factor(0.7f, 1.15f), hand * factor(0.85f, 1.35f)})}};

    orientHumanoid(puppet.skeleton);
    std::vector<Affine> moves;
    for (Joint& joint : puppet.skeleton.joints) {
        const Vec3& scale =
            std::ranges::find_if(kinds, [&](const auto& kind) { return joint.role.starts_with(kind.first); })->second;
        const Mat3 axes = joint.orientation.toRotationMatrix();
        const Vec3 before = joint.position;
        if (joint.parent >= 0) joint.position = moves[joint.parent] * before;
        moves.push_back(Eigen::Translation3f(joint.position) *
                        Affine(Mat3(axes * scale.asDiagonal() * axes.transpose())) * Eigen::Translation3f(-before));
    }
    puppet.mesh.positions = deformed(puppet.mesh.positions, puppet.weights, moves);
    orientHumanoid(puppet.skeleton);
}

} // namespace marrow::humanoid
