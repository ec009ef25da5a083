#include "core/io/gltf/write_expressions.h"

#include "core/model/face_shapes.h"

namespace marrow::io::gltf {
namespace {

/// VRM 1.0's presets, as mixes of the standard shapes.
std::map<std::string, MorphWeights> presetMixes() {
    const auto both = [](const MorphWeights& sided, MorphWeights mix = {}) {
        for (const auto& [stem, weight] : sided) mix[stem + "Left"] = mix[stem + "Right"] = weight;
        return mix;
    };
    return {
        {"aa", {{"viseme_aa", 1}}},
        {"ih", {{"viseme_I", 1}}},
        {"ou", {{"viseme_U", 1}}},
        {"ee", {{"viseme_E", 1}}},
        {"oh", {{"viseme_O", 1}}},
        {"blink", both({{"eyeBlink", 1}})},
        {"blinkLeft", {{"eyeBlinkLeft", 1}}},
        {"blinkRight", {{"eyeBlinkRight", 1}}},
        {"lookUp", both({{"eyeLookUp", 1}})},
        {"lookDown", both({{"eyeLookDown", 1}})},
        {"lookLeft", {{"eyeLookOutLeft", 1}, {"eyeLookInRight", 1}}},
        {"lookRight", {{"eyeLookInLeft", 1}, {"eyeLookOutRight", 1}}},
        {"happy", both({{"mouthSmile", 0.9f}, {"cheekSquint", 0.5f}, {"browOuterUp", 0.2f}})},
        {"angry", both({{"browDown", 1}, {"noseSneer", 0.4f}, {"mouthFrown", 0.4f}, {"eyeSquint", 0.3f}})},
        {"sad", both({{"mouthFrown", 0.8f}}, {{"browInnerUp", 0.9f}, {"mouthShrugLower", 0.3f}})},
        {"relaxed", both({{"mouthSmile", 0.4f}, {"eyeSquint", 0.3f}})},
        {"surprised", both({{"eyeWide", 0.9f}, {"browOuterUp", 0.8f}}, {{"browInnerUp", 0.8f}, {"jawOpen", 0.35f}})}};
}

Json bindsOf(const Builder& builder, const MorphWeights& mix) {
    const Scene& scene = *builder.rig.scene;
    const MorphWeights own = inOwnNames(mix, scene);
    Json binds = Json::array();
    for (int mesh = 0; mesh < countOf(scene.meshes); ++mesh) {
        const auto& targets = scene.meshes[mesh].morphTargets;
        for (int target = 0; target < countOf(targets) && builder.tree.ofMesh[mesh] >= 0; ++target)
            if (const auto found = own.find(targets[target].name); found != own.end())
                binds.push_back({{"node", builder.numberOf[builder.tree.ofMesh[mesh]]},
                                 {"index", target},
                                 {"weight", found->second}});
    }
    return binds;
}

/// Null if nothing can look.
Json lookAtOf(const Builder& builder, bool hasGazeShapes) {
    const Skeleton& skeleton = builder.rig.skeleton;
    const int left = skeleton.findRole("eye_l"), right = skeleton.findRole("eye_r");
    const bool byBones = left >= 0 && right >= 0;
    if (!byBones && !hasGazeShapes) return {};
    const auto range = [&](float degrees) {
        return Json{{"inputMaxValue", 45}, {"outputScale", byBones ? degrees : 1}};
    };
    Json lookAt{{"type", byBones ? "bone" : "expression"},
                {"rangeMapHorizontalInner", range(25)},
                {"rangeMapHorizontalOuter", range(25)},
                {"rangeMapVerticalDown", range(18)},
                {"rangeMapVerticalUp", range(18)}};
    if (const int head = builder.tree.ofJoint[skeleton.findRole("head")]; byBones && head >= 0) {
        const Vec3 between = (skeleton.joints[left].position + skeleton.joints[right].position) / 2;
        lookAt["offsetFromHeadBone"] = arrayOf(Vec3(builder.tree.branches[head].frame.inverse() * between));
    }
    return lookAt;
}

/// A face that went through GLB or FBX has lost its record, and is known by its shapes.
bool hasMadeFace(const Rig& rig, const Json& vrm) {
    const auto shapes = faceShapesIn(*rig.scene);
    const auto isStandard = [&](const char* name) { return shapes.contains(name) && shapes.at(name) == name; };
    return rig.face || (!vrm.contains("expressions") && (isStandard("eyeBlinkLeft") || isStandard("viseme_aa")));
}

} // namespace

void addExpressions(const Builder& builder, Json& vrm) {
    if (!hasMadeFace(builder.rig, vrm)) return;
    const auto add = [&](const char* group, const std::string& name, const MorphWeights& mix) {
        const Json& own = member(member(member(vrm, "expressions"), group), name.c_str());
        for (const char* kind : {"morphTargetBinds", "materialColorBinds", "textureTransformBinds"})
            if (!member(own, kind).empty()) return;
        Json binds = bindsOf(builder, mix);
        if (binds.empty()) return;
        if (!vrm["expressions"].is_object()) vrm["expressions"] = Json::object();
        if (!vrm["expressions"][group].is_object()) vrm["expressions"][group] = Json::object();
        vrm["expressions"][group][name] = {{"morphTargetBinds", std::move(binds)}};
    };
    for (const auto& [name, mix] : presetMixes()) add("preset", name, mix);
    for (const auto& shapes : {arkitShapes(), visemeShapes()})
        for (const std::string_view shape : shapes) add("custom", std::string(shape), {{std::string(shape), 1.0f}});
    const bool hasGazeShapes = member(member(vrm, "expressions"), "preset").contains("lookLeft");
    if (Json lookAt = lookAtOf(builder, hasGazeShapes); !lookAt.is_null() && !vrm.contains("lookAt"))
        vrm["lookAt"] = std::move(lookAt);
}

} // namespace marrow::io::gltf
