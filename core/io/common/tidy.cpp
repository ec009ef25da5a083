#include "core/io/common/tidy.h"

#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/formats.h"
#include "core/model/image.h"

namespace marrow::io {
namespace {

template <class T>
void zeroIfNotFinite(std::vector<T>& values) {
    for (T& value : values)
        if (!value.allFinite()) value.setZero();
}

float within(float value, float low, float high) {
    return value >= low ? std::min(value, high) : low;
}

void repairNormals(Mesh& mesh) {
    std::vector<Vec3> computed;
    for (size_t vertex = 0; vertex < mesh.normals.size(); ++vertex) {
        const float squared = mesh.normals[vertex].squaredNorm();
        if (std::abs(squared - 1) < 1e-6f) continue;
        if (std::isnormal(squared)) {
            mesh.normals[vertex] /= std::sqrt(squared);
            continue;
        }
        if (computed.empty()) computed = vertexNormals({mesh.positions, triangulated(mesh)});
        mesh.normals[vertex] = computed[vertex];
    }
}

void tidy(Mesh& mesh) {
    constexpr float farthest = 1e15f; // Beyond it, squared distances overflow.
    for (const Vec3& position : mesh.positions)
        if (!(position.array().abs() < farthest).all()) refuseNotFinite();
    mesh.name = asUtf8(mesh.name);
    if (std::ranges::all_of(mesh.normals, [](const Vec3& normal) { return normal.isZero(0); })) mesh.normals = {};
    repairNormals(mesh);
    for (Vec4& colour : mesh.colours)
        for (float& channel : colour) channel = within(channel, 0, 1);
    for (auto& uvs : mesh.uvSets) zeroIfNotFinite(uvs);
    for (MorphTarget& target : mesh.morphTargets) {
        target.name = asUtf8(target.name);
        zeroIfNotFinite(target.offsets);
        zeroIfNotFinite(target.normalOffsets);
        if (mesh.normals.empty()) target.normalOffsets = {};
        if (!std::isfinite(target.weight)) target.weight = 0;
    }
}

void tidy(Material& material, int imageCount) {
    material.name = asUtf8(material.name);
    for (float& channel : material.baseColour) channel = within(channel, 0, 1);
    for (float& channel : material.emission) channel = within(channel, 0, 1);
    for (float* share : {&material.metallic, &material.roughness, &material.alphaCutoff, &material.occlusionStrength})
        *share = within(*share, 0, 1);
    if (!std::isfinite(material.normalStrength)) material.normalStrength = 1;
    for (Texture* texture : texturesOf(material)) {
        if (texture->image < -1 || texture->image >= imageCount || texture->uvSet < 0) refuseIndex();
        if (!std::isfinite(texture->scale.sum() + texture->offset.sum() + texture->rotation)) refuseNotFinite();
    }
}

/// Faces marked -1 in a mesh whose other faces have materials share a plain one.
void completeMaterials(Scene& scene) {
    const int plain = countOf(scene.materials);
    for (Mesh& mesh : scene.meshes) {
        const auto without = std::ranges::count(mesh.faceMaterials, -1);
        if (without == countOf(mesh.faceMaterials)) {
            mesh.faceMaterials = {};
        } else if (without > 0) {
            scene.materials.resize(plain + 1, {.name = "default"});
            std::ranges::replace(mesh.faceMaterials, -1, plain);
        }
    }
}

void checkImages(Scene& scene, const Progress& progress) {
    std::vector<std::string> missing;
    for (Image& image : scene.images) {
        image.name = asUtf8(image.name);
        if (image.bytes.empty()) missing.push_back(image.name);
        if (const auto size = imageSize(image.bytes); size && std::max((*size)[0], (*size)[1]) > limits::imageSide)
            refuse(Problem::TooLarge, Message::tr("%1 has an image, %2, of more than %3 pixels a side. Scale it down.")
                                          .arg(image.name)
                                          .arg(limits::imageSide));
    }
    if (!missing.empty())
        progress.warn(Message::tr("These textures were not found: %1. Put them beside the model to keep them.")
                          .arg(listed(missing)));
}

bool allWithin(const std::vector<int>& indices, int low, int end) {
    int least = low, most = low - 1;
    for (const int index : indices) {
        least = std::min(least, index);
        most = std::max(most, index);
    }
    return least >= low && most < end;
}

} // namespace

void checkMeshes(const Model& model) {
    double vertices = 0, triangles = 0;
    for (const Part& part : model.parts) {
        const Mesh& mesh = part.mesh;
        vertices += static_cast<double>(mesh.positions.size());
        triangles += static_cast<double>(mesh.corners.size()) - 2.0 * mesh.faceCount();
        checkMeshSize(vertices, triangles);
        if (!allWithin(mesh.corners, 0, countOf(mesh.positions)) ||
            !allWithin(mesh.faceMaterials, -1, countOf(model.materials)))
            refuseIndex();
    }
}

void tidy(Scene& scene, const Progress& progress) {
    for (Mesh& mesh : scene.meshes) tidy(mesh);
    for (Material& material : scene.materials) tidy(material, countOf(scene.images));
    completeMaterials(scene);
    checkImages(scene, progress);
}

} // namespace marrow::io
