#include "app/graphics/modules.h"
#include "ui/window/launch.h"

MARROW_MODULE_ENTRY const marrow::cli::WindowEntry marrowEntry = marrow::runWindow;
