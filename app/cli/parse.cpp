// The only file that includes CLI11, which is slow to compile.

#include "app/cli/options.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace marrow::cli {
namespace {

bool isSwitch(const Option& option) {
    return option.value.placeholder.empty();
}

Error needsValue(const Option& option) {
    return usageError(Message{"%1 needs %2."}.arg(option.name).arg(option.value.expected));
}

void declare(CLI::App& app, const Option& option) {
    const std::string names = option.shortName.empty() ? option.name : option.shortName + "," + option.name;
    CLI::Option* declared = isSwitch(option) ? app.add_flag(names) : app.add_option(names);
    declared->take_all()->allow_extra_args(option.value.count == Value::Count::List);
}

/// Hands the option the words that were given for it.
Status store(const Option& option, const std::vector<std::string>& words) {
    const Value& value = option.value;
    if (words.size() > 1 && value.count == Value::Count::One)
        return usageError(Message{"%1 is given twice."}.arg(option.name));
    for (const std::string& word : words) {
        if (isSwitch(option) && word != "true") return usageError(Message{"%1 takes no value."}.arg(option.name));
        if (word.starts_with("--")) return needsValue(option); // The next option was taken for the missing value.
        if (!value.take(word))
            return usageError(Message{"%1 needs %2, not \"%3\"."}.arg(option.name).arg(value.expected).arg(word));
    }
    return Done{};
}

/// The words that no option took are the inputs, unless they look like options and come before `--`.
Result<std::vector<Path>> inputsAmong(const Usage& usage, std::vector<std::string> words) {
    const auto dashes = std::ranges::find(words, "--");
    const auto unknown =
        std::find_if(words.begin(), dashes, [](const auto& word) { return word.size() > 1 && word[0] == '-'; });
    if (unknown != dashes) {
        const std::string name = unknown->substr(0, unknown->find('='));
        std::vector<std::string> names;
        for (const Option& option : usage.options) names.push_back(option.name);
        return usageError(Message{"There is no option %1.%2"}.arg(name).arg(suggestion(name, names)));
    }
    if (dashes != words.end()) words.erase(dashes);
    if (std::ssize(words) < usage.fewestInputs) return usageError(Message{"An input file is missing."});
    if (std::ssize(words) > usage.mostInputs)
        return usageError(Message{"%1 is one file too many."}.arg(words[usage.mostInputs]));
    return std::vector<Path>(words.begin(), words.end());
}

} // namespace

Result<Parsed> parse(const Usage& usage, Words words) {
    CLI::App app;
    app.allow_extras();
    std::vector<std::string> lastFirst(words.rbegin(), words.rend());
    for (const Option& option : usage.options) {
        declare(app, option);
        for (std::string& word : lastFirst) // CLI11 would write -o=a.fbx to the file "=a.fbx".
            if (!option.shortName.empty() && word.starts_with(option.shortName + "=")) word.replace(0, 2, option.name);
    }
    try {
        app.parse(lastFirst);
    } catch (const CLI::CallForHelp&) {
        return Parsed{.wantsHelp = true};
    } catch (const CLI::ParseError& error) {
        for (const Option& option : usage.options)
            if (words.back() == option.name || words.back() == option.shortName) return needsValue(option);
        return usageError(Message{"%1."}.arg(error.what()));
    }
    for (const Option& option : usage.options)
        if (const Status stored = store(option, app.get_option(option.name)->results()); !stored) return stored.error();
    auto inputs = inputsAmong(usage, app.remaining());
    if (!inputs) return inputs.error();
    return Parsed{std::move(*inputs)};
}

} // namespace marrow::cli
