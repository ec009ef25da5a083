#pragma once

#include "core/animation/puppet.h"
#include "core/model/humanoid.h"

namespace marrow {

// Angles are in degrees, and sides are 1 for the left and -1 for the right.
struct ArmPose {
    float drop = 72; ///< Below level.
    float swing = 0; ///< Forward.
    float twist = 0; ///< Outward: at 90 a level arm's palm faces forward.
    float elbow = 15;
    float wrist = 0; ///< Towards the thumb.
    float curl = 16; ///< Of each finger joint.
};

struct FootPose {
    Vec3 ankle;
    float tilt = 0;    ///< The heel's rise; negative with the toes up.
    float toes = 0;    ///< Their own tilt.
    float heading = 0; ///< To the left.
};

/// The standard humanoid, posed part by part: the trunk first, then the limbs.
class Performer {
public:
    void setTrunk(const Vec3& hips, const Quat& pelvis, const Quat& chest, const Quat& head);
    void setArm(float side, const ArmPose& arm);
    void setLeg(float side, const FootPose& foot);
    /// A leg off the ground, with its toes pointed. `swing` is forward from the line of the pelvis.
    void trailLeg(float side, float swing, float knee);
    /// Both feet flat, under the hips of the rest pose.
    void stand();

    [[nodiscard]] Pose pose() const { return puppet_.pose(); }

private:
    void set(const std::string& role, const Quat& turn);

    Puppet puppet_{standardHumanoid()};
    Quat pelvis_ = Quat::Identity(), chest_ = Quat::Identity();
};

/// A foot whose ankle would be at `flat`, tilted on its ball, or on its heel if `tilt` is negative.
[[nodiscard]] FootPose rocked(const Vec3& flat, float tilt);

} // namespace marrow
