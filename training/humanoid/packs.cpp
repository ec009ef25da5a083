#include "training/humanoid/packs.h"

#include "core/neural/networks.h"
#include "core/rigging/humanoid/views.h"
#include "core/rigging/label/label.h"

#include <nlohmann/json.hpp>

namespace marrow::humanoid {
namespace {

/// Gives roles to the last three weighted joints of each finger whose name says which it is.
void nameFingers(Skeleton& skeleton, const std::string& side) {
    const int arm = skeleton.findRole("lowerarm" + side);
    for (int finger = 0; finger < 5 && arm >= 0; ++finger) {
        std::vector<int> chain;
        for (int index = 0; index < skeleton.size(); ++index) {
            std::string name = skeleton.joints[index].name;
            std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
            const auto has = [&](const std::string& word) { return name.find(word) != std::string::npos; };
            const bool named =
                has(fingerNames[finger]) || has(" finger" + std::to_string(finger)) || (finger == 4 && has("little"));
            if (named && skeleton.joints[index].carriesWeight() && descendsFrom(skeleton, index, arm))
                chain.push_back(index);
        }
        for (int link = 0; link < 3 && chain.size() >= 3; ++link)
            skeleton.joints[chain[chain.size() - 3 + link]].role =
                fingerNames[finger] + ("_0" + std::to_string(link + 1)) + side;
    }
}

/// Each joint's nearest ancestor, or itself, that has a standard role.
std::vector<int> standardOwners(const Skeleton& skeleton) {
    std::vector<int> owners;
    for (const Joint& joint : skeleton.joints) {
        const int own = standardHumanoid().findRole(joint.role);
        owners.push_back(own >= 0            ? own
                         : joint.parent >= 0 ? owners[joint.parent]
                                             : standardHumanoid().findRole("pelvis"));
    }
    return owners;
}

/// Places the joints that have no label, well enough to pose and reshape by.
struct Guesser {
    Puppet& puppet;
    Box bounds = boundsOf(puppet.mesh.positions);

    void guess(const std::string& role, const Vec3& position) {
        if (Joint& joint = puppet.joint(role); joint.confidence == 0) joint.position = position;
    }
    [[nodiscard]] Vec3 between(const std::string& from, const std::string& to, float share) const {
        return puppet.at(from) + share * (puppet.at(to) - puppet.at(from));
    }

    void spine() {
        puppet.joint("pelvis").confidence = 0; // Artists put it anywhere from the crotch to the waist.
        guess("root", {0, bounds.min().y(), 0});
        guess("pelvis", between("thigh_l", "thigh_r", 0.5f));
        guess("neck_01", between("upperarm_l", "upperarm_r", 0.5f));
        guess("head", between("pelvis", "neck_01", 1.1f));
        guess("head_end", between("pelvis", "head", 1.3f));
        for (int link = 1; link <= 3; ++link)
            guess("spine_0" + std::to_string(link), between("pelvis", "neck_01", 0.16f * link));
    }

    void arm(const std::string& side) {
        const int forearm = puppet.skeleton.findRole("lowerarm" + side);
        const Vec3 elbow = puppet.at("lowerarm" + side);
        Vec3 tip = elbow;
        for (int vertex = 0; vertex < puppet.weights.vertexCount(); ++vertex)
            if (descendsFrom(puppet.skeleton, puppet.weights.of(vertex)[0].joint, forearm) &&
                std::abs(puppet.mesh.positions[vertex].x()) > std::abs(tip.x()))
                tip = puppet.mesh.positions[vertex];
        guess("clavicle" + side, between("neck_01", "upperarm" + side, 0.2f));
        guess("hand" + side, elbow + 0.55f * (tip - elbow));
        const Vec3 wrist = puppet.at("hand" + side);
        const int first = puppet.skeleton.findRole("hand" + side);
        const Skeleton& standard = standardHumanoid();
        const Vec3 usual =
            standard.joints[standard.findRole("middle_end" + side)].position - standard.joints[first].position;
        for (int index = first + 1; index <= first + 20; ++index) {
            const Joint& joint = puppet.skeleton.joints[index];
            const Joint& parent = puppet.skeleton.joints[joint.parent];
            const Vec3 offset = standard.joints[index].position - standard.joints[first].position;
            if (joint.kind == JointKind::End && parent.confidence > 0)
                guess(joint.role, between(puppet.skeleton.joints[parent.parent].role, parent.role, 1.9f));
            else
                guess(joint.role,
                      wrist + (tip - wrist).norm() / usual.norm() * (rotationBetween(usual, tip - wrist) * offset));
        }
    }

    void leg(const std::string& side) {
        const float height = bounds.sizes().y();
        if (Joint& foot = puppet.joint("foot" + side);
            foot.confidence == 0 || foot.position.y() < bounds.min().y() + 0.028f * height) {
            const Vec3 below = foot.confidence > 0 ? foot.position : puppet.at("calf" + side);
            foot.confidence = 0; // On the sole, which is another convention.
            foot.position = {below.x(), bounds.min().y() + 0.05f * height, below.z()};
        }
        guess("ball" + side, puppet.at("foot" + side) + height * Vec3(0, -0.03f, 0.07f));
        guess("ball_end" + side, puppet.at("ball" + side) + height * Vec3(0, 0, 0.04f));
    }
};

void applyJointMap(Skeleton& skeleton, const nlohmann::json& map) {
    for (Joint& joint : skeleton.joints) joint.role.clear();
    for (const auto& [role, name] : map.items())
        skeleton.joints.at(skeleton.find(name.get<std::string>())).role = role == "neck" ? "neck_01" : role;
    for (const char* side : {"_l", "_r"}) nameFingers(skeleton, side);
}

/// Whether the roles describe a figure that stands: its head on top, its limbs whole, apart and on their own sides.
bool isPlausible(const Skeleton& skeleton, float height) {
    const auto at = [&](const std::string& role) {
        const int joint = skeleton.findRole(role);
        return joint < 0 ? Vec3(Vec3::Constant(NAN)) : skeleton.joints[joint].position;
    };
    const float least = 0.03f * height;
    bool plausible = true;
    for (const std::string stem : {"upperarm", "lowerarm", "thigh", "calf"})
        plausible = plausible && at(stem + "_l").x() - at(stem + "_r").x() > least;
    for (const std::string side : {"_l", "_r"})
        plausible = plausible && at("head").y() > at("thigh" + side).y() &&
                    at("thigh" + side).y() - at("calf" + side).y() > least &&
                    (at("upperarm" + side) - at("lowerarm" + side)).norm() > least;
    return plausible;
}

/// With the roles that a joint map would give, and its hips over the origin, about which accessories are mirrored.
std::optional<Rig> modelLabelled(Networks& networks, const Rig& artists) {
    Rig rig = withRoles(networks, artists);
    const float height = boundsOf(rig).sizes().y();
    if (!isPlausible(rig.skeleton, height)) // Some artists name the sides as the viewer sees them.
        for (Joint& joint : rig.skeleton.joints) joint.role = mirroredRole(joint.role);
    if (!isPlausible(rig.skeleton, height)) return {};
    for (Joint& joint : rig.skeleton.joints) // Artists differ too much in these for them to be labels.
        if (joint.role == "root" || joint.role.starts_with("spine") || joint.role.find("_end") != std::string::npos)
            joint.role.clear();
    const auto at = [&](const char* role) { return rig.skeleton.joints[rig.skeleton.findRole(role)].position; };
    const Vec3 hips = (at("thigh_l") + at("thigh_r")) / 2;
    return transformed(rig, Affine(Eigen::Translation3f(-hips.x(), 0, -hips.z())));
}

} // namespace

Result<std::vector<RiggedCharacter>> readHumanoids(const Path& data, Split split,
                                                   std::optional<Collection> collection) {
    const auto text = readFile(data / "characters/joint_map.json");
    if (!text) return text.error();
    const auto maps = nlohmann::json::parse(*text);
    auto characters = readCharacters(data, {{split}, BodyKind::Humanoid, collection});
    if (!characters) return characters;
    Networks networks(neural::Device::Cpu);
    std::vector<RiggedCharacter> labelled;
    for (auto& [file, rig] : *characters) {
        if (file.collection == Collection::Packs) applyJointMap(rig.skeleton, maps.at(file.name()));
        if (const auto known = file.collection == Collection::Packs ? rig : modelLabelled(networks, rig))
            labelled.push_back({file, *known});
    }
    return labelled;
}

Puppet puppetOf(const Rig& rig) {
    Puppet puppet{flattened(*rig.scene), Weights(rig.weights->vertexCount(), 4)};
    const Weights merged = remapped(*rig.weights, standardOwners(rig.skeleton));
    for (int vertex = 0; vertex < merged.vertexCount(); ++vertex) {
        std::vector<Influence> row(merged.of(vertex).begin(), merged.of(vertex).end());
        puppet.weights.set(vertex, row);
    }
    for (Joint& joint : puppet.skeleton.joints) {
        const int own = rig.skeleton.findRole(joint.role);
        joint.confidence = own >= 0 ? 1 : 0;
        if (own >= 0) joint.position = rig.skeleton.joints[own].position;
    }
    for (int finger = 0; finger < 5; ++finger)
        puppet.fingers[finger] = puppet.joint(fingerNames[finger] + std::string("_01_l")).confidence > 0;
    Guesser guesser{puppet};
    guesser.spine();
    for (const char* side : {"_l", "_r"}) {
        guesser.arm(side);
        guesser.leg(side);
    }
    orientHumanoid(puppet.skeleton);
    return puppet;
}

} // namespace marrow::humanoid
