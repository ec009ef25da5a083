#pragma once

#include "core/rigging/creature/draft.h"

#include <map>

namespace marrow {
class Networks;
}

namespace marrow::creature {

/// Runs the skeleton generator on several views of one body in step, each clustered differently and half of them
/// mirrored. What they agree on is written, and all go on from that.
class Writer {
public:
    /// Joints that are not asked for but told, by run and link.
    using Given = std::map<std::pair<int, int>, Vec3>;

    Writer(Networks& networks, const Body& body);

    /// Every run that the generator writes at any density, jointed as at the default one.
    [[nodiscard]] Result<Draft> write() const;
    /// The same runs again, with the other joints placed to suit the given ones.
    [[nodiscard]] Result<Draft> rewrite(Draft draft, const Given& given) const;

private:
    struct View {
        Nodes nodes;
        Affine fromBody;
    };
    class Sitting;

    Networks& networks_;
    std::vector<View> views_;
};

/// Up and forward as the generator's encoder sees them, averaged over its looks at a body that is turned by each of
/// `turns`. They are in the body's space, and as long as the logarithm of the odds that they give.
[[nodiscard]] Result<std::array<Vec3, 2>> sensedAxes(Networks& networks, const Beads& beads,
                                                     std::span<const Mat3> turns);

} // namespace marrow::creature
