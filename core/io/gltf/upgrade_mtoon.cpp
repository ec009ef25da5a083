#include "core/io/gltf/upgrade_mtoon.h"

#include "core/model/image.h"

#include <set>

namespace marrow::io::gltf {
namespace {

/// One entry of `materialProperties`.
struct Shader {
    const Json& json;

    [[nodiscard]] float number(const char* name, float otherwise = 0) const {
        return numberOr(member(json, "floatProperties"), name, otherwise);
    }
    [[nodiscard]] const Json& vector(const char* name) const { return member(member(json, "vectorProperties"), name); }
    [[nodiscard]] bool has(const char* keyword) const { return member(member(json, "keywordMap"), keyword) == true; }
    [[nodiscard]] bool isTransparent() const { return has("_ALPHABLEND_ON") || number("_BlendMode") >= 2; }
    [[nodiscard]] bool writesDepth() const { return isTransparent() && number("_ZWrite") == 1; }

    void setColour(Json& owner, const char* slot, const char* name, size_t channels = 3) const {
        if (vector(name).is_array()) owner[slot] = linearColour(vector(name), channels);
    }

    /// Every map but the matcap is placed as the main one is, and Unity's V runs upward.
    void setMap(Json& owner, const char* slot, const char* name) const {
        const Json& index = member(member(json, "textureProperties"), name);
        if (!index.is_number() || index < 0) return;
        owner[slot] = {{"index", index}};
        std::array<float, 4> place{0, 0, 1, 1};
        readNumbers(member(json, "vectorProperties"), "_MainTex", place);
        if (name != std::string_view("_SphereAdd"))
            owner[slot]["extensions"]["KHR_texture_transform"] = {{"offset", {place[0], 1 - place[1] - place[3]}},
                                                                  {"scale", {place[2], place[3]}}};
    }
};

Json toonOf(const Shader& shader) {
    // 0.x ramps from the shift up to a point that the toony sets. 1.0 gives the same ramp by its middle and its width.
    const float from = shader.number("_ShadeShift"), to = std::lerp(1.0f, from, shader.number("_ShadeToony", 0.9f));
    const float outline = shader.number("_OutlineWidthMode");
    Json toon{
        {"specVersion", "1.0"},
        {"transparentWithZWrite", shader.writesDepth()},
        {"shadingShiftFactor", -(from + to) / 2},
        {"shadingToonyFactor", std::clamp(1 - (to - from) / 2, 0.0f, 1.0f)},
        {"giEqualizationFactor", std::clamp(1 - shader.number("_IndirectLightIntensity", 0.1f), 0.0f, 1.0f)},
        {"rimLightingMixFactor", shader.number("_RimLightingMix")},
        {"parametricRimFresnelPowerFactor", shader.number("_RimFresnelPower", 1)},
        {"parametricRimLiftFactor", shader.number("_RimLift")},
        {"outlineWidthMode", outline == 1   ? "worldCoordinates"
                             : outline == 2 ? "screenCoordinates"
                                            : "none"},
        {"outlineWidthFactor", shader.number("_OutlineWidth") / 100},
        {"outlineLightingMixFactor", shader.number("_OutlineColorMode") * shader.number("_OutlineLightingMix", 1)},
        {"uvAnimationScrollXSpeedFactor", shader.number("_UvAnimScrollX")},
        {"uvAnimationScrollYSpeedFactor", -shader.number("_UvAnimScrollY")},
        {"uvAnimationRotationSpeedFactor", 2 * pi * shader.number("_UvAnimRotation")}};
    shader.setColour(toon, "shadeColorFactor", "_ShadeColor");
    shader.setColour(toon, "parametricRimColorFactor", "_RimColor");
    shader.setColour(toon, "outlineColorFactor", "_OutlineColor");
    shader.setMap(toon, "shadeMultiplyTexture", "_ShadeTexture");
    shader.setMap(toon, "matcapTexture", "_SphereAdd");
    shader.setMap(toon, "rimMultiplyTexture", "_RimTexture");
    shader.setMap(toon, "outlineWidthMultiplyTexture", "_OutlineWidthTexture");
    shader.setMap(toon, "uvAnimationMaskTexture", "_UvAnimMaskTexture");
    const int matcap = toon.contains("matcapTexture") ? 1 : 0;
    toon["matcapFactor"] = {matcap, matcap, matcap};
    return toon;
}

void upgradeToon(const Shader& shader, Json& material) {
    shader.setColour(material["pbrMetallicRoughness"], "baseColorFactor", "_Color", 4);
    shader.setColour(material, "emissiveFactor", "_EmissionColor");
    shader.setMap(material["pbrMetallicRoughness"], "baseColorTexture", "_MainTex");
    shader.setMap(material, "emissiveTexture", "_EmissionMap");
    shader.setMap(material, "normalTexture", "_BumpMap");
    if (material.contains("normalTexture")) material["normalTexture"]["scale"] = shader.number("_BumpScale", 1);
    const bool cutOut = shader.has("_ALPHATEST_ON") || shader.number("_BlendMode") == 1;
    material["alphaMode"] = shader.isTransparent() ? "BLEND" : cutOut ? "MASK" : "OPAQUE";
    material["alphaCutoff"] = shader.number("_Cutoff", 0.5f);
    material["doubleSided"] = shader.number("_CullMode", 2) == 0;
    material["extensions"]["VRMC_materials_mtoon"] = toonOf(shader);
}

} // namespace

Json linearColour(const Json& colour, size_t channels) {
    Json linear;
    for (size_t channel = 0; channel < channels; ++channel) {
        const float value = channel < colour.size() ? colour.at(channel).get<float>() : 1;
        linear.push_back(channel < 3 ? linearFromSrgb(value) : value);
    }
    return linear;
}

void upgradeMaterials(const Json& properties, Json& materials) {
    const size_t count = std::min(properties.size(), materials.size());
    std::array<std::set<float>, 2> queues; // Of transparent materials, by whether they write depth.
    for (size_t index = 0; index < count; ++index)
        if (const Shader shader{properties[index]}; shader.isTransparent())
            queues[shader.writesDepth()].insert(numberOr(shader.json, "renderQueue", 0));
    for (size_t index = 0; index < count; ++index) {
        const Shader shader{properties[index]};
        const std::string name = textOr(shader.json, "shader");
        Json& material = materials[index];
        if (name.starts_with("VRM/")) material["extensions"]["KHR_materials_unlit"] = Json::object();
        if (name != "VRM/MToon") continue;
        upgradeToon(shader, material);
        if (!shader.isTransparent()) continue;
        // Only the order is kept: from 0 up to 9 with depth, and from -9 up to 0 without.
        const auto& queue = queues[shader.writesDepth()];
        const auto rank =
            static_cast<int>(std::distance(queue.begin(), queue.find(numberOr(shader.json, "renderQueue", 0))));
        material["extensions"]["VRMC_materials_mtoon"]["renderQueueOffsetNumber"] =
            std::clamp(shader.writesDepth() ? rank : rank + 1 - countOf(queue), -9, 9);
    }
}

} // namespace marrow::io::gltf
