#pragma once

#include "core/neural/networks.h"

namespace marrow {

/// The shipped networks, for the whole benchmark. Never destroyed: LibTorch's own statics may be gone by then.
inline Networks& networks = *new Networks;

} // namespace marrow
