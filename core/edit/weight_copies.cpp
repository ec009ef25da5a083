#include "core/edit/weight_copies.h"

#include "core/base/parallel.h"
#include "core/edit/body_mirror.h"
#include "core/edit/joint_edits.h"
#include "core/model/deform.h"

namespace marrow {
namespace {

/// With `rowAt(node)` at every node of the mask for which it is not empty.
Rig withRows(Rig rig, const PaintSurface& surface, VertexMask mask, const std::function<WeightRow(int)>& rowAt) {
    WeightCanvas canvas(rig, surface, mask);
    parallelFor(surface.nodeCount(), 256, [&](int node) {
        if (canvas.covers(node)) canvas.set(node, rowAt(node));
    });
    canvas.moveInto(rig);
    return rig;
}

Rig withNearestWeights(const Rig& rig, const PaintSurface& surface, VertexMask mask, const TriangleMesh& source,
                       const Weights& weights) {
    if (source.triangles.empty()) return rig;
    const RayCaster rays(source);
    return withRows(rig, surface, mask,
                    [&](int node) { return weightsOn(source, weights, rays.nearest(surface.placeOf(node))); });
}

/// For each joint of `from`, the joint of `to` that has its name or its role, or -1.
std::vector<int> namesakes(const Skeleton& from, const Skeleton& to) {
    std::vector<int> matches;
    for (const Joint& joint : from.joints) {
        const int named = to.find(joint.name);
        const int match = named >= 0 || joint.role.empty() ? named : to.findRole(joint.role);
        matches.push_back(match >= 0 && to.joints[match].kind != JointKind::Control ? match : -1);
    }
    return matches;
}

/// For each joint of `from`, what lays its bone on its match's.
std::vector<Affine> ontoMatches(const Skeleton& from, const Skeleton& to, std::span<const int> matches) {
    Vec3 fromMiddle(0, 0, 0), toMiddle(0, 0, 0);
    std::vector<int> matched;
    for (int joint = 0; joint < from.size(); ++joint)
        if (matches[joint] >= 0) matched.push_back(joint);
    for (const int joint : matched) {
        fromMiddle += from.joints[joint].position / static_cast<float>(matched.size());
        toMiddle += to.joints[matches[joint]].position / static_cast<float>(matched.size());
    }
    Mat3 correlation = Mat3::Zero();
    float fromLength = 0, toLength = 0; // Of the bones, which no pose changes.
    for (const int joint : matched) {
        const Vec3 &source = from.joints[joint].position, &target = to.joints[matches[joint]].position;
        correlation += (target - toMiddle) * (source - fromMiddle).transpose();
        const int parent = from.joints[joint].parent;
        if (parent < 0 || matches[parent] < 0) continue;
        fromLength += (source - from.joints[parent].position).norm();
        toLength += (target - to.joints[matches[parent]].position).norm();
    }
    const Mat3 whole = (fromLength > 0 ? toLength / fromLength : 1) * nearestRotation(correlation);
    std::vector<Affine> moves;
    for (int joint = 0; joint < from.size(); ++joint) {
        const Joint& own = from.joints[joint];
        Affine move =
            own.parent >= 0 ? moves[own.parent] : Eigen::Translation3f(toMiddle - whole * fromMiddle) * Affine(whole);
        if (const int match = matches[joint]; match >= 0) {
            const Vec3& target = to.joints[match].position;
            if (const int child = mainChild(from, joint); child >= 0 && matches[child] >= 0)
                move.prerotate(rotationBetween(move.linear() * (from.joints[child].position - own.position),
                                               to.joints[matches[child]].position - target));
            move.translation() = target - move.linear() * own.position;
        }
        moves.push_back(move);
    }
    return moves;
}

} // namespace

Rig withWeightsMirrored(Rig rig, const PaintSurface& surface, Side from, VertexMask mask) {
    const BodyMirror mirror(rig.skeleton, surface);
    const auto before = rig.weights;
    return withRows(std::move(rig), surface, mask, [&](int node) {
        const auto other = mirror.opposite(surface.placeOf(node), surface.normalOf(node));
        if (!other || other->side == from) return WeightRow();
        WeightRow row = mirror.swapped(weightsOn(surface.mesh(), *before, other->point));
        if (other->side == Side::Centre)
            for (const auto& [joint, weight] : before->of(surface.verticesOf(node)[0])) accumulate(row, joint, weight);
        return row;
    });
}

Rig withWeightsOfMesh(Rig rig, const PaintSurface& surface, int source, VertexMask mask) {
    int first = 0;
    for (int mesh = 0; mesh < source; ++mesh) first += countOf(rig.scene->meshes[mesh].positions);
    TriangleMesh donor{surface.mesh().positions, triangulated(rig.scene->meshes[source])};
    for (Triangle& triangle : donor.triangles)
        for (int& vertex : triangle) vertex += first;
    return withNearestWeights(rig, surface, mask, donor, *rig.weights);
}

Result<Rig> withWeightsOf(Rig rig, const PaintSurface& surface, const Rig& donor, VertexMask mask) {
    if (!donor.weights)
        return Error{Problem::Unsuitable, Message::tr("That file has no weights. Choose a character that is skinned.")};
    const auto matches = namesakes(donor.skeleton, rig.skeleton);
    const auto carries = [&](int match) { return match >= 0 && rig.skeleton.joints[match].carriesWeight(); };
    if (std::ranges::count_if(matches, carries) < 3)
        return Error{Problem::Unsuitable,
                     Message::tr("The joints in that file are not those of this rig. Choose a "
                                 "character with the same joint names, or the same kind of body.")};
    TriangleMesh laid = flattened(*donor.scene);
    laid.positions = deformed(laid.positions, *donor.weights, ontoMatches(donor.skeleton, rig.skeleton, matches));
    std::vector<int> heirs;
    for (int joint = 0; joint < donor.skeleton.size(); ++joint) {
        const int parent = donor.skeleton.joints[joint].parent;
        heirs.push_back(carries(matches[joint]) ? matches[joint]
                        : parent >= 0           ? heirs[parent]
                                                : *std::ranges::find_if(matches, carries));
    }
    return withNearestWeights(rig, surface, mask, laid, remapped(*donor.weights, heirs));
}

} // namespace marrow
