#include "core/io/common/refusal.h"
#include "core/io/common/seams.h"
#include "core/io/fbx/objects.h"

namespace marrow::io::fbx {
namespace {

/// `mask` is empty, or has a percentage for each of the shape's points.
Offsets readShape(const Record& shape, std::span<const float> mask, const CopiesOf& copies) {
    const auto moved = shape["Indexes"].array<int>();
    const auto offsets = vectorsOf<Vec3>(shape["Vertices"]), turns = vectorsOf<Vec3>(shape["Normals"]);
    const bool hasNormals =
        turns.size() == offsets.size() && std::ranges::any_of(turns, [](const Vec3& turn) { return !turn.isZero(0); });
    Offsets read;
    for (size_t at = 0; at < std::min(moved.size(), offsets.size()); ++at) {
        if (offsets[at].isZero(0) && (!hasNormals || turns[at].isZero(0))) continue;
        const float share = at < mask.size() ? mask[at] / 100 : 1;
        read.vertices.push_back(moved[at]);
        read.positions.emplace_back(share * offsets[at]);
        if (hasNormals) read.normals.emplace_back(share * turns[at]);
    }
    copies.extend(read);
    return read;
}

/// FullWeights says at what percentage each shape is reached. For a lone shape, Blender writes a mask there instead.
MorphTarget readChannel(Reading& reading, const Object& channel, const std::vector<const Object*>& shapes,
                        const CopiesOf& copies) {
    const Record& percent = channel.record["DeformPercent"];
    MorphTarget target{.name = channel.name(),
                       .weight =
                           (percent ? static_cast<float>(percent.number()) : channel.number("DeformPercent")) / 100};
    const auto full = channel.record["FullWeights"].array<float>();
    const bool isMask = shapes.size() == 1 && full.size() > 1 &&
                        static_cast<double>(full.size()) == shapes[0]->record["Indexes"].length();
    std::map<float, const Object*> byWeight;
    for (size_t at = 0; at < shapes.size(); ++at) {
        const float even = static_cast<float>(at + 1) / static_cast<float>(shapes.size());
        const float weight = isMask || full.size() < shapes.size() ? even : full[at] / 100;
        if (std::isnormal(weight)) byWeight[weight] = shapes[at];
    }
    if (byWeight.empty()) byWeight[1] = shapes.back();
    for (const auto& [weight, shape] : byWeight) {
        Offsets offsets = readShape(shape->record, isMask ? std::span(full) : std::span<const float>(), copies);
        const double listed = shape->record["Indexes"].length();
        reading.source.budget.addMorphOffsets(std::max(static_cast<double>(offsets.vertices.size()) - listed, 0.0));
        if (weight > 0 && weight == byWeight.rbegin()->first) {
            target.offsets = std::move(offsets);
            target.fullAt = weight;
        } else {
            target.inBetweens.push_back({shape->name(), std::move(offsets), weight});
        }
    }
    return target;
}

} // namespace

void readSkin(Reading& reading, const Object& deformer, size_t points, Part& part) {
    Skin skin;
    std::vector<std::pair<int, Influence>> entries;
    std::vector<int> counts(points);
    for (const Object* cluster : deformer.childrenOf("Deformer", "Cluster")) {
        const auto joints = cluster->childrenOf("Model");
        if (joints.empty()) continue;
        const auto members = cluster->record["Indexes"].array<int>();
        const auto shares = cluster->record["Weights"].array<float>();
        for (size_t at = 0; at < std::min(members.size(), shares.size()); ++at) {
            if (static_cast<size_t>(members[at]) >= points) refuseIndex();
            if (shares[at] == 0) continue;
            entries.push_back({members[at], {countOf(skin.nodes), shares[at]}});
            part.slots = std::max(part.slots, ++counts[members[at]]);
        }
        skin.nodes.push_back(reading.nodeOf[joints[0]]);
        skin.inverseBinds.push_back(readMatrix(cluster->record["Transform"]));
        skin.bindFrames.push_back(readMatrix(cluster->record["TransformLink"]));
    }
    if (skin.nodes.empty()) return;
    checkJointCount(std::max(countOf(skin.nodes), part.slots));
    reading.source.budget.addBytes(static_cast<double>(part.mesh.positions.size() * sizeof(Influence)) *
                                   std::max(part.slots - 4, 0));
    part.influences.resize(points * part.slots);
    for (const auto& [point, influence] : entries)
        part.influences[static_cast<size_t>(point) * part.slots + --counts[point]] = influence;
    if (part.slots > 0) extendToCopies(part.influences, part.mesh, part.slots);
    part.skin = countOf(reading.model.skins);
    reading.model.skins.push_back(std::move(skin));
}

void readMorphTargets(Reading& reading, const Object& geometry, Mesh& mesh) {
    const auto blends = geometry.childrenOf("Deformer", "BlendShape");
    if (blends.empty()) return;
    const CopiesOf copies(mesh);
    for (const Object* blend : blends) {
        for (const Object* channel : blend->childrenOf("Deformer", "BlendShapeChannel")) {
            const auto shapes = channel->childrenOf("Geometry", "Shape");
            if (shapes.empty()) continue;
            reading.targetsOf.insert({channel, {countOf(reading.model.parts), countOf(mesh.morphTargets)}});
            mesh.morphTargets.push_back(readChannel(reading, *channel, shapes, copies));
        }
    }
}

} // namespace marrow::io::fbx
