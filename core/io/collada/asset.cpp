#include "core/io/collada/asset.h"

#include "core/io/common/light_units.h"
#include "core/io/common/text.h"

#include <assimp/commonMetaData.h>
#include <assimp/scene.h>
#include <nlohmann/json.hpp>

namespace marrow::io {
namespace {

void readCredit(const aiMetadata& metadata, Asset& asset) {
    const auto textOf = [&](const char* key) {
        aiString text;
        return metadata.Get(key, text) ? asUtf8(text.C_Str()) : std::string();
    };
    constexpr std::pair<const char*, const char*> fields[] = {{"Title", "title"},       {"Subject", "subject"},
                                                              {"Author", "author"},     {"Keywords", "keywords"},
                                                              {"Revision", "revision"}, {"Comments", "comment"}};
    asset.copyright = textOf(AI_METADATA_SOURCE_COPYRIGHT);
    nlohmann::json about;
    for (const auto& [theirs, ours] : fields)
        if (const std::string text = textOf(theirs); !text.empty()) about[ours] = text;
    if (!about.is_null()) asset.about = about.dump();
}

SceneCamera cameraOf(const aiCamera& given, float metres) {
    SceneCamera camera{.name = asUtf8(given.mName.C_Str()),
                       .aspect = std::isnormal(given.mAspect) ? std::abs(given.mAspect) : 0};
    const float height = 2 * std::atan(std::tan(given.mHorizontalFOV / 2) / (camera.aspect > 0 ? camera.aspect : 1));
    if (height > 0) camera.height = height;
    const float nearest = given.mClipPlaneNear * metres, farthest = given.mClipPlaneFar * metres;
    if (nearest > 0 && farthest > nearest && std::isfinite(farthest))
        std::tie(camera.nearest, camera.farthest) = std::tie(nearest, farthest);
    return camera;
}

/// The colour holds the brightness too, which Blender writes in watts.
SceneLight lightOf(const aiLight& given) {
    SceneLight light{.name = asUtf8(given.mName.C_Str()),
                     .kind = given.mType == aiLightSource_DIRECTIONAL ? LightKind::Directional
                             : given.mType == aiLightSource_SPOT      ? LightKind::Spot
                                                                      : LightKind::Point};
    const Vec3 colour = Vec3(&given.mColorDiffuse.r).cwiseMax(0);
    const float watts = colour.allFinite() ? colour.maxCoeff() : 0;
    if (watts > 0) light.colour = colour / watts;
    light.intensity = watts * intensityPerWatt(light.kind);
    if (light.kind == LightKind::Spot && given.mAngleInnerCone > 0)
        light.outerCone = std::min(given.mAngleInnerCone / 2, pi / 2);
    return light;
}

} // namespace

void readColladaAsset(const aiScene& scene, const std::map<std::string, int>& nodeNamed, Model& model) {
    Asset& asset = model.asset;
    if (scene.mMetaData) readCredit(*scene.mMetaData, asset);
    const float metres = model.nodes[0].local.linear().col(0).norm();
    for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
        const auto node = nodeNamed.find(camera->mName.C_Str());
        if (node == nodeNamed.end()) continue;
        model.nodes[node->second].traits.camera = countOf(asset.cameras);
        asset.cameras.push_back(cameraOf(*camera, metres));
    }
    for (const aiLight* light : std::span(scene.mLights, scene.mNumLights)) {
        const auto node = nodeNamed.find(light->mName.C_Str());
        if (node == nodeNamed.end() || light->mType == aiLightSource_AMBIENT) continue;
        model.nodes[node->second].traits.light = countOf(asset.lights);
        asset.lights.push_back(lightOf(*light));
    }
}

} // namespace marrow::io
