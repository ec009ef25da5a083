#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/rigging/detail/hanging.h"

#include <cmath>

namespace marrow::detail {
namespace {

using Graph = std::vector<std::vector<int>>;

/// The mesh's edges among the `loose` vertices, and links between those of different pieces that nearly touch.
Graph linksAmong(const Hide& hide, const std::vector<int>& loose) {
    Graph links = hide.neighbours;
    std::vector<Vec3> points;
    for (const int vertex : loose) points.push_back(hide.points[vertex]);
    const PointIndex index(points);
    for (const int vertex : loose) {
        for (const int near : index.nearest(hide.points[vertex], 8)) {
            const int other = loose[near];
            if (hide.pieces.ofVertex[other] == hide.pieces.ofVertex[vertex] ||
                (points[near] - hide.points[vertex]).norm() > 0.012f * hide.size)
                continue;
            links[vertex].push_back(other);
            links[other].push_back(vertex);
        }
    }
    return links;
}

Graph groupsOf(const std::vector<int>& vertices, const Graph& links) {
    std::vector<bool> waiting(links.size());
    for (const int vertex : vertices) waiting[vertex] = true;
    Graph groups;
    for (const int seed : vertices) {
        if (!waiting[seed]) continue;
        auto& group = groups.emplace_back(1, seed);
        waiting[seed] = false;
        for (size_t next = 0; next < group.size(); ++next)
            for (const int other : links[group[next]])
                if (waiting[other]) waiting[other] = false, group.push_back(other);
    }
    return groups;
}

/// A connected set of vertices beyond the flesh, and its measurements.
struct Lump {
    std::vector<int> vertices;
    std::vector<int> rootVertices; ///< Where it leaves the flesh. If it touches in several places, the highest.
    Vec3 root{0, 0, 0}, middle{0, 0, 0};
    Box bounds, rootBounds;
    float reach = 0; ///< Beyond the flesh.
    int parent = 0;

    Lump(const Hide& hide, std::vector<int> group, const std::vector<float>& beyond) : vertices(std::move(group)) {
        float least = HUGE_VALF, area = 0;
        for (const int vertex : vertices) {
            least = std::min(least, beyond[vertex]);
            reach = std::max(reach, beyond[vertex]);
            bounds.extend(hide.points[vertex]);
            middle += hide.areas[vertex] * hide.points[vertex];
            area += hide.areas[vertex];
        }
        middle = area > 0 ? Vec3(middle / area) : bounds.center();
        for (const int vertex : vertices)
            if (beyond[vertex] < least + 0.012f * hide.size) rootVertices.push_back(vertex);
        const Vec3 highest = hide.points[std::ranges::max(rootVertices, {}, [&](int v) { return hide.points[v].y(); })];
        std::erase_if(rootVertices, [&](int v) { return (hide.points[v] - highest).norm() > 0.15f * hide.size; });
        std::vector<int> votes(hide.skeleton.joints.size());
        for (const int vertex : rootVertices) {
            root += hide.points[vertex] / countOf(rootVertices);
            rootBounds.extend(hide.points[vertex]);
            ++votes[hide.nearestJoint[vertex]];
        }
        parent = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    }
};

bool isLimb(const Hide& hide, int joint) {
    for (; joint >= 0; joint = hide.skeleton.joints[joint].parent) {
        const std::string& role = hide.skeleton.joints[joint].role;
        for (const char* limb : {"lowerarm", "hand", "calf", "foot", "leg", "arm", "wing", "tail", "ear"})
            if (role.starts_with(limb)) return true;
        if (role.starts_with("thigh") || role.starts_with("upperarm")) break;
    }
    return false;
}

std::string kindOnHead(const Hide& hide, const Lump& lump) {
    const Vec3& head = hide.at("head");
    const Vec3 way = (lump.middle - lump.root).normalized();
    const bool humanoid = isHumanoid(hide.skeleton);
    const bool oneSided =
        lump.bounds.min().x() > head.x() - 0.01f * hide.size || lump.bounds.max().x() < head.x() + 0.01f * hide.size;
    const float girth = hide.girths[hide.skeleton.findRole("head")];
    const bool brim = !oneSided && lump.bounds.sizes().x() > 2 * girth && lump.bounds.max().z() > head.z() + girth;
    if (brim || way.z() > 0.7f) return "extra";
    if (humanoid && lump.bounds.min().y() < head.y() && way.y() < -0.3f) return "hair";
    const bool human = humanoid && lump.reach < std::max(0.05f * hide.size, 0.6f * girth); // Such an ear does not flop.
    if (oneSided) return human ? "extra" : "ear";
    return humanoid && way.z() < -0.3f && way.y() < 0.3f ? "hair" : "extra";
}

std::string kindOnHumanoid(const Hide& hide, const Lump& lump) {
    const Vec3 &hips = hide.at("pelvis"), shoulders = (hide.at("upperarm_l") + hide.at("upperarm_r")) / 2;
    const float trunk = shoulders.y() - hips.y(), span = (hide.at("upperarm_l") - hide.at("upperarm_r")).norm();
    if (lump.middle.z() > std::max(hips.z(), shoulders.z()) - 0.02f * hide.size) return "extra";
    const Vec3 sides = lump.bounds.sizes();
    if (isLimb(hide, lump.parent)) return "extra";
    if (lump.root.y() < hips.y() + 0.4f * trunk) {
        const bool slender = lump.rootBounds.sizes().x() < std::max(sides.y(), sides.z()); // The flare of a hem is not.
        const bool central = std::abs(lump.root.x() - hips.x()) < span / 4 && lump.root.y() > hips.y() - trunk / 2;
        return slender && central ? "tail" : "extra";
    }
    const float spread = std::max(lump.bounds.max().x() - hips.x(), hips.x() - lump.bounds.min().x());
    return spread > 0.7f * span && lump.reach > 0.08f * hide.size ? "wing" : "extra";
}

std::string kindOnCreature(const Hide& hide, const Lump& lump) {
    if (isLimb(hide, lump.parent) || hide.skeleton.findRole("pelvis") < 0) return "extra";
    const Vec3 way = (lump.middle - lump.root).normalized(), &hips = hide.at("pelvis");
    if (std::abs(lump.root.x() - hips.x()) < 0.03f * hide.size)
        return lump.root.z() < hips.z() && way.z() < 0 ? "tail" : "extra";
    return std::abs(way.x()) > 0.5f && way.y() > -0.5f ? "wing" : "extra";
}

std::string kindOf(const Hide& hide, const Lump& lump) {
    // On a figure without a neck, the top of a cape is nearest to the head.
    if (hide.under(lump.parent, "head") && (!isHumanoid(hide.skeleton) || lump.bounds.max().y() > hide.at("head").y()))
        return kindOnHead(hide, lump);
    return isHumanoid(hide.skeleton) ? kindOnHumanoid(hide, lump) : kindOnCreature(hide, lump);
}

Hanging strandOf(const Hide& hide, const Lump& lump, const std::string& kind, const Graph& links) {
    std::vector<float> distances(hide.points.size(), HUGE_VALF);
    for (const int vertex : lump.rootVertices) distances[vertex] = 0;
    spreadDistances(distances, hide, links, lump.vertices);
    Hanging part{.kind = kind, .parent = lump.parent};
    if (kind == "hair" || kind == "ear") part.parent = hide.skeleton.findRole("head");
    if (kind == "tail" || kind == "wing") part.parent = onTrunk(hide, lump.parent);
    for (const int vertex : lump.vertices) {
        if (distances[vertex] == HUGE_VALF) continue;
        part.vertices.push_back(vertex);
        part.along.push_back(distances[vertex]);
    }
    return part;
}

} // namespace

int onTrunk(const Hide& hide, int joint) {
    for (int above = joint; above >= 0; above = hide.skeleton.joints[above].parent) {
        const Joint& candidate = hide.skeleton.joints[above];
        if (candidate.carriesWeight() && (candidate.role.starts_with("spine") || candidate.role == "pelvis"))
            return above;
    }
    const int pelvis = hide.skeleton.findRole("pelvis");
    return pelvis >= 0 ? pelvis : joint;
}

std::vector<Hanging> findProtrusions(const Hide& hide, const std::vector<bool>& taken, bool eager) {
    const auto beyond = reachBeyondFlesh(hide, eager ? 0.75f : 0.55f);
    std::vector<int> loose;
    for (int vertex = 0; vertex < hide.count(); ++vertex)
        if (!taken[vertex] && beyond[vertex] > 0.008f * hide.size) loose.push_back(vertex);
    const Graph links = linksAmong(hide, loose);

    std::vector<Hanging> parts;
    for (auto& group : groupsOf(loose, links)) {
        const Lump lump(hide, std::move(group), beyond);
        // The corner of a box reaches a third of its girth beyond the balls in it.
        const float needed =
            std::max((hide.under(lump.parent, "head") ? 0.03f : 0.05f) * hide.size, 0.45f * hide.girths[lump.parent]);
        if (lump.reach < (eager ? 0.015f * hide.size : needed)) continue;
        const std::string kind = kindOf(hide, lump);
        const float middle = kind == "wing" ? hide.at("pelvis").x() : 0;
        if (kind == "wing" && lump.bounds.min().x() < middle - needed && lump.bounds.max().x() > middle + needed) {
            for (const bool left : {true, false}) { // Two wings that meet on the back.
                std::vector<int> half = lump.vertices;
                std::erase_if(half, [&](int vertex) { return (hide.points[vertex].x() > middle) != left; });
                parts.push_back(strandOf(hide, Lump(hide, std::move(half), beyond), kind, links));
            }
        } else {
            parts.push_back(strandOf(hide, lump, kind, links));
        }
    }
    return parts;
}

} // namespace marrow::detail
