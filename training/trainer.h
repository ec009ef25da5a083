#pragma once

#include "core/base/files.h"
#include "core/base/random.h"
#include "core/neural/networks.h"

#include <functional>

namespace marrow {

/// What one network learns from, and how it is judged.
class TrainingTask {
public:
    virtual ~TrainingTask() = default;

    /// Inputs and targets for one step.
    virtual neural::Arrays batch(Random& random) = 0;
    /// Figures on data that `batch` never uses, as lines of text. `networks` has the network under training.
    /// `thorough` asks for the published tables; otherwise it is a line for the log, and should take seconds.
    virtual Result<std::string> evaluate(Networks& networks, bool thorough) = 0;
};

/// Registers a task under its architecture's name: `const TaskEntry entry("body", [](const Path& data) {...});`
/// `data` is the folder that holds `characters` and `makehuman`.
struct TaskEntry {
    using Factory = std::function<Result<std::unique_ptr<TrainingTask>>(const Path& data)>;

    TaskEntry(const std::string& name, Factory factory) { all()[name] = std::move(factory); }

    static std::map<std::string, Factory>& all();
};

struct TrainingOptions {
    Path folder;          ///< Gets NAME.safetensors, and NAME.checkpoint, from which a later run resumes.
    Path startingWeights; ///< Used when there is no checkpoint; empty for random weights.
    float minutes =
        10; ///< The whole run's budget of this thread's CPU time (on CUDA: of wall time), over all resumptions.
    float learningRate = 3e-3f;
    float evaluateEveryMinutes = 4;
    std::uint64_t seed = 1;
    neural::Device device = neural::Device::Auto;
};

/// Trains until the budget is spent, saving every half minute and logging to standard error. The rate warms up, holds,
/// and falls to zero over the second half of the budget.
[[nodiscard]] Status train(const std::string& name, TrainingTask& task, const TrainingOptions& options);

} // namespace marrow
