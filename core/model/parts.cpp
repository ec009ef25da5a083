#include "core/model/parts.h"

#include "core/base/math.h"

#include <algorithm>

namespace marrow {
namespace {

constexpr std::array<std::string_view, 4> kindNames{"flesh", "rigid", "soft", "still"};

Parts withoutEmptyParts(Parts parts) {
    std::vector<int> uses = vertexCounts(parts), renumbered;
    for (const Cut& cut : parts.cuts)
        for (const int part : cut.parts) ++uses[part];
    std::vector<Part> kept;
    for (int part = 0; part < countOf(parts.list); ++part) {
        renumbered.push_back(countOf(kept));
        if (uses[part] > 0) kept.push_back(std::move(parts.list[part]));
    }
    parts.list = std::move(kept);
    for (std::uint16_t& part : parts.ofVertex) part = static_cast<std::uint16_t>(renumbered[part]);
    for (Cut& cut : parts.cuts)
        for (int& part : cut.parts) part = renumbered[part];
    return parts;
}

} // namespace

std::string_view nameOf(PartKind kind) {
    return kindNames.at(static_cast<size_t>(kind));
}

std::optional<PartKind> partKindNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kindNames, name);
    if (found == kindNames.end()) return std::nullopt;
    return static_cast<PartKind>(found - kindNames.begin());
}

std::vector<int> vertexCounts(const Parts& parts) {
    std::vector<int> counts(parts.list.size());
    for (const int part : parts.ofVertex) ++counts[part];
    return counts;
}

Parts retagged(Parts parts, std::span<const int> vertices, const Part& part) {
    for (const int vertex : vertices) parts.ofVertex[vertex] = static_cast<std::uint16_t>(parts.list.size());
    parts.list.push_back(part);
    return withoutEmptyParts(std::move(parts));
}

std::string firstFlaw(const Parts& parts, int vertexCount) {
    if (countOf(parts.ofVertex) != vertexCount) return "the parts do not match the vertices";
    const auto isPart = [&](int part) { return part >= 0 && part < countOf(parts.list); };
    if (!std::ranges::all_of(parts.ofVertex, isPart)) return "a vertex is in a part that does not exist";
    for (const Cut& cut : parts.cuts) {
        if (!std::ranges::all_of(cut.parts, isPart)) return "a cut is of a part that does not exist";
        const auto isVertex = [&](int vertex) { return vertex >= 0 && vertex < vertexCount; };
        const auto isEdge = [&](const std::array<int, 2>& edge) { return std::ranges::all_of(edge, isVertex); };
        if (!std::ranges::all_of(cut.line, isEdge) || !std::ranges::all_of(cut.lids, isVertex))
            return "a cut's vertex does not exist";
    }
    return {};
}

} // namespace marrow
