#include "app/commands/poses.h"

#include "core/animation/check_poses.h"
#include "core/model/face_shapes.h"
#include "core/model/humanoid.h"
#include "core/pipeline/motions.h"
#include "core/rigging/label/label.h"

namespace marrow::cli {
namespace {

Result<Pose> namedPose(Networks& networks, const Rig& rig, const std::string& name, const Progress& progress) {
    if (name == "rest") return Pose();
    const Skeleton skeleton = withRoles(networks, rig, {}, progress).skeleton;
    if (auto pose = checkPose(skeleton, name)) return *pose;
    if ((name == "t" || name == "a") && isHumanoid(skeleton)) return humanoidRestPose(skeleton, name == "a" ? 45 : 0);
    return Error{Problem::Unsuitable,
                 Message{"The skeleton lacks the joints for the pose %1. Try --pose bent."}.arg(name)};
}

Result<std::shared_ptr<const Clip>> clipNamed(Networks& networks, const Rig& rig, const std::string& name,
                                              const Progress& progress) {
    std::string names;
    for (const auto& clip : rig.clips) {
        if (clip->name == name) return clip;
        names += clip->name + ", ";
    }
    for (size_t index = 0; index < rig.clips.size(); ++index)
        if (name == std::to_string(index + 1)) return rig.clips[index];
    auto motion = readMotion(networks, name, progress, readOptions());
    if (!motion && !Path(name).has_extension())
        return Error{
            Problem::Unsuitable,
            Message{"There is no clip %1. Choose %2a built-in one such as walk, or a file."}.arg(name).arg(names)};
    if (!motion) return motion.error();
    motion->clips.resize(1);
    const auto moving = withClipsOf(networks, rig, *motion, progress);
    if (!moving) return moving.error();
    return moving->clips.back();
}

Result<Pose> basePose(Networks& networks, const Rig& rig, const PoseRequest& request, const Progress& progress,
                      MorphWeights* expression) {
    if (request.clip.empty() && !request.seconds) return namedPose(networks, rig, request.named, progress);
    if (request.clip.empty() && rig.clips.empty())
        return Error{Problem::Unsuitable, {"There is no clip for --time. Name one with --clip, such as walk."}};
    const auto clip = clipNamed(networks, rig, request.clip.empty() ? "1" : request.clip, progress);
    if (!clip) return clip.error();
    if (expression) *expression = morphWeightsAt(**clip, *rig.scene, request.seconds.value_or(0));
    return poseAt(**clip, rig.skeleton.size(), request.seconds.value_or(0));
}

} // namespace

bool isPoseName(std::string_view word) {
    return word == "rest" || word == "t" || word == "a" || std::ranges::count(checkPoseNames, word) > 0;
}

Result<int> jointNamed(Networks& networks, const Rig& rig, const std::string& name, const Progress& progress) {
    int joint = rig.skeleton.find(name);
    if (joint < 0) joint = withRoles(networks, rig, {}, progress).skeleton.findRole(name);
    if (joint >= 0) return joint;
    return noJoint(name);
}

Result<Pose> poseFor(Networks& networks, const Rig& rig, const PoseRequest& request, const Progress& progress,
                     MorphWeights* expression) {
    auto pose = basePose(networks, rig, request, progress, expression);
    if (!pose) return pose;
    pose->resize(rig.skeleton.size());
    for (const auto& [name, degrees] : request.turns) {
        const auto joint = jointNamed(networks, rig, name, progress);
        if (!joint) return joint.error();
        for (const int axis : {2, 1, 0}) (*pose)[*joint].rotation *= turn(Vec3::Unit(axis), radians(degrees[axis]));
    }
    return pose;
}

} // namespace marrow::cli
