#include "app/cli/console.h"
#include "app/cli/job.h"
#include "app/commands/commands.h"
#include "core/base/memory.h"
#include "core/base/system.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace marrow::cli {
namespace {

struct Verb {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Command> (*make)();
};

constexpr std::array verbs{
    Verb{"rig", "Give a character a skeleton and skin weights", rigCommand},
    Verb{"skin", "Make new weights for a skeleton that you have", skinCommand},
    Verb{"label", "Recognise the bones of a rig and rename them", labelCommand},
    Verb{"convert", "Write a rig or a project in another format or preset", convertCommand},
    Verb{"render", "Draw a character to a PNG file", renderCommand},
    Verb{"compare", "Measure how far two rigs differ", compareCommand},
    Verb{"info", "Show what a file holds, and what is wrong with it", infoCommand},
};

std::string overview() {
    std::string text = "Usage: marrow [FILE]\n       marrow COMMAND ARGUMENT...\n\n"
                       "Rigs 3D characters. With no command it opens the window.\n\nCommands:\n";
    for (const Verb& verb : verbs)
        text += "  " + std::string(verb.name).append(12 - verb.name.size(), ' ').append(verb.summary) + '\n';
    return text + "\nOptions:\n  -h, --help  Show this help\n  --version   Show the version\n\n"
                  "Example: marrow rig scan.ply -o hero.fbx\n'marrow COMMAND --help' lists a command's options.\n";
}

int fail(const Error& error, const std::string& helpCommand = "marrow") {
    logError(error.message.text());
    if (error.problem != Problem::Usage) return 1;
    std::fprintf(stderr, "Try '%s --help'.\n", helpCommand.c_str());
    return 2;
}

Status execute(Command& command, Words words) {
    const Usage usage = command.usage();
    const auto parsed = parse(usage, words);
    if (!parsed) return parsed.error();
    if (!memoryIsLimited()) keepFreedMemory(); // Each stage would otherwise fault its pages in afresh.
    Networks networks(command.device);
    if (parsed->wantsHelp)
        print(helpText(usage));
    else if (Status ran =
                 guarded(parsed->inputs.front().string(), [&] { return command.run(networks, parsed->inputs); });
             !ran)
        return ran;
    if (!std::ferror(stdout)) return Done{};
    return Error{Problem::Unwritable, {"The result could not be written to standard output. Check that it has room."}};
}

/// No command was named, so the words are at most one file for the window.
int launch(char** argv, Words words) {
    const std::string first = words.empty() ? "" : words.front();
    std::error_code ignored;
    if (first.starts_with('-')) return fail(usageError(Message{"There is no option %1 without a command."}.arg(first)));
    if (!first.empty() && !Path(first).has_extension() && !std::filesystem::exists(first, ignored)) {
        std::vector<std::string> names;
        for (const Verb& verb : verbs) names.emplace_back(verb.name);
        return fail(usageError(Message{"There is no command %1.%2"}.arg(first).arg(suggestion(first, names))));
    }
    if (words.size() > 1) return fail(usageError({"The window opens one file. For anything else, name a command."}));
    const auto code = openWindow(argv, first);
    return code ? *code : fail(code.error());
}

int dispatch(char** argv, std::vector<std::string> words) {
    if (words.size() == 2 && words[0] == "help") words = {words[1], "--help"};
    const std::string first = words.empty() ? "" : words.front();
    if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
        print(first == "--version" ? "marrow " MARROW_VERSION "\n" : overview());
        return 0;
    }
    const auto verb = std::ranges::find(verbs, first, &Verb::name);
    if (verb == verbs.end()) return launch(argv, words);
    leaveNoDraftsOnSignals();
    const Status status = execute(*verb->make(), Words(words).subspan(1));
    return status ? 0 : fail(status.error(), "marrow " + first);
}

/// An exception that nothing can catch, as on a library's own thread, still ends with words rather than a core dump.
[[noreturn]] void endWithMessage() {
    if (!std::current_exception()) std::abort();
    std::fputs("marrow: error: A library failed, most likely for lack of memory. Free some or raise the limit.\n",
               stderr);
    std::_Exit(1);
}

} // namespace
} // namespace marrow::cli

int main(int argc, char** argv) {
    std::set_terminate(marrow::cli::endWithMessage);
    if (marrow::memoryIsLimited()) marrow::shareOneHeap();
    const int code = marrow::cli::dispatch(argv, marrow::commandLine(argc, argv));
    // Every file is closed by now. Unloading LibTorch takes time, and waits for it to finish loading.
    std::fflush(nullptr);
    std::_Exit(code);
}
