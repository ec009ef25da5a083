#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// Fills in the model's materials, by their names, from the library that an OBJ in `source` calls `reference`. Returns
/// false if there is no such file.
bool readMaterialLibrary(Source& source, std::string_view reference, Model& model);

} // namespace marrow::io
