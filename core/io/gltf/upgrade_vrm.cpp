#include "core/io/common/text.h"
#include "core/io/gltf/read_scene.h"
#include "core/io/gltf/upgrade_mtoon.h"
#include "core/io/gltf/vrm_bones.h"

namespace marrow::io::gltf {
namespace {

using Names = std::initializer_list<std::pair<std::string_view, const char*>>;

const char* renamed(std::string_view old, Names names, const char* otherwise = nullptr) {
    const auto found = std::ranges::find(names, old, [](const auto& pair) { return pair.first; });
    return found == names.end() ? otherwise : found->second;
}

/// 0.x keeps its vectors in Unity's axes, whose Z is the opposite of the file's.
Json pointOf(const Json& vector) {
    return {numberOr(vector, "x", 0), numberOr(vector, "y", 0), -numberOr(vector, "z", 0)};
}

/// A Creative Commons licence sets the terms that 0.x has no fields for, and stays named by its address.
void addLicence(const Json& old, Json& meta) {
    const std::string licence = textOr(old, "licenseName");
    const auto has = [&](const char* part) { return licence.find(part) != std::string::npos; };
    const bool commons = licence == "CC0" || licence.starts_with("CC_BY");
    const bool commercial = member(old, "commercialUssageName") == "Allow" && !has("_NC");
    meta["commercialUsage"] = !commercial ? "personalNonProfit" : commons ? "corporation" : "personalProfit";
    meta["creditNotation"] = licence == "CC0" ? "unnecessary" : "required";
    meta["allowRedistribution"] = commons;
    meta["modification"] = commons && !has("_ND") ? "allowModificationRedistribution" : "prohibited";
    std::vector<std::string> addresses{textOr(old, "otherLicenseUrl"), textOr(old, "otherPermissionUrl")};
    if (commons) {
        std::string kind = lowered(licence.substr(3));
        std::ranges::replace(kind, '_', '-');
        addresses.insert(addresses.begin(),
                         "https://creativecommons.org/" +
                             (kind.empty() ? "publicdomain/zero/1.0/" : "licenses/" + kind + "/4.0/"));
    }
    std::erase(addresses, "");
    if (!addresses.empty()) meta["otherLicenseUrl"] = addresses[0];
    for (size_t more = 1; more < addresses.size(); ++more)
        if (addresses[more] != addresses[more - 1]) meta["references"].push_back(addresses[more]);
}

Json metaOf(const Json& old, const Json& textures) {
    Json meta{{"licenseUrl", "https://vrm.dev/licenses/1.0/"},
              {"avatarPermission",
               renamed(textOr(old, "allowedUserName"),
                       {{"Everyone", "everyone"}, {"ExplicitlyLicensedPerson", "onlySeparatelyLicensedPerson"}},
                       "onlyAuthor")},
              {"allowExcessivelyViolentUsage", member(old, "violentUssageName") == "Allow"},
              {"allowExcessivelySexualUsage", member(old, "sexualUssageName") == "Allow"}};
    for (const auto& [from, to] :
         {std::pair{"title", "name"}, {"version", "version"}, {"contactInformation", "contactInformation"}})
        if (!textOr(old, from).empty()) meta[to] = member(old, from);
    for (const auto& [from, to] : {std::pair{"author", "authors"}, {"reference", "references"}})
        if (!textOr(old, from).empty()) meta[to].push_back(member(old, from));
    if (const Json& texture = member(old, "texture"); texture.is_number() && texture >= 0 && texture < textures.size())
        meta["thumbnailImage"] = member(textures[texture.get<size_t>()], "source");
    addLicence(old, meta);
    return meta;
}

Json humanBonesOf(const Json& old) {
    Json bones = Json::object();
    const auto before = vrmBones(true), after = vrmBones();
    for (const Json& entry : list(old, "humanBones")) {
        const auto bone = std::ranges::find(before, textOr(entry, "bone"), &VrmBone::name);
        if (bone != before.end() && member(entry, "node") != -1 && entry.contains("node"))
            bones[after[bone - before.begin()].name]["node"] = member(entry, "node");
    }
    return bones;
}

/// 0.x names a mesh where 1.0 names a node.
class MeshNodes {
public:
    explicit MeshNodes(const Json& nodes) {
        for (int node = 0; node < countOf(nodes); ++node)
            if (nodes[node].contains("mesh")) first_.try_emplace(member(nodes[node], "mesh"), node);
    }

    void add(Json& entries, const Json& old, Json entry) const {
        const auto found = first_.find(member(old, "mesh"));
        if (found == first_.end()) return;
        entry["node"] = found->second;
        entries.push_back(std::move(entry));
    }

private:
    std::map<Json, int> first_;
};

void addMaterialBind(Json& expression, const Json& old, int material) {
    const std::string property = textOr(old, "propertyName");
    std::array<float, 4> value{};
    if (list(old, "targetValue").size() < value.size()) return;
    readNumbers(old, "targetValue", value);
    if (const char* type = renamed(property, {{"_Color", "color"},
                                              {"_EmissionColor", "emissionColor"},
                                              {"_ShadeColor", "shadeColor"},
                                              {"_RimColor", "rimColor"},
                                              {"_OutlineColor", "outlineColor"}}))
        expression["materialColorBinds"].push_back(
            {{"material", material}, {"type", type}, {"targetValue", linearColour(member(old, "targetValue"), 4)}});
    if (property == "_MainTex_ST")
        expression["textureTransformBinds"].push_back(
            {{"material", material}, {"scale", {value[0], value[1]}}, {"offset", {value[2], 1 - value[3] - value[1]}}});
}

Json expressionsOf(const Json& old, const MeshNodes& meshNodes, const Json& materials) {
    std::map<std::string, int> materialNamed;
    for (int index = 0; index < countOf(materials); ++index)
        materialNamed.try_emplace(textOr(materials[index], "name"), index);
    Json expressions = Json::object();
    for (const Json& group : list(old, "blendShapeGroups")) {
        Json expression{{"isBinary", member(group, "isBinary") == true}}, binds;
        for (const Json& bind : list(group, "binds"))
            meshNodes.add(binds, bind,
                          {{"index", member(bind, "index")}, {"weight", numberOr(bind, "weight", 100) / 100}});
        if (!binds.empty()) expression["morphTargetBinds"] = std::move(binds);
        for (const Json& value : list(group, "materialValues"))
            if (const auto found = materialNamed.find(textOr(value, "materialName")); found != materialNamed.end())
                addMaterialBind(expression, value, found->second);
        const std::string name = textOr(group, "name"), kind = textOr(group, "presetName", "unknown");
        const char* preset = renamed(kind == "unknown" && lowered(name) == "surprised" ? "surprised" : kind,
                                     {{"neutral", "neutral"},
                                      {"joy", "happy"},
                                      {"angry", "angry"},
                                      {"sorrow", "sad"},
                                      {"fun", "relaxed"},
                                      {"surprised", "surprised"},
                                      {"a", "aa"},
                                      {"i", "ih"},
                                      {"u", "ou"},
                                      {"e", "ee"},
                                      {"o", "oh"},
                                      {"blink", "blink"},
                                      {"blink_l", "blinkLeft"},
                                      {"blink_r", "blinkRight"},
                                      {"lookup", "lookUp"},
                                      {"lookdown", "lookDown"},
                                      {"lookleft", "lookLeft"},
                                      {"lookright", "lookRight"}});
        (preset ? expressions["preset"][preset] : expressions["custom"][name]) = std::move(expression);
    }
    return expressions;
}

void addFirstPerson(const Json& old, const MeshNodes& meshNodes, Json& vrm) {
    Json annotations;
    for (const Json& entry : list(old, "meshAnnotations"))
        meshNodes.add(annotations, entry,
                      {{"type", renamed(textOr(entry, "firstPersonFlag"),
                                        {{"Both", "both"},
                                         {"ThirdPersonOnly", "thirdPersonOnly"},
                                         {"FirstPersonOnly", "firstPersonOnly"}},
                                        "auto")}});
    if (!annotations.empty()) vrm["firstPerson"]["meshAnnotations"] = std::move(annotations);
    const bool byShapes = textOr(old, "lookAtTypeName") == "BlendShape";
    Json& lookAt = vrm["lookAt"] = {{"type", byShapes ? "expression" : "bone"},
                                    {"offsetFromHeadBone", pointOf(member(old, "firstPersonBoneOffset"))}};
    for (const std::string way : {"HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp"}) {
        const Json& range = member(old, ("lookAt" + way).c_str());
        lookAt["rangeMap" + way] = {{"inputMaxValue", numberOr(range, "xRange", 90)},
                                    {"outputScale", numberOr(range, "yRange", byShapes ? 1 : 10)}};
    }
}

/// In 0.x the last bone of a chain swings too, as if it were 7 cm long. In 1.0 a node must mark that tip.
int addTip(Json& nodes, int last) {
    Vec3 along(0, 0, 0);
    Quat rotation = Quat::Identity();
    readNumbers(nodes[last], "translation", {along.data(), 3});
    readNumbers(nodes[last], "rotation", {rotation.coeffs().data(), 4});
    const Vec3 tip = 0.07f * (along.isZero(0) ? Vec3(0, -1, 0) : rotation.conjugate() * along).normalized();
    nodes[last]["children"].push_back(nodes.size());
    nodes.push_back({{"name", textOr(nodes[last], "name") + "_end"}, {"translation", {tip.x(), tip.y(), tip.z()}}});
    return countOf(nodes) - 1;
}

/// A group of 0.x swings all that is below its bones. Each chain follows first children, and the others start their
/// own.
void addSprings(const Json& group, Json& nodes, std::vector<bool>& taken, Json& json) {
    const Json& gravity = member(group, "gravityDir");
    Json joint{{"hitRadius", numberOr(group, "hitRadius", 0)},
               {"stiffness", numberOr(group, "stiffiness", 1)},
               {"dragForce", numberOr(group, "dragForce", 0.4f)},
               {"gravityPower", numberOr(group, "gravityPower", 0)},
               {"gravityDir", {-numberOr(gravity, "x", 0), numberOr(gravity, "y", -1), numberOr(gravity, "z", 0)}}};
    Json model{{"name", textOr(group, "comment")}};
    if (numberOr(group, "center", -1) >= 0) model["center"] = member(group, "center");
    for (const Json& colliders : list(group, "colliderGroups"))
        if (colliders >= 0 && colliders < member(json, "colliderGroups").size())
            model["colliderGroups"].push_back(colliders);
    std::deque<Json> starts(list(group, "bones").begin(), list(group, "bones").end());
    for (; !starts.empty(); starts.pop_front()) {
        Json spring = model;
        for (int node = starts.front() == -1 ? -1 : indexBelow(starts.front(), taken.size());
             node >= 0 && !taken[node];) {
            taken[node] = true;
            joint["node"] = node;
            spring["joints"].push_back(joint);
            const Json children = list(nodes[node], "children");
            if (children.empty()) spring["joints"].push_back({{"node", addTip(nodes, node)}});
            for (size_t child = 1; child < children.size(); ++child) starts.push_back(children[child]);
            node = children.empty() ? -1 : indexBelow(children[0], taken.size());
        }
        if (spring.contains("joints")) json["springs"].push_back(std::move(spring));
    }
}

Json springBonesOf(const Json& old, Json& nodes) {
    Json json{{"specVersion", "1.0"}};
    for (const Json& group : list(old, "colliderGroups")) {
        Json members = Json::array();
        for (const Json& sphere : list(group, "colliders")) {
            members.push_back(member(json, "colliders").size());
            Json collider{{"node", member(group, "node")}};
            collider["shape"]["sphere"] = {{"offset", pointOf(member(sphere, "offset"))},
                                           {"radius", numberOr(sphere, "radius", 0)}};
            json["colliders"].push_back(std::move(collider));
        }
        json["colliderGroups"].push_back({{"colliders", members}});
    }
    std::vector<bool> taken(nodes.size());
    for (const Json& group : list(old, "boneGroups")) addSprings(group, nodes, taken, json);
    return json;
}

} // namespace

bool upgradeVrm(Json& root) {
    if (!extension(root, "VRM").is_object()) return false;
    Json& extensions = root["extensions"];
    const Json old = std::move(extensions["VRM"]);
    extensions.erase("VRM");
    if (extensions.contains("VRMC_vrm")) return false;
    const MeshNodes meshNodes(list(root, "nodes"));
    Json vrm{{"specVersion", "1.0"},
             {"meta", metaOf(member(old, "meta"), list(root, "textures"))},
             {"expressions", expressionsOf(member(old, "blendShapeMaster"), meshNodes, list(root, "materials"))}};
    vrm["humanoid"]["humanBones"] = humanBonesOf(member(old, "humanoid"));
    if (old.contains("firstPerson")) addFirstPerson(member(old, "firstPerson"), meshNodes, vrm);
    extensions["VRMC_vrm"] = std::move(vrm);
    if (Json springs = springBonesOf(member(old, "secondaryAnimation"), root["nodes"]); springs.size() > 1)
        extensions["VRMC_springBone"] = std::move(springs);
    upgradeMaterials(list(old, "materialProperties"), root["materials"]);
    return true;
}

} // namespace marrow::io::gltf
