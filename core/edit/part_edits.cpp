#include "core/edit/part_edits.h"

#include "core/edit/limbs.h"
#include "core/rigging/skin/by_part.h"

#include <numeric>

namespace marrow {
namespace {

Parts partsOf(const Rig& rig) {
    return rig.parts ? *rig.parts : Parts{{Part()}, std::vector<std::uint16_t>(vertexCount(*rig.scene))};
}

/// Gives each of `vertices` the part that `changed` makes of its own. Equal parts are shared, so that strokes do not
/// pile them up.
Rig withPartsChanged(Rig rig, std::span<const int> vertices, const std::function<Part(Part, int vertex)>& changed) {
    Parts parts = partsOf(rig);
    for (const int vertex : vertices) {
        const Part wanted = changed(parts.of(vertex), vertex);
        if (wanted == parts.of(vertex)) continue;
        const auto index = std::ranges::find(parts.list, wanted) - parts.list.begin();
        if (index == std::ssize(parts.list)) parts.list.push_back(wanted);
        parts.ofVertex[vertex] = static_cast<std::uint16_t>(index);
    }
    rig.parts = std::make_shared<Parts>(retagged(std::move(parts), {}, {})); // Drops the parts that are left empty.
    return rig;
}

/// The joint whose bone passes nearest to `place`, or -1.
int nearestBone(const Skeleton& skeleton, const Vec3& place) {
    int nearest = -1;
    float least = std::numeric_limits<float>::infinity();
    for (const Joint& joint : skeleton.joints) {
        if (joint.parent < 0 || !skeleton.joints[joint.parent].carriesWeight()) continue;
        const float distance = distanceToSegment(place, skeleton.joints[joint.parent].position, joint.position);
        if (distance < least) least = distance, nearest = joint.parent;
    }
    return nearest;
}

} // namespace

std::vector<int> verticesOfMesh(const Scene& scene, int mesh) {
    int first = 0;
    for (int earlier = 0; earlier < mesh; ++earlier) first += countOf(scene.meshes[earlier].positions);
    std::vector<int> vertices(scene.meshes[mesh].positions.size());
    std::iota(vertices.begin(), vertices.end(), first);
    return vertices;
}

int meshOfVertex(const Scene& scene, int vertex) {
    int mesh = 0;
    while (vertex >= countOf(scene.meshes[mesh].positions)) vertex -= countOf(scene.meshes[mesh++].positions);
    return mesh;
}

std::vector<int> pieceAt(const Rig& rig, const PaintSurface& surface, int vertex) {
    const auto kindOf = [&](int at) { return rig.parts ? rig.parts->of(at).kind : PartKind::Flesh; };
    std::vector<int> vertices, open{surface.nodeOf(vertex)};
    std::vector<bool> seen(surface.nodeCount());
    seen[open[0]] = true;
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        vertices.insert(vertices.end(), surface.verticesOf(node).begin(), surface.verticesOf(node).end());
        for (const int next : surface.neighboursOf(node))
            if (!seen[next] && kindOf(surface.verticesOf(next)[0]) == kindOf(vertex)) {
                seen[next] = true;
                open.push_back(next);
            }
    }
    return vertices;
}

Rig withTag(Rig rig, std::span<const int> vertices, PartKind kind, int joint) {
    if (rig.painted) {
        auto painted = std::make_shared<std::vector<std::uint8_t>>(*rig.painted);
        for (const int vertex : vertices) (*painted)[vertex] = 0;
        rig.painted = painted;
    }
    if (joint < 0 && (kind == PartKind::Rigid || kind == PartKind::Soft)) { // It will find a joint of its own.
        rig.parts = std::make_shared<Parts>(retagged(partsOf(rig), vertices, {.kind = kind, .byUser = true}));
        return rig;
    }
    const Skeleton skeleton = rig.skeleton;
    std::vector<Vec3> places;
    if (kind == PartKind::Flesh && joint < 0)
        for (const Mesh& mesh : rig.scene->meshes)
            places.insert(places.end(), mesh.positions.begin(), mesh.positions.end());
    return withPartsChanged(std::move(rig), vertices, [&](const Part& was, int vertex) {
        Part part{.kind = kind, .byUser = true, .hidden = was.hidden};
        if (kind != PartKind::Flesh) {
            if (joint >= 0 && kind != PartKind::Still) part.joint = skeleton.joints[joint].name;
        } else if (joint < 0 && was.kind == PartKind::Flesh) {
            part.limb = was.limb;
        } else if (const int near = joint >= 0 ? joint : nearestBone(skeleton, places[vertex]); near >= 0) {
            if (const int first = firstOfLimb(skeleton, near); first >= 0) part.limb = skeleton.joints[first].role;
        }
        return part;
    });
}

Rig obeyingTags(const Rig& rig) {
    Rig bound = boundByParts(withPartJoints(rig));
    if (!rig.parts) return bound;
    auto parts = std::make_shared<Parts>(*bound.parts);
    for (size_t index = 0; index < parts->list.size(); ++index) {
        Part& part = parts->list[index];
        const bool chosenHere = part.byUser && part.kind == PartKind::Rigid && rig.parts->list[index].joint.empty();
        const int joint = chosenHere ? bound.skeleton.find(part.joint) : -1;
        if (joint >= 0 && bound.skeleton.joints[joint].role.starts_with("hand_")) part.role = "held";
    }
    if (parts->list == bound.parts->list) return bound;
    bound.parts = parts;
    return boundByParts(withPartJoints(std::move(bound)));
}

Rig withHidden(Rig rig, std::span<const int> vertices, bool hidden) {
    return withPartsChanged(std::move(rig), vertices, [&](Part part, int) {
        part.hidden = hidden;
        return part;
    });
}

Rig withNothingHidden(Rig rig) {
    std::vector<int> vertices(vertexCount(*rig.scene));
    std::iota(vertices.begin(), vertices.end(), 0);
    return withHidden(std::move(rig), vertices, false);
}

Rig withPartsOnJoint(Rig rig, const std::string& from, const std::string& to) {
    if (!rig.parts || std::ranges::count(rig.parts->list, from, &Part::joint) == 0) return rig;
    auto parts = std::make_shared<Parts>(*rig.parts);
    for (Part& part : parts->list)
        if (part.joint == from) part.joint = to;
    rig.parts = parts;
    return rig;
}

std::vector<std::uint8_t> hiddenVertices(const Rig& rig) {
    std::vector<std::uint8_t> hidden;
    if (rig.parts && std::ranges::any_of(rig.parts->list, &Part::hidden))
        for (const int part : rig.parts->ofVertex) hidden.push_back(rig.parts->list[part].hidden);
    return hidden;
}

} // namespace marrow
