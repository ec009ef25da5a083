#include "core/rigging/flesh/lattice.h"

#include "core/base/parallel.h"
#include "core/geometry/clusters.h"
#include "core/model/influences.h"

namespace marrow::flesh {
namespace {

constexpr int wantedElements = 3000, latticeSlots = 6;

Vec3 cornerOffset(int corner) {
    return Vec3i(corner & 1, corner >> 1 & 1, corner >> 2).cast<float>();
}

/// The side at which about `wantedElements` cubes cover the body, from its volume and its area.
float sideFor(const Shape& shape) {
    const Volume& volume = shape.volume;
    float side = shape.longestSide() / 16;
    for (; side > shape.longestSide() / 120; side *= 0.95f) {
        const float rim = std::min(0.6f * side, 2 * volume.cell);
        const auto within = [&](float reach) {
            return static_cast<float>(std::ranges::count_if(volume.distances, [&](float d) { return d < reach; }));
        };
        const float inside = within(0), covered = inside + (within(rim) - inside) * 0.6f * side / rim;
        if (covered * std::pow(volume.cell / side, 3.0f) > wantedElements) break;
    }
    return side;
}

/// Whether two rows of weights on owners are of one piece of flesh.
bool areKin(const Body& body, std::span<const Influence> a, std::span<const Influence> b) {
    return body.hops(a[0].joint, b[0].joint) <= 1 || weightDistance(a, b) < 1.3f;
}

/// Bones hold the flesh that is deep inside a limb, and let go of it towards a joint.
float holdAt(const Body& body, const Vec3& point, const Influence& owner, float side) {
    constexpr float byWeights = 0.2f, byBone = 5;
    const Member& member = body.members[owner.joint];
    const float girth = std::max(member.girth, 1e-3f * body.size);
    const float depth =
        girth < 0.6f * side ? 1 : smoothStep(0.7f * girth, 0.3f * girth, (member.bone.nearest(point) - point).norm());
    float toJoint = member.bends ? (point - member.bone.head).norm() : body.size;
    for (const Member& other : body.members)
        if (other.bends && other.ownerAbove == owner.joint)
            toJoint = std::min(toJoint, (point - other.bone.head).norm());
    const float clear = std::max(smoothStep(0.5f * girth, 2 * girth, toJoint), 0.05f);
    return byWeights + byBone * depth * clear * smoothStep(0.4f, 0.95f, owner.weight);
}

} // namespace

/// Points of matter, eight to a cube, each with the weights of the skin that is nearest.
struct Lattice::Grains {
    std::vector<Vec3> points, skin;
    std::vector<float> masses;
    std::vector<Matter> matter;
    std::vector<int> elements;
    Weights weights, owners;

    Grains(const Body& body, const Shape& shape, const Vec3& origin, float spacing) {
        const Vec3i counts = ((shape.bounds.max() - origin) / spacing).cast<int>().array() + 2;
        for (int z = 0; z < counts.z(); ++z)
            for (int y = 0; y < counts.y(); ++y)
                for (int x = 0; x < counts.x(); ++x) {
                    const Vec3 point = origin + spacing * (Vec3i(x, y, z).cast<float>().array() + 0.5f).matrix();
                    const float distance = shape.volume.distance(point) / spacing;
                    if (distance > 0.8f) continue;
                    points.push_back(point);
                    masses.push_back(std::clamp(0.5f - distance, 0.02f, 1.0f) / 8);
                }
        skin.resize(points.size()), matter.resize(points.size()), elements.assign(points.size(), -1);
        weights = owners = Weights(countOf(points), latticeSlots);
        const RayCaster rays(body.mesh);
        parallelFor(countOf(points), 256, [&](int grain) { takeSkin(body, grain, rays.nearest(points[grain])); });
    }

    void takeSkin(const Body& body, int grain, const SurfacePoint& near) {
        std::vector<Influence> row;
        const Triangle& corners = body.mesh.triangles[near.triangle];
        for (int corner = 0; corner < 3; ++corner)
            for (const auto& [joint, weight] : body.weights.of(corners[corner])) {
                const bool twists = body.skeleton.joints[joint].kind == JointKind::Twist;
                row.push_back({twists ? joint : body.members[joint].owner, weight * near.barycentric[corner]});
            }
        weights.set(grain, row);
        row.clear();
        for (const auto& [joint, weight] : weights.of(grain)) row.push_back({body.members[joint].owner, weight});
        owners.set(grain, row);
        int nearest = 0;
        near.barycentric.maxCoeff(&nearest);
        matter[grain] = body.matter[corners[nearest]];
        skin[grain] = near.position;
    }
};

Lattice::Lattice(const Body& body, const Shape& shape)
    : side(sideFor(shape)), origin_(shape.bounds.min().array() - side) {
    // A body that is its own mirror image gets a lattice that is.
    origin_.x() = shape.bounds.center().x() - side * std::ceil(shape.bounds.sizes().x() / side / 2 + 1);
    Grains grains(body, shape, origin_, side / 2);
    makeElements(body, grains);
    joinNodes(body);
    weighNodes(body, grains);
    addProbes(shape, grains);
}

std::int64_t Lattice::keyOf(const Vec3& point) const {
    const Vec3i cell = ((point - origin_) / side).array().floor().max(-1).min(1000).cast<int>() + 1;
    return cell.x() + 1024 * (cell.y() + 1024 * std::int64_t{cell.z()});
}

void Lattice::makeElements(const Body& body, Grains& grains) {
    std::vector<int> founders;
    std::vector<std::vector<Influence>> rows;
    for (int grain = 0; grain < countOf(grains.points); ++grain) {
        if (grains.matter[grain] == Matter::Soft) continue;
        std::vector<int>& own = elementsIn_[keyOf(grains.points[grain])];
        auto element = std::ranges::find_if(
            own, [&](int each) { return areKin(body, grains.owners.of(founders[each]), grains.owners.of(grain)); });
        if (element == own.end()) {
            element = own.insert(element, countOf(elements));
            const Vec3 cell = ((grains.points[grain] - origin_) / side).array().floor();
            elements.push_back({.corner = origin_ + side * cell});
            founders.push_back(grain);
            rows.emplace_back();
        }
        grains.elements[grain] = *element;
        elements[*element].fill += grains.masses[grain];
        for (const auto& [joint, weight] : grains.owners.of(grain))
            rows[*element].push_back({joint, weight * grains.masses[grain]});
    }
    owners = Weights(countOf(elements), latticeSlots);
    for (int element = 0; element < countOf(elements); ++element) owners.set(element, rows[element]);
}

void Lattice::joinNodes(const Body& body) {
    DisjointSets same(8 * countOf(elements));
    std::unordered_map<std::int64_t, std::vector<int>> cornersAt;
    for (int corner = 0; corner < 8 * countOf(elements); ++corner) {
        const Vec3 point = elements[corner / 8].corner + side * (cornerOffset(corner % 8).array() + 0.5f).matrix();
        std::vector<int>& others = cornersAt[keyOf(point)];
        for (const int other : others)
            if (areKin(body, owners.of(other / 8), owners.of(corner / 8))) same.join(other, corner);
        others.push_back(corner);
    }
    const Pieces sets = std::move(same).numbered();
    nodes.resize(sets.count);
    for (int corner = 0; corner < 8 * countOf(elements); ++corner) {
        Element& element = elements[corner / 8];
        element.nodes[corner % 8] = sets.ofVertex[corner];
        nodes[sets.ofVertex[corner]] = element.corner + side * cornerOffset(corner % 8);
    }
}

void Lattice::weighNodes(const Body& body, const Grains& grains) {
    constexpr float rigidHold = 20;
    std::vector<std::vector<Influence>> rows(nodes.size());
    holds.assign(nodes.size(), 0);
    for (int grain = 0; grain < countOf(grains.points); ++grain) {
        if (grains.elements[grain] < 0) continue;
        const Element& element = elements[grains.elements[grain]];
        const Vec3& point = grains.points[grain];
        const Embedded embedded{grains.elements[grain], (point - element.corner) / side};
        const bool plated = grains.matter[grain] == Matter::Rigid && (grains.skin[grain] - point).norm() < side;
        const float hold = plated ? rigidHold : holdAt(body, point, grains.owners.of(grain)[0], side);
        for (int corner = 0; corner < 8; ++corner) {
            const float mass = grains.masses[grain] * embedded.share(corner);
            holds[element.nodes[corner]] += mass * hold;
            for (const auto& [joint, weight] : grains.weights.of(grain))
                if (weight > 0) rows[element.nodes[corner]].push_back({joint, weight * mass});
        }
    }
    nodeWeights = Weights(countOf(nodes), latticeSlots);
    for (int node = 0; node < countOf(nodes); ++node) nodeWeights.set(node, rows[node]);
}

/// Skin that lies deep inside at rest, as the faces of a cut do, gets none.
void Lattice::addProbes(const Shape& shape, const Grains& grains) {
    std::vector<char> probed(elements.size());
    for (int grain = 0; grain < countOf(grains.points); ++grain) {
        const int element = grains.elements[grain];
        if (element < 0 || probed[element] || grains.matter[grain] != Matter::Flesh) continue;
        const Vec3 &skin = grains.skin[grain], at = (skin - elements[element].corner) / side;
        if (at.minCoeff() < 0 || at.maxCoeff() > 1 || std::abs(shape.volume.distance(skin)) > 0.2f * side) continue;
        probed[element] = 1;
        probes.push_back({{element, at}, shape.volume.gradient(skin).normalized()});
    }
}

Embedded Lattice::embed(const Body& body, int place) const {
    const Vec3& point = body.mesh.positions[place];
    Weights own(1, latticeSlots);
    std::vector<Influence> row;
    for (const auto& [joint, weight] : body.weights.of(place)) row.push_back({body.members[joint].owner, weight});
    own.set(0, row);
    Embedded best;
    float least = std::numeric_limits<float>::max();
    const auto tryCube = [&](const Vec3& inside) {
        const auto found = elementsIn_.find(keyOf(inside));
        if (found == elementsIn_.end()) return;
        for (const int element : found->second) {
            if (!areKin(body, own.of(0), owners.of(element))) continue;
            const Vec3 at = (point - elements[element].corner) / side, clamped = at.cwiseMax(0).cwiseMin(1);
            const float cost = (at - clamped).norm() + 0.1f * weightDistance(own.of(0), owners.of(element));
            if (cost < least) least = cost, best = {element, clamped};
        }
    };
    tryCube(point);
    if (best.element >= 0) return best;
    for (int cube = 0; cube < 27; ++cube)
        tryCube(point + side * Vec3i(cube % 3 - 1, cube / 3 % 3 - 1, cube / 9 - 1).cast<float>());
    return best;
}

} // namespace marrow::flesh
