#include "core/io/losses.h"

#include "core/io/fbx/properties.h"
#include "core/io/gltf/file.h"
#include "core/io/gltf/vrm_bones.h"

#include <set>

namespace marrow {
namespace {

using Names = std::set<std::string>;

class Losses {
public:
    /// The message takes the names, and is left out if there are none.
    void add(const Message& message, const Names& names) {
        if (!names.empty()) all.push_back(message.arg(listed({names.begin(), names.end()})));
    }

    std::vector<Message> all;
};

void addKeys(Names& names, const std::string& json) {
    if (const auto object = io::gltf::carried(json); object.is_object())
        for (const auto& item : object.items()) names.insert(item.key());
}

/// Of all but the materials.
Names gltfExtensionsOf(const Rig& rig) {
    const Asset& asset = assetOf(*rig.scene);
    Names names;
    addKeys(names, asset.extras.gltf);
    for (const SceneNode& node : asset.nodes) addKeys(names, node.traits.extras.gltf);
    for (const NodeSet& scene : asset.scenes) addKeys(names, scene.extras.gltf);
    for (const SceneCamera& camera : asset.cameras) addKeys(names, camera.extras.gltf);
    for (const SceneLight& light : asset.lights) addKeys(names, light.extras.gltf);
    for (const Mesh& mesh : rig.scene->meshes) addKeys(names, mesh.extras.gltf);
    for (const auto& clip : rig.clips) addKeys(names, clip->extras.gltf);
    std::erase_if(names, [](const std::string& name) {
        return name == "asset" || name == "VRMC_vrm" || name == "VRMC_springBone";
    });
    return names;
}

void addFbxLosses(Losses& losses, const Rig& rig) {
    const Scene& scene = *rig.scene;
    const Asset& asset = assetOf(scene);
    Names scenes, attributes, materials, pointers;
    for (size_t index = 1; index < asset.scenes.size(); ++index)
        scenes.insert(asset.scenes[index].name.empty() ? std::to_string(index + 1) : asset.scenes[index].name);
    for (const Mesh& mesh : scene.meshes)
        for (const Attribute& attribute : mesh.attributes) attributes.insert(attribute.name);
    for (const Material& material : scene.materials)
        if (!material.gltfExtensions.empty()) materials.insert(material.name);
    for (const auto& clip : rig.clips)
        for (const ValueTrack& track : clip->valueTracks)
            if (track.property.starts_with('/')) pointers.insert(clip->name);
    losses.add(Message::tr("FBX holds one set of materials, so these variants are left out: %1."),
               {asset.variants.begin(), asset.variants.end()});
    losses.add(Message::tr("FBX holds one scene, so the objects of these become hidden ones: %1."), scenes);
    losses.add(Message::tr("FBX has no place for these vertex attributes: %1."), attributes);
    losses.add(Message::tr("FBX has no place for toon shading and other extensions of materials, so these may look "
                           "different: %1."),
               materials);
    losses.add(Message::tr("FBX has no place for these glTF extensions: %1."), gltfExtensionsOf(rig));
    losses.add(Message::tr("FBX has no place for the animated material, camera and light settings of these clips: %1."),
               pointers);
    if (isAvatar(scene))
        losses.all.push_back(Message::tr("FBX has no place for a VRM's expressions, look-at, first-person settings, "
                                         "springs, thumbnail and detailed terms. Export VRM or GLB to keep them."));
}

void addPictureLosses(Losses& losses, const Scene& scene, bool isFbx) {
    Names compressed, unplaced;
    for (const Image& image : scene.images)
        if (isFbx && image.mimeType == "image/ktx2") compressed.insert(image.name);
    for (const Material& material : scene.materials) {
        if (isFbx) break;
        if (material.heightMap.image >= 0 && material.normalMap.image >= 0)
            unplaced.insert(scene.images[material.heightMap.image].name);
        for (const auto& [name, text] : io::fbx::notesOf(material.extras))
            if (name.starts_with("map:")) unplaced.insert(name.substr(4));
    }
    losses.add(
        Message::tr("Programs that read FBX cannot show these KTX2 textures, and Marrow cannot convert them: %1."),
        compressed);
    losses.add(Message::tr("These maps are left out: %1. Export FBX to keep them."), unplaced);
}

} // namespace

std::vector<Message> lossesOf(const Rig& rig, const std::string& extension) {
    if (extension == ".marrow") return {};
    const Asset& asset = assetOf(*rig.scene);
    Losses losses;
    losses.add(Message::tr("Marrow cannot carry these parts of the input: %1."),
               {asset.unread.begin(), asset.unread.end()});
    if (extension == ".fbx") addFbxLosses(losses, rig);
    addPictureLosses(losses, *rig.scene, extension == ".fbx");
    if (extension == ".vrm" && !rig.clips.empty())
        losses.all.push_back(Message::tr("VRM holds no clips, so they are left out. Export GLB or FBX to keep them."));
    if (const auto missing = io::gltf::missingVrmBones(rig.skeleton);
        extension.starts_with(".gl") && isAvatar(*rig.scene))
        losses.add(
            Message::tr("A VRM's expressions, look-at and terms are left out, because they need these bones: %1."),
            {missing.begin(), missing.end()});
    return losses.all;
}

} // namespace marrow
