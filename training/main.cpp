#include "core/base/parallel.h"
#include "core/neural/networks.h"
#include "core/neural/safetensors.h"
#include "training/trainer.h"

#include <iostream>
#include <malloc.h>
#include <set>

namespace {

using namespace marrow;

constexpr const char* usage = R"(Usage: marrow-train train NETWORK --data FOLDER --out FOLDER [options]
       marrow-train evaluate NETWORK --data FOLDER [--weights FILE]

  --data FOLDER       holds characters/ and makehuman/
  --out FOLDER        gets the weights and a checkpoint; the same command resumes from it
  --weights FILE      to start from (default: random), or to evaluate (default: the shipped ones)
  --minutes N         the whole run's budget (10)
  --rate R            the peak learning rate (0.003)
  --evaluate-every N  minutes between validation lines (4)
  --seed N            (1)
  --threads N         (all cores)
  --device auto|cpu|cuda
  --precision float32|bfloat16
Networks:)";

struct Request {
    std::string command, network;
    std::map<std::string, std::string> flags;

    [[nodiscard]] std::string text(const std::string& flag, const std::string& fallback = {}) const {
        return flags.contains(flag) ? flags.at(flag) : fallback;
    }
};

bool parse(const std::vector<std::string>& words, Request& request) {
    const std::set<std::string> known{"--data",           "--out",  "--weights", "--minutes", "--rate",
                                      "--evaluate-every", "--seed", "--threads", "--device",  "--precision"};
    if (words.size() < 2 || words.size() % 2 != 0) return false;
    request = {words[0], words[1], {}};
    for (size_t word = 2; word < words.size(); word += 2) {
        if (!known.contains(words[word])) return false;
        request.flags[words[word]] = words[word + 1];
    }
    return TaskEntry::all().contains(request.network) && request.flags.contains("--data") &&
           std::set<std::string>{"", "auto", "cpu", "cuda"}.contains(request.text("--device")) &&
           std::set<std::string>{"", "float32", "bfloat16"}.contains(request.text("--precision")) &&
           (request.command == "evaluate" || (request.command == "train" && request.flags.contains("--out")));
}

Status carryOut(const Request& request) {
    setThreadCount(std::stoi(request.text("--threads", "0")));
    const std::string wanted = request.text("--device");
    Networks networks(wanted == "cpu"    ? neural::Device::Cpu
                      : wanted == "cuda" ? neural::Device::Cuda
                                         : neural::Device::Auto);
    const auto device = networks.device();
    if (!device) return device.error();
    const auto backend = neuralBackend();
    if (!backend) return backend.error();
    (*backend)->setThreads(threadCount());
    (*backend)->setBfloat16Training(request.text("--precision") == "bfloat16");
    const auto task = TaskEntry::all().at(request.network)(request.text("--data"));
    if (!task) return task.error();

    if (request.command == "train")
        return train(request.network, **task,
                     {request.text("--out"), request.text("--weights"), std::stof(request.text("--minutes", "10")),
                      std::stof(request.text("--rate", "0.003")), std::stof(request.text("--evaluate-every", "4")),
                      std::stoull(request.text("--seed", "1")), *device});
    if (request.flags.contains("--weights")) {
        const auto file = readTensors(request.text("--weights"));
        if (!file) return file.error();
        auto network = (*backend)->create(request.network, *device, 0);
        network->restore(file->arrays);
        networks.use(request.network, std::move(network));
    }
    const auto figures = (*task)->evaluate(networks, true);
    if (!figures) return figures.error();
    std::cout << *figures << '\n';
    return Done{};
}

} // namespace

int main(int argc, char** argv) {
    // Activations are freed and taken again at every step. Keeping the memory saves a page fault for each of their
    // pages.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    Request request;
    if (!parse({argv + 1, argv + argc}, request)) {
        std::cerr << usage;
        for (const auto& task : TaskEntry::all()) std::cerr << ' ' << task.first;
        std::cerr << '\n';
        return 2;
    }
    try {
        const Status status = carryOut(request);
        if (status) return 0;
        std::cerr << "marrow-train: " << status.error().message.text() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "marrow-train: " << error.what() << '\n';
    }
    return 1;
}
