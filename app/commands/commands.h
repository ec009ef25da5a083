#pragma once

#include "app/cli/options.h"
#include "core/neural/networks.h"

#include <memory>

namespace marrow::cli {

/// One verb of the command line.
class Command {
public:
    virtual ~Command() = default;

    /// Its grammar, whose options store into this object.
    [[nodiscard]] virtual Usage usage() = 0;
    /// Runs once the options are stored. `inputs` has as many paths as the usage allows.
    [[nodiscard]] virtual Status run(Networks& networks, const std::vector<Path>& inputs) = 0;

    neural::Device device = neural::Device::Auto; ///< Where the networks that `run` is given are to run.
};

[[nodiscard]] std::unique_ptr<Command> rigCommand();
[[nodiscard]] std::unique_ptr<Command> skinCommand();
[[nodiscard]] std::unique_ptr<Command> labelCommand();
[[nodiscard]] std::unique_ptr<Command> convertCommand();
[[nodiscard]] std::unique_ptr<Command> renderCommand();
[[nodiscard]] std::unique_ptr<Command> compareCommand();
[[nodiscard]] std::unique_ptr<Command> infoCommand();

/// Shows the window until it is closed, and returns its exit code. `file` may be empty.
[[nodiscard]] Result<int> openWindow(char** argv, const Path& file);

} // namespace marrow::cli
