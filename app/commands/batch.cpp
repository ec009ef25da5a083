#include "app/commands/batch.h"

#include "core/io/formats.h"

#include <set>

namespace marrow::cli {
namespace {

namespace fs = std::filesystem;

/// The models under `folder`, in order of name, leaving out hidden things and the output folder.
Result<std::vector<Path>> modelsUnder(const Path& folder, const Path& outputFolder) {
    std::vector<Path> models;
    std::error_code failed, ignored;
    for (fs::recursive_directory_iterator entry(folder, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        const bool isFolder = entry->is_directory(ignored);
        if (entry->path().filename().string().starts_with('.') || (isFolder && isSameFile(*entry, outputFolder)))
            entry.disable_recursion_pending();
        else if (!isFolder && std::ranges::count(modelExtensions, extensionOf(*entry)) > 0)
            models.push_back(*entry);
    }
    if (failed)
        return Error{Problem::Unreadable, Message{"%1 cannot be searched (%2). Check the permissions in it."}
                                              .arg(folder.string())
                                              .arg(failed.message())};
    if (models.empty())
        return Error{Problem::Unreadable, Message{"%1 holds no models. Choose another folder."}.arg(folder.string())};
    std::ranges::sort(models);
    return models;
}

Result<std::vector<Path>> expanded(const std::vector<Path>& inputs, const Path& outputFolder) {
    std::vector<Path> files;
    for (const Path& input : inputs) {
        std::error_code ignored;
        const auto found = fs::is_directory(input, ignored) ? modelsUnder(input, outputFolder) : std::vector{input};
        if (!found) return found.error();
        files.insert(files.end(), found->begin(), found->end());
    }
    return files;
}

/// Each input keeps its base name if it can, and otherwise gets _2, _3 and so on. Names that differ only in case count
/// as one, as they do on the disks where engines run.
std::vector<Outcome> planned(const std::vector<Path>& inputs, const Path& folder, const std::string& extension) {
    std::set<std::string> taken;
    const auto claim = [&](const Path& path) {
        std::error_code ignored;
        std::string key = fs::weakly_canonical(fs::absolute(path, ignored), ignored).string();
        std::ranges::transform(key, key.begin(), [](unsigned char letter) { return std::tolower(letter); });
        return taken.insert(key.empty() ? path.string() : key).second;
    };
    for (const Path& input : inputs) claim(input);

    std::vector<Outcome> outcomes;
    for (const Path& input : inputs) {
        const Path output = folder / (input.stem().string() + extension);
        outcomes.push_back({input, claim(output) ? output : Path()});
    }
    for (Outcome& outcome : outcomes) {
        for (int number = 2; outcome.output.empty(); ++number) {
            const Path output = folder / (outcome.input.stem().string() + "_" + std::to_string(number) + extension);
            if (claim(output)) outcome.output = output;
        }
    }
    return outcomes;
}

Status makeFolder(const Path& folder) {
    std::error_code failed;
    fs::create_directories(folder, failed);
    if (!failed) return Done{};
    return Error{Problem::Unwritable, Message{"The folder %1 cannot be made (%2). Choose another with -o."}
                                          .arg(folder.string())
                                          .arg(failed.message())};
}

void runOne(Networks& networks, Outcome& outcome, const Output& output, const Output::Step& step) {
    Job job(outcome.input.string());
    const Status status = guarded(outcome.input.string(), [&] { return output.convert(networks, outcome, step, job); });
    if (status) return announce(summaryOf(outcome));
    outcome.error = status.error().message.text();
    logError(outcome.error);
}

} // namespace

Status runBatch(Networks& networks, const std::vector<Path>& inputs, const std::string& extension, Output& output,
                const Output::Step& step) {
    const auto files = expanded(inputs, output.path);
    if (!files) return files.error();
    if (Status read = output.readClips(networks, Job().progress()); !read) return read;
    if (Status made = makeFolder(output.path); !made) return made;
    std::vector<Outcome> outcomes = planned(*files, output.path, extension);
    if (Status sound = output.report.empty() ? Done{} : checkWritable(output.report); !sound) return sound;

    for (Outcome& outcome : outcomes) runOne(networks, outcome, output, step);

    const Tally tally = tallyOf(outcomes);
    announce(Message{"%1 rigged (%2 with warnings), %3 refused"}
                 .arg(tally.rigged)
                 .arg(tally.warned)
                 .arg(tally.refused)
                 .text());
    if (!output.report.empty())
        if (Status reported = writeFile(output.report, reportOf(outcomes)); !reported) return reported;
    if (tally.refused == 0) return Done{};
    return Error{Problem::Unsuitable, Message{"%1 of %2 files could not be rigged; the reasons are above."}
                                          .arg(tally.refused)
                                          .arg(countOf(outcomes))};
}

} // namespace marrow::cli
