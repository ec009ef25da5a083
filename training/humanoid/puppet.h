#pragma once

#include "core/base/random.h"
#include "core/geometry/triangle_mesh.h"
#include "core/model/humanoid.h"
#include "core/model/weights.h"

namespace marrow::humanoid {

/// A training character on the whole standard skeleton, standing +Y up and facing +Z. A joint's confidence is the
/// weight of its label: 0 where its place is only a guess, or follows another convention.
struct Puppet {
    TriangleMesh mesh;
    Weights weights;
    Skeleton skeleton = standardHumanoid();
    std::array<bool, 5> fingers{true, true, true, true,
                                true}; ///< Which ones the mesh has. A mitten is a middle finger.

    [[nodiscard]] Joint& joint(const std::string& role) { return skeleton.joints.at(skeleton.findRole(role)); }
    [[nodiscard]] const Vec3& at(const std::string& role) const {
        return skeleton.joints.at(skeleton.findRole(role)).position;
    }

    /// Adds a part that moves with one joint.
    void attach(const TriangleMesh& part, const std::string& role);
    /// The box of the vertices that a joint moves most; a small one around the joint if there are none.
    [[nodiscard]] Box extent(const std::string& role) const;
};

void applyPose(Puppet& puppet, const Pose& pose);

/// Gives each kind of bone a random length and thickness, alike on both sides. A `strength` of 1 reaches caricature.
void reshape(Puppet& puppet, Random& random, float strength);

} // namespace marrow::humanoid
