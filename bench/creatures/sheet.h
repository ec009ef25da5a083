#pragma once

#include "core/model/image.h"
#include "core/model/skeleton.h"

namespace marrow {

/// A contact sheet of shaded meshes with their skeletons drawn through them, coloured by body part. It needs no OpenGL.
class Sheet {
public:
    Sheet(int columns, int tileSize) : columns_(columns), tile_(tileSize) {}

    /// The next tile. `view` turns the model so that the camera looks along -Z. `reference` is drawn as black dots.
    void add(const TriangleMesh& mesh, const Skeleton& skeleton, const Mat3& view, const Skeleton& reference = {});

    [[nodiscard]] const Pixels& pixels() const { return pixels_; }

private:
    void paint(int x, int y, const Vec3& colour);
    void dot(const Vec3& at, float radius, const Vec3& colour);
    void shade(const TriangleMesh& mesh, const Affine& toTile);

    int columns_, tile_;
    int tiles_ = 0;
    Pixels pixels_;
};

} // namespace marrow
