#pragma once

#include "core/model/scene.h"

namespace marrow::io {

/// Attributes as OBJ, FBX and some PLY files keep them: each is empty, or has a value for every corner of a mesh.
struct CornerValues {
    std::vector<Vec3> normals;
    std::vector<Vec4> colours;
    std::vector<std::vector<Vec2>> uvSets;
    std::vector<Vec4> tangents;
    std::vector<std::vector<Vec4>> moreColours;
};

/// Makes them vertex attributes. Every vertex keeps its number; where its corners disagree, copies are appended and
/// recorded in `splitFrom`. The mesh's indices must be in range.
void attachCornerValues(Mesh& mesh, const CornerValues& values);

/// Extends `values`, which has `stride` entries for each vertex from before the split, to the copies.
template <class T>
void extendToCopies(std::vector<T>& values, const Mesh& mesh, size_t stride = 1) {
    const size_t originals = values.size() / stride;
    if (originals == 0 || originals >= mesh.splitFrom.size()) return;
    values.resize(mesh.splitFrom.size() * stride);
    for (size_t copy = originals; copy < mesh.splitFrom.size(); ++copy)
        std::copy_n(values.begin() + mesh.splitFrom[copy] * stride, stride, values.begin() + copy * stride);
}

/// Extends offsets of the vertices from before the split to their copies. It is made once for all of a mesh's targets.
class CopiesOf {
public:
    explicit CopiesOf(const Mesh& mesh);
    /// `offsets` may be in any order, and come out sorted. Refuses a vertex that the mesh did not have.
    void extend(Offsets& offsets) const;

private:
    std::vector<int> next_; ///< For each vertex, another copy of the same one, or -1.
    int originals_ = 0;
};

/// For each point, the first one with exactly its coordinates.
[[nodiscard]] std::vector<int> firstAtSamePlace(std::span<const Vec3> points);

/// Ends the face whose corners were just appended. It keeps `faceEnds` empty while there are only triangles, and drops
/// a face of fewer than three corners, returning false. `begin` is the size that `corners` had before.
bool closeFace(Mesh& mesh, size_t begin);

} // namespace marrow::io
