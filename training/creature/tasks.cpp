#include "core/base/must.h"
#include "core/base/parallel.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/creature/stance_view.h"
#include "training/creature/specimen.h"
#include "training/creature/validation.h"
#include "training/stock.h"

namespace marrow::creature {
namespace {

const ShapeOptions lightShape{.maxCells = 300'000};

/// Real creatures, and a stock of generated ones: making one costs as much as learning from it twice.
class Herd {
public:
    using MakeReal = std::optional<Specimen> (*)(const LoadedCreature&, const Mat3& upright);

    Herd(const Path& data, const std::vector<Split>& splits, MakeReal makeReal, Specimen (*generate)(Random&))
        : generated_(generate, {.reuse = 12, .least = 100, .most = 3200}) {
        const auto files = must(characterFiles(data, {splits, BodyKind::Creature}));
        std::vector<std::optional<Specimen>> made(files.size());
        parallelFor(countOf(files), 1, [&](int index) {
            made[index] = makeReal(must(loadCreature(files[index].path, lightShape)), files[index].upright);
        });
        for (auto& specimen : made)
            if (specimen) real_.push_back(std::make_shared<Specimen>(std::move(*specimen)));
        std::fprintf(stderr, "%d of %d artists' creatures pass the rules.\n", countOf(real_), countOf(files));
    }

    [[nodiscard]] std::shared_ptr<const Specimen> draw(const BatchKey& step, Random& random) const {
        return !real_.empty() && random.chance(0.3f) ? random.pick(real_) : generated_.draw(step, random);
    }

private:
    std::vector<std::shared_ptr<const Specimen>> real_;
    Stock<Specimen> generated_;
};

class HourglassTask final : public TrainingTask {
public:
    explicit HourglassTask(const Path& data)
        : data_(data), herd_(data, {Split::Training}, specimenOf,
                             [](Random& random) { return specimenOf(generateCreature(random.bits())); }) {}

    [[nodiscard]] int batchSize() const override { return 6; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        for (int sample = 0; sample < step.size; ++sample) addVariation(batch, *herd_.draw(step, random), random);
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool) override {
        return skeletonErrors(networks, data_, CreatureMethod::Hourglass);
    }

private:
    Path data_;
    Herd herd_;
};

class StanceTask final : public TrainingTask {
public:
    explicit StanceTask(const Path& data)
        : data_(data), herd_(
                           data, {Split::Training, Split::ShapesOnly},
                           [](const LoadedCreature& creature, const Mat3& upright) {
                               return std::optional(bareSpecimen(bodyOf(creature.shape, upright, 64)));
                           },
                           [](Random& random) {
                               const BodyPlan plan = anyBodyPlan(random);
                               return bareSpecimen(bodyOf(generateCreature(random.bits(), plan), 48));
                           }) {}

    [[nodiscard]] int batchSize() const override { return 32; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        for (int sample = 0; sample < step.size; ++sample) addView(batch, *herd_.draw(step, random), random);
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool) override {
        return validationLines(data_, "up is right for %1%, forward for %2%, both for %3%",
                               [&](const CharacterFile& file, const LoadedCreature& creature) {
                                   const Vec3 agreement =
                                       (standCreature(networks, creature.shape) * file.upright.transpose()).diagonal();
                                   const bool up = agreement.y() > 0.85f, forward = agreement.z() > 0.85f;
                                   return Vec3(up ? 100 : 0, forward ? 100 : 0, up && forward ? 100 : 0);
                               });
    }

private:
    static void addView(neural::Arrays& batch, const Specimen& specimen, Random& random) {
        const float lean = random.normal(0.12f);
        Mat3 variation = Mat3(turn(random.direction(), lean));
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

    Path data_;
    Herd herd_;
};

template <class Task>
Result<std::unique_ptr<TrainingTask>> makeTask(const Path& data) {
    return {std::make_unique<Task>(data)};
}

const TaskEntry hourglass("creature", makeTask<HourglassTask>);
const TaskEntry stance("creature_stance", makeTask<StanceTask>);

} // namespace
} // namespace marrow::creature
