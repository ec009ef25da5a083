#include "core/animation/webbing.h"

#include "core/animation/loose_joints.h"
#include "core/model/humanoid.h"
#include "core/model/parts.h"
#include "core/model/twist.h"

namespace marrow {
namespace {

constexpr float visibleShare = 0.02f;

struct TestStance {
    float armDrop, leftThigh, rightThigh, knees, elbows, head; // In degrees. Arms that do not drop by any stay.
};

Pose poseOf(const Skeleton& skeleton, const TestStance& stance) {
    const auto at = [&](const std::string& role) { return skeleton.joints[skeleton.findRole(role)].position; };
    const Vec3 up = snapped(at("head") - (at("thigh_l") + at("thigh_r")) / 2, 30);
    const Vec3 forward = snapped((at("thigh_l") - at("thigh_r")).cross(up), 30), left = up.cross(forward);
    Pose pose(skeleton.size());
    const auto set = [&](const std::string& role, const Quat& by) {
        if (const int joint = skeleton.findRole(role); joint >= 0)
            pose[joint].rotation =
                skeleton.joints[joint].orientation.conjugate() * by * skeleton.joints[joint].orientation;
    };
    for (const auto& [side, out] : {std::pair{"_l", left}, {"_r", Vec3(-left)}}) {
        const std::string upper = std::string("upperarm") + side, lower = std::string("lowerarm") + side;
        const Vec3 arm = skeleton.findRole(lower) < 0 ? out : Vec3(at(lower) - at(upper));
        const Vec3 wanted = std::cos(radians(stance.armDrop)) * out - std::sin(radians(stance.armDrop)) * up;
        if (stance.armDrop != 0) set(upper, rotationBetween(arm - arm.dot(forward) * forward, wanted));
        if (const Vec3 hinge = arm.cross(forward); hinge.norm() > 0.1f * arm.norm())
            set(lower, turn(hinge.normalized(), radians(stance.elbows)));
        set(std::string("calf") + side, turn(left, radians(stance.knees)));
    }
    set("thigh_l", turn(left, -radians(stance.leftThigh)));
    set("thigh_r", turn(left, -radians(stance.rightThigh)));
    set("head", turn(up, radians(stance.head)));
    return withTwistDriven(skeleton, withLooseJointsCarried(skeleton, carriersOf(skeleton), std::move(pose)));
}

/// In the order in which they are blamed for a triangle.
enum Place { LeftArm, RightArm, Legs, Elsewhere, PlaceCount };

std::vector<Place> placesOfJoints(const Skeleton& skeleton) {
    std::vector<Place> places;
    for (const Joint& joint : skeleton.joints) {
        const bool leg = joint.role.starts_with("thigh") || joint.role == "foot_l" || joint.role == "foot_r";
        places.push_back(joint.role == "upperarm_l"   ? LeftArm
                         : joint.role == "upperarm_r" ? RightArm
                         : leg                        ? Legs
                         : joint.parent < 0           ? Elsewhere
                                                      : places[joint.parent]);
    }
    return places;
}

Message sentenceFor(Place place) {
    switch (place) {
    case LeftArm: return Message::tr("Webbing stretches between the left arm and the body.");
    case RightArm: return Message::tr("Webbing stretches between the right arm and the body.");
    case Legs: return Message::tr("Webbing stretches between the legs, or from them to what they touch.");
    default: return Message::tr("Webbing stretches at the head or the trunk.");
    }
}

} // namespace

std::vector<Pose> testPoses(const Skeleton& skeleton) {
    if (!isHumanoid(skeleton)) return {};
    return {poseOf(skeleton, {65, 40, -25, 0, 0, 0}), poseOf(skeleton, {0, 70, 70, 95, 90, 0}),
            poseOf(skeleton, {-45, 0, 0, 0, 0, 45})};
}

Webbing webbingOf(const Rig& rig) {
    const auto poses = testPoses(rig.skeleton);
    if (!rig.weights || poses.empty()) return {};
    const TriangleMesh mesh = flattened(*rig.scene);
    const auto places = placesOfJoints(rig.skeleton);
    const size_t stride = (mesh.triangles.size() / 75'000) | 1;
    Webbing webbing;
    std::array<float, PlaceCount> worst{};
    for (const Pose& pose : poses) {
        const auto moves = skinningTransforms(rig.skeleton, pose);
        std::array<double, PlaceCount> webbed{};
        double whole = 0;
        for (size_t triangle = 0; triangle < mesh.triangles.size(); triangle += stride) {
            const Triangle& corners = mesh.triangles[triangle];
            std::array<Vec3, 3> moved{Vec3::Zero(), Vec3::Zero(), Vec3::Zero()};
            Place place = Elsewhere;
            for (int corner = 0; corner < 3; ++corner)
                for (const auto& [joint, weight] : rig.weights->of(corners[corner])) {
                    if (weight == 0) break;
                    moved[corner] += weight * (moves[joint] * mesh.positions[corners[corner]]);
                    if (weight > 0.05f) place = std::min(place, places[joint]);
                }
            const auto stretched = [&](int from) {
                const int to = (from + 1) % 3;
                return (moved[from] - moved[to]).squaredNorm() >
                       25 * (mesh.positions[corners[from]] - mesh.positions[corners[to]]).squaredNorm();
            };
            const float area = (moved[1] - moved[0]).cross(moved[2] - moved[0]).norm();
            whole += area;
            const bool skirt = rig.parts && rig.parts->of(corners[0]).role == "skirt"; // It is meant to span the legs.
            if (!skirt && (stretched(0) || stretched(1) || stretched(2))) webbed[place] += area;
        }
        float share = 0;
        for (int place = 0; place < PlaceCount && whole > 0; ++place) {
            share += static_cast<float>(webbed[place] / whole);
            worst[place] = std::max(worst[place], static_cast<float>(webbed[place] / whole));
        }
        webbing.share = std::max(webbing.share, share);
    }
    std::array order{LeftArm, RightArm, Legs, Elsewhere};
    std::ranges::stable_sort(order, std::greater{}, [&](Place place) { return worst[place]; });
    for (const Place place : order)
        if (worst[place] > std::min(0.2f * webbing.share, 0.005f)) webbing.places.push_back(sentenceFor(place));
    return webbing;
}

std::vector<Message> wordsFor(const Webbing& webbing) {
    if (webbing.share < visibleShare) return {};
    std::vector<Message> words = webbing.places;
    words.push_back(
        Message::tr("When the character moves, webbing is %1% of its surface. Check the joints there, add a "
                    "cut, or paint the weights.")
            .arg(std::round(100 * webbing.share)));
    return words;
}

} // namespace marrow
