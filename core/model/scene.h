#pragma once

#include "core/geometry/triangle_mesh.h"

#include <string>

namespace marrow {

/// A picture as the artist's file had it, still encoded.
struct Image {
    std::string name;
    std::string mimeType; ///< "image/png", "image/jpeg", "image/x-tga" and so on.
    std::string bytes;    ///< Empty if the file that `name` gives was not found.
};

enum class Wrap { Repeat, Clamp, Mirror };

struct Texture {
    int image = -1; ///< Into Scene::images; -1 for none.
    int uvSet = 0;
    Wrap wrapU = Wrap::Repeat, wrapV = Wrap::Repeat;
    bool pixelated = false; ///< Magnified without filtering.
    Vec2 scale{1, 1};       ///< UVs are scaled, turned and then offset, as in KHR_texture_transform.
    float rotation = 0;
    Vec2 offset{0, 0};
};

enum class AlphaMode { Opaque, Mask, Blend };

/// Metallic-roughness, as in glTF. Colours are linear.
struct Material {
    std::string name;
    Vec4 baseColour{1, 1, 1, 1};
    Vec3 emission{0, 0, 0};
    float metallic = 0;
    float roughness = 0.8f;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5f;
    bool doubleSided = false;
    Texture baseColourMap, normalMap, metallicRoughnessMap, occlusionMap, emissionMap, specularMap, opacityMap;
    float normalStrength = 1, occlusionStrength = 1;
    std::string gltfExtensions;         ///< A JSON object of KHR_materials extensions, passed through; or empty.
    std::vector<Texture> extensionMaps; ///< What the texture indices in `gltfExtensions` refer to.
};

struct MorphTarget {
    std::string name;
    std::vector<Vec3> offsets;       ///< One per vertex.
    std::vector<Vec3> normalOffsets; ///< One per vertex, or empty.
    float weight = 0;                ///< Its value at rest.
};

/// One of the artist's objects, in model space. An attribute is empty or has one value per vertex, so vertices are
/// split along seams. A mesh without faces is a point cloud.
struct Mesh {
    std::string name;
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec4> colours;             ///< Linear RGBA.
    std::vector<std::vector<Vec2>> uvSets; ///< As in glTF: (0, 0) is the image's top left.
    std::vector<int> corners;              ///< The vertices of every face in turn, counter-clockwise from outside.
    std::vector<int> faceEnds;             ///< Where each face ends in `corners`; empty if all are triangles.
    std::vector<int> faceMaterials;        ///< Into Scene::materials, one per face; empty for no material.
    std::vector<MorphTarget> morphTargets;
    std::vector<int> splitFrom; ///< For each vertex, the earlier one that a seam split it from, or itself. Or empty.

    [[nodiscard]] int faceCount() const { return faceEnds.empty() ? countOf(corners) / 3 : countOf(faceEnds); }
    [[nodiscard]] std::span<const int> face(int index) const;
};

/// The artist's asset. Its vertices are numbered through the meshes in order, and weights use that numbering.
struct Scene {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
};

[[nodiscard]] int vertexCount(const Scene& scene);
[[nodiscard]] int triangleCount(const Scene& scene);
[[nodiscard]] Box boundsOf(const Scene& scene);

/// The faces as triangles, in order: a face of n corners, convex or not, gives n - 2.
[[nodiscard]] std::vector<Triangle> triangulated(const Mesh& mesh);

/// Every mesh in one, with the scene's vertex numbers.
[[nodiscard]] TriangleMesh flattened(const Scene& scene);

/// A scene of one bare mesh.
[[nodiscard]] Scene sceneOf(const TriangleMesh& mesh, const std::string& name);

/// Moves positions, normals and morph targets. A mirroring transform also reverses the faces, which keeps them outward.
void transform(Mesh& mesh, const Affine& by);
[[nodiscard]] Scene transformed(Scene scene, const Affine& by);

} // namespace marrow
