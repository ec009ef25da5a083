#include "app/graphics/modules.h"

extern "C" __attribute__((visibility("default"))) const marrow::cli::PictureEntry marrowEntry = marrow::renderPicture;
