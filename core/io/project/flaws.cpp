#include "core/io/common/model.h"
#include "core/io/common/refusal.h"
#include "core/io/project/codec.h"
#include "core/model/morph.h"
#include "core/model/parts.h"

namespace marrow::io {
namespace {

bool allBelow(const std::vector<int>& indices, size_t count) {
    return std::ranges::all_of(indices, [&](int index) { return static_cast<size_t>(index) < count; });
}

bool facesAreSound(const Mesh& mesh) {
    int begin = 0;
    for (const int end : mesh.faceEnds)
        if (end < 3 || end - 3 < std::exchange(begin, end)) return false;
    return mesh.faceEnds.empty() ? mesh.corners.size() % 3 == 0 : begin == countOf(mesh.corners);
}

/// -1, for none, or an index.
bool noneOrBelow(int index, size_t count) {
    return index == -1 || static_cast<size_t>(index) < count;
}

bool allFinite(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

template <class T>
bool fits(const std::vector<T>& values, size_t count) {
    return values.size() == count && std::ranges::all_of(values, [](const T& value) { return value.allFinite(); });
}

template <class T>
bool emptyOrFits(const std::vector<T>& values, size_t count) {
    return values.empty() || fits(values, count);
}

bool isSound(const MorphTarget& target, size_t vertices) {
    const auto shapeIsSound = [&](const Offsets* shape) {
        const size_t count = shape->vertices.size();
        return allBelow(shape->vertices, vertices) &&
               std::ranges::adjacent_find(shape->vertices, std::greater_equal{}) == shape->vertices.end() &&
               fits(shape->positions, count) && emptyOrFits(shape->normals, count) &&
               emptyOrFits(shape->tangents, count);
    };
    const auto liesWithin = [&](const InBetween& one) {
        return std::isnormal(one.fullAt) && one.fullAt < target.fullAt;
    };
    return std::isfinite(target.weight) && std::isnormal(target.fullAt) && target.fullAt > 0 &&
           std::ranges::all_of(target.inBetweens, liesWithin) && std::ranges::all_of(shapesOf(target), shapeIsSound);
}

bool attributesAreSound(const Mesh& mesh) {
    const size_t count = mesh.positions.size();
    const auto setFits = [&](const auto& values) { return fits(values, count); };
    const auto attributeFits = [&](const Attribute& one) {
        return one.width >= 1 && one.width <= 4 && one.values.size() == count * one.width && allFinite(one.values);
    };
    return setFits(mesh.positions) && emptyOrFits(mesh.normals, count) && emptyOrFits(mesh.colours, count) &&
           emptyOrFits(mesh.tangents, count) && std::ranges::all_of(mesh.uvSets, setFits) &&
           std::ranges::all_of(mesh.moreColours, setFits) && std::ranges::all_of(mesh.attributes, attributeFits) &&
           std::ranges::all_of(mesh.morphTargets, [&](const MorphTarget& target) { return isSound(target, count); });
}

bool isSound(const Mesh& mesh, const Scene& scene) {
    const size_t materials = scene.materials.size();
    const Asset& asset = assetOf(scene);
    const auto variantIsSound = [&](const VariantMaterial& one) {
        return allBelow({one.variant}, asset.variants.size()) && allBelow({one.material, one.replacement}, materials);
    };
    return attributesAreSound(mesh) && facesAreSound(mesh) && allBelow(mesh.corners, mesh.positions.size()) &&
           allBelow(mesh.splitFrom, mesh.splitFrom.size()) &&
           (mesh.faceMaterials.empty() || countOf(mesh.faceMaterials) == mesh.faceCount()) &&
           allBelow(mesh.faceMaterials, materials) && noneOrBelow(mesh.node, asset.nodes.size()) &&
           noneOrBelow(mesh.instanceOf, scene.meshes.size()) && std::ranges::all_of(mesh.variants, variantIsSound);
}

bool isSound(const Asset& asset) {
    const size_t count = asset.nodes.size();
    const auto nodeIsSound = [&](const SceneNode& node) {
        return noneOrBelow(node.parent, count) && noneOrBelow(node.traits.lodOf, count) &&
               noneOrBelow(node.traits.camera, asset.cameras.size()) &&
               noneOrBelow(node.traits.light, asset.lights.size()) && node.frame.matrix().allFinite();
    };
    if (!std::ranges::all_of(asset.nodes, nodeIsSound) ||
        !allFinite(std::array{asset.frameRate, asset.fbxUnit, asset.scale}) ||
        !std::ranges::all_of(asset.scenes, [&](const NodeSet& scene) { return allBelow(scene.roots, count); }))
        return false;
    std::vector<bool> seen(count); // In a cycle, some node comes before its parent.
    for (const int node : parentsFirst(asset)) {
        if (asset.nodes[node].parent >= 0 && !seen[asset.nodes[node].parent]) return false;
        seen[node] = true;
    }
    return true;
}

bool isSound(Material material, int images) {
    return std::ranges::all_of(texturesOf(material), [&](const Texture* texture) {
        return texture->image >= -1 && texture->image < images && texture->uvSet >= 0;
    });
}

bool rises(const std::vector<float>& times) {
    return !times.empty() && allFinite(times) && std::ranges::is_sorted(times);
}

bool isSound(const Clip& clip, const Scene& scene) {
    const auto keyIsSound = [](const JointPose& key) {
        return std::abs(key.rotation.norm() - 1) < 0.01f && key.translation.allFinite() && key.scale.allFinite();
    };
    const auto trackIsSound = [&](const Track& track) {
        return rises(track.times) && std::ranges::all_of(track.keys, keyIsSound);
    };
    const auto morphIsSound = [&](const MorphTrack& track) {
        return rises(track.times) && track.times.size() == track.weights.size() &&
               static_cast<size_t>(track.mesh) < scene.meshes.size() &&
               static_cast<size_t>(track.target) < scene.meshes[track.mesh].morphTargets.size();
    };
    const size_t nodes = assetOf(scene).nodes.size();
    const auto nodeTrackIsSound = [&](const Track& track) {
        return allBelow({track.joint}, nodes) && track.times.size() == track.keys.size() && trackIsSound(track);
    };
    const auto valuesAreSound = [&](const ValueTrack& track) {
        return noneOrBelow(track.node, nodes) && rises(track.times) && !track.values.empty() &&
               track.values.size() % track.times.size() == 0 && allFinite(track.values);
    };
    return std::ranges::all_of(clip.tracks, trackIsSound) && std::ranges::all_of(clip.morphTracks, morphIsSound) &&
           std::ranges::all_of(clip.nodeTracks, nodeTrackIsSound) &&
           std::ranges::all_of(clip.valueTracks, valuesAreSound);
}

bool isSound(const FaceRecord& face, const Scene& scene) {
    const auto canBeUndone = [&](const FaceIncision& cut) {
        const auto tooShort = [](int begin, int end) { return begin < 0 || end < begin || end - begin < 3; };
        return allBelow({cut.mesh}, scene.meshes.size()) && cut.verticesBefore >= 0 &&
               cut.verticesBefore <= cut.verticesAfter && cut.facesAdded >= 0 && cut.facesAdded <= cut.facesAfter &&
               allBelow(cut.corners, cut.verticesBefore) && (cut.faceEnds.empty() || cut.faceEnds.front() >= 3) &&
               (cut.faceEnds.empty() ? 0 : cut.faceEnds.back()) == countOf(cut.corners) &&
               std::ranges::adjacent_find(cut.faceEnds, tooShort) == cut.faceEnds.end() &&
               cut.faceMaterials.size() == cut.faceEnds.size() &&
               std::ranges::all_of(cut.faceMaterials,
                                   [&](int material) { return noneOrBelow(material, scene.materials.size()); });
    };
    return countOf(face.landmarks) == FaceRecord::landmarkCount &&
           std::ranges::all_of(face.landmarks, [](const Vec3& place) { return place.allFinite(); }) &&
           noneOrBelow(face.innerMouth, scene.meshes.size()) && std::ranges::all_of(face.incisions, canBeUndone);
}

} // namespace

std::string firstFlawThroughout(const Rig& rig) {
    const Scene& scene = *rig.scene;
    if (!isSound(assetOf(scene))) return "nodes";
    for (const Mesh& mesh : scene.meshes)
        if (!isSound(mesh, scene)) return "mesh " + mesh.name;
    for (const Material& material : scene.materials)
        if (!isSound(material, countOf(scene.images))) return "material " + material.name;
    for (const auto& clip : rig.clips)
        if (!isSound(*clip, scene)) return "clip " + clip->name;
    if (rig.weights && (rig.weights->slots < 1 || rig.weights->influences.size() % rig.weights->slots != 0))
        return "weights";
    if (rig.parts && !firstFlaw(*rig.parts, vertexCount(scene)).empty()) return "parts";
    if (rig.face && !isSound(*rig.face, scene)) return "face";
    return rig.placement.matrix().allFinite() ? firstFlaw(rig) : "placement";
}

void checkWritable(const Rig& rig) {
    if (const std::string flaw = firstFlawThroughout(rig); !flaw.empty())
        refuse(Problem::Unsuitable,
               Message::tr("%1 was not written, because the rig is inconsistent (%2). Rig it again.").arg(flaw));
    checkJointCount(rig.skeleton.size());
}

} // namespace marrow::io
