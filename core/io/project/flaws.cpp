#include "core/io/common/model.h"
#include "core/io/common/refusal.h"
#include "core/io/project/codec.h"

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

bool isSound(const Mesh& mesh, size_t materials) {
    const size_t count = mesh.positions.size();
    const auto fits = [&](const auto& values) {
        return values.size() == count &&
               std::ranges::all_of(values, [](const auto& value) { return value.allFinite(); });
    };
    const auto emptyOrFits = [&](const auto& values) { return values.empty() || fits(values); };
    const auto targetFits = [&](const MorphTarget& target) {
        return fits(target.offsets) && emptyOrFits(target.normalOffsets) && std::isfinite(target.weight);
    };
    return fits(mesh.positions) && emptyOrFits(mesh.normals) && emptyOrFits(mesh.colours) &&
           std::ranges::all_of(mesh.uvSets, fits) && std::ranges::all_of(mesh.morphTargets, targetFits) &&
           facesAreSound(mesh) && allBelow(mesh.corners, count) && allBelow(mesh.splitFrom, mesh.splitFrom.size()) &&
           (mesh.faceMaterials.empty() || countOf(mesh.faceMaterials) == mesh.faceCount()) &&
           allBelow(mesh.faceMaterials, materials);
}

bool isSound(Material material, int images) {
    return std::ranges::all_of(texturesOf(material), [&](const Texture* texture) {
        return texture->image >= -1 && texture->image < images && texture->uvSet >= 0;
    });
}

bool rises(const std::vector<float>& times) {
    return !times.empty() && std::ranges::all_of(times, [](float time) { return std::isfinite(time); }) &&
           std::ranges::is_sorted(times);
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
    return std::ranges::all_of(clip.tracks, trackIsSound) && std::ranges::all_of(clip.morphTracks, morphIsSound);
}

} // namespace

std::string firstFlawThroughout(const Rig& rig) {
    const Scene& scene = *rig.scene;
    for (const Mesh& mesh : scene.meshes)
        if (!isSound(mesh, scene.materials.size())) return "mesh " + mesh.name;
    for (const Material& material : scene.materials)
        if (!isSound(material, countOf(scene.images))) return "material " + material.name;
    for (const auto& clip : rig.clips)
        if (!isSound(*clip, scene)) return "clip " + clip->name;
    if (rig.weights && (rig.weights->slots < 1 || rig.weights->influences.size() % rig.weights->slots != 0))
        return "weights";
    return rig.placement.matrix().allFinite() ? firstFlaw(rig) : "placement";
}

void checkWritable(const Rig& rig) {
    if (const std::string flaw = firstFlawThroughout(rig); !flaw.empty())
        refuse(Problem::Unsuitable,
               Message::tr("%1 was not written, because the rig is inconsistent (%2). Rig it again.").arg(flaw));
    checkJointCount(rig.skeleton.size());
}

} // namespace marrow::io
