#pragma once

#include "core/model/asset.h"

namespace marrow::io {

/// FBX and COLLADA give a light's brightness no unit. It is taken as Blender's watts, and this is what Blender makes of
/// one in glTF.
[[nodiscard]] constexpr float intensityPerWatt(LightKind kind) {
    constexpr float lumens = 683;
    return kind == LightKind::Directional ? lumens : lumens / (4 * pi);
}

} // namespace marrow::io
