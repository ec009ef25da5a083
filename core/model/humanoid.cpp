#include "core/model/humanoid.h"

#include <array>

namespace marrow {
namespace {

Skeleton buildStandard() {
    Skeleton skeleton;
    const auto chain = [&](std::string parent, const std::vector<std::pair<std::string, Vec3>>& links, float side) {
        for (const auto& [part, position] : links) {
            const std::string role = part + (side > 0 ? "_l" : side < 0 ? "_r" : "");
            const JointKind kind = part.ends_with("_end") ? JointKind::End : JointKind::Deform;
            skeleton.joints.push_back({role, skeleton.findRole(parent), position.cwiseProduct(Vec3(side, 1, 1)),
                                       Quat::Identity(), kind, role});
            parent = role;
        }
    };
    chain("",
          {{"root", {0, 0, 0}},
           {"pelvis", {0, 0.95f, 0}},
           {"spine_01", {0, 1.04f, 0}},
           {"spine_02", {0, 1.15f, 0}},
           {"spine_03", {0, 1.28f, 0}},
           {"neck_01", {0, 1.49f, 0}},
           {"head", {0, 1.59f, 0.01f}},
           {"head_end", {0, 1.75f, 0.01f}}},
          0);
    skeleton.joints[0].kind = JointKind::Control;
    for (const float side : {1.0f, -1.0f}) {
        chain("spine_03",
              {{"clavicle", {0.03f, 1.43f, 0}},
               {"upperarm", {0.18f, 1.43f, 0}},
               {"lowerarm", {0.46f, 1.43f, 0}},
               {"hand", {0.71f, 1.43f, 0}}},
              side);
        const auto finger = [&](const std::string& name, const Vec3& base, const Vec3& span) {
            chain(side > 0 ? "hand_l" : "hand_r",
                  {{name + "_01", base},
                   {name + "_02", base + 0.42f * span},
                   {name + "_03", base + 0.72f * span},
                   {name + "_end", base + span}},
                  side);
        };
        finger("thumb", {0.735f, 1.42f, 0.03f}, {0.07f, 0, 0.07f});
        finger("index", {0.81f, 1.43f, 0.026f}, {0.088f, 0, 0});
        finger("middle", {0.812f, 1.43f, 0}, {0.096f, 0, 0});
        finger("ring", {0.807f, 1.43f, -0.025f}, {0.088f, 0, 0});
        finger("pinky", {0.798f, 1.43f, -0.049f}, {0.07f, 0, 0});
    }
    for (const float side : {1.0f, -1.0f})
        chain("pelvis",
              {{"thigh", {0.1f, 0.92f, 0}},
               {"calf", {0.1f, 0.5f, 0}},
               {"foot", {0.1f, 0.08f, 0}},
               {"ball", {0.1f, 0.025f, 0.13f}},
               {"ball_end", {0.1f, 0.025f, 0.2f}}},
              side);
    return skeleton;
}

/// The standard joints' places, without frames, which are worked out from them.
const Skeleton& standardPlaces() {
    static const Skeleton skeleton = buildStandard();
    return skeleton;
}

/// Looks a skeleton's joints up by role.
class Anatomy {
public:
    explicit Anatomy(const Skeleton& skeleton) : skeleton_(skeleton) {}

    /// From one role to another; zero if either is missing.
    [[nodiscard]] Vec3 span(const std::string& from, const std::string& to) const {
        const int a = skeleton_.findRole(from), b = skeleton_.findRole(to);
        return a < 0 || b < 0 ? Vec3(0, 0, 0) : Vec3(skeleton_.joints[b].position - skeleton_.joints[a].position);
    }

    /// The unit direction of a role's bone: to the next joint of its chain, or else on from the one before.
    [[nodiscard]] Vec3 along(const std::string& role) const {
        const Skeleton& standard = standardPlaces();
        const int index = standard.findRole(role);
        if (role.starts_with("hand_")) {
            for (const char* knuckle : {"middle_01", "index_01"})
                if (const Vec3 found = span(role, knuckle + role.substr(4)); !found.isZero(0))
                    return found.normalized();
        } else {
            for (int next = index + 1; next < standard.size() && standard.joints[next].parent == next - 1; ++next)
                if (const Vec3 found = span(role, standard.joints[next].role); !found.isZero(0))
                    return found.normalized();
        }
        const int parent = standard.joints[index].parent;
        if (parent <= 0) return {0, 1, 0};
        const Vec3 before = along(standard.joints[parent].role);
        if (role.starts_with("foot_")) return forward("thigh", before);
        if (role.starts_with("ball_") && !role.starts_with("ball_end"))
            return forward("thigh", along("calf" + role.substr(4)));
        return before;
    }

    /// The way that the body faces, judged at a pair of joints.
    [[nodiscard]] Vec3 forward(const std::string& pair, const Vec3& vertical) const {
        const Vec3 facing = span(pair + "_r", pair + "_l").cross(vertical.dot(up()) < 0 ? Vec3(-vertical) : vertical);
        return facing.isZero(0) ? Vec3(0, 0, 1) : facing.normalized();
    }

    [[nodiscard]] Vec3 up() const {
        const Vec3 spine = span("pelvis", "neck_01").isZero(0) ? span("pelvis", "head") : span("pelvis", "neck_01");
        return spine.isZero(0) ? Vec3(0, 1, 0) : spine.normalized();
    }

private:
    const Skeleton& skeleton_;
};

/// The axis that a knee or elbow turns about. A nearly straight limb does not show it, so `usual` has a say.
Vec3 hinge(const Vec3& upper, const Vec3& lower, const Vec3& usual) {
    const Vec3 bend = upper.cross(lower);
    const float trust = std::clamp((bend.norm() - 0.25f) / 0.35f, 0.0f, 1.0f);
    return (trust * bend.normalized() + (1.001f - trust) * usual).normalized();
}

/// Sets frames by role, from each bone's direction and the axis that flexes it.
struct Framer {
    Skeleton& skeleton;
    Anatomy body{skeleton};

    void set(const std::string& role, const Vec3& flexAxis) {
        if (const int joint = skeleton.findRole(role); joint >= 0) {
            const Vec3 along = body.along(role);
            skeleton.joints[joint].orientation = frameAlong(along, flexAxis.cross(along));
        }
    }

    void leg(const std::string& side, const Vec3& left) {
        const Vec3 thigh = body.along("thigh" + side), calf = body.along("calf" + side);
        const Vec3 knee = hinge(thigh, calf, left), toes = body.along("foot" + side).cross(calf);
        const Vec3 ankle = toes.norm() > 0.3f ? toes.normalized() : knee;
        set("thigh" + side, -knee);
        set("calf" + side, knee);
        set("foot" + side, -ankle);
        for (const char* toe : {"ball", "ball_end"}) set(toe + side, ankle);
    }

    void arm(const std::string& side, const Vec3& outward, const Vec3& forward, const Vec3& up) {
        const float sign = side == "_l" ? 1 : -1;
        const Vec3 upper = body.along("upperarm" + side), lower = body.along("lowerarm" + side);
        const Vec3 elbow = hinge(upper, lower, rotationBetween(outward, upper) * outward.cross(forward));
        set("clavicle" + side, outward.cross(up));
        set("upperarm" + side, upper.cross(sign * elbow));
        set("lowerarm" + side, elbow);

        const Vec3 hand = body.along("hand" + side);
        Vec3 thumbward = rotationBetween(lower, hand) * elbow.cross(lower);
        for (const auto& [from, to] : {std::pair{"hand", "thumb_02"},
                                       {"middle_01", "index_01"},
                                       {"ring_01", "index_01"},
                                       {"pinky_01", "index_01"}})
            if (const Vec3 across = body.span(from + side, to + side); !across.isZero(0)) thumbward = across;
        const Vec3 palm = sign * hand.cross(thumbward).normalized(), curl = hand.cross(palm);
        set("hand" + side, curl);
        for (const char* link : {"_01", "_02", "_03", "_end"}) {
            for (const std::string finger : {"index", "middle", "ring", "pinky"}) set(finger + link + side, curl);
            // The thumb closes across the palm.
            set(std::string("thumb") + link + side, body.along("thumb_02" + side).cross(palm + sign * curl));
        }
    }
};

} // namespace

const Skeleton& standardHumanoid() {
    static const Skeleton skeleton = [] {
        Skeleton oriented = standardPlaces();
        orientHumanoid(oriented);
        return oriented;
    }();
    return skeleton;
}

bool isFinger(std::string_view role) {
    return std::ranges::count(fingerNames, role.substr(0, role.find('_'))) > 0;
}

bool isHumanoid(const Skeleton& skeleton) {
    return std::ranges::all_of(std::array{"pelvis", "head", "upperarm_l", "upperarm_r", "thigh_l", "thigh_r"},
                               [&](const char* role) { return skeleton.findRole(role) >= 0; });
}

void orientHumanoid(Skeleton& skeleton) {
    Framer framer{skeleton};
    const Vec3 up = framer.body.up(), hips = framer.body.forward("thigh", up),
               chest = framer.body.forward("upperarm", up);
    for (const char* role : {"pelvis", "spine_01"}) framer.set(role, up.cross(hips));
    for (const char* role : {"spine_02", "spine_03", "neck_01", "head", "head_end"}) framer.set(role, up.cross(chest));
    framer.leg("_l", up.cross(hips));
    framer.leg("_r", up.cross(hips));
    framer.arm("_l", up.cross(chest), chest, up);
    framer.arm("_r", chest.cross(up), chest, up);
}

} // namespace marrow
