#include "core/model/influences.h"

#include "core/base/parallel.h"

namespace marrow {

void setFading(Weights& weights, int vertex, std::span<Influence> candidates) {
    auto end = candidates.begin();
    for (const Influence candidate : candidates) {
        if (!(candidate.weight > 0)) continue;
        const auto same = std::ranges::find(candidates.begin(), end, candidate.joint, &Influence::joint);
        if (same == end)
            *end++ = candidate;
        else
            same->weight += candidate.weight;
    }
    std::span kept(candidates.begin(), end);
    if (countOf(kept) > weights.slots) {
        std::ranges::sort(kept, [](const Influence& a, const Influence& b) {
            return a.weight != b.weight ? a.weight > b.weight : a.joint < b.joint;
        });
        const float dropped = kept[weights.slots].weight;
        kept = kept.first(weights.slots);
        if (kept[0].weight > dropped)
            for (Influence& influence : kept) influence.weight -= dropped;
    }
    weights.set(vertex, kept);
}

Weights limited(const Weights& weights, int slots) {
    if (slots == weights.slots) return weights;
    Weights result(weights.vertexCount(), slots);
    parallelBlocks(weights.vertexCount(), 4096, [&](int begin, int end) {
        std::vector<Influence> row;
        for (int vertex = begin; vertex < end; ++vertex) {
            row.assign(weights.of(vertex).begin(), weights.of(vertex).end());
            setFading(result, vertex, row);
        }
    });
    return result;
}

float weightDistance(std::span<const Influence> a, std::span<const Influence> b) {
    float distance = 0;
    for (const Influence& other : b) distance += other.weight;
    for (const Influence& one : a) {
        distance += one.weight;
        for (const Influence& other : b)
            if (one.joint == other.joint) distance -= 2 * std::min(one.weight, other.weight);
    }
    return std::max(distance, 0.0f);
}

} // namespace marrow
