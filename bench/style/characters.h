#pragma once

#include "core/base/files.h"
#include "core/rigging/style/apply.h"

#include <map>
#include <stdexcept>

namespace marrow::bench {

struct Settings {
    Path data;              ///< The folder that holds `humanoid/`, `creature/` and `joint_map.json`.
    Path cache;             ///< If set, prepared styles are kept here. Empty it when a model changes.
    Path pictures;          ///< If set, each result is drawn here.
    std::string only;       ///< If set, the packs whose names hold this.
    int examples = 1 << 20; ///< The most examples to take from a pack. Every character is still a target.
    bool paper = true;
};

struct Pack {
    std::string name;
    std::vector<std::string> prefixes; ///< Of its files, below the data folder.
};

struct Character {
    std::string name;
    Rig rig;
    Shape shape;
    Skeleton guide;
    Style style;
    std::map<std::string, int> mapped; ///< From the standard roles in `joint_map.json` to the artist's joints.
};

/// The packs of humanoids with more than one member, the validation packs first.
[[nodiscard]] std::vector<Pack> humanoidPacks();
[[nodiscard]] std::vector<Pack> creaturePacks();

[[nodiscard]] std::vector<Character> loadPack(const Pack& pack, const Settings& settings);

template <class T>
T orThrow(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message.text());
    return std::move(*result);
}

void measurePairs(const std::vector<Pack>& packs, const Settings& settings);
void measureSelf(const Settings& settings);
void measureSpeed(const Settings& settings);

} // namespace marrow::bench
