#include "tests/creature/animals.h"

#include "core/geometry/primitives.h"
#include "core/model/scene_shape.h"

namespace marrow {
namespace {

void addTube(TriangleMesh& mesh, const std::vector<Vec3>& points, float baseRadius, float tipRadius) {
    const auto radius = [&](size_t index) {
        return std::lerp(baseRadius, tipRadius, static_cast<float>(index) / static_cast<float>(points.size() - 1));
    };
    for (size_t index = 1; index < points.size(); ++index)
        append(mesh, capsuleMesh(points[index - 1], points[index], radius(index - 1), radius(index), 16, 2));
}

} // namespace

TriangleMesh dogMesh(float stride, Tail tail) {
    TriangleMesh mesh;
    addTube(mesh, {{0, 0.65f, -0.35f}, {0, 0.65f, 0.3f}}, 0.15f, 0.17f);
    addTube(mesh, {{0, 0.68f, 0.35f}, {0, 0.92f, 0.6f}}, 0.11f, 0.08f);
    addTube(mesh, {{0, 0.95f, 0.63f}, {0, 0.89f, 0.86f}}, 0.11f, 0.05f);
    if (tail == Tail::Moulded)
        addTube(mesh, {{0, 0.74f, -0.465f}, {0, 0.68f, -0.497f}, {0, 0.61f, -0.495f}, {0, 0.55f, -0.46f}}, 0.022f,
                0.022f);
    if (tail == Tail::Free) addTube(mesh, {{0, 0.7f, -0.45f}, {0, 0.74f, -0.7f}, {0, 0.86f, -0.97f}}, 0.045f, 0.02f);
    for (const float side : {-1.0f, 1.0f}) {
        const float x = side * dogKnee.x(), step = side * stride;
        addTube(mesh,
                {{x, 0.58f, -0.36f},
                 {x, dogKnee.y(), dogKnee.z()},
                 {x, 0.18f, step - 0.4f},
                 {x, 0.03f, step - 0.36f},
                 {x, 0.03f, step - 0.28f}},
                0.065f, 0.03f);
        addTube(mesh, {{x, 0.58f, 0.3f}, {x, 0.34f, 0.27f}, {x, 0.03f, step + 0.3f}, {x, 0.03f, step + 0.37f}}, 0.06f,
                0.03f);
        addTube(mesh, {{side * 0.06f, 1.02f, 0.6f}, {side * 0.12f, 1.17f, 0.58f}}, 0.03f, 0.012f);
    }
    return mesh;
}

TriangleMesh spiderMesh() {
    TriangleMesh mesh;
    addTube(mesh, {{0, 0.3f, -0.12f}, {0, 0.3f, 0.2f}, {0, 0.29f, 0.34f}}, 0.13f, 0.09f);
    addTube(mesh, {{0, 0.35f, -0.38f}, {0, 0.35f, -0.55f}}, 0.19f, 0.17f);
    for (const float side : {-1.0f, 1.0f})
        for (const float place : {-1.5f, -0.5f, 0.5f, 1.5f}) {
            const Vec3 hip(side * 0.09f, 0.28f, 0.04f + 0.09f * place), out = Vec3(side, 0, 0.55f * place).normalized();
            addTube(
                mesh,
                {hip, hip + 0.3f * out + Vec3(0, 0.18f, 0), hip + 0.58f * out, hip + 0.7f * out - Vec3(0, 0.27f, 0)},
                0.028f, 0.012f);
        }
    return mesh;
}

TriangleMesh snakeMesh() {
    TriangleMesh mesh;
    addTube(mesh,
            {{0, 0.7f, 0.5f},
             {0, 0.05f, 0.4f},
             {0.4f, 0.05f, 0},
             {-0.3f, 0.04f, -0.4f},
             {0, 0.03f, -0.9f},
             {0.25f, 0.02f, -0.85f},
             {0.3f, 0.02f, -0.6f}},
            0.05f, 0.012f);
    addTube(mesh, {{0, 0.74f, 0.5f}, {0, 0.72f, 0.7f}}, 0.08f, 0.035f);
    addTube(mesh, {{0, 0.68f, 0.52f}, {0, 0.56f, 0.68f}}, 0.035f, 0.015f);
    return mesh;
}

TriangleMesh birdMesh() {
    TriangleMesh mesh;
    addTube(mesh, {{0, 0.5f, -0.2f}, {0, 0.6f, 0.12f}}, 0.13f, 0.16f);
    addTube(mesh, {{0, 0.64f, 0.2f}, {0, 0.85f, 0.36f}}, 0.08f, 0.06f);
    addTube(mesh, {{0, 0.87f, 0.38f}, {0, 0.84f, 0.56f}}, 0.08f, 0.015f);
    addTube(mesh, {{0, 0.5f, -0.25f}, {0, 0.46f, -0.65f}}, 0.07f, 0.02f);
    for (const float side : {-1.0f, 1.0f}) {
        const float x = side * 0.08f;
        addTube(mesh, {{x, 0.45f, -0.08f}, {x, 0.22f, -0.14f}, {x, 0.02f, -0.06f}, {x, 0.02f, 0.05f}}, 0.045f, 0.018f);
        append(mesh, {{{x, 0.65f, 0.17f}, {side * 0.9f, 0.9f, 0.05f}, {side * 0.7f, 0.83f, -0.15f}, {x, 0.62f, -0.1f}},
                      {{0, 1, 2}, {0, 2, 3}}});
    }
    return mesh;
}

Shape shapeOf(const TriangleMesh& mesh, const Affine& placement) {
    return *buildShape(transformed(sceneOf(mesh, "animal"), placement), {.maxCells = 500'000});
}

} // namespace marrow
