#include "core/io/gltf/read_scene.h"

#include "core/io/common/refusal.h"

#include <set>

namespace marrow::io::gltf {
namespace {

bool isRead(std::string_view extension) {
    constexpr std::string_view names[] = {
        "EXT_mesh_gpu_instancing",    "EXT_meshopt_compression", "EXT_texture_webp",       "KHR_animation_pointer",
        "KHR_draco_mesh_compression", "KHR_lights_punctual",     "KHR_materials_variants", "KHR_meshopt_compression",
        "KHR_node_visibility",        "KHR_texture_basisu",      "KHR_texture_transform",  "MSFT_lod"};
    return std::ranges::count(names, extension) > 0;
}

/// Whether it names, by number, something that does not keep its number.
bool pointsIntoData(const Json& json, bool mayHaveTextures) {
    constexpr std::string_view targets[] = {"accessor", "bufferView", "buffer", "image",    "texture",
                                            "sampler",  "mesh",       "skin",   "animation"};
    if (!json.is_structured()) return false;
    for (const auto& item : json.items()) {
        const bool isTexture = item.key().ends_with("Texture") && item.value().contains("index");
        if (item.key() == "extras" || (isTexture && mayHaveTextures)) continue;
        if (isTexture || (item.value().is_number() && std::ranges::count(targets, item.key()) > 0) ||
            pointsIntoData(item.value(), false))
            return true;
    }
    return false;
}

/// Calls `visit` with each `extensions` object at or below `json`, and how many objects lie between.
template <class Visit>
void forExtensions(Json& json, int depth, const Visit& visit) {
    if (json.is_array())
        for (Json& entry : json) forExtensions(entry, depth, visit);
    if (!json.is_object()) return;
    for (auto field = json.begin(); field != json.end(); ++field) {
        if (field.key() == "extensions" && field->is_object())
            visit(*field, depth);
        else if (field.key() != "extras" && field->is_structured())
            forExtensions(*field, depth + 1, visit);
    }
}

SceneCamera readCamera(const Json& json) {
    const bool flat = textOr(json, "type") == "orthographic";
    const Json& lens = member(json, flat ? "orthographic" : "perspective");
    const float height = numberOr(lens, flat ? "ymag" : "yfov", 1);
    return {textOr(json, "name"),
            flat,
            height,
            flat && height != 0 ? numberOr(lens, "xmag", height) / height : numberOr(lens, "aspectRatio", 0),
            numberOr(lens, "znear", 0.1f),
            numberOr(lens, "zfar", 0),
            extrasOf(json)};
}

SceneLight readLight(const Json& json) {
    const std::string type = textOr(json, "type");
    SceneLight light{textOr(json, "name"), type == "spot"          ? LightKind::Spot
                                           : type == "directional" ? LightKind::Directional
                                                                   : LightKind::Point};
    readNumbers(json, "color", {light.colour.data(), 3});
    light.intensity = numberOr(json, "intensity", 1);
    light.range = numberOr(json, "range", 0);
    light.innerCone = numberOr(member(json, "spot"), "innerConeAngle", light.innerCone);
    light.outerCone = numberOr(member(json, "spot"), "outerConeAngle", light.outerCone);
    light.extras = extrasOf(json);
    return light;
}

/// The lower levels lie outside the tree, and stand in for the full one where it is.
void readLevels(const Json& lod, int full, Model& model) {
    const Json& distances = list(member(lod, "extras"), "distances");
    size_t level = 0;
    for (const Json& id : list(lod, "ids")) {
        const int index = indexBelow(id, model.nodes.size());
        if (index == full) refuseCycle();
        Node& lower = model.nodes[index];
        if (level < distances.size() && distances[level].is_number())
            lower.traits.lodDistance = distances[level].get<float>();
        lower.traits.lodOf = full;
        lower.traits.lodLevel = static_cast<int>(++level);
        if (lower.parent < 0) lower.parent = model.nodes[full].parent;
    }
}

void readTraits(const Json& json, int index, Model& model) {
    NodeTraits& traits = model.nodes[index].traits;
    traits.visible = member(extension(json, "KHR_node_visibility"), "visible") != false;
    if (json.contains("camera")) traits.camera = indexBelow(member(json, "camera"), model.asset.cameras.size());
    if (const Json& light = member(extension(json, "KHR_lights_punctual"), "light"); !light.is_null())
        traits.light = indexBelow(light, model.asset.lights.size());
    traits.extras = extrasOf(json);
    readLevels(extension(json, "MSFT_lod"), index, model);
}

} // namespace

std::vector<std::string> dropUnportable(Json& root) {
    constexpr std::string_view owners[] = {"animations", "asset", "cameras", "materials", "meshes", "nodes", "scenes"};
    std::set<std::string> dropped;
    for (auto field = root.begin(); field != root.end(); ++field) {
        const auto judge = [&](const Json& extensions, int depth) {
            const bool hasPlace = depth < 0 || (depth == 0 && std::ranges::count(owners, field.key()) > 0);
            for (const auto& item : extensions.items())
                if (!isRead(item.key()) && (!hasPlace || pointsIntoData(item.value(), field.key() == "materials")))
                    dropped.insert(item.key());
        };
        if (field.key() == "extensions" && field->is_object())
            judge(*field, -1);
        else if (field.key() != "extras")
            forExtensions(*field, 0, judge);
    }
    if (!dropped.empty())
        forExtensions(root, 0, [&](Json& extensions, int) {
            for (auto entry = extensions.begin(); entry != extensions.end();)
                entry = dropped.contains(entry.key()) ? extensions.erase(entry) : std::next(entry);
        });
    return {dropped.begin(), dropped.end()};
}

Extras extrasOf(const Json& object) {
    Json kept;
    if (const Json& extensions = member(object, "extensions"); extensions.is_object())
        for (const auto& item : extensions.items())
            if (!isRead(item.key())) kept[item.key()] = item.value();
    return {textOf(member(object, "extras")), textOf(kept)};
}

void readScene(const File& file, Model& model) {
    const Json& root = file.root();
    Asset& asset = model.asset;
    asset.copyright = textOr(member(root, "asset"), "copyright");
    if (const Json& about = member(member(root, "asset"), "extras"); about.is_object()) asset.about = textOf(about);
    Json extensions = carried(extrasOf(root).gltf); // Those of `asset`, such as XMP's licence, travel with the file's.
    if (Json own = carried(extrasOf(member(root, "asset")).gltf); own.is_object()) extensions["asset"] = std::move(own);
    asset.extras = {extrasOf(root).properties, textOf(extensions)};
    for (const Json& camera : list(root, "cameras")) asset.cameras.push_back(readCamera(camera));
    for (const Json& light : list(extension(root, "KHR_lights_punctual"), "lights"))
        asset.lights.push_back(readLight(light));
    for (const Json& variant : list(extension(root, "KHR_materials_variants"), "variants"))
        asset.variants.push_back(textOr(variant, "name"));
    const Json& nodes = list(root, "nodes");
    for (int node = 0; node < countOf(nodes); ++node) readTraits(nodes[node], node, model);
    for (const Json& json : list(root, "scenes")) {
        NodeSet& scene = asset.scenes.emplace_back(NodeSet{textOr(json, "name"), {}, extrasOf(json)});
        for (const Json& node : list(json, "nodes")) scene.roots.push_back(indexBelow(node, nodes.size()));
    }
    if (asset.scenes.empty()) return;
    const auto opened = asset.scenes.begin() + indexBelow(sizeOr(root, "scene"), asset.scenes.size());
    std::rotate(asset.scenes.begin(), opened, opened + 1);
}

} // namespace marrow::io::gltf
