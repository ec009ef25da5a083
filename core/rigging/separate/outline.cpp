#include "core/rigging/separate/outline.h"

#include <map>

namespace marrow::separation {
namespace {

/// The part of a mesh that is near the territory's border, with a value that is positive inside.
struct Band {
    TriangleMesh mesh;
    std::vector<int> vertices; ///< In the whole mesh.
    std::vector<char> held;    ///< At the band's edge, where the value must stay.
    std::vector<float> values;
};

Band bandOf(const TriangleMesh& mesh, const Patchwork& surface, const Territory& territory) {
    const auto distances = distancesToDivide(surface, territory.holds);
    std::vector<char> near(surface.patches.size());
    std::vector<float> sureness(surface.patches.size(), 1);
    for (int index = 0; index < surface.count(); ++index) {
        const Patch& patch = surface.patches[index];
        if (patch.piece != territory.piece) continue;
        near[index] = distances[index] < 0.012f * surface.size;
        float length = 0, cost = 0;
        for (const Border& border : patch.borders) {
            near[index] |= territory.holds[border.patch] != territory.holds[index];
            length += border.length, cost += border.cost;
        }
        if (length > 0) sureness[index] = cost / length; // The line keeps nearer to a patch that is in a crease.
    }
    Band band;
    std::vector<int> local(mesh.positions.size(), -1);
    for (Triangle corners : mesh.triangles) {
        if (std::ranges::none_of(corners, [&](int vertex) { return near[surface.ofVertex[vertex]]; })) continue;
        for (int& vertex : corners) {
            if (local[vertex] < 0) {
                const int patch = surface.ofVertex[vertex];
                local[vertex] = countOf(band.vertices);
                band.vertices.push_back(vertex);
                band.mesh.positions.push_back(mesh.positions[vertex]);
                band.held.push_back(!near[patch]);
                band.values.push_back(territory.holds[patch] ? sureness[patch] : -sureness[patch]);
            }
            vertex = local[vertex];
        }
        band.mesh.triangles.push_back(corners);
    }
    return band;
}

/// Blurs the values over about `radius`, which takes the patches' steps out of the line. A coarse mesh hardly changes.
void blur(Band& band, float radius) {
    std::vector<float> counts(band.values.size()), squares(band.values.size()), sums(band.values.size());
    double total = 0;
    for (const Triangle& corners : band.mesh.triangles)
        for (int edge = 0; edge < 3; ++edge) {
            const int a = corners[edge], b = corners[(edge + 1) % 3];
            const float square = (band.mesh.positions[a] - band.mesh.positions[b]).squaredNorm();
            counts[a] += 2, squares[a] += square, squares[b] += square, total += square;
        }
    const auto typical = static_cast<float>(total / (3.0 * countOf(band.mesh.triangles)));
    const int rounds = 2 + static_cast<int>(std::min(2 * radius * radius / typical, 60.0f));
    for (int round = 0; round < rounds; ++round) {
        std::ranges::fill(sums, 0);
        for (const auto& [a, b, c] : band.mesh.triangles) {
            sums[a] += band.values[b] + band.values[c];
            sums[b] += band.values[c] + band.values[a];
            sums[c] += band.values[a] + band.values[b];
        }
        for (int vertex = 0; vertex < countOf(sums); ++vertex) {
            const float pace = radius * radius * counts[vertex] / (squares[vertex] * static_cast<float>(rounds));
            if (!band.held[vertex])
                band.values[vertex] += std::min(pace, 0.8f) * (sums[vertex] / counts[vertex] - band.values[vertex]);
        }
    }
}

/// The crossings, and the steps between them that triangles give.
struct Web {
    struct Step {
        int to;
        bool forward;

        bool operator==(const Step&) const = default;
    };
    std::vector<Crossing> crossings;
    std::vector<std::vector<Step>> steps;
};

Web webOf(const Band& band) {
    Web web;
    std::map<std::pair<int, int>, int> numbers;
    const auto crossingOn = [&](int inner, int outer) {
        const auto [entry, added] = numbers.try_emplace({inner, outer}, countOf(web.crossings));
        if (added) {
            const float share = std::clamp(band.values[inner] / (band.values[inner] - band.values[outer]), 0.2f, 0.8f);
            const Vec3 position = (1 - share) * band.mesh.positions[inner] + share * band.mesh.positions[outer];
            web.crossings.push_back({band.vertices[inner], band.vertices[outer], share, position});
            web.steps.emplace_back();
        }
        return entry->second;
    };
    for (const Triangle& corners : band.mesh.triangles) {
        int leaves = -1, enters = -1;
        for (int edge = 0; edge < 3; ++edge) {
            const int a = corners[edge], b = corners[(edge + 1) % 3];
            if (band.values[a] > 0 && !(band.values[b] > 0)) leaves = crossingOn(a, b);
            if (band.values[b] > 0 && !(band.values[a] > 0)) enters = crossingOn(b, a);
        }
        // A face that is there twice gives one step.
        if (leaves < 0 || std::ranges::count(web.steps[leaves], Web::Step{enters, true}) > 0) continue;
        web.steps[leaves].push_back({enters, true});
        web.steps[enters].push_back({leaves, false});
    }
    return web;
}

void reverse(Outline& line) {
    std::ranges::reverse(line);
    const bool last = line.front().joined;
    for (size_t index = 0; index + 1 < line.size(); ++index) line[index].joined = line[index + 1].joined;
    line.back().joined = last;
}

/// Uses up the steps from `start` on, as far as they go. It runs the way that most of its faces say.
Outline follow(Web& web, int start) {
    Outline line{web.crossings[start]};
    int at = start, before = -1, votes = 0;
    while (!web.steps[at].empty()) {
        // Where sheets meet there is a choice. It keeps to its sheet, and turns back only at the edge of a fin.
        const Web::Step step = std::ranges::max(web.steps[at], {}, [&](const Web::Step& each) {
            return 2 * (each.forward == (votes >= 0)) + (each.to != before);
        });
        votes += step.forward ? 1 : -1;
        std::erase(web.steps[at], step);
        std::erase(web.steps[step.to], Web::Step{at, !step.forward});
        before = at, at = step.to;
        line.push_back(web.crossings[at]);
    }
    if (at == start)
        line.pop_back();
    else
        line.back().joined = false;
    if (votes < 0) reverse(line);
    return line;
}

/// Joins the lines that holes have broken, shortest jump first. One that finds no other is left to jump to its start.
void bridge(std::vector<Outline>& open, std::vector<Outline>& closed, float widest) {
    while (!open.empty()) {
        size_t before = 0, after = 0;
        float shortest = widest;
        for (size_t a = 0; a < open.size(); ++a)
            for (size_t b = 0; b < open.size(); ++b) {
                float jump = (open[a].back().position - open[b].front().position).norm();
                // A short stretch between two holes has its own ends near each other, and is no loop for that.
                if (a == b && open.size() > 1) {
                    float length = 0;
                    for (int index = 0; index + 1 < countOf(open[a]); ++index) length += stepAfter(open[a], index);
                    if (jump > 0.4f * length) continue;
                }
                if (jump < shortest) shortest = jump, before = a, after = b;
            }
        if (before == after)
            closed.push_back(std::move(open[after]));
        else
            open[before].insert(open[before].end(), open[after].begin(), open[after].end());
        open.erase(open.begin() + static_cast<std::ptrdiff_t>(after));
    }
}

} // namespace

std::vector<Outline> outlinesOf(const TriangleMesh& mesh, const Patchwork& surface, const Territory& territory,
                                std::vector<char>& inside) {
    inside.resize(mesh.positions.size());
    for (size_t vertex = 0; vertex < inside.size(); ++vertex)
        inside[vertex] = territory.holds[surface.ofVertex[vertex]];
    Band band = bandOf(mesh, surface, territory);
    if (band.vertices.empty()) return {};
    blur(band, 0.008f * surface.size);
    for (int vertex = 0; vertex < countOf(band.vertices); ++vertex)
        inside[band.vertices[vertex]] = band.values[vertex] > 0;

    Web web = webOf(band);
    std::vector<Outline> open, closed;
    for (int start = 0; start < countOf(web.crossings); ++start)
        if (web.steps[start].size() % 2 == 1) open.push_back(follow(web, start));
    for (int start = 0; start < countOf(web.crossings); ++start)
        if (!web.steps[start].empty()) closed.push_back(follow(web, start));
    constexpr size_t mostHoles = 200; // Beyond that the surface is lace, and bridging would take long.
    if (open.size() <= mostHoles) bridge(open, closed, 0.08f * surface.size);
    return closed;
}

} // namespace marrow::separation
