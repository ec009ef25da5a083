#include "core/rigging/skin/learned.h"

#include "core/base/parallel.h"
#include "core/neural/networks.h"

namespace marrow {
namespace {

/// Vertices in one run of the network, whose activations then stay in the cache.
constexpr int blockSize = 512;

neural::Array described(const Features& features, int begin, int end, int slots) {
    neural::Array array{{end - begin, slots, Features::count}};
    array.values.reserve(static_cast<size_t>(end - begin) * slots * Features::count);
    std::array<Features::Row, Reach::most> rows;
    for (int vertex = begin; vertex < end; ++vertex) {
        features.describe(vertex, rows);
        for (int slot = 0; slot < slots; ++slot)
            array.values.insert(array.values.end(), rows[slot].begin(), rows[slot].end());
    }
    return array;
}

} // namespace

Result<Field> learnedWeights(Networks& networks, const Features& features, const Reach& reach, int boneCount) {
    const int vertices = countOf(reach.candidates) / reach.slots;
    Field field(vertices, boneCount);
    std::vector<Status> outcomes(vertices / blockSize + 1, Done{});
    parallelBlocks(vertices, blockSize, [&](int begin, int end) {
        neural::Arrays inputs;
        inputs["features"] = described(features, begin, end, reach.slots);
        const auto outputs = networks.run("skin", inputs);
        if (!outputs) {
            outcomes[begin / blockSize] = outputs.error();
            return;
        }
        field.middleRows(begin, end - begin).setZero();
        auto weight = outputs->at("weights").values.begin();
        for (int vertex = begin; vertex < end; ++vertex)
            for (const Candidate& candidate : reach.of(vertex)) field(vertex, candidate.bone) = *weight++;
    });
    for (const Status& outcome : outcomes)
        if (!outcome) return outcome.error();
    return field;
}

} // namespace marrow
