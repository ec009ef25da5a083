#include "app/cli/options.h"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace marrow::cli {
namespace {

constexpr size_t helpWidth = 100, helpIndent = 32;

size_t editDistance(const std::string& a, const std::string& b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j)
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])}));
    }
    return row.back();
}

/// `text` after `start`, in lines that fit the help's width and continue at `indent`.
std::string wrapped(std::string start, const std::string& text, size_t indent) {
    std::string lines, line = std::move(start);
    const auto endLine = [&] { lines += std::exchange(line, "") + '\n'; };
    if (!line.empty() && line.size() + 2 > indent) endLine();
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (line.size() > indent && line.size() + 1 + word.size() > helpWidth) endLine();
        line.resize(line.size() > indent ? line.size() + 1 : indent, ' ');
        line += word;
    }
    endLine();
    return lines;
}

} // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Error usageError(Message message) {
    return {Problem::Usage, std::move(message)};
}

std::string suggestion(const std::string& word, const std::vector<std::string>& names) {
    const auto distance = [&](const std::string& name) {
        return word.size() > 4 && name.starts_with(word) ? 1 : editDistance(word, name);
    };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    return nearest != names.end() && distance(*nearest) <= 2 ? " Did you mean " + *nearest + "?" : "";
}

std::string helpText(const Usage& usage) {
    std::string text = "Usage: marrow " + usage.command + " " + usage.synopsis + "\n\n";
    text += wrapped("", usage.description, 0) + "\nOptions:\n";
    for (const Option& option : usage.options) {
        std::string start = "  " + (option.shortName.empty() ? "" : option.shortName + ", ") + option.name;
        if (!option.value.placeholder.empty()) start += " " + option.value.placeholder;
        text += wrapped(start, option.help, helpIndent);
    }
    return text + wrapped("  -h, --help", "Show this help.", helpIndent);
}

} // namespace marrow::cli
