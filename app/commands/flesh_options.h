#pragma once

#include "app/commands/common.h"
#include "core/model/tissue.h"
#include "core/rigging/skin/sculpted.h"

namespace marrow::cli {

/// What the command line says of flesh: whether it is simulated or shown by examples, and what is fitted to it.
class FleshRequest {
public:
    bool enveloping = false;
    std::vector<Path> examples;

    [[nodiscard]] Options options();
    [[nodiscard]] Status check() const;

    /// What to simulate and fit for a rig, if anything. A project's own settings are the defaults.
    [[nodiscard]] std::optional<FleshOptions> toSimulate(const Rig& rig) const;
    /// What to fit to the examples, if it is more than weights and one corrective for each.
    [[nodiscard]] std::optional<FleshOptions> toFitToExamples() const;
    [[nodiscard]] Result<std::vector<PoseExample>> readExamples(const Progress& progress) const;

private:
    [[nodiscard]] bool namesAFit() const { return enveloping || helpers_ || correctives_; }

    bool simulate_ = false;
    std::optional<float> muscle_;
    std::optional<int> helpers_, correctives_;
};

} // namespace marrow::cli
