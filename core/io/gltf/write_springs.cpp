#include "core/io/gltf/write_springs.h"

#include <map>
#include <set>

namespace marrow::io::gltf {
namespace {

/// Moves the spheres, capsules and planes at or below `json`.
void moveShapes(Json& json, const Affine& by, float scale) {
    if (!json.is_object()) return;
    for (auto field = json.begin(); field != json.end(); ++field) {
        const std::string& kind = field.key();
        if (kind != "sphere" && kind != "capsule" && kind != "plane") {
            if (kind != "extras") moveShapes(*field, by, scale);
            continue;
        }
        const auto vector = [&](const char* name, Vec3 value) {
            readNumbers(*field, name, {value.data(), 3});
            return value;
        };
        (*field)["offset"] = arrayOf(Vec3(by * vector("offset", {0, 0, 0})));
        if (kind == "capsule") (*field)["tail"] = arrayOf(Vec3(by * vector("tail", {0, 0, 0})));
        if (kind == "plane")
            (*field)["normal"] = arrayOf(Vec3((by.linear() * vector("normal", {0, 0, 1})).normalized()));
        else
            (*field)["radius"] = scale * numberOr(*field, "radius", 0);
    }
}

void carryColliders(const Builder& builder, Json& json) {
    if (!json.contains("colliders")) return;
    for (Json& collider : json["colliders"]) {
        const int node = indexBelow(member(collider, "node"), builder.asset.nodes.size());
        const int branch = std::max(builder.branchFor(node), 0);
        moveShapes(collider, intoBranch(builder, node, branch), builder.asset.scale);
        collider["node"] = builder.numberOf[branch];
    }
}

/// Returns the branches that swing. A chain goes on without the joints that were deleted.
std::set<int> carrySprings(const Builder& builder, Json& json) {
    std::set<int> swinging;
    Json springs = Json::array();
    for (Json spring : list(json, "springs")) {
        Json joints = Json::array();
        for (Json joint : list(spring, "joints")) {
            const int branch = builder.tree.ofNode[indexBelow(member(joint, "node"), builder.asset.nodes.size())];
            if (branch < 0) continue;
            swinging.insert(branch);
            joint["node"] = builder.numberOf[branch];
            if (joint.contains("hitRadius")) joint["hitRadius"] = builder.asset.scale * numberOr(joint, "hitRadius", 0);
            joints.push_back(std::move(joint));
        }
        if (joints.empty()) continue;
        spring["joints"] = std::move(joints);
        if (const int centre = builder.branchFor(member(spring, "center")); centre >= 0)
            spring["center"] = builder.numberOf[centre];
        else
            spring.erase("center");
        springs.push_back(std::move(spring));
    }
    json.erase("springs");
    if (!springs.empty()) json["springs"] = std::move(springs);
    return swinging;
}

int branchOfJoint(const Builder& builder, int joint) {
    return std::max(builder.tree.ofJoint[indexBelow(joint, builder.tree.ofJoint.size())], 0);
}

/// Returns the number of the first.
int addColliders(const Builder& builder, const std::vector<SpringCollider>& colliders, Json& json) {
    const int first = countOf(member(json, "colliders"));
    for (const SpringCollider& collider : colliders) {
        const int branch = branchOfJoint(builder, collider.joint);
        const Affine toLocal = builder.tree.branches[branch].frame.inverse();
        Json entry{{"node", builder.numberOf[branch]}};
        entry["shape"]["capsule"] = {{"offset", arrayOf(Vec3(toLocal * collider.from))},
                                     {"tail", arrayOf(Vec3(toLocal * collider.to))},
                                     {"radius", collider.radius}};
        json["colliders"].push_back(std::move(entry));
    }
    return first;
}

} // namespace

Affine intoBranch(const Builder& builder, int node, int to) {
    return builder.tree.branches[to].frame.inverse() * builder.asset.nodes[node].frame *
           Eigen::Scaling(builder.asset.scale);
}

Json springBonesOf(const Builder& builder, Json own, const WriteOptions& options) {
    Json json = own.is_object() ? std::move(own) : Json::object();
    carryColliders(builder, json);
    const auto swinging = carrySprings(builder, json);
    std::optional<int> firstCollider;
    std::map<std::vector<int>, int> groups;
    for (const SpringChain& chain : options.springs) {
        const auto swings = [&](int joint) { return swinging.contains(branchOfJoint(builder, joint)); };
        if (chain.joints.empty() || std::ranges::any_of(chain.joints, swings)) continue;
        Json spring{{"name", chain.name}};
        for (int link = 0; const int joint : chain.joints)
            spring["joints"].push_back({{"node", builder.numberOf[branchOfJoint(builder, joint)]},
                                        {"hitRadius", chain.radius(link++)},
                                        {"stiffness", chain.stiffness},
                                        {"dragForce", chain.drag},
                                        {"gravityPower", chain.gravity},
                                        {"gravityDir", {0, -1, 0}}});
        if (!firstCollider) firstCollider = addColliders(builder, options.colliders, json);
        if (!chain.colliders.empty()) {
            const auto [group, isNew] = groups.try_emplace(chain.colliders, countOf(member(json, "colliderGroups")));
            Json members;
            for (const int collider : chain.colliders) members.push_back(*firstCollider + collider);
            if (isNew) json["colliderGroups"].push_back({{"name", "body"}, {"colliders", members}});
            spring["colliderGroups"].push_back(group->second);
        }
        json["springs"].push_back(std::move(spring));
    }
    if (json.empty()) return {};
    json["specVersion"] = "1.0";
    return json;
}

} // namespace marrow::io::gltf
