#pragma once

#include "core/rigging/separate/lid.h"

namespace marrow::separation {

/// A disc of triangles whose inside can be remeshed. Its rim stays as it is.
class Sheet {
public:
    explicit Sheet(TriangleMesh disc);

    /// Flips edges until the angles that face each add up to no more than a half turn.
    void evenOut();
    /// Halves each longer edge once. Returns whether there was one.
    bool splitEdgesOver(float longest);
    /// Moves `first` and each later vertex to the middle of its faces. By area, so that a fine rim does not draw it in.
    void relaxFrom(int first);

    [[nodiscard]] const TriangleMesh& mesh() const { return mesh_; }

private:
    /// The triangles (a, b, c) and (b, a, d) at an inner edge.
    struct Wings {
        int a, b, c, d, left, right;
    };

    [[nodiscard]] std::vector<std::pair<int, int>> edges() const;
    [[nodiscard]] std::optional<Wings> wingsOf(int a, int b) const;
    void put(int index, const Triangle& triangle);
    void drop(int a, int b);

    TriangleMesh mesh_;
    std::map<std::pair<int, int>, int> triangleAt_; ///< By directed edge.
};

} // namespace marrow::separation
