#pragma once

#include "core/rigging/style/subject.h"
#include "ui/render/overlay.h"

namespace marrow {

/// What a style would do to the open character, in the document's space.
struct StyleMatch {
    Skeleton styled; ///< The example's whole skeleton.
    Skeleton guide;
    float score = 0;
    float size = 1;
    Overlay regions; ///< Both characters, with matching regions in matching colours.
};

[[nodiscard]] Result<StyleMatch> matchStyle(Networks& networks, const Rig& rig, const Subject& subject,
                                            const Style& style, const Progress& progress);

} // namespace marrow
