#include "core/rigging/humanoid/second_opinion.h"

#include "core/neural/networks.h"

namespace marrow {

void addVoxelCrop(neural::Arrays& batch, const Volume& volume, const Vec3& guess, const Vec3& units, int limbJoint) {
    const Vec3 cell = 1.6f * units;
    std::vector<float> cells, kind(32);
    for (int index = 0; index < 16 * 16 * 16; ++index) {
        const Vec3 step = Vec3i(index % 16, index / 16 % 16, index / 256).cast<float>() - Vec3::Constant(7.5f);
        cells.push_back(std::clamp(volume.distance(guess + cell.cwiseProduct(step)) / (2 * cell.y()), -1.5f, 1.0f) - 1);
    }
    kind[limbJoint] = 1;
    addToBatch(batch, "cells", {1, 16, 16, 16}, cells);
    addToBatch(batch, "kind", {countOf(kind)}, kind);
}

Status askVoxelNetwork(Networks& networks, Draft& draft, const Shape& shape) {
    neural::Arrays inputs;
    std::vector<std::pair<int, Vec3>> asked;
    for (const Side side : {Side::Left, Side::Right})
        for (int kind = 0; kind < countOf(limbJoints); ++kind) {
            const int joint = draft.find(onSide(limbJoints[kind], side));
            asked.emplace_back(joint, voxelUnits(draft.height, side));
            addVoxelCrop(inputs, shape.volume, draft.at(joint), asked.back().second, kind);
        }
    const auto outputs = networks.run("voxel", inputs);
    if (!outputs) return outputs.error();
    constexpr float ownError = 0.6f; // In its units. A joint that is surer than this keeps most of its place.
    const float* offset = outputs->at("offset").values.data();
    for (const auto& [joint, units] : asked) {
        const float say = draft.slack(joint) / (draft.slack(joint) + std::pow(ownError * units.y(), 2.0f));
        draft.at(joint) += say * units.cwiseProduct(Vec3(offset));
        offset += 3;
    }
    return Done{};
}

} // namespace marrow
