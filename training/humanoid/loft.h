#pragma once

#include "training/humanoid/puppet.h"

namespace marrow::humanoid {

/// One cross-section of a lofted part.
struct Ring {
    Vec3 centre;
    float width, depth; ///< Half of each. Depth lies towards the profile's `facing`.
    std::string role;   ///< The joint that moves it...
    std::string blend;  ///< ...and, if not empty, a second one that has half the say.
};

struct Profile {
    int sides = 10;
    float squareness = 0; ///< From 0, an ellipse, to 1, a rectangle.
    float dome = 0.7f;    ///< How far each end bulges, in radii.
    Vec3 facing{0, 0, 1};
};

/// Adds a closed tube through parallel rings. With `mirrored`, also its image on the other side.
void loft(Puppet& puppet, const std::vector<Ring>& rings, const Profile& profile, bool mirrored = false);

/// Adds an ellipsoid or, as the profile gets square, a box, which moves with one joint.
void lump(Puppet& puppet, const Vec3& centre, const Vec3& radii, const std::string& role, const Profile& profile,
          bool mirrored = false);

} // namespace marrow::humanoid
