#include "core/model/rig.h"

#include "core/model/face_record.h"

namespace marrow {

Rig transformed(Rig rig, const Affine& by) {
    rig.scene = std::make_shared<Scene>(transformed(*rig.scene, by));
    rig.skeleton = transformed(std::move(rig.skeleton), by);
    rig.placement = by * rig.placement;
    if (rig.face) rig.face = std::make_shared<FaceRecord>(transformed(*rig.face, by));
    const float scale = by.linear().col(0).norm();
    for (auto& clip : rig.clips) {
        Clip scaled = *clip;
        for (auto* tracks : {&scaled.tracks, &scaled.nodeTracks})
            for (Track& track : *tracks)
                for (JointPose& key : track.keys) key.translation *= scale;
        clip = std::make_shared<Clip>(std::move(scaled));
    }
    return rig;
}

std::string firstFlaw(const Rig& rig) {
    if (auto flaw = firstFlaw(rig.skeleton); !flaw.empty()) return flaw;
    for (const auto& clip : rig.clips)
        for (const Track& track : clip->tracks)
            if (track.joint < 0 || track.joint >= rig.skeleton.size() || track.times.empty() ||
                track.times.size() != track.keys.size())
                return clip->name + " has a broken track";
    if (rig.painted && countOf(*rig.painted) != vertexCount(*rig.scene)) return "the paint marks are for another mesh";
    if (!rig.weights) return {};
    if (rig.weights->vertexCount() != vertexCount(*rig.scene)) return "the weights are for another mesh";
    return firstFlaw(*rig.weights, rig.skeleton.size());
}

Box boundsOf(const Rig& rig) {
    Box box = boundsOf(*rig.scene);
    if (box.isEmpty())
        for (const Joint& joint : rig.skeleton.joints) box.extend(joint.position);
    return box;
}

} // namespace marrow
