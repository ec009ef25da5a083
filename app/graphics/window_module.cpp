#include "app/graphics/modules.h"
#include "ui/window/launch.h"

extern "C" __attribute__((visibility("default"))) const marrow::cli::WindowEntry marrowEntry = marrow::runWindow;
