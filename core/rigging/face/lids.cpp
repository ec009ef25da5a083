#include "core/rigging/face/lids.h"

#include "core/rigging/face/eyes.h"

namespace marrow::face {
namespace {

/// A place on the artist's mesh, whose texture coordinates and colour a lid borrows.
struct Swatch {
    SourceTriangle surface;
    Vec3 barycentric;
    float light = 0;
};

/// The skin of middling brightness around the eye, and the darkest place of that mesh in or near it.
std::optional<std::array<Swatch, 2>> swatchesOf(const Anatomy& face, const EyeAnatomy& eye, bool edgeOnly,
                                                const Scene& scene, Palette& palette) {
    const Relief front = eyeRelief(face.bust.mesh, eye);
    std::vector<Swatch> around, all;
    for (int pixel = 0; pixel < countOf(front.shot().depths); pixel += 3) {
        if (!front.has(pixel)) continue;
        const int triangle = front.shot().triangles[pixel];
        Swatch& swatch = all.emplace_back(Swatch{face.bust.surfaces[triangle], front.shot().barycentrics[pixel]});
        const Vec4 colour = palette.at(scene, swatch.surface, swatch.barycentric);
        swatch.light = colour.w() < 0.9f ? 9 : colour.head<3>().sum();
        const Vec3 from = front.placeOf(pixel) - eye.middle;
        const float out =
            2 * std::hypot(from.x() / (eye.outline.width() + 0.6f), from.y() / (eye.outline.height() + 0.6f));
        if (out > 1 && out < 1.6f && face.organs[face.bust.mesh.triangles[triangle][0]] == Organ::Skin)
            around.push_back(swatch);
    }
    if (around.empty()) return std::nullopt;
    std::ranges::stable_sort(around, {}, &Swatch::light);
    const Swatch skin = around[around.size() * 11 / 20];
    std::erase_if(all, [&](const Swatch& swatch) { return !edgeOnly && swatch.surface.mesh != skin.surface.mesh; });
    std::ranges::stable_sort(all, {}, &Swatch::light);
    return std::array{skin, all[all.size() / 100]};
}

constexpr int lidColumns = 15;
/// From the top. The lashes lie between the two rows that are given twice, so that each side has its own colour.
constexpr std::array<float, 12> lidRows{0, 0.1f, 0.22f, 0.35f, 0.48f, 0.6f, 0.7f, 0.7f, 0.76f, 0.76f, 0.88f, 1};
constexpr int lashRow = 7;

/// The lid drawn down, a little larger than the eye.
TriangleMesh shutLid(const EyeAnatomy& eye, const Relief& front) {
    const EyeOutline& outline = eye.outline;
    const float margin = 0.1f * outline.width() + 0.06f * outline.height();
    TriangleMesh lid;
    for (int row = 0; row < countOf(lidRows); ++row)
        for (int column = 0; column < lidColumns; ++column) {
            const float across = -std::cos(pi * static_cast<float>(column) / (lidColumns - 1));
            const float x = outline.xAt(across * (1 + 2 * margin / outline.width()));
            const float room = margin * (0.5f + 0.5f * std::sqrt(1 - across * across));
            const float y = std::lerp(outline.top(across) + room, outline.bottom(across) - room, lidRows[row]);
            Vec3 place(x, y, 0);
            for (int step = 0; step < 30 && !front.has(front.pixelAt(place.x(), place.y())); ++step)
                place += 0.02f * (eye.middle - place); // Back within the head's outline.
            lid.positions.emplace_back(place.x(), place.y(), front.depthAt(place.x(), place.y(), eye.middle.z()));
            if (row == 0 || column == 0 || lidRows[row] == lidRows[row - 1]) continue;
            const int at = row * lidColumns + column, above = at - lidColumns;
            for (Triangle corners : {Triangle{at, above, above - 1}, Triangle{at, above - 1, at - 1}}) {
                if (eye.middle.x() < 0) std::swap(corners[0], corners[1]);
                lid.triangles.push_back(corners);
            }
        }
    return lid;
}

} // namespace

std::vector<LidVertex> addLid(Surgery& surgery, const Anatomy& face, int side, bool edgeOnly, const Scene& scene,
                              Palette& palette) {
    const EyeAnatomy& eye = face.eyes[side];
    const auto swatches = swatchesOf(face, eye, edgeOnly, scene, palette);
    if (!swatches) return {};
    const float width = eye.outline.width();
    const Relief front = eyeRelief(face.only({Organ::Skin, edgeOnly ? Organ::Skin : eyeOn(side)}), eye);
    TriangleMesh lid = shutLid(eye, front);
    const std::vector<Vec3> lying = lid.positions;
    // A lid spans the hollows of an eye, as the upper one of a sheet that is smoothed and the surface.
    for (int round = 0; round < 8; ++round)
        for (int vertex = lidColumns; vertex + lidColumns < countOf(lying); ++vertex)
            lid.positions[vertex].z() =
                std::max(lying[vertex].z(),
                         (lid.positions[vertex - lidColumns].z() + lid.positions[vertex + lidColumns].z()) / 2);
    keepInFront(lid, std::vector(lying.size(), true), front, eye, width);
    // Folded, it keeps some height, since engines drop triangles that have no area.
    std::vector<Vec3> folded;
    TriangleMesh halfway = lid;
    for (int vertex = 0; vertex < countOf(lying); ++vertex) {
        Vec3& open =
            folded.emplace_back(lying[vertex % lidColumns] - Vec3(0, 0.02f * width * lidRows[vertex / lidColumns], 0));
        open.z() = std::min(open.z(), front.depthAt(open.x(), open.y(), open.z())) - (edgeOnly ? 0.05f : 0.01f) * width;
        halfway.positions[vertex] = (open + lid.positions[vertex]) / 2;
    }
    // It comes down in a straight line, which must clear the eye too.
    keepInFront(halfway, std::vector(lying.size(), true), front, eye, width);
    for (int vertex = lidColumns; vertex < countOf(lying); ++vertex) {
        float& depth = lid.positions[vertex].z();
        const float needed = 2 * halfway.positions[vertex].z() - folded[vertex].z() - depth;
        depth += std::min(needed, 0.07f * width * smoothStep(1.1f, 0.6f, lidRows[vertex / lidColumns]));
    }
    for (const int row : {lashRow - 1, lashRow + 1})
        for (int vertex = row * lidColumns; vertex < (row + 1) * lidColumns; ++vertex)
            lid.positions[vertex].z() = lid.positions[vertex + lidColumns].z() =
                std::max(lid.positions[vertex].z(), lid.positions[vertex + lidColumns].z());
    const std::vector<Vec3> normals = vertexNormals(lid);

    const int index = (*swatches)[1].surface.mesh, first = edgeOnly ? lashRow * lidColumns : 0;
    const int end = edgeOnly ? first + 2 * lidColumns : countOf(lying);
    const Affine toModel = face.toFace.inverse();
    const auto swatchOf = [&](int vertex) -> const Swatch& {
        return (*swatches)[vertex / lidColumns == lashRow || vertex / lidColumns == lashRow + 1];
    };
    std::vector<LidVertex> added;
    for (int vertex = first; vertex < end; ++vertex) {
        const auto& [surface, shares, light] = swatchOf(vertex);
        const int own = surgery.addVertex(index, std::array<VertexShare, 3>{{{surface.corners[0], shares[0]},
                                                                             {surface.corners[1], shares[1]},
                                                                             {surface.corners[2], shares[2]}}});
        const Vec3& open = folded[vertex];
        added.push_back({index, own, open, lid.positions[vertex]});
        Mesh& mesh = surgery.mesh(index);
        mesh.positions[own] = toModel * open;
        if (!mesh.normals.empty())
            mesh.normals[own] = (toModel.linear() * (normals[vertex] + Vec3(0, 0, 0.3f))).normalized();
    }
    for (const auto& [a, b, c] : lid.triangles)
        if (std::min({a, b, c}) >= first && std::max({a, b, c}) < end)
            surgery.addTriangle(index, {added[a - first].vertex, added[b - first].vertex, added[c - first].vertex},
                                swatchOf(a).surface.material);
    return added;
}

} // namespace marrow::face
