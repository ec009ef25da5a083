#include "core/io/common/hierarchy.h"

#include "core/io/common/bind_pose.h"
#include "core/io/common/refusal.h"
#include "core/io/common/text.h"

#include <optional>
#include <set>

namespace marrow::io {
namespace {

/// Node numbers with parents first, and otherwise in the file's order.
std::vector<int> parentsFirst(const std::vector<Node>& nodes) {
    constexpr int unseen = 0, onPath = -1;
    std::vector<int> order, depths(nodes.size(), unseen), path;
    for (int start = 0; start < countOf(nodes); ++start) {
        int node = start;
        for (; node >= 0 && depths[node] == unseen; node = nodes[node].parent) {
            depths[node] = onPath;
            path.push_back(node);
        }
        if (node >= 0 && depths[node] == onPath) refuseCycle();
        for (int depth = node < 0 ? 0 : depths[node]; !path.empty(); path.pop_back()) {
            checkDepth(depths[path.back()] = ++depth);
            order.push_back(path.back());
        }
    }
    return order;
}

/// Depth first, so that a limb's joints follow one another.
std::vector<int> treeOrder(const std::vector<Node>& nodes) {
    std::vector<std::vector<int>> children(nodes.size());
    std::vector<int> order, pending;
    for (int node = countOf(nodes) - 1; node >= 0; --node)
        (nodes[node].parent < 0 ? pending : children[nodes[node].parent]).push_back(node);
    while (!pending.empty()) {
        order.push_back(pending.back());
        pending.pop_back();
        pending.insert(pending.end(), children[order.back()].begin(), children[order.back()].end());
    }
    return order;
}

bool alike(const JointPose& a, const JointPose& b, float reach) {
    return a.rotation.angularDistance(b.rotation) < 2e-5f && (a.translation - b.translation).norm() <= reach &&
           (a.scale - b.scale).norm() <= 2e-5f * a.scale.norm();
}

bool isStill(const Track& track, float reach) {
    return std::ranges::all_of(track.keys, [&](const JointPose& key) { return alike(key, track.keys.front(), reach); });
}

std::vector<bool> chooseJoints(const Model& model, const std::vector<int>& order) {
    const auto& nodes = model.nodes;
    std::vector<bool> joint(nodes.size()), matters(nodes.size()), above(nodes.size()), below(nodes.size());
    for (size_t node = 0; node < nodes.size(); ++node) joint[node] = nodes[node].isJoint;
    for (const Skin& skin : model.skins)
        for (const int node : skin.nodes) joint[node] = true;
    // Some files of motion alone mark no node as a joint.
    if (model.parts.empty() && !model.clips.empty() && std::ranges::count(joint, true) == 0) joint.flip();
    matters = joint;
    for (const Part& part : model.parts)
        if (part.node >= 0 && part.skin < 0) matters[part.node] = true;
    const auto spreadUp = [&](std::vector<bool>& marks) {
        for (auto node = order.rbegin(); node != order.rend(); ++node)
            if (marks[*node] && nodes[*node].parent >= 0) marks[nodes[*node].parent] = true;
    };
    spreadUp(matters);
    for (const Clip& clip : model.clips)
        for (const Track& track : clip.tracks)
            if (matters[track.joint] && !joint[track.joint])
                joint[track.joint] = !isStill(track, 1e-5f * track.keys.front().translation.norm() + 1e-7f);
    above = joint;
    spreadUp(above);
    for (const int node : order) below[node] = joint[node] || (nodes[node].parent >= 0 && below[nodes[node].parent]);
    for (const int node : order) joint[node] = above[node] && below[node];
    return joint;
}

/// The transform above a top joint while `tracks` (one or none for each node) play. Whatever moves is a joint.
Affine stillFrame(const Model& model, const std::vector<const Track*>& tracks, int node) {
    Affine frame = Affine::Identity();
    for (; node >= 0; node = model.nodes[node].parent)
        frame = (tracks[node] ? matrixOf(tracks[node]->keys.front()) : model.nodes[node].local) * frame;
    return model.toWorld * frame;
}

/// The changes of a joint or a plain node from `rigid`, its bind frame without scale.
std::optional<Track> trackOf(const Model& model, const Hierarchy& hierarchy, const std::vector<const Track*>& tracks,
                             int node, const Affine& rigid, float reach) {
    const int parent = model.nodes[node].parent, joint = hierarchy.jointOf[node] < 0 ? node : hierarchy.jointOf[node];
    const bool isTop = parent < 0 || (hierarchy.jointOf[node] >= 0 && hierarchy.carrierOf[parent] < 0);
    const Affine before =
        rigid.inverse(Eigen::Isometry) * (isTop ? stillFrame(model, tracks, parent) : hierarchy.bindFrames[parent]);
    Affine after = Affine::Identity();
    after.linear() = hierarchy.bindFrames[node].linear().inverse() * rigid.linear();
    if (!after.matrix().allFinite()) return std::nullopt;

    Track track{joint, tracks[node] ? tracks[node]->times : std::vector{0.0f}, {}};
    for (size_t index = 0; index < track.times.size(); ++index) {
        const Affine change =
            before * (tracks[node] ? matrixOf(tracks[node]->keys[index]) : model.nodes[node].local) * after;
        if (!change.matrix().allFinite()) refuseNotFinite();
        JointPose key = decomposed(change);
        if (key.scale.isOnes(2e-5f)) key.scale.setOnes();
        if (key.translation.norm() <= reach) key.translation.setZero();
        track.keys.push_back(key);
    }
    if (!isStill(track, reach)) return track;
    if (alike(track.keys.front(), {}, reach)) return std::nullopt;
    return Track{joint, {0}, {track.keys.front()}};
}

/// Whether every joint comes after the joints above it.
bool jointsAreInOrder(const std::vector<Node>& nodes, const std::vector<bool>& isJoint) {
    for (int node = 0; node < countOf(nodes); ++node)
        if (const int parent = nodes[node].parent; isJoint[node] && parent > node && isJoint[parent]) return false;
    return true;
}

/// The nodes whose tracks neither a joint's tracks take in nor a skin overrules.
std::vector<bool> plainNodes(const Model& model, const Hierarchy& hierarchy) {
    std::vector<bool> plain(model.nodes.size(), true);
    for (int node : hierarchy.nodeOf)
        for (; node >= 0 && plain[node]; node = model.nodes[node].parent) plain[node] = false;
    for (const Part& part : model.parts)
        if (part.node >= 0 && part.skin >= 0) plain[part.node] = false;
    return plain;
}

} // namespace

Hierarchy hierarchyOf(const Model& model) {
    const auto order = parentsFirst(model.nodes);
    const auto isJoint = chooseJoints(model, order);
    checkJointCount(static_cast<double>(std::ranges::count(isJoint, true)));
    Hierarchy hierarchy;
    hierarchy.bindFrames = bindFramesOf(model, order);
    hierarchy.jointOf = hierarchy.carrierOf = std::vector(model.nodes.size(), -1);
    auto jointOrder = treeOrder(model.nodes);
    if (jointsAreInOrder(model.nodes, isJoint)) std::ranges::sort(jointOrder); // Such a file keeps its own order.
    std::set<std::string> origins{std::string(stillOrigin)};
    for (const int index : jointOrder) {
        if (!isJoint[index]) continue;
        const Node& node = model.nodes[index];
        const int above = node.parent < 0 ? -1 : hierarchy.jointOf[node.parent];
        if (!hierarchy.bindFrames[index].matrix().allFinite()) refuseNotFinite();
        const JointPose frame = decomposed(hierarchy.bindFrames[index]);
        if (!frame.rotation.coeffs().allFinite() || !std::isfinite(frame.translation.squaredNorm())) refuseNotFinite();
        hierarchy.carrierOf[index] = hierarchy.jointOf[index] = hierarchy.skeleton.size();
        hierarchy.nodeOf.push_back(index);
        hierarchy.skeleton.joints.push_back(
            {.name = node.name.empty() ? "joint_" + std::to_string(index) : asUtf8(node.name),
             .parent = above,
             .position = frame.translation,
             .orientation = frame.rotation,
             .role = node.role});
        Joint& joint = hierarchy.skeleton.joints.back();
        for (joint.origin = joint.name; !origins.insert(joint.origin).second;)
            joint.origin += '#' + std::to_string(index);
    }
    for (const int index : order)
        if (const int parent = model.nodes[index].parent; !isJoint[index] && parent >= 0)
            hierarchy.carrierOf[index] = hierarchy.carrierOf[parent];
    return hierarchy;
}

std::vector<std::shared_ptr<const Clip>> clipsOf(const Model& model, const Hierarchy& hierarchy, const Asset& asset) {
    const auto plain = plainNodes(model, hierarchy);
    Box bounds;
    for (const Joint& joint : hierarchy.skeleton.joints) bounds.extend(joint.position);
    const float reach = bounds.isEmpty() ? 0 : 2e-6f * bounds.diagonal().norm();
    std::vector<std::shared_ptr<const Clip>> clips;
    for (const Clip& given : model.clips) {
        std::vector<const Track*> tracks(model.nodes.size());
        for (const Track& track : given.tracks) tracks[track.joint] = &track;
        Clip clip{asUtf8(given.name), {}, given.morphTracks, {}, given.valueTracks, given.extras};
        for (int joint = 0; joint < hierarchy.skeleton.size(); ++joint)
            if (auto track = trackOf(model, hierarchy, tracks, hierarchy.nodeOf[joint],
                                     hierarchy.skeleton.joints[joint].frame(), reach))
                clip.tracks.push_back(std::move(*track));
        for (const Track& keys : given.tracks) {
            if (!plain[keys.joint]) continue;
            const JointPose rest = decomposed(asset.nodes[keys.joint].frame);
            if (auto track = trackOf(model, hierarchy, tracks, keys.joint, matrixOf({rest.rotation, rest.translation}),
                                     std::max(reach, 2e-6f * rest.translation.norm())))
                clip.nodeTracks.push_back(std::move(*track));
        }
        if (clip.tracks.empty() && clip.morphTracks.empty() && clip.nodeTracks.empty() && clip.valueTracks.empty()) {
            if (hierarchy.skeleton.joints.empty()) continue;
            clip.tracks.push_back({0, {0}, {JointPose{}}});
        }
        // Dropping the keys of joints that keep still must not shorten the clip.
        if (clip.duration() < given.duration() && !clip.tracks.empty()) {
            Track& first = clip.tracks.front();
            first.times.push_back(given.duration());
            first.keys.push_back(JointPose(first.keys.back()));
        }
        clips.push_back(std::make_shared<Clip>(std::move(clip)));
    }
    return clips;
}

} // namespace marrow::io
