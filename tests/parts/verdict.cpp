#include "tests/parts/verdict.h"

#include "core/animation/body_axes.h"
#include "core/animation/webbing.h"
#include "core/geometry/ray_caster.h"
#include "core/model/deform.h"
#include "core/model/humanoid.h"

#include <cstdio>

namespace marrow {
namespace {

using Vertices = std::vector<int>;

class Judge {
public:
    Judge(const Trial& trial, const Rig& rig)
        : trial_(trial), rig_(rig), skeleton_(rig.skeleton), mesh_(flattened(*rig.scene)) {
        height_ = 3.5f * (truth("upperarm_l") - truth("upperarm_r")).norm() / 0.8f;
        if (trial.joints.contains("foot_r")) height_ = 1.17f * (truth("head") - truth("foot_r")).y();
        poses_ = testPoses(skeleton_);
        poses_.push_back(poseOf([](const Joint& joint) { return isFinger(joint.role) ? 70.0f : 0; }));
        poses_.push_back(poseOf(
            [](const Joint& joint) { return joint.role.starts_with("spine") || joint.role == "neck_01" ? 20.0f : 0; }));
        for (const auto& [name, vertices] : trial.regions)
            if (name != "body") things_.insert(things_.end(), vertices.begin(), vertices.end());
    }

    Verdict judge() {
        const std::string& kind = trial_.kind;
        const auto isOneOf = [&](std::initializer_list<const char*> starts) {
            return std::ranges::any_of(starts, [&](const char* start) { return kind.starts_with(start); });
        };
        if (isOneOf({"sword", "staff", "shield", "backpack", "armour", "robot"})) note("bend", worstBend(), 1);
        if (isOneOf({"sword", "staff"})) {
            note("off the hand", strayWeight({"hand_r", "prop_r"}), 0.01f);
            note("fingers lost", static_cast<float>(fingersOf("_l") - fingersOf("_r")), 0.5f);
        }
        if (kind == "shield") note("off the arm", strayWeight({"lowerarm_l", "hand_l", "prop_l"}), 0.01f);
        if (isOneOf({"big_hat", "eyes_teeth"})) note("off the head", strayWeight({"head"}), 0.01f);
        if (hangs(kind))
            note("on limbs",
                 mostWeight(things_,
                            [&](int joint) {
                                return under(joint, {"upperarm_l", "upperarm_r", "thigh_l", "thigh_r"});
                            }),
                 0.05f);
        if (isOneOf({"robe", "skirt"})) note("% of leg edges through it", legShowing(), 0.01f);
        if (isOneOf({"pedestal", "stray", "two_people"})) standing();
        if (kind == "one_leg") lacking({"calf_l"});
        if (kind == "one_arm") lacking({"lowerarm_r"});
        if (kind == "bust") lacking({"thigh_l", "thigh_r"});
        if (kind == "head") lacking({"thigh_l", "thigh_r", "upperarm_l", "upperarm_r"});
        if (kind.ends_with("_fingers"))
            for (const char* side : {"_l", "_r"})
                note("fingers amiss", std::abs(fingersOf(side) - (kind[0] == 'f' ? 4.0f : 3)), 0.5f);
        note("worst joint", worstJoint(), 6);
        return verdict_;
    }

private:
    [[nodiscard]] Vec3 truth(const std::string& role) const { return rig_.placement * trial_.joints.at(role); }

    void note(const char* measure, float value, float limit) {
        std::array<char, 80> text{};
        std::snprintf(text.data(), text.size(), "%s%s %.2f%s", verdict_.figures.empty() ? "" : ", ", measure, value,
                      value < limit ? "" : "!");
        verdict_.figures += text.data();
        verdict_.right &= value < limit;
    }

    /// Each joint flexed by some degrees.
    [[nodiscard]] Pose poseOf(const std::function<float(const Joint&)>& degrees) const {
        Pose pose;
        for (const Joint& joint : skeleton_.joints) pose.push_back({turn(Vec3::UnitX(), radians(degrees(joint)))});
        return pose;
    }

    [[nodiscard]] std::vector<Vec3> posedBy(const Pose& pose) const {
        return deformed(mesh_.positions, *rig_.weights, skinningTransforms(skeleton_, pose));
    }

    [[nodiscard]] bool under(int joint, const std::vector<std::string>& roles) const {
        return std::ranges::any_of(roles, [&](const std::string& role) {
            return skeleton_.findRole(role) >= 0 && descendsFrom(skeleton_, joint, skeleton_.findRole(role));
        });
    }

    [[nodiscard]] float mostWeight(const Vertices& vertices, const std::function<bool(int joint)>& counts) const {
        std::vector<bool> counted;
        for (int joint = 0; joint < skeleton_.size(); ++joint) counted.push_back(counts(joint));
        float most = 0;
        for (const int vertex : vertices) {
            float sum = 0;
            for (const auto& [joint, weight] : rig_.weights->of(vertex)) sum += counted[joint] ? weight : 0;
            most = std::max(most, sum);
        }
        return most;
    }

    [[nodiscard]] float strayWeight(const std::vector<std::string>& roles) const {
        return mostWeight(things_,
                          [&](int joint) { return std::ranges::count(roles, skeleton_.joints[joint].role) == 0; });
    }

    [[nodiscard]] int fingersOf(const std::string& side) const {
        return static_cast<int>(std::ranges::count_if(
            fingerNames, [&](const char* name) { return skeleton_.findRole(name + ("_01" + side)) >= 0; }));
    }

    [[nodiscard]] Box boundsOf(const Vertices& vertices) const {
        Box box;
        for (const int vertex : vertices) box.extend(mesh_.positions[vertex]);
        return box;
    }

    /// The farthest that a vertex is from its region's best rigid fit, in % of the region's length.
    [[nodiscard]] float worstBend() const {
        float worst = 0;
        for (const Pose& pose : poses_) {
            const std::vector<Vec3> moved = posedBy(pose);
            for (const auto& [name, vertices] : trial_.regions) {
                if (name == "body") continue;
                Vec3 before = Vec3::Zero(), after = Vec3::Zero();
                for (const int vertex : vertices)
                    before += mesh_.positions[vertex] / countOf(vertices), after += moved[vertex] / countOf(vertices);
                Mat3 covariance = Mat3::Zero();
                for (const int vertex : vertices)
                    covariance += (moved[vertex] - after) * (mesh_.positions[vertex] - before).transpose();
                const Mat3 rotation = nearestRotation(covariance);
                const float length = boundsOf(vertices).sizes().maxCoeff();
                for (const int vertex : vertices)
                    worst = std::max(
                        worst,
                        100 * (moved[vertex] - after - rotation * (mesh_.positions[vertex] - before)).norm() / length);
            }
        }
        return worst;
    }

    /// The share of the legs' edges that pass through the cloth in a running stride, and did not at rest.
    [[nodiscard]] float legShowing() const {
        const auto isCloth = [&](const Triangle& face) { return std::ranges::binary_search(things_, face[0]); };
        TriangleMesh cloth = mesh_;
        std::erase_if(cloth.triangles, std::not_fn(isCloth));
        const RayCaster atRest(cloth);
        const float hem = boundsOf(things_).min().y() + 0.03f * height_;
        const auto isCovered = [&](int vertex) {
            const float height = mesh_.positions[vertex].y();
            return height > hem && height < truth("thigh_l").y() &&
                   !under(rig_.weights->of(vertex)[0].joint, {"upperarm_l", "upperarm_r"});
        };
        std::vector<std::pair<int, int>> edges;
        for (const Triangle& face : mesh_.triangles)
            for (int corner = 0; corner < 3 && !isCloth(face); ++corner)
                if (const int from = face[corner], to = face[(corner + 1) % 3];
                    isCovered(from) && isCovered(to) && !atRest.blocked(mesh_.positions[from], mesh_.positions[to]))
                    edges.emplace_back(from, to);
        float worst = 0;
        for (const float knees : {0.0f, 40.0f}) {
            Pose pose = poses_[0];
            for (const char* role : {"calf_l", "calf_r"}) {
                const int calf = skeleton_.findRole(role);
                pose[calf].rotation = turnOf(skeleton_.joints[calf], Vec3::UnitX(), knees);
            }
            cloth.positions = posedBy(pose);
            const RayCaster rays(cloth);
            const auto pierces = [&](const auto& edge) {
                return rays.blocked(cloth.positions[edge.first], cloth.positions[edge.second]);
            };
            worst = std::max(worst, 100.0f * std::ranges::count_if(edges, pierces) / countOf(edges));
        }
        return worst;
    }

    void standing() {
        float farthest = 0;
        for (Pose pose : poses_) {
            pose[skeleton_.findRole("pelvis")].translation.setConstant(0.2f * height_);
            const std::vector<Vec3> moved = posedBy(pose);
            for (const int vertex : things_)
                farthest = std::max(farthest, (moved[vertex] - mesh_.positions[vertex]).norm());
        }
        note("moves", 100 * farthest / height_, 0.01f);
        const float sole = rig_.placement.translation().y(); // Every trial has its soles at height 0.
        note("off the floor", 100 * std::abs(sole) / height_, 1.5f);
        note("off centre", 100 * std::hypot(truth("pelvis").x(), truth("pelvis").z()) / height_, 5);
    }

    void lacking(const std::vector<std::string>& roles) {
        note("on absent joints", mostWeight(trial_.regions.at("body"), [&](int joint) { return under(joint, roles); }),
             1e-6f);
        absent_ = roles;
        for (const char* role : {"neck_01", "head"})
            note(role,
                 1 - mostWeight(trial_.regions.at("body"),
                                [&](int joint) { return skeleton_.joints[joint].role == role; }),
                 0.7f);
    }

    /// Of the head and the limbs' joints that the mesh has.
    [[nodiscard]] float worstJoint() const {
        float worst = 0;
        for (const auto& [role, position] : trial_.joints) {
            const std::string stem(stemOf(role));
            const int joint = skeleton_.findRole(role);
            const bool main =
                std::ranges::count(std::array{"head", "upperarm", "lowerarm", "hand", "thigh", "calf", "foot"}, stem) >
                0;
            const bool cutAway = !marrow::boundsOf(mesh_.positions).contains(truth(role)) ||
                                 (trial_.kind == "one_arm" && role == "upperarm_r") ||
                                 (trial_.kind == "bust" && stem == "lowerarm");
            if (!main || role.ends_with("_end") || joint < 0 || cutAway || under(joint, absent_)) continue;
            worst = std::max(worst, skeleton_.joints[joint].carriesWeight()
                                        ? 100 * (skeleton_.joints[joint].position - truth(role)).norm() / height_
                                        : 100);
        }
        return worst;
    }

    const Trial& trial_;
    const Rig& rig_;
    const Skeleton& skeleton_;
    TriangleMesh mesh_;
    float height_ = 1;
    std::vector<Pose> poses_;
    Vertices things_;
    std::vector<std::string> absent_;
    Verdict verdict_;
};

} // namespace

Verdict verdictOn(const Trial& trial, const Rig& rig) {
    if (!isHumanoid(rig.skeleton)) return {false, "no humanoid!"};
    // A cut adds vertices to the end of a mesh, which moves the numbers of those in later meshes.
    std::vector<int> renumbered;
    for (int mesh = 0, first = 0; mesh < countOf(trial.scene.meshes);
         first += countOf(rig.scene->meshes[mesh++].positions))
        for (int vertex = 0; vertex < countOf(trial.scene.meshes[mesh].positions); ++vertex)
            renumbered.push_back(first + vertex);
    Trial judged{trial.kind, {}, trial.regions, trial.joints};
    for (auto& [name, vertices] : judged.regions)
        for (int& vertex : vertices) vertex = renumbered[vertex];
    return Judge(judged, rig).judge();
}

bool hangs(const std::string& kind) {
    return kind == "long_hair" || kind == "cape" || kind == "wings" || kind == "tail";
}

} // namespace marrow
