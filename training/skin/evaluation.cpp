#include "training/skin/evaluation.h"

#include "core/base/must.h"
#include "core/base/parallel.h"
#include "core/geometry/weld.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/bind.h"
#include "training/split.h"

namespace marrow::skin {

Rig weldedRig(const Rig& rig) {
    Welded welded = weld(flattened(*rig.scene));
    Weights atPlace(countOf(welded.mesh.positions), rig.weights->slots);
    for (int vertex = 0; vertex < countOf(welded.vertexOf); ++vertex)
        std::ranges::copy(rig.weights->of(vertex),
                          &atPlace.influences[static_cast<size_t>(welded.vertexOf[vertex]) * atPlace.slots]);
    const TriangleMesh mesh = withoutLooseVertices(welded.mesh);
    Weights weights(countOf(mesh.positions), atPlace.slots);
    for (size_t face = 0; face < mesh.triangles.size(); ++face)
        for (int corner = 0; corner < 3; ++corner)
            std::ranges::copy(atPlace.of(welded.mesh.triangles[face][corner]),
                              &weights.influences[static_cast<size_t>(mesh.triangles[face][corner]) * weights.slots]);
    const Rig bare{.scene = std::make_shared<Scene>(sceneOf(mesh, "mesh")),
                   .skeleton = rig.skeleton,
                   .weights = std::make_shared<Weights>(weights)};
    return transformed(bare, Affine(Eigen::Scaling(2 / boundsOf(mesh.positions).sizes().maxCoeff())));
}

float weightError(Networks& networks, const Rig& rig) {
    const Weights found = must(bindSkin(networks, *rig.scene, must(buildShape(*rig.scene)), rig.skeleton));
    float sum = 0;
    for (int vertex = 0; vertex < found.vertexCount(); ++vertex)
        sum += weightDistance(found.of(vertex), rig.weights->of(vertex));
    return sum / static_cast<float>(found.vertexCount());
}

std::string evaluateWeights(Networks& networks, const Path& data, bool thorough) {
    const auto characters = must(readCharacters(data, {{Split::Validation}}));
    const int stride = thorough ? 1 : 4;
    std::vector<float> errors((characters.size() + stride - 1) / stride);
    parallelFor(countOf(errors), 1, [&](int index) {
        errors[index] = weightError(networks, weldedRig(characters[static_cast<size_t>(index) * stride].rig));
    });
    std::string text;
    std::map<std::string, std::pair<float, int>> sums;
    for (size_t index = 0; index < errors.size(); ++index) {
        const CharacterFile& file = characters[index * stride].file;
        if (thorough) text += Message{"  %1 %2\n"}.arg(file.name()).arg(errors[index]).text();
        auto& [sum, count] = sums[std::string(file.collection == Collection::Packs ? "packs' " : "single artists' ") +
                                  (file.kind == BodyKind::Humanoid ? "humanoids" : "creatures")];
        sum += errors[index], ++count;
    }
    text += "Weight L1:";
    for (const auto& [group, tally] : sums)
        text += Message{"\n  %1 on %2 of the %3"}.arg(tally.first / tally.second).arg(tally.second).arg(group).text();
    return text;
}

} // namespace marrow::skin
