#pragma once

#include "core/rigging/creature/draft.h"

namespace marrow::creature {

/// A run of an artist's joints.
struct LabelledChain {
    Member member;
    std::vector<int> joints;
    int girdle = -1;
};

/// What chains.inc says of the training creature whose file has the stem `name`: its head, its spine up to the head,
/// and the rest, with each right twin after its left. Empty if it says nothing. Throws if a joint is missing.
[[nodiscard]] std::vector<LabelledChain> labelledChains(const std::string& name, const Skeleton& skeleton);

} // namespace marrow::creature
