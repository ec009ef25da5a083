#include "core/edit/brush.h"

#include "core/edit/joint_edits.h"
#include "core/edit/mirror.h"

#include <map>

namespace marrow {
namespace {

using Row = std::vector<Influence>;

void accumulate(Row& row, int joint, float weight) {
    if (!(weight > 0)) return;
    const auto same = std::ranges::find(row, joint, &Influence::joint);
    if (same == row.end())
        row.push_back({joint, weight});
    else
        same->weight += weight;
}

/// A rig's weights while they are being painted.
class Canvas {
public:
    Canvas(const Rig& rig, const PaintSurface& surface)
        : skeleton_(rig.skeleton), surface_(surface), weights_(*rig.weights),
          painted_(rig.painted ? *rig.painted : std::vector<std::uint8_t>(weights_.vertexCount())) {
        for (const Joint& joint : skeleton_.joints)
            locked_.push_back(std::ranges::find(rig.lockedJoints, joint.name) != rig.lockedJoints.end());
    }

    [[nodiscard]] bool accepts(int joint) const {
        return joint >= 0 && skeleton_.joints[joint].carriesWeight() && !locked_[joint];
    }
    [[nodiscard]] std::span<const Influence> at(int node) const { return weights_.of(surface_.verticesOf(node)[0]); }
    [[nodiscard]] float at(int node, int joint) const { return weights_.of(surface_.verticesOf(node)[0], joint); }

    /// The unlocked shares of the node if `joint` had `weight`.
    [[nodiscard]] Row withWeight(int node, int joint, float weight) const {
        Row row;
        float room = 0, others = 0;
        for (const Influence& influence : at(node)) {
            if (locked_[influence.joint]) continue;
            room += influence.weight;
            if (influence.joint == joint) continue;
            others += influence.weight;
            accumulate(row, influence.joint, influence.weight);
        }
        weight = std::clamp(weight, 0.0f, room);
        for (Influence& influence : row) influence.weight *= (room - weight) / others;
        if (row.empty()) accumulate(row, neighbourOf(joint), room - weight);
        accumulate(row, joint, weight);
        return row;
    }

    [[nodiscard]] Row smoothed(int node, float amount) const {
        Row row;
        const auto neighbours = surface_.neighboursOf(node);
        for (const auto& [joint, weight] : at(node)) accumulate(row, joint, (1 - amount) * weight);
        for (const int neighbour : neighbours)
            for (const auto& [joint, weight] : at(neighbour))
                accumulate(row, joint, amount * weight / static_cast<float>(neighbours.size()));
        return row;
    }

    /// Fills the room and the slots that the locked joints leave with the strongest unlocked entries of `row`.
    void set(int node, Row row) {
        Row kept;
        float room = 1, total = 0;
        for (const Influence& influence : at(node))
            if (locked_[influence.joint] && influence.weight > 0) room -= kept.emplace_back(influence).weight;
        std::erase_if(row,
                      [&](const Influence& influence) { return locked_[influence.joint] || influence.weight <= 0; });
        std::ranges::stable_sort(row, std::greater{}, &Influence::weight);
        row.resize(std::min(row.size(), weights_.slots - kept.size()));
        for (const Influence& influence : row) total += influence.weight;
        if (row.empty() || room < 1e-6f) return;
        for (const auto& [joint, weight] : row) kept.push_back({joint, weight * room / total});
        for (const int vertex : surface_.verticesOf(node)) {
            Row candidates = kept;
            weights_.set(vertex, candidates);
            painted_[vertex] = 1;
        }
    }

    void moveInto(Rig& rig) {
        rig.weights = std::make_shared<Weights>(std::move(weights_));
        rig.painted = std::make_shared<std::vector<std::uint8_t>>(std::move(painted_));
    }

private:
    /// Where weight goes that is taken from a joint that had it all.
    [[nodiscard]] int neighbourOf(int joint) const {
        for (int up = skeleton_.joints[joint].parent; up >= 0; up = skeleton_.joints[up].parent)
            if (accepts(up)) return up;
        const int child = mainChild(skeleton_, joint);
        return accepts(child) ? child : joint;
    }

    const Skeleton& skeleton_;
    const PaintSurface& surface_;
    Weights weights_;
    std::vector<std::uint8_t> painted_;
    std::vector<bool> locked_;
};

/// How hard the brush presses on each node, by joint and node. Where a dab meets its mirror, the harder one counts.
using Footprint = std::map<std::pair<int, int>, float>;

void press(Footprint& footprint, const PaintSurface& surface, const SurfacePoint& centre, int joint, float radius) {
    for (const auto& [node, distance] : surface.within(centre, radius)) {
        const float inward = 1.5f * (1 - distance / radius); // Flat in the middle third.
        float& pressure = footprint[{joint, node}];
        pressure = std::max(pressure, smoothStep(0, 1, inward));
    }
}

void dab(Canvas& canvas, const Footprint& footprint, const Brush& brush) {
    constexpr float flow = 0.25f; // Dabs overlap, so one pass lays down about the brush's strength.
    std::vector<std::pair<int, Row>> smoothed;
    for (const auto& [place, pressure] : footprint) {
        const auto& [joint, node] = place;
        if (brush.kind == BrushKind::Smooth) {
            smoothed.emplace_back(node, canvas.smoothed(node, brush.strength * pressure));
        } else if (canvas.accepts(joint)) {
            const float now = canvas.at(node, joint);
            const float change = brush.kind == BrushKind::Replace ? brush.strength - now
                                 : brush.kind == BrushKind::Add   ? flow * brush.strength
                                                                  : -flow * brush.strength;
            if (now > 0 || change > 0) canvas.set(node, canvas.withWeight(node, joint, now + pressure * change));
        }
    }
    for (auto& [node, row] : smoothed) canvas.set(node, std::move(row));
}

} // namespace

Rig brushed(Rig rig, const PaintSurface& surface, std::span<const SurfacePoint> centres, int joint,
            const Brush& brush) {
    Canvas canvas(rig, surface);
    if (brush.kind == BrushKind::Smooth) joint = -1;
    const int twin = joint < 0 ? joint : mirrorJoint(rig.skeleton, joint);
    for (const SurfacePoint& centre : centres) {
        Footprint footprint;
        press(footprint, surface, centre, joint, brush.radius);
        if (brush.mirrored) {
            const int strongest = rig.weights->of(surface.vertexAt(centre))[0].joint;
            const SurfacePoint opposite = surface.nearest(mirrorNear(rig.skeleton, strongest) * centre.position);
            if (opposite.distance < brush.radius) press(footprint, surface, opposite, twin, brush.radius);
        }
        dab(canvas, footprint, brush);
    }
    canvas.moveInto(rig);
    return rig;
}

Rig withPieceBound(Rig rig, const PaintSurface& surface, int vertex, int joint) {
    Canvas canvas(rig, surface);
    if (!canvas.accepts(joint)) return rig;
    for (const int node : surface.pieceOf(vertex)) canvas.set(node, {{joint, 1}});
    canvas.moveInto(rig);
    return rig;
}

Weights keepingPaint(Weights fresh, const Rig& rig) {
    if (!rig.painted || !rig.weights) return fresh;
    Row row;
    for (int vertex = 0; vertex < fresh.vertexCount(); ++vertex) {
        if (!(*rig.painted)[vertex]) continue;
        const auto painted = rig.weights->of(vertex);
        row.assign(painted.begin(), painted.end());
        if (countOf(row) == fresh.slots) // Normalising again could change the last bit.
            std::ranges::copy(row, &fresh.influences[static_cast<size_t>(vertex) * fresh.slots]);
        else
            fresh.set(vertex, row);
    }
    return fresh;
}

} // namespace marrow
