#pragma once

#include "core/rigging/parts/evidence.h"
#include "training/humanoid/sourcebook.h"
#include "training/parts/mannequin.h"

namespace marrow::parts {

/// Samples of one character, and what the parts network should say of them.
struct Lesson {
    Evidence evidence;
    std::vector<Stuff> stuffs;
    std::vector<SegmentShares> segments; ///< Zeros where a sample goes with no segment.
    std::vector<Vec3> joints;            ///< Those of `bodyJoints()`.
    std::vector<float> jointWeights;
    SegmentShares present;
    bool humanoid = true;
};

/// Draws characters from every source, dressed, armed, posed, staged and damaged at random.
class Troupe {
public:
    explicit Troupe(const humanoid::Sourcebook& book);

    /// It may have too few samples to learn from.
    [[nodiscard]] Lesson lesson(Random& random) const;
    /// A person with every limb. If `stripped`, mostly without what the rigger takes off before it places joints.
    [[nodiscard]] Lesson wholePerson(bool stripped, Random& random) const;

private:
    [[nodiscard]] Mannequin body(Random& random) const;
    [[nodiscard]] Mannequin person(bool fused, bool whole, Random& random) const;
    [[nodiscard]] Mannequin animal(Random& random) const;

    humanoid::MakeHuman makeHuman_;
    std::vector<Mannequin> packs_;
    std::vector<TriangleMesh> creatures_;
};

} // namespace marrow::parts
