#pragma once

#include "core/base/files.h"

#include <functional>
#include <optional>
#include <span>

namespace marrow::cli {

using Words = std::span<const std::string>;

/// What follows an option, and where it goes.
struct Value {
    enum class Count { One, Repeatable, List }; ///< A list takes every word up to the next option.

    std::string placeholder; ///< Empty for a switch, which takes no word.
    std::string expected;    ///< What a refused word should have been.
    std::function<bool(const std::string& word)> take;
    Count count = Count::One;
};

struct Option {
    std::string name; ///< With its dashes.
    Value value;
    std::string help;
    std::string shortName = {};
};

using Options = std::vector<Option>;

[[nodiscard]] Options operator+(Options first, const Options& second);

/// One command's grammar, from which come both its parsing and its help.
struct Usage {
    std::string command;
    std::string synopsis; ///< What follows the command's name.
    std::string description;
    int fewestInputs = 1, mostInputs = 1;
    Options options;
};

struct Parsed {
    std::vector<Path> inputs;
    bool wantsHelp = false;
};

/// Stores each option's value, and returns the other words. Takes `--name value`, `--name=value`, and `--` to end the
/// options. Fails with Usage.
[[nodiscard]] Result<Parsed> parse(const Usage& usage, Words words);

[[nodiscard]] std::string helpText(const Usage& usage);

[[nodiscard]] Error usageError(Message message);

/// " Did you mean X?" for the name nearest to a mistyped word, or nothing if none is near.
[[nodiscard]] std::string suggestion(const std::string& word, const std::vector<std::string>& names);

} // namespace marrow::cli
