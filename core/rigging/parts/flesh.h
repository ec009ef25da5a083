#pragma once

#include "core/rigging/parts/find.h"

namespace marrow {

/// The surface without what would mislead about the body: what it holds, wears, trails or stands on. Plates, skirts and
/// what covers the skull stay, since there may be no flesh beneath them. Where something was one skin with the body,
/// the hole is closed. Nothing if the surface is all but the same.
[[nodiscard]] std::optional<TriangleMesh> fleshAlone(const Rig& rig, const Shape& shape, const Survey& survey);

} // namespace marrow
