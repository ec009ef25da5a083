#pragma once

#include "core/rigging/style/apply.h"

namespace marrow {

class Networks;

/// A rig that may face any way, stood upright and with its guide found: an example, or a character to restyle.
struct Subject {
    Rig rig;                         ///< Turned, and with roles.
    Mat3 upright = Mat3::Identity(); ///< The turn that it was given, about the origin.
    std::shared_ptr<const Shape> shape;
    Skeleton guide;
};

/// `shape` is that of `rig.scene`, or null if it is not at hand.
[[nodiscard]] Result<Subject> prepareSubject(Networks& networks, const Rig& rig, std::shared_ptr<const Shape> shape,
                                             const Progress& progress = {});

/// The pinned joints of a rig in the subject's original space, as pins for `fitStyle`.
[[nodiscard]] std::vector<Pin> pinsOf(const Skeleton& skeleton, const Subject& subject);

} // namespace marrow
