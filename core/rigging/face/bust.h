#pragma once

#include "core/model/image.h"
#include "core/model/rig.h"
#include "core/rigging/face/picture.h"

namespace marrow::face {

/// A vertex or a triangle's corners, in one of the scene's meshes.
struct Source {
    int mesh = 0, vertex = 0;
    int place = 0; ///< Its vertex in the bust.
};

struct SourceTriangle {
    int mesh = 0, material = -1;
    Triangle corners{};
};

/// What lies around a head, welded, in a space of its own.
struct Bust {
    TriangleMesh mesh;
    std::vector<Source> sources;          ///< In the scene's order.
    std::vector<SourceTriangle> surfaces; ///< For each triangle.
    std::vector<float> onHead;            ///< For each vertex, its weight on the neck and all above.
};

/// The faces that reach into `box` once they are moved by `into`, less those of the arms. The rig needs weights and
/// a joint with the role of the head.
[[nodiscard]] Bust bustOf(const Rig& rig, const Affine& into, const Box& box);

/// Looks up the colours of a scene's surface. It decodes each picture when it is first needed.
class Palette {
public:
    explicit Palette(std::shared_ptr<const Scene> scene) : scene_(std::move(scene)) {}

    /// sRGB, and how opaque it is. `scene` has the pictures of the one that this was made for.
    [[nodiscard]] Vec4 at(const Scene& scene, const SourceTriangle& surface, const Vec3& barycentric);

private:
    [[nodiscard]] Vec4 texel(const Texture& texture, const Mesh& mesh, const Triangle& corners, const Vec3& shares);

    std::shared_ptr<const Scene> scene_;
    std::map<int, Pixels> pictures_;
};

/// A snapshot through what is transparent.
[[nodiscard]] Snapshot snapshotOf(const Bust& bust, const Scene& scene, Palette& palette, const Affine& toPixels,
                                  int side);

/// The height of a surface over a square of the XY plane.
class Relief {
public:
    Relief() = default;
    Relief(const TriangleMesh& mesh, const Vec3& centre, float span, int side);

    [[nodiscard]] const Snapshot& shot() const { return shot_; }
    [[nodiscard]] float step() const { return step_; }
    [[nodiscard]] int pixelAt(float x, float y) const; ///< -1 outside.
    [[nodiscard]] Vec3 placeOf(int pixel) const;
    [[nodiscard]] bool has(int pixel) const { return pixel >= 0 && shot_.triangles[pixel] >= 0; }
    [[nodiscard]] float depthAt(float x, float y, float otherwise) const;

private:
    Snapshot shot_;
    Vec2 corner_{0, 0}; ///< The top left.
    float step_ = 1;
};

} // namespace marrow::face
