#pragma once

#include "core/model/deform.h"
#include "ui/render/camera.h"
#include "ui/render/overlay.h"

namespace marrow {

enum class Shading { Textured, Solid, XRay, Wireframe };
enum class WeightColours { None, OneJoint, AllJoints };

/// How the character is drawn.
struct Look {
    Shading shading = Shading::Textured;
    WeightColours weights = WeightColours::None;
    Skinning skinning = Skinning::Linear;
    bool split = false; ///< Two pictures of the camera's size: linear blending, and to its right dual quaternions.
    bool floor = true;
    bool sideView = false; ///< Two pictures too, unless it is split: the camera's, and then `sideCamera`'s.
};

/// For each scene vertex, whether it is selected; null if nothing is.
using Region = std::shared_ptr<const std::vector<std::uint8_t>>;

/// All that one picture shows. It is cheap to copy, and is handed to the thread that draws.
struct View {
    Rig rig;
    Pose pose;
    Camera camera;
    Look look;
    int joint = -1; ///< For WeightColours::OneJoint.
    Overlay overlay;
    Region region; ///< The rest is dimmed.
    MorphWeights expression;
};

inline const Vec3 backgroundColour{0.165f, 0.175f, 0.195f};

/// `pose` as it is drawn: a twist joint that it leaves at rest follows its bone.
[[nodiscard]] Pose drivenPose(const Skeleton& skeleton, Pose pose);

/// The camera a quarter turn further round its target.
[[nodiscard]] Camera sideCamera(Camera camera);

/// Around the mesh and the skeleton in the bind pose.
[[nodiscard]] Box framedBounds(const Rig& rig);

/// What scales a companion to the character's size and stands it on the character's left.
[[nodiscard]] Affine placeBeside(const Box& character, const Box& companion);

} // namespace marrow
