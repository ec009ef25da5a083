#include "core/rigging/separate/renumbering.h"

#include "core/model/parts.h"

namespace marrow::separation {
namespace {

template <class T>
std::vector<T> gathered(const std::vector<T>& values, std::span<const int> origins, size_t width = 1) {
    std::vector<T> result(origins.size() * width);
    for (size_t vertex = 0; vertex < origins.size(); ++vertex)
        std::copy_n(&values[origins[vertex] * width], width, &result[vertex * width]);
    return result;
}

Parts followed(const Parts& before, std::span<const int> origins) {
    Parts parts{before.list, gathered(before.ofVertex, origins), before.cuts};
    std::vector<int> numbers(before.ofVertex.size(), -1);
    for (int vertex = countOf(origins) - 1; vertex >= 0; --vertex) numbers[origins[vertex]] = vertex;
    for (Cut& cut : parts.cuts) {
        for (auto& edge : cut.line) edge = {numbers[edge[0]], numbers[edge[1]]};
        std::erase_if(cut.line, [](const auto& edge) { return edge[0] < 0 || edge[1] < 0; });
        std::vector<char> inLid(numbers.size());
        for (const int vertex : cut.lids) inLid[vertex] = 1;
        cut.lids.clear();
        for (int vertex = 0; vertex < countOf(origins); ++vertex)
            if (inLid[origins[vertex]]) cut.lids.push_back(vertex);
    }
    return parts;
}

} // namespace

void followVertices(Rig& rig, std::span<const int> origins) {
    if (rig.weights) {
        Weights weights(0, rig.weights->slots);
        weights.influences = gathered(rig.weights->influences, origins, weights.slots);
        rig.weights = std::make_shared<Weights>(std::move(weights));
    }
    if (rig.painted) rig.painted = std::make_shared<std::vector<std::uint8_t>>(gathered(*rig.painted, origins));
    if (rig.parts) rig.parts = std::make_shared<Parts>(followed(*rig.parts, origins));
}

} // namespace marrow::separation
