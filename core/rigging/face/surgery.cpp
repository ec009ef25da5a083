#include "core/rigging/face/surgery.h"

#include "core/model/parts.h"
#include "core/model/tissue.h"

#include <utility>

namespace marrow::face {
namespace {

/// Puts `scene` in the rig. Its vertex `i` takes after the old vertex `likes[i]`, or after nothing for -1. An old
/// vertex comes before any new one that takes after it.
Rig withScene(Rig rig, Scene scene, const std::vector<int>& likes) {
    const auto gathered = [&](const auto& values, int absent) {
        std::decay_t<decltype(values)> result;
        for (const int like : likes) result.push_back(like >= 0 && like < countOf(values) ? values[like] : absent);
        return result;
    };
    Weights weights(countOf(likes), rig.weights->slots);
    std::vector<int> numbers(rig.weights->vertexCount(), -1);
    for (int vertex = countOf(likes) - 1; vertex >= 0; --vertex) {
        if (likes[vertex] < 0) continue;
        numbers[likes[vertex]] = vertex;
        std::ranges::copy(rig.weights->of(likes[vertex]),
                          weights.influences.begin() + static_cast<std::ptrdiff_t>(vertex) * weights.slots);
    }
    rig.weights = std::make_shared<Weights>(std::move(weights));
    rig.scene = std::make_shared<Scene>(std::move(scene));
    if (rig.painted) rig.painted = std::make_shared<std::vector<std::uint8_t>>(gathered(*rig.painted, 0));
    if (rig.tissue) {
        Tissue tissue{.options = rig.tissue->options, .simulated = rig.tissue->simulated};
        if (!rig.tissue->brushed.empty()) tissue.brushed = gathered(rig.tissue->brushed, Tissue::unbrushed);
        rig.tissue = std::make_shared<Tissue>(std::move(tissue));
    }
    if (!rig.parts) return rig;
    Parts parts = *rig.parts;
    const auto trunk = static_cast<int>(std::ranges::find(parts.list, Part{}) - parts.list.begin());
    if (trunk == countOf(parts.list) && std::ranges::count(likes, -1) > 0) parts.list.emplace_back();
    parts.ofVertex = gathered(parts.ofVertex, trunk);
    for (Cut& cut : parts.cuts) {
        for (int& vertex : cut.lids) vertex = numbers[vertex];
        for (auto& edge : cut.line) edge = {numbers[edge[0]], numbers[edge[1]]};
        std::erase(cut.lids, -1);
        std::erase_if(cut.line, [](const auto& edge) { return edge[0] < 0 || edge[1] < 0; });
    }
    rig.parts = std::make_shared<Parts>(std::move(parts));
    return rig;
}

/// Faces in the making, as an incision keeps them.
void addFace(FaceIncision& faces, std::span<const int> corners, int material) {
    faces.corners.insert(faces.corners.end(), corners.begin(), corners.end());
    faces.faceEnds.push_back(countOf(faces.corners));
    faces.faceMaterials.push_back(material);
}

int materialOf(const Mesh& mesh, int face) {
    return mesh.faceMaterials.empty() ? -1 : mesh.faceMaterials[face];
}

void setFaces(Mesh& mesh, FaceIncision faces) {
    if (faces.corners.size() == 3 * faces.faceEnds.size()) faces.faceEnds.clear();
    if (!mesh.faceMaterials.empty()) mesh.faceMaterials = std::move(faces.faceMaterials);
    mesh.corners = std::move(faces.corners);
    mesh.faceEnds = std::move(faces.faceEnds);
}

void truncate(Mesh& mesh, size_t vertices) {
    const auto cut = [](auto& values, size_t size) { values.resize(std::min(values.size(), size)); };
    for (auto* values : {&mesh.positions, &mesh.normals}) cut(*values, vertices);
    for (auto* values : {&mesh.colours, &mesh.tangents}) cut(*values, vertices);
    for (auto& values : mesh.moreColours) cut(values, vertices);
    for (auto& values : mesh.uvSets) cut(values, vertices);
    cut(mesh.splitFrom, vertices);
    for (Attribute& attribute : mesh.attributes) cut(attribute.values, vertices * attribute.width);
    for (MorphTarget& target : mesh.morphTargets)
        for (Offsets* offsets : shapesOf(target)) {
            const auto kept = static_cast<size_t>(
                std::ranges::lower_bound(offsets->vertices, static_cast<int>(vertices)) - offsets->vertices.begin());
            cut(offsets->vertices, kept);
            for (auto* values : {&offsets->positions, &offsets->normals, &offsets->tangents}) cut(*values, kept);
        }
}

void heal(Mesh& mesh, const FaceIncision& incision) {
    if (countOf(mesh.positions) != incision.verticesAfter || mesh.faceCount() != incision.facesAfter) return;
    FaceIncision faces;
    for (int face = 0; face < incision.facesAfter - incision.facesAdded; ++face)
        addFace(faces, mesh.face(face), materialOf(mesh, face));
    if (std::ranges::any_of(faces.corners, [&](int vertex) { return vertex >= incision.verticesBefore; })) return;
    for (int face = 0, begin = 0; face < countOf(incision.faceEnds); begin = incision.faceEnds[face++])
        addFace(faces, std::span(incision.corners).subspan(begin, incision.faceEnds[face] - begin),
                incision.faceMaterials[face]);
    setFaces(mesh, std::move(faces));
    truncate(mesh, incision.verticesBefore);
}

} // namespace

Surgery::Surgery(Rig rig) : rig_(std::move(rig)), scene_(*rig_.scene) {
    for (int first = 0; const Mesh& mesh : scene_.meshes) {
        firsts_.push_back(std::exchange(first, first + countOf(mesh.positions)));
        wounds_.push_back({countOf(mesh.positions)});
    }
}

int Surgery::addVertex(int mesh, std::span<const VertexShare> blend) {
    Wound& wound = wounds_[mesh];
    std::map<int, float> sums;
    for (const auto& [vertex, share] : blend) {
        const int added = vertex - wound.verticesBefore;
        for (const auto& [joint, weight] :
             added < 0 ? rig_.weights->of(firsts_[mesh] + vertex) : std::span<const Influence>(wound.weights[added]))
            sums[joint] += share * weight;
    }
    std::vector<Influence>& row = wound.weights.emplace_back();
    for (const auto& [joint, weight] : sums) row.push_back({joint, weight});
    const int like = std::ranges::max(blend, {}, &VertexShare::share).vertex;
    wound.likes.push_back(like < wound.verticesBefore ? firsts_[mesh] + like
                                                      : wound.likes[like - wound.verticesBefore]);
    return appendVertex(scene_.meshes[mesh], blend);
}

void Surgery::addTriangle(int mesh, const Triangle& corners, int material) {
    wounds_[mesh].added.emplace_back(corners, material);
}

void Surgery::removeFace(int mesh, int face) {
    wounds_[mesh].removed.push_back(face);
}

void Surgery::addMesh(Mesh mesh, const std::vector<Material>& materials, int joint) {
    for (int& material : mesh.faceMaterials) material += countOf(scene_.materials);
    scene_.materials.insert(scene_.materials.end(), materials.begin(), materials.end());
    wounds_.push_back({.weights = std::vector(mesh.positions.size(), std::vector<Influence>{{joint, 1}}),
                       .likes = std::vector(mesh.positions.size(), -1)});
    scene_.meshes.push_back(std::move(mesh));
}

FaceIncision Surgery::close(int index) {
    Mesh& mesh = scene_.meshes[index];
    Wound& wound = wounds_[index];
    FaceIncision incision{index, wound.verticesBefore, countOf(mesh.positions), countOf(wound.added)}, faces;
    std::ranges::sort(wound.removed);
    for (int face = 0; face < mesh.faceCount(); ++face)
        addFace(std::ranges::binary_search(wound.removed, face) ? incision : faces, mesh.face(face),
                materialOf(mesh, face));
    for (const auto& [corners, material] : wound.added) addFace(faces, corners, material);
    setFaces(mesh, std::move(faces));
    incision.facesAfter = mesh.faceCount();
    return incision;
}

Rig Surgery::finish(FaceRecord& record) {
    std::vector<int> likes;
    for (int index = 0; index < countOf(wounds_); ++index) {
        const Wound& wound = wounds_[index];
        for (int vertex = 0; vertex < wound.verticesBefore; ++vertex) likes.push_back(firsts_[index] + vertex);
        likes.insert(likes.end(), wound.likes.begin(), wound.likes.end());
        if (!wound.added.empty()) record.incisions.push_back(close(index));
        if (index >= countOf(firsts_)) record.innerMouth = index;
    }
    Rig rig = withScene(std::move(rig_), std::move(scene_), likes);
    Weights weights = *rig.weights;
    for (int vertex = 0; Wound & wound : wounds_) {
        vertex += wound.verticesBefore;
        for (std::vector<Influence>& row : wound.weights) weights.set(vertex++, row);
    }
    rig.weights = std::make_shared<Weights>(std::move(weights));
    return rig;
}

Rig healed(Rig rig, const FaceRecord& record) {
    Scene scene = *rig.scene;
    for (auto incision = record.incisions.rbegin(); incision != record.incisions.rend(); ++incision)
        heal(scene.meshes[incision->mesh], *incision);
    if (record.innerMouth >= 0 && record.innerMouth + 1 == countOf(scene.meshes)) {
        const std::vector<int> own = std::move(scene.meshes.back().faceMaterials);
        scene.meshes.pop_back();
        const auto isOursAlone = [&](int material) {
            const auto uses = [&](const Mesh& mesh) { return std::ranges::count(mesh.faceMaterials, material) > 0; };
            return std::ranges::count(own, material) > 0 && std::ranges::none_of(scene.meshes, uses);
        };
        while (!scene.materials.empty() && isOursAlone(countOf(scene.materials) - 1)) scene.materials.pop_back();
    }
    std::vector<int> likes;
    for (int index = 0, first = 0; index < countOf(scene.meshes);
         first += countOf(rig.scene->meshes[index++].positions))
        for (int vertex = 0; vertex < countOf(scene.meshes[index].positions); ++vertex) likes.push_back(first + vertex);
    return withScene(std::move(rig), std::move(scene), likes);
}

} // namespace marrow::face
