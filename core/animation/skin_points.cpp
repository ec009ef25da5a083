#include "core/animation/skin_points.h"

#include "core/base/random.h"
#include "core/geometry/sampling.h"

namespace marrow {

const Directions& spreadDirections() {
    static const auto spread = [] {
        Directions rows;
        for (int row = 0; row < rows.rows(); ++row) {
            const float y = 1 - (2 * static_cast<float>(row) + 1) / static_cast<float>(rows.rows()),
                        ring = std::sqrt(1 - y * y);
            const float angle = static_cast<float>(row) * pi * (3 - std::sqrt(5.0f));
            rows.row(row) << ring * std::cos(angle), y, ring * std::sin(angle);
        }
        return rows;
    }();
    return spread;
}

Vec3 SkinPoints::at(int point, std::span<const Affine> moves) const {
    Vec3 place = Vec3::Zero();
    for (const auto& [joint, weight] : weights.of(point))
        if (weight > 0) place += weight * (moves[joint] * places[point]);
    return place;
}

std::vector<int> SkinPoints::thinned(const std::vector<int>& points, int count) const {
    if (countOf(points) <= count) return points;
    std::vector<Vec3> candidates;
    for (const int point : points) candidates.push_back(places[point]);
    std::vector<int> kept = farthestPoints(candidates, count - 1);
    for (int& point : kept) point = points[point];
    kept.push_back(points.front());
    return kept;
}

std::vector<int> SkinPoints::outermost(int joint) const {
    std::vector<int> found;
    for (int row = 0; row < spreadDirections().rows() && !ofJoint[joint].empty(); ++row) {
        const Vec3 direction = spreadDirections().row(row);
        found.push_back(std::ranges::max(ofJoint[joint], {}, [&](int point) { return places[point].dot(direction); }));
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

SkinPoints skinPointsOf(const Rig& rig) {
    constexpr int ofEachKind = 8000;
    SkinPoints skin{.ofJoint = std::vector<std::vector<int>>(rig.skeleton.joints.size())};
    if (!rig.weights) return skin;
    const TriangleMesh mesh = flattened(*rig.scene);
    skin.weights.slots = rig.weights->slots;
    std::vector<Influence> row;
    const auto add = [&](const Triangle& corners, const Vec3& shares) {
        Vec3& place = skin.places.emplace_back(Vec3::Zero());
        row.clear();
        for (int corner = 0; corner < 3; ++corner) {
            place += shares[corner] * mesh.positions[corners[corner]];
            for (const auto& [joint, weight] : rig.weights->of(corners[corner]))
                row.push_back({joint, weight * shares[corner]});
        }
        const int point = countOf(skin.places) - 1;
        skin.weights.influences.resize(skin.places.size() * skin.weights.slots);
        if (skin.weights.set(point, row)) skin.ofJoint[skin.weights.of(point)[0].joint].push_back(point);
    };
    std::vector<bool> shown(mesh.positions.size()); // Hidden meshes have no triangles.
    for (const Triangle& triangle : mesh.triangles)
        for (const int vertex : triangle) shown[vertex] = true;
    for (int vertex = 0; vertex < countOf(mesh.positions); vertex += countOf(mesh.positions) / ofEachKind + 1)
        if (shown[vertex]) add({vertex, vertex, vertex}, Vec3::UnitX());

    double area = 0, owed = 0;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) area += mesh.areaNormal(triangle).norm();
    Random random(1);
    for (int triangle = 0; area > 0 && triangle < countOf(mesh.triangles); ++triangle) {
        owed += ofEachKind * mesh.areaNormal(triangle).norm() / area;
        while (owed >= 1) {
            const float out = std::sqrt(random.uniform(0, 1)), across = random.uniform(0, 1);
            add(mesh.triangles[triangle], {1 - out, out * across, out * (1 - across)});
            owed -= 1;
        }
    }
    return skin;
}

} // namespace marrow
