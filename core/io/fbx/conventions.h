#pragma once

#include "core/model/scene.h"

#include <cstdint>

namespace marrow::io::fbx {

inline constexpr std::string_view signature{"Kaydara FBX Binary  \0\x1a\0", 23};
inline constexpr double ticksPerSecond = 46'186'158'000;

/// A material property that a texture connects to. The first for each slot is the one that we write.
struct MapProperty {
    const char* name;
    Texture Material::*slot;
};

inline constexpr MapProperty mapProperties[] = {
    {"DiffuseColor", &Material::baseColourMap},
    {"NormalMap", &Material::normalMap},
    {"EmissiveColor", &Material::emissionMap},
    {"SpecularColor", &Material::specularMap},
    {"TransparentColor", &Material::opacityMap},
    {"AmbientColor", &Material::occlusionMap},
    {"MetallicRoughness", &Material::metallicRoughnessMap}, // FBX has no such property, so this one is our own.
    {"Bump", &Material::normalMap},
    {"SpecularFactor", &Material::specularMap},
    {"TransparencyFactor", &Material::opacityMap},
    {"EmissiveFactor", &Material::emissionMap},
    {"Maya|TEX_color_map", &Material::baseColourMap},
    {"Maya|TEX_normal_map", &Material::normalMap},
    {"Maya|TEX_emissive_map", &Material::emissionMap},
    {"Maya|TEX_ao_map", &Material::occlusionMap},
    {"Maya|baseColor", &Material::baseColourMap},
    {"Maya|normalCamera", &Material::normalMap},
    {"3dsMax|Parameters|base_color_map", &Material::baseColourMap},
    {"3dsMax|Parameters|bump_map", &Material::normalMap},
    {"3dsMax|main|base_color_map", &Material::baseColourMap},
    {"3dsMax|main|norm_map", &Material::normalMap},
};

/// The rotation of Euler angles in degrees. `order` is FBX's RotationOrder; 0 turns about X first, then Y, then Z.
[[nodiscard]] Quat fromEuler(const Vec3& degrees, int order = 0);

/// The angles of order 0 that give `rotation` and lie nearest to `near`.
[[nodiscard]] Vec3 toEuler(const Quat& rotation, const Vec3& near = Vec3::Zero());

} // namespace marrow::io::fbx
