#pragma once

#include "training/humanoid/makehuman_data.h"
#include "training/humanoid/puppet.h"

namespace marrow::humanoid {

/// MakeHuman's sliders, each from 0 to 1.
struct Build {
    float gender = 0.5f, age = 0.5f, muscle = 0.5f, weight = 0.5f, height = 0.5f, proportions = 0.5f, cup = 0.5f,
          firmness = 0.5f;
    Vec3 ancestry = Vec3::Constant(1.0f / 3); ///< The shares of its african, asian and caucasian targets.
    std::map<std::string, float> targets;     ///< Further targets and their weights.
};

[[nodiscard]] Build randomBuild(const MakeHuman& data, Random& random);

/// All of the base mesh's vertices, morphed.
[[nodiscard]] std::vector<Vec3> morphed(const MakeHuman& data, const Build& build);

using Wardrobe = std::vector<const MakeHuman::Asset*>;

/// Clothes, shoes, hair and a hat, or some of them, or none; sometimes on a low-polygon stand-in body.
[[nodiscard]] Wardrobe randomWardrobe(const MakeHuman& data, Random& random);

/// The body in its A-pose, less the skin that the wardrobe hides, followed by each asset's vertices in turn.
[[nodiscard]] Puppet dressed(const MakeHuman& data, const std::vector<Vec3>& body, const Wardrobe& wardrobe);

/// One of the data's poses, for a puppet from `dressed`.
[[nodiscard]] Pose storedPose(const Skeleton& skeleton, const std::vector<Quat>& turns);

} // namespace marrow::humanoid
