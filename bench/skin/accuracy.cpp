#include "bench/networks.h"
#include "bench/skin/commands.h"
#include "core/geometry/weld.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/deform.h"
#include "core/model/influences.h"
#include "core/model/scene_shape.h"
#include "core/pipeline/reskin.h"
#include "core/rigging/skin/bones.h"
#include "training/skin/evaluation.h"
#include "training/skin/variants.h"

#include <cstring>
#include <map>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace marrow {
namespace {

constexpr std::array contenders{"blender", "blender+bones", "heat", "rigid", "learned"};
constexpr int columns = contenders.size();

struct Score {
    float l1 = 0;
    float posed = 0; ///< The mean distance from the artist's posed surface, in % of the longest side.
    int unbound = 0;
};

/// Writes what bone_heat.py reads: the rig with numbered joints, and a line for each bone with its inferred tail.
void prepareForBlender(const Path& file, const Path& stem) {
    Rig rig = skin::weldedRig(orExit(readRig(file)));
    const Shape shape = orExit(buildShape(*rig.scene));
    std::string lines;
    for (const Bone& bone : inferBones(rig.skeleton, shape.volume, shape.longestSide())) {
        lines += std::to_string(bone.joint);
        for (const float coordinate : bone.tail) lines += ' ' + std::to_string(coordinate);
        lines += '\n';
    }
    orExit(writeFile(stem.string() + ".tails", lines));
    for (int joint = 0; joint < rig.skeleton.size(); ++joint)
        rig.skeleton.joints[joint].name = "joint" + std::to_string(joint);
    orExit(writeRig(rig, stem.string() + ".glb"));
}

bool runBlender(const Path& work) {
    const std::array<const char*, 10> words{"blender",    "-b",   "--factory-startup", "--python-exit-code",
                                            "1",          "-P",   BONE_HEAT_SCRIPT,    "--",
                                            work.c_str(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, words[0], &actions, nullptr, const_cast<char* const*>(words.data()), environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}

/// Blender's weights in full, normalised. A vertex that it left unbound has none.
Weights readBlenderWeights(const Path& path, int vertices) {
    constexpr int slots = 16;
    const std::string bytes = orExit(readFile(path));
    Weights weights(vertices, slots);
    if (bytes.size() != weights.influences.size() * sizeof(Influence))
        orExit<Done>(Error{Problem::Unreadable, Message{path.string() + " is for another mesh. Delete it."}});
    std::memcpy(weights.influences.data(), bytes.data(), bytes.size());
    return weights;
}

Score scoreOf(const Rig& artist, const Weights& weights) {
    constexpr int poses = 8;
    const auto& rest = artist.scene->meshes[0].positions;
    const auto count = static_cast<float>(rest.size());
    Score score;
    for (int vertex = 0; vertex < countOf(rest); ++vertex) {
        score.l1 += weightDistance(weights.of(vertex), artist.weights->of(vertex)) / count;
        score.unbound += weights.of(vertex)[0].weight == 0;
    }
    Random random(1);
    for (int pose = 0; pose < poses; ++pose) {
        const auto moves = skinningTransforms(artist.skeleton, skin::randomPose(artist.skeleton, random, 1));
        const auto wanted = deformed(rest, *artist.weights, moves), got = deformed(rest, weights, moves);
        for (int vertex = 0; vertex < countOf(rest); ++vertex)
            score.posed +=
                50 * ((weights.of(vertex)[0].weight > 0 ? got : rest)[vertex] - wanted[vertex]).norm() / count / poses;
    }
    return score;
}

using Scores = std::array<Score, columns>;

/// Also leaves both programs' rigs in WORK/rigs, to be looked at. Blender's is left out if it has unbound vertices.
Scores scoresOf(const Path& file, const Path& stem) {
    const Rig artist = skin::weldedRig(orExit(readRig(file)));
    const int vertices = vertexCount(*artist.scene);
    const Binder binder(*artist.scene, orExit(buildShape(*artist.scene)));
    const auto ours = [&](SkinMethod method) { return orExit(binder.bind(networks, artist.skeleton, {4, method})); };
    const std::array weights{readBlenderWeights(stem.string() + ".imported", vertices),
                             readBlenderWeights(stem.string() + ".inferred", vertices), ours(SkinMethod::Heat),
                             ours(SkinMethod::Rigid), ours(SkinMethod::Learned)};
    Scores scores;
    for (int column = 0; column < columns; ++column) scores[column] = scoreOf(artist, weights[column]);
    for (const int column : {0, columns - 1}) {
        const Rig rig{artist.scene, artist.skeleton, std::make_shared<Weights>(limited(weights[column], 4))};
        if (scores[column].unbound == 0)
            orExit(writeRig(rig, stem.parent_path() / "rigs" /
                                     (stem.filename().string() + '.' + contenders[column] + ".glb")));
    }
    return scores;
}

/// Such as "artists/creature".
std::string groupOf(const Path& file) {
    return file.parent_path().parent_path().filename() / file.parent_path().filename();
}

void summarise(const std::string& kind, const std::vector<Scores>& all) {
    std::printf("\n%zu of %s\n%-14s %8s %10s %8s %12s %12s\n", all.size(), kind.c_str(), "", "L1", "of Blender",
                "posed %", "lower L1 on", "unbound on");
    float baseline = 0;
    for (int column = 0; column < columns; ++column) {
        Score mean;
        int wins = 0;
        for (const Scores& scores : all) {
            mean.l1 += scores[column].l1 / static_cast<float>(all.size());
            mean.posed += scores[column].posed / static_cast<float>(all.size());
            mean.unbound += scores[column].unbound > 0;
            wins += scores[column].l1 < scores[0].l1;
        }
        if (column == 0) baseline = mean.l1;
        std::printf("%-14s %8.3f %+9.0f%% %8.3f %12d %12d\n", contenders[column], mean.l1,
                    100 * (mean.l1 / baseline - 1), mean.posed, wins, mean.unbound);
    }
}

/// Vertices that share a place but not their weights.
int looseSeams(const Welded& welded, const Weights& weights) {
    std::vector<int> firstAt(welded.mesh.positions.size(), -1);
    int loose = 0;
    for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        int& first = firstAt[welded.vertexOf[vertex]];
        if (first < 0) first = vertex;
        loose += !std::ranges::equal(weights.of(first), weights.of(vertex));
    }
    return loose;
}

} // namespace

int measureAccuracy(const Path& data, const Path& work, Split split) {
    const auto files = riggedCharacters(data, split, std::nullopt);
    std::filesystem::create_directories(work / "rigs");
    bool missing = false;
    for (const Path& file : files) {
        if (std::filesystem::exists(work / (file.stem().string() + ".inferred"))) continue;
        prepareForBlender(file, work / file.stem());
        missing = true;
    }
    if (missing && !runBlender(work)) {
        std::fputs("Blender failed, or is not installed.\n", stderr);
        return 1;
    }

    std::printf("%-40s", "Weight L1");
    for (const char* name : contenders) std::printf(" %13s", name);
    std::map<std::string, std::vector<Scores>> byKind;
    for (const Path& file : files) {
        std::printf("\n%-40s", file.stem().c_str());
        for (const Score& score : byKind[groupOf(file)].emplace_back(scoresOf(file, work / file.stem())))
            std::printf(" %13.3f", score.l1);
    }
    std::puts("");
    for (const auto& [kind, all] : byKind) summarise(kind, all);
    return 0;
}

int measureRecovery(const Path& data) {
    std::vector<float> errors;
    for (const Path& file : riggedCharacters(data, Split::Validation)) {
        const Rig artist = skin::weldedRig(orExit(readRig(file)));
        const TriangleMesh mesh = flattened(*artist.scene);
        ReskinOptions options;
        Random random(2);
        for (int example = 0; example < 8; ++example) {
            const auto moves = skinningTransforms(artist.skeleton, skin::randomPose(artist.skeleton, random, 1));
            options.examples.push_back(
                {"pose", std::make_shared<Scene>(
                             sceneOf({deformed(mesh.positions, *artist.weights, moves), mesh.triangles}, "pose"))});
        }
        const Score score =
            scoreOf(artist, *orExit(reskin(networks, artist, orExit(buildShape(*artist.scene)), options)).weights);
        std::printf("%-40s L1 %.3f, other poses %.3f%%\n", file.stem().c_str(), errors.emplace_back(score.l1),
                    score.posed);
    }
    std::ranges::sort(errors);
    std::printf("Weight L1: median %.3f, worst %.3f, within 0.05 on %td of %zu\n", errors[errors.size() / 2],
                errors.back(), std::ranges::upper_bound(errors, 0.05f) - errors.begin(), errors.size());
    return 0;
}

int checkSoundness(const Path& folder) {
    int sound = 0, unsound = 0;
    for (const Path& file : modelsIn(folder)) {
        const Rig rig = orExit(readRig(file));
        const Welded welded = weld(flattened(*rig.scene));
        const Binder binder(*rig.scene, orExit(buildShape(*rig.scene)));
        std::string fault;
        for (const SkinMethod method : {SkinMethod::Learned, SkinMethod::Heat, SkinMethod::Rigid}) {
            const auto weights = binder.bind(networks, rig.skeleton, {4, method});
            if (!weights) fault = weights.error().message.text();
            if (fault.empty()) fault = firstFlaw(*weights, rig.skeleton.size());
            if (fault.empty() && looseSeams(welded, *weights) > 0) fault = "a seam can part";
        }
        ++(fault.empty() ? sound : unsound);
        if (!fault.empty()) std::printf("%s: %s\n", file.filename().c_str(), fault.c_str());
    }
    std::printf("%d sound, %d not\n", sound, unsound);
    return unsound == 0 && sound > 0 ? 0 : 1;
}

} // namespace marrow
