#include "core/io/writers.h"

#include "core/io/common/refusal.h"

namespace marrow::io {

void checkFileSize(size_t bytes) {
    if (bytes > UINT32_MAX)
        refuse(Problem::TooLarge, Message::tr("%1 would pass the 4 GB that its format allows. Decimate the mesh."));
}

JointPose restOf(const Skeleton& skeleton, int joint) {
    const Joint& own = skeleton.joints[joint];
    if (own.parent < 0) return {own.orientation.normalized(), own.position};
    const Joint& parent = skeleton.joints[own.parent];
    const Quat back = parent.orientation.normalized().conjugate();
    return {(back * own.orientation).normalized(), back * (own.position - parent.position)};
}

std::vector<Channels> animatedChannels(const Rig& rig) {
    std::vector<Channels> channels(rig.skeleton.joints.size());
    for (const auto& clip : rig.clips) {
        for (const Track& track : clip->tracks) {
            Channels& own = channels[track.joint];
            own.rotation = true;
            for (const JointPose& key : track.keys) {
                own.translation = own.translation || !key.translation.isZero(0);
                own.scale = own.scale || !key.scale.isOnes(0);
            }
        }
    }
    return channels;
}

std::vector<Track> tracksOfAll(const Clip& clip, int jointCount) {
    std::vector<Track> tracks;
    for (int joint = 0; joint < jointCount; ++joint) tracks.push_back({joint, {0}, {JointPose{}}});
    for (const Track& track : clip.tracks) tracks[track.joint] = track;
    return tracks;
}

} // namespace marrow::io
