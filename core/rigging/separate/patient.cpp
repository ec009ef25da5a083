#include "core/rigging/separate/patient.h"

namespace marrow::separation {

Patient::Patient(Scene& scene) : scene_(scene), firsts_{0}, likes_(scene.meshes.size()) {
    for (const Mesh& each : scene.meshes) firsts_.push_back(firsts_.back() + countOf(each.positions));
}

int Patient::addVertex(int index, std::span<const VertexShare> blend, const Vec3& place, int like) {
    Mesh& own = mesh(index);
    if (likes_[index].empty()) {
        own.instanceOf = -1;
        for (Mesh& other : scene_.meshes)
            if (other.instanceOf == index) other.instanceOf = -1;
    }
    const int vertex = appendVertex(own, blend), before = firsts_[index + 1] - firsts_[index];
    own.positions[vertex] = place;
    const int first = firstAt_.try_emplace({index, place.x(), place.y(), place.z()}, vertex).first->second;
    if (!own.splitFrom.empty()) own.splitFrom[vertex] = first;
    likes_[index].push_back(like < before ? like : likes_[index][like - before]);
    return vertex;
}

void Patient::addFace(int index, const Triangle& corners, int material) {
    Mesh& own = mesh(index);
    own.corners.insert(own.corners.end(), corners.begin(), corners.end());
    if (!own.faceEnds.empty()) own.faceEnds.push_back(countOf(own.corners));
    if (!own.faceMaterials.empty()) own.faceMaterials.push_back(material);
}

std::vector<int> Patient::origins() const {
    std::vector<int> origins;
    origins.reserve(vertexCount(scene_));
    for (int index = 0; index < meshCount(); ++index) {
        for (int vertex = firsts_[index]; vertex < firsts_[index + 1]; ++vertex) origins.push_back(vertex);
        for (const int like : likes_[index]) origins.push_back(firsts_[index] + like);
    }
    return origins;
}

int Patient::numberOf(const MeshVertex& vertex) const {
    int number = firsts_[vertex.mesh] + vertex.vertex;
    for (int index = 0; index < vertex.mesh; ++index) number += countOf(likes_[index]);
    return number;
}

} // namespace marrow::separation
