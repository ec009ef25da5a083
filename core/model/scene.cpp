#include "core/model/scene.h"

#include "core/model/asset.h"
#include "core/model/morph.h"

namespace marrow {
namespace {

float cross(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

/// The face's corners seen along the axis nearest to its normal, so that they run counter-clockwise.
void project(const Mesh& mesh, std::span<const int> face, std::vector<Vec2>& flat) {
    const Vec3& origin = mesh.positions[face[0]];
    Vec3 normal = Vec3::Zero();
    for (size_t corner = 2; corner < face.size(); ++corner)
        normal += (mesh.positions[face[corner - 1]] - origin).cross(mesh.positions[face[corner]] - origin);
    int axis = 0;
    normal.cwiseAbs().maxCoeff(&axis);
    int u = (axis + 1) % 3, v = (axis + 2) % 3;
    if (normal[axis] < 0) std::swap(u, v);
    flat.clear();
    for (const int vertex : face)
        flat.emplace_back(mesh.positions[vertex][u] - origin[u], mesh.positions[vertex][v] - origin[v]);
}

bool fanFits(const std::vector<Vec2>& flat) {
    for (size_t corner = 2; corner < flat.size(); ++corner)
        if (cross(flat[0], flat[corner - 1], flat[corner]) < 0) return false;
    return true;
}

/// Ear clipping (Meisters 1975). Where a tangled outline has no ear, any corner is cut.
void clipEars(std::span<const int> face, const std::vector<Vec2>& flat, std::vector<Triangle>& triangles) {
    const int count = countOf(face);
    std::vector<int> next(count), previous(count);
    for (int corner = 0; corner < count; ++corner) {
        next[corner] = (corner + 1) % count;
        previous[next[corner]] = corner;
    }
    const auto isEar = [&](int corner) {
        const Vec2 &a = flat[previous[corner]], &b = flat[corner], &c = flat[next[corner]];
        if (!(cross(a, b, c) > 0)) return false;
        for (int other = next[next[corner]]; other != previous[corner]; other = next[other]) {
            const Vec2& point = flat[other];
            if (point == a || point == b || point == c) continue;
            if (cross(a, b, point) >= 0 && cross(b, c, point) >= 0 && cross(c, a, point) >= 0) return false;
        }
        return true;
    };
    int corner = 1;
    int triesLeft = 64 * count; // Keeps the work quadratic.
    for (int left = count; left >= 3; --left) {
        for (int tried = 0; left > 3 && tried < left && triesLeft-- > 0 && !isEar(corner); ++tried)
            corner = next[corner];
        triangles.push_back({face[previous[corner]], face[corner], face[next[corner]]});
        next[previous[corner]] = next[corner];
        previous[next[corner]] = previous[corner];
        corner = next[corner];
    }
}

} // namespace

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
    for (const Mesh& mesh : scene.meshes)
        if (!mesh.hidden) box.extend(boundsOf(mesh.positions));
    return box;
}

std::vector<Triangle> triangulated(const Mesh& mesh) {
    std::vector<Triangle> triangles;
    triangles.reserve(mesh.corners.size() - 2 * static_cast<size_t>(mesh.faceCount()));
    constexpr size_t mostClippedCorners = 4096;
    std::vector<Vec2> flat;
    for (int index = 0; index < mesh.faceCount(); ++index) {
        const auto face = mesh.face(index);
        if (face.size() > 3 && face.size() <= mostClippedCorners) {
            project(mesh, face, flat);
            if (!fanFits(flat)) {
                clipEars(face, flat, triangles);
                continue;
            }
        }
        for (size_t corner = 2; corner < face.size(); ++corner)
            triangles.push_back({face[0], face[corner - 1], face[corner]});
    }
    return triangles;
}

TriangleMesh flattened(const Scene& scene) {
    TriangleMesh all;
    all.positions.reserve(vertexCount(scene));
    all.triangles.reserve(triangleCount(scene));
    for (const Mesh& mesh : scene.meshes)
        append(all, {mesh.positions, mesh.hidden ? std::vector<Triangle>{} : triangulated(mesh)});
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
    const float scale = std::cbrt(std::abs(volume));
    const Mat3 forNormals = linear.inverse().transpose() * scale;
    for (Vec3& position : mesh.positions) position = by * position;
    for (Vec3& normal : mesh.normals) normal = (forNormals * normal).normalized();
    for (Vec4& tangent : mesh.tangents) {
        tangent.head<3>() = (linear * tangent.head<3>()).normalized();
        if (volume < 0) tangent.w() = -tangent.w();
    }
    for (MorphTarget& target : mesh.morphTargets) {
        for (Offsets* shape : shapesOf(target)) {
            for (Vec3& offset : shape->positions) offset = linear * offset;
            for (Vec3& offset : shape->normals) offset = forNormals * offset;
            for (Vec3& offset : shape->tangents) offset = linear * offset / scale;
        }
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
    if (scene.asset) scene.asset = std::make_shared<Asset>(transformed(*scene.asset, by));
    return scene;
}

} // namespace marrow
