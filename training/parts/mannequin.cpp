#include "training/parts/mannequin.h"

#include "core/geometry/primitives.h"

namespace marrow::parts {

void Mannequin::mark(Stuff stuff, Bond bond) {
    bonds.resize(mesh.positions.size(), bond == Bond::AsMade ? -1 : bond == Bond::ToBody ? 0 : countOf(stuffs) + 1);
    stuffs.resize(mesh.positions.size(), stuff);
}

Box Mannequin::bounds() const {
    Box box;
    for (const Triangle& triangle : mesh.triangles)
        for (const int vertex : triangle) box.extend(mesh.positions[vertex]);
    return box;
}

Bond anyBond(Random& random, float chanceOfBody) {
    if (random.chance(chanceOfBody)) return Bond::ToBody;
    return random.chance(0.45f) ? Bond::Whole : Bond::AsMade;
}

TriangleMesh sheetMesh(int across, int down, const std::function<Vec3(float u, float v)>& at) {
    TriangleMesh mesh;
    for (int row = 0; row <= down; ++row)
        for (int column = 0; column <= across; ++column) {
            const int vertex = countOf(mesh.positions), above = vertex - across - 1;
            mesh.positions.push_back(at(static_cast<float>(column) / across, static_cast<float>(row) / down));
            if (row == 0 || column == 0) continue;
            mesh.triangles.push_back({above - 1, above, vertex});
            mesh.triangles.push_back({above - 1, vertex, vertex - 1});
        }
    return mesh;
}

TriangleMesh turnedMesh(std::vector<Vec2> outline, int sides) {
    outline.insert(outline.begin(), Vec2(outline.front().x(), 0));
    outline.emplace_back(Vec2(outline.back().x(), 0));
    const int steps = countOf(outline) - 1;
    return sheetMesh(sides, steps, [&](float u, float v) {
        const Vec2& ring = outline[std::lround(v * steps)];
        return Vec3(ring.y() * std::sin(2 * pi * u), ring.x(), ring.y() * std::cos(2 * pi * u));
    });
}

TriangleMesh blockMesh(const Vec3& centre, const Vec3& radii, float squareness) {
    static const TriangleMesh cube = boxMesh({-Vec3::Ones(), Vec3::Ones()}, 4);
    TriangleMesh mesh = cube;
    for (Vec3& position : mesh.positions)
        position = centre + radii.cwiseProduct(position) * std::lerp(1 / position.norm(), 1.0f, squareness);
    return mesh;
}

TriangleMesh moved(TriangleMesh mesh, const Affine& by) {
    for (Vec3& position : mesh.positions) position = by * position;
    return mesh;
}

Affine placed(const Vec3& from, const Vec3& along, const Vec3& hint, float size) {
    return Eigen::Translation3f(from) * Affine(frameAlong(along, hint)) * Eigen::Scaling(size);
}

} // namespace marrow::parts
