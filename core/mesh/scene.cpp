#include "core/mesh/scene.h"

namespace marrow {

std::span<const int> Mesh::face(int index) const {
    if (faceEnds.empty()) return std::span(corners).subspan(3 * static_cast<size_t>(index), 3);
    const int begin = index == 0 ? 0 : faceEnds[index - 1];
    return std::span(corners).subspan(begin, faceEnds[index] - begin);
}

int vertexCount(const Scene& scene) {
    int count = 0;
    for (const Mesh& mesh : scene.meshes) count += countOf(mesh.positions);
    return count;
}

int triangleCount(const Scene& scene) {
    int count = 0;
    for (const Mesh& mesh : scene.meshes) count += countOf(mesh.corners) - 2 * mesh.faceCount();
    return count;
}

Box boundsOf(const Scene& scene) {
    Box box;
    for (const Mesh& mesh : scene.meshes) box.extend(boundsOf(mesh.positions));
    return box;
}

std::vector<Triangle> triangulated(const Mesh& mesh) {
    std::vector<Triangle> triangles;
    triangles.reserve(mesh.corners.size() - 2 * static_cast<size_t>(mesh.faceCount()));
    for (int index = 0; index < mesh.faceCount(); ++index) {
        const auto face = mesh.face(index);
        for (size_t corner = 2; corner < face.size(); ++corner)
            triangles.push_back({face[0], face[corner - 1], face[corner]});
    }
    return triangles;
}

TriangleMesh flattened(const Scene& scene) {
    TriangleMesh all;
    all.positions.reserve(vertexCount(scene));
    all.triangles.reserve(triangleCount(scene));
    for (const Mesh& mesh : scene.meshes) append(all, {mesh.positions, triangulated(mesh)});
    return all;
}

Scene sceneOf(const TriangleMesh& mesh, const std::string& name) {
    Scene scene;
    Mesh& only = scene.meshes.emplace_back();
    only.name = name;
    only.positions = mesh.positions;
    for (const Triangle& triangle : mesh.triangles)
        only.corners.insert(only.corners.end(), triangle.begin(), triangle.end());
    return scene;
}

void transform(Mesh& mesh, const Affine& by) {
    const Mat3 linear = by.linear();
    const float volume = linear.determinant();
    const Mat3 forNormals = linear.inverse().transpose() * std::cbrt(std::abs(volume));
    for (Vec3& position : mesh.positions) position = by * position;
    for (Vec3& normal : mesh.normals) normal = (forNormals * normal).normalized();
    for (MorphTarget& target : mesh.morphTargets) {
        for (Vec3& offset : target.offsets) offset = linear * offset;
        for (Vec3& offset : target.normalOffsets) offset = forNormals * offset;
    }
    if (volume >= 0) return;
    for (int index = 0; index < mesh.faceCount(); ++index) {
        const auto face = mesh.face(index);
        const auto begin = mesh.corners.begin() + (face.data() - mesh.corners.data());
        std::reverse(begin + 1, begin + countOf(face));
    }
}

Scene transformed(Scene scene, const Affine& by) {
    for (Mesh& mesh : scene.meshes) transform(mesh, by);
    return scene;
}

} // namespace marrow
