#include "core/io/common/tidy.h"

#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/formats.h"
#include "core/model/image.h"
#include "core/model/morph.h"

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

/// Tangents mean nothing without normals.
void repairTangents(Mesh& mesh) {
    if (mesh.normals.empty()) mesh.tangents = {};
    for (size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex) {
        Vec4& tangent = mesh.tangents[vertex];
        const float squared = tangent.head<3>().squaredNorm();
        if (!std::isnormal(squared))
            tangent.head<3>() = mesh.normals[vertex].unitOrthogonal();
        else if (std::abs(squared - 1) > 1e-6f)
            tangent.head<3>() /= std::sqrt(squared);
        tangent.w() = tangent.w() < 0 ? -1 : 1;
    }
}

void tidy(MorphTarget& target, const Mesh& mesh) {
    target.name = asUtf8(target.name);
    if (!std::isfinite(target.weight)) target.weight = 0;
    if (!std::isnormal(target.fullAt) || target.fullAt < 0) target.fullAt = 1;
    std::erase_if(target.inBetweens, [&](const InBetween& between) {
        return !std::isnormal(between.fullAt) || between.fullAt >= target.fullAt;
    });
    std::ranges::stable_sort(target.inBetweens, {}, &InBetween::fullAt);
    for (InBetween& between : target.inBetweens) between.name = asUtf8(between.name);
    for (Offsets* shape : shapesOf(target)) {
        if (mesh.normals.empty()) shape->normals = {};
        if (mesh.tangents.empty()) shape->tangents = {};
        for (auto* values : {&shape->positions, &shape->normals, &shape->tangents}) zeroIfNotFinite(*values);
    }
}

void tidy(Mesh& mesh) {
    constexpr float farthest = 1e15f; // Beyond it, squared distances overflow.
    for (const Vec3& position : mesh.positions)
        if (!(position.array().abs() < farthest).all()) refuseNotFinite();
    mesh.name = asUtf8(mesh.name);
    mesh.geometryName = asUtf8(mesh.geometryName);
    for (auto* names : {&mesh.uvSetNames, &mesh.colourSetNames})
        for (std::string& name : *names) name = asUtf8(name);
    if (std::ranges::all_of(mesh.normals, [](const Vec3& normal) { return normal.isZero(0); })) mesh.normals = {};
    repairNormals(mesh);
    repairTangents(mesh);
    const auto clampAll = [](std::vector<Vec4>& colours) {
        for (Vec4& colour : colours)
            for (float& channel : colour) channel = within(channel, 0, 1);
    };
    clampAll(mesh.colours);
    std::ranges::for_each(mesh.moreColours, clampAll);
    for (auto& uvs : mesh.uvSets) zeroIfNotFinite(uvs);
    for (Attribute& attribute : mesh.attributes)
        std::ranges::replace_if(
            attribute.values, [](float value) { return !std::isfinite(value); }, 0.0f);
    for (MorphTarget& target : mesh.morphTargets) tidy(target, mesh);
}

void tidy(Material& material, int imageCount) {
    material.name = asUtf8(material.name);
    for (float& channel : material.baseColour) channel = within(channel, 0, 1);
    for (float& channel : material.emission) channel = within(channel, 0, 1);
    for (float* share : {&material.metallic, &material.roughness, &material.alphaCutoff, &material.occlusionStrength})
        *share = within(*share, 0, 1);
    if (!std::isfinite(material.normalStrength)) material.normalStrength = 1;
    if (!std::isfinite(material.heightStrength)) material.heightStrength = 1;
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
