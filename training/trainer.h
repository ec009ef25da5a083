#pragma once

#include "core/neural/safetensors.h"
#include "training/task.h"

#include <chrono>

namespace marrow {

struct TrainingOptions {
    Path folder;          ///< Gets NAME.safetensors, and NAME.checkpoint, from which a later run resumes.
    Path startingWeights; ///< Used when there is no checkpoint; empty for random weights.
    neural::Sizes sizes;  ///< For random weights. A file keeps its own.
    /// The whole run's budget over all its resumptions: CPU time per thread, or on CUDA wall time.
    float minutes = 10;
    std::int64_t steps = 0; ///< If not 0, the budget instead. A seed then gives the same weights however it is paused.
    /// The run saves and returns at this time, with its budget unspent.
    std::chrono::steady_clock::time_point pauseAt = std::chrono::steady_clock::time_point::max();
    int batchSize = 0; ///< 0 for the task's own.
    int reuse = 0;     ///< As in BatchKey.
    float learningRate = 3e-3f;
    float evaluateEveryMinutes = 4; ///< 0 for never.
    std::uint64_t seed = 1;
    neural::Device device = neural::Device::Auto;
    FloatType savedAs = FloatType::Float32; ///< Of the weights. A checkpoint is always float32.
};

/// Trains until the budget is spent, saving every half minute and logging to standard error. All threads make batches
/// ahead of the step that runs. The rate warms up, holds, and falls to zero over the second half of the budget.
[[nodiscard]] Status train(const std::string& name, TrainingTask& task, const TrainingOptions& options);

} // namespace marrow
