#pragma once

#include "core/neural/patch_layout.h"

namespace marrow::neural {

/// The parts network: a patch network that starts as the body network, and that also labels any surface samples.
///
/// Further inputs:  "centre_facts" [batch, patches, facts] and "centre_pieces" [batch, patches];
///                  "queries" [batch, count, 6], the samples to label, with "query_facts" and "query_pieces";
///                  "bones" [batch, 2 * segments], the joints at which each segment starts, and then ends.
/// Further outputs: "stuffs" [batch, count, stuffs], "segments" [batch, count, segments] and "present"
///                  [batch, segments], all logits.
/// Further targets: the same three as probabilities. A row of zeros teaches nothing.
struct PartsLayout {
    PatchLayout trunk;
    int facts, pieces; ///< A piece's number is below `pieces`, or else it is pooled with no other sample.
    int stuffs, segments;
};

inline constexpr PartsLayout partsLayout{{"parts", 2048, 144, 16, 96, 6, 3, 33, 1}, 17, 40, 10, 16};

} // namespace marrow::neural
