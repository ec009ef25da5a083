#pragma once

#include "training/creature/builder.h"

namespace marrow::creature {

struct Range {
    float low, high;
};

/// Grows the parts of one creature, each with random measures. Lengths are in units of the trunk, which starts at the
/// origin and comes first; angles are in degrees.
class Grower {
public:
    Grower(GeneratedCreature& creature, Random& random)
        : random_(random), build_(creature, random), posed_(!creature.symmetric) {}

protected:
    float any(Range range) { return range.low == range.high ? range.low : random_.uniform(range.low, range.high); }
    float scaled(Range range) {
        return range.low == range.high ? range.low : random_.logUniform(range.low, range.high);
    }
    float pose(float degrees) { return posed_ ? any({-degrees, degrees}) : 0; }
    Vec3 anyHeading(Range pitches, Range yaws) {
        const float yaw = any(yaws);
        return heading(any(pitches), yaw);
    }
    [[nodiscard]] Vec3 chest() const { return trunk_.back().position; }

    void trunk(Range girths, Range pitches, Range widths);
    /// `heads` is the head's radius, in girths.
    void neckAndHead(Range lengths, Range pitches, Range heads);
    void head(int parent, const Vec3& base, float radius, float pitch, float yaw, Range snouts = {0.6f, 2.3f});
    /// A pair of things that grow out of the skull.
    void onSkull(const Arc& arc, float width, float riggedFrom, const char* part = "ear");
    void ears();
    void tusks();
    void frill();
    /// A spider's feelers, which may be as thick as its legs and reach the floor, and its fangs.
    void palps(float reach, float radius);
    void mane();
    /// A ring of tatters, folds or drips under the trunk, which have no bones.
    void hem();
    void perch();
    void horns();
    void antennae();
    void proboscis();
    Strand rearStrand(Arc arc);
    void thinTail();
    /// As on a toy, whose tail lies along the rump so that it does not break off.
    void mouldedTail();
    Strand thickTail(float length);
    void spikes(const Strand& along);
    void backPlates();
    void fourLegs(float drop, float sprawl);
    /// A pair of legs from `girdle` to the floor `drop` below it. A hind knee points forward, an elbow back.
    void legs(const Knot& girdle, float drop, float radius, bool hind, float sprawl);
    void archedLegs(const Vec3& girdle, float yaw, float reach, float drop, float arch, float radius);
    void arm(const Vec3& shoulder, float length, const std::array<Vec3, 3>& headings, float radius, float hand);
    void arms(float length);
    /// Held anywhere from hanging to straight out. `out` is how far from the middle they start, in radii.
    void reachingArms(const Knot& girdle, float length, float out, Range pitches = {-75, 10});
    /// A person's head and arms on an upright trunk.
    void bust(int pairsOfArms);
    /// A sitting animal's hind legs.
    void foldedLegs(float drop, float radius);
    /// An arm and a long first finger, with a membrane between the other fingers and the flank.
    void fingeredWings(float span);
    void claws();
    /// A sheet that trails `chord` behind a strand of bones, and reaches `lead` times as far ahead of it.
    void sail(const std::string& part, const Strand& spar, const Vec3& chord, float lead, float taper, float spacing);
    void wings(Range spans, Range chords);
    void insectWings();
    /// Long, flowing fins above, below and behind.
    void veils(const Strand& tail);
    void fins(int knot);

    Random& random_;
    CreatureBuilder build_;
    bool posed_;
    Strand trunk_;
    float girth_ = 0, width_ = 1, sag_ = 0, floor_ = -100;
    Knot skull_;
    int head_ = 0;
};

} // namespace marrow::creature
