#include "core/rigging/label/features.h"

#include <cassert>
#include <numeric>

namespace marrow::label {
namespace {

constexpr int mostJoints = 256;

/// One joint's place in its tree. Lengths are in the rig's units.
struct Place {
    float bone = 0, fromTop = 0;
    float reach = 0; ///< The longest way down to a leaf.
    int mainChild = -1;
    int depth = 0, height = 0, sinceFork = 0, untilFork = 0;
    int below = 1, leaves = 0;
    bool leadsToWeight = false;
};

std::vector<Place> placesOf(const Tree& tree) {
    std::vector<Place> places(tree.joints.size());
    for (int joint = 0; joint < tree.size(); ++joint) {
        const int parent = tree.parent(joint);
        if (parent < 0) continue;
        Place& place = places[joint];
        place.bone = tree.distance(joint, parent);
        place.fromTop = places[parent].fromTop + place.bone;
        place.depth = places[parent].depth + 1;
        place.sinceFork = tree.children[parent].size() > 1 ? 0 : places[parent].sinceFork + 1;
    }
    for (int joint = tree.size() - 1; joint >= 0; --joint) {
        Place& place = places[joint];
        place.leaves = std::max(place.leaves, 1);
        place.leadsToWeight = place.leadsToWeight || tree.weighted(joint);
        if (tree.parent(joint) < 0) continue;
        Place& above = places[tree.parent(joint)];
        if (place.bone + place.reach >= above.reach) above.reach = place.bone + place.reach, above.mainChild = joint;
        above.height = std::max(above.height, place.height + 1);
        above.untilFork = tree.children[tree.parent(joint)].size() > 1 ? 0 : place.untilFork + 1;
        above.below += place.below;
        above.leaves += place.leaves;
        above.leadsToWeight = above.leadsToWeight || place.leadsToWeight;
    }
    return places;
}

/// The joints with the most below them. A parent outranks its children, so they still make a tree.
std::vector<int> chosenJoints(const std::vector<Place>& places) {
    std::vector<int> joints(places.size());
    std::iota(joints.begin(), joints.end(), 0);
    if (countOf(joints) <= mostJoints) return joints;
    std::vector<float> rank;
    for (const Place& place : places) rank.push_back(-(place.bone + place.reach));
    std::ranges::stable_sort(joints, {}, [&](int joint) { return rank[joint]; });
    joints.resize(mostJoints);
    std::ranges::sort(joints);
    return joints;
}

/// The middle and the width of the joints that are in the body.
struct Extent {
    Vec3 centre{0, 0, 0};
    float size = 0;
};

Extent extentOf(const Tree& tree, const std::vector<int>& joints, const std::vector<Place>& places) {
    std::vector<int> inside;
    std::ranges::copy_if(joints, std::back_inserter(inside), [&](int joint) { return tree.weighted(joint); });
    if (inside.size() < 2) inside = joints;
    Extent extent;
    for (const int a : inside)
        for (const int b : inside) extent.size = std::max(extent.size, tree.distance(a, b));
    if (!(extent.size > 0)) extent.size = 1;
    float total = 0;
    for (const int joint : inside) {
        const float share = 0.01f + std::min(places[joint].bone / extent.size, 0.2f); // Fingers count for little.
        extent.centre += share * tree.at(joint);
        total += share;
    }
    extent.centre /= total;
    return extent;
}

/// The joint that is most like a mirror image of this one, and how alike they are, from 0 to 1.
struct Twin {
    int joint = -1;
    float likeness = 0;
};

Twin twinOf(int joint, const std::vector<int>& joints, const std::vector<Place>& places, float size) {
    Twin twin;
    float least = 0.2f;
    const Place& own = places[joint];
    for (const int other : joints) {
        const Place& place = places[other];
        if (other == joint || place.depth != own.depth) continue;
        const float unlike = (std::abs(place.bone - own.bone) + std::abs(place.reach - own.reach) +
                              std::abs(place.fromTop - own.fromTop)) /
                             size;
        if (unlike < least) least = unlike, twin.joint = other;
    }
    if (twin.joint >= 0) twin.likeness = std::exp(-25 * least);
    return twin;
}

/// Appends numbers of about unit size.
struct Row {
    std::vector<float>& values;
    float size;

    void add(float value) { values.push_back(std::isfinite(value) ? std::clamp(value, -6.0f, 6.0f) : 0.0f); }
    void add(const Vec3& vector) {
        for (const float value : vector) add(value);
    }
    void flag(bool value) { add(value ? 1.0f : 0.0f); }
    void count(int number) { add(0.6f * std::log1p(static_cast<float>(number))); }
    void oneOf(int number, int choices) {
        for (int choice = 0; choice < choices; ++choice) flag(std::min(number, choices - 1) == choice);
    }
    void length(float value) {
        add(5 * value / size);
        add(0.7f * std::log(value / size + 0.005f) + 2);
    }
};

void addFlesh(Row& row, const Flesh* flesh, const Mat3& turn) {
    const Flesh seen = flesh != nullptr ? *flesh : Flesh{};
    row.flag(flesh != nullptr);
    row.add(3 * std::sqrt(seen.share));
    row.add(Vec3(turn * seen.offset * 6 / row.size));
    row.add(Vec3(seen.extents * 12 / row.size));
}

void addPairs(const Tree& tree, const std::vector<Place>& places, const std::vector<Twin>& twins, float size,
              Features& features) {
    const auto& joints = features.joints;
    const int count = countOf(joints);
    std::vector<int> rowOf(tree.joints.size(), -1), hops(static_cast<size_t>(count) * count, 1000);
    for (int a = 0; a < count; ++a) {
        rowOf[joints[a]] = a;
        hops[a * count + a] = 0;
        const int parent = tree.parent(joints[a]) < 0 ? -1 : rowOf[tree.parent(joints[a])];
        for (int b = 0; b < a && parent >= 0; ++b)
            hops[a * count + b] = hops[b * count + a] = hops[parent * count + b] + 1;
    }
    features.pairs.reserve(hops.size() * pairFeatureCount);
    for (int a = 0; a < count; ++a)
        for (int b = 0; b < count; ++b) {
            const float apart = std::min(tree.distance(joints[a], joints[b]) / size, 2.0f);
            const int steps = hops[a * count + b], deeper = places[joints[b]].depth - places[joints[a]].depth;
            const auto is = [](bool holds) { return holds ? 1.0f : 0.0f; };
            features.pairs.insert(features.pairs.end(),
                                  {2 * apart, 1 / (1 + 20 * apart), 2.0f / static_cast<float>(2 + steps), is(a == b),
                                   is(steps == 1 && deeper < 0), is(steps == 1 && deeper > 0),
                                   is(steps > 0 && steps == -deeper), is(steps > 0 && steps == deeper),
                                   is(steps == 2 && deeper == 0), twins[a].joint == joints[b] ? twins[a].likeness : 0});
        }
}

} // namespace

std::vector<Flesh> fleshOf(const Rig& rig) {
    if (!rig.weights) return {};
    const TriangleMesh mesh = flattened(*rig.scene);
    std::vector<Flesh> flesh(rig.skeleton.joints.size());
    std::vector<Mat3> moments(flesh.size(), Mat3::Zero());
    float total = 0;
    const int stride = 1 + countOf(mesh.triangles) / 50'000;
    for (int triangle = 0; triangle < countOf(mesh.triangles); triangle += stride) {
        const float area = mesh.areaNormal(triangle).norm();
        total += 3 * area;
        for (const int vertex : mesh.triangles[triangle])
            for (const auto& [joint, weight] : rig.weights->of(vertex)) {
                const Vec3 offset = mesh.positions[vertex] - rig.skeleton.joints[joint].position;
                flesh[joint].share += area * weight;
                flesh[joint].offset += area * weight * offset;
                moments[joint] += area * weight * offset * offset.transpose();
            }
    }
    for (size_t joint = 0; joint < flesh.size(); ++joint) {
        Flesh& each = flesh[joint];
        if (!(each.share > 0)) continue;
        each.offset /= each.share;
        const Mat3 spread = moments[joint] / each.share - each.offset * each.offset.transpose(),
                   axes = principalAxes(spread);
        each.extents = (axes.transpose() * spread * axes).diagonal().cwiseMax(0).cwiseSqrt();
        each.share /= total;
    }
    return flesh;
}

Features featuresOf(const Tree& tree, const Mat3& turn, std::span<const Flesh> flesh) {
    const auto places = placesOf(tree);
    Features features{.joints = chosenJoints(places)};
    const Extent extent = extentOf(tree, features.joints, places);
    const Vec3& centre = extent.centre;
    const float size = extent.size;
    float floor = 0;
    for (const int joint : features.joints)
        if (!tree.weightless(joint)) floor = std::min(floor, (turn * (tree.at(joint) - centre)).y());

    std::vector<Twin> twins;
    Row row{features.each, size};
    for (const int joint : features.joints) {
        const Place& place = places[joint];
        const int parent = tree.parent(joint);
        const auto towards = [&](int other) {
            return other < 0 ? Vec3(Vec3::Zero()) : Vec3(turn * (tree.at(other) - tree.at(joint)) / size);
        };
        // A direction fades out with its bone, so that joints in one place give no noise.
        const auto bearing = [](const Vec3& span) { return Vec3(span / (span.norm() + 0.003f)); };
        const Vec3 position = turn * (tree.at(joint) - centre) / size;
        const Vec3 in = -bearing(towards(parent)), out = bearing(towards(place.mainChild));
        const Twin& twin = twins.emplace_back(twinOf(joint, features.joints, places, size));

        for (const Vec3& vector : {Vec3(3 * position), in, out})
            row.add(Vec3(std::abs(vector.x()), vector.y(), vector.z()));
        row.add(3 * (position.y() - floor / size));
        row.add(4 * position.norm());
        row.add(Vec3(in.dot(out), in.dot(bearing(position)), out.dot(bearing(position))));
        for (const float length : {place.bone, towards(place.mainChild).norm() * size, place.reach}) row.length(length);
        row.add(2 * place.fromTop / size);
        for (const int number : {place.depth, place.height, place.below, place.leaves}) row.count(number);
        row.count(parent < 0 ? 0 : countOf(tree.children[parent]));
        row.oneOf(countOf(tree.children[joint]), 4);
        row.oneOf(place.sinceFork, 5);
        row.oneOf(place.untilFork, 5);
        for (const bool holds : {parent < 0, tree.weighted(joint), tree.weightless(joint), place.leadsToWeight})
            row.flag(holds);
        row.add(twin.likeness);
        row.add(3 * twin.likeness * towards(twin.joint).norm());
        row.flag(parent >= 0 && places[parent].mainChild == joint);
        row.add(parent < 0 ? 0.0f : place.bone / (place.bone + places[parent].bone + 0.003f * size));
        addFlesh(row, flesh.empty() ? nullptr : &flesh[joint], turn);
    }
    assert(features.each.size() == features.joints.size() * jointFeatureCount);
    addPairs(tree, places, twins, size, features);
    return features;
}

neural::Arrays batchOf(std::span<const Features> skeletons) {
    std::int64_t most = 0;
    for (const Features& skeleton : skeletons) most = std::max<std::int64_t>(most, countOf(skeleton.joints));
    const std::int64_t count = countOf(skeletons);
    neural::Array joints{{count, most, jointFeatureCount}, std::vector<float>(count * most * jointFeatureCount)};
    neural::Array pairs{{count, most, most, pairFeatureCount},
                        std::vector<float>(count * most * most * pairFeatureCount)};
    neural::Array present{{count, most}, std::vector<float>(count * most)};
    for (std::int64_t index = 0; index < count; ++index) {
        const Features& skeleton = skeletons[index];
        const std::int64_t size = countOf(skeleton.joints), first = index * most;
        std::ranges::copy(skeleton.each, joints.values.begin() + first * jointFeatureCount);
        std::fill_n(present.values.begin() + first, size, 1.0f);
        for (std::int64_t joint = 0; joint < size; ++joint)
            std::copy_n(skeleton.pairs.begin() + joint * size * pairFeatureCount, size * pairFeatureCount,
                        pairs.values.begin() + (first + joint) * most * pairFeatureCount);
    }
    neural::Arrays batch;
    batch["joints"] = std::move(joints);
    batch["pairs"] = std::move(pairs);
    batch["present"] = std::move(present);
    return batch;
}

} // namespace marrow::label
