#include "app/commands/flesh_options.h"

namespace marrow::cli {

Options FleshRequest::options() {
    return {{"--flesh", flag(simulate_),
             "Simulate flesh that keeps its volume, and fit weights and corrective shapes to it."},
            {"--muscle", number(muscle_, "0..1", 0, 1), "How far muscles bulge. Default: 0.5. Implies --flesh."},
            {"--helpers", wholeNumber(helpers_, 0, FleshOptions::mostHelpers),
             "Add up to this many helper joints, fitted to the flesh or to the examples. Default: 0."},
            {"--correctives", wholeNumber(correctives_, 0, FleshOptions::mostCorrectives),
             "Fit up to this many corrective shapes, each to one joint. Default: 48."}};
}

Status FleshRequest::check() const {
    if (!examples.empty() && (simulate_ || muscle_))
        return usageError({"Choose either --examples, or simulated flesh with --flesh and --muscle."});
    if (enveloping && correctives_.value_or(0) > 0)
        return usageError({"--method enveloping takes the place of --correctives. Choose one."});
    return Done{};
}

std::optional<FleshOptions> FleshRequest::toSimulate(const Rig& rig) const {
    if (!examples.empty() || !(simulate_ || muscle_ || namesAFit())) return std::nullopt;
    const FleshOptions own = rig.tissue ? rig.tissue->options : FleshOptions{};
    return FleshOptions{muscle_.value_or(own.muscle), helpers_.value_or(own.helpers),
                        correctives_.value_or(own.correctives), enveloping || (own.enveloping && !correctives_)};
}

std::optional<FleshOptions> FleshRequest::toFitToExamples() const {
    if (examples.empty() || !namesAFit()) return std::nullopt;
    return FleshOptions{.helpers = helpers_.value_or(0),
                        .correctives = correctives_.value_or(FleshOptions{}.correctives),
                        .enveloping = enveloping};
}

Result<std::vector<PoseExample>> FleshRequest::readExamples(const Progress& progress) const {
    std::vector<PoseExample> read;
    for (const Path& path : examples) {
        const auto example = readInput(path, progress);
        if (!example) return example.error();
        read.push_back({path.stem().string(), example->scene});
    }
    return read;
}

} // namespace marrow::cli
