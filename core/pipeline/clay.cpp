#include "core/pipeline/clay.h"

#include "core/base/parallel.h"
#include "core/geometry/primitives.h"
#include "core/geometry/weld.h"
#include "core/model/image.h"

namespace marrow::clay {
namespace {

Vec3 slopeOf(const Field& field, const Vec3& at, float step) {
    Vec3 slope;
    for (int axis = 0; axis < 3; ++axis)
        slope[axis] = field(at + step * Vec3::Unit(axis)) - field(at - step * Vec3::Unit(axis));
    return slope.norm() > 0 ? slope.normalized() : Vec3::UnitY();
}

Mesh meshOf(const Piece& piece, int material) {
    TriangleMesh surface = simplified(isosurface(piece.field, piece.box, piece.cell), piece.triangles);
    const int own = countOf(surface.positions);
    const Vec3 flip(-1, 1, 1);
    if (piece.box.min().x() > 0)
        append(surface, flattened(transformed(sceneOf(surface, {}), Affine(Eigen::Scaling(flip)))));
    Mesh mesh = sceneOf(surface, piece.name).meshes[0];
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        const Vec3 side = vertex < own ? Vec3::Ones() : flip, at = mesh.positions[vertex].cwiseProduct(side);
        // The field's own normals hide how few triangles there are.
        mesh.normals.push_back(slopeOf(piece.field, at, 0.7f * piece.cell).cwiseProduct(side));
        if (piece.paint) mesh.colours.push_back(piece.paint(at).homogeneous());
    }
    mesh.faceMaterials.assign(surface.triangles.size(), material);
    return mesh;
}

} // namespace

Vec3 colour(unsigned rgb) {
    const auto channel = [&](int shift) { return linearFromSrgb(static_cast<float>((rgb >> shift) & 255) / 255); };
    return {channel(16), channel(8), channel(0)};
}

Vec3 landing(const Field& field, const Ray& ray) {
    float travelled = 0;
    for (int step = 0; step < 40; ++step) travelled += 0.8f * field(ray.at(travelled));
    return ray.at(travelled);
}

Scene sculpted(const std::vector<Piece>& pieces) {
    Scene scene;
    scene.meshes.resize(pieces.size());
    for (const Piece& piece : pieces) {
        Material& material = scene.materials.emplace_back();
        material.name = piece.name;
        material.baseColour = piece.colour.homogeneous();
        material.roughness = piece.roughness;
        material.metallic = piece.metallic;
    }
    parallelFor(countOf(pieces), 1, [&](int index) { scene.meshes[index] = meshOf(pieces[index], index); });
    return scene;
}

} // namespace marrow::clay
