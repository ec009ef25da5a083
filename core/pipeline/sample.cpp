#include "core/pipeline/sample.h"

#include "core/base/parallel.h"
#include "core/geometry/primitives.h"
#include "core/geometry/weld.h"

namespace marrow {
namespace {

/// A round-ended stroke of clay on the figure's left, which is mirrored to its right.
struct Stroke {
    Vec3 from, to;
    float startRadius, endRadius;
};

struct Part {
    const char* name;
    Vec3 colour;
    float cell, blend;
    int triangles;
    std::vector<Stroke> strokes;
};

TriangleMesh sculpt(const Part& part) {
    Box box;
    for (const auto& [from, to, startRadius, endRadius] : part.strokes) {
        const Vec3 margin = Vec3::Constant(std::max(startRadius, endRadius) + part.blend + part.cell);
        box.extend(from.cwiseMin(to) - margin).extend(from.cwiseMax(to) + margin);
    }
    const bool paired = box.min().x() > 0;
    if (!paired) box.min().x() = -box.max().x();
    const auto field = [&](const Vec3& point) {
        const Vec3 left(std::abs(point.x()), point.y(), point.z());
        float nearest = 1;
        for (const auto& [from, to, startRadius, endRadius] : part.strokes) {
            const float along = alongSegment(left, from, to);
            const float distance =
                (from + along * (to - from) - left).norm() - startRadius - along * (endRadius - startRadius);
            const float overlap = std::max(part.blend - std::abs(distance - nearest), 0.0f);
            nearest = std::min(nearest, distance) - overlap * overlap / (4 * part.blend);
        }
        return nearest;
    };
    TriangleMesh mesh = simplified(isosurface(field, box, part.cell), part.triangles);
    if (paired) append(mesh, flattened(transformed(sceneOf(mesh, {}), Affine(Eigen::Scaling(-1.0f, 1.0f, 1.0f)))));
    return mesh;
}

const Vec3 shoulder(0.175f, 1.41f, -0.01f), elbow(0.385f, 1.225f, -0.025f), wrist(0.565f, 1.055f, 0.02f);

std::vector<Stroke> handStrokes() {
    const Vec3 along = (wrist - elbow).normalized(), across = Vec3(-0.13f, 0.12f, 1).normalized(),
               palm = along.cross(across);
    const auto at = [&](float out, float thumbward, float under) {
        return Vec3(wrist + out * along + thumbward * across + under * palm);
    };
    std::vector<Stroke> strokes{{at(-0.03f, 0, 0), at(0.015f, 0, 0), 0.027f, 0.024f},
                                {at(0.02f, 0.016f, 0.004f), at(0.055f, 0.052f, 0.014f), 0.018f, 0.012f},
                                {at(0.055f, 0.052f, 0.014f), at(0.098f, 0.078f, 0.022f), 0.0115f, 0.0095f}};
    for (const auto& [offset, length] :
         {std::pair{0.031f, 0.074f}, {0.01f, 0.083f}, {-0.011f, 0.076f}, {-0.031f, 0.058f}}) {
        const Vec3 knuckle = at(0.092f - 0.2f * std::abs(offset), offset, 0);
        strokes.push_back({at(0.02f, 0.4f * offset, 0), knuckle, 0.017f, 0.0125f});
        strokes.push_back(
            {knuckle, knuckle + length * (along + 7 * offset * across + 0.15f * palm).normalized(), 0.0098f, 0.008f});
    }
    return strokes;
}

std::vector<Part> parts() {
    const Vec3 skin(0.66f, 0.39f, 0.26f), sleeve = shoulder + 0.5f * (elbow - shoulder),
                                          forearm = elbow + 0.3f * (wrist - elbow);
    const Vec3 hip(0.085f, 0.92f, 0), knee(0.115f, 0.5f, 0.015f), ankle(0.135f, 0.135f, -0.02f);
    return {{"Head",
             skin,
             0.007f,
             0.018f,
             2600,
             {{{0, 1.44f, -0.015f}, {0, 1.57f, 0}, 0.052f, 0.047f},
              {{0, 1.645f, -0.005f}, {0, 1.65f, 0.02f}, 0.082f, 0.078f},
              {{0, 1.62f, 0.025f}, {0, 1.55f, 0.065f}, 0.068f, 0.03f},
              {{0, 1.63f, 0.095f}, {0, 1.603f, 0.11f}, 0.005f, 0.011f},
              {{0.083f, 1.63f, 0}, {0.078f, 1.605f, 0.005f}, 0.013f, 0.008f}}},
            {"Hair",
             {0.05f, 0.025f, 0.015f},
             0.01f,
             0.015f,
             1000,
             {{{0, 1.655f, -0.02f}, {0, 1.675f, 0.005f}, 0.087f, 0.076f},
              {{0, 1.712f, 0.03f}, {0.02f, 1.712f, 0.065f}, 0.032f, 0.028f}}},
            {"Eyes",
             {0.015f, 0.015f, 0.02f},
             0.002f,
             0.002f,
             150,
             {{{0.031f, 1.64f, 0.089f}, {0.031f, 1.634f, 0.089f}, 0.009f, 0.009f}}},
            {"Arms",
             skin,
             0.009f,
             0.008f,
             1200,
             {{shoulder + 0.3f * (elbow - shoulder), elbow, 0.046f, 0.037f},
              {elbow, forearm, 0.037f, 0.04f},
              {forearm, wrist - 0.1f * (wrist - elbow), 0.04f, 0.026f}}},
            {"Hands", skin, 0.004f, 0.005f, 2000, handStrokes()},
            {"Shirt",
             {0.03f, 0.3f, 0.36f},
             0.012f,
             0.035f,
             4000,
             {{{0.045f, 1.03f, 0.005f}, {0.035f, 1.15f, 0.01f}, 0.104f, 0.096f},
              {{0.04f, 1.2f, 0.01f}, {0.06f, 1.34f, 0.005f}, 0.096f, 0.106f},
              {{0.03f, 1.44f, -0.02f}, shoulder, 0.05f, 0.055f},
              {shoulder, sleeve, 0.055f, 0.053f}}},
            {"Trousers",
             {0.04f, 0.05f, 0.11f},
             0.014f,
             0.015f,
             4000,
             {{{0.045f, 0.97f, -0.005f}, {0.06f, 0.92f, -0.015f}, 0.1f, 0.104f},
              {hip, knee, 0.088f, 0.058f},
              {knee, {0.123f, 0.37f, -0.012f}, 0.056f, 0.058f},
              {{0.123f, 0.37f, -0.012f}, ankle, 0.058f, 0.043f}}},
            {"Shoes",
             {0.6f, 0.2f, 0.04f},
             0.008f,
             0.02f,
             900,
             {{{0.137f, 0.11f, -0.02f}, {0.138f, 0.046f, -0.03f}, 0.036f, 0.041f},
              {{0.138f, 0.055f, 0}, {0.15f, 0.034f, 0.14f}, 0.044f, 0.032f},
              {{0.155f, 0.03f, 0}, {0.172f, 0.028f, 0.11f}, 0.026f, 0.025f}}}};
}

} // namespace

Scene sampleCharacter() {
    const std::vector<Part> all = parts();
    Scene scene;
    scene.meshes.resize(all.size());
    for (const Part& part : all) scene.materials.push_back({part.name, part.colour.homogeneous()});
    parallelFor(countOf(all), 1, [&](int index) {
        const TriangleMesh sculpted = sculpt(all[index]);
        Mesh& mesh = scene.meshes[index] = sceneOf(sculpted, all[index].name).meshes[0];
        mesh.normals = vertexNormals(sculpted);
        mesh.faceMaterials.assign(sculpted.triangles.size(), index);
    });
    return scene;
}

} // namespace marrow
