#include "training/skin/figures.h"

#include "core/base/must.h"
#include "training/humanoid/makehuman.h"

#include <nlohmann/json.hpp>

namespace marrow::skin {
namespace {

using humanoid::MakeHuman;
using nlohmann::json;

json readJson(const Path& path) {
    return json::parse(must(readFile(path)));
}

std::vector<int> verticesOf(const json& end, const json& groups) {
    if (end.at("strategy") == "MEAN") return end.at("vertex_indices");
    if (end.at("strategy") != "CUBE") return {end.at("vertex_index").get<int>()};
    std::vector<int> vertices;
    for (const json& range : groups.at(end.at("cube_name").get<std::string>()))
        for (int vertex = range[0]; vertex <= range[1]; ++vertex) vertices.push_back(vertex);
    return vertices;
}

Vec3 meanOf(const std::vector<int>& vertices, const std::vector<Vec3>& body) {
    Vec3 sum = Vec3::Zero();
    for (const int vertex : vertices) sum += body[vertex];
    return sum / countOf(vertices);
}

/// For the vertices of `dressed`: the body's own, and for each asset's those of the three that it follows.
Weights weightsOf(std::vector<std::vector<Influence>> rows, const humanoid::Wardrobe& wardrobe) {
    for (const MakeHuman::Asset* asset : wardrobe)
        for (const auto& anchor : asset->anchors) {
            std::vector<Influence> row;
            for (int corner = 0; corner < 3; ++corner)
                for (const auto& [joint, weight] : rows[anchor.vertices[corner]])
                    row.push_back({joint, anchor.shares[corner] * weight});
            rows.push_back(std::move(row));
        }
    Weights weights(countOf(rows), 4);
    for (int vertex = 0; vertex < countOf(rows); ++vertex) {
        rows[vertex].push_back({0, 1e-9f}); // For scaffolding that no bone claims.
        weights.set(vertex, rows[vertex]);
    }
    return weights;
}

/// Joints that move no face become ends and controls, as they do when a file is read.
void markWeightless(Skeleton& skeleton, const TriangleMesh& mesh, const Weights& weights) {
    std::vector<bool> used(skeleton.joints.size());
    for (const Triangle& face : mesh.triangles)
        for (const int vertex : face)
            for (const auto& [joint, weight] : weights.of(vertex)) used[joint] = used[joint] || weight > 1e-6f;
    const auto children = childLists(skeleton);
    for (int index = 0; index < skeleton.size(); ++index)
        if (Joint& joint = skeleton.joints[index]; !used[index])
            joint.kind = children[index].empty() && joint.parent >= 0 && used[joint.parent] ? JointKind::End
                                                                                            : JointKind::Control;
}

} // namespace

Figures::Figures(const Path& folder) : data_(must(humanoid::readMakeHuman(folder))) {
    for (const char* name : {"default", "game_engine", "mixamo", "mixamo_unity"})
        armatures_.push_back(readArmature(folder, name));
}

Figures::Armature Figures::readArmature(const Path& folder, const std::string& name) {
    const json file = readJson(folder / ("rigs/rig." + name + ".json")), bones = file.value("bones", file);
    const json groups = readJson(folder / "base/basemesh_vertex_groups.json");
    const json weights = readJson(folder / ("rigs/weights." + name + ".json")).at("weights");
    Armature armature;
    for (int parent = -1; parent < countOf(armature.bones); ++parent)
        for (const auto& [own, bone] : bones.items())
            if (bone.value("parent", json()) == (parent < 0 ? "" : armature.bones[parent].name))
                armature.bones.push_back(
                    {own, parent, verticesOf(bone.at("head"), groups), verticesOf(bone.at("tail"), groups)});
    for (int bone = 0; bone < countOf(armature.bones); ++bone)
        for (const json& entry : weights.value(armature.bones[bone].name, json::array())) {
            const size_t vertex = entry[0];
            armature.weights.resize(std::max(armature.weights.size(), vertex + 1));
            armature.weights[vertex].push_back({bone, entry[1]});
        }
    return armature;
}

void Figures::flattenFace(Armature& armature, Random& random) {
    const auto head = static_cast<int>(std::ranges::find(armature.bones, "head", &Bone::name) - armature.bones.begin());
    std::vector<float> kept(armature.bones.size(), 1);
    for (int index = head + 1; index < countOf(armature.bones); ++index) {
        Bone& bone = armature.bones[index];
        if (bone.parent < head || (bone.parent != head && armature.bones[bone.parent].parent != head)) continue;
        bone.parent = head;
        kept[index] = random.pick(std::array{0.0f, 0.0f, 0.7f, 1.0f});
    }
    for (auto& row : armature.weights) {
        float given = 0;
        for (auto& [joint, weight] : row) given += (1 - kept[joint]) * weight, weight *= kept[joint];
        if (given > 0) row.push_back({head, given});
    }
}

Rig Figures::any(Random& random) const {
    const int choice = random.pick(std::array{0, 0, 0, 1, 1, 2, 3});
    Armature armature = armatures_[choice];
    if (choice == 0 && random.chance(0.7f)) flattenFace(armature, random);
    const std::vector<Vec3> body = morphed(data_, randomBuild(data_, random));
    humanoid::Wardrobe wardrobe = randomWardrobe(data_, random);
    // Nothing else in the data hangs between two limbs, so dresses come oftener than they are worn.
    for (int again = 0; again < 4 && std::ranges::count(wardrobe, "dress", &MakeHuman::Asset::slot) == 0; ++again)
        wardrobe = randomWardrobe(data_, random);
    if (const auto eyes = std::ranges::find(data_.assets, "eyes", &MakeHuman::Asset::slot); eyes != data_.assets.end())
        wardrobe.push_back(&*eyes);
    const TriangleMesh mesh = dressed(data_, body, wardrobe).mesh;

    armature.weights.resize(body.size());
    const auto weights = std::make_shared<Weights>(weightsOf(std::move(armature.weights), wardrobe));
    Skeleton skeleton;
    for (const auto& [name, parent, head, tail] : armature.bones) {
        const Vec3 pivot = meanOf(head, body);
        skeleton.joints.push_back({name, parent, pivot, frameAlong(meanOf(tail, body) - pivot, Vec3::UnitZ())});
    }
    markWeightless(skeleton, mesh, *weights);
    return {.scene = std::make_shared<Scene>(sceneOf(mesh, "figure")), .skeleton = skeleton, .weights = weights};
}

} // namespace marrow::skin
