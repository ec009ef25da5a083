#include "training/humanoid/damage.h"

#include "core/geometry/distance_field.h"
#include "core/geometry/primitives.h"

namespace marrow::humanoid {

TriangleMesh scanned(const TriangleMesh& mesh, Random& random) {
    const TriangleMesh used = withoutLooseVertices(mesh);
    const Box box = boundsOf(used.positions);
    const Volume volume = signedDistances(used, OutsideViews(used, box, 128), 60'000);
    const float swell = volume.cell * random.uniform(0.2f, 0.6f), bump = volume.cell * random.uniform(0, 0.4f);
    const Vec3 margin = Vec3::Constant(2 * volume.cell);
    TriangleMesh skin = isosurface([&](const Vec3& at) { return volume.distance(at) - swell; },
                                   {box.min() - margin, box.max() + margin}, volume.cell);
    const float frequency = random.uniform(15, 50) / box.sizes().maxCoeff();
    const Mat3 waves = random.rotation().toRotationMatrix() * frequency;
    const std::vector<Vec3> normals = vertexNormals(skin);
    for (size_t vertex = 0; vertex < normals.size(); ++vertex)
        skin.positions[vertex] +=
            (2 * bump * (waves * skin.positions[vertex]).array().sin().prod() - swell / 2) * normals[vertex];
    return skin;
}

void tatter(TriangleMesh& mesh, Random& random) {
    const float size = boundsOf(mesh.positions).sizes().maxCoeff(), noise = size * random.uniform(0, 0.003f);
    for (int hole = 2 + random.below(10); hole > 0 && mesh.triangles.size() > 100; --hole) {
        const Vec3 centre = mesh.positions[random.pick(mesh.triangles)[0]];
        const float radius = size * random.uniform(0.01f, 0.05f);
        std::erase_if(mesh.triangles, [&](const Triangle& face) {
            return std::ranges::count_if(
                       face, [&](int vertex) { return (mesh.positions[vertex] - centre).norm() < radius; }) > 1;
        });
    }
    for (Vec3& position : mesh.positions)
        position += noise * Vec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
    for (Triangle& face : mesh.triangles)
        if (random.chance(0.5f)) std::swap(face[0], face[1]);
}

void keepOneSide(TriangleMesh& mesh, Random& random) {
    const Vec3 camera{random.normal(0.5f), random.normal(0.2f), random.chance(0.55f) ? 1.0f : -1.0f};
    std::vector<Triangle> seen;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
        if (mesh.areaNormal(triangle).dot(camera) > 0) seen.push_back(mesh.triangles[triangle]);
    mesh.triangles = seen;
}

void addPedestal(TriangleMesh& mesh, Random& random) {
    const Box body = boundsOf(withoutLooseVertices(mesh).positions);
    const float height = body.sizes().y(), radius = height * random.uniform(0.13f, 0.35f),
                thickness = height * random.logUniform(0.005f, 0.2f);
    TriangleMesh base = random.chance(0.5f) ? boxMesh({-Vec3::Ones(), Vec3::Ones()})
                                            : capsuleMesh({0, -1, 0}, {0, 1, 0}, 1, 0.9f, 16, 1);
    for (Vec3& position : base.positions)
        position = {body.center().x() + radius * position.x(),
                    body.min().y() + thickness / 2 * (std::clamp(position.y(), -1.0f, 1.0f) - 1),
                    body.center().z() + radius * position.z()};
    append(mesh, base);
}

} // namespace marrow::humanoid
