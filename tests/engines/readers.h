#pragma once

#include "core/base/files.h"
#include "core/model/rig.h"

#include <QJsonObject>

/// Other people's readers, which judge our files. All but Blender and Godot come from `npm ci` in this folder.
namespace marrow {

/// Something for Blender to do to a file: play `clip`, or turn `joint` about an axis in model space; then render
/// `framed` to `picture`, if that is given.
struct BlenderView {
    std::string clip;
    float seconds = 0;
    std::string joint;
    Vec3 axis{0, 0, 1};
    float radians = 0;
    Path picture;
    Box framed{Vec3(-1, 0, -1), Vec3(1, 2, 1)};
};

struct BlenderRequest {
    Path file;
    std::vector<BlenderView> views;
};

struct BlenderAnswer {
    /// meshes, vertices, quads, uvSets, colourSets, materials, textures, morphTargets and bones. Also
    /// shading: for each material, its Base Color, Metallic and Roughness, or the first pixel of their pictures.
    QJsonObject counts;
    std::vector<Vec3> rest; ///< In metres, +Y up.
    std::vector<std::vector<Vec3>> views;
};

/// One launch answers them all.
[[nodiscard]] Result<std::vector<BlenderAnswer>> askBlender(const std::vector<BlenderRequest>& requests);

/// An FBX as Autodesk's SDK reads it, with its clips baked at `framesPerSecond`: 24, 30 or 60.
[[nodiscard]] Result<Rig> readThroughSdk(const Path& fbx, int framesPerSecond = 24);

/// Fails with the Khronos validator's errors, if it finds any.
[[nodiscard]] Status validateGltf(const std::vector<Path>& files);

/// What three-vrm finds in a VRM: meta, bones (the node's name for each), springJoints and colliders.
[[nodiscard]] Result<QJsonObject> loadVrm(const Path& file);

/// What a VRM's blink, vowels and gaze move in three-vrm: see play_face.mjs.
[[nodiscard]] Result<QJsonObject> playVrmFace(const Path& file);

enum class Engine { Godot, Babylon, PlayCanvas };

/// What a game engine makes of a GLB: the names of its bones; the length of `clip` in seconds; the vertices at rest,
/// their normals, and where they are posed at `seconds`; and by name its materials' colour, metallic, roughness and
/// maps.
[[nodiscard]] Result<QJsonObject> askEngine(Engine engine, const Path& glb, const std::string& clip, float seconds);

} // namespace marrow
