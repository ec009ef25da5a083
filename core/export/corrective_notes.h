#pragma once

#include "core/model/rig.h"

namespace marrow {

/// No format has a place for the poses that turn correctives on, so each mesh that has one gets them all as the custom
/// property "marrow_correctives". The turns are about the model's axes, since importers change those of bones.
[[nodiscard]] Rig withCorrectivesDescribed(Rig rig);

} // namespace marrow
