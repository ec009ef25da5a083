#include "core/io/fbx/control_points.h"

#include "core/io/common/seams.h"
#include "core/model/morph.h"

namespace marrow::io::fbx {
namespace {

/// Undoes the joins of every face that they would collapse, or make the twin of another (the back of a hair card).
void keepFacesApart(const Mesh& mesh, std::vector<int>& first) {
    std::vector<std::pair<Triangle, int>> faces; // A face's three lowest points, and its number.
    std::vector<int> points, spoiled;
    for (int face = 0; face < mesh.faceCount(); ++face) {
        points.clear();
        for (const int vertex : mesh.face(face)) points.push_back(first[vertex]);
        std::ranges::sort(points);
        if (std::ranges::adjacent_find(points) != points.end()) spoiled.push_back(face);
        faces.push_back({{points[0], points[1], points[2]}, face});
    }
    std::ranges::sort(faces);
    for (size_t at = 1; at < faces.size(); ++at)
        if (faces[at].first == faces[at - 1].first)
            spoiled.insert(spoiled.end(), {faces[at - 1].second, faces[at].second});
    for (const int face : spoiled)
        for (const int vertex : mesh.face(face)) first[vertex] = vertex;
}

/// For each vertex, a hash of all that the morph targets do to it. Empty if there are none.
std::vector<size_t> morphHashes(const Mesh& mesh) {
    std::vector<size_t> hashes(mesh.morphTargets.empty() ? 0 : mesh.positions.size());
    size_t number = 0;
    for (const MorphTarget& target : mesh.morphTargets) {
        for (const Offsets* shape : shapesOf(target)) {
            ++number;
            for (size_t at = 0; at < shape->vertices.size(); ++at) {
                if (shape->positions[at].isZero(0)) continue;
                size_t& hash = hashes[shape->vertices[at]];
                for (const float coordinate : shape->positions[at])
                    hash = (hash + number) * 0x100000001b3 ^ std::hash<float>()(coordinate);
            }
        }
    }
    return hashes;
}

} // namespace

ControlPoints controlPointsOf(const Mesh& mesh, const Weights* weights, int firstVertex) {
    const int count = countOf(mesh.positions);
    const bool recorded = countOf(mesh.splitFrom) == count;
    const bool mayHaveSeams = !mesh.corners.empty() && (!mesh.normals.empty() || !mesh.uvSets.empty());
    std::vector<int> first = recorded       ? mesh.splitFrom
                             : mayHaveSeams ? firstAtSamePlace(mesh.positions)
                                            : std::vector(count, count);
    const auto morphs = morphHashes(mesh);
    const auto moveAsOne = [&](int a, int b) {
        return mesh.positions[a] == mesh.positions[b] && (morphs.empty() || morphs[a] == morphs[b]) &&
               (!weights || std::ranges::equal(weights->of(firstVertex + a), weights->of(firstVertex + b)));
    };
    bool anyJoined = false;
    for (int vertex = 0; vertex < count; ++vertex) {
        if (first[vertex] < vertex && moveAsOne(first[vertex], vertex))
            anyJoined = true;
        else
            first[vertex] = vertex;
    }
    if (anyJoined && !recorded) keepFacesApart(mesh, first);
    ControlPoints points{std::vector<int>(count), {}};
    for (int vertex = 0; vertex < count; ++vertex) {
        points.pointOf[vertex] = first[vertex] == vertex ? countOf(points.vertexOf) : points.pointOf[first[vertex]];
        if (first[vertex] == vertex) points.vertexOf.push_back(vertex);
    }
    return points;
}

} // namespace marrow::io::fbx
