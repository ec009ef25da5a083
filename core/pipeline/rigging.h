#pragma once

#include "core/locate/locate.h"
#include "core/rig/rig.h"
#include "core/skin/bind.h"

namespace marrow {

struct RigOptions {
    BodyKind kind = BodyKind::Unknown; ///< Unknown: found from the shape.
    std::optional<Vec3> up, forward;   ///< In the input's coordinates; found from the shape if absent.
    std::optional<float> heightMetres;
    bool keepPlacement = false;
    int detail = 2;           ///< 1: the main body; 2: fingers and toes too; 3: also chains for what hangs.
    float granularity = 0.5f; ///< For creatures: from 0, few joints, to 1.
    std::vector<Pin> pins;    ///< In the input's coordinates.
    std::optional<float> restArmDropDegrees; ///< If set, a humanoid is re-posed: 0 is a T-pose, 45 an A-pose.
    SkinOptions skin;
    neural::Device device = neural::Device::Auto;
};

struct Rigged {
    Rig rig;
    std::shared_ptr<const Shape> shape; ///< Of `rig.scene`, for the edits that follow.
    neural::Device device = neural::Device::Cpu;
};

/// The whole way from a Scene to a skeleton and weights, for the window and the command line alike. It ignores, with
/// a warning, any skeleton that `input` has. Unless `keepPlacement`, the result stands +Y up on the floor, faces +Z
/// and is in metres.
[[nodiscard]] Result<Rigged> rigCharacter(const Rig& input, const RigOptions& options = {},
                                          const Progress& progress = {});

} // namespace marrow
