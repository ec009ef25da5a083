#include "core/export/apply.h"

#include "core/animation/body_axes.h"
#include "core/animation/hinges.h"
#include "core/export/added_bones.h"
#include "core/export/axes.h"
#include "core/export/driver_notes.h"
#include "core/export/name_list.h"
#include "core/model/humanoid.h"
#include "core/model/rebind.h"

#include <numeric>
#include <set>

namespace marrow {
namespace {

/// Makes the layout the rig's skeleton, after which each of its joints follows itself.
Rig adopt(Rig rig, Layout& layout) {
    rig = withSkeleton(std::move(rig), layout.skeleton, layout.follows);
    std::iota(layout.follows.begin(), layout.follows.end(), 0);
    return rig;
}

std::vector<std::string> namesOf(const Layout& layout, const Preset& preset) {
    std::vector<std::string> names(layout.bones.size());
    std::set<std::string> taken;
    const auto rankOf = [&](int joint) {
        return layout.bones[joint] >= 0 ? 0 : layout.skeleton.joints[joint].role.empty() ? 2 : 1;
    };
    for (int rank = 0; rank < 3; ++rank) // Where two want one name, the preset's bone has it, then the role.
        for (int index = 0; index < layout.skeleton.size(); ++index) {
            if (rankOf(index) != rank) continue;
            const Joint& joint = layout.skeleton.joints[index];
            std::string wanted = rank == 0   ? preset.bones[layout.bones[index]].name
                                 : rank == 1 ? joint.role
                                             : joint.name;
            if (wanted.empty()) wanted = "joint";
            for (const char forbidden : preset.forbiddenCharacters) std::ranges::replace(wanted, forbidden, '_');
            names[index] = wanted;
            for (int copy = 2; !taken.insert(names[index]).second; ++copy)
                names[index] = wanted + "_" + std::to_string(copy);
        }
    return names;
}

void rename(Layout& layout, const Preset& preset) {
    const auto names = namesOf(layout, preset);
    for (int joint = 0; joint < layout.skeleton.size(); ++joint) layout.skeleton.joints[joint].name = names[joint];
}

std::optional<Message> missingBones(const Layout& layout, const Preset& preset) {
    std::vector<std::string> missing;
    for (int bone = 0; bone < countOf(preset.bones); ++bone)
        if (preset.bones[bone].required && layout.jointOf(bone) < 0) missing.push_back(preset.bones[bone].name);
    if (missing.empty()) return {};
    return Message::tr(
               "The %1 preset needs bones that this rig lacks: %2. Correct the bone map, or use another preset.")
        .arg(preset.name)
        .arg(nameList(missing));
}

/// Under an upright shin, a ball that lies almost below its ankle is the rigger's habit and no pointed foot.
void keepFootOnFloor(const Skeleton& before, const Skeleton& after, const std::string& side, Pose& pose) {
    const int knee = before.findRole("calf" + side), ankle = before.findRole("foot" + side),
              ball = before.findRole("ball" + side);
    if (knee < 0 || ankle < 0 || ball < 0) return;
    const auto fall = [&](int from, int to) {
        return (before.joints[from].position - before.joints[to].position).normalized().y();
    };
    if (fall(knee, ankle) > 0.9f && fall(ankle, ball) > 0.85f)
        pose[ankle].rotation *= after.joints[ankle].orientation.conjugate() * before.joints[ankle].orientation;
}

/// Adds the rest pose's own angles to the `pose` that makes an upright humanoid `straight`.
void bendLimbs(const Skeleton& straight, const RestPose& rest, const std::string& side, Pose& pose) {
    const auto bend = [&](const char* part, const Vec3& axis, float degrees) {
        if (const int joint = straight.findRole(part + side); joint >= 0)
            pose[joint].rotation *= turnOf(straight.joints[joint], axis, degrees);
    };
    const float sign = side == "_l" ? 1 : -1;
    const Quat dropped = turn(Vec3::UnitZ(), radians(-sign * rest.armDropDegrees));
    const Vec3 arm = dropped * Vec3(sign, 0, 0), palm = dropped * Vec3(0, -1, 0);
    bend("lowerarm", arm.cross(Vec3::UnitZ()), rest.elbowBendDegrees);
    bend("hand", sign * arm, rest.handRollDegrees);
    bend("thumb_01", (arm + Vec3::UnitZ()).cross(palm), rest.thumbDropDegrees);
    // The knee goes forward, and the foot stays flat under the hip.
    bend("thigh", Vec3::UnitX(), -rest.kneeBendDegrees / 2);
    bend("calf", Vec3::UnitX(), rest.kneeBendDegrees);
    bend("foot", Vec3::UnitX(), -rest.kneeBendDegrees / 2);
}

/// The pose that takes a humanoid, however it is placed, to the preset's rest pose.
Pose restPoseOf(const Skeleton& skeleton, const RestPose& rest) {
    const Skeleton upright = transformed(skeleton, Affine(Mat3(bodyAxes(skeleton).transpose())));
    Pose pose = humanoidRestPose(upright, rest.armDropDegrees);
    pose.resize(skeleton.joints.size());
    const Skeleton straight = posed(upright, pose);
    for (const std::string side : {"_l", "_r"}) {
        keepFootOnFloor(upright, straight, side, pose);
        bendLimbs(straight, rest, side, pose);
    }
    return pose;
}

/// The preset, adding only the bones that tell which way a limb points, and so are needed to straighten it.
Preset withOnlyWrists(Preset preset) {
    for (PresetBone& bone : preset.bones)
        if (!bone.role.starts_with("hand_")) bone.place = BonePlace::Nowhere;
    return preset;
}

/// Upright and facing +Z, with the hips over the origin and the soles on the floor.
Rig standingAtOrigin(Rig rig) {
    const Affine upright(Mat3(bodyAxes(rig.skeleton).transpose()));
    const Box box = boundsOf(rig).transformed(upright);
    const int pelvis = rig.skeleton.findRole("pelvis");
    const Vec3 middle = pelvis < 0 ? Vec3(box.center()) : upright * rig.skeleton.joints[pelvis].position;
    return transformed(std::move(rig), Eigen::Translation3f(-middle.x(), -box.min().y(), -middle.z()) * upright);
}

void warnOfPlacement(const Rig& rig, const Progress& progress) {
    if (!bodyAxes(rig.skeleton).isIdentity())
        progress.warn(Message::tr("The character does not stand +Y up and face +Z, so an engine will show it turned."));
    if (const float size = boundsOf(rig).sizes().maxCoeff(); size < 0.1f || size > 10)
        progress.warn(Message::tr("The character measures %1 m, which an engine will take as it is. Set its height if "
                                  "that is wrong.")
                          .arg(size));
}

/// The end joints of the standard humanoid that the preset has no name for.
std::vector<bool> spareEnds(const Layout& layout) {
    std::vector<bool> spare;
    for (int index = 0; index < layout.skeleton.size(); ++index) {
        const Joint& joint = layout.skeleton.joints[index];
        const int standard = standardHumanoid().findRole(joint.role);
        spare.push_back(layout.bones[index] < 0 && !joint.carriesWeight() && standard >= 0 &&
                        standardHumanoid().joints[standard].kind == JointKind::End);
    }
    return spare;
}

} // namespace

Result<Rig> withPreset(Rig rig, const Preset& preset, const ApplyOptions& options, const Progress& progress) {
    const bool humanoid = takesHumanoidBones(rig);
    std::vector<std::string> dropped;
    Layout layout = inPresetHierarchy(matchedLayout(rig, preset), preset, humanoid, dropped);
    if (const auto missing = missingBones(withAddedBones(layout, preset, humanoid, {}), preset)) {
        if (preset.refuseMissingBones) return Error{Problem::Unsuitable, *missing};
        progress.warn(humanoid ? *missing
                               : Message::tr("This rig is not a humanoid, so it has none of the humanoid bones of the "
                                             "%1 preset. Import it as a generic rig.")
                                     .arg(preset.name));
    }
    if (!dropped.empty())
        progress.warn(Message::tr("Left out joints that carry no weight and have no place in the %1 preset: %2.")
                          .arg(preset.name)
                          .arg(nameList(dropped)));

    const bool movable = !options.keepPose && (rig.weights || rig.scene->meshes.empty());
    if (humanoid && preset.restPose && !movable)
        progress.warn(Message::tr("The character keeps its pose, which may not be the rest pose of the %1 preset.")
                          .arg(preset.name));
    if (humanoid && movable && (preset.restPose || preset.standAtOrigin)) {
        layout = withAddedBones(std::move(layout), withOnlyWrists(preset), humanoid, {});
        rig = adopt(std::move(rig), layout); // A foot that hung from the root must follow its leg into the new pose.
        if (preset.restPose) rig = withBindPose(rig, restPoseOf(rig.skeleton, *preset.restPose));
        if (preset.standAtOrigin) rig = standingAtOrigin(std::move(rig));
        layout.skeleton = rig.skeleton;
    }
    if (humanoid && !options.keepPose) warnOfPlacement(rig, progress);
    if (!progress.advance(0.5f)) return cancelled();

    if (humanoid && preset.preBendDegrees > 0) layout.skeleton = withPreBend(layout.skeleton, preset.preBendDegrees);
    // A new end joint lies along its parent's bone, whichever axes the rig came with.
    if (humanoid) orientBody(layout.skeleton);
    layout = withAddedBones(std::move(layout), preset, humanoid, *rig.scene);
    orientToPreset(layout, preset, humanoid);
    if (humanoid && !options.keepEnds) layout = sorted(layout, spareEnds(layout));
    rename(layout, preset);
    rig = withAddedBonesAtWork(adopt(std::move(rig), layout), layout, preset);
    return preset.describeCorrectives ? withDriversDescribed(std::move(rig)) : rig;
}

Rig withPresetNames(Rig rig, const Preset& preset, const Progress& progress) {
    Layout layout = sorted(matchedLayout(rig, preset));
    if (const auto missing = missingBones(layout, preset); missing && takesHumanoidBones(rig)) progress.warn(*missing);
    rename(layout, preset);
    return adopt(std::move(rig), layout);
}

std::vector<std::string> presetJointNames(const Rig& rig, const Preset& preset) {
    return namesOf(matchedLayout(rig, preset), preset);
}

} // namespace marrow
