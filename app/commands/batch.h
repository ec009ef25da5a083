#pragma once

#include "app/commands/output.h"

namespace marrow::cli {

/// Sends every one of `inputs`, and every model under those that are folders, through `step` into the folder
/// `output.path`. A file that is refused is reported and the rest go on; the batch then fails at the end. `planBatch`
/// says what an output may replace.
[[nodiscard]] Status runBatch(Networks& networks, const std::vector<Path>& inputs, const std::string& extension,
                              Output& output, const Output::Step& step);

} // namespace marrow::cli
