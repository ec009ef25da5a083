#pragma once

#include "core/base/files.h"
#include "core/model/deform.h"
#include "core/model/rig.h"
#include "ui/render/camera.h"

namespace marrow {

struct PictureOptions {
    Viewpoint view = Viewpoint::ThreeQuarter;
    Pose pose;
    int weightsJoint = -1;   ///< Shows this joint's weights as a heat map.
    bool allWeights = false; ///< Shows every joint's weights, each in its own colour.
    Skinning skinning = Skinning::Linear;
    bool skeleton = true; ///< Drawn through the mesh.
    int width = 900;      ///< Pixels, at most 4096.
    int height = 900;
    MorphWeights expression;
    bool headOnly = false; ///< Frames the face, or else the head joint, rather than the whole character.
};

/// Writes a PNG of what the viewport would show, framed on the posed character. It makes its own Qt application if
/// there is none, and needs no display where EGL works without one. Fails with NoDevice when there is no OpenGL 3.3.
[[nodiscard]] Status renderPicture(const Rig& rig, const PictureOptions& options, const Path& png);

} // namespace marrow
