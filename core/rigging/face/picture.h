#pragma once

#include "core/geometry/triangle_mesh.h"
#include "core/rigging/face/landmarks.h"

#include <functional>

namespace marrow::face {

inline constexpr int pictureSide = 96, pictureChannels = 8;
inline constexpr float pixelsACell = 4; ///< The network's landmarks are in cells.

/// What a square of pixels sees along -Z. Pixel (column, row) is at x = column + 0.5 and y = -row - 0.5.
struct Snapshot {
    int side = 0;
    std::vector<int> triangles; ///< In rows from the top; -1 for none.
    std::vector<Vec3> barycentrics;
    std::vector<float> depths; ///< Z.
};

/// Whether a place on a triangle can be seen, rather than seen through.
using Opacity = std::function<bool(int triangle, const Vec3& barycentric)>;

[[nodiscard]] Snapshot snapshotOf(const TriangleMesh& mesh, const Affine& toPixels, int side,
                                  const Opacity& opaque = {});

/// To the pixels of a picture that shows a cube of side `span` around `centre`, from the +Z of the frame `facing`.
[[nodiscard]] Affine pixelsOf(const Vec3& centre, const Mat3& facing, float span);

/// The view that suits the network best: square on to the landmarks, which fill most of it.
[[nodiscard]] Affine closeUpOf(const Landmarks& landmarks);

/// The frame whose +X is the face's left, and whose +Y is up in it.
[[nodiscard]] Mat3 facingOf(const Landmarks& landmarks);

/// `values` averaged over the 3 by 3 pixels around each, among those that see something.
[[nodiscard]] std::vector<float> blurred(const Snapshot& snapshot, const std::vector<float>& values);

/// The network's input. `colours` are sRGB, one for each pixel.
[[nodiscard]] std::vector<float> pictureOf(const Snapshot& snapshot, std::span<const Vec3> colours);

} // namespace marrow::face
