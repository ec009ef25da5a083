#include "core/model/humanoid.h"
#include "core/rigging/detail/hanging.h"
#include "core/rigging/detail/hems.h"
#include "core/rigging/parts/find.h"

#include <map>
#include <numeric>

namespace marrow::detail {
namespace {

/// The part of each vertex of the hide. One that the hide added to an edge has its neighbour's.
std::vector<int> partsOnHide(const Hide& hide, const Rig& rig) {
    std::vector<int> parts = partsOnSurface(*rig.parts, *rig.scene, hide.shape), reached(parts.size());
    std::iota(reached.begin(), reached.end(), 0);
    parts.resize(hide.points.size(), -1);
    for (size_t next = 0; next < reached.size(); ++next)
        for (const int other : hide.neighbours[reached[next]])
            if (parts[other] < 0) parts[other] = parts[reached[next]], reached.push_back(other);
    return parts;
}

/// The sheet that `vertices` make below the height of `top`, around an axis through `top`.
Hanging sheetOf(const Hide& hide, const std::string& kind, int parent, const Vec3& top, std::span<const int> vertices) {
    Hanging part{.kind = kind, .parent = parent, .axis = top};
    for (const int vertex : vertices) {
        if (hide.points[vertex].y() >= top.y()) continue;
        part.vertices.push_back(vertex);
        part.along.push_back(top.y() - hide.points[vertex].y());
    }
    return part;
}

Box boundsOf(const Hide& hide, std::span<const int> vertices) {
    Box bounds;
    for (const int vertex : vertices) bounds.extend(hide.points[vertex]);
    return bounds;
}

/// Hair that does not reach the shoulders has no room to swing.
std::optional<Hanging> hairOf(const Hide& hide, std::span<const int> vertices) {
    const int joint = hide.skeleton.findRole("head");
    const Vec3& head = hide.at("head");
    const float shoulders = (hide.at("upperarm_l").y() + hide.at("upperarm_r").y()) / 2;
    if (boundsOf(hide, vertices).min().y() >
        std::min((shoulders + head.y()) / 2 - 0.01f * hide.size, head.y() - 0.04f * hide.size))
        return std::nullopt;
    return sheetOf(hide, "hair", joint, head + Vec3(0, 0.2f * hide.girths[joint], 0), vertices);
}

/// A cape hangs from its top, even where it lies on the back.
Hanging capeOf(const Hide& hide, std::span<const int> vertices) {
    Vec3 top = (hide.at("upperarm_l") + hide.at("upperarm_r")) / 2;
    top.y() = std::min(top.y(), boundsOf(hide, vertices).max().y());
    int parent = onTrunk(hide, hide.skeleton.findRole("upperarm_l"));
    while (hide.skeleton.joints[parent].position.y() > top.y() &&
           hide.skeleton.joints[parent].role.starts_with("spine"))
        parent = onTrunk(hide, std::max(hide.skeleton.joints[parent].parent, 0));
    return sheetOf(hide, "cape", parent, top, vertices);
}

} // namespace

std::vector<Hanging> findSoftParts(const Hide& hide, const Rig& rig, bool eager, std::vector<bool>& taken) {
    const std::vector<int> partOf = partsOnHide(hide, rig);
    std::map<std::string, std::vector<int>> byRole;
    for (int vertex = 0; vertex < hide.count(); ++vertex) {
        const Part& part = rig.parts->list[partOf[vertex]];
        const bool sheet =
            part.kind == PartKind::Soft && (part.role == "hair" || part.role == "skirt" || part.role == "cape");
        if (sheet) byRole[part.role].push_back(vertex);
        // What is rigid on a head may yet be an ear.
        const bool hard = part.kind == PartKind::Rigid &&
                          (part.byUser || part.role == "held" ||
                           (part.role == "worn" && !hide.under(hide.skeleton.find(part.joint), "head")));
        taken[vertex] = sheet || (hard && !eager) || part.kind == PartKind::Still;
    }
    std::vector<Hanging> found;
    if (!isHumanoid(hide.skeleton)) return found;
    if (byRole.contains("hair"))
        if (auto hair = hairOf(hide, byRole["hair"])) found.push_back(std::move(*hair));
    if (!byRole.contains("skirt")) {
        std::vector<bool> spoken = taken;
        for (int vertex = 0; vertex < hide.count(); ++vertex)
            if (const Part& part = rig.parts->list[partOf[vertex]]; part.byUser || part.kind == PartKind::Soft)
                spoken[vertex] = true;
        for (const int vertex : findHemmedCloth(hide, spoken)) byRole["skirt"].push_back(vertex), taken[vertex] = true;
    }
    if (byRole.contains("skirt"))
        found.push_back(sheetOf(hide, "skirt", hide.skeleton.findRole("pelvis"),
                                (hide.at("thigh_l") + hide.at("thigh_r")) / 2, byRole["skirt"]));
    if (byRole.contains("cape")) found.push_back(capeOf(hide, byRole["cape"]));
    return found;
}

} // namespace marrow::detail
