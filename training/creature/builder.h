#pragma once

#include "core/base/random.h"
#include "training/creature/generator.h"

namespace marrow::creature {

/// A point on a body part's centre line, and the part's radius there.
struct Knot {
    Vec3 position{0, 0, 0};
    float radius = 0;
};
using Strand = std::vector<Knot>;

/// The direction that is `pitch` degrees above +Z and then turned `yaw` degrees towards +X.
[[nodiscard]] Vec3 heading(float pitch, float yaw = 0);

/// How a strand runs: its length, its first heading and how much that changes by the tip, and its radii.
struct Arc {
    float length = 1;
    float pitch = 0, curl = 0;
    float yaw = 0, sway = 0;
    float baseRadius = 0.1f, tipRadius = 0.05f;
    float bulge = 0; ///< Extra radius half way along.
};
[[nodiscard]] Strand strandFrom(const Vec3& start, const Arc& arc, int steps = 6);

/// Adds flesh and bones to a creature, part by part.
class CreatureBuilder {
public:
    CreatureBuilder(GeneratedCreature& creature, Random& random) : creature_(creature), random_(random) {}

    void flesh(const Strand& strand, float width = 1);
    void web(const Vec3& a, const Vec3& b, const Vec3& c, float thickness);

    /// A joint at every knot, the last an End if `ends`. Returns the last joint that carries weight.
    int bones(const std::string& part, int parent, const Strand& strand, bool ends = true);
    /// Evenly spaced joints, about `spacing` apart at the middle granularity.
    int evenBones(const std::string& part, int parent, const Strand& strand, float spacing, bool ends = true);

    /// Calls `build` for the left side, and again with the same random numbers and everything mirrored.
    template <class Build>
    void pair(const Build& build) {
        const Random start = random_;
        side_ = 1;
        build();
        random_ = start;
        side_ = -1;
        build();
        side_ = 0;
    }

    /// In a posed creature, the limb swung about its first knot, differently on each side. Otherwise as it is.
    [[nodiscard]] Strand swung(Strand limb, const Vec3& axis, float degrees);

    /// The spine joint nearest to `point`.
    [[nodiscard]] int spineNear(const Vec3& point) const;
    /// Whether the creature is cut finely enough to have joints in a part that starts at this granularity.
    [[nodiscard]] bool rigs(float granularity) const { return creature_.granularity >= granularity; }

private:
    [[nodiscard]] Vec3 placed(const Vec3& point) const {
        return {side_ < 0 ? -point.x() : point.x(), point.y(), point.z()};
    }

    GeneratedCreature& creature_;
    Random& random_;
    int side_ = 0;
};

} // namespace marrow::creature
