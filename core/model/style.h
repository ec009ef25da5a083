#pragma once

#include "core/model/rig.h"

namespace marrow {

/// A character as style transfer sees it: points through its volume, each shared among the bones of a guide.
struct StyleBody {
    Skeleton guide;            ///< The skeleton that Marrow itself finds: located, or template-free.
    std::vector<Vec3> points;  ///< First those on the outer surface, then those inside.
    std::vector<Vec3> normals; ///< Outward, for the surface points alone.
    Weights parts;             ///< For each point, the guide's joints that move it.

    [[nodiscard]] Box bounds() const { return boundsOf(points); }
    /// The longest side, by which every tolerance is scaled.
    [[nodiscard]] float size() const { return bounds().sizes().maxCoeff(); }
};

/// All that is needed of an example, standing +Y up and facing +Z. Prepare it once and apply it to any number of
/// characters, on any number of threads.
struct Style {
    std::string name;
    BodyKind kind = BodyKind::Humanoid;
    Skeleton skeleton; ///< The artist's, with roles where they were recognised.
    StyleBody body;
    TriangleMesh surface;  ///< A light copy of the example's mesh.
    Weights weights;       ///< Of `surface`, on `skeleton`.
    std::string thumbnail; ///< A PNG.
    /// The example's nodes that are joints, hold them or hang on them, and its unit. Null if it had no such thing.
    std::shared_ptr<const Asset> asset;
    std::vector<std::shared_ptr<const Clip>> clips; ///< Of `skeleton` alone.
};

} // namespace marrow
