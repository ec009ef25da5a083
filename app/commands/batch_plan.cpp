#include "app/commands/batch_plan.h"

#include "app/commands/common.h"
#include "core/base/reading.h"
#include "core/io/formats.h"
#include "core/io/provenance.h"

#include <map>
#include <set>

namespace marrow::cli {
namespace {

namespace fs = std::filesystem;

struct Input {
    Path path;
    bool named = false; ///< On the command line, rather than found in a folder.
};

/// The files under `folder`, in order of name, leaving out hidden things and the output folder.
Result<std::vector<Path>> filesUnder(const Path& folder, const Path& outputFolder) {
    std::vector<Path> files;
    std::error_code failed, ignored;
    for (fs::recursive_directory_iterator entry(folder, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        const bool isFolder = entry->is_directory(ignored);
        if (entry->path().filename().string().starts_with('.') || (isFolder && isSameFile(*entry, outputFolder)))
            entry.disable_recursion_pending();
        else if (!isFolder || entry->is_symlink(ignored)) // A link to a folder is not followed.
            files.push_back(*entry);
    }
    if (failed)
        return Error{Problem::Unreadable, Message{"%1 cannot be searched (%2). Check the permissions in it."}
                                              .arg(folder.string())
                                              .arg(failed.message())};
    std::ranges::sort(files);
    return files;
}

Result<std::vector<Input>> modelsAmong(const std::vector<Path>& inputs, const Path& outputFolder,
                                       std::vector<Path>& others) {
    std::vector<Input> models;
    for (const Path& input : inputs) {
        if (std::error_code ignored; !fs::is_directory(input, ignored)) {
            models.push_back({input, true});
            continue;
        }
        const auto files = filesUnder(input, outputFolder);
        if (!files) return files.error();
        const size_t before = models.size();
        for (const Path& file : *files) {
            if (std::ranges::count(modelExtensions, extensionOf(file)) > 0)
                models.push_back({file});
            else
                others.push_back(file);
        }
        if (models.size() == before)
            return Error{Problem::Unreadable,
                         Message{"%1 holds no models. Choose another folder."}.arg(input.string())};
    }
    return models;
}

/// Names that differ only in case count as one, as they do on the disks where engines run.
std::string keyOf(const Path& path) {
    std::error_code ignored;
    std::string key = fs::weakly_canonical(fs::absolute(path, ignored), ignored).string();
    std::ranges::transform(key, key.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return key.empty() ? path.string() : key;
}

/// "hero" for "hero_2".
std::string withoutNumber(const std::string& stem) {
    const size_t last = stem.find_last_not_of("0123456789");
    return last != std::string::npos && stem[last] == '_' && last + 1 < stem.size() ? stem.substr(0, last) : stem;
}

/// An earlier run's outputs are rigs that Marrow wrote and that bear the name of another of the models, or were found
/// in the output folder. One that the user names elsewhere is taken to be meant.
std::set<Path> ownOutputsAmong(const std::vector<Input>& models, const Path& outputFolder) {
    std::map<Path, bool> known;
    const auto isOurRig = [&](const Path& path) {
        const auto [entry, isNew] = known.try_emplace(path);
        if (isNew) entry->second = isRigWrittenByMarrow(path);
        return entry->second;
    };
    std::multimap<std::string, Path> byStem;
    for (const Input& model : models) byStem.emplace(model.path.stem().string(), model.path);
    const auto hasOriginal = [&](const Path& path, const std::string& stem) {
        const auto [first, end] = byStem.equal_range(stem);
        return std::any_of(first, end, [&](const auto& other) {
            return other.second != path && (stem != path.stem() || !isOurRig(other.second));
        });
    };
    std::set<Path> own;
    for (const auto& [path, named] : models) {
        const std::string stem = path.stem().string();
        const bool amongOutputs = isSameFile(outputFolder / path.filename(), path);
        const bool derived = hasOriginal(path, stem) || hasOriginal(path, withoutNumber(stem));
        if ((named ? derived && amongOutputs : derived || amongOutputs) && isOurRig(path)) own.insert(path);
    }
    return own;
}

/// Each input keeps its base name if it can, and otherwise gets _2, _3 and so on.
void nameOutputs(std::vector<Outcome>& files, const Path& folder, const std::string& extension, bool overwrite) {
    std::multiset<std::string> inputs;
    std::set<std::string> outputs;
    for (const Outcome& file : files) inputs.insert(keyOf(file.input));
    const auto claim = [&](Outcome& file, const std::string& ending) {
        const Path output = folder / (file.input.stem().string() + ending + extension);
        const std::string key = keyOf(output);
        const size_t ownInput = overwrite && key == keyOf(file.input) ? 1 : 0;
        if (outputs.contains(key) || inputs.count(key) > ownInput) return;
        if (std::error_code ignored;
            !overwrite && fs::exists(output, ignored) && (wasRead(output) || !wasWrittenByMarrow(output))) {
            if (ending.empty())
                file.warnings.push_back(Message{"%1 is not an earlier run's output, so it is kept and the rig gets "
                                                "another name. --overwrite replaces it."}
                                            .arg(output.string())
                                            .text());
            return;
        }
        outputs.insert(key);
        file.output = output;
    };
    for (Outcome& file : files) claim(file, "");
    std::map<Path, int> lastNumbers;
    for (Outcome& file : files)
        for (int& number = lastNumbers.try_emplace(file.input.stem(), 1).first->second; file.output.empty();)
            claim(file, "_" + std::to_string(++number));
}

} // namespace

Result<BatchPlan> planBatch(const std::vector<Path>& inputs, const Path& folder, const std::string& extension,
                            bool overwrite) {
    BatchPlan plan;
    const auto models = modelsAmong(inputs, folder, plan.others);
    if (!models) return models.error();
    const std::set<Path> own = ownOutputsAmong(*models, folder);
    plan.ownOutputs.assign(own.begin(), own.end());
    for (const Input& model : *models)
        if (!own.contains(model.path)) plan.files.push_back({model.path});
    if (plan.files.empty())
        return Error{
            Problem::Unsuitable,
            Message{"%1 holds only rigs that Marrow wrote. To rig them again, choose another folder with -o."}.arg(
                folder.string())};
    nameOutputs(plan.files, folder, extension, overwrite);
    return plan;
}

} // namespace marrow::cli
