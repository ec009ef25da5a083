#include "core/rigging/creature/nodes.h"

#include "core/neural/creature_layout.h"
#include "core/neural/networks.h"

namespace marrow::creature {
namespace {

constexpr float noWay = 100;

/// The weighted mean and spread of some points.
struct Moments {
    float weight = 1e-12f;
    Vec3 sum{0, 0, 0};
    Mat3 squares = Mat3::Zero();

    void add(const Vec3& point, float by) {
        weight += by, sum += by * point, squares += by * point * point.transpose();
    }
    [[nodiscard]] Vec3 mean() const { return sum / weight; }
    [[nodiscard]] Mat3 spread() const { return squares / weight - mean() * mean().transpose(); }
};

struct Cluster {
    Moments skin;
    Vec3 core{0, 0, 0};
    float radius = 0;
};

/// Farthest-point sampling. Returns each bead's node.
std::vector<int> gather(const std::vector<Bead>& beads, Nodes& nodes, Random& random) {
    Eigen::ArrayX3f places(beads.size(), 3);
    for (int bead = 0; bead < countOf(beads); ++bead) places.row(bead) = beads[bead].place();
    Eigen::ArrayXf gaps = Eigen::ArrayXf::Constant(countOf(beads), noWay), squared;
    std::vector<int> owner(beads.size());
    for (int node = 0, seed = random.below(countOf(beads)); node < Nodes::count; ++node) {
        nodes.seeds.push_back(seed);
        squared = (places.col(0) - places(seed, 0)).square() + (places.col(1) - places(seed, 1)).square() +
                  (places.col(2) - places(seed, 2)).square();
        for (int bead = 0; bead < countOf(beads); ++bead) owner[bead] = squared[bead] < gaps[bead] ? node : owner[bead];
        gaps = gaps.min(squared);
        gaps.maxCoeff(&seed);
    }
    return owner;
}

std::vector<Cluster> clustersOf(const std::vector<Bead>& beads, const std::vector<int>& owner, Nodes& nodes) {
    std::vector<Cluster> clusters(Nodes::count);
    const auto add = [&](Cluster& cluster, const Bead& bead, float weight) {
        cluster.skin.add(bead.skin, weight);
        cluster.core += weight * bead.core;
        cluster.radius += weight * (bead.skin - bead.core).norm();
    };
    for (size_t bead = 0; bead < beads.size(); ++bead) add(clusters[owner[bead]], beads[bead], beads[bead].area);
    for (int node = 0; node < Nodes::count; ++node) {
        Cluster& cluster = clusters[node];
        add(cluster, beads[nodes.seeds[node]], 1e-6f); // With few beads, a node may have no other.
        cluster.core /= cluster.skin.weight;
        nodes.radii[node] = cluster.radius /= cluster.skin.weight;
        nodes.places.row(node) = Bead{cluster.skin.mean(), cluster.core}.place();
    }
    return clusters;
}

/// Nodes are joined where their skins touch or their flesh overlaps, and loose pieces across the narrowest gaps.
Eigen::ArrayXXf waysBetween(const Nodes& nodes, const std::vector<Cluster>& clusters, const Beads& beads,
                            const std::vector<int>& owner) {
    Eigen::ArrayXXf ways = Eigen::ArrayXXf::Constant(Nodes::count, Nodes::count, noWay), gaps = ways;
    const auto join = [&](int a, int b) { ways(a, b) = ways(b, a) = (nodes.place(a) - nodes.place(b)).norm(); };
    for (int a = 0; a < Nodes::count; ++a)
        for (int b = 0; b <= a; ++b) {
            const float gap = (clusters[a].core - clusters[b].core).norm() - 0.8f * (nodes.radii[a] + nodes.radii[b]);
            gaps(a, b) = gaps(b, a) = gap;
            if (gap <= 0) join(a, b);
        }
    for (const auto& [a, b] : beads.links)
        if (ways(owner[a], owner[b]) == noWay) join(owner[a], owner[b]);

    // Prim's algorithm, in which what is joined already costs nothing.
    gaps = (ways < noWay).select(0.0f, gaps);
    Nodes::Values cost = gaps.col(0), done = Nodes::Values::Zero();
    std::vector<int> from(Nodes::count, 0);
    for (int round = 0; round < Nodes::count; ++round) {
        int next = 0;
        (cost + done).minCoeff(&next);
        done[next] = noWay;
        join(next, from[next]);
        for (int node = 0; node < Nodes::count; ++node)
            if (gaps(node, next) < cost[node]) cost[node] = gaps(node, next), from[node] = next;
    }
    for (int via = 0; via < Nodes::count; ++via) {
        const Nodes::Values through = ways.col(via);
        for (int node = 0; node < Nodes::count; ++node) ways.col(node) = ways.col(node).min(through + through[node]);
    }
    return ways;
}

void describe(Nodes& nodes, const std::vector<Cluster>& clusters, const Box& bounds, bool upright) {
    Nodes::Values areas;
    for (int node = 0; node < Nodes::count; ++node) areas[node] = clusters[node].skin.weight;
    const float surface = areas.sum();
    areas /= surface;
    const Nodes::Values bulk = areas * (nodes.radii + 0.005f);
    nodes.middle = (bulk * nodes.places.col(0)).sum() / bulk.sum();
    const Nodes::Values remoteness = nodes.ways.matrix() * (bulk / bulk.sum()).matrix();
    int centre = 0;
    remoteness.minCoeff(&centre);
    const Nodes::Values outward = nodes.ways.col(centre);

    auto& facts = nodes.facts;
    const auto say = [&](std::initializer_list<float> values) { facts.insert(facts.end(), values); };
    const auto sayVector = [&](const Vec3& vector) { say({vector.x(), vector.y(), vector.z()}); };
    const auto saySpread = [&](const Mat3& spread) {
        const Mat3 unit = 3 * spread / (spread.trace() + 2e-5f);
        say({unit(0, 0) - 1, unit(1, 1) - 1, unit(2, 2) - 1, unit(0, 1), unit(0, 2), unit(1, 2)});
    };
    const auto grounded = [&](int node) {
        return 2 * std::exp((bounds.min().y() + nodes.radii[node] - nodes.places(node, 1)) / 0.06f);
    };
    for (int node = 0; node < Nodes::count; ++node) {
        const Vec3 place = nodes.place(node);
        const Nodes::Values ways = nodes.ways.col(node);
        // What lies beyond a node, seen from the centre, is the rest of its limb.
        const Nodes::Values beyond = (outward[node] + ways - outward < 0.025f).cast<float>();
        int tip = 0;
        (beyond * (ways + 1)).maxCoeff(&tip);
        Moments around;
        Vec3 inward = Vec3::Zero();
        for (int other = 0; other < Nodes::count; ++other) {
            if (ways[other] > 0.14f) continue;
            around.add(nodes.place(other) - place, 1);
            inward += (outward[node] - outward[other]) * (nodes.place(other) - place);
        }
        const int twin = nodes.nearest(nodes.mirrored(place));
        const Cluster& cluster = clusters[node];
        const float radius = cluster.radius + 0.004f;

        sayVector(place);
        sayVector((cluster.skin.mean() - cluster.core) / radius);
        sayVector(inward / (inward.norm() + 1e-3f));
        sayVector(5 * (nodes.place(tip) - place));
        sayVector(25 * around.mean());
        saySpread(cluster.skin.spread());
        saySpread(around.spread());
        say({15 * radius - 0.6f, std::log(radius / 0.03f), 0.7f * std::log(Nodes::count * areas[node] + 0.02f),
             30 * std::sqrt(std::max(cluster.skin.spread().trace(), 0.0f)) - 1, std::log(around.weight / 10),
             std::log(surface + 0.01f), 4 * outward[node] - 1.2f, 5 * (remoteness[node] - remoteness[centre]) - 1,
             5 * ways[tip] - 0.5f, 0.6f * std::log(20 * (beyond * areas).sum() + 0.02f), 2 * std::exp(-30 * ways[tip]),
             4 * (place.y() - bounds.min().y()) - 1, std::min(grounded(node), 2.0f), std::min(grounded(tip), 2.0f),
             6 * std::abs(place.x() - nodes.middle) - 0.6f,
             std::tanh(15 * (nodes.place(twin) - nodes.mirrored(place)).norm()), 3 * ways[twin] - 0.8f,
             upright ? 0.5f : -1.5f});
        sayVector(3 * bounds.sizes() - Vec3::Constant(2));
    }
}

Box skinBounds(const Beads& beads) {
    Box bounds;
    for (const Bead& bead : beads.beads) bounds.extend(bead.skin);
    return bounds;
}

} // namespace

Nodes::Values Nodes::distancesTo(const Vec3& point) const {
    return ((places.col(0) - point.x()).square() + (places.col(1) - point.y()).square() +
            (places.col(2) - point.z()).square())
        .sqrt();
}

int Nodes::nearest(const Vec3& point) const {
    int node = 0;
    distancesTo(point).minCoeff(&node);
    return node;
}

Affine refit(Beads& beads, const Mat3& turn) {
    for (Bead& bead : beads.beads) bead.skin = turn * bead.skin, bead.core = turn * bead.core;
    const Box bounds = skinBounds(beads);
    const float scale = 1 / std::max(bounds.sizes().maxCoeff(), 1e-3f);
    const Affine fit = Eigen::Scaling(scale) * Eigen::Translation3f(-bounds.center());
    for (Bead& bead : beads.beads) bead = {fit * bead.skin, fit * bead.core, scale * scale * bead.area};
    return fit * Affine(turn);
}

Nodes nodesOf(const Beads& beads, bool upright, Random& random) {
    Nodes nodes;
    const auto owner = gather(beads.beads, nodes, random);
    const auto clusters = clustersOf(beads.beads, owner, nodes);
    nodes.ways = waysBetween(nodes, clusters, beads, owner);
    describe(nodes, clusters, skinBounds(beads), upright);
    return nodes;
}

void addNodesToBatch(neural::Arrays& batch, const Nodes& nodes) {
    addToBatch(batch, "nodes", {Nodes::count, neural::GeneratorLayout::nodeFacts}, nodes.facts);
    addToBatch(batch, "ways", {Nodes::count, Nodes::count}, {nodes.ways.data(), nodes.ways.data() + nodes.ways.size()});
}

} // namespace marrow::creature
