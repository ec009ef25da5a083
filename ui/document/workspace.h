#pragma once

#include "core/neural/networks.h"
#include "ui/document/document.h"
#include "ui/document/jobs.h"
#include "ui/document/player.h"
#include "ui/document/stage.h"
#include "ui/document/target.h"
#include "ui/document/wording.h"

namespace marrow {

/// All that a panel or a tool works with. It outlives them, and needs no window, so tests can make one.
struct Workspace {
    Networks networks; ///< First, so that it outlives the jobs that use it.
    Document document;
    Jobs jobs{document};
    Player player{document};
    Stage stage;
    Target target;
};

} // namespace marrow
