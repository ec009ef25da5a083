#include "core/rigging/skin/transfer.h"

#include "core/base/parallel.h"
#include "core/geometry/weld.h"
#include "core/model/influences.h"
#include "core/model/twist.h"
#include "core/rigging/skin/pressed.h"

namespace marrow {
namespace {

/// Where each vertex of `mesh` is looked up. Specks and debris, which the surface may lack, are looked up at their
/// centres, so that each moves as one.
std::vector<Vec3> lookupPoints(const TriangleMesh& mesh, const SkinSurface& surface) {
    const Pieces pieces = connectedPieces(mesh);
    std::vector<Box> bounds(pieces.count);
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex)
        bounds[pieces.ofVertex[vertex]].extend(mesh.positions[vertex]);
    std::vector<Vec3> points = mesh.positions;
    for (int vertex = 0; vertex < countOf(points); ++vertex) {
        const Box& box = bounds[pieces.ofVertex[vertex]];
        if (box.sizes().maxCoeff() < 0.02f * surface.size || !box.intersects(surface.bounds))
            points[vertex] = box.center();
    }
    return points;
}

} // namespace

Transfer::Transfer(const Scene& scene, const Shape& shape, const SkinSurface& surface) : size_(surface.size) {
    const bool direct = !surface.simplified && !shape.vertexOf.empty() && std::ranges::count(shape.vertexOf, -1) == 0;
    if (direct) {
        placeOf_ = shape.vertexOf;
        places_ = surface.mesh.positions;
        for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) anchors_.push_back({{vertex, vertex, vertex}});
    } else {
        Welded welded = weld(flattened(scene));
        const auto points = lookupPoints(welded.mesh, surface);
        std::vector<int> own(points.size(), -1);
        for (size_t vertex = 0; !surface.simplified && vertex < shape.vertexOf.size(); ++vertex)
            own[welded.vertexOf[vertex]] = std::max(own[welded.vertexOf[vertex]], shape.vertexOf[vertex]);
        std::vector<SurfacePoint> nearest(points.size());
        parallelFor(countOf(points), 1024, [&](int place) {
            if (own[place] < 0) nearest[place] = surface.rays.nearest(points[place]);
        });
        keepToOwnSide(welded.mesh, surface, nearest);
        anchors_.reserve(points.size());
        for (int place = 0; place < countOf(points); ++place)
            anchors_.push_back(
                own[place] >= 0 ? Anchor{{own[place], own[place], own[place]}}
                                : Anchor{surface.mesh.triangles[nearest[place].triangle], nearest[place].barycentric});
        placeOf_ = std::move(welded.vertexOf);
        places_ = std::move(welded.mesh.positions);
    }
    mirrors_ = mirrorsOf(places_, size_);
}

Weights Transfer::operator()(const Weights& solved, const Skeleton& skeleton, int slots, bool mayMirror) const {
    const Mirror* mirror = nullptr;
    std::vector<int> twins;
    for (const Mirror& plane : mirrors_) {
        auto found = twinJoints(skeleton, plane, size_);
        const auto swapped = [](const std::vector<int>& map) {
            int count = 0;
            for (int joint = 0; joint < countOf(map); ++joint) count += map[joint] > joint;
            return count;
        };
        if (!mayMirror || found.empty() || (mirror && swapped(found) <= swapped(twins))) continue;
        mirror = &plane;
        twins = std::move(found);
    }

    Weights placed(countOf(places_), slots);
    parallelBlocks(countOf(places_), 2048, [&](int begin, int end) {
        std::vector<Influence> row;
        const auto add = [&](const Anchor& anchor, bool mirrored) {
            for (int corner = 0; corner < 3; ++corner) {
                if (anchor.shares[corner] <= 0) continue;
                for (const auto& [joint, weight] : solved.of(anchor.corners[corner])) {
                    if (weight == 0) break;
                    row.push_back({mirrored ? twins[joint] : joint, weight * anchor.shares[corner]});
                }
            }
        };
        for (int place = begin; place < end; ++place) {
            row.clear();
            add(anchors_[place], false);
            if (mirror && mirror->twinOf[place] >= 0) add(anchors_[mirror->twinOf[place]], true);
            setFading(placed, place, row);
        }
    });
    placed = withTwistShares(placed, places_, skeleton);

    Weights weights(countOf(placeOf_), slots);
    for (size_t vertex = 0; vertex < placeOf_.size(); ++vertex)
        std::ranges::copy(placed.of(placeOf_[vertex]), &weights.influences[vertex * slots]);
    return weights;
}

} // namespace marrow
