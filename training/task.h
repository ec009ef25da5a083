#pragma once

#include "core/base/files.h"
#include "core/base/random.h"
#include "core/neural/networks.h"

#include <functional>

namespace marrow {

/// Names one batch of a run.
struct BatchKey {
    std::uint64_t seed = 1;
    std::int64_t number = 0;
    int size = 1;  ///< In samples.
    int reuse = 0; ///< If not 0, how many samples a Stock gives for each character that it makes.

    /// The batch's own random numbers.
    [[nodiscard]] Random random() const { return Random(Random(seed).bits() + static_cast<std::uint64_t>(number)); }
};

/// What one network learns from, and how it is judged.
class TrainingTask {
public:
    virtual ~TrainingTask() = default;

    /// The samples in a batch that suits a CPU.
    [[nodiscard]] virtual int batchSize() const = 0;
    /// Inputs and targets, which depend on `step` alone. It is called on many threads at once, in any order.
    [[nodiscard]] virtual neural::Arrays batch(const BatchKey& step) const = 0;
    /// Figures on data that `batch` never uses, as lines of text. `networks` has the network under training.
    /// `thorough` asks for the published tables; otherwise it is a line for the log, and should take seconds.
    virtual Result<std::string> evaluate(Networks& networks, bool thorough) = 0;
};

/// Registers a task under its architecture's name: `const TaskEntry entry("body", [](const Path& data) {...});`
/// `data` is the folder that holds `characters`, `artists` and `makehuman`.
struct TaskEntry {
    using Factory = std::function<Result<std::unique_ptr<TrainingTask>>(const Path& data)>;

    TaskEntry(const std::string& name, Factory factory) { all()[name] = std::move(factory); }

    static std::map<std::string, Factory>& all() {
        static std::map<std::string, Factory> factories;
        return factories;
    }
};

} // namespace marrow
