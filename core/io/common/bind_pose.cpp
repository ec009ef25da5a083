#include "core/io/common/bind_pose.h"

namespace marrow::io {
namespace {

bool isInvertible(const Affine& matrix) {
    return matrix.matrix().allFinite() && matrix.inverse().matrix().allFinite();
}

/// Works out the bind pose skin by skin. A node that no skin binds keeps its place on its parent.
class BindPose {
public:
    BindPose(const Model& model, const std::vector<int>& order)
        : model_(model), order_(order), bound_(model.nodes.size()), frames_(model.nodes.size()) {
        update();
    }

    void add(const Skin& skin) {
        if (std::ranges::all_of(skin.nodes, [&](int node) { return bound_[node]; })) return;
        const auto weighted = weightedIn(skin);
        const Affine placement = skin.bindFrames.empty() ? placementOf(skin, weighted) : model_.toWorld;
        for (size_t index = 0; index < skin.nodes.size(); ++index) {
            if (skin.bindFrames.empty() && !weighted[index] && isPlaceholder(skin, index)) continue;
            const Affine frame =
                placement * (skin.bindFrames.empty() ? skin.inverseBinds[index].inverse() : skin.bindFrames[index]);
            if (bound_[skin.nodes[index]] || !isInvertible(frame)) continue;
            frames_[skin.nodes[index]] = frame;
            bound_[skin.nodes[index]] = true;
        }
        update();
    }

    [[nodiscard]] const std::vector<Affine>& frames() const { return frames_; }

private:
    void update() {
        for (const int node : order_) {
            const int parent = model_.nodes[node].parent;
            if (!bound_[node])
                frames_[node] = (parent < 0 ? model_.toWorld : frames_[parent]) * model_.nodes[node].local;
        }
    }

    [[nodiscard]] std::vector<bool> weightedIn(const Skin& skin) const {
        std::vector<bool> weighted(skin.nodes.size());
        for (const Part& part : model_.parts)
            if (part.skin == &skin - model_.skins.data())
                for (const auto& [joint, weight] : part.influences)
                    if (weight > 0 && static_cast<size_t>(joint) < weighted.size()) weighted[joint] = true;
        return weighted;
    }

    /// Some converters give every joint without weight the identity, which only for a root can be its true matrix.
    [[nodiscard]] bool isPlaceholder(const Skin& skin, size_t index) const {
        return skin.inverseBinds[index].matrix().isIdentity(0) &&
               std::ranges::count(skin.nodes, model_.nodes[skin.nodes[index]].parent) > 0;
    }

    /// Inverse bind matrices fix the pose but not where it stands. That comes from a joint that an earlier skin placed,
    /// or else from the root joint.
    [[nodiscard]] Affine placementOf(const Skin& skin, const std::vector<bool>& weighted) const {
        const auto [byRoot, isSettled] = placementByTop(skin, std::vector(skin.nodes.size(), true));
        if (byRoot.matrix().isIdentity(1e-5f)) return Affine::Identity();
        if (isSettled || standsInBindPose(skin, byRoot)) return byRoot;
        // No animation leaves the body an exact quarter turn from its root: then the root's matrix is a placeholder.
        const Affine byBody = placementByTop(skin, weighted).first;
        const Mat3 between = byRoot.linear().inverse() * byBody.linear();
        const bool isQuarterTurn =
            (between - between.array().round().matrix()).norm() < 0.01f && between.isUnitary(0.01f);
        return isQuarterTurn && std::abs(between.trace() - 1) < 0.1f ? byBody : withoutRootPose(skin, byRoot);
    }

    /// Of the `eligible` joints, by one that is bound already (and then true), or by the one with most below it.
    [[nodiscard]] std::pair<Affine, bool> placementByTop(const Skin& skin, const std::vector<bool>& eligible) const {
        std::vector<int> carried(frames_.size());
        for (const int node : skin.nodes) carried[node] = 1;
        for (auto node = order_.rbegin(); node != order_.rend(); ++node)
            if (const int parent = model_.nodes[*node].parent; parent >= 0) carried[parent] += carried[*node];
        Affine best = model_.toWorld;
        std::pair<bool, int> bestRank{false, 0};
        for (size_t index = 0; index < skin.nodes.size(); ++index) {
            const int node = skin.nodes[index];
            const std::pair<bool, int> rank{bound_[node], carried[node]};
            if (!eligible[index] || rank <= bestRank || !isInvertible(frames_[node] * skin.inverseBinds[index]))
                continue;
            best = frames_[node] * skin.inverseBinds[index];
            bestRank = rank;
        }
        return {best, bestRank.first};
    }

    [[nodiscard]] bool standsInBindPose(const Skin& skin, const Affine& placement) const {
        for (size_t index = 0; index < skin.nodes.size(); ++index)
            if (!(frames_[skin.nodes[index]] * skin.inverseBinds[index]).isApprox(placement, 1e-3f)) return false;
        return true;
    }

    /// The nodes hold a frame of some animation, which may tilt the root as well. Exporters bind either in the world or
    /// in the mesh node's space, so whichever of those is near to the root's placement is the true one.
    [[nodiscard]] Affine withoutRootPose(const Skin& skin, const Affine& byRoot) const {
        std::vector<Affine> candidates{model_.toWorld};
        for (const Part& part : model_.parts)
            if (part.skin == &skin - model_.skins.data() && part.node >= 0) candidates.push_back(frames_[part.node]);
        Affine best = byRoot;
        float nearest = 1.3f; // A turn of 55 degrees.
        for (const Affine& candidate : candidates) {
            const float distance = (candidate.linear().inverse() * byRoot.linear() - Mat3::Identity()).norm();
            if (candidate.isApprox(byRoot, 1e-4f)) return candidate;
            if (!(distance < nearest)) continue;
            best = candidate;
            nearest = distance;
        }
        return best;
    }

    const Model& model_;
    const std::vector<int>& order_;
    std::vector<bool> bound_;
    std::vector<Affine> frames_;
};

} // namespace

std::vector<Affine> bindFramesOf(const Model& model, const std::vector<int>& order) {
    std::vector<const Skin*> skins;
    for (const Skin& skin : model.skins) skins.push_back(&skin);
    std::ranges::stable_sort(skins, std::greater{}, [](const Skin* skin) { return skin->inverseBinds.size(); });
    BindPose pose(model, order);
    for (const Skin* skin : skins) pose.add(*skin);
    return pose.frames();
}

} // namespace marrow::io
