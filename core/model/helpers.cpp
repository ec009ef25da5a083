#include "core/model/helpers.h"

namespace marrow {

Quat turnInModel(const Joint& joint, const Quat& rotation) {
    const float sign = rotation.w() < 0 ? -1 : 1;
    const Vec3 axis = sign * (joint.orientation * rotation.vec());
    return {sign * rotation.w(), axis.x(), axis.y(), axis.z()};
}

Quat heldBack(const Quat& turn, float hold) {
    return Quat(1 - hold + hold * turn.w(), -hold * turn.x(), -hold * turn.y(), -hold * turn.z()).normalized();
}

Pose withHelpersDriven(const Skeleton& skeleton, Pose pose) {
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (!joint.helper || joint.parent < 0) continue;
        pose.resize(skeleton.joints.size());
        const Quat turn = turnInModel(skeleton.joints[joint.parent], pose[joint.parent].rotation);
        const Vec4 response = joint.helper->response * turnFeatures(turn);
        const Quat back = joint.orientation.conjugate();
        pose[index] = {(back * heldBack(turn, joint.helper->hold) * joint.orientation).normalized(),
                       back * Vec3(response.head<3>()), Vec3::Constant(std::max(1 + response.w(), leastHelperScale))};
    }
    return pose;
}

void transformRule(Joint& joint, const Mat3& linear) {
    if (!joint.helper) return;
    HelperRule rule = *joint.helper;
    rule.response.topRows<3>() = (linear * rule.response.topRows<3>()).eval();
    rule.response.leftCols<3>() = (rule.response.leftCols<3>() * linear.transpose() / linear.col(0).norm()).eval();
    joint.helper = std::make_shared<HelperRule>(rule);
}

} // namespace marrow
