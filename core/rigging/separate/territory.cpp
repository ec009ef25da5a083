#include "core/rigging/separate/territory.h"

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <numeric>

namespace marrow::separation {
namespace {

struct Link {
    int from, to;
    float forward, backward;
};

/// For each of `count` nodes, whether it stays with node 0 when the cheapest links between that and node 1 are cut.
std::vector<char> sourceSide(int count, const std::vector<Link>& links) {
    using Graph = boost::compressed_sparse_row_graph<>;
    using Arc = Graph::edge_descriptor;
    std::vector<size_t> next(count + 1);
    for (const Link& link : links) ++next[link.from + 1], ++next[link.to + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<std::pair<int, int>> ends(next.back());
    std::vector<float> capacities(ends.size()), residuals(ends.size());
    std::vector<Arc> reverses(ends.size());
    for (const auto& [from, to, forward, backward] : links) {
        const size_t out = next[from]++, back = next[to]++;
        ends[out] = {from, to}, capacities[out] = forward, reverses[out] = Arc(to, back);
        ends[back] = {to, from}, capacities[back] = backward, reverses[back] = Arc(from, out);
    }
    Graph graph(boost::edges_are_sorted, ends.begin(), ends.end(), count);
    const auto perArc = [&](auto& values) {
        return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, graph));
    };
    const auto index = get(boost::vertex_index, graph);
    std::vector<boost::default_color_type> trees(count);
    boost::boykov_kolmogorov_max_flow(graph, perArc(capacities), perArc(residuals), perArc(reverses),
                                      boost::make_iterator_property_map(trees.begin(), index), index, 0, 1);
    std::vector<char> sides;
    for (const auto tree : trees) sides.push_back(tree == boost::black_color);
    return sides;
}

std::vector<char> cheapestDivision(const Patchwork& surface, std::span<const float> evidence) {
    std::vector<int> nodeOf;
    int count = 2;
    for (const float value : evidence) nodeOf.push_back(value >= certain ? 0 : value <= -certain ? 1 : count++);
    const float width = 0.025f * surface.size; // A strip so wide, with evidence of 1, is worth a border beside it.
    std::vector<Link> links;
    for (int patch = 0; patch < surface.count(); ++patch) {
        const int node = nodeOf[patch];
        if (node < 2) continue;
        float pull = surface.patches[patch].area / width * evidence[patch];
        for (const Border& border : surface.patches[patch].borders) {
            const int other = nodeOf[border.patch];
            if (other < 2) pull += other == 0 ? border.cost : -border.cost;
            if (other > node) links.push_back({node, other, border.cost, border.cost});
        }
        links.push_back(pull > 0 ? Link{0, node, pull, 0} : Link{node, 1, -pull, 0});
    }
    const auto sides = sourceSide(count, links);
    std::vector<char> holds;
    for (const int node : nodeOf) holds.push_back(node < 2 ? node == 0 : sides[node]);
    return holds;
}

int sharedPiece(const Patchwork& surface, const std::vector<char>& holds) {
    std::vector<Vec2> areas(surface.pieceCount, Vec2::Zero());
    Vec2 whole = Vec2::Constant(1e-12f * surface.size * surface.size);
    for (int patch = 0; patch < surface.count(); ++patch) {
        areas[surface.patches[patch].piece][holds[patch]] += surface.patches[patch].area;
        whole[holds[patch]] += surface.patches[patch].area;
    }
    const auto share = [&](const Vec2& area) { return area.cwiseQuotient(whole).minCoeff(); };
    const auto best = std::ranges::max_element(areas, {}, share);
    return best != areas.end() && share(*best) > 0.12f ? static_cast<int>(best - areas.begin()) : -1;
}

void absorbIslands(const Patchwork& surface, Territory& territory, char side) {
    const Pieces regions = regionsOf(surface, territory.holds);
    std::vector<float> areas(regions.count);
    for (int patch = 0; patch < surface.count(); ++patch)
        if (territory.holds[patch] == side && surface.patches[patch].piece == territory.piece)
            areas[regions.ofVertex[patch]] += surface.patches[patch].area;
    const float least = (side ? 0.2f : 1) * std::ranges::max(areas);
    for (int patch = 0; patch < surface.count(); ++patch)
        if (territory.holds[patch] == side && surface.patches[patch].piece == territory.piece &&
            areas[regions.ofVertex[patch]] < least)
            territory.holds[patch] = !side;
}

} // namespace

Territory territoryOf(const Patchwork& surface, std::span<const float> evidence) {
    Territory territory{cheapestDivision(surface, evidence)};
    territory.piece = sharedPiece(surface, territory.holds);
    if (territory.piece >= 0)
        for (const char side : {1, 0}) absorbIslands(surface, territory, side);
    return territory;
}

} // namespace marrow::separation
