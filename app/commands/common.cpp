#include "app/commands/common.h"

#include "core/base/parallel.h"
#include "core/base/reading.h"

namespace marrow::cli {
namespace {

ReadOptions reading;

Value allowedFolders() {
    return {"FOLDER", "a folder that exists",
            [](const std::string& word) {
                std::error_code ignored;
                return std::filesystem::is_directory(reading.allowedFolders.emplace_back(word), ignored);
            },
            Value::Count::Repeatable};
}

Value verbositySwitch(Verbosity verbosity) {
    return {"", "", [verbosity](const std::string&) {
                setVerbosity(verbosity);
                return true;
            }};
}

} // namespace

Options processOptions() {
    return {{"--allow-path", allowedFolders(),
             "Let a model's textures, materials and buffers come from this folder too, and not only from its own. "
             "Repeatable."},
            {"--threads", ranged("N", 1, 1024, true, [](float count) { setThreadCount(static_cast<int>(count)); }),
             "How many threads to use. Default: one per core."},
            {"--quiet", verbositySwitch(Verbosity::Quiet), "Print errors only.", "-q"},
            {"--verbose", verbositySwitch(Verbosity::Verbose), "Also print how long each stage took.", "-v"}};
}

Option deviceOption(neural::Device& device) {
    using enum neural::Device;
    return {"--device", choice(device, {{"auto", Auto}, {"cpu", Cpu}, {"cuda", Cuda}}),
            "Where the networks run. Default: auto, which is CUDA if it works and the CPU otherwise."};
}

Option overwriteOption(bool& overwrite) {
    return {"--overwrite", flag(overwrite),
            "Allow replacing a file that this command reads, or in a batch one that Marrow did not write."};
}

const ReadOptions& readOptions() {
    return reading;
}

Status checkOutput(const Path& path, bool overwrite) {
    if (overwrite || !wasRead(path)) return checkWritable(path);
    return Error{
        Problem::Unwritable,
        Message{"The result would replace %1, which this command reads. Choose another name, or give --overwrite."}.arg(
            path.string())};
}

Result<Rig> readInput(const Path& path, const Progress& progress) {
    auto rig = readRig(path, progress.stage({"Reading"}, 0, 1), reading);
    if (!rig) return naming(path, rig.error());
    rig->placement = Affine::Identity();
    return rig;
}

Result<Rig> readRigged(const Path& path, const Progress& progress) {
    auto rig = readInput(path, progress);
    if (!rig || rig->skeleton.size() > 0) return rig;
    return noSkeleton(path);
}

Error noJoint(const std::string& name) {
    return {Problem::Unsuitable, Message{"There is no joint %1. 'marrow info --json' lists them."}.arg(name)};
}

Error noSkeleton(const Path& path) {
    return {Problem::Unsuitable, Message{"%1 has no skeleton. Give it one with 'marrow rig'."}.arg(path.string())};
}

std::optional<NamedPoint> namedPointIn(const std::string& word) {
    const size_t equals = word.rfind('=');
    if (equals == 0 || equals == std::string::npos) return std::nullopt;
    const auto point = pointIn(std::string_view(word).substr(equals + 1));
    if (!point) return std::nullopt;
    return NamedPoint{word.substr(0, equals), Vec3(point->data())};
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code failed;
    const auto resolved = [&](const Path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, failed), failed);
    };
    const Path first = resolved(a);
    return !first.empty() && first == resolved(b);
}

} // namespace marrow::cli
