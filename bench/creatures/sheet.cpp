#include "bench/creatures/sheet.h"

namespace marrow {
namespace {

Vec3 colourOf(const std::string& role) {
    const std::pair<const char*, Vec3> colours[]{
        {"pelvis", {230, 40, 40}}, {"spine", {245, 140, 20}}, {"neck", {200, 190, 0}},
        {"head", {230, 30, 160}},  {"tail", {140, 70, 220}},  {"leg", {20, 110, 240}},
        {"arm", {0, 170, 170}},    {"wing", {20, 170, 50}},   {"tentacle", {0, 110, 90}}};
    for (const auto& [stem, colour] : colours)
        if (role.starts_with(stem)) return sideOf(role) == Side::Right ? Vec3(0.6f * colour) : colour;
    return {130, 85, 45};
}

} // namespace

void Sheet::paint(int x, int y, const Vec3& colour) {
    if (x < 0 || y < 0 || x >= tile_ || y >= tile_) return;
    const size_t row = tiles_ / columns_ * tile_ + y, column = tiles_ % columns_ * tile_ + x;
    for (int channel = 0; channel < 3; ++channel)
        pixels_.rgba[4 * (row * pixels_.width + column) + channel] = static_cast<std::uint8_t>(colour[channel]);
}

void Sheet::dot(const Vec3& at, float radius, const Vec3& colour) {
    for (auto y = static_cast<int>(at.y() - radius); y <= at.y() + radius; ++y)
        for (auto x = static_cast<int>(at.x() - radius); x <= at.x() + radius; ++x)
            if (std::hypot(x - at.x(), y - at.y()) <= radius) paint(x, y, colour);
}

void Sheet::shade(const TriangleMesh& mesh, const Affine& toTile) {
    std::vector<float> nearest(static_cast<size_t>(tile_) * tile_, -1e9f);
    for (const Triangle& triangle : mesh.triangles) {
        const Vec3 a = toTile * mesh.positions[triangle[0]], b = toTile * mesh.positions[triangle[1]],
                   c = toTile * mesh.positions[triangle[2]];
        const Vec3 normal = (b - a).cross(c - a);
        if (normal.z() == 0) continue;
        const float light = 150 + 90 * std::abs(normal.normalized().dot(Vec3(0.3f, -0.5f, 0.81f)));
        const Vec3i low = a.cwiseMin(b).cwiseMin(c).cast<int>().cwiseMax(0);
        const Vec3i high = a.cwiseMax(b).cwiseMax(c).cast<int>().cwiseMin(tile_ - 1);
        for (int y = low.y(); y <= high.y(); ++y)
            for (int x = low.x(); x <= high.x(); ++x) {
                const Vec3 at = Vec3i(x, y, 0).cast<float>();
                const Vec3 shares =
                    Vec3((b - at).cross(c - at).z(), (c - at).cross(a - at).z(), (a - at).cross(b - at).z()) /
                    normal.z();
                const float depth = shares.dot(Vec3(a.z(), b.z(), c.z()));
                if (shares.minCoeff() < 0 || depth < nearest[y * tile_ + x]) continue;
                nearest[y * tile_ + x] = depth;
                paint(x, y, Vec3::Constant(4 * std::floor(light / 4)));
            }
    }
}

void Sheet::add(const TriangleMesh& mesh, const Skeleton& skeleton, const Mat3& view, const Skeleton& reference) {
    pixels_.width = columns_ * tile_;
    pixels_.height = (tiles_ / columns_ + 1) * tile_;
    pixels_.rgba.resize(4 * static_cast<size_t>(pixels_.width) * pixels_.height, 255);
    Box bounds;
    for (const Vec3& position : mesh.positions) bounds.extend(view * position);
    const auto size = static_cast<float>(tile_);
    const float scale = 0.94f * size / bounds.sizes().head<2>().maxCoeff();
    const Affine toTile = Eigen::Translation3f(size / 2, size / 2, 0) * Eigen::Scaling(Vec3(scale, -scale, scale)) *
                          Eigen::Translation3f(-bounds.center()) * Affine(view);
    shade(mesh, toTile);

    for (const Joint& joint : reference.joints)
        if (joint.carriesWeight()) dot(toTile * joint.position, 2.2f, Vec3::Zero());
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent < 0) continue;
        const Vec3 from = toTile * skeleton.joints[joint.parent].position, to = toTile * joint.position;
        for (float along = 0; along < 1; along += 1 / (1 + (to - from).norm()))
            dot(from + along * (to - from), 1.1f, colourOf(joint.role));
    }
    for (const Joint& joint : skeleton.joints)
        if (joint.carriesWeight()) dot(toTile * joint.position, size / 100, colourOf(joint.role));
    ++tiles_;
}

} // namespace marrow
