#include "core/rigging/skin/by_part.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/model/influences.h"
#include "core/model/parts.h"
#include "core/rigging/skin/soft_weights.h"

namespace marrow {
namespace {

int findJoint(const Skeleton& skeleton, const std::string& nameOrRole) {
    if (nameOrRole.empty()) return -1;
    const int named = skeleton.find(nameOrRole);
    return named >= 0 ? named : skeleton.findRole(nameOrRole);
}

/// The joint with a role, which is added to the skeleton if it is new.
int jointFor(Skeleton& skeleton, Joint joint) {
    if (const int found = skeleton.findRole(joint.role); found >= 0) return found;
    joint.name = joint.role;
    while (skeleton.find(joint.name) >= 0) joint.name += "_";
    skeleton.joints.push_back(std::move(joint));
    return skeleton.size() - 1;
}

bool hasBareRoot(const Skeleton& skeleton) {
    return skeleton.joints[0].kind == JointKind::Control;
}

int stillJoint(Skeleton& skeleton) {
    const bool rooted = hasBareRoot(skeleton);
    return jointFor(
        skeleton,
        {.parent = rooted ? 0 : -1, .position = rooted ? skeleton.joints[0].position : Vec3::Zero(), .role = "still"});
}

/// The joint, or the nearest above it that carries weight, or else the first that does.
int bearerOf(const Skeleton& skeleton, int joint) {
    while (joint >= 0 && !skeleton.joints[joint].carriesWeight()) joint = skeleton.joints[joint].parent;
    return joint >= 0 ? joint
                      : static_cast<int>(std::ranges::find_if(skeleton.joints, &Joint::carriesWeight) -
                                         skeleton.joints.begin());
}

/// Which joints are there for what hangs from a humanoid, and not for its body.
std::vector<bool> hangingJoints(const Skeleton& skeleton) {
    std::vector<bool> hanging;
    const bool known = isHumanoid(skeleton);
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const auto leadsToBody = [&](const Joint& other) {
            return standardHumanoid().findRole(other.role) >= 0 &&
                   descendsFrom(skeleton, static_cast<int>(&other - skeleton.joints.data()), index);
        };
        const bool ofLimb = joint.kind == JointKind::Twist || isFinger(joint.role) || isPartJoint(joint.role) ||
                            joint.role.starts_with("spine") || joint.role.starts_with("neck");
        hanging.push_back(known && !ofLimb && std::ranges::none_of(skeleton.joints, leadsToBody));
    }
    return hanging;
}

/// How much of each part each joint was given. What a thing touches says more than what its far end is nearest to.
Eigen::MatrixXf claimsOf(const Rig& rig, std::span<const Vec3> positions, float size) {
    const Parts& parts = *rig.parts;
    Eigen::MatrixXf claims = Eigen::MatrixXf::Zero(rig.skeleton.size(), countOf(parts.list));
    for (int vertex = 0; vertex < countOf(positions); ++vertex) {
        const Part& part = parts.of(vertex);
        for (auto [joint, weight] : rig.weights->of(vertex)) {
            const Joint& owner = rig.skeleton.joints[joint];
            if (part.kind != PartKind::Flesh && part.role != "plate")
                weight *= std::pow(0.05f + (positions[vertex] - owner.position).norm() / size, -3.0f);
            claims(owner.kind == JointKind::Twist ? owner.parent : joint, parts.ofVertex[vertex]) += weight;
        }
    }
    return claims;
}

int strongestOf(const Eigen::VectorXf& claims) {
    return static_cast<int>(std::max_element(claims.begin(), claims.end()) - claims.begin());
}

/// Whether a part has most of the skin of two of a limb's bones, or of several fingers, and so must bend.
bool spansJoints(const Skeleton& skeleton, const Eigen::VectorXf& claims, const Eigen::VectorXf& skins) {
    int bones = 0, fingers = 0;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (claims[joint] <= 0.6f * skins[joint]) continue;
        const std::string& role = skeleton.joints[joint].role;
        bones += std::ranges::any_of(std::array{"upperarm_", "lowerarm_", "hand_", "thigh_", "calf_", "foot_"},
                                     [&](const char* stem) { return role.starts_with(stem); });
        fingers += isFinger(role) && role.find("_02") != std::string::npos;
    }
    return bones >= 2 || fingers >= 3;
}

/// The joint that a rigid or soft part goes with.
int anchorOf(const Part& part, const Skeleton& skeleton, const Eigen::VectorXf& claims) {
    const bool inHand = part.role == "held" && !part.byUser && part.joint.starts_with("hand_");
    if (const int prop = inHand ? skeleton.findRole(onSide("prop", sideOf(part.joint))) : -1; prop >= 0) return prop;
    if (const int named = findJoint(skeleton, part.joint); named >= 0)
        return part.byUser && part.kind == PartKind::Rigid && skeleton.joints[named].kind != JointKind::End
                   ? named
                   : bearerOf(skeleton, named);
    int joint = strongestOf(claims);
    const auto passesOn = [&](const Joint& each) {
        if (part.kind == PartKind::Soft) return sideOf(each.role) != Side::Centre;
        return part.role != "plate" && isFinger(each.role);
    };
    while (skeleton.joints[joint].parent >= 0 && passesOn(skeleton.joints[joint]))
        joint = skeleton.joints[joint].parent;
    return bearerOf(skeleton, joint);
}

/// Where parts are one skin with the flesh.
class Seams {
public:
    Seams(const Parts& parts, const TriangleMesh& mesh) {
        for (const Triangle& triangle : mesh.triangles) {
            const auto isFlesh = [&](int vertex) { return parts.of(vertex).kind == PartKind::Flesh; };
            const auto* const flesh = std::ranges::find_if(triangle, isFlesh);
            if (flesh == triangle.end()) continue;
            for (const int vertex : triangle) {
                if (isFlesh(vertex)) continue;
                points_.push_back(mesh.positions[vertex]);
                sides_.push_back({parts.ofVertex[vertex], parts.ofVertex[*flesh]});
                bounds_.extend(mesh.positions[vertex]);
            }
        }
        index_ = PointIndex(points_);
    }

    /// For a point of the part `own`: the nearest seam's part, and from 1 by the seam to 0 at `reach`, how near it is.
    /// A hand that only hangs beside a seam of the trunk's is not near it.
    [[nodiscard]] std::pair<int, float> nearest(const Vec3& point, int own, float reach) const {
        if (points_.empty() || bounds_.exteriorDistance(point) > reach) return {-1, 0};
        const int found = index_.nearest(point);
        if (std::ranges::count(sides_[found], own) == 0) return {-1, 0};
        return {sides_[found][0], smoothStep(reach, 0.4f * reach, (points_[found] - point).norm())};
    }

private:
    std::vector<Vec3> points_;
    std::vector<std::array<int, 2>> sides_; ///< The part, and the flesh.
    Box bounds_;
    PointIndex index_{{}};
};

/// What becomes of one part's weights. With no joint they stay.
struct Plan {
    int joint = -1;
    std::optional<SoftWeights> soft;
    std::vector<bool> spared; ///< For a soft part, the joints whose weights stay.
};

std::vector<Plan> plansFor(Rig& rig, std::span<const Vec3> positions, const std::vector<bool>& hanging, float size) {
    const Eigen::MatrixXf claims = claimsOf(rig, positions, size);
    const Skeleton bound = rig.skeleton; // `still` may be added on the way.
    auto parts = std::make_shared<Parts>(*rig.parts);
    std::vector<Plan> plans(parts->list.size());
    Eigen::VectorXf skins = Eigen::VectorXf::Zero(claims.rows());
    for (int index = 0; index < countOf(plans); ++index)
        if (const Part& part = parts->list[index]; part.kind == PartKind::Flesh || part.role == "plate")
            skins += claims.col(index);
    for (int index = 0; index < countOf(plans); ++index) {
        Part& part = parts->list[index];
        Plan& plan = plans[index];
        if (part.role == "plate" && !part.byUser && spansJoints(bound, claims.col(index), skins)) part = {};
        if (part.kind == PartKind::Still) {
            plan.joint = rig.skeleton.findRole("still") < 0 && hasBareRoot(rig.skeleton) ? 0 : stillJoint(rig.skeleton);
        } else if (part.kind != PartKind::Flesh) {
            plan.joint = anchorOf(part, rig.skeleton, claims.col(index));
            part.joint = rig.skeleton.joints[plan.joint].name;
            if (part.kind == PartKind::Soft) {
                plan.soft.emplace(rig.skeleton, part, plan.joint);
                plan.spared = hanging;
                // Hair is often one piece with the head, whose weights are right as they are.
                for (int joint = 0; part.role == "hair" && joint < countOf(hanging); ++joint)
                    if (sideOf(rig.skeleton.joints[joint].role) == Side::Centre &&
                        rig.skeleton.joints[joint].kind != JointKind::Twist)
                        plan.spared[joint] = true;
            } else if (!part.byUser && hanging[strongestOf(claims.col(index))]) {
                plan.joint = -1; // An ear with a chain in it, or a weapon with the artist's own bone, is bound already.
            }
        }
    }
    rig.parts = std::move(parts);
    return plans;
}

} // namespace

bool isPartJoint(std::string_view role) {
    return role == "still" || role == "prop_l" || role == "prop_r";
}

Skeleton withPartJointsAsControls(Skeleton skeleton) {
    for (Joint& joint : skeleton.joints)
        if (isPartJoint(joint.role)) joint.kind = JointKind::Control;
    return skeleton;
}

Rig withPartJoints(Rig rig) {
    if (!rig.parts || rig.skeleton.joints.empty()) return rig;
    Skeleton& skeleton = rig.skeleton;
    auto parts = std::make_shared<Parts>(*rig.parts);
    for (Part& part : parts->list) {
        if (part.kind == PartKind::Still) stillJoint(skeleton);
        const int hand = part.role == "held" ? findJoint(skeleton, part.joint) : -1;
        if (hand < 0 || !skeleton.joints[hand].role.starts_with("hand_")) continue;
        const Joint wrist = skeleton.joints[hand];
        const int knuckle = skeleton.findRole(onSide("middle_01", sideOf(wrist.role)));
        const Vec3 palm = knuckle >= 0
                              ? Vec3(skeleton.joints[knuckle].position - wrist.position)
                              : Vec3(0.35f * (wrist.position - skeleton.joints[std::max(wrist.parent, 0)].position));
        const int prop = jointFor(skeleton, {.parent = hand,
                                             .position = wrist.position + 0.8f * palm,
                                             .orientation = wrist.orientation,
                                             .role = onSide("prop", sideOf(wrist.role))});
        part.joint = skeleton.joints[prop].name;
    }
    rig.parts = std::move(parts);
    return rig;
}

Rig boundByParts(Rig rig) {
    const auto isFlesh = [](const Part& part) { return part.kind == PartKind::Flesh; };
    if (!rig.parts || !rig.weights || std::ranges::all_of(rig.parts->list, isFlesh) ||
        std::ranges::none_of(rig.skeleton.joints, &Joint::carriesWeight))
        return rig;
    const TriangleMesh mesh = flattened(*rig.scene);
    Box joints;
    for (const Joint& joint : rig.skeleton.joints)
        if (joint.carriesWeight() && !isPartJoint(joint.role)) joints.extend(joint.position);
    const float size = std::max(joints.sizes().maxCoeff(), 0.1f * boundsOf(mesh.positions).sizes().maxCoeff());
    const std::vector<bool> hanging = hangingJoints(rig.skeleton);
    const std::vector<Plan> plans = plansFor(rig, mesh.positions, hanging, size);
    const Parts& parts = *rig.parts;
    const Seams seams(parts, mesh);

    auto weights = std::make_shared<Weights>(*rig.weights);
    parallelBlocks(weights->vertexCount(), 2048, [&](int begin, int end) {
        std::vector<Influence> row;
        for (int vertex = begin; vertex < end; ++vertex) {
            if (rig.painted && (*rig.painted)[vertex]) continue;
            const Vec3& point = mesh.positions[vertex];
            // A rigid part cannot give, so the flesh beside it does. A soft part gives way to the flesh.
            int part = parts.ofVertex[vertex];
            float share = 1;
            if (isFlesh(parts.list[part])) {
                std::tie(part, share) = seams.nearest(point, part, 0.06f * size);
                if (share == 0 || parts.list[part].kind != PartKind::Rigid) continue;
            } else if (plans[part].soft) {
                share = 1 - seams.nearest(point, part, 0.04f * size).second;
            }
            const Plan& plan = plans[part];
            if (plan.joint < 0) continue;
            row.clear();
            float taken = 0;
            for (const auto& [joint, weight] : weights->of(vertex)) {
                const float kept = plan.soft && plan.spared[joint] ? weight : (1 - share) * weight;
                row.push_back({joint, kept});
                taken += weight - kept;
            }
            if (plan.soft)
                plan.soft->add(row, point, taken);
            else
                row.push_back({plan.joint, taken});
            setFading(*weights, vertex, row);
        }
    });
    rig.weights = std::move(weights);
    return rig;
}

} // namespace marrow
