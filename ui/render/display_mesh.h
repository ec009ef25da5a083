#pragma once

#include "core/model/scene.h"

#include <QImage>

namespace marrow {

/// A Scene laid out for drawing, with the scene's vertex numbers.
struct DisplayMesh {
    struct Vertex {
        std::array<float, 3> normal;
        std::array<float, 2> uv;
        std::array<float, 4> colour; ///< sRGB.
    };
    struct Range {
        int first = 0, count = 0; ///< In `indices`.
    };
    /// The faces of one material, or the vertices of the point clouds.
    struct Batch {
        Material material;
        QImage colourMap;                                      ///< Never null.
        QImage normalMap, metalMap, occlusionMap, emissionMap; ///< Null where the material has none.
        Range full, light;
        bool points = false;
    };

    std::vector<Vertex> vertices;
    std::vector<unsigned> indices;
    std::vector<Batch> batches;
};

/// A scene of more triangles than this gets a light copy of about half as many.
inline constexpr int lightTriangles = 160'000;

[[nodiscard]] DisplayMesh displayMeshOf(const Scene& scene);

} // namespace marrow
