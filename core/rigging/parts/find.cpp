#include "core/rigging/parts/find.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/rigging/parts/surface_labels.h"

#include <map>

namespace marrow {
namespace {

constexpr int debris = -1;

/// For each scene vertex, the nearest vertex of the surface, or `debris` if the Shape left its piece out.
std::vector<int> sourcesOf(const Scene& scene, const Shape& shape) {
    std::vector<int> sources = shape.vertexOf;
    if (std::ranges::count(sources, -1) == 0) return sources;
    const bool simplified = std::ranges::max(sources) < 0;
    const TriangleMesh mesh = flattened(scene);
    const PointIndex index(shape.surface.positions);
    const float near = 0.005f * shape.longestSide();
    std::vector<std::uint8_t> apart(sources.size());
    parallelFor(countOf(sources), 2048, [&](int vertex) {
        if (sources[vertex] >= 0) return;
        const Vec3& point = mesh.positions[vertex];
        sources[vertex] = index.nearest(point);
        apart[vertex] = !simplified || ((shape.surface.positions[sources[vertex]] - point).norm() > near &&
                                        shape.rays.nearest(point).distance > near);
    });
    if (std::ranges::count(apart, 1) == 0) return sources;
    // A floor touches the soles, so whole pieces decide. A vertex without faces, as of a hidden mesh, has no vote.
    const Pieces pieces = connectedPieces(mesh);
    std::vector<int> margins(pieces.count);
    for (const Triangle& triangle : mesh.triangles)
        margins[pieces.ofVertex[triangle[0]]] += apart[triangle[0]] ? 1 : -1;
    for (int vertex = 0; vertex < countOf(sources); ++vertex)
        if (margins[pieces.ofVertex[vertex]] > 0) sources[vertex] = debris;
    return sources;
}

Part partOf(const Label& label) {
    using enum PartKind;
    const Segment& segment = segments[label.segment];
    const std::string first = segment.first;
    switch (label.stuff) {
    case Stuff::Flesh: return {.limb = segment.limb};
    case Stuff::Plate: return {.kind = Rigid, .role = "plate"};
    case Stuff::Held:
        if (std::string_view(segment.limb).starts_with("upperarm"))
            return {.kind = Rigid,
                    .joint = first.starts_with("hand") ? first : onSide("lowerarm", sideOf(first)),
                    .role = "held"};
        [[fallthrough]];
    case Stuff::Worn: return {.kind = Rigid, .joint = first == "spine_01" ? "spine_03" : first, .role = "worn"};
    case Stuff::Hair: return {.kind = Soft, .joint = "head", .role = "hair"};
    case Stuff::Skirt: return {.kind = Soft, .joint = "pelvis", .role = "skirt"};
    case Stuff::Cape: return {.kind = Soft, .joint = "spine_03", .role = "cape"};
    case Stuff::Tail: return {.kind = Soft, .joint = "pelvis", .role = "tail"};
    case Stuff::Wing: return {.kind = Soft, .joint = "spine_03", .role = "wing"};
    case Stuff::Still: break;
    }
    return {.kind = Still};
}

/// Numbers parts as they come. Equal parts are one, unless they come under different keys.
class PartList {
public:
    std::uint16_t numberOf(const Part& part, int key = -1) {
        const auto [place, isNew] =
            numbers_.try_emplace({key, part.kind, part.limb, part.joint, part.role}, countOf(list));
        if (isNew) list.push_back(part);
        return static_cast<std::uint16_t>(place->second);
    }

    std::vector<Part> list;

private:
    std::map<std::tuple<int, PartKind, std::string, std::string, std::string>, int> numbers_;
};

/// The pieces of one thing may be voted to the forearm and to the hand. What one arm holds follows one of them.
void settleGrips(std::vector<Label>& labels) {
    for (const Side side : {Side::Left, Side::Right}) {
        const int hand = segmentNamed(onSide("hand", side));
        const auto isHeld = [&](const Label& label) {
            return label.stuff == Stuff::Held && label.segment <= hand && label.segment >= hand - 2;
        };
        int margin = 0;
        for (const Label& label : labels) margin += !isHeld(label) ? 0 : label.segment == hand ? 1 : -1;
        for (Label& label : labels)
            if (isHeld(label)) label.segment = margin >= 0 ? hand : hand - 1;
    }
}

/// A part that the user tagged, with what the user left open taken from the part that most of it was found to be.
Part completed(Part tag, const Part& found) {
    if (tag.kind != found.kind) return tag;
    if (tag.role.empty() && (tag.joint.empty() || tag.kind == PartKind::Soft)) tag.role = found.role;
    if (tag.joint.empty()) tag.joint = found.joint;
    return tag;
}

Parts withTags(const Parts& found, const Parts& tags, std::span<const int> sources, std::span<const Label> labels) {
    std::vector<std::map<int, int>> overlaps(tags.list.size());
    for (size_t vertex = 0; vertex < sources.size(); ++vertex)
        if (tags.of(vertex).byUser) ++overlaps[tags.ofVertex[vertex]][found.ofVertex[vertex]];
    PartList numbers;
    Parts parts;
    std::map<std::tuple<int, int, int>, std::uint16_t> known;
    for (int vertex = 0; vertex < countOf(sources); ++vertex) {
        const Part& tag = tags.of(vertex);
        const int own = tag.byUser ? tags.ofVertex[vertex] : -1,
                  segment = sources[vertex] == debris ? 0 : labels[sources[vertex]].segment;
        const auto [place, isNew] = known.try_emplace({own, found.ofVertex[vertex], segment});
        if (isNew && own < 0) {
            place->second = numbers.numberOf(found.of(vertex), found.ofVertex[vertex]);
        } else if (isNew) {
            Part part = completed(tag, found.list[std::ranges::max_element(overlaps[own], {}, [](const auto& each) {
                                                      return each.second;
                                                  })->first]);
            if (part.kind == PartKind::Flesh && part.limb.empty()) part.limb = segments[segment].limb;
            place->second = numbers.numberOf(part, -1 - own);
        }
        parts.ofVertex.push_back(place->second);
    }
    parts.list = std::move(numbers.list);
    return parts;
}

} // namespace

Parts partsFrom(const Survey& survey, const Rig& rig, const Shape& shape) {
    std::vector<Label> labels = surfaceLabels(survey, shape);
    const auto isBody = [](const Label& label) { return label.stuff <= Stuff::Plate; };
    const bool bodiless = std::ranges::none_of(labels, isBody);
    for (Label& label : labels)
        if (bodiless || (rig.kind != BodyKind::Humanoid && label.stuff != Stuff::Still)) label = {};
    settleGrips(labels);

    PartList numbers;
    std::map<std::tuple<Stuff, int, int>, std::uint16_t> known;
    const auto numberOf = [&](const Label& label) {
        const auto [place, isNew] = known.try_emplace({label.stuff, label.segment, label.plate});
        if (isNew) place->second = numbers.numberOf(partOf(label), label.plate);
        return place->second;
    };
    const std::vector<int> sources = sourcesOf(*rig.scene, shape);
    Parts parts;
    for (const int source : sources)
        parts.ofVertex.push_back(numberOf(source == debris ? Label{Stuff::Still} : labels[source]));
    parts.list = std::move(numbers.list);
    if (!rig.parts || std::ranges::none_of(rig.parts->list, &Part::byUser)) return parts;
    return withTags(parts, *rig.parts, sources, labels);
}

std::vector<int> partsOnSurface(const Parts& parts, const Scene& scene, const Shape& shape) {
    std::vector<int> onSurface(shape.surface.positions.size());
    if (std::ranges::max(shape.vertexOf) >= 0) {
        for (int vertex = 0; vertex < countOf(shape.vertexOf); ++vertex)
            if (shape.vertexOf[vertex] >= 0) onSurface[shape.vertexOf[vertex]] = parts.ofVertex[vertex];
        return onSurface;
    }
    // The surface was simplified, so a few times as many of the scene's vertices as it has are enough to look among.
    const int stride = 1 + countOf(parts.ofVertex) / (4 * countOf(onSurface));
    std::vector<Vec3> points;
    int vertex = 0;
    for (const Mesh& mesh : scene.meshes)
        for (const Vec3& position : mesh.positions)
            if (vertex++ % stride == 0) points.push_back(position);
    const PointIndex index(std::move(points));
    parallelFor(countOf(onSurface), 1024, [&](int own) {
        onSurface[own] = parts.ofVertex[static_cast<size_t>(index.nearest(shape.surface.positions[own])) * stride];
    });
    return onSurface;
}

} // namespace marrow
