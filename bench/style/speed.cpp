#include "bench/style/characters.h"
#include "core/base/parallel.h"
#include "core/io/style_file.h"
#include "core/rigging/style/plain_transport.h"

#include <chrono>
#include <cstdio>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace marrow::bench {
namespace {

struct Cost {
    double seconds = HUGE_VAL, cpuSeconds = HUGE_VAL, megabytes = 0;

    void keepFaster(const Cost& other) {
        *this = {std::min(seconds, other.seconds), std::min(cpuSeconds, other.cpuSeconds), other.megabytes};
    }
    void print(const char* name) const {
        std::printf("%-44s %8.2f %8.2f %8.1f\n", name, seconds, cpuSeconds, megabytes);
    }
};

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double cpuSecondsOf(const rusage& usage) {
    return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec + 1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// The best of three runs of the `marrow` beside this program.
Cost runMarrow(std::vector<std::string> words) {
    words.insert(words.begin(), (installPrefix() / "bin/marrow").string());
    words.emplace_back("--quiet");
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    Cost best;
    for (int run = 0; run < 3; ++run) {
        const double start = now();
        pid_t child = 0;
        int status = 0;
        rusage usage{};
        if (posix_spawn(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0 ||
            wait4(child, &status, 0, &usage) < 0 || status != 0)
            throw std::runtime_error(words[0] + " failed. Build the target marrow first.");
        best.keepFaster({now() - start, cpuSecondsOf(usage), usage.ru_maxrss / 1024.0});
    }
    return best;
}

Cost timed(const std::function<void()>& work, double megabytes) {
    const double start = now();
    const std::clock_t cpu = std::clock();
    work();
    return {now() - start, static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC, megabytes};
}

/// Sinkhorn and Knopp's matrix scaling on the whole kernel, in doubles, on all threads. Returns the iterations.
int denseSinkhorn(const Cloud& from, const Cloud& to, const SinkhornOptions& options) {
    Eigen::MatrixXd kernel(from.size(), to.size());
    parallelFor(to.size(), 64, [&](int j) {
        for (int i = 0; i < from.size(); ++i) {
            const double exponent =
                (Vec3(from.point(i)) - Vec3(to.point(j))).squaredNorm() / (options.blur * options.blur);
            kernel(i, j) = exponent < 500 ? std::exp(-exponent) : 0; // Subnormal numbers would slow it unfairly.
        }
    });
    const auto masses = [](const Cloud& cloud) -> Eigen::VectorXd {
        return Eigen::Map<const Eigen::VectorXf>(cloud.masses.data(), cloud.size()).cast<double>();
    };
    const Eigen::VectorXd a = masses(from), b = masses(to);
    Eigen::VectorXd u = a, v = b, sums = a;
    for (int iteration = 1;; ++iteration) {
        parallelFor(to.size(), 256, [&](int j) { v[j] = b[j] / kernel.col(j).dot(u); });
        parallelBlocks(from.size(), 1024, [&](int begin, int end) {
            sums.segment(begin, end - begin).noalias() = kernel.middleRows(begin, end - begin) * v;
        });
        if ((u.cwiseProduct(sums) - a).lpNorm<1>() < options.tolerance || iteration == 5000) return iteration;
        u = a.cwiseQuotient(sums);
    }
}

void measureProcesses(const Path& example, const Path& target) {
    std::string pattern = (std::filesystem::temp_directory_path() / "marrow-style-XXXXXX").string();
    if (!mkdtemp(pattern.data())) throw std::runtime_error("No temporary folder can be made.");
    const Path folder = pattern, saved = folder / ("example" + std::string(styleExtension)), out = folder / "out.glb";
    runMarrow({"convert", example, "-o", saved}).print("marrow convert to a style");
    runMarrow({"rig", target, "-o", out}).print("marrow rig");
    runMarrow({"rig", target, "-o", out, "--style", saved}).print("marrow rig --style, saved");
    runMarrow({"rig", target, "-o", out, "--style", example}).print("marrow rig --style, from the example");
    std::filesystem::remove_all(folder);
}

} // namespace

void measureSpeed(const Settings& settings) {
    const std::string example = "humanoid/rocketbox_female_adult_01.glb",
                      target = "humanoid/rocketbox_male_adult_01.glb";
    std::printf("The best of three, on %d threads.\n%-44s %8s %8s %8s\n", threadCount(), "", "seconds", "CPU s", "MB");
    // These come first, since a child's peak memory is never less than its parent's.
    measureProcesses(settings.data / example, settings.data / target);

    const auto pair = loadPack({"pair", {example, target}}, {.data = settings.data});
    const Cloud from = plainCloud(pair[0].style.body), to = plainCloud(pair[1].style.body);
    const SinkhornOptions options = plainSinkhorn();
    std::printf("\nOne plan of %d by %d samples. MB is what the solver's arrays take.\n", from.size(), to.size());
    // For each sample: its features, mass, logarithm, index, potential, offset and minimum.
    timed([&] { orThrow(solveTransport(from, to, options)); }, (from.size() + to.size()) * 9 * 4 / 1e6)
        .print("our Sinkhorn");
    int iterations = 0;
    timed([&] { iterations = denseSinkhorn(from, to, options); }, 8e-6 * from.size() * to.size())
        .print("dense Sinkhorn");
    std::printf("The dense one took %d iterations. Ours stops at the same tolerance, or after %d fine ones.\n",
                iterations, options.maxIterations);
}

} // namespace marrow::bench
