#include "core/edit/skin_drag.h"

#include "core/base/parallel.h"
#include "core/edit/joint_edits.h"

#include <unordered_set>

namespace marrow {
namespace {

/// The free joints that count most round `centre`; where one has it all, its neighbours in the skeleton too.
std::vector<int> jointsNear(const WeightCanvas& canvas, const Skeleton& skeleton, const PaintSurface& surface,
                            const SurfacePoint& centre, float radius) {
    WeightRow sums = weightsOn(surface.mesh(), canvas.weights(), centre);
    for (const auto& [node, distance] : surface.within(centre, radius))
        for (const auto& [joint, weight] : canvas.at(node)) accumulate(sums, joint, weight * (1 - distance / radius));
    std::ranges::stable_sort(sums, std::greater{}, &Influence::weight);
    std::vector<int> joints;
    for (const auto& [joint, weight] : sums)
        if (canvas.accepts(joint) && weight > 0.003f * sums[0].weight &&
            countOf(joints) < std::max(canvas.weights().slots, 2))
            joints.push_back(joint);
    if (joints.size() == 1)
        for (const int next : {skeleton.joints[joints[0]].parent, mainChild(skeleton, joints[0])})
            if (canvas.accepts(next)) joints.push_back(next);
    return joints;
}

Vec3 blendOf(const WeightRow& row, std::span<const Vec3> places) {
    Vec3 sum(0, 0, 0);
    for (size_t index = 0; index < row.size(); ++index) sum += row[index].weight * places[index];
    return sum;
}

} // namespace

SkinDrag::SkinDrag(Rig rig, const PaintSurface& surface, const Pose& pose, const SurfacePoint& centre,
                   const Brush& brush, VertexMask mask)
    : rig_(std::move(rig)), surface_(surface), mask_(mask), mirror_(rig_.skeleton, surface), radius_(brush.radius) {
    const WeightCanvas canvas(rig_, surface, mask);
    const auto moves = skinningTransforms(rig_.skeleton, pose);
    const auto offered = jointsNear(canvas, rig_.skeleton, surface, centre, 2 * radius_);
    const auto hold = [&](const Vec3& place, std::span<const Influence> influences) {
        Held held;
        for (const auto& [joint, weight] : influences) {
            held.start += weight * (moves[joint] * place);
            if (canvas.accepts(joint)) accumulate(held.row, joint, weight);
        }
        for (const int joint : offered)
            if (std::ranges::count(held.row, joint, &Influence::joint) == 0) held.row.push_back({joint, 0});
        for (const Influence& influence : held.row) held.places.push_back(moves[influence.joint] * place);
        return held;
    };
    centre_ = hold(centre.position, weightsOn(surface.mesh(), *rig_.weights, centre));
    for (const Vec3& place : centre_.places) spread_ = std::max(spread_, (place - centre_.places[0]).norm());

    // On a coarse mesh the brush may be smaller than the triangle under it.
    for (const int vertex : surface.mesh().triangles[centre.triangle])
        radius_ = std::max(radius_, 1.2f * (surface.mesh().positions[vertex] - centre.position).norm());
    std::unordered_set<int> taken;
    for (const auto& [node, distance] : surface.within(centre, radius_)) {
        Held& held = held_.emplace_back(hold(surface.placeOf(node), canvas.at(node)));
        held.node = node;
        held.share = smoothStep(0, 1, 1 - distance / radius_);
        taken.insert(node);
    }
    if (const auto other = brush.mirrored ? mirror_.opposite(centre) : std::nullopt)
        for (const auto& [node, distance] : surface.within(other->point, radius_))
            if (const auto source = mirror_.opposite(surface.placeOf(node), surface.normalOf(node));
                source && !taken.contains(node))
                echoes_.push_back({node, source->point});
}

std::vector<SkinDrag::Corner> SkinDrag::reach() const {
    float room = 0;
    for (const Influence& influence : centre_.row) room += influence.weight;
    const Vec3 locked = centre_.start - blendOf(centre_.row, centre_.places);
    std::vector<Corner> corners;
    for (size_t index = 0; index < centre_.row.size(); ++index)
        corners.push_back({centre_.row[index].joint, locked + room * centre_.places[index]});
    return corners;
}

/// Least squares on the simplex, by passing weight between two joints at a time. A little pull towards the present
/// weights chooses among the many that reach one place, and keeps neighbours alike.
WeightRow SkinDrag::solved(const Held& held, const Vec3& offset, const Mat3& metric) const {
    const float pull = 0.004f * spread_ * spread_;
    WeightRow row = held.row;
    Vec3 miss = -offset;
    for (int sweep = 0; sweep < 40; ++sweep)
        for (size_t to = 0; to < row.size(); ++to)
            for (size_t from = 0; from < to; ++from) {
                const Vec3 way = held.places[to] - held.places[from], weighed = metric * way;
                const float drift = (row[to].weight - held.row[to].weight) - (row[from].weight - held.row[from].weight);
                const float passed = std::clamp(-(weighed.dot(miss) + pull * drift) / (weighed.dot(way) + 2 * pull),
                                                -row[to].weight, row[from].weight);
                row[to].weight += passed;
                row[from].weight -= passed;
                miss += passed * way;
            }
    return row;
}

SkinDrag::Dragged SkinDrag::towards(const Vec3& target, const Vec3& sight) const {
    if (!canMove()) return {rig_, start()};
    // The mouse says nothing of depth, so depth counts for little.
    const Mat3 metric = Mat3::Identity() - 0.98f * sight * sight.transpose();
    // The others follow what the centre achieves: towards a target out of reach they would all hit their hulls, and
    // leave a step at the rim.
    const Vec3 achieved =
        blendOf(solved(centre_, target - start(), metric), centre_.places) - blendOf(centre_.row, centre_.places);
    WeightCanvas canvas(rig_, surface_, mask_);
    parallelFor(countOf(held_), 32, [&](int index) {
        const Held& held = held_[index];
        canvas.set(held.node, solved(held, held.share * achieved, Mat3::Identity()));
    });
    std::vector<WeightRow> echoed;
    for (const auto& [node, source] : echoes_) {
        WeightRow change = weightsOn(surface_.mesh(), canvas.weights(), source);
        for (const auto& [joint, weight] : weightsOn(surface_.mesh(), *rig_.weights, source))
            accumulate(change, joint, -weight);
        WeightRow& row = echoed.emplace_back(mirror_.swapped(change));
        for (const auto& [joint, weight] : canvas.at(node)) accumulate(row, joint, weight);
    }
    for (size_t index = 0; index < echoes_.size(); ++index) canvas.set(echoes_[index].node, std::move(echoed[index]));
    Dragged dragged{rig_, start() + achieved};
    canvas.moveInto(dragged.rig);
    return dragged;
}

} // namespace marrow
