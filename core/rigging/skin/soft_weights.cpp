#include "core/rigging/skin/soft_weights.h"

#include "core/model/humanoid.h"

#include <utility>

namespace marrow {

SoftWeights::SoftWeights(const Skeleton& skeleton, const Part& part, int anchor) : anchor_(anchor) {
    const auto has = [&](const std::string& role) { return skeleton.findRole(role) >= 0; };
    if (!isHumanoid(skeleton) || !std::ranges::all_of(std::array{"calf_l", "calf_r", "foot_l", "foot_r"}, has)) return;
    const auto at = [&](const std::string& role) { return skeleton.joints[skeleton.findRole(role)].position; };
    const auto middle = [&](const std::string& role) { return Vec3((at(role + "_l") + at(role + "_r")) / 2); };
    const Vec3 shoulders = middle("upperarm"), hips = middle("thigh");
    const float back = (hips - shoulders).norm();
    down_ = (hips - shoulders).normalized();
    // The trunk's joints, from the chest down.
    std::vector<int> trunk;
    for (int joint = skeleton.findRole("upperarm_l"); joint >= 0; joint = skeleton.joints[joint].parent)
        if (const Joint& each = skeleton.joints[joint];
            each.carriesWeight() && (each.role.starts_with("spine") || each.role == "pelvis"))
            trunk.push_back(joint);

    if (part.role == "hair" && !trunk.empty()) {
        handovers_ = {{trunk[0], depthOf(at("head")), depthOf(shoulders) + 0.45f * back}};
    } else if (part.role == "cape") {
        for (size_t link = 1; link < trunk.size(); ++link) {
            const float depth = depthOf(skeleton.joints[trunk[link - 1]].position);
            handovers_.push_back({trunk[link], depth - 0.15f * back, depth + 0.3f * back});
        }
    } else if (part.role == "skirt") {
        down_ = (middle("foot") - hips).normalized();
        for (const std::string side : {"_l", "_r"}) {
            Leg& leg = legs_.emplace_back(Leg{at("thigh" + side), at("calf" + side), at("foot" + side)});
            const float thigh = (leg.knee - leg.hip).norm();
            for (const auto& [role, above, below] : {std::tuple{"thigh", 0.2f, 0.3f}, {"calf", 0.15f, 0.25f}})
                if (const int joint = skeleton.findRole(role + side); skeleton.joints[joint].carriesWeight())
                    leg.handovers.push_back(
                        {joint, depthOf(at(role + side)) - above * thigh, depthOf(at(role + side)) + below * thigh});
        }
    }
}

Vec3 SoftWeights::onLeg(const Leg& leg, float depth) const {
    const Vec3& end = depth < depthOf(leg.knee) ? leg.hip : leg.ankle;
    const float span = depthOf(end) - depthOf(leg.knee);
    return span == 0 ? leg.knee
                     : Vec3(leg.knee + std::clamp((depth - depthOf(leg.knee)) / span, 0.0f, 1.0f) * (end - leg.knee));
}

void SoftWeights::addAlong(std::vector<Influence>& row, std::span<const Handover> handovers, float depth,
                           float share) const {
    int joint = anchor_;
    for (const Handover& next : handovers) {
        const float passed = share * smoothStep(next.from, next.to, depth);
        row.push_back({std::exchange(joint, next.joint), share - passed});
        share = passed;
    }
    row.push_back({joint, share});
}

void SoftWeights::add(std::vector<Influence>& row, const Vec3& point, float share) const {
    const float depth = depthOf(point);
    if (legs_.empty()) return addAlong(row, handovers_, depth, share);
    // Cloth before, behind or outside a leg moves as that leg does, so the leg cannot come through it. Only the cloth
    // between the legs stretches, and the clearer it hangs of them, the more of it may share in that.
    const Vec3 left = onLeg(legs_[0], depth), right = onLeg(legs_[1], depth), hips = legs_[0].hip - legs_[1].hip;
    const Vec3 across = hips.normalized(), offset = point - (left + right) / 2;
    const float clearance = std::abs(offset.dot(across.cross(down_))) - 0.4f * hips.norm();
    const float stride = std::max(depth - depthOf(legs_[0].hip), hips.norm()); // About how far the legs part there.
    const float lag = std::clamp(0.5f * clearance / stride, 0.0f, 0.35f);
    const float blend = 0.25f * std::max((left - right).dot(across), hips.norm()) / (1 - 2 * lag);
    const float leftward = smoothStep(-blend, blend, offset.dot(across));
    addAlong(row, legs_[0].handovers, depth, share * leftward);
    addAlong(row, legs_[1].handovers, depth, share * (1 - leftward));
}

} // namespace marrow
