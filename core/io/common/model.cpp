#include "core/io/common/model.h"

#include "core/io/common/hierarchy.h"
#include "core/io/common/nodes.h"
#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/common/tidy.h"
#include "core/model/morph.h"

#include <optional>

namespace marrow::io {
namespace {

/// What binding had to repair, for the warnings.
struct Repairs {
    int unnormalised = 0, unbound = 0;
};

/// The rows of a skinned part, in the skin's own joint numbers. An unbound vertex keeps an empty row.
Weights cleanRows(const Part& part, int jointCount, Repairs& repairs) {
    Weights rows(countOf(part.mesh.positions), part.slots);
    std::vector<Influence> row;
    for (int vertex = 0; vertex < rows.vertexCount(); ++vertex) {
        const auto given = std::span(part.influences).subspan(static_cast<size_t>(vertex) * part.slots, part.slots);
        float total = 0;
        for (const auto& [joint, weight] : given) {
            if (weight > 0 && (joint < 0 || joint >= jointCount)) refuseIndex();
            total += weight;
        }
        row.assign(given.begin(), given.end());
        if (rows.set(vertex, row) && !(std::abs(total - 1) < 0.02f)) ++repairs.unnormalised;
    }
    return rows;
}

/// Moves each vertex by the blend of its joints' `moves`: one transform, unless the file's skins disagree.
void skinIntoPlace(Mesh& mesh, const Weights& rows, const std::vector<Affine>& moves) {
    const auto strongest = std::ranges::find_if(rows.influences, [](const Influence& one) { return one.weight > 0; });
    const Affine& usual = moves[strongest == rows.influences.end() ? 0 : strongest->joint];
    const float tolerance = 1e-4f * (usual.linear() * boundsOf(mesh.positions).sizes()).norm();
    const Affine back = usual.inverse();
    std::vector<Mat3> corrections;
    for (int vertex = 0; vertex < rows.vertexCount() && back.matrix().allFinite(); ++vertex) {
        if (rows.of(vertex)[0].weight == 0) continue;
        Affine blend = usual;
        for (const auto& [joint, weight] : rows.of(vertex))
            if (weight > 0) blend.affine() += weight * (moves[joint].affine() - usual.affine());
        Vec3& position = mesh.positions[vertex];
        if ((blend * position - usual * position).norm() <= tolerance) continue;
        const Affine correction = back * blend;
        position = correction * position;
        if (!mesh.normals.empty()) mesh.normals[vertex] = correction.linear() * mesh.normals[vertex];
        if (!mesh.tangents.empty())
            mesh.tangents[vertex].head<3>() = correction.linear() * mesh.tangents[vertex].head<3>();
        if (mesh.morphTargets.empty()) continue;
        corrections.resize(mesh.positions.size(), Mat3::Identity());
        corrections[vertex] = correction.linear();
    }
    for (MorphTarget& target : mesh.morphTargets)
        for (Offsets* shape : shapesOf(target))
            for (size_t place = 0; place < shape->vertices.size() && !corrections.empty(); ++place)
                shape->positions[place] = corrections[shape->vertices[place]] * shape->positions[place];
    transform(mesh, usual);
}

/// Takes the part's mesh into the bind pose and gives its weights on the skeleton.
Weights place(Part& part, const Model& model, const Hierarchy& hierarchy, Repairs& repairs) {
    Mesh& mesh = part.mesh;
    mesh.node = part.node;
    mesh.rigid = part.skin < 0 || part.slots == 0;
    if (!mesh.rigid) {
        const Skin& skin = model.skins[part.skin];
        Weights rows = cleanRows(part, countOf(skin.nodes), repairs);
        std::vector<Affine> moves;
        for (size_t index = 0; index < skin.nodes.size(); ++index)
            moves.push_back(hierarchy.bindFrames[skin.nodes[index]] * skin.inverseBinds[index]);
        skinIntoPlace(mesh, rows, moves);
        for (Influence& influence : rows.influences)
            if (influence.weight > 0) influence.joint = hierarchy.jointOf[skin.nodes[influence.joint]];
        part.influences = {};
        mesh.rigid = std::ranges::all_of(rows.influences, [](const Influence& one) { return one.weight == 0; });
        return rows;
    }
    const Affine& frame = part.node < 0 ? model.toWorld : hierarchy.bindFrames[part.node];
    if (frame.matrix() != Affine::Identity().matrix()) transform(mesh, frame);
    if (hierarchy.skeleton.joints.empty()) return {};
    Weights rows(countOf(mesh.positions), 1);
    if (part.node >= 0 && hierarchy.carrierOf[part.node] >= 0)
        std::ranges::fill(rows.influences, Influence{hierarchy.carrierOf[part.node], 1});
    return rows;
}

std::vector<bool> jointsInUse(const Weights& weights, int jointCount) {
    std::vector<bool> used(jointCount);
    for (const auto& [joint, weight] : weights.influences)
        if (weight > 0) used[joint] = true;
    return used;
}

Weights joined(const std::vector<Weights>& parts) {
    int vertices = 0, slots = 4;
    for (const Weights& part : parts) {
        vertices += part.vertexCount();
        for (int vertex = 0; vertex < part.vertexCount(); ++vertex)
            while (slots < part.slots && part.of(vertex)[slots].weight > 0) ++slots;
    }
    Weights all(vertices, slots);
    auto row = all.influences.begin();
    for (const Weights& part : parts)
        for (int vertex = 0; vertex < part.vertexCount(); ++vertex, row += slots)
            std::copy_n(part.of(vertex).begin(), std::min(slots, part.slots), row);
    return all;
}

/// The joint that holds what nothing moves. It is added when first asked for.
int stillJoint(Skeleton& skeleton) {
    if (skeleton.joints.back().origin != stillOrigin) {
        std::string name = "still";
        while (skeleton.find(name) >= 0) name += '_';
        skeleton.joints.push_back({.name = name, .kind = JointKind::Control, .origin = std::string(stillOrigin)});
    }
    return skeleton.size() - 1;
}

/// Gives each vertex without weights to the nearest joint in use. A whole mesh without any stays still.
void bindLeftovers(Weights& weights, Rig& rig, const std::vector<bool>& used, Repairs& repairs) {
    const auto top = static_cast<int>(std::ranges::find(used, true) - used.begin());
    int first = 0;
    for (const Mesh& mesh : rig.scene->meshes) {
        const auto isBound = [&](int vertex) { return weights.of(first + vertex)[0].weight > 0; };
        bool partlyBound = false;
        for (int vertex = 0; vertex < countOf(mesh.positions) && !partlyBound; ++vertex) partlyBound = isBound(vertex);
        for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
            if (isBound(vertex)) continue;
            const auto distance = [&](int joint) {
                return (rig.skeleton.joints[joint].position - mesh.positions[vertex]).squaredNorm();
            };
            int nearest = partlyBound ? top : stillJoint(rig.skeleton);
            for (int joint = top + 1; partlyBound && joint < countOf(used); ++joint)
                if (used[joint] && distance(joint) < distance(nearest)) nearest = joint;
            weights.influences[static_cast<size_t>(first + vertex) * weights.slots] = {nearest, 1};
            repairs.unbound += partlyBound;
        }
        first += countOf(mesh.positions);
    }
}

/// A leaf without weight ends its parent's bone if that carries weight. With no weights at all, every joint is taken
/// to deform but the leaves that are named as ends.
void setKinds(Skeleton& skeleton, const std::optional<std::vector<bool>>& used) {
    const auto children = childLists(skeleton);
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const bool isTip = children[index].empty() && joint.parent >= 0;
        if (!used) {
            const std::string name = lowered(joint.name);
            if (isTip && (name.ends_with("_end") || name.find("_end_") != std::string::npos || name.ends_with("nub")))
                joint.kind = JointKind::End;
        } else if (!(*used)[index]) {
            joint.kind = isTip && (*used)[joint.parent] ? JointKind::End : JointKind::Control;
        }
    }
}

void attachWeights(Rig& rig, const std::vector<Weights>& parts, Repairs& repairs) {
    Weights weights = joined(parts);
    const auto used = jointsInUse(weights, rig.skeleton.size());
    if (std::ranges::count(used, true) == 0) return setKinds(rig.skeleton, std::nullopt);
    setKinds(rig.skeleton, used);
    bindLeftovers(weights, rig, used, repairs);
    rig.weights = std::make_shared<Weights>(std::move(weights));
}

} // namespace

Rig assemble(Model model, const Progress& progress) {
    checkMeshes(model);
    const Hierarchy hierarchy = hierarchyOf(model);
    Rig rig;
    rig.skeleton = hierarchy.skeleton;
    const auto scene = std::make_shared<Scene>();
    scene->asset = std::make_shared<Asset>(assetOf(model, hierarchy));
    rig.clips = clipsOf(model, hierarchy, *scene->asset);
    Repairs repairs;
    std::vector<Weights> weights;
    for (Part& part : model.parts) {
        advance(progress, static_cast<float>(weights.size()) / static_cast<float>(model.parts.size()));
        weights.push_back(place(part, model, hierarchy, repairs));
        scene->meshes.push_back(std::move(part.mesh));
    }
    scene->materials = std::move(model.materials);
    scene->images = std::move(model.images);
    tidy(*scene, progress);
    markHidden(*scene);
    rig.scene = scene;
    if (!rig.skeleton.joints.empty()) attachWeights(rig, weights, repairs);
    if (repairs.unnormalised > 0)
        progress.warn(
            Message::tr("The weights of %1 vertices did not sum to 1, and were normalised.").arg(repairs.unnormalised));
    if (repairs.unbound > 0)
        progress.warn(
            Message::tr("%1 vertices had no usable weights, and were each bound to one joint.").arg(repairs.unbound));
    return rig;
}

Affine matrixOf(const JointPose& pose) {
    Affine matrix = Affine::Identity();
    matrix.linear() = pose.rotation.toRotationMatrix() * pose.scale.asDiagonal();
    matrix.translation() = pose.translation;
    return matrix;
}

JointPose decomposed(const Affine& matrix) {
    Mat3 axes = matrix.linear();
    if (axes.determinant() < 0) axes.col(0) *= -1;
    for (int axis = 0; axis < 3; ++axis) axes.col(axis).normalize();
    const Mat3 rotation = axes.isUnitary(1e-5f) ? axes : nearestRotation(axes);
    return {Quat(rotation).normalized(), matrix.translation(), (rotation.transpose() * matrix.linear()).diagonal()};
}

std::vector<Texture*> texturesOf(Material& material) {
    std::vector<Texture*> textures{&material.baseColourMap, &material.normalMap,    &material.metallicRoughnessMap,
                                   &material.occlusionMap,  &material.emissionMap,  &material.specularMap,
                                   &material.opacityMap,    &material.roughnessMap, &material.metallicMap,
                                   &material.heightMap};
    for (Texture& texture : material.extensionMaps) textures.push_back(&texture);
    return textures;
}

} // namespace marrow::io
