#include "core/model/weights.h"

namespace marrow {

float Weights::of(int vertex, int joint) const {
    for (const Influence& influence : of(vertex))
        if (influence.joint == joint) return influence.weight;
    return 0;
}

bool Weights::set(int vertex, std::span<Influence> candidates) {
    auto end = candidates.begin();
    for (const Influence candidate : candidates) {
        if (!(candidate.weight > 0) || !std::isfinite(candidate.weight)) continue;
        const auto same = std::ranges::find(candidates.begin(), end, candidate.joint, &Influence::joint);
        if (same == end)
            *end++ = candidate;
        else
            same->weight += candidate.weight;
    }
    const int kept = std::min(slots, static_cast<int>(end - candidates.begin()));
    if (kept == 0) return false;
    std::sort(candidates.begin(), end, [](const Influence& a, const Influence& b) {
        return a.weight != b.weight ? a.weight > b.weight : a.joint < b.joint;
    });
    double total = 0;
    for (int slot = 0; slot < kept; ++slot) total += candidates[slot].weight;
    Influence* row = &influences[static_cast<size_t>(vertex) * slots];
    for (int slot = 0; slot < slots; ++slot)
        row[slot] = slot < kept ? Influence{candidates[slot].joint, static_cast<float>(candidates[slot].weight / total)}
                                : Influence{};
    return true;
}

Weights remapped(const Weights& weights, std::span<const int> newIndex) {
    Weights result(weights.vertexCount(), weights.slots);
    std::vector<Influence> row;
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        row.clear();
        for (const auto& [joint, weight] : weights.of(vertex)) row.push_back({newIndex[joint], weight});
        result.set(vertex, row);
    }
    return result;
}

std::string firstFlaw(const Weights& weights, int jointCount) {
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        const auto flaw = [&](const char* what) { return "vertex " + std::to_string(vertex) + what; };
        float total = 0, previous = 2;
        for (const auto& [joint, weight] : weights.of(vertex)) {
            if (joint < 0 || joint >= jointCount) return flaw(" names a joint that does not exist");
            if (!(weight >= 0 && weight <= previous)) return flaw(" has a weight that is negative or out of order");
            total += previous = weight;
        }
        if (std::abs(total - 1) > 1e-4f) return flaw(" has weights that do not sum to 1");
    }
    return {};
}

} // namespace marrow
