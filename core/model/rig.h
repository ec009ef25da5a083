#pragma once

#include "core/model/clip.h"
#include "core/model/scene.h"
#include "core/model/weights.h"

#include <cstdint>
#include <map>
#include <memory>

namespace marrow {

struct FaceRecord;
struct Parts;
struct SwingSettings;
struct Tissue;

enum class BodyKind { Unknown, Humanoid, Creature };

/// A morph target that the pose drives: it is fully on at `pose`, and off at rest and at the other correctives' poses.
struct Corrective {
    std::string morphTarget;                        ///< The name that it has in each mesh that it moves.
    std::vector<std::pair<std::string, Quat>> pose; ///< Joint names, and their rotations as in JointPose.
};

/// Weights of morph targets, by the name that they have in any mesh. A target that is not named is at its rest weight.
using MorphWeights = std::map<std::string, float>;

/// A character and all that moves it, in its bind pose and in one space. It is what readers give and writers take.
/// It is cheap to copy: its large arrays are shared and const.
struct Rig {
    std::shared_ptr<const Scene> scene = std::make_shared<Scene>(); ///< Never null; it may have no meshes.
    Skeleton skeleton;                                              ///< Empty until it is rigged.
    std::shared_ptr<const Weights> weights;                         ///< One row per scene vertex, or null.
    std::vector<std::shared_ptr<const Clip>> clips;
    BodyKind kind = BodyKind::Unknown;
    Affine placement = Affine::Identity(); ///< From the input's coordinates, as read, to the present ones.
    /// For each scene vertex, whether the user painted its weights, which rebinding then keeps. Null for none.
    std::shared_ptr<const std::vector<std::uint8_t>> painted;
    std::vector<std::string> lockedJoints; ///< The names of the joints whose weights no brush may change.
    std::vector<Corrective> correctives;
    std::shared_ptr<const Parts> parts;         ///< What each place on the surface is, or null if that is not known.
    std::shared_ptr<const Tissue> tissue;       ///< Its muscles and envelope, or null: see tissue.h.
    std::shared_ptr<const SwingSettings> swing; ///< How its chains swing, or null for the usual way: see springs.h.
    std::shared_ptr<const FaceRecord> face;     ///< What the face stage found and added, or null. See face_record.h.
};

/// Moved as a whole by a rotation, a uniform scale and a translation.
[[nodiscard]] Rig transformed(Rig rig, const Affine& by);

/// The box of the mesh, or of the joints if there is no mesh.
[[nodiscard]] Box boundsOf(const Rig& rig);

/// The first broken invariant, or an empty string.
[[nodiscard]] std::string firstFlaw(const Rig& rig);

} // namespace marrow
