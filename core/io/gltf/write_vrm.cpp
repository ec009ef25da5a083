#include "core/io/formats.h"
#include "core/io/gltf/vrm_bones.h"
#include "core/io/gltf/write_expressions.h"
#include "core/io/gltf/write_springs.h"

#include <set>

namespace marrow::io::gltf {
namespace {

Json humanBonesOf(const Builder& builder) {
    Json bones;
    std::set<std::string> mapped{""};
    for (const VrmBone& bone : vrmBones()) {
        const int joint = builder.rig.skeleton.findRole(bone.role);
        if (joint < 0 || builder.tree.ofJoint[joint] < 0 || !mapped.contains(bone.needs)) continue;
        bones[bone.name]["node"] = builder.numberOf[builder.tree.ofJoint[joint]];
        mapped.insert(bone.role);
    }
    return bones;
}

void addThumbnail(Builder& builder, Json& meta) {
    const auto& images = builder.rig.scene->images;
    const Json index = member(meta, "thumbnailImage");
    meta.erase("thumbnailImage");
    if (!index.is_number_integer() || index < 0 || index >= images.size()) return;
    const Image& image = images[index.get<size_t>()];
    if (image.mimeType != "image/png" && image.mimeType != "image/jpeg") return;
    meta["thumbnailImage"] = builder.add("images", {{"name", image.name},
                                                    {"mimeType", image.mimeType},
                                                    {"bufferView", builder.addView(image.bytes, Target::None)}});
}

/// The file's own, with the terms that Marrow knows as they are to be.
Json metaOf(Builder& builder, const Json& own, const Export& job) {
    VrmMeta terms = completed(job.options.vrm, *job.rig.scene);
    if (terms.authors.empty()) {
        terms.authors = {"Unknown"};
        job.progress.warn(Message::tr("The VRM names no author. Give one before you share it."));
    }
    if (terms.name.empty()) terms.name = job.path.stem().string();
    Json meta = own.is_object() ? own : Json::object();
    meta.emplace("licenseUrl", "https://vrm.dev/licenses/1.0/");
    meta["authors"] = terms.authors;
    meta["allowRedistribution"] = terms.allowRedistribution.value_or(false);
    for (const auto& [name, field] : vrmTexts)
        if (!(terms.*field).empty()) meta[name] = terms.*field;
    addThumbnail(builder, meta);
    return meta;
}

/// The eyes' place is told in the head's axes, which may have changed.
void moveLookAt(const Builder& builder, const Json& oldHead, Json& lookAt) {
    const int head = builder.tree.ofJoint[builder.rig.skeleton.findRole("head")];
    if (oldHead.is_null() || head < 0) return;
    Vec3 offset(0, 0, 0);
    readNumbers(lookAt, "offsetFromHeadBone", {offset.data(), 3});
    const Affine move = intoBranch(builder, indexBelow(oldHead, builder.asset.nodes.size()), head);
    lookAt["offsetFromHeadBone"] = arrayOf(Vec3(move * offset));
}

} // namespace

void addVrm(Builder& builder, const Export& job) {
    const Json own = carried(builder.asset.extras.gltf);
    const auto missing = missingVrmBones(job.rig.skeleton);
    const bool isVrm = extensionOf(job.path) == ".vrm";
    if (isVrm && !missing.empty())
        refuse(Problem::Unsuitable,
               Message::tr("%1 cannot be a VRM, because the rig lacks these humanoid bones: %2. Export GLB or FBX.")
                   .arg(listed(missing)));
    const auto put = [&](const char* name, Json json) {
        builder.useExtension(name);
        builder.root["extensions"][name] = std::move(json);
    };
    if (Json springs = springBonesOf(builder, member(own, "VRMC_springBone"), isVrm ? job.options : WriteOptions{});
        !springs.is_null())
        put("VRMC_springBone", std::move(springs));

    const Json& before = member(own, "VRMC_vrm");
    if (!missing.empty() || (!isVrm && !before.is_object())) return;
    Json vrm = before.is_object() ? before : Json::object();
    vrm.erase("humanoid");
    builder.renumberNodes(vrm);
    vrm["specVersion"] = "1.0";
    vrm["humanoid"]["humanBones"] = humanBonesOf(builder);
    vrm["meta"] = metaOf(builder, member(before, "meta"), job);
    if (vrm.contains("lookAt"))
        moveLookAt(builder, member(member(member(member(before, "humanoid"), "humanBones"), "head"), "node"),
                   vrm["lookAt"]);
    addExpressions(builder, vrm);
    put("VRMC_vrm", std::move(vrm));
}

} // namespace marrow::io::gltf
