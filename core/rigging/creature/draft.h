#pragma once

#include "core/model/skeleton.h"
#include "core/rigging/creature/nodes.h"

#include <optional>

namespace marrow::creature {

/// What a run of bones is, in the order in which the generator writes them. `Finger` is a wing's.
enum class Member { Head, Spine, Tail, Leg, Arm, Wing, Tentacle, Fin, Nose, Jaw, Ear, Antenna, Finger };
inline constexpr std::array memberNames{"head", "spine", "tail", "leg", "arm",     "wing",  "tentacle",
                                        "fin",  "nose",  "jaw",  "ear", "antenna", "finger"};

[[nodiscard]] constexpr bool comesInPairs(Member member) {
    return member > Member::Tail && member != Member::Nose && member != Member::Jaw;
}
[[nodiscard]] constexpr bool hasGirdle(Member member) {
    return member >= Member::Leg && member <= Member::Wing;
}

struct Run {
    Member member = Member::Spine;
    Side side = Side::Centre;
    std::vector<Vec3> points;      ///< Its joints and then its tip. The spine's tip is the head's joint.
    std::optional<Vec3> girdle;    ///< The shoulder blade or hip bone before its first joint.
    Member parent = Member::Spine; ///< It hangs from the nearest of these.
    float appearsAt = 0;           ///< The least density at which the generator writes it.
    float spread = 0;              ///< How far off the generator expects its joints to be.

    [[nodiscard]] int bones() const { return countOf(points) - 1; }
};

/// A skeleton as the generator writes it: the head, the spine, and then the rest by member and from front to back.
/// Twins are neighbours, and have as many bones as each other.
using Draft = std::vector<Run>;

/// One step of the generator.
struct Question {
    enum Kind {
        Choice, ///< Which member follows the run?
        Tip,
        Root,
        Girdle, ///< And how many bones has the run, and what is its parent?
        Link,   ///< Where is joint `link`?
    };
    Kind kind = Tip;
    int run = 0, link = 0;
};

/// The question after `last`, given a draft that holds its answer. A run is begun with two points, is given the rest
/// once its count is known, and then has them placed. The first question is the default one.
[[nodiscard]] Question questionAfter(const Draft& draft, const Question& last);

/// Puts questions to the network about one view of a body. Training and inference both go through it.
class Prompter {
public:
    explicit Prompter(const Nodes& nodes) : nodes_(nodes) {}

    /// Adds a row to "words", "steps", "near" and "relations". Of `draft` it reads only what earlier questions have
    /// settled, which must be asked in order. `density` is like a granularity.
    void ask(neural::Arrays& steps, const Draft& draft, const Question& question, float density);

private:
    void cover(const Run& run);

    const Nodes& nodes_;
    int covered_ = 0; ///< How many runs the two below know of.
    Nodes::Values claimed_ = Nodes::Values::Zero(), nearTips_ = Nodes::Values::Zero();
};

} // namespace marrow::creature
