#include "core/model/morph.h"
#include "core/model/parts.h"
#include "core/rigging/separate/patient.h"
#include "core/rigging/separate/renumbering.h"
#include "core/rigging/separate/separate.h"

namespace marrow {
namespace {

template <class T>
void keepOnly(std::vector<T>& values, std::span<const int> kept, size_t width = 1) {
    if (values.empty()) return;
    for (size_t index = 0; index < kept.size() * width; ++index)
        values[index] = values[kept[index / width] * width + index % width];
    values.resize(kept.size() * width);
}

void renumber(Offsets& offsets, std::span<const int> numbers) {
    std::vector<int> kept;
    for (int place = 0; place < countOf(offsets.vertices); ++place)
        if ((offsets.vertices[place] = numbers[offsets.vertices[place]]) >= 0) kept.push_back(place);
    keepOnly(offsets.vertices, kept);
    for (auto* values : {&offsets.positions, &offsets.normals, &offsets.tangents}) keepOnly(*values, kept);
}

/// Takes away the vertices that are `gone`, and their faces. Returns those that are left.
std::vector<int> remove(Mesh& mesh, std::span<const char> gone) {
    std::vector<int> kept, numbers, corners, ends, faces;
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        numbers.push_back(gone[vertex] ? -1 : countOf(kept));
        if (!gone[vertex]) kept.push_back(vertex);
    }
    for (int face = 0; face < mesh.faceCount(); ++face) {
        if (std::ranges::any_of(mesh.face(face), [&](int vertex) { return gone[vertex]; })) continue;
        for (const int vertex : mesh.face(face)) corners.push_back(numbers[vertex]);
        if (!mesh.faceEnds.empty()) ends.push_back(countOf(corners));
        faces.push_back(face);
    }
    mesh.corners = std::move(corners), mesh.faceEnds = std::move(ends);
    keepOnly(mesh.faceMaterials, faces);
    for (auto* values : {&mesh.positions, &mesh.normals}) keepOnly(*values, kept);
    for (auto* values : {&mesh.colours, &mesh.tangents}) keepOnly(*values, kept);
    for (auto& colours : mesh.moreColours) keepOnly(colours, kept);
    for (auto& uvs : mesh.uvSets) keepOnly(uvs, kept);
    for (Attribute& attribute : mesh.attributes) keepOnly(attribute.values, kept, attribute.width);
    for (MorphTarget& target : mesh.morphTargets)
        for (Offsets* offsets : shapesOf(target)) renumber(*offsets, numbers);
    keepOnly(mesh.splitFrom, kept);
    for (int vertex = 0; vertex < countOf(mesh.splitFrom); ++vertex)
        mesh.splitFrom[vertex] = gone[mesh.splitFrom[vertex]] ? vertex : numbers[mesh.splitFrom[vertex]];
    return kept;
}

} // namespace

Result<Rig> withoutCut(Rig rig, int index) {
    Parts parts = *rig.parts;
    const Cut cut = std::move(parts.cuts[index]);
    parts.cuts.erase(parts.cuts.begin() + index);

    const auto positions = flattened(*rig.scene).positions;
    const float widest = 10 * separation::kerf * boundsOf(rig).sizes().maxCoeff();
    const auto key = [](const Vec3& place) { return std::array{place.x(), place.y(), place.z()}; };
    std::map<std::array<float, 3>, Vec3> moves; // By place, so that the copies along seams move too.
    for (size_t edge = 0, half = cut.line.size() / 2; edge < half; ++edge)
        for (const int end : {0, 1}) {
            const Vec3 &body = positions[cut.line[edge][end]], &limb = positions[cut.line[half + edge][end]];
            if ((body - limb).norm() > widest)
                return Error{Problem::Unsuitable,
                             Message::tr("The two sides of this cut no longer touch, so it cannot be closed. Undo the "
                                         "new rest pose first.")};
            moves[key(limb)] = body;
        }

    std::vector<char> gone(positions.size());
    for (const int vertex : cut.lids) gone[vertex] = 1;
    Scene scene = *rig.scene;
    std::vector<int> origins;
    for (int first = 0; Mesh & mesh : scene.meshes) {
        const int count = countOf(mesh.positions);
        for (Vec3& position : mesh.positions)
            if (const auto move = moves.find(key(position)); move != moves.end()) position = move->second;
        for (const int vertex : remove(mesh, std::span(gone).subspan(first, count))) origins.push_back(first + vertex);
        first += count;
    }
    rig.scene = std::make_shared<Scene>(std::move(scene));
    rig.parts = std::make_shared<Parts>(std::move(parts));
    separation::followVertices(rig, origins);
    return rig;
}

} // namespace marrow
