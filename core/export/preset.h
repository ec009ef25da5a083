#pragma once

#include "core/base/files.h"
#include "core/model/skeleton.h"

#include <optional>

namespace marrow {

/// Which way a left or centre bone's own axes point.
struct BoneAxes {
    struct Aim {
        Vec3 axis;      ///< One of the bone's six axes.
        Vec3 direction; ///< The character's, in a T-pose; zero for the side that the joint bends to.
    };
    std::optional<Vec3> along; ///< The axis that points at the child. If absent, `second` fixes the frame instead.
    Aim first{{0, 0, 1}, {0, 0, 0}};
    Aim second{{0, 1, 0}, {0, 1, 0}};
    float rollDegrees = 0; ///< Then about the bone, towards its child.
};

/// Where a bone goes when the rig has none.
enum class BonePlace {
    Nowhere,
    Between, ///< Spread along the chain between the nearest bones above and below it.
    Toward,  ///< A share of the way from its parent to another bone.
    On,      ///< On another bone, which it follows in clips.
    Tip,     ///< Where its parent's bone ends.
    Origin,
};

struct PresetBone {
    std::string name;
    std::string role; ///< Empty for a bone that only this engine has.
    int parent = -1;  ///< Into Preset::bones, and before this bone.
    Side side = Side::Centre;
    bool required = false;
    BoneAxes axes;
    BonePlace place = BonePlace::Nowhere;
    int target = -1; ///< For Toward and On; into Preset::bones.
    float share = 0; ///< For Toward; for Between, if not 0, of the way to its children.
};

struct RestPose {
    float armDropDegrees = 0;
    float elbowBendDegrees = 0;
    float kneeBendDegrees = 0;
    float handRollDegrees = 0;  ///< From palms down, towards the back.
    float thumbDropDegrees = 0; ///< From the plane of the palm.
};

/// What one engine expects of a rig. docs/presets.md describes the file.
struct Preset {
    std::string name;
    std::vector<PresetBone> bones; ///< Of a humanoid, both sides. A creature takes only the one whose role is "root".
    BoneAxes axes;                 ///< For joints that are not in `bones`.
    Vec3 mirrorSigns{-1, 1, 1};    ///< A right frame is the left one mirrored, with its axes multiplied by these.
    std::optional<RestPose> restPose;
    float preBendDegrees = 0; ///< The least bend of knees and elbows, which moves their joints and no vertex.
    bool standAtOrigin = false;
    bool describeCorrectives = false; ///< Say, in a custom property, at which pose each corrective is on.
    bool refuseMissingBones = false;
    std::string forbiddenCharacters; ///< ASCII; each becomes "_" in a joint's name.
    int maxInfluences = 4;
    float fbxUnitCentimetres = 1;

    [[nodiscard]] int findRole(std::string_view role) const; ///< -1 if there is none.
};

/// The presets that are installed, `game` first.
[[nodiscard]] std::vector<std::string> presetNames();

/// An installed preset by its name, or a preset file. Fails with Usage for an unknown name.
[[nodiscard]] Result<Preset> loadPreset(const std::string& nameOrFile);

/// `source` names the text in errors.
[[nodiscard]] Result<Preset> parsePreset(std::string_view json, const std::string& source);

} // namespace marrow
