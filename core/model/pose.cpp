#include "core/model/pose.h"

#include "core/model/helpers.h"

namespace marrow {

std::vector<Affine> skinningTransforms(const Skeleton& skeleton, const Pose& pose) {
    std::vector<Affine> moves(skeleton.joints.size());
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        moves[index] = joint.parent < 0 ? Affine::Identity() : moves[joint.parent];
        if (index >= countOf(pose)) continue;
        const Mat3 axes = joint.orientation.toRotationMatrix();
        const Mat3 change = pose[index].rotation.toRotationMatrix() * pose[index].scale.asDiagonal();
        Affine own = Affine::Identity();
        own.linear() = axes * change * axes.transpose();
        own.translation() = joint.position + axes * pose[index].translation - own.linear() * joint.position;
        moves[index] = moves[index] * own;
    }
    return moves;
}

std::vector<Affine> posedFrames(const Skeleton& skeleton, const Pose& pose) {
    auto frames = skinningTransforms(skeleton, pose);
    for (int joint = 0; joint < skeleton.size(); ++joint)
        frames[joint] = frames[joint] * skeleton.joints[joint].frame();
    return frames;
}

Skeleton posed(Skeleton skeleton, const Pose& pose) {
    const auto frames = posedFrames(skeleton, pose);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        Joint& own = skeleton.joints[joint];
        const Quat orientation = Quat(nearestRotation(frames[joint].linear())).normalized();
        transformRule(own, Mat3(orientation * own.orientation.conjugate()));
        own.position = frames[joint].translation();
        own.orientation = orientation;
    }
    return skeleton;
}

} // namespace marrow
