#include "training/humanoid/makehuman.h"

namespace marrow::humanoid {
namespace {

using Shares = std::map<std::string, float, std::less<>>;

/// Shares a slider's value between the two levels around it.
void share(Shares& shares, float value, const std::vector<std::pair<std::string, float>>& levels) {
    for (const auto& level : levels) shares[level.first] = 0;
    size_t upper = 1;
    while (upper + 1 < levels.size() && value > levels[upper].second) ++upper;
    const float along = (value - levels[upper - 1].second) / (levels[upper].second - levels[upper - 1].second);
    shares[levels[upper - 1].first] = 1 - along;
    shares[levels[upper].first] = along;
}

Shares sharesOf(const Build& build) {
    Shares shares{{"universal", 1},
                  {"african", build.ancestry[0]},
                  {"asian", build.ancestry[1]},
                  {"caucasian", build.ancestry[2]}};
    share(shares, build.gender, {{"female", 0}, {"male", 1}});
    share(shares, build.age, {{"baby", 0}, {"child", 0.1875f}, {"young", 0.5f}, {"old", 1}});
    share(shares, build.proportions, {{"uncommonproportions", 0}, {"", 0.5f}, {"idealproportions", 1}});
    for (const auto& [name, value] : Shares{{"muscle", build.muscle},
                                            {"weight", build.weight},
                                            {"height", build.height},
                                            {"cup", build.cup},
                                            {"firmness", build.firmness}})
        share(shares, value, {{"min" + name, 0}, {"average" + name, 0.5f}, {"max" + name, 1}});
    return shares;
}

/// The product of the shares of the levels in a target's name; 0 if it is not made of levels.
float macroWeight(std::string_view path, const Shares& shares) {
    float weight = 1;
    for (size_t begin = path.rfind('/') + 1; begin < path.size() && weight > 0;) {
        const size_t end = std::min(path.find('-', begin), path.size());
        const auto found = shares.find(path.substr(begin, end - begin));
        weight *= found == shares.end() ? 0 : found->second;
        begin = end + 1;
    }
    return weight;
}

void wear(Puppet& puppet, const MakeHuman::Asset& asset, const std::vector<Vec3>& body,
          const std::vector<bool>& hidden) {
    Vec3 scale = Vec3::Ones();
    for (int axis = 0; axis < 3; ++axis)
        if (const auto& [from, to, length] = asset.rulers[axis]; length > 0)
            scale[axis] = std::abs(body[from][axis] - body[to][axis]) / length;
    TriangleMesh fitted{{}, asset.triangles};
    for (const auto& [vertices, shares, offset] : asset.anchors)
        fitted.positions.emplace_back(shares[0] * body[vertices[0]] + shares[1] * body[vertices[1]] +
                                      shares[2] * body[vertices[2]] + scale.cwiseProduct(offset));
    const auto covered = [&](int vertex) {
        return std::ranges::count_if(asset.anchors[vertex].vertices, [&](int source) { return hidden[source]; }) >= 2;
    };
    if (asset.slot == "proxy")
        std::erase_if(fitted.triangles, [&](const Triangle& face) { return std::ranges::all_of(face, covered); });
    append(puppet.mesh, fitted);
    puppet.weights.influences.insert(puppet.weights.influences.end(), asset.weights.influences.begin(),
                                     asset.weights.influences.end());
}

} // namespace

Build randomBuild(const MakeHuman& data, Random& random) {
    const auto about = [&](float mean, float deviation) {
        return std::clamp(mean + random.normal(deviation), 0.0f, 1.0f);
    };
    Build build{random.chance(0.7f) ? static_cast<float>(random.below(2)) : random.uniform(),
                random.chance(0.15f) ? random.uniform(0.05f, 0.45f) : random.uniform(0.45f, 1),
                about(0.5f, 0.25f),
                about(0.5f, 0.27f),
                about(0.5f, 0.1f),
                about(0.6f, 0.25f),
                about(0.5f, 0.2f),
                about(0.5f, 0.2f)};
    build.ancestry = random.direction().cwiseAbs2();
    for (const MakeHuman::Slider& slider : data.sliders) {
        if (slider.name.find("trans-in-out") != std::string::npos || !random.chance(0.35f)) continue;
        const float value = std::clamp(random.normal(0.3f), -1.0f, 1.0f);
        for (const std::string& target : value < 0 ? slider.negative : slider.positive)
            build.targets[target] = std::abs(value);
    }
    for (const auto& [name, target] : data.targets)
        if (name.starts_with("bodyshapes/") && random.chance(0.015f)) build.targets[name] = random.uniform();
    return build;
}

std::vector<Vec3> morphed(const MakeHuman& data, const Build& build) {
    const Shares shares = sharesOf(build);
    std::vector<Vec3> body = data.base.positions;
    for (const auto& [name, target] : data.targets) {
        const float weight = build.targets.contains(name) ? build.targets.at(name) : macroWeight(name, shares);
        if (weight > 0)
            for (const auto& [vertex, offset] : target) body.at(vertex) += weight * offset;
    }
    return body;
}

Wardrobe randomWardrobe(const MakeHuman& data, Random& random) {
    Wardrobe worn;
    const auto choose = [&](const std::string& slot, float probability) {
        Wardrobe rack;
        for (const MakeHuman::Asset& asset : data.assets)
            if (asset.slot == slot) rack.push_back(&asset);
        const bool taken = random.chance(probability);
        if (taken) worn.push_back(random.pick(rack));
        return taken;
    };
    choose("proxy", 0.5f);
    if (!choose("outfit", 0.45f) && !choose("dress", 0.25f)) {
        choose("top", 0.7f);
        choose("bottom", 0.8f);
    }
    choose("coat", 0.08f);
    choose("shoes", 0.75f);
    choose("hair", 0.7f);
    choose("hat", 0.12f);
    return worn;
}

Puppet dressed(const MakeHuman& data, const std::vector<Vec3>& body, const Wardrobe& wardrobe) {
    Puppet puppet{{body, data.base.triangles}, data.weights};
    std::vector<bool> hidden(body.size());
    for (const MakeHuman::Asset* asset : wardrobe) {
        for (const int vertex : asset->hides) hidden.at(vertex) = true;
        if (asset->slot == "proxy") puppet.mesh.triangles.clear();
    }
    std::erase_if(puppet.mesh.triangles,
                  [&](const Triangle& face) { return hidden[face[0]] && hidden[face[1]] && hidden[face[2]]; });
    for (const MakeHuman::Asset* asset : wardrobe) wear(puppet, *asset, body, hidden);
    for (int joint = 0; joint < puppet.skeleton.size(); ++joint) {
        Vec3& position = puppet.skeleton.joints[joint].position = Vec3::Zero();
        for (const int vertex : data.jointVertices[joint])
            position += body[vertex] / countOf(data.jointVertices[joint]);
    }
    orientHumanoid(puppet.skeleton);
    return puppet;
}

Pose storedPose(const Skeleton& skeleton, const std::vector<Quat>& turns) {
    Pose pose(turns.size());
    for (int index = 1; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        pose[index].rotation =
            joint.orientation.conjugate() * turns[joint.parent].conjugate() * turns[index] * joint.orientation;
    }
    return pose;
}

} // namespace marrow::humanoid
