#include "core/io/common/tidy.h"
#include "core/io/gltf/builder.h"
#include "core/io/gltf/vrm_bones.h"

#include <set>

namespace marrow::io::gltf {
namespace {

Json humanBonesOf(const Skeleton& skeleton) {
    Json bones;
    std::set<std::string> mapped{""};
    std::vector<std::string> missing;
    for (const VrmBone& bone : vrmBones()) {
        const int joint = skeleton.findRole(bone.role);
        if (joint < 0 && bone.required) missing.push_back(bone.name);
        if (joint < 0 || !mapped.contains(bone.needs)) continue;
        bones[bone.name]["node"] = joint;
        mapped.insert(bone.role);
    }
    if (!missing.empty())
        refuse(Problem::Unsuitable,
               Message::tr("%1 cannot be a VRM, because the rig lacks these humanoid bones: %2. Export GLB or FBX.")
                   .arg(listed(missing)));
    return bones;
}

Json metaOf(const Export& job) {
    const VrmMeta& given = job.options.vrm;
    std::vector<std::string> authors = given.authors;
    std::erase(authors, "");
    if (authors.empty()) {
        authors = {"Unknown"};
        job.progress.warn(Message::tr("The VRM names no author. Give one before you share it."));
    }
    Json meta{{"name", given.name.empty() ? job.path.stem().string() : given.name},
              {"authors", authors},
              {"licenseUrl", "https://vrm.dev/licenses/1.0/"},
              {"allowRedistribution", given.allowRedistribution}};
    const std::pair<const char*, const std::string&> texts[] = {{"version", given.version},
                                                                {"copyrightInformation", given.copyrightInformation},
                                                                {"contactInformation", given.contactInformation},
                                                                {"otherLicenseUrl", given.otherLicenseUrl},
                                                                {"avatarPermission", given.avatarPermission},
                                                                {"commercialUsage", given.commercialUsage},
                                                                {"creditNotation", given.creditNotation},
                                                                {"modification", given.modification}};
    for (const auto& [name, text] : texts)
        if (!text.empty()) meta[name] = text;
    return meta;
}

Json springBonesOf(const Skeleton& skeleton, const WriteOptions& options) {
    Json json{{"specVersion", "1.0"}}, everyCollider;
    for (const SpringCollider& collider : options.colliders) {
        const Affine toLocal = skeleton.joints[indexBelow(collider.joint, skeleton.size())].frame().inverse();
        Json entry{{"node", collider.joint}};
        entry["shape"]["capsule"] = {{"offset", arrayOf(Vec3(toLocal * collider.from))},
                                     {"tail", arrayOf(Vec3(toLocal * collider.to))},
                                     {"radius", collider.radius}};
        everyCollider.push_back(everyCollider.size());
        json["colliders"].push_back(std::move(entry));
    }
    if (!everyCollider.empty()) json["colliderGroups"].push_back({{"name", "body"}, {"colliders", everyCollider}});
    for (const SpringChain& chain : options.springs) {
        Json spring{{"name", chain.name}};
        for (const int joint : chain.joints)
            spring["joints"].push_back({{"node", indexBelow(joint, skeleton.size())},
                                        {"hitRadius", chain.radius},
                                        {"stiffness", chain.stiffness},
                                        {"dragForce", chain.drag},
                                        {"gravityPower", chain.gravity},
                                        {"gravityDir", {0, -1, 0}}});
        if (!everyCollider.empty()) spring["colliderGroups"].push_back(0);
        if (!chain.joints.empty()) json["springs"].push_back(std::move(spring));
    }
    return json;
}

} // namespace

void addVrm(Builder& builder, const Export& job) {
    Json vrm{{"specVersion", "1.0"}};
    vrm["humanoid"]["humanBones"] = humanBonesOf(job.rig.skeleton);
    vrm["meta"] = metaOf(job);
    builder.useExtension("VRMC_vrm");
    builder.root["extensions"]["VRMC_vrm"] = std::move(vrm);
    if (job.options.springs.empty()) return;
    builder.useExtension("VRMC_springBone");
    builder.root["extensions"]["VRMC_springBone"] = springBonesOf(job.rig.skeleton, job.options);
}

} // namespace marrow::io::gltf
