#include "app/commands/batch.h"

#include "app/commands/batch_plan.h"
#include "core/base/reading.h"

namespace marrow::cli {
namespace {

Status makeFolder(const Path& folder) {
    std::error_code failed;
    std::filesystem::create_directories(folder, failed);
    if (!failed) return Done{};
    return Error{Problem::Unwritable, Message{"The folder %1 cannot be made (%2). Choose another with -o."}
                                          .arg(folder.string())
                                          .arg(failed.message())};
}

Status checkOutputs(const BatchPlan& plan, const Output& output) {
    if (Status made = makeFolder(output.path); !made) return made;
    for (const Outcome& file : plan.files)
        if (Status sound = checkWritable(file.output); !sound) return sound;
    return output.checkReport();
}

void runOne(Networks& networks, Outcome& outcome, const Output& output, const Output::Step& step) {
    Job job(outcome.input.string());
    for (const std::string& warning : outcome.warnings) job.progress().warn(Message{"%1"}.arg(warning));
    const Status status = guarded(outcome.input.string(), [&] { return output.convert(networks, outcome, step, job); });
    if (status) return announce(summaryOf(outcome));
    outcome.error = status.error().message.text();
    logError(outcome.error);
}

/// A texture or a material library that a model has used was not skipped.
std::vector<Skipped> skippedBy(const BatchPlan& plan, const Path& report) {
    std::vector<Skipped> skipped;
    for (const Path& file : plan.ownOutputs) skipped.push_back({file, "an earlier run's output"});
    for (const Path& file : plan.others)
        if (!wasRead(file) && !isSameFile(file, report)) skipped.push_back({file, "not a model that Marrow reads"});
    return skipped;
}

} // namespace

Status runBatch(Networks& networks, const std::vector<Path>& inputs, const std::string& extension, Output& output,
                const Output::Step& step) {
    if (Status read = output.readClips(networks, Job().progress()); !read) return read;
    auto plan = planBatch(inputs, output.path, extension, output.overwrite);
    if (!plan) return plan.error();
    if (Status sound = checkOutputs(*plan, output); !sound) return sound;

    for (Outcome& outcome : plan->files) runOne(networks, outcome, output, step);

    const std::vector<Skipped> skipped = skippedBy(*plan, output.report);
    for (const auto& [file, reason] : skipped) logWarning(file.string() + " was skipped: " + reason + ".");
    const Tally tally = tallyOf(plan->files);
    announce(Message{"%1 rigged (%2 with warnings), %3 refused"}
                 .arg(tally.rigged)
                 .arg(tally.warned)
                 .arg(tally.refused)
                 .text());
    if (Status reported = output.writeReport(reportOf(plan->files, skipped)); !reported) return reported;
    if (tally.refused == 0) return Done{};
    return Error{Problem::Unsuitable, Message{"%1 of %2 files could not be rigged; the reasons are above."}
                                          .arg(tally.refused)
                                          .arg(countOf(plan->files))};
}

} // namespace marrow::cli
