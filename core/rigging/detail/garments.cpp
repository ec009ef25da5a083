#include "core/geometry/point_index.h"
#include "core/rigging/detail/hanging.h"

#include <cmath>

namespace marrow::detail {
namespace {

bool onArm(const Hide& hide, int vertex) {
    const int joint = hide.nearestJoint[vertex];
    return hide.under(joint, "lowerarm_l") || hide.under(joint, "lowerarm_r");
}

/// The hits of a ray, nearest first, less those on hands that hang beside the legs and those beyond `reach`.
std::vector<SurfacePoint> hitsPastArms(const Hide& hide, const Ray& ray, float reach) {
    auto hits = hide.shape.rays.allHits(ray);
    std::erase_if(hits, [&](const SurfacePoint& hit) {
        return hit.distance > reach || onArm(hide, hide.shape.surface.triangles[hit.triangle][0]);
    });
    return hits;
}

/// The point of a leg at `height`.
Vec3 onLeg(const Hide& hide, const std::string& side, float height) {
    const Vec3& knee = hide.at("calf" + side);
    const Vec3& end = height > knee.y() ? hide.at("thigh" + side) : hide.at("foot" + side);
    const float drop = end.y() - knee.y();
    Vec3 point = drop == 0 ? knee : Vec3(knee + (end - knee) * std::min((height - knee.y()) / drop, 1.0f));
    point.y() = height;
    return point;
}

/// The pieces that close the gap between the legs at `height` on both sides; none if there is a gap or a groove, as
/// between trouser legs or thighs that touch.
std::vector<int> piecesSpanningLegs(const Hide& hide, float height) {
    const Vec3 left = onLeg(hide, "_l", height), right = onLeg(hide, "_r", height), middle = (left + right) / 2;
    std::vector<int> pieces;
    for (const float way : {1.0f, -1.0f}) {
        const auto hitsFrom = [&](const Vec3& origin) {
            return hitsPastArms(hide, {origin, {0, 0, way}}, 0.4f * hide.size);
        };
        float legs = HUGE_VALF, shallowest = HUGE_VALF;
        for (const Vec3& leg : {left, right})
            if (const auto hits = hitsFrom({leg.x(), height, middle.z()}); !hits.empty())
                legs = std::min(legs, hits.back().distance);
        if (legs == HUGE_VALF) legs = 0;
        for (const float across : {0.0f, -0.12f, 0.12f}) {
            const auto hits = hitsFrom(middle + across * (left - right));
            if (hits.empty()) return {};
            shallowest = std::min(shallowest, hits.back().distance);
            // Behind the legs the outermost layer may be a cape or a tail.
            if (across == 0) pieces.push_back(hide.pieceOf(way > 0 ? hits.back() : hits.front()));
        }
        if (shallowest < (way > 0 ? 0.7f : 0.6f) * legs || shallowest < 0.015f * hide.size) return {};
    }
    return pieces;
}

/// The vertices between `hem` and `top` that are the skirt's outside or its lining, rather than the legs within. Some
/// pieces `span` the legs, and some of those are `legless`: cloth alone.
std::vector<int> skirtVertices(const Hide& hide, const std::vector<bool>& spans, const std::vector<bool>& legless,
                               const Vec3& top, float hem) {
    const float lining = 0.012f * hide.size;
    std::vector<int> outer;
    std::vector<float> outerShare(hide.pieces.count);
    for (int vertex = 0; vertex < hide.count(); ++vertex) {
        const Vec3& point = hide.points[vertex];
        const int piece = hide.pieces.ofVertex[vertex];
        bool isOuter = point.y() < top.y() && point.y() > hem && !onArm(hide, vertex);
        if (isOuter && !legless[piece]) {
            const Vec3 outward =
                (point - (onLeg(hide, "_l", point.y()) + onLeg(hide, "_r", point.y())) / 2).normalized();
            const auto hits = hitsPastArms(hide, {point + lining * outward, outward}, 0.3f * hide.size);
            const float fromLeg =
                std::min((point - onLeg(hide, "_l", point.y())).norm(), (point - onLeg(hide, "_r", point.y())).norm());
            // A fold may hide cloth too, but only a leg is hidden and close to the bone.
            isOuter = fromLeg > 0.07f * hide.size ||
                      std::ranges::none_of(hits, [&](const SurfacePoint& hit) { return spans[hide.pieceOf(hit)]; });
        }
        if (isOuter) outer.push_back(vertex);
        outerShare[piece] += hide.areas[vertex] * (isOuter ? 1.0f : -3.0f);
    }
    // Panels, pockets and trimmings are pieces of their own.
    std::erase_if(outer, [&](int vertex) {
        const int piece = hide.pieces.ofVertex[vertex];
        return !spans[piece] && outerShare[piece] <= 0;
    });
    return outer;
}

std::vector<Box> pieceBounds(const Hide& hide) {
    std::vector<Box> bounds(hide.pieces.count);
    for (int vertex = 0; vertex < hide.count(); ++vertex)
        bounds[hide.pieces.ofVertex[vertex]].extend(hide.points[vertex]);
    return bounds;
}

/// The vertices of each `waiting` piece that has a `chosen` vertex. Those pieces then wait no more.
std::vector<int> takePieces(const Hide& hide, std::vector<bool>& waiting, const std::function<bool(int)>& chosen) {
    std::vector<bool> taken(waiting.size());
    for (int vertex = 0; vertex < hide.count(); ++vertex)
        if (const int piece = hide.pieces.ofVertex[vertex]; waiting[piece] && chosen(vertex))
            waiting[piece] = false, taken[piece] = true;
    std::vector<int> vertices;
    for (int vertex = 0; vertex < hide.count(); ++vertex)
        if (taken[hide.pieces.ofVertex[vertex]]) vertices.push_back(vertex);
    return vertices;
}

/// Whether a piece is one leg's own, which may overlap the other's without a groove.
bool wrapsOneLeg(const Hide& hide, const Box& piece, float height) {
    return piece.contains(onLeg(hide, "_l", height)) != piece.contains(onLeg(hide, "_r", height));
}

/// Whether what spans the legs down to `hem` is only a squat figure's trunk: short, and closed underneath.
bool isLowTrunk(const Hide& hide, const Box& piece, float hem, float step) {
    const float hips = hide.at("thigh_l").y(), chest = (hips + hide.at("upperarm_l").y()) / 2;
    const Vec3 under = (onLeg(hide, "_l", hem + step) + onLeg(hide, "_r", hem + step)) / 2;
    return hips - hem < 0.12f * hide.size && piece.max().y() > chest &&
           hide.shape.rays.firstHit({under, -Vec3::UnitY()}, 0.08f * hide.size);
}

float neckHeight(const Hide& hide) {
    const float shoulders = (hide.at("upperarm_l").y() + hide.at("upperarm_r").y()) / 2;
    return (shoulders + hide.at("head").y()) / 2;
}

} // namespace

Hanging hangingSheet(const Hide& hide, const std::string& kind, int parent, const Vec3& top,
                     std::span<const int> vertices) {
    Hanging part{.kind = kind, .parent = parent, .axis = top};
    for (const int vertex : vertices) {
        if (hide.points[vertex].y() >= top.y()) continue;
        part.vertices.push_back(vertex);
        part.along.push_back(top.y() - hide.points[vertex].y());
    }
    return part;
}

std::vector<bool> wornPieces(const Hide& hide) {
    std::vector<bool> worn(hide.pieces.count);
    const Vec3 &head = hide.at("head"), &hips = hide.at("pelvis");
    const Vec3 shoulders = (hide.at("upperarm_l") + hide.at("upperarm_r")) / 2;
    for (const float up : {0.1f, 0.35f, 0.6f})
        for (const auto& hit : hide.shape.rays.allHits({hips + up * (shoulders - hips), Vec3::UnitZ()}))
            worn[hide.pieceOf(hit)] = true;
    for (const Vec3& inside : {head, Vec3((head + shoulders) / 2), shoulders})
        for (const auto& hit : hide.shape.rays.allHits({inside, Vec3::UnitZ()})) worn[hide.pieceOf(hit)] = true;
    const Vec3 skull = head + Vec3(0, hide.girths[hide.skeleton.findRole("head")] / 2, 0);
    if (const auto face = hide.shape.rays.firstHit({skull, Vec3::UnitZ()})) worn[hide.pieceOf(*face)] = true;
    return worn;
}

std::optional<Hanging> findLongHair(const Hide& hide) {
    const Vec3& head = hide.at("head");
    const int headJoint = hide.skeleton.findRole("head");
    const auto worn = wornPieces(hide);
    const auto bounds = pieceBounds(hide);
    const float neck = neckHeight(hide), skull = std::max(hide.girths[headJoint], 0.03f * hide.size);

    std::vector<bool> waiting(hide.pieces.count);
    for (int piece = 0; piece < hide.pieces.count; ++piece) {
        const Box& box = bounds[piece];
        const bool ofFace = box.min().z() > head.z() - skull / 4 && box.min().y() > neck;
        waiting[piece] = !worn[piece] && !ofFace && box.sizes().x() < 7 * skull;
    }
    // Hair grows from the skull; wings and the tips of swords only pass it.
    std::vector<int> vertices = takePieces(hide, waiting, [&](int vertex) {
        const Vec3 offset = hide.points[vertex] - head;
        return offset.y() > 0.5f * skull && std::hypot(offset.x(), offset.z()) < 1.6f * skull;
    });
    if (vertices.empty()) return {};

    // Cards and the links of a plait begin lower down, on other hair. They are narrow, and hold no joint.
    for (int piece = 0; piece < hide.pieces.count; ++piece) {
        const auto holds = [&](const Joint& joint) { return bounds[piece].contains(joint.position); };
        if (waiting[piece] &&
            (bounds[piece].sizes().x() > 1.5f * skull || std::ranges::any_of(hide.skeleton.joints, holds)))
            waiting[piece] = false;
    }
    for (size_t first = 0; first < vertices.size();) {
        std::vector<Vec3> newest;
        for (; first < vertices.size(); ++first) newest.push_back(hide.points[vertices[first]]);
        const PointIndex index(newest);
        const auto more = takePieces(hide, waiting, [&](int vertex) {
            return (newest[index.nearest(hide.points[vertex])] - hide.points[vertex]).norm() < 0.006f * hide.size;
        });
        vertices.insert(vertices.end(), more.begin(), more.end());
    }
    float lowest = HUGE_VALF;
    for (const int vertex : vertices) lowest = std::min(lowest, hide.points[vertex].y());
    if (lowest > std::min(neck - 0.01f * hide.size, head.y() - 0.04f * hide.size)) return {};
    return hangingSheet(hide, "hair", headJoint, head + Vec3(0, 0.2f * skull, 0), vertices);
}

std::optional<Hanging> findSkirt(const Hide& hide) {
    const Vec3 hips = (hide.at("thigh_l") + hide.at("thigh_r")) / 2;
    const float thigh = hips.y() - (hide.at("calf_l").y() + hide.at("calf_r").y()) / 2;
    if (thigh < 0.05f * hide.size) return {};
    // The crotch itself reaches about a quarter of the way to the knees.
    const float step = 0.04f * thigh, start = hips.y() - 0.38f * thigh, floor = hide.shape.bounds.min().y();
    std::vector<bool> spans(hide.pieces.count);
    const auto bounds = pieceBounds(hide);
    int levels = 0, front = 0;
    float hem = start;
    for (float height = start; height > floor && hem - height < 3.5f * step; height -= step) {
        const auto pieces = piecesSpanningLegs(hide, height);
        if (pieces.empty() || wrapsOneLeg(hide, bounds[pieces[0]], height)) continue;
        front = pieces[0];
        for (const int piece : pieces) spans[piece] = true;
        hem = height, ++levels;
    }
    if (levels < 2 || isLowTrunk(hide, bounds[front], hem, step)) return {};
    // A skirt that is a piece of its own is taken whole, down to the lowest point of an uneven hem.
    float lowest = hem - step;
    for (int piece = 0; piece < hide.pieces.count; ++piece)
        if (spans[piece] && bounds[piece].min().y() > std::max(hem - thigh, floor + 0.01f * hide.size))
            lowest = std::min(lowest, bounds[piece].min().y() - step / 4);
    std::vector<bool> legless(hide.pieces.count);
    for (int piece = 0; piece < hide.pieces.count; ++piece)
        legless[piece] = spans[piece] && bounds[piece].min().y() > hem - 2 * step &&
                         bounds[piece].max().y() < hide.at("upperarm_l").y();
    const auto vertices = skirtVertices(hide, spans, legless, hips, lowest);
    if (vertices.empty()) return {};
    return hangingSheet(hide, "skirt", hide.skeleton.findRole("pelvis"), hips, vertices);
}

} // namespace marrow::detail
