#include "core/export/springs.h"

namespace marrow {
namespace {

struct Fabric {
    std::string_view stem;
    float stiffness, drag, gravity;
};

constexpr std::array<Fabric, 7> fabrics{{{"hair_", 0.8f, 0.4f, 0.05f},
                                         {"skirt_", 0.8f, 0.3f, 0.05f},
                                         {"cape_", 0.5f, 0.3f, 0.1f},
                                         {"extra_", 1.5f, 0.5f, 0},
                                         {"tail_", 2, 0.5f, 0},
                                         {"ear_", 3, 0.6f, 0},
                                         {"wing_", 4, 0.7f, 0}}};

const Fabric* fabricOf(const Joint& joint) {
    const auto found =
        std::ranges::find_if(fabrics, [&](const Fabric& each) { return joint.role.starts_with(each.stem); });
    return found == fabrics.end() ? nullptr : &*found;
}

/// The distance from the capsule's axis that a quarter of its joint's vertices lie within; 0 if it has none.
float innerRadius(const Rig& rig, const SpringCollider& capsule) {
    std::vector<float> distances;
    int vertex = 0;
    for (const Mesh& mesh : rig.scene->meshes)
        for (const Vec3& point : mesh.positions)
            if (rig.weights->of(vertex++)[0].joint == capsule.joint)
                distances.push_back(distanceToSegment(point, capsule.from, capsule.to));
    if (distances.empty()) return 0;
    std::ranges::nth_element(distances, distances.begin() + countOf(distances) / 4);
    return distances[distances.size() / 4];
}

} // namespace

std::vector<SpringChain> springsOf(const Skeleton& skeleton) {
    std::vector<SpringChain> springs;
    std::vector<int> springOf(skeleton.joints.size(), -1);
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const Fabric* fabric = fabricOf(joint);
        if (fabric == nullptr) continue;
        int spring = joint.parent < 0 ? -1 : springOf[joint.parent];
        if (spring < 0 || springs[spring].joints.back() != joint.parent) {
            spring = countOf(springs);
            springs.push_back({joint.name, {}, fabric->stiffness, fabric->drag, fabric->gravity});
        }
        springs[spring].joints.push_back(index);
        springOf[index] = spring;
    }
    std::erase_if(springs, [](const SpringChain& spring) { return spring.joints.size() < 2; });
    for (SpringChain& spring : springs)
        spring.radius =
            0.1f * (skeleton.joints[spring.joints[1]].position - skeleton.joints[spring.joints[0]].position).norm();
    return springs;
}

std::vector<SpringCollider> collidersOf(const Rig& rig, std::span<const SpringChain> springs) {
    std::vector<SpringCollider> colliders;
    if (!rig.weights || springs.empty()) return colliders;
    const auto& joints = rig.skeleton.joints;
    for (const auto& [from, to] : {std::pair{"head", "head"},
                                   {"pelvis", "spine_01"},
                                   {"spine_01", "spine_02"},
                                   {"spine_02", "spine_03"},
                                   {"spine_03", "neck_01"},
                                   {"thigh_l", "calf_l"},
                                   {"thigh_r", "calf_r"},
                                   {"calf_l", "foot_l"},
                                   {"calf_r", "foot_r"}}) {
        const int top = rig.skeleton.findRole(from), bottom = rig.skeleton.findRole(to);
        if (top < 0 || bottom < 0) continue;
        SpringCollider capsule{top, joints[top].position, joints[bottom].position};
        if (top == bottom) capsule.to.y() += innerRadius(rig, capsule); // The head's pivot is at its base.
        capsule.radius = innerRadius(rig, capsule);
        for (const SpringChain& spring : springs)
            for (const int joint : std::span(spring.joints).subspan(1))
                capsule.radius =
                    std::min(capsule.radius,
                             distanceToSegment(joints[joint].position, capsule.from, capsule.to) - spring.radius);
        if (capsule.radius > 0) colliders.push_back(capsule);
    }
    return colliders;
}

} // namespace marrow
