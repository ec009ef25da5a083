#include "app/graphics/modules.h"

MARROW_MODULE_ENTRY const marrow::cli::PictureEntry marrowEntry = marrow::renderPicture;
