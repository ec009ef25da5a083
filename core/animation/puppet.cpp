#include "core/animation/puppet.h"

#include "core/model/humanoid.h"

namespace marrow {
namespace {

/// The nearest joint above `role` in the standard humanoid that `skeleton` has too, or -1.
int anatomicalParent(const Skeleton& skeleton, const std::string& role) {
    const Skeleton& standard = standardHumanoid();
    for (int above = standard.findRole(role); above >= 0 && standard.joints[above].role != "pelvis";) {
        above = standard.joints[above].parent;
        if (const int found = above < 0 ? -1 : skeleton.findRole(standard.joints[above].role); found >= 0) return found;
    }
    return -1;
}

bool carries(const std::vector<int>& carriers, int above, int joint) {
    while (joint >= 0 && joint != above) joint = carriers[joint];
    return joint == above;
}

std::vector<int> carriersOf(const Skeleton& skeleton, int pelvis) {
    std::vector<int> carriers;
    for (const Joint& joint : skeleton.joints) carriers.push_back(joint.parent);
    carriers[pelvis] = -1;
    for (int above = skeleton.joints[pelvis].parent; above >= 0; above = skeleton.joints[above].parent)
        if (skeleton.joints[above].carriesWeight() && skeleton.joints[above].role != "root") carriers[above] = pelvis;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = anatomicalParent(skeleton, skeleton.joints[joint].role);
        if (parent >= 0 && !carries(carriers, parent, joint) && !carries(carriers, joint, parent))
            carriers[joint] = parent;
    }
    return carriers;
}

} // namespace

Leg::Leg(const Skeleton& skeleton, Side side)
    : thigh(skeleton.findRole(onSide("thigh", side))), calf(skeleton.findRole(onSide("calf", side))),
      foot(skeleton.findRole(onSide("foot", side))), ball(skeleton.findRole(onSide("ball", side))) {}

Puppet::Puppet(const Skeleton& skeleton)
    : turns(skeleton.joints.size()), skeleton_(skeleton),
      pelvis_(skeleton.findRole("pelvis")), thighs_{skeleton.findRole("thigh_l"), skeleton.findRole("thigh_r")},
      carriers_(carriersOf(skeleton, pelvis_)) {
    hips = (skeleton.joints[thighs_[0]].position + skeleton.joints[thighs_[1]].position) / 2;
    std::vector<bool> listed(skeleton.joints.size());
    for (int start = 0; start < skeleton.size(); ++start) {
        const int first = countOf(order_);
        for (int joint = start; joint >= 0 && !listed[joint]; joint = carriers_[joint]) {
            listed[joint] = true;
            order_.push_back(joint);
        }
        std::reverse(order_.begin() + first, order_.end());
    }
}

std::vector<Affine> Puppet::moves() const {
    std::vector<Affine> moves(turns.size());
    std::vector<bool> inBody(turns.size());
    for (const int joint : order_) {
        const int carrier = carriers_[joint];
        Affine& move = moves[joint] = carrier < 0 ? Affine::Identity() : moves[carrier];
        inBody[joint] = joint == pelvis_ || (carrier >= 0 && inBody[carrier]);
        if (!turns[joint]) continue;
        const Vec3 &bound = skeleton_.joints[joint].position, pivot = move * bound;
        move.linear() = turns[joint]->normalized().toRotationMatrix();
        move.translation() = pivot - move.linear() * bound;
    }
    Vec3 shift = hips;
    for (const int thigh : thighs_) shift -= moves[thigh] * skeleton_.joints[thigh].position / 2;
    for (const int joint : order_)
        if (inBody[joint]) moves[joint].pretranslate(shift);
    return moves;
}

Pose Puppet::pose() const {
    const auto all = moves();
    Pose pose(all.size());
    for (int index = 0; index < skeleton_.size(); ++index) {
        const Joint& joint = skeleton_.joints[index];
        const bool staysOnParent = index != pelvis_ && carriers_[index] == joint.parent;
        if (staysOnParent && !turns[index]) continue;
        const Affine own = joint.parent < 0 ? all[index] : all[joint.parent].inverse(Eigen::Isometry) * all[index];
        const Quat back = joint.orientation.conjugate();
        pose[index].rotation = (back * Quat(own.linear()) * joint.orientation).normalized();
        if (!staysOnParent) pose[index].translation = back * (own * joint.position - joint.position);
    }
    return pose;
}

void Puppet::reach(const Leg& leg, const std::vector<Affine>& moves, const Vec3& goal, const Vec3& front) {
    const auto placeOf = [&](int joint) -> Vec3 { return moves[joint] * skeleton_.joints[joint].position; };
    const Vec3 hip = placeOf(leg.thigh), knee = placeOf(leg.calf), ankle = placeOf(leg.foot);
    const float upper = (knee - hip).norm(), lower = (ankle - knee).norm();
    const float distance = std::clamp((goal - hip).norm(), std::abs(upper - lower), upper + lower);
    if (!(distance > 0)) return;
    const Vec3 before = (ankle - hip).normalized(), after = (goal - hip).normalized();
    const Vec3 pointing = knee - hip + 0.05f * upper * front;
    const Vec3 outward = rotationBetween(before, after) * (pointing - pointing.dot(before) * before).normalized();
    const float along = (upper * upper - lower * lower + distance * distance) / (2 * distance);
    const Vec3 bent = along * after + std::sqrt(std::max(upper * upper - along * along, 0.0f)) * outward;
    turns[leg.thigh] = rotationBetween(knee - hip, bent) * Quat(moves[leg.thigh].linear());
    turns[leg.calf] = rotationBetween(ankle - knee, distance * after - bent) * Quat(moves[leg.calf].linear());
}

} // namespace marrow
