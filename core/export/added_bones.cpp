#include "core/export/added_bones.h"

#include "core/animation/driven.h"
#include "core/animation/sampling.h"
#include "core/base/parallel.h"
#include "core/geometry/weld.h"
#include "core/model/influences.h"
#include "core/model/parts.h"
#include "core/model/twist.h"

namespace marrow {
namespace {

/// A bone that was put into a chain, between its parent and the next joint that the rig had.
struct Link {
    int joint, next;
    bool inPalm, forks;
};

std::optional<Link> linkOf(const Layout& layout, const Preset& preset, int joint) {
    const auto& joints = layout.skeleton.joints;
    const PresetBone& bone = preset.bones[layout.bones[joint]];
    Link link{joint, joint, bone.role.find("metacarpal") != std::string::npos, false};
    if (bone.place != BonePlace::Between || (bone.side != Side::Centre && !link.inPalm)) return {};
    while (!joints[link.next].carriesWeight()) {
        const auto onward = std::ranges::find(preset.bones, layout.bones[link.next], &PresetBone::parent);
        link.forks |= std::ranges::count(joints, link.next, &Joint::parent) > 1;
        link.next = onward == preset.bones.end() ? -1 : layout.jointOf(static_cast<int>(onward - preset.bones.begin()));
        if (link.next < 0) return {};
    }
    return link;
}

/// How much of its parent's weight at `point` a link takes. Metacarpals lie side by side, and compete by `nearness`.
struct Claim {
    float share, nearness;
};

Claim claimOf(const Skeleton& skeleton, const Link& link, const Vec3& point) {
    const Joint& joint = skeleton.joints[link.joint];
    const Vec3 &from = joint.position, &to = skeleton.joints[link.next].position;
    const float length = (from - skeleton.joints[joint.parent].position).norm() + 1e-9f;
    const float share = smoothStep(-0.8f, 0.8f, (point - from).dot((to - from).normalized()) / length);
    if (!link.inPalm) return {share, 1};
    const float distance = distanceToSegment(point, from, to) / length;
    return {share * (1 - smoothStep(0.8f, 1.6f, distance)), std::pow(distance + 0.1f, -4.0f)};
}

Weights withLinkShares(const Weights& weights, std::span<const Vec3> positions, const Skeleton& skeleton,
                       const std::vector<Link>& links, int slots) {
    std::vector<std::vector<Link>> below(skeleton.joints.size());
    for (const Link& link : links) below[skeleton.joints[link.joint].parent].push_back(link);
    Weights result(weights.vertexCount(), slots);
    parallelBlocks(weights.vertexCount(), 4096, [&](int begin, int end) {
        std::vector<Influence> row;
        for (int vertex = begin; vertex < end; ++vertex) {
            row.assign(weights.of(vertex).begin(), weights.of(vertex).end());
            for (size_t slot = 0; slot < row.size(); ++slot) { // A link that is appended hands on to the next in turn.
                const Influence whole = row[slot];
                if (whole.weight == 0) continue;
                float total = 0;
                for (const Link& link : below[whole.joint])
                    total += claimOf(skeleton, link, positions[vertex]).nearness;
                for (const Link& link : below[whole.joint]) {
                    const Claim claim = claimOf(skeleton, link, positions[vertex]);
                    row.push_back({link.joint, whole.weight * claim.share * claim.nearness / total});
                    row[slot].weight -= row.back().weight;
                }
            }
            setFading(result, vertex, row);
        }
    });
    return result;
}

/// Gives armour, props and the like their earlier weights back.
void keepRigidPieces(const Rig& rig, const TriangleMesh& mesh, Weights& after) {
    const Weights& before = *rig.weights;
    const Welded welded = weld(mesh);
    const Pieces pieces = connectedPieces(welded.mesh);
    constexpr int unseen = -1, bends = -2;
    std::vector<int> jointOf(pieces.count, unseen);
    for (int vertex = 0; vertex < before.vertexCount(); ++vertex) {
        const Influence& first = before.of(vertex)[0];
        int& joint = jointOf[pieces.ofVertex[welded.vertexOf[vertex]]];
        joint = first.weight > 0.99f && (joint == unseen || joint == first.joint) ? first.joint : bends;
    }
    std::vector<Influence> row;
    for (int vertex = 0; vertex < before.vertexCount(); ++vertex) {
        const bool isRigidPart = rig.parts && rig.parts->of(vertex).kind == PartKind::Rigid;
        if (!isRigidPart && jointOf[pieces.ofVertex[welded.vertexOf[vertex]]] == bends) continue;
        row.assign(before.of(vertex).begin(), before.of(vertex).end());
        after.set(vertex, row);
    }
}

/// The link takes a part of the next joint's turn, and the next joint makes up for it exactly.
void shareTurn(Clip& clip, const Skeleton& skeleton, const Link& link) {
    const auto track = std::ranges::find(clip.tracks, link.next, &Track::joint);
    if (track == clip.tracks.end() || link.forks || std::ranges::count(clip.tracks, link.joint, &Track::joint) > 0)
        return;
    const Joint &joint = skeleton.joints[link.joint], &next = skeleton.joints[link.next];
    const float above = (joint.position - skeleton.joints[joint.parent].position).norm();
    const float share = link.inPalm ? 0.08f : above / (above + (next.position - joint.position).norm() + 1e-9f);
    const auto times = filledIn(track->times, 30);
    Track taken{link.joint, times}, left{link.next, times};
    for (const float seconds : times) {
        JointPose key = track->at(seconds);
        const Quat part = Quat::Identity().slerp(share, key.rotation);
        const Quat inModel = next.orientation * part * next.orientation.conjugate();
        const Vec3 lever = next.orientation.conjugate() * (next.position - joint.position);
        taken.keys.push_back({(joint.orientation.conjugate() * inModel * joint.orientation).normalized()});
        key.rotation = (part.conjugate() * key.rotation).normalized();
        key.translation = part.conjugate() * (lever + key.translation) - lever;
        left.keys.push_back(key);
    }
    *track = std::move(left);
    clip.tracks.push_back(std::move(taken));
}

} // namespace

Rig withAddedBonesAtWork(Rig rig, const Layout& layout, const Preset& preset) {
    auto& joints = rig.skeleton.joints;
    std::vector<Link> links;
    std::vector<bool> woken(joints.size());
    for (int index = 0; index < countOf(joints); ++index) {
        Joint& joint = joints[index];
        if (layout.bones[index] < 0 || joint.carriesWeight() || joint.parent < 0) continue;
        if (!joints[joint.parent].carriesWeight()) continue;
        if (joint.role.find("_twist_") != std::string::npos) {
            joint.kind = JointKind::Twist;
        } else if (const auto link = linkOf(layout, preset, index)) {
            joint.kind = JointKind::Deform;
            links.push_back(*link);
        }
        woken[index] = joint.carriesWeight();
    }
    if (std::ranges::count(woken, true) == 0) return rig;

    if (rig.weights) {
        const TriangleMesh mesh = flattened(*rig.scene);
        const int slots = std::max(rig.weights->slots, preset.maxInfluences);
        Weights weights = withLinkShares(*rig.weights, mesh.positions, rig.skeleton, links, slots);
        weights = withTwistShares(weights, mesh.positions, rig.skeleton);
        keepRigidPieces(rig, mesh, weights);
        rig.weights = std::make_shared<Weights>(std::move(weights));
    }
    for (auto& shared : rig.clips) {
        Clip clip = *shared;
        std::erase_if(clip.tracks, [&](const Track& track) { return woken[track.joint] && staysAtRest(track); });
        for (const Link& link : links) shareTurn(clip, rig.skeleton, link);
        shared = std::make_shared<Clip>(std::move(clip));
    }
    return withDriversBaked(std::move(rig));
}

} // namespace marrow
