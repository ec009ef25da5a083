#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/geometry/shape.h"
#include "core/model/parts.h"
#include "core/model/rig.h"

namespace marrow {

class Networks;
struct PartialBody;

/// What the Parts stage learns of a character, in its Shape's space.
struct Anatomised {
    std::shared_ptr<const Parts> parts;
    std::optional<TriangleMesh> flesh;          ///< The body alone, if the Shape has more than that.
    std::shared_ptr<const PartialBody> partial; ///< If a humanoid lacks limbs.
};

/// Finds the parts of `rig.scene`, keeping those that the user tagged. `shape` is its Shape, which `upright` turns so
/// that it stands +Y up and faces +Z. `rig.kind` says whether to expect a humanoid. Warns of a base and of absent
/// limbs.
[[nodiscard]] Result<Anatomised> anatomise(Networks& networks, const Rig& rig, const Shape& shape, const Mat3& upright,
                                           const Progress& progress = {});

/// The rig with parts, if it has none, for `reskin` to bind them to `skeleton`, which has roles and stands in the mesh.
/// Only a humanoid's are looked for, since any other skeleton may be a machine's or a prop's.
[[nodiscard]] Result<Rig> withParts(Networks& networks, Rig rig, const Skeleton& skeleton, const Shape& shape,
                                    const Progress& progress = {});

/// With every mesh of that name tagged by the user as `part`. Fails with Usage when there is none.
[[nodiscard]] Result<Rig> withMeshTagged(Rig rig, const std::string& mesh, Part part);

} // namespace marrow
