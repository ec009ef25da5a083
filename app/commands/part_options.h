#pragma once

#include "app/cli/options.h"
#include "core/model/parts.h"
#include "core/model/rig.h"

namespace marrow::cli {

/// What --part says: meshes by name, and what each is.
class PartTags {
public:
    [[nodiscard]] Option option();

    /// The rig with its meshes tagged. Fails when it has no mesh of a name.
    [[nodiscard]] Result<Rig> appliedTo(Rig rig) const;
    /// Fails when a tag names a joint that `skeleton` lacks.
    [[nodiscard]] Status checkJoints(const Skeleton& skeleton) const;

private:
    std::vector<std::pair<std::string, Part>> tags_;
};

} // namespace marrow::cli
