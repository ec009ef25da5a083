#pragma once

#include "training/humanoid/sourcebook.h"

namespace marrow::humanoid {

/// Draws posed training characters from every source, in the mix that the locator learns from.
class Cast {
public:
    explicit Cast(const Sourcebook& book);

    /// After the protocol of the joint-localisation paper: a MakeHuman body in its A-pose, with every bone turned by up
    /// to 15 degrees about each axis, and clothes on half of them.
    [[nodiscard]] Puppet jitteredBody(Random& random) const;

    /// Any character in any pose, sometimes damaged. After damage its weights no longer match its mesh.
    [[nodiscard]] Puppet anyone(Random& random) const;

    /// A character with a good look at its hands in mind: fewer poses of the body, more of the fingers.
    [[nodiscard]] Puppet handModel(Random& random) const;

    [[nodiscard]] TriangleMesh animal(Random& random) const;

private:
    [[nodiscard]] Puppet human(Random& random, bool clothed) const;

    MakeHuman makeHuman_;
    std::vector<Puppet> packs_;
    std::vector<TriangleMesh> creatures_;
};

} // namespace marrow::humanoid
