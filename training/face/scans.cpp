#include "training/face/scans.h"

#include "core/rigging/face/bust.h"
#include "training/face/paint.h"

namespace marrow::face {

Rig headRig(Scene scene, const Vec3& neck) {
    Weights weights(vertexCount(scene), 4);
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        Influence whole{1, 1};
        weights.set(vertex, std::span(&whole, 1));
    }
    return {.scene = std::make_shared<Scene>(std::move(scene)),
            .skeleton = {{{.name = "root", .kind = JointKind::Control, .role = "root"},
                          {.name = "head", .parent = 0, .position = neck, .role = "head"}}},
            .weights = std::make_shared<Weights>(std::move(weights))};
}

ScannedHead scanOf(const Head& head, float step, Random& random) {
    Paint paint(head, step, random);
    while (paint.isPlain() || !paint.showsEyes() || !paint.showsMouth()) paint = Paint(head, step, random);
    const int side = static_cast<int>(30 / step);
    const Relief front(head.mesh, {0, 1.5f, 0}, 30, side);
    Snapshot shot = front.shot();
    Mesh mesh{.name = "Scan"};
    std::vector<int> numbers(shot.depths.size(), -1);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        if (!front.has(pixel)) continue;
        const Paint::Dab dab = paint.at(front.placeOf(pixel), head.stuff[shot.triangles[pixel]]);
        // A scanner does not see far down a slit.
        if (pixel >= side && front.has(pixel - side) && front.has(std::min(pixel + 2 * side, side * side - 1)))
            shot.depths[pixel] = std::max(shot.depths[pixel],
                                          std::min(front.shot().depths[pixel - side],
                                                   front.shot().depths[std::min(pixel + 2 * side, side * side - 1)]) -
                                              0.3f);
        shot.depths[pixel] += dab.relief;
        numbers[pixel] = countOf(mesh.colours);
        mesh.colours.emplace_back(dab.colour.cwiseAbs2().cwiseMin(1).homogeneous());
    }
    const std::vector<float> depths = blurred(shot, shot.depths);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        if (!front.has(pixel)) continue;
        mesh.positions.emplace_back(front.placeOf(pixel).x(), front.placeOf(pixel).y(), depths[pixel]);
        if (pixel < side || pixel % side == 0) continue;
        const int at = numbers[pixel], up = numbers[pixel - side], left = numbers[pixel - 1],
                  both = numbers[pixel - side - 1];
        if (std::min({up, left, both}) >= 0) mesh.corners.insert(mesh.corners.end(), {at, up, both, at, both, left});
    }
    return {headRig({.meshes = {std::move(mesh)}}, {0, -4, 0}),
            {.landmarks = {head.landmarks.begin(), head.landmarks.end()}}};
}

} // namespace marrow::face
