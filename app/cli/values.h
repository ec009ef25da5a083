#pragma once

#include "app/cli/options.h"

#include <array>

/// The kinds of value that options take. Each stores into a `target`, which must outlive the parsing.
namespace marrow::cli {

/// A finite number, with a point for decimals in every locale.
[[nodiscard]] std::optional<float> numberIn(std::string_view word);
/// X,Y,Z
[[nodiscard]] std::optional<std::array<float, 3>> pointIn(std::string_view word);

[[nodiscard]] Value flag(bool& target);
[[nodiscard]] Value text(std::string& target, std::string placeholder);
[[nodiscard]] Value texts(std::vector<std::string>& target, std::string placeholder); ///< Repeatable.
[[nodiscard]] Value file(Path& target, std::string placeholder = "FILE");
[[nodiscard]] Value files(std::vector<Path>& target, Value::Count count);

[[nodiscard]] Value ranged(std::string placeholder, float low, float high, bool whole,
                           std::function<void(float)> store);
[[nodiscard]] Value oneOf(const std::vector<std::string>& names, std::function<void(size_t)> store);

template <class Target>
[[nodiscard]] Value number(Target& target, std::string placeholder, float low, float high) {
    return ranged(std::move(placeholder), low, high, false, [&target](float value) { target = value; });
}

template <class Target>
[[nodiscard]] Value wholeNumber(Target& target, int low, int high) {
    return ranged("N", low, high, true, [&target](float value) { target = static_cast<int>(value); });
}

template <class Target>
[[nodiscard]] Value choice(Target& target, const std::vector<std::pair<std::string, Target>>& choices) {
    std::vector<std::string> names;
    for (const auto& each : choices) names.push_back(each.first);
    return oneOf(names, [&target, choices](size_t index) { target = choices[index].second; });
}

} // namespace marrow::cli
