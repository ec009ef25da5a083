#pragma once

#include "core/geometry/shape.h"
#include "core/model/skeleton.h"

namespace marrow {

/// Whether the name is that of a place to hang things on, such as "SOCKET_weapon" or "prop.R".
[[nodiscard]] bool isNamedAsSocket(const std::string& name);

/// With every joint that should bend the body as one that carries weight, by its name and its place in `shape`. A file
/// says so only of the joints that have weight, and those may be few or none.
[[nodiscard]] Skeleton withDeformingJoints(Skeleton skeleton, const Shape& shape);

} // namespace marrow
