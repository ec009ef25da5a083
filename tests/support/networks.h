#pragma once

#include "core/neural/networks.h"

namespace marrow {

/// The shipped networks, for the whole test program. Never destroyed: LibTorch's own statics may be gone by then.
inline Networks& networks = *new Networks;

} // namespace marrow
