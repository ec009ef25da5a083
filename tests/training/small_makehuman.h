#pragma once

#include "core/base/files.h"

namespace marrow {

/// A data set in MakeHuman's formats. The base mesh has a vertex at each standard joint, and a skin of two faces.
void writeSmallMakeHuman(const Path& folder);

} // namespace marrow
