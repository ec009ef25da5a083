#include "training/trainer.h"

#include "core/neural/safetensors.h"

#include <cstdio>
#include <ctime>

namespace marrow {
namespace {

struct Position {
    long steps = 0;
    double minutes = 0;
};

double minutesOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return (static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec)) / 60;
}

float rateAt(const Position& position, const TrainingOptions& options) {
    const double warmth = std::min(1.0, static_cast<double>(position.steps + 1) / 60);
    return static_cast<float>(options.learningRate * warmth *
                              std::min(1.0, 2 * (1 - position.minutes / options.minutes)));
}

Result<Position> resume(neural::Network& network, const Path& checkpoint, const Path& startingWeights) {
    const bool resuming = std::filesystem::exists(checkpoint);
    if (!resuming && startingWeights.empty()) return Position{};
    const auto file = readTensors(resuming ? checkpoint : startingWeights);
    if (!file) return file.error();
    if (resuming) {
        network.restore(file->arrays);
        return Position{std::stol(file->notes.at("steps")), std::stod(file->notes.at("minutes"))};
    }
    // A design that has grown keeps what the older one learned.
    neural::Arrays state = network.state(false);
    for (auto& [name, array] : state) {
        const auto learned = file->arrays.find(name);
        if (learned != file->arrays.end() && learned->second.shape == array.shape)
            array = learned->second;
        else
            std::fprintf(stderr, "%s starts at random.\n", name.c_str());
    }
    network.restore(state);
    return Position{};
}

Status save(const neural::Network& network, const Position& position, Path stem) {
    const std::map<std::string, std::string> notes{{"architecture", stem.filename().string()},
                                                   {"version", "1"},
                                                   {"steps", std::to_string(position.steps)},
                                                   {"minutes", std::to_string(position.minutes)}};
    if (auto saved = writeTensors({network.state(true), notes}, stem.replace_extension("checkpoint")); !saved)
        return saved;
    return writeTensors({network.state(false), notes}, stem.replace_extension("safetensors"));
}

} // namespace

std::map<std::string, TaskEntry::Factory>& TaskEntry::all() {
    static std::map<std::string, Factory> factories;
    return factories;
}

Status train(const std::string& name, TrainingTask& task, const TrainingOptions& options) {
    const auto backend = neuralBackend();
    if (!backend) return backend.error();
    const std::shared_ptr<neural::Network> network = (*backend)->create(name, options.device, options.seed);
    Networks networks(options.device);
    networks.use(name, network);
    std::filesystem::create_directories(options.folder);
    auto position = resume(*network, options.folder / (name + ".checkpoint"), options.startingWeights);
    if (!position) return position.error();

    const clockid_t clock = network->device() == neural::Device::Cuda ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    Random random(options.seed + 1000003 * position->steps);
    for (double evaluated = position->minutes; position->minutes < options.minutes;) {
        const Position before = *position;
        const double start = minutesOn(clock);
        double onData = 0;
        std::map<std::string, double> sums;
        while (position->minutes < std::min<double>(before.minutes + 0.5, options.minutes)) {
            const double begun = minutesOn(clock);
            const neural::Arrays batch = task.batch(random);
            onData += minutesOn(clock) - begun;
            for (const auto& [term, value] : network->train(batch, rateAt(*position, options))) sums[term] += value;
            *position = {position->steps + 1, before.minutes + minutesOn(clock) - start};
        }
        std::fprintf(stderr, "%.1f min, step %ld, %.0f%% on data:", position->minutes, position->steps,
                     100 * onData / (position->minutes - before.minutes));
        for (const auto& [term, sum] : sums)
            std::fprintf(stderr, " %s %.5f", term.c_str(), sum / static_cast<double>(position->steps - before.steps));
        std::fputc('\n', stderr);
        if (auto saved = save(*network, *position, options.folder / name); !saved) return saved;
        if (position->minutes < std::min<double>(evaluated + options.evaluateEveryMinutes, options.minutes)) continue;
        evaluated = position->minutes;
        const auto figures = task.evaluate(networks, false);
        std::fprintf(stderr, "%s\n", figures ? figures->c_str() : figures.error().message.text().c_str());
    }
    return Done{};
}

} // namespace marrow
