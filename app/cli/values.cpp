#include "app/cli/values.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace marrow::cli {

std::optional<float> numberIn(std::string_view word) {
    while (word.starts_with(' ') || word.starts_with('+')) word.remove_prefix(1);
    float value = 0;
    const auto [end, problem] = std::from_chars(word.begin(), word.end(), value);
    if (problem != std::errc() || end != word.end() || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<std::array<float, 3>> pointIn(std::string_view word) {
    if (std::ranges::count(word, ',') != 2) return std::nullopt;
    std::array<float, 3> point{};
    for (float& coordinate : point) {
        const size_t comma = word.find(',');
        const auto value = numberIn(word.substr(0, comma));
        if (!value) return std::nullopt;
        coordinate = *value;
        word.remove_prefix(comma + 1);
    }
    return point;
}

Value flag(bool& target) {
    return {"", "", [&target](const std::string&) { return target = true; }};
}

Value text(std::string& target, std::string placeholder) {
    return {std::move(placeholder), "a name", [&target](const std::string& word) { return !(target = word).empty(); }};
}

Value texts(std::vector<std::string>& target, std::string placeholder) {
    return {std::move(placeholder), "a name",
            [&target](const std::string& word) { return !target.emplace_back(word).empty(); },
            Value::Count::Repeatable};
}

Value file(Path& target, std::string placeholder) {
    return {std::move(placeholder), "a path", [&target](const std::string& word) { return !(target = word).empty(); }};
}

Value files(std::vector<Path>& target, Value::Count count) {
    return {count == Value::Count::List ? "FILE..." : "FILE", "a path",
            [&target](const std::string& word) { return !target.emplace_back(word).empty(); }, count};
}

Value ranged(std::string placeholder, float low, float high, bool whole, std::function<void(float)> store) {
    const Message range{whole ? "a whole number from %1 to %2" : "a number from %1 to %2"};
    return {std::move(placeholder), range.arg(low).arg(high).text(),
            [=, store = std::move(store)](const std::string& word) {
                const auto value = numberIn(word);
                if (!value || *value < low || *value > high || (whole && *value != std::floor(*value))) return false;
                store(*value);
                return true;
            }};
}

Value oneOf(const std::vector<std::string>& names, std::function<void(size_t)> store) {
    std::string listed;
    for (const std::string& name : names) listed += (listed.empty() ? "" : "|") + name;
    return {listed, "one of " + listed, [names, store = std::move(store)](std::string word) {
                std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::tolower(letter); });
                const auto found = std::ranges::find(names, word);
                if (found != names.end()) store(found - names.begin());
                return found != names.end();
            }};
}

} // namespace marrow::cli
