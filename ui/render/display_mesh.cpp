#include "ui/render/display_mesh.h"

#include "core/model/image.h"

#include <map>
#include <meshoptimizer.h>

namespace marrow {
namespace {

constexpr int noMaterial = -1, pointCloud = -2;
constexpr int largestTexture = 4096;

QImage decoded(const Scene& scene, const Texture& texture) {
    if (texture.image < 0) return {};
    const auto pixels = decodeImage(scene.images[texture.image]);
    if (!pixels) return {};
    const QImage image(pixels->rgba.data(), pixels->width, pixels->height, QImage::Format_RGBA8888);
    if (std::max(image.width(), image.height()) <= largestTexture) return image.copy();
    return image.scaled(image.size().boundedTo({largestTexture, largestTexture}));
}

QImage colourMapOf(const Scene& scene, const Material& material) {
    QImage map = decoded(scene, material.baseColourMap);
    const QImage opacity =
        material.opacityMap.image == material.baseColourMap.image ? QImage() : decoded(scene, material.opacityMap);
    if (map.isNull()) {
        map = QImage(opacity.isNull() ? QSize(1, 1) : opacity.size(), QImage::Format_RGBA8888);
        map.fill(Qt::white);
    }
    if (!opacity.isNull()) map.setAlphaChannel(opacity);
    return map.convertToFormat(QImage::Format_RGBA8888);
}

/// Two grey pictures as glTF has them: roughness in green and metal in blue. Either may be null; null if both are.
QImage packed(const QImage& roughness, bool isGloss, const QImage& metal) {
    QImage map(roughness.size().expandedTo(metal.size()), QImage::Format_RGBA8888);
    map.fill(Qt::white);
    for (const int channel : {1, 2}) {
        const QImage grey = channel == 1 ? roughness : metal;
        if (grey.isNull()) continue;
        const QImage fitted = grey.scaled(map.size());
        const uchar flip = channel == 1 && isGloss ? 255 : 0;
        uchar* const texels = map.bits();
        for (qsizetype at = channel; at < map.sizeInBytes(); at += 4) texels[at] = fitted.constBits()[at] ^ flip;
    }
    return map;
}

void addVertices(DisplayMesh& display, const Mesh& mesh, const std::vector<Triangle>& triangles) {
    const auto normals = mesh.normals.empty() ? vertexNormals({mesh.positions, triangles}) : mesh.normals;
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        const Vec3& normal = normals[vertex];
        auto& added = display.vertices.emplace_back(
            DisplayMesh::Vertex{{normal.x(), normal.y(), normal.z()}, {0, 0}, {1, 1, 1, 1}});
        if (mesh.colours.empty()) continue;
        const Vec4& colour = mesh.colours[vertex];
        added.colour = {srgbFromLinear(colour[0]), srgbFromLinear(colour[1]), srgbFromLinear(colour[2]), colour[3]};
    }
}

/// A vertex has one UV here: that of the material's first map.
const Texture& leadingMap(const Material& material) {
    for (const Texture* map :
         {&material.baseColourMap, &material.emissionMap, &material.normalMap, &material.metallicRoughnessMap,
          &material.roughnessMap, &material.metallicMap, &material.occlusionMap})
        if (map->image >= 0) return *map;
    return material.opacityMap;
}

std::array<float, 2> placedUv(const Mesh& mesh, const Texture& texture, int vertex) {
    const Vec2 scaled =
        mesh.uvSets[std::clamp(texture.uvSet, 0, countOf(mesh.uvSets) - 1)][vertex].cwiseProduct(texture.scale);
    const Vec2 uv = (texture.rotation == 0 ? scaled : Eigen::Rotation2Df(-texture.rotation) * scaled) + texture.offset;
    return {uv.x(), uv.y()};
}

void addMesh(DisplayMesh& display, std::map<int, std::vector<unsigned>>& cornersByMaterial, const Scene& scene,
             const Mesh& mesh) {
    const int first = countOf(display.vertices);
    const auto triangles = triangulated(mesh);
    addVertices(display, mesh, triangles);
    if (mesh.hidden) return;
    if (triangles.empty())
        for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex)
            cornersByMaterial[pointCloud].push_back(first + vertex);
    auto triangle = triangles.begin();
    for (int face = 0; face < mesh.faceCount(); ++face) {
        const int material = mesh.faceMaterials.empty() ? noMaterial : mesh.faceMaterials[face];
        auto& corners = cornersByMaterial[material];
        for (size_t corner = 2; corner < mesh.face(face).size(); ++corner)
            for (const int vertex : *triangle++) corners.push_back(first + vertex);
        if (material < 0 || mesh.uvSets.empty()) continue;
        for (const int vertex : mesh.face(face))
            display.vertices[first + vertex].uv = placedUv(mesh, leadingMap(scene.materials[material]), vertex);
    }
}

/// About `share` of the triangles, over the same vertices, so that skinning and colours need no second copy.
std::vector<unsigned> lightened(const std::vector<unsigned>& corners, const std::vector<Vec3>& positions, float share,
                                bool keepSeams) {
    const size_t triangles = corners.size() / 3;
    const auto wanted = static_cast<size_t>(share * static_cast<float>(triangles)) * 3;
    std::vector<unsigned> kept(corners.size());
    size_t count = corners.size();
    if (keepSeams)
        count = meshopt_simplify(kept.data(), corners.data(), corners.size(), positions[0].data(), positions.size(),
                                 sizeof(Vec3), wanted, 0.01f, 0, nullptr);
    if (!keepSeams || count > 3 * wanted)
        count = meshopt_simplifySloppy(kept.data(), corners.data(), corners.size(), positions[0].data(),
                                       positions.size(), sizeof(Vec3), wanted, 1, nullptr);
    kept.resize(count);
    return kept;
}

/// In an order that lets the GPU skin most vertices only once.
void orderForSkinning(DisplayMesh& display, const DisplayMesh::Range& range) {
    unsigned* first = display.indices.data() + range.first;
    meshopt_optimizeVertexCache(first, first, range.count, display.vertices.size());
}

DisplayMesh::Range appended(std::vector<unsigned>& indices, const std::vector<unsigned>& more) {
    const DisplayMesh::Range range{countOf(indices), countOf(more)};
    indices.insert(indices.end(), more.begin(), more.end());
    return range;
}

} // namespace

DisplayMesh displayMeshOf(const Scene& scene) {
    DisplayMesh display;
    display.vertices.reserve(vertexCount(scene));
    std::map<int, std::vector<unsigned>> cornersByMaterial;
    std::vector<Vec3> positions;
    for (const Mesh& mesh : scene.meshes) {
        addMesh(display, cornersByMaterial, scene, mesh);
        positions.insert(positions.end(), mesh.positions.begin(), mesh.positions.end());
    }
    const int triangles = triangleCount(scene);
    const bool coloured = std::ranges::any_of(scene.meshes, [](const Mesh& mesh) { return !mesh.colours.empty(); });
    std::map<std::pair<int, int>, QImage> maps; // Materials often share one atlas.
    std::map<int, QImage> otherMaps;
    const auto otherMap = [&](const Material& material, const Texture& texture) {
        if (texture.uvSet != leadingMap(material).uvSet) return QImage();
        if (!otherMaps.contains(texture.image)) otherMaps[texture.image] = decoded(scene, texture);
        return otherMaps[texture.image];
    };
    for (const auto& [material, corners] : cornersByMaterial) {
        DisplayMesh::Batch& batch = display.batches.emplace_back();
        if (material >= 0) batch.material = scene.materials[material];
        if (material < 0 && !coloured) batch.material.baseColour = {0.45f, 0.44f, 0.43f, 1};
        QImage& map = maps[{batch.material.baseColourMap.image, batch.material.opacityMap.image}];
        if (map.isNull()) map = colourMapOf(scene, batch.material);
        batch.colourMap = map;
        batch.normalMap = otherMap(batch.material, batch.material.normalMap);
        batch.metalMap = otherMap(batch.material, batch.material.metallicRoughnessMap);
        if (batch.metalMap.isNull())
            batch.metalMap =
                packed(otherMap(batch.material, batch.material.roughnessMap), batch.material.roughnessMapIsGloss,
                       otherMap(batch.material, batch.material.metallicMap));
        batch.occlusionMap = otherMap(batch.material, batch.material.occlusionMap);
        batch.emissionMap = otherMap(batch.material, batch.material.emissionMap);
        batch.points = material == pointCloud;
        batch.light = batch.full = appended(display.indices, corners);
        if (batch.points || triangles <= lightTriangles || corners.size() < 6000) continue;
        const float share = 0.5f * lightTriangles / static_cast<float>(triangles);
        batch.light =
            appended(display.indices, lightened(corners, positions, share, leadingMap(batch.material).image >= 0));
    }
    for (const DisplayMesh::Batch& batch : display.batches)
        if (!batch.points) orderForSkinning(display, batch.light);
    return display;
}

} // namespace marrow
