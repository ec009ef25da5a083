#include "app/cli/options.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

namespace marrow::cli {
namespace {

constexpr size_t helpWidth = 100, helpIndent = 32;

bool looksLikeOption(const std::string& word) {
    return word.size() > 1 && word[0] == '-';
}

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

Result<const Option*> findOption(const Usage& usage, const std::string& name) {
    std::vector<std::string> names;
    for (const Option& option : usage.options) {
        if (name == option.name || name == option.shortName) return &option;
        names.push_back(option.name);
    }
    return usageError(Message{"There is no option %1.%2"}.arg(name).arg(suggestion(name, names)));
}

/// Gives the option its words: the one after its `=`, if any, and those that it takes from the front of `rest`.
Status takeValues(const Option& option, const std::optional<std::string>& attached, Words& rest) {
    const Value& value = option.value;
    std::vector<std::string> taken;
    if (attached) taken.push_back(*attached);
    const auto takeNext = [&] {
        taken.push_back(rest.front());
        rest = rest.subspan(1);
    };
    if (value.placeholder.empty()) {
        if (attached) return usageError(Message{"%1 takes no value."}.arg(option.name));
        taken.emplace_back();
    }
    if (taken.empty() && !rest.empty() && !rest.front().starts_with("--")) takeNext(); // "-z" and "-1" are values.
    while (value.count == Value::Count::List && !rest.empty() && !looksLikeOption(rest.front())) takeNext();
    if (taken.empty()) return usageError(Message{"%1 needs %2."}.arg(option.name).arg(value.expected));
    for (const std::string& word : taken)
        if (!value.take(word))
            return usageError(Message{"%1 needs %2, not \"%3\"."}.arg(option.name).arg(value.expected).arg(word));
    return Done{};
}

Status checkInputCount(const Usage& usage, const std::vector<Path>& inputs) {
    if (std::ssize(inputs) < usage.fewestInputs) return usageError(Message{"An input file is missing."});
    if (std::ssize(inputs) > usage.mostInputs)
        return usageError(Message{"%1 is one file too many."}.arg(inputs[usage.mostInputs].string()));
    return Done{};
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

Result<Parsed> parse(const Usage& usage, Words words) {
    const Words beforeDashes(words.begin(), std::ranges::find(words, "--"));
    if (std::ranges::any_of(beforeDashes, [](const std::string& word) { return word == "--help" || word == "-h"; }))
        return Parsed{.wantsHelp = true};

    Parsed parsed;
    std::set<const Option*> seen;
    for (bool optionsEnded = false; !words.empty();) {
        const std::string& word = words.front();
        words = words.subspan(1);
        if (optionsEnded || !looksLikeOption(word)) {
            parsed.inputs.emplace_back(word);
            continue;
        }
        optionsEnded = word == "--";
        if (optionsEnded) continue;
        const size_t equals = word.find('=');
        const auto found = findOption(usage, word.substr(0, equals));
        if (!found) return found.error();
        const Option& option = **found;
        if (!seen.insert(&option).second && option.value.count == Value::Count::One)
            return usageError(Message{"%1 is given twice."}.arg(option.name));
        const auto attached = equals == std::string::npos ? std::nullopt : std::optional(word.substr(equals + 1));
        if (const Status taken = takeValues(option, attached, words); !taken) return taken.error();
    }
    if (const Status counted = checkInputCount(usage, parsed.inputs); !counted) return counted.error();
    return parsed;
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
