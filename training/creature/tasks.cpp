#include "core/model/metrics.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/creature/stance_view.h"
#include "training/creature/specimen.h"
#include "training/trainer.h"

namespace marrow::creature {
namespace {

const ShapeOptions lightShape{.maxCells = 300'000};

/// Real creatures, and a stock of generated ones that grows as it is drawn from: making one costs as much as learning
/// from it twice.
struct Herd {
    std::vector<Specimen> real, generated;
    std::function<Specimen(std::uint64_t seed)> generate;

    const Specimen& draw(Random& random) {
        if (!real.empty() && random.chance(0.3f)) return random.pick(real);
        if (generated.size() > 100 && (generated.size() >= 4000 || !random.chance(0.12f)))
            return random.pick(generated);
        return generated.emplace_back(generate(random.bits()));
    }
};

/// The mean over the validation creatures of what `measure` gives for each.
Result<Vec3> validationMean(const std::vector<CreatureFile>& files,
                            const std::function<Result<Vec3>(const CreatureFile&, const LoadedCreature&)>& measure) {
    Vec3 sum = Vec3::Zero();
    float count = 0;
    for (const CreatureFile& file : files) {
        if (file.split != CreatureSplit::Validation) continue;
        const auto creature = loadCreature(file.path);
        const auto figures = creature ? measure(file, *creature) : creature.error();
        if (!figures) return figures.error();
        sum += *figures, ++count;
    }
    return Vec3(sum / count);
}

class HourglassTask final : public TrainingTask {
public:
    explicit HourglassTask(std::vector<CreatureFile> files) : files_(std::move(files)) {
        herd_.generate = [](std::uint64_t seed) { return specimenOf(generateCreature(seed)); };
    }

    Status load() {
        for (const CreatureFile& file : files_) {
            if (file.split != CreatureSplit::Training) continue;
            const auto creature = loadCreature(file.path, lightShape);
            if (!creature) return creature.error();
            if (auto specimen = specimenOf(*creature, file.upright)) herd_.real.push_back(std::move(*specimen));
        }
        std::fprintf(stderr, "%d artists' rigs pass the rules.\n", countOf(herd_.real));
        return Done{};
    }

    neural::Arrays batch(Random& random) override {
        neural::Arrays batch;
        for (int sample = 0; sample < 6; ++sample) addVariation(batch, herd_.draw(random), random);
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool) override {
        const auto mean =
            validationMean(files_, [&](const CreatureFile& file, const LoadedCreature& creature) -> Result<Vec3> {
                const auto analysis = analyseCreature(networks, creature.shape, {file.upright});
                if (!analysis) return analysis.error();
                const auto [joints, mixed, bones] = chamferDistances(cutSkeleton(*analysis), creature.rig.skeleton);
                return Vec3(Vec3(joints, mixed, bones) * 100 / creature.shape.longestSide());
            });
        if (!mean) return mean.error();
        return Message{"Validation: J2J %1, J2B %2, B2B %3", {}}.arg(mean->x()).arg(mean->y()).arg(mean->z()).text();
    }

private:
    std::vector<CreatureFile> files_;
    Herd herd_;
};

class StanceTask final : public TrainingTask {
public:
    explicit StanceTask(std::vector<CreatureFile> files) : files_(std::move(files)) {
        herd_.generate = [](std::uint64_t seed) { return bareSpecimen(bodyOf(generateCreature(seed), 48)); };
    }

    Status load() {
        for (const CreatureFile& file : files_) {
            if (file.split != CreatureSplit::Training && file.split != CreatureSplit::ShapesOnly) continue;
            const auto creature = loadCreature(file.path, lightShape);
            if (!creature) return creature.error();
            herd_.real.push_back(bareSpecimen(bodyOf(creature->shape, file.upright, 64)));
        }
        return Done{};
    }

    neural::Arrays batch(Random& random) override {
        neural::Arrays batch;
        for (int sample = 0; sample < 32; ++sample) addView(batch, herd_.draw(random), random);
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool) override {
        const auto mean =
            validationMean(files_, [&](const CreatureFile& file, const LoadedCreature& creature) -> Result<Vec3> {
                const Vec3 agreement = (standCreature(networks, creature.shape) * file.upright.transpose()).diagonal();
                return Vec3(100 * (agreement.array() > 0.85f).cast<float>());
            });
        if (!mean) return mean.error();
        return Message{"Validation: up is right for %1%, forward for %2%", {}}.arg(mean->y()).arg(mean->z()).text();
    }

private:
    static void addView(neural::Arrays& batch, const Specimen& specimen, Random& random) {
        Mat3 variation = Mat3(turn(random.direction(), random.normal(0.12f)));
        for (int axis = 0; axis < 3; ++axis) variation.col(axis) *= random.logUniform(0.8f, 1.25f);
        if (random.chance(0.5f)) variation.col(0) *= -1;
        const bool reversed = random.chance(0.5f);
        const float steps =
            random.chance(0.6f) ? static_cast<float>(3 * random.below(4)) : random.uniform(0, stanceAngles);
        Mat3 toView = stanceOfClass(steps, reversed) * variation;

        std::vector<float> target(stanceClasses, 0.0f);
        if (random.chance(0.15f)) {
            toView = turn(Vec3::Unit(1 + random.below(2)), pi / 2) * toView;
            target.back() = 1;
        } else {
            const int below = static_cast<int>(steps), first = reversed ? stanceAngles : 0;
            target[first + (below + 1) % stanceAngles] = steps - static_cast<float>(below);
            target[first + below % stanceAngles] = 1 - (steps - static_cast<float>(below));
        }
        addToBatch(batch, "cells", {stanceCells, stanceCells, stanceCells, 2},
                   stanceView(specimen.body.volume, specimen.outline, toView));
        addToBatch(batch, "stance", {stanceClasses}, target);
    }

    std::vector<CreatureFile> files_;
    Herd herd_;
};

template <class Task>
Result<std::unique_ptr<TrainingTask>> makeTask(const Path& data) {
    auto files = creatureFiles(data);
    if (!files) return files.error();
    auto task = std::make_unique<Task>(std::move(*files));
    if (const Status loaded = task->load(); !loaded) return loaded.error();
    return std::unique_ptr<TrainingTask>(std::move(task));
}

const TaskEntry hourglass("creature", makeTask<HourglassTask>);
const TaskEntry stance("creature_stance", makeTask<StanceTask>);

} // namespace
} // namespace marrow::creature
