#include "core/rigging/creature/curve_skeleton.h"

#include "core/rigging/creature/flesh.h"

#include <queue>

namespace marrow::creature {
namespace {

constexpr float shortestBranch = 0.03f;
constexpr float shortestFreeLength = 0.022f;
constexpr int mostBranches = 64;

/// A way through the flesh, as a run of nodes from its base to its tip.
struct Way {
    int begin = 0, end = 0;
    float free = 0;    ///< How much of it touched no other way's flesh when it was found.
    int firstFree = 0; ///< The node from which it stands clear.
    bool kept = true;
};

class Tracer {
public:
    explicit Tracer(const Body& body)
        : body_(body), flesh_(body), gap_(body.volume.distances.size()), owner_(gap_.size()) {
        forget();
    }

    void plant(const std::vector<Vec3>& waypoints) {
        std::vector<int> cells{waypoints.empty() ? deepest() : flesh_.nearest(waypoints.front())};
        for (size_t next = 1; next < waypoints.size(); ++next) {
            const int goal = flesh_.nearest(waypoints[next]);
            const auto way = flesh_.thickestWay(cells.back(), [goal](int cell) { return cell == goal; });
            cells.insert(cells.end(), way.begin() + 1, way.end());
        }
        claim(add(cells, -1));
    }

    /// Adds a way to the farthest cell, unless all are near.
    bool grow() {
        const int tip = std::ranges::max(flesh_.cells(), {}, [&](int cell) { return gap_[cell]; });
        if (gap_[tip] < shortestBranch || countOf(ways_) > mostBranches) return false;
        auto cells = flesh_.thickestWay(tip, [&](int cell) { return gap_[cell] <= 0; });
        std::ranges::reverse(cells);
        Way& way = add(cells, owner_[cells.front()]);
        measureFreedom(way, claim(way));
        way.kept = isLimb(way);
        return true;
    }

    std::vector<Branch> branches() {
        // A bulge is dropped, but the stretch of it that leads to a kept way becomes that way's base.
        std::vector<int> branchOf(nodes_.size(), -1);
        std::vector<std::vector<int>> runs;
        std::vector<Branch> found;
        std::vector<Vec3> firstFree;
        for (const Way& way : ways_) {
            if (!way.kept) continue;
            std::vector<int> run;
            int node = way.end - 1;
            for (; node >= 0 && branchOf[node] < 0; node = nodes_[node].parent) {
                branchOf[node] = countOf(found);
                run.push_back(node);
            }
            std::ranges::reverse(run);
            runs.push_back(std::move(run));
            found.push_back({.parent = node < 0 ? -1 : branchOf[node]});
            firstFree.push_back(flesh_.position(nodes_[way.firstFree].cell));
        }
        forget();
        std::vector<int> kept;
        for (const auto& run : runs) kept.insert(kept.end(), run.begin(), run.end());
        spread(kept);
        const auto slices = sliced();
        for (size_t index = 0; index < found.size(); ++index) {
            Branch& branch = found[index];
            branch.curve = centred(runs[index], slices);
            branch.freeFrom = branch.curve.stationNear(firstFree[index]);
            branch.breadth = breadthOf(runs[index], slices);
        }
        return found;
    }

private:
    struct Node {
        int cell;
        int parent;
    };

    /// The flesh that is nearer to one node than to any other.
    struct Slice {
        Vec3 offset{0, 0, 0}; ///< Summed from the node, with weights.
        float weight = 0;
        float extent = 0;
    };

    void forget() {
        for (const int cell : flesh_.cells()) gap_[cell] = 8, owner_[cell] = 0;
    }

    [[nodiscard]] int deepest() const {
        return std::ranges::max(flesh_.cells(), {},
                                [&](int cell) { return flesh_.radius(cell) - 0.05f * flesh_.position(cell).norm(); });
    }

    Way& add(const std::vector<int>& cells, int parent) {
        const int begin = countOf(nodes_);
        for (const int cell : cells) {
            nodes_.push_back({cell, parent});
            parent = countOf(nodes_) - 1;
        }
        return ways_.emplace_back(Way{.begin = begin, .end = countOf(nodes_), .firstFree = begin});
    }

    std::vector<int> claim(const Way& way) {
        std::vector<int> nodes;
        for (int node = way.begin; node < way.end; ++node) nodes.push_back(node);
        return spread(nodes);
    }

    /// Lowers each cell's gap to its distance, through the flesh, from the nodes' balls. Returns the cells won.
    std::vector<int> spread(const std::vector<int>& nodes) {
        using Entry = std::pair<float, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto offer = [&](int cell, float gap, int node) {
            if (gap >= gap_[cell]) return;
            gap_[cell] = gap, owner_[cell] = node;
            queue.emplace(gap, cell);
        };
        for (const int node : nodes) offer(nodes_[node].cell, -flesh_.radius(nodes_[node].cell), node);
        std::vector<int> won;
        while (!queue.empty()) {
            const auto [gap, cell] = queue.top();
            queue.pop();
            if (gap > gap_[cell]) continue;
            won.push_back(cell);
            for (const auto& step : flesh_.steps())
                if (flesh_.has(cell + step.offset)) offer(cell + step.offset, gap + step.length, owner_[cell]);
        }
        return won;
    }

    /// A limb meets other flesh only at its base. A corner, or a second way across a sheet, meets it all along.
    void measureFreedom(Way& way, const std::vector<int>& won) {
        std::vector<char> touches(way.end - way.begin, 0);
        for (const int cell : won)
            for (const auto& step : flesh_.steps())
                if (const int next = cell + step.offset; flesh_.has(next) && owner_[next] < way.begin)
                    touches[owner_[cell] - way.begin] = 1;
        // The longest clear run counts, since a foot may also touch another, or the base that it stands on.
        float run = 0;
        int runStart = way.begin;
        for (int node = way.begin + 1; node < way.end; ++node) {
            run += (flesh_.position(nodes_[node].cell) - flesh_.position(nodes_[node - 1].cell)).norm();
            if (touches[node - way.begin]) run = 0, runStart = node;
            if (run > way.free) way.free = run, way.firstFree = runStart;
        }
    }

    /// A limb is somewhere narrower than the rest of it is long, which a belly or a brow never is. A wing need not
    /// be, but it is thin, and clear for much of its length.
    bool isLimb(const Way& way) {
        if (way.free < shortestFreeLength) return false;
        const auto at = [&](int node) {
            return flesh_.position(nodes_[std::clamp(node, way.begin, way.end - 1)].cell);
        };
        const float length = (at(way.end) - at(way.begin)).norm();
        if (way.free > std::max({0.1f, 0.45f * length, 5 * flesh_.radius(nodes_[way.firstFree].cell)})) return true;
        for (int node = way.firstFree; node < way.end; node += 2) {
            const float rest = std::min((at(way.end) - at(node)).norm(), way.free);
            const Vec3 along = (at(node + 4) - at(node - 4)).normalized();
            if (rest > shortestFreeLength && flesh_.narrowAt(nodes_[node].cell, along, 0.8f * rest)) return true;
        }
        return false;
    }

    [[nodiscard]] std::vector<Slice> sliced() const {
        std::vector<Slice> slices(nodes_.size());
        for (const int cell : flesh_.cells()) {
            Slice& slice = slices[owner_[cell]];
            const Vec3 offset = flesh_.position(cell) - flesh_.position(nodes_[owner_[cell]].cell);
            const float room = flesh_.radius(cell) + body_.volume.cell;
            slice.offset += room * room * offset;
            slice.weight += room * room;
            slice.extent = std::max(slice.extent, offset.norm());
        }
        return slices;
    }

    [[nodiscard]] static float breadthOf(const std::vector<int>& run, const std::vector<Slice>& slices) {
        std::vector<float> extents{0};
        for (size_t index = run.size() / 3; index < run.size(); ++index)
            if (slices[run[index]].weight > 0) extents.push_back(slices[run[index]].extent);
        std::ranges::sort(extents);
        return extents[extents.size() * 2 / 3];
    }

    void smooth(std::vector<Vec3>& points, float breadth) const {
        for (int pass = 0; pass < 60; ++pass) {
            const std::vector<Vec3> before = points;
            for (size_t index = 1; index + 1 < points.size(); ++index) {
                // Thin parts are smoothed less, which keeps their bends.
                const float depth = body_.depth(before[index]),
                            radius = std::max(depth, breadth - 2 * depth) / body_.volume.cell;
                if (static_cast<float>(pass) > 3 + radius * radius / 2) continue;
                const Vec3 smoother = (before[index - 1] + 2 * before[index] + before[index + 1]) / 4;
                if (pass < 3 || body_.depth(smoother) > std::min(depth, 0.0f) - body_.volume.cell / 50)
                    points[index] = smoother;
            }
        }
    }

    /// The run, moved across itself to the middle of its flesh. This is what centres a curve in a wing.
    [[nodiscard]] Curve centred(const std::vector<int>& run, const std::vector<Slice>& slices) const {
        std::vector<Vec3> raw;
        for (const int node : run) raw.push_back(flesh_.position(nodes_[node].cell));
        std::vector<Vec3> points = raw;
        const int last = countOf(run) - 1;
        for (int index = 1; index < last; ++index) {
            const int window = 2 + static_cast<int>(flesh_.radius(nodes_[run[index]].cell) / body_.volume.cell);
            const int from = std::max(index - window, 0), to = std::min(index + window, last);
            Slice sum;
            for (int near = from; near <= to; ++near)
                sum.offset += slices[run[near]].offset, sum.weight += slices[run[near]].weight;
            if (sum.weight == 0) continue;
            const Vec3 tangent = (raw[to] - raw[from]).normalized();
            Vec3 shift = (sum.offset - sum.offset.dot(tangent) * tangent) / sum.weight;
            shift *= std::min(1.0f, static_cast<float>(std::min(index, last - index)) / static_cast<float>(2 * window));
            if (body_.symmetric && raw[index].x() < 1.5f * body_.volume.cell) shift.x() = -raw[index].x();
            const float least =
                std::min(0.7f * body_.depth(raw[index]), body_.depth(raw[index]) - body_.volume.cell / 3);
            for (int attempt = 0; attempt < 4 && body_.depth(raw[index] + shift) < least; ++attempt)
                shift *= attempt < 3 ? 0.5f : 0.0f;
            points[index] += shift;
        }
        smooth(points, breadthOf(run, slices));
        return Curve(std::move(points));
    }

    const Body& body_;
    Flesh flesh_;
    std::vector<float> gap_;
    std::vector<int> owner_;
    std::vector<Node> nodes_;
    std::vector<Way> ways_;
};

} // namespace

std::vector<Branch> traceCurves(const Body& body, const std::vector<Vec3>& waypoints) {
    Tracer tracer(body);
    tracer.plant(waypoints);
    while (tracer.grow()) {
    }
    return tracer.branches();
}

} // namespace marrow::creature
