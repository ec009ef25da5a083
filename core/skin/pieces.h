#pragma once

#include "core/skin/field.h"
#include "core/skin/surface.h"

namespace marrow {

/// Each piece's mean of `field` by area, one row per piece.
[[nodiscard]] Field pieceMeans(const SkinSurface& surface, const Field& field);

/// Gives each outer layer the values of the layer beneath, fully where they lie close and less as they part.
void followLayersBeneath(const SkinSurface& surface, Field& field);

/// Makes the pieces that are hard things move as one: small ones with what they sit on, and those that belong
/// almost wholly to one bone with that bone.
void stiffenHardPieces(const SkinSurface& surface, Field& field);

/// Gives every piece to its strongest bone. A piece with no clear owner is cut where the strongest bone changes.
void stiffenAllPieces(const SkinSurface& surface, Field& field);

} // namespace marrow
