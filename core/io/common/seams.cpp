#include "core/io/common/seams.h"

#include "core/io/common/refusal.h"
#include "core/model/morph.h"

#include <bit>
#include <numeric>

namespace marrow::io {
namespace {

bool agree(const CornerValues& values, int a, int b) {
    constexpr float rounding = 1e-8f;
    if (!values.normals.empty() && (values.normals[a] - values.normals[b]).squaredNorm() > rounding) return false;
    if (!values.colours.empty() && values.colours[a] != values.colours[b]) return false;
    if (!values.tangents.empty() && (values.tangents[a] - values.tangents[b]).squaredNorm() > rounding) return false;
    const auto same = [&](const auto& set) { return set[a] == set[b]; };
    return std::ranges::all_of(values.uvSets, same) && std::ranges::all_of(values.moreColours, same);
}

template <class T>
std::vector<T> gathered(const std::vector<T>& ofCorner, const std::vector<int>& cornerOf, const T& otherwise) {
    std::vector<T> ofVertex(cornerOf.size(), otherwise);
    for (size_t vertex = 0; vertex < cornerOf.size(); ++vertex)
        if (cornerOf[vertex] >= 0) ofVertex[vertex] = ofCorner[cornerOf[vertex]];
    return ofVertex;
}

size_t hashOf(const Vec3& point) {
    std::uint64_t hash = 0;
    for (const float coordinate : point) {
        hash = (hash ^ std::bit_cast<std::uint32_t>(coordinate + 0.0f)) * 0x9e3779b97f4a7c15U; // -0 + 0 is 0.
        hash ^= hash >> 32;
    }
    return hash;
}

} // namespace

void attachCornerValues(Mesh& mesh, const CornerValues& values) {
    if (values.normals.empty() && values.colours.empty() && values.uvSets.empty() && values.tangents.empty() &&
        values.moreColours.empty())
        return;
    constexpr int mostCompared = 32; // A pole with thousands of different corners must not take quadratic time.
    std::vector<int> cornerOf(mesh.positions.size(), -1), nextCopy(mesh.positions.size(), -1);
    mesh.splitFrom.resize(mesh.positions.size());
    std::iota(mesh.splitFrom.begin(), mesh.splitFrom.end(), 0);
    for (int corner = 0; corner < countOf(mesh.corners); ++corner) {
        const int point = mesh.corners[corner];
        if (cornerOf[point] < 0) {
            cornerOf[point] = corner;
            continue;
        }
        int vertex = point;
        for (int tried = 1; vertex >= 0 && !agree(values, cornerOf[vertex], corner); ++tried)
            vertex = tried < mostCompared ? nextCopy[vertex] : -1;
        if (vertex < 0) {
            vertex = countOf(cornerOf);
            cornerOf.push_back(corner);
            mesh.splitFrom.push_back(point);
            const int following = std::exchange(nextCopy[point], vertex);
            nextCopy.push_back(following);
        }
        mesh.corners[corner] = vertex;
    }
    extendToCopies(mesh.positions, mesh);
    extendToCopies(mesh.normals, mesh);
    extendToCopies(mesh.colours, mesh);
    if (!values.normals.empty()) mesh.normals = gathered(values.normals, cornerOf, Vec3(0, 1, 0));
    if (!values.colours.empty()) mesh.colours = gathered(values.colours, cornerOf, Vec4(1, 1, 1, 1));
    for (auto& uvs : mesh.uvSets) extendToCopies(uvs, mesh);
    for (const auto& uvs : values.uvSets) mesh.uvSets.push_back(gathered(uvs, cornerOf, Vec2(0, 0)));
    extendToCopies(mesh.tangents, mesh);
    if (!values.tangents.empty()) mesh.tangents = gathered(values.tangents, cornerOf, Vec4(1, 0, 0, 1));
    for (auto& colours : mesh.moreColours) extendToCopies(colours, mesh);
    for (const auto& colours : values.moreColours)
        mesh.moreColours.push_back(gathered(colours, cornerOf, Vec4(1, 1, 1, 1)));
    for (Attribute& attribute : mesh.attributes) extendToCopies(attribute.values, mesh, attribute.width);
}

CopiesOf::CopiesOf(const Mesh& mesh) : next_(mesh.positions.size(), -1), originals_(countOf(mesh.positions)) {
    for (int vertex = countOf(mesh.splitFrom) - 1; vertex >= 0 && mesh.splitFrom[vertex] != vertex; --vertex) {
        next_[vertex] = std::exchange(next_[mesh.splitFrom[vertex]], vertex);
        originals_ = vertex;
    }
}

void CopiesOf::extend(Offsets& offsets) const {
    sortOffsets(offsets);
    const size_t given = offsets.vertices.size();
    for (size_t place = 0; place < given; ++place) {
        if (offsets.vertices[place] < 0 || offsets.vertices[place] >= originals_) refuseIndex();
        for (int copy = next_[offsets.vertices[place]]; copy >= 0; copy = next_[copy]) {
            offsets.vertices.push_back(copy);
            for (auto* values : {&offsets.positions, &offsets.normals, &offsets.tangents})
                if (!values->empty()) values->push_back(Vec3((*values)[place]));
        }
    }
    sortOffsets(offsets);
}

std::vector<int> firstAtSamePlace(std::span<const Vec3> points) {
    std::vector<int> table(std::bit_ceil(points.size() + points.size() / 2 + 1), -1), first(points.size());
    const size_t mask = table.size() - 1;
    for (int point = 0; point < countOf(points); ++point) {
        size_t slot = hashOf(points[point]) & mask;
        while (table[slot] >= 0 && points[table[slot]] != points[point]) slot = (slot + 1) & mask;
        if (table[slot] < 0) table[slot] = point;
        first[point] = table[slot];
    }
    return first;
}

bool closeFace(Mesh& mesh, size_t begin) {
    const size_t size = mesh.corners.size() - begin;
    if (size < 3) {
        mesh.corners.resize(begin);
        return false;
    }
    if (size == 3 && mesh.faceEnds.empty()) return true;
    if (mesh.faceEnds.empty())
        for (size_t end = 3; end <= begin; end += 3) mesh.faceEnds.push_back(static_cast<int>(end));
    mesh.faceEnds.push_back(countOf(mesh.corners));
    checkMeshSize(0, static_cast<double>(mesh.corners.size() - 2 * mesh.faceEnds.size()));
    return true;
}

} // namespace marrow::io
