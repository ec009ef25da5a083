#include "core/base/must.h"
#include "core/base/parallel.h"
#include "core/base/system.h"
#include "training/face/derive.h"
#include "training/trainer.h"

#include <CLI/CLI.hpp>
#include <iostream>

namespace {

using namespace marrow;

struct Request {
    std::string network, data, out, weights;
    std::string device = "auto", precision = "float32", savedAs = "float32";
    std::vector<std::pair<std::string, int>> sizes;
    float pauseAfterMinutes = 0;
    int threads = 0;
    TrainingOptions options;
};

void addOptions(CLI::App& app, Request& request) {
    TrainingOptions& options = request.options;
    app.option_defaults()->always_capture_default();
    app.add_option("--data", request.data, "Holds characters/, artists/ and makehuman/")
        ->required()
        ->type_name("FOLDER");
    app.add_option("--out", request.out, "Gets the weights and a checkpoint; the same command resumes from it")
        ->type_name("FOLDER");
    auto* weights = app.add_option("--weights", request.weights,
                                   "To start from (default: random), or to evaluate "
                                   "(default: the shipped ones)");
    weights->type_name("FILE");
    app.add_option("--size", request.sizes, "A width or depth of a new network, as in --size width 192 --size blocks 8")
        ->type_name("NAME N")
        ->allow_extra_args(false)
        ->default_str("")
        ->excludes(weights);
    auto* minutes = app.add_option("--minutes", options.minutes, "The whole run's budget")->check(CLI::PositiveNumber);
    app.add_option("--steps", options.steps, "The budget in steps instead")
        ->check(CLI::PositiveNumber)
        ->excludes(minutes);
    app.add_option("--pause-after", request.pauseAfterMinutes, "Minutes of wall time after which to save and stop")
        ->check(CLI::PositiveNumber);
    app.add_option("--batch", options.batchSize, "Samples in a step (default: the network's own)")
        ->check(CLI::PositiveNumber);
    app.add_option("--reuse", options.reuse, "Samples for each generated character (default: the network's own)")
        ->check(CLI::PositiveNumber);
    app.add_option("--rate", options.learningRate, "The peak learning rate")->check(CLI::NonNegativeNumber);
    app.add_option("--evaluate-every", options.evaluateEveryMinutes, "Minutes between validation lines; 0 for none")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--seed", options.seed, "Of the first weights and of every batch");
    app.add_option("--threads", request.threads, "0 for all cores")->check(CLI::NonNegativeNumber);
    app.add_option("--device", request.device)->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    app.add_option("--precision", request.precision, "Of a step's arithmetic")
        ->check(CLI::IsMember({"float32", "bfloat16"}));
    app.add_option("--save-as", request.savedAs, "Of the weights' file")->check(CLI::IsMember({"float32", "float16"}));
}

/// Sets LibTorch up, and says where it will run.
neural::Device prepare(const Request& request) {
    setThreadCount(request.threads);
    neural::Backend& backend = *must(neuralBackend());
    backend.setThreads(threadCount());
    backend.setBfloat16Training(request.precision == "bfloat16");
    return must(Networks(request.device == "cpu"    ? neural::Device::Cpu
                         : request.device == "cuda" ? neural::Device::Cuda
                                                    : neural::Device::Auto)
                    .device());
}

void trainNetwork(const Request& request) {
    if (request.out.empty()) throw CLI::RequiredError("--out");
    TrainingOptions options = request.options;
    if (request.pauseAfterMinutes > 0)
        options.pauseAt = std::chrono::steady_clock::now() +
                          std::chrono::milliseconds(std::llround(60'000.0 * request.pauseAfterMinutes));
    options.folder = request.out;
    options.startingWeights = request.weights;
    options.sizes = {request.sizes.begin(), request.sizes.end()};
    options.savedAs = request.savedAs == "float16" ? FloatType::Float16 : FloatType::Float32;
    options.device = prepare(request);
    must(train(request.network, *must(TaskEntry::all().at(request.network)(request.data)), options));
}

void evaluateNetwork(const Request& request) {
    Networks networks(prepare(request));
    if (!request.weights.empty()) {
        auto network = must(neuralBackend())->create(request.network, networks.wanted());
        network->restore(must(readTensors(request.weights)).arrays);
        networks.use(request.network, std::move(network));
    }
    std::cout << must(must(TaskEntry::all().at(request.network)(request.data))->evaluate(networks, true)) << '\n';
}

int run(int argc, char** argv) {
    std::vector<std::string> names;
    std::string footer = "Networks:";
    for (const auto& task : TaskEntry::all()) footer += " " + names.emplace_back(task.first);

    Request request;
    CLI::App app("Trains and evaluates Marrow's networks.", "marrow-train");
    app.require_subcommand(1)->fallthrough()->footer(footer);
    addOptions(app, request);
    for (CLI::App* command :
         {app.add_subcommand("train", "Train NETWORK into --out")->callback([&] { trainNetwork(request); }),
          app.add_subcommand("evaluate", "Print NETWORK's figures")->callback([&] { evaluateNetwork(request); })})
        command->add_option("NETWORK", request.network)->required()->check(CLI::IsMember(names));
    app.add_subcommand("face-template", "Derive face_template.safetensors into --out")->callback([&] {
        const face::FaceKit kit = must(face::readFaceKit(Path(request.data) / "face"));
        must(writeTemplate(derivedTemplate(kit), Path(request.out) / "face_template.safetensors"));
    });
    if (argc == 1) {
        std::cerr << app.help();
        return 2;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    marrow::keepFreedMemory(); // Activations are freed and taken again at every step.
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "marrow-train: " << error.what() << '\n';
        return 1;
    }
}
