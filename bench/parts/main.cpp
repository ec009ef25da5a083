// bench-parts SOURCE... [--kinds A,B] [--out FOLDER]: whether characters that hold, wear, trail, stand on or lack
// something are rigged rightly. A SOURCE is a folder of cases, each KIND.glb with its true joints and regions in
// KIND.json, or a rigged humanoid on which to build every kind. FOLDER gets each rig as a project.

#include "bench/networks.h"
#include "core/base/must.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/parts.h"
#include "core/pipeline/rigging.h"
#include "core/rigging/label/label.h"
#include "tests/parts/verdict.h"

#include <nlohmann/json.hpp>

using namespace marrow;

namespace {

Trial readTrial(Path file) {
    Trial trial{file.stem(), *must(readRig(file)).scene};
    const auto truth = nlohmann::json::parse(must(readFile(file.replace_extension("json"))));
    for (const auto& joint : truth.at("joints").items())
        trial.joints[joint.key() == "neck" ? "neck_01" : joint.key()] =
            Vec3(joint.value().get<std::array<float, 3>>().data());
    for (const auto& region : truth.at("regions").items())
        for (const auto& [begin, end] : region.value().get<std::vector<std::pair<int, int>>>())
            for (int vertex = begin; vertex < end; ++vertex) trial.regions[region.key()].push_back(vertex);
    return trial;
}

std::string summaryOf(const Parts& parts) {
    std::map<std::string, int> counts;
    const std::vector<int> sizes = vertexCounts(parts);
    for (int index = 0; index < countOf(sizes); ++index)
        if (const Part& part = parts.list[index]; part.kind != PartKind::Flesh)
            counts[part.role.empty()     ? std::string(nameOf(part.kind))
                   : part.role == "worn" ? "on " + part.joint
                                         : part.role] += sizes[index];
    std::string summary;
    for (const auto& [name, count] : counts)
        summary += (summary.empty() ? "" : ", ") + name + " " + std::to_string(count);
    return summary;
}

bool isRight(const Trial& trial, const Path& stem) {
    bool right = true;
    for (const int detail : hangs(trial.kind) ? std::vector{1, 2, 3} : std::vector{2}) {
        const Rig rig =
            must(rigCharacter(networks, {.scene = std::make_shared<Scene>(trial.scene)}, {.detail = detail})).rig;
        const Verdict verdict = verdictOn(trial, rig);
        std::printf("| %s | %d | %s | %s | %s |\n", trial.kind.c_str(), detail, verdict.right ? "right" : "WRONG",
                    verdict.figures.c_str(), summaryOf(*rig.parts).c_str());
        std::fflush(stdout);
        if (detail == 2 && stem.has_parent_path()) must(writeRig(rig, stem.string() + " " + trial.kind + ".marrow"));
        right &= verdict.right;
    }
    return right;
}

} // namespace

int main(int argc, char** argv) try {
    std::vector<Path> sources;
    std::string kinds;
    Path out;
    for (int word = 1; word < argc; ++word) {
        const std::string text = argv[word];
        if (text == "--kinds" && word + 1 < argc)
            kinds = "," + std::string(argv[++word]) + ",";
        else if (text == "--out" && word + 1 < argc)
            std::filesystem::create_directories(out = argv[++word]);
        else
            sources.emplace_back(text);
    }
    if (sources.empty()) throw std::invalid_argument("Usage: bench-parts SOURCE... [--kinds A,B] [--out FOLDER]");
    for (const Path& source : sources) {
        std::printf(
            "\n%s\n\n| Kind | Detail | Result | Measures | Vertices that are not flesh |\n|---|---|---|---|---|\n",
            source.c_str());
        const bool cases = is_directory(source);
        const Rig body = cases ? Rig{} : withRoles(networks, must(readRig(source)));
        int tried = 0, right = 0;
        for (const std::string kind : trialKinds) {
            const Path file = source / (kind + ".glb");
            if ((cases && !exists(file)) || (!kinds.empty() && kinds.find("," + kind + ",") == std::string::npos))
                continue;
            ++tried, right += isRight(cases ? readTrial(file) : trialOf(kind, body), out / source.stem());
        }
        std::printf("\n%d of %d kinds are right.\n", right, tried);
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
