#pragma once

#include "core/model/face_record.h"
#include "core/model/rig.h"
#include "training/face/heads.h"

namespace marrow::face {

/// A scene as a rig whose one weighted joint is the head's, at `neck`.
[[nodiscard]] Rig headRig(Scene scene, const Vec3& neck);

struct ScannedHead {
    Rig rig; ///< In centimetres.
    FaceRecord truth;
};

/// The front of a head as a scanner gives it: one skin with vertex colours, whose eyes and lips are only painted on.
/// `step` is the length of an edge.
[[nodiscard]] ScannedHead scanOf(const Head& head, float step, Random& random);

} // namespace marrow::face
