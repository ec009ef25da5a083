#include "core/edit/weight_canvas.h"

#include "core/edit/joint_edits.h"

namespace marrow {

void accumulate(WeightRow& row, int joint, float weight) {
    if (weight == 0 || !std::isfinite(weight)) return;
    const auto same = std::ranges::find(row, joint, &Influence::joint);
    if (same == row.end())
        row.push_back({joint, weight});
    else
        same->weight += weight;
}

WeightRow weightsOn(const TriangleMesh& mesh, const Weights& weights, const SurfacePoint& point) {
    WeightRow row;
    for (int corner = 0; corner < 3; ++corner)
        for (const auto& [joint, weight] : weights.of(mesh.triangles[point.triangle][corner]))
            accumulate(row, joint, point.barycentric[corner] * weight);
    return row;
}

WeightCanvas::WeightCanvas(const Rig& rig, const PaintSurface& surface, VertexMask mask)
    : skeleton_(rig.skeleton), surface_(surface), mask_(mask), weights_(*rig.weights),
      painted_(rig.painted ? *rig.painted : std::vector<std::uint8_t>(weights_.vertexCount())) {
    for (const Joint& joint : skeleton_.joints)
        locked_.push_back(std::ranges::find(rig.lockedJoints, joint.name) != rig.lockedJoints.end());
}

bool WeightCanvas::accepts(int joint) const {
    return joint >= 0 && skeleton_.joints[joint].carriesWeight() && !locked_[joint];
}

void WeightCanvas::set(int node, int joint, float weight) {
    WeightRow row;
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
    set(node, std::move(row));
}

void WeightCanvas::set(int node, WeightRow row) {
    if (!covers(node)) return;
    WeightRow kept;
    float room = 1, total = 0;
    for (const Influence& influence : at(node))
        if (locked_[influence.joint] && influence.weight > 0) room -= kept.emplace_back(influence).weight;
    std::erase_if(row, [&](const Influence& influence) { return locked_[influence.joint] || influence.weight <= 0; });
    std::ranges::stable_sort(row, std::greater{}, &Influence::weight);
    row.resize(std::min(row.size(), weights_.slots - kept.size()));
    for (const Influence& influence : row) total += influence.weight;
    if (row.empty() || room < 1e-6f) return;
    for (const auto& [joint, weight] : row) kept.push_back({joint, weight * room / total});
    for (const int vertex : surface_.verticesOf(node)) {
        WeightRow candidates = kept;
        weights_.set(vertex, candidates);
        painted_[vertex] = 1;
    }
}

void WeightCanvas::moveInto(Rig& rig) {
    rig.weights = std::make_shared<Weights>(std::move(weights_));
    rig.painted = std::make_shared<std::vector<std::uint8_t>>(std::move(painted_));
}

/// Where weight goes that is taken from a joint that had it all.
int WeightCanvas::neighbourOf(int joint) const {
    for (int up = skeleton_.joints[joint].parent; up >= 0; up = skeleton_.joints[up].parent)
        if (accepts(up)) return up;
    const int child = mainChild(skeleton_, joint);
    return accepts(child) ? child : joint;
}

} // namespace marrow
