#pragma once

#include "core/rigging/skin/field.h"
#include "core/rigging/skin/reach.h"

namespace marrow {

/// Each piece's mean of `field` by area, one row per piece.
[[nodiscard]] Field pieceMeans(const SkinSurface& surface, const Field& field);

/// For each piece, given `pieceMeans`, the largest share of any bone's skin that it holds, its own strongest bone's
/// aside. It is small for a machine's part, which ends at the joints, and near 1 for a piece with joints inside it.
[[nodiscard]] std::vector<float> rivalShares(const SkinSurface& surface, const Field& means);

/// Gives each outer layer the values of the layer beneath, fully where they lie close and less as they part.
void followLayersBeneath(const SkinSurface& surface, Field& field);

/// Makes the pieces that are hard things move as one: small ones with what they sit on, and those that belong
/// almost wholly to one bone with that bone.
void stiffenHardPieces(const SkinSurface& surface, const Reach& reach, Field& field);

/// Gives every piece to its strongest bone. A piece with no clear owner is cut where the strongest bone changes.
void stiffenAllPieces(const SkinSurface& surface, Field& field);

} // namespace marrow
