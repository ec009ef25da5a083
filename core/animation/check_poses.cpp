#include "core/animation/check_poses.h"

#include "core/animation/body_axes.h"
#include "core/animation/loose_joints.h"
#include "core/animation/range_of_motion.h"
#include "core/model/humanoid.h"

namespace marrow {
namespace {

/// Builds a humanoid's pose from the root outward.
class Poser {
public:
    explicit Poser(const Skeleton& skeleton)
        : skeleton_(skeleton), bones_(boneDirections(skeleton)), body_(bodyAxesOf(skeleton)), pose_(skeleton.size()) {}

    [[nodiscard]] const Pose& pose() const { return pose_; }

    /// Turns every joint of a stem about an axis given as left, up and forward, by `degrees` in all.
    void bend(std::string_view stem, const Vec3& axis, float degrees) {
        const auto matches = [&](const Joint& joint) {
            return stemOf(joint.role) == stem && joint.kind == JointKind::Deform;
        };
        const auto count = static_cast<float>(std::ranges::count_if(skeleton_.joints, matches));
        for (int joint = 0; joint < skeleton_.size(); ++joint)
            if (matches(skeleton_.joints[joint]))
                pose_[joint].rotation = turnOf(skeleton_.joints[joint], inModel(axis, Side::Left), degrees / count);
    }

    /// Points both bones of a stem in a direction given as outward, up and forward.
    void aim(const std::string& stem, const Vec3& direction) {
        forBoth(stem, [&](int joint, Side side) {
            const Mat3 carried = moveOf(skeleton_.joints[joint].parent).linear();
            setRotation(joint, rotationBetween(bones_[joint], carried.transpose() * inModel(direction, side)));
        });
    }

    /// Lifts both bones of a stem toward the head.
    void shrug(const std::string& stem, float degrees) {
        forBoth(stem, [&](int joint, Side) {
            pose_[joint].rotation = turnOf(skeleton_.joints[joint], bones_[joint].cross(body_.up), degrees);
        });
    }

    /// Turns the feet flat and lowers the body until they are where they were. Feet that are not children of the
    /// legs, as in a rig made for inverse kinematics, are brought to the ankles.
    void stand() {
        Vec3 drop = Vec3::Zero();
        forBoth("foot", [&](int foot, Side side) {
            const Joint& joint = skeleton_.joints[foot];
            const int calf = skeleton_.findRole(side == Side::Left ? "calf_l" : "calf_r");
            const Vec3 ankle = moveOf(calf < 0 ? joint.parent : calf) * joint.position;
            const Affine carried = moveOf(joint.parent);
            setRotation(foot, Quat(Mat3(carried.linear().transpose())));
            pose_[foot].translation =
                joint.orientation.conjugate() * (carried.inverse(Eigen::Isometry) * ankle - joint.position);
            drop += 0.5f * (joint.position - ankle);
        });
        for (int joint = 0; joint < skeleton_.size(); ++joint)
            if (skeleton_.joints[joint].parent < 0)
                pose_[joint].translation += skeleton_.joints[joint].orientation.conjugate() * drop;
    }

private:
    template <class Visit>
    void forBoth(const std::string& stem, const Visit& visit) {
        for (const Side side : {Side::Left, Side::Right})
            if (const int joint = skeleton_.findRole(onSide(stem, side)); joint >= 0) visit(joint, side);
    }

    [[nodiscard]] Vec3 inModel(const Vec3& direction, Side side) const {
        return (side == Side::Left ? direction.x() : -direction.x()) * body_.left + direction.y() * body_.up +
               direction.z() * body_.forward;
    }

    [[nodiscard]] Affine moveOf(int joint) const {
        return joint < 0 ? Affine::Identity() : skinningTransforms(skeleton_, pose_)[joint];
    }

    void setRotation(int joint, const Quat& inBindSpace) {
        const Quat& frame = skeleton_.joints[joint].orientation;
        pose_[joint].rotation = (frame.conjugate() * inBindSpace * frame).normalized();
    }

    const Skeleton& skeleton_;
    std::vector<Vec3> bones_;
    BodyAxes body_;
    Pose pose_;
};

/// The chosen joints at `share` of their main bends. Empty if there are none.
template <class Chosen>
std::optional<Pose> mainBends(const Skeleton& skeleton, float share, const Chosen& chosen) {
    const auto ranges = jointRanges(skeleton);
    std::optional<Pose> pose;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (ranges[joint].empty() || !chosen(skeleton.joints[joint])) continue;
        if (!pose) pose.emplace(skeleton.size());
        (*pose)[joint].rotation = Quat::Identity().slerp(share, ranges[joint][0]).normalized();
    }
    if (pose) pose = withLooseJointsCarried(skeleton, carriersOf(skeleton), *pose);
    return pose;
}

bool isKnuckle(const Joint& joint) {
    return isFinger(joint.role) && joint.role.find("metacarpal") == std::string::npos;
}

} // namespace

std::optional<Pose> checkPose(const Skeleton& skeleton, std::string_view name) {
    if (name == "bent") return mainBends(skeleton, 0.5f, [](const Joint&) { return true; });
    if (!isHumanoid(skeleton)) return std::nullopt;
    if (name == "fist") return mainBends(skeleton, 1, isKnuckle);
    Poser poser(skeleton);
    if (name == "raised-arms") {
        poser.shrug("clavicle", 25);
        poser.aim("upperarm", {0.6f, 1, 0.2f});
        poser.aim("lowerarm", {0.2f, 1, 0.3f});
    } else if (name == "crouch") {
        poser.bend("spine", Vec3::UnitX(), 32);
        poser.bend("neck", Vec3::UnitX(), -20);
        poser.aim("thigh", {0.3f, 0, 1});
        poser.aim("calf", {-0.05f, -1, -0.6f});
        poser.aim("upperarm", {0.45f, -0.7f, 0.7f});
        poser.aim("lowerarm", {-0.1f, 0.45f, 1});
        poser.stand();
    } else if (name == "turned-head") {
        poser.bend("neck", Vec3::UnitY(), 28);
        poser.bend("head", {-0.2f, 1, 0}, 42);
    } else {
        return std::nullopt;
    }
    return poser.pose();
}

} // namespace marrow
