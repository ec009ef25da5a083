#include "training/trainer.h"

#include "core/base/parallel.h"

#include <cstdio>
#include <ctime>
#include <deque>
#include <future>

namespace marrow {
namespace {

using Clock = std::chrono::steady_clock;

struct Position {
    std::int64_t steps = 0;
    double minutes = 0;
};

double wallMinutes() {
    return std::chrono::duration<double, std::ratio<60>>(Clock::now().time_since_epoch()).count();
}

/// Unlike wall time, it is not spent by a busy machine's other work.
double cpuMinutes() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC / 60 / threadCount();
}

/// The share of the budget that is spent.
double spent(const Position& position, const TrainingOptions& options) {
    return options.steps > 0 ? static_cast<double>(position.steps) / static_cast<double>(options.steps)
                             : position.minutes / options.minutes;
}

float rateAt(const Position& position, const TrainingOptions& options) {
    const double warmth = std::min(1.0, static_cast<double>(position.steps + 1) / 60);
    return static_cast<float>(options.learningRate * warmth * std::min(1.0, 2 * (1 - spent(position, options))));
}

/// Gives a task's batches in order, and keeps every thread at work on those that come next.
class Batches {
public:
    Batches(const TrainingTask& task, const BatchKey& first) : task_(task), step_(first) {}

    neural::Arrays next() {
        const auto where = threadCount() > 1 ? std::launch::async : std::launch::deferred;
        for (; countOf(coming_) <= threadCount(); ++step_.number)
            coming_.push_back(std::async(where, [&task = task_, step = step_] {
                neural::Arrays batch;
                parallelFor(1, 1, [&](int) { batch = task.batch(step); }); // Its own loops then stay on this thread.
                return batch;
            }));
        neural::Arrays batch = coming_.front().get();
        coming_.pop_front();
        return batch;
    }

private:
    const TrainingTask& task_;
    BatchKey step_;
    std::deque<std::future<neural::Arrays>> coming_;
};

Result<Position> resume(neural::Network& network, const Path& checkpoint, const Path& startingWeights) {
    const bool resuming = std::filesystem::exists(checkpoint);
    if (!resuming && startingWeights.empty()) return Position{};
    const auto file = readTensors(resuming ? checkpoint : startingWeights);
    if (!file) return file.error();
    neural::Arrays state = file->arrays;
    // One network may start from another that has some of its layers. The rest stay random.
    if (const auto from = file->notes.find("architecture");
        from != file->notes.end() && from->second != checkpoint.stem())
        state.merge(network.state(false));
    network.restore(state);
    if (!resuming) return Position{};
    return Position{std::stoll(file->notes.at("steps")), std::stod(file->notes.at("minutes"))};
}

Status save(const neural::Network& network, const Position& position, Path stem, FloatType type) {
    const std::map<std::string, std::string> notes{{"architecture", stem.filename().string()},
                                                   {"version", "1"},
                                                   {"steps", std::to_string(position.steps)},
                                                   {"minutes", std::to_string(position.minutes)}};
    if (auto saved = writeTensors({network.state(true), notes}, stem.replace_extension("checkpoint")); !saved)
        return saved;
    return writeTensors({network.state(false), notes}, stem.replace_extension("safetensors"), type);
}

/// Trains for half a minute, unless the run ends or pauses sooner, and logs the losses.
void trainAWhile(neural::Network& network, Batches& batches, Position& position, const TrainingOptions& options) {
    const auto clock = network.device() == neural::Device::Cuda ? wallMinutes : cpuMinutes;
    const double start = clock() - position.minutes, until = position.minutes + 0.5, begun = wallMinutes();
    double waited = 0;
    do {
        const double asked = wallMinutes();
        const neural::Arrays batch = batches.next();
        waited += wallMinutes() - asked;
        network.train(batch, rateAt(position, options));
        position = {position.steps + 1, clock() - start};
    } while (position.minutes < until && spent(position, options) < 1 && Clock::now() < options.pauseAt);
    std::fprintf(stderr, "%.1f min, step %lld, %.0f%% waiting for data:", position.minutes,
                 static_cast<long long>(position.steps), 100 * waited / (wallMinutes() - begun));
    for (const auto& [term, mean] : network.takeLosses()) std::fprintf(stderr, " %s %.5f", term.c_str(), mean);
    std::fputc('\n', stderr);
}

} // namespace

Status train(const std::string& name, TrainingTask& task, const TrainingOptions& options) {
    const auto backend = neuralBackend();
    if (!backend) return backend.error();
    const std::shared_ptr<neural::Network> network =
        (*backend)->create(name, options.device, options.seed, options.sizes);
    Networks networks(options.device);
    networks.use(name, network);
    std::filesystem::create_directories(options.folder);
    auto position = resume(*network, options.folder / (name + ".checkpoint"), options.startingWeights);
    if (!position) return position.error();

    const int batchSize = options.batchSize > 0 ? options.batchSize : task.batchSize();
    Batches batches(task, {options.seed, position->steps, batchSize, options.reuse});
    for (double evaluated = position->minutes; spent(*position, options) < 1;) {
        (*backend)->setThreads(threadCount()); // An evaluation may have changed it.
        trainAWhile(*network, batches, *position, options);
        if (auto saved = save(*network, *position, options.folder / name, options.savedAs); !saved) return saved;
        const bool finished = spent(*position, options) >= 1;
        if (!finished && Clock::now() >= options.pauseAt) {
            std::fprintf(stderr, "Paused at %.0f%% of the budget. The same command resumes the run.\n",
                         100 * spent(*position, options));
            break;
        }
        const bool due = finished || position->minutes >= evaluated + options.evaluateEveryMinutes;
        if (!due || options.evaluateEveryMinutes == 0) continue;
        evaluated = position->minutes;
        const auto figures = task.evaluate(networks, false);
        std::fprintf(stderr, "%s\n", figures ? figures->c_str() : figures.error().message.text().c_str());
    }
    return Done{};
}

} // namespace marrow
