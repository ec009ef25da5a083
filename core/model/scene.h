#pragma once

#include "core/geometry/triangle_mesh.h"
#include "core/model/extras.h"

#include <memory>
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
    std::string gltfExtensions;         ///< A JSON object of glTF extensions, passed through; or empty.
    std::vector<Texture> extensionMaps; ///< What the texture indices in `gltfExtensions` refer to.
    /// Grey pictures, as FBX and MTL have them, in place of `metallicRoughnessMap`. The factors above multiply them.
    Texture roughnessMap, metallicMap;
    bool roughnessMapIsGloss = false; ///< White is smooth.
    Texture heightMap;                ///< A bump map: white is high.
    float heightStrength = 1;
    Extras extras; ///< Its glTF extensions are in `gltfExtensions`.
};

/// A change of shape, for only the vertices that it touches. See morph.h.
struct Offsets {
    std::vector<int> vertices;           ///< Rising.
    std::vector<Vec3> positions;         ///< One for each of `vertices`.
    std::vector<Vec3> normals, tangents; ///< Likewise, or empty.

    bool operator==(const Offsets&) const = default;
};

/// A shape that a morph target passes through.
struct InBetween {
    std::string name;
    Offsets offsets;
    float fullAt = 0.5f; ///< The target's weight at which the mesh has just this shape.
};

struct MorphTarget {
    std::string name;
    Offsets offsets;
    float weight = 0;                  ///< Its value at rest.
    float fullAt = 1;                  ///< The weight at which the mesh has just `offsets`. Above 0.
    std::vector<InBetween> inBetweens; ///< By rising `fullAt`, none at 0 and all below the target's own.
};

/// Numbers on the vertices that mean something to the artist's own tools, such as glTF's _CLOTH.
struct Attribute {
    std::string name;
    int width = 1;             ///< From 1 to 4.
    std::vector<float> values; ///< `width` for each vertex.
    bool whole = false;        ///< They are integers, and are never blended.
};

/// In one of Asset::variants, a mesh's faces of `material` have `replacement` instead.
struct VariantMaterial {
    int variant = 0, material = 0, replacement = 0;

    bool operator==(const VariantMaterial&) const = default;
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
    std::vector<Vec4> tangents; ///< As in glTF: along +U of the first UV set, and in w the sign of the bitangent.
    std::vector<std::vector<Vec4>> moreColours;          ///< The colour sets after `colours`.
    std::vector<std::string> uvSetNames, colourSetNames; ///< Either may be short, or have empty names.
    std::vector<Attribute> attributes;
    std::vector<VariantMaterial> variants;
    int node = -1;            ///< Into Asset::nodes; -1 for none.
    std::string geometryName; ///< If the file names the geometry apart from the object.
    int instanceOf = -1;      ///< An earlier mesh that the file made from the same geometry; -1 for none.
    bool rigid = false;       ///< It had no weights and hung on its node. Writers keep that while the weights agree.
    /// Invisible, a lower level of detail, or in a further scene. It gets weights, but is not drawn and does not shape
    /// the rig. Some mesh of a scene is always shown.
    bool hidden = false;
    Extras extras; ///< Of the geometry. The object's are its node's.

    [[nodiscard]] int faceCount() const { return faceEnds.empty() ? countOf(corners) / 3 : countOf(faceEnds); }
    [[nodiscard]] std::span<const int> face(int index) const;
};

struct Asset;

/// The artist's asset. Its vertices are numbered through the meshes in order, and weights use that numbering.
struct Scene {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::shared_ptr<const Asset> asset; ///< The node tree, credit and all else: see asset.h. It may be null.
};

[[nodiscard]] int vertexCount(const Scene& scene);
[[nodiscard]] int triangleCount(const Scene& scene);
[[nodiscard]] Box boundsOf(const Scene& scene); ///< Of the meshes that are not hidden.

/// The faces as triangles, in order: a face of n corners, convex or not, gives n - 2.
[[nodiscard]] std::vector<Triangle> triangulated(const Mesh& mesh);

/// Every mesh in one, with the scene's vertex numbers. A hidden mesh gives its vertices but no triangles.
[[nodiscard]] TriangleMesh flattened(const Scene& scene);

/// A scene of one bare mesh.
[[nodiscard]] Scene sceneOf(const TriangleMesh& mesh, const std::string& name);

/// Moves positions, normals, tangents and morph targets. A mirroring transform also reverses the faces, which keeps
/// them outward.
void transform(Mesh& mesh, const Affine& by);
[[nodiscard]] Scene transformed(Scene scene, const Affine& by);

} // namespace marrow
