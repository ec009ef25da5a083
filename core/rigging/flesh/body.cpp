#include "core/rigging/flesh/body.h"

#include "core/geometry/weld.h"
#include "core/model/influences.h"
#include "core/model/parts.h"
#include "core/model/springs.h"

namespace marrow::flesh {
namespace {

/// The first of each pair is a value, and the second its weight.
float weightedMedian(std::vector<std::pair<float, float>> values) {
    std::ranges::sort(values);
    float left = 0;
    for (const auto& [value, weight] : values) left += weight / 2;
    for (const auto& [value, weight] : values)
        if (left -= weight; left <= 0) return value;
    return 0;
}

} // namespace

bool carriesCloth(const Joint& joint) {
    const std::string_view kind = fabricKindOf(joint.role);
    return kind == "hair" || kind == "skirt" || kind == "cape";
}

Weights rowsOf(const Weights& weights, std::span<const int> rows) {
    Weights result(countOf(rows), weights.slots);
    for (size_t row = 0; row < rows.size(); ++row)
        std::ranges::copy(weights.of(rows[row]), &result.influences[row * weights.slots]);
    return result;
}

Body::Body(const Rig& rig, const Shape& shape, const Ranges& ranges, float leastGirth)
    : skeleton(rig.skeleton), members(rig.skeleton.joints.size()), size(shape.longestSide()) {
    findPlaces(rig);
    findMatter(rig);
    measureMembers(shape);
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        Member& member = members[joint];
        member.bends = skeleton.joints[joint].kind == JointKind::Deform && !ranges[joint].empty() &&
                       member.girth >= leastGirth * size;
        member.isLimb = member.bends && member.bone.length() > 2.5f * member.girth;
    }
    findOwners();
}

void Body::findPlaces(const Rig& rig) {
    const TriangleMesh whole = flattened(*rig.scene);
    const Welded welded = weld(whole);
    std::vector<int> lastAt(welded.mesh.positions.size(), -1), earlier;
    for (int vertex = 0; vertex < countOf(whole.positions); ++vertex) {
        int& last = lastAt[welded.vertexOf[vertex]];
        int place = last;
        while (place >= 0 && weightDistance(rig.weights->of(vertexAt[place]), rig.weights->of(vertex)) > 0.02f)
            place = earlier[place];
        if (place < 0) {
            earlier.push_back(last);
            last = place = count();
            vertexAt.push_back(vertex);
            mesh.positions.push_back(whole.positions[vertex]);
        }
        placeOf.push_back(place);
    }
    weights = rowsOf(*rig.weights, vertexAt);
    areas.assign(vertexAt.size(), 0);
    for (const auto& [a, b, c] : whole.triangles) {
        mesh.triangles.push_back({placeOf[a], placeOf[b], placeOf[c]});
        const float share = mesh.areaNormal(countOf(mesh.triangles) - 1).norm() / 6;
        for (const int place : mesh.triangles.back()) areas[place] += share;
    }
}

/// Whatever the parts say, a loose piece that follows one joint is rigid.
void Body::findMatter(const Rig& rig) {
    const Pieces pieces = connectedPieces(mesh);
    std::vector<int> leader(pieces.count, -1), placesIn(pieces.count, 0);
    std::vector<char> whole(pieces.count, 1);
    for (int place = 0; place < count(); ++place) {
        const int piece = pieces.ofVertex[place];
        const auto& [joint, weight] = weights.of(place)[0];
        if (placesIn[piece]++ == 0) leader[piece] = joint;
        if (joint != leader[piece] || weight < 0.999f) whole[piece] = 0;
    }
    for (int place = 0; place < count(); ++place) {
        const int piece = pieces.ofVertex[place];
        const PartKind kind = rig.parts ? rig.parts->of(vertexAt[place]).kind : PartKind::Flesh;
        if (kind == PartKind::Rigid || kind == PartKind::Still || (whole[piece] && placesIn[piece] > 1))
            matter.push_back(Matter::Rigid);
        else if (kind == PartKind::Soft || carriesCloth(skeleton.joints[weights.of(place)[0].joint]))
            matter.push_back(Matter::Soft);
        else
            matter.push_back(Matter::Flesh);
    }
}

void Body::measureMembers(const Shape& shape) {
    for (int joint = 0; joint < skeleton.size(); ++joint)
        members[joint].bone.head = members[joint].bone.tail = skeleton.joints[joint].position;
    for (Bone& bone : inferBones(skeleton, shape.volume, size)) members[bone.joint].bone = std::move(bone);
    std::vector<std::vector<std::pair<float, float>>> distances(members.size());
    for (int place = 0; place < count(); ++place)
        for (auto [joint, weight] : weights.of(place)) {
            if (weight < 0.1f) continue;
            if (const Joint& own = skeleton.joints[joint]; own.kind == JointKind::Twist && own.parent >= 0)
                joint = own.parent;
            const Vec3& point = mesh.positions[place];
            distances[joint].emplace_back((members[joint].bone.nearest(point) - point).norm(),
                                          weight * weight * areas[place] * (matter[place] == Matter::Soft ? 0.1f : 1));
        }
    for (size_t joint = 0; joint < members.size(); ++joint)
        members[joint].girth = weightedMedian(std::move(distances[joint]));
}

void Body::findOwners() {
    const size_t joints = members.size();
    hops_.assign(joints * joints, 0);
    for (size_t joint = 0; joint < joints; ++joint) {
        Member& member = members[joint];
        const int parent = skeleton.joints[joint].parent;
        member.ownerAbove = parent < 0 ? -1 : members[parent].owner;
        const bool isTop = parent < 0 || (!skeleton.joints[member.ownerAbove].carriesWeight() &&
                                          skeleton.joints[joint].carriesWeight());
        member.owner = member.bends || isTop ? static_cast<int>(joint) : member.ownerAbove;
        const int step = member.owner == static_cast<int>(joint) ? 1 : 0;
        for (size_t other = 0; other < joint; ++other)
            hops_[joint * joints + other] = hops_[other * joints + joint] =
                static_cast<std::uint8_t>(std::min(parent < 0 ? 255 : hops_[parent * joints + other] + step, 255));
    }
}

std::vector<Reach> Body::reachesOf(int place) const {
    std::vector<Reach> reaches;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const Member& member = members[joint];
        const int above = member.ownerAbove;
        if (!member.bends || above < 0) continue;
        float related = 0, below = 0, onLimbAbove = 0;
        for (const auto& [other, weight] : weights.of(place)) {
            if (std::min(hops(other, joint), hops(other, above)) <= 3) related += weight;
            if (hops(other, joint) < hops(other, above)) below += weight;
            if (members[other].owner == above && members[above].isLimb) onLimbAbove += weight;
        }
        const float radius = 5 * std::max(member.girth, 0.6f * members[above].girth);
        const float near = smoothStep(radius, radius / 2, (mesh.positions[place] - member.bone.head).norm());
        const float share = std::min(std::max({related * near, onLimbAbove, 16 * below * (1 - below)}), 1.0f);
        if (share > 0.02f) reaches.push_back({joint, share});
    }
    return reaches;
}

} // namespace marrow::flesh
