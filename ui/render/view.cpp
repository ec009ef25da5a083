#include "ui/render/view.h"

#include "core/model/twist.h"

namespace marrow {

Pose drivenPose(const Skeleton& skeleton, Pose pose) {
    if (pose.empty()) return pose;
    pose.resize(skeleton.joints.size());
    const Pose driven = withTwistDriven(skeleton, pose);
    for (size_t joint = 0; joint < pose.size(); ++joint)
        if (skeleton.joints[joint].helper)
            pose[joint] = driven[joint];
        else if (pose[joint].rotation.vec().isZero(0))
            pose[joint].rotation = driven[joint].rotation;
    return pose;
}

Camera sideCamera(Camera camera) {
    camera.yaw += pi / 2;
    return camera;
}

Box framedBounds(const Rig& rig) {
    Box box = boundsOf(*rig.scene);
    for (const Joint& joint : rig.skeleton.joints)
        if (joint.kind != JointKind::Control) box.extend(joint.position);
    return box.isEmpty() || !(box.sizes().maxCoeff() > 0) ? Box(Vec3(-1, 0, -1), Vec3(1, 2, 1)) : box;
}

Affine placeBeside(const Box& character, const Box& companion) {
    const float size = character.sizes().maxCoeff();
    const Vec3 from(companion.min().x(), companion.min().y(), companion.center().z());
    const Vec3 to(character.max().x() + 0.1f * size, character.min().y(), character.center().z());
    return Eigen::Translation3f(to) * Eigen::Scaling(size / companion.sizes().maxCoeff()) * Eigen::Translation3f(-from);
}

} // namespace marrow
