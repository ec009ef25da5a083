#include "core/model/asset.h"

#include <unordered_map>

namespace marrow {

const Asset& assetOf(const Scene& scene) {
    static const Asset none;
    return scene.asset ? *scene.asset : none;
}

std::vector<int> parentsFirst(const Asset& asset) {
    std::vector<int> order;
    std::vector<bool> seen(asset.nodes.size());
    for (int start = 0; start < countOf(asset.nodes); ++start) {
        const auto before = static_cast<std::ptrdiff_t>(order.size());
        for (int node = start; node >= 0 && !seen[node]; node = asset.nodes[node].parent) {
            seen[node] = true;
            order.push_back(node);
        }
        std::reverse(order.begin() + before, order.end());
    }
    return order;
}

std::vector<int> jointsOfNodes(const Asset& asset, const Skeleton& skeleton) {
    std::unordered_map<std::string_view, int> byOrigin;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (!skeleton.joints[joint].origin.empty()) byOrigin.try_emplace(skeleton.joints[joint].origin, joint);
    std::vector<int> joints;
    for (const SceneNode& node : asset.nodes) {
        const auto found = byOrigin.find(node.joint);
        joints.push_back(found == byOrigin.end() ? -1 : found->second);
    }
    return joints;
}

std::vector<int> carriersOfNodes(const Asset& asset, const Skeleton& skeleton) {
    auto carriers = jointsOfNodes(asset, skeleton);
    for (const int node : parentsFirst(asset))
        if (const int parent = asset.nodes[node].parent; carriers[node] < 0 && parent >= 0)
            carriers[node] = carriers[parent];
    return carriers;
}

std::vector<bool> nodesOnStage(const Asset& asset) {
    std::vector<bool> onStage(asset.nodes.size(), asset.scenes.empty());
    if (asset.scenes.empty()) return onStage;
    for (const int root : asset.scenes[0].roots) onStage[root] = true;
    for (const int node : parentsFirst(asset)) {
        const SceneNode& own = asset.nodes[node];
        if (const int above = own.parent >= 0 ? own.parent : own.traits.lodOf; above >= 0 && onStage[above])
            onStage[node] = true;
    }
    return onStage;
}

Asset transformed(Asset asset, const Affine& by) {
    const float scale = std::cbrt(std::abs(by.linear().determinant()));
    for (SceneNode& node : asset.nodes) {
        node.frame = by * node.frame;
        node.frame.linear() /= scale;
        node.traits.lodDistance *= scale;
    }
    for (SceneCamera& camera : asset.cameras) {
        camera.nearest *= scale;
        camera.farthest *= scale;
        if (camera.orthographic) camera.height *= scale;
    }
    for (SceneLight& light : asset.lights) light.range *= scale;
    asset.scale *= scale;
    return asset;
}

} // namespace marrow
