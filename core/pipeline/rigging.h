#pragma once

#include "core/model/rig.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/humanoid/locate.h"
#include "core/rigging/skin/bind.h"
#include "core/rigging/style/apply.h"

namespace marrow {

class Networks;

struct RigOptions {
    BodyKind kind = BodyKind::Unknown; ///< Unknown: found from the shape.
    std::optional<Vec3> up, forward;   ///< In the input's coordinates; found from the shape if absent.
    std::optional<float> heightMetres;
    bool keepPlacement = false;
    bool keepMesh = false;    ///< Never cut fused limbs apart, so the vertices and faces are the input's.
    int detail = 2;           ///< 1: the main body; 2: fingers and toes too; 3: also chains for what hangs.
    float granularity = 0.5f; ///< For creatures: from 0, few joints, to 1.
    std::vector<Pin> pins;    ///< In the input's coordinates.
    std::optional<float> restArmDropDegrees; ///< If set, a humanoid is re-posed: 0 is a T-pose, 45 an A-pose.
    SkinOptions skin;
    /// If set, the result has this example's skeleton, sockets, unit and clips. A person is bound in its rest pose
    /// unless another pose or the placement is asked for.
    std::shared_ptr<const Style> style;
    StyleOptions styleOptions; ///< Its pins and skin are taken from the fields here.
    bool face = false; ///< Also give a face its joints and shapes. `keepMesh` then forbids an inner mouth and lids.
    CreatureMethod creatureMethod = CreatureOptions().method;
    /// Bind a creature in the example's rest pose too. Its carriage is mostly its build: a giraffe's neck is no pose.
    bool stylePose = false;
};

struct Rigged {
    Rig rig;
    std::shared_ptr<const Shape> shape;       ///< Of `rig.scene`, for the edits that follow.
    std::optional<CreatureAnalysis> creature; ///< To cut a creature's skeleton again at another granularity.
    std::optional<float> styleFit;
};

/// The whole way from a Scene to a skeleton and weights, for the window and the command line alike. It replaces, with
/// a warning, any skeleton that `input` has, and carries its clips and sockets over. Unless `keepPlacement`, the result
/// stands +Y up on the floor, faces +Z and is in metres.
[[nodiscard]] Result<Rigged> rigCharacter(Networks& networks, const Rig& input, const RigOptions& options = {},
                                          const Progress& progress = {});

} // namespace marrow
