#pragma once

#include "core/io/common/model.h"

namespace marrow::io {

/// One reader for each format. They leave through a Refusal, and may change the source's bytes.
[[nodiscard]] Model readGltf(Source& source); ///< Also GLB and VRM.
[[nodiscard]] Model readFbx(Source& source);
[[nodiscard]] Model readObj(Source& source);
[[nodiscard]] Model readPly(Source& source);
[[nodiscard]] Model readStl(Source& source);
[[nodiscard]] Model readXyz(Source& source);
[[nodiscard]] Model readBvh(Source& source);
[[nodiscard]] Model readCollada(Source& source);

/// What `reader` finds in the source, assembled.
[[nodiscard]] Rig readWith(Model (*reader)(Source&), Source& source);

/// Each refuses a file whose `start` declares more than the limits allow.
void checkPlyStart(std::string_view start);
void checkStlStart(std::string_view start, size_t fileSize);

[[nodiscard]] bool usesDraco(std::string_view gltf);

} // namespace marrow::io
