#include "core/detail/part.h"
#include "core/mesh/point_index.h"

#include <cmath>

namespace marrow {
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

/// The vertices between `hem` and `top` that are the skirt's outside or its lining, rather than the legs within.
std::vector<int> skirtVertices(const Hide& hide, std::vector<bool> spans, const Vec3& top, float hem) {
    const float lining = 0.012f * hide.size;
    std::vector<int> outer;
    std::vector<float> outerShare(hide.pieces.count);
    for (int vertex = 0; vertex < hide.count(); ++vertex) {
        const Vec3& point = hide.points[vertex];
        const int piece = hide.pieces.ofVertex[vertex];
        bool isOuter = point.y() < top.y() && point.y() > hem && !onArm(hide, vertex);
        if (isOuter) {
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

float neckHeight(const Hide& hide) {
    const float shoulders = (hide.at("upperarm_l").y() + hide.at("upperarm_r").y()) / 2;
    return (shoulders + hide.at("head").y()) / 2;
}

} // namespace

Part hangingSheet(const Hide& hide, const std::string& kind, int parent, const Vec3& top,
                  std::span<const int> vertices) {
    Part part{.kind = kind, .parent = parent, .axis = top};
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

std::optional<Part> findLongHair(const Hide& hide) {
    const Vec3& head = hide.at("head");
    const int headJoint = hide.skeleton.findRole("head");
    const auto worn = wornPieces(hide);
    const auto bounds = pieceBounds(hide);
    const float neck = neckHeight(hide), skull = std::max(hide.girths[headJoint], 0.03f * hide.size);

    // Hair grows from the skull; wings and the tips of swords only pass it.
    std::vector<bool> isHair(hide.pieces.count);
    std::vector<Vec3> strands;
    for (int vertex = 0; vertex < hide.count(); ++vertex) {
        const Vec3 offset = hide.points[vertex] - head;
        const int piece = hide.pieces.ofVertex[vertex];
        if (!worn[piece] && offset.y() > 0 && std::hypot(offset.x(), offset.z()) < 1.6f * skull &&
            bounds[piece].sizes().x() < 7 * skull && bounds[piece].min().y() < head.y())
            isHair[piece] = true;
    }
    for (int vertex = 0; vertex < hide.count(); ++vertex)
        if (isHair[hide.pieces.ofVertex[vertex]]) strands.push_back(hide.points[vertex]);
    if (strands.empty()) return {};

    // Cards that begin lower down lie among those that begin on the skull.
    const PointIndex index(strands);
    std::vector<float> among(hide.pieces.count);
    for (int vertex = 0; vertex < hide.count(); ++vertex) {
        const int piece = hide.pieces.ofVertex[vertex];
        if (worn[piece] || isHair[piece]) continue;
        const Vec3& point = hide.points[vertex];
        among[piece] +=
            hide.areas[vertex] * ((strands[index.nearest(point)] - point).norm() < 0.015f * hide.size ? 1.0f : -4.0f);
    }
    std::vector<int> vertices;
    float lowest = HUGE_VALF;
    for (int vertex = 0; vertex < hide.count(); ++vertex) {
        const int piece = hide.pieces.ofVertex[vertex];
        if (!isHair[piece] && among[piece] <= 0) continue;
        vertices.push_back(vertex);
        lowest = std::min(lowest, hide.points[vertex].y());
    }
    if (lowest > std::min(neck - 0.01f * hide.size, head.y() - 0.7f * skull)) return {};
    return hangingSheet(hide, "hair", headJoint, head + Vec3(0, 0.2f * skull, 0), vertices);
}

std::optional<Part> findSkirt(const Hide& hide) {
    const Vec3 hips = (hide.at("thigh_l") + hide.at("thigh_r")) / 2;
    const float thigh = hips.y() - (hide.at("calf_l").y() + hide.at("calf_r").y()) / 2;
    if (thigh < 0.05f * hide.size) return {};
    // The crotch itself reaches about a quarter of the way to the knees.
    const float step = 0.04f * thigh, start = hips.y() - 0.42f * thigh, floor = hide.shape.bounds.min().y();
    std::vector<bool> spans(hide.pieces.count);
    int levels = 0;
    float hem = start;
    for (float height = start; height > floor && hem - height < 3.5f * step; height -= step) {
        const auto pieces = piecesSpanningLegs(hide, height);
        if (pieces.empty()) continue;
        for (const int piece : pieces) spans[piece] = true;
        hem = height, ++levels;
    }
    if (levels < 2) return {};
    // A skirt that is a piece of its own is taken whole, down to the lowest point of an uneven hem.
    const auto bounds = pieceBounds(hide);
    float lowest = hem - step;
    for (int piece = 0; piece < hide.pieces.count; ++piece)
        if (spans[piece] && bounds[piece].min().y() > std::max(hem - thigh, floor + 0.01f * hide.size))
            lowest = std::min(lowest, bounds[piece].min().y() - step / 4);
    const auto vertices = skirtVertices(hide, spans, hips, lowest);
    if (vertices.empty()) return {};
    return hangingSheet(hide, "skirt", hide.skeleton.findRole("pelvis"), hips, vertices);
}

} // namespace marrow
