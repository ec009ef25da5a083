#include "core/rigging/face/bust.h"

#include "core/geometry/weld.h"

namespace marrow::face {
namespace {

/// For each joint, 1 if it is of the neck or above, -1 if it is of an arm, and otherwise 0.
std::vector<int> regionsOf(const Skeleton& skeleton) {
    std::vector<int> regions;
    for (const Joint& joint : skeleton.joints)
        regions.push_back(joint.role == "head" || joint.role.starts_with("neck") ? 1
                          : joint.role.starts_with("lowerarm")                   ? -1
                          : joint.parent < 0                                     ? 0
                                                                                 : regions[joint.parent]);
    return regions;
}

int wrapped(float coordinate, int size, Wrap wrap) {
    float share = std::isfinite(coordinate) ? coordinate : 0;
    if (wrap == Wrap::Mirror) share = 1 - std::abs(share - 2 * std::floor(share / 2) - 1);
    if (wrap == Wrap::Repeat) share -= std::floor(share);
    return std::min(static_cast<int>(std::clamp(share, 0.0f, 1.0f) * static_cast<float>(size)), size - 1);
}

} // namespace

Bust bustOf(const Rig& rig, const Affine& into, const Box& box) {
    const std::vector<int> regions = regionsOf(rig.skeleton);
    Bust bust;
    TriangleMesh split;
    std::vector<float> onHead;
    std::vector<Vec3>
        keys; // Lashes and shadows, which can be seen through, are not welded to the skin that they touch.
    for (int index = 0, first = 0; index < countOf(rig.scene->meshes); ++index) {
        const Mesh& mesh = rig.scene->meshes[index];
        const int base = std::exchange(first, first + countOf(mesh.positions));
        std::vector<Vec3> places;
        for (const Vec3& position : mesh.positions) places.emplace_back(into * position);
        if (mesh.hidden || !boundsOf(places).intersects(box)) continue;
        const auto onArm = [&](int vertex) { return regions[rig.weights->of(base + vertex)[0].joint] < 0; };
        const std::vector<Triangle> triangles = triangulated(mesh);
        std::vector<int> numbers(places.size(), -1);
        std::vector<bool> solid(places.size());
        const size_t firstSurface = bust.surfaces.size();
        for (int face = 0, next = 0; face < mesh.faceCount(); ++face)
            for (int left = countOf(mesh.face(face)) - 2; left > 0; --left) {
                const Triangle& corners = triangles[next++];
                if (!Box(places[corners[0]]).extend(places[corners[1]]).extend(places[corners[2]]).intersects(box) ||
                    std::ranges::all_of(corners, onArm))
                    continue;
                bust.surfaces.push_back({index, mesh.faceMaterials.empty() ? -1 : mesh.faceMaterials[face], corners});
                const int material = bust.surfaces.back().material;
                for (const int corner : corners) {
                    numbers[corner] = 0;
                    if (material < 0 || rig.scene->materials[material].alphaMode != AlphaMode::Blend)
                        solid[corner] = true;
                }
            }
        for (int vertex = 0; vertex < countOf(places); ++vertex) {
            if (numbers[vertex] < 0) continue;
            numbers[vertex] = countOf(split.positions);
            split.positions.push_back(places[vertex]);
            keys.emplace_back(places[vertex] + (solid[vertex] ? 0 : 0.0137f) * box.sizes());
            bust.sources.push_back({index, vertex});
            float& share = onHead.emplace_back(0);
            for (const auto& [joint, weight] : rig.weights->of(base + vertex)) share += regions[joint] > 0 ? weight : 0;
        }
        for (const SourceTriangle& surface : std::span(bust.surfaces).subspan(firstSurface)) {
            const auto& [a, b, c] = surface.corners;
            split.triangles.push_back({numbers[a], numbers[b], numbers[c]});
        }
    }
    if (split.triangles.empty()) return bust;
    Welded welded = weld({std::move(keys), {}});
    bust.mesh.positions = std::move(welded.mesh.positions);
    bust.onHead.resize(bust.mesh.positions.size());
    for (size_t vertex = 0; vertex < bust.sources.size(); ++vertex) {
        const int place = bust.sources[vertex].place = welded.vertexOf[vertex];
        bust.mesh.positions[place] = split.positions[vertex];
        bust.onHead[place] = onHead[vertex];
    }
    for (const auto& [a, b, c] : split.triangles)
        bust.mesh.triangles.push_back({welded.vertexOf[a], welded.vertexOf[b], welded.vertexOf[c]});
    return bust;
}

Vec4 Palette::texel(const Texture& texture, const Mesh& mesh, const Triangle& corners, const Vec3& shares) {
    if (texture.image < 0 || texture.uvSet >= countOf(mesh.uvSets) || mesh.uvSets[texture.uvSet].empty())
        return Vec4::Ones();
    const auto [found, isNew] = pictures_.try_emplace(texture.image);
    if (isNew)
        if (auto decoded = decodeImage(scene_->images[texture.image])) found->second = std::move(*decoded);
    const Pixels& picture = found->second;
    if (picture.rgba.empty()) return Vec4::Ones();
    Vec2 uv = Vec2::Zero();
    for (int corner = 0; corner < 3; ++corner) uv += shares[corner] * mesh.uvSets[texture.uvSet][corners[corner]];
    uv = texture.offset + Eigen::Rotation2Df(-texture.rotation) * uv.cwiseProduct(texture.scale);
    const std::uint8_t* rgba =
        &picture.rgba[4 * (static_cast<size_t>(wrapped(uv.y(), picture.height, texture.wrapV)) * picture.width +
                           wrapped(uv.x(), picture.width, texture.wrapU))];
    return Vec4(rgba[0], rgba[1], rgba[2], rgba[3]) / 255;
}

Vec4 Palette::at(const Scene& scene, const SourceTriangle& surface, const Vec3& barycentric) {
    static const Material plain;
    const Mesh& mesh = scene.meshes[surface.mesh];
    const Material& material = surface.material < 0 ? plain : scene.materials[surface.material];
    Vec4 colour = mesh.colours.empty() ? Vec4::Ones().eval() : Vec4::Zero().eval();
    for (int corner = 0; corner < 3 && !mesh.colours.empty(); ++corner)
        colour += barycentric[corner] * mesh.colours[surface.corners[corner]];
    colour = colour.cwiseProduct(material.baseColour).cwiseMax(0).cwiseMin(1);
    colour.head<3>() = colour.head<3>().cwiseSqrt(); // Near enough to sRGB's curve.
    colour = colour.cwiseProduct(texel(material.baseColourMap, mesh, surface.corners, barycentric));
    colour.w() *= texel(material.opacityMap, mesh, surface.corners, barycentric).tail<2>().minCoeff();
    if (material.alphaMode == AlphaMode::Opaque) colour.w() = 1;
    return colour;
}

Snapshot snapshotOf(const Bust& bust, const Scene& scene, Palette& palette, const Affine& toPixels, int side) {
    return snapshotOf(bust.mesh, toPixels, side, [&](int triangle, const Vec3& barycentric) {
        const SourceTriangle& surface = bust.surfaces[triangle];
        return surface.material < 0 || scene.materials[surface.material].alphaMode == AlphaMode::Opaque ||
               palette.at(scene, surface, barycentric).w() > 0.5f;
    });
}

Relief::Relief(const TriangleMesh& mesh, const Vec3& centre, float span, int side)
    : corner_(centre.x() - span / 2, centre.y() + span / 2), step_(span / static_cast<float>(side)) {
    const Affine toPixels(Eigen::Scaling(Vec3(1 / step_, 1 / step_, 1)) *
                          Eigen::Translation3f(-corner_.x(), -corner_.y(), 0));
    shot_ = snapshotOf(mesh, toPixels, side);
}

int Relief::pixelAt(float x, float y) const {
    const float column = (x - corner_.x()) / step_, row = (corner_.y() - y) / step_;
    const auto side = static_cast<float>(shot_.side);
    if (!(column >= 0 && row >= 0 && column < side && row < side)) return -1;
    return static_cast<int>(row) * shot_.side + static_cast<int>(column);
}

Vec3 Relief::placeOf(int pixel) const {
    const int row = pixel / shot_.side, column = pixel % shot_.side;
    return {corner_.x() + (column + 0.5f) * step_, corner_.y() - (row + 0.5f) * step_, shot_.depths[pixel]};
}

float Relief::depthAt(float x, float y, float otherwise) const {
    const int pixel = pixelAt(x, y);
    return has(pixel) ? shot_.depths[pixel] : otherwise;
}

} // namespace marrow::face
