#pragma once

#include "app/commands/report.h"

namespace marrow::cli {

/// What a batch is going to do.
struct BatchPlan {
    std::vector<Outcome> files;   ///< Each with its input and output.
    std::vector<Path> ownOutputs; ///< Rigs that an earlier run wrote, which are not rigged again.
    std::vector<Path> others;     ///< What the folders hold besides models and hidden things.
};

/// Finds the models among `inputs` and under those that are folders, and gives each a name in `folder` that is no other
/// output's and no other input's. Unless `overwrite` is set, the name is not its own either, nor that of a file which
/// this process has read or which Marrow did not write.
[[nodiscard]] Result<BatchPlan> planBatch(const std::vector<Path>& inputs, const Path& folder,
                                          const std::string& extension, bool overwrite);

} // namespace marrow::cli
