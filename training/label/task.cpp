#include "training/task.h"
#include "core/rigging/label/names.h"
#include "core/rigging/label/recognise.h"
#include "training/label/characters.h"
#include "training/label/evaluation.h"
#include "training/label/sample.h"

namespace marrow::label {
namespace {

constexpr int batchesPerDraw = 4, mostJoints = 110;

/// An artist's rig, model-labelled from its names. Nothing if they say too little.
std::optional<Sample> sampleOf(const RiggedCharacter& character) {
    const Tree tree(character.rig);
    Sample sample{character.rig.skeleton, partsInNames(character), {}, character.file.kind == BodyKind::Humanoid};
    if (sample.humanoid) {
        const Evidence names = evidenceOfNames(tree);
        const auto found = humanoidRoles(tree, names);
        if (!found || !namesSettle(tree, names, *found)) return {};
        for (int joint = 0; joint < tree.size(); ++joint)
            if (const auto part = partOfRole(found->roles[joint], true)) sample.parts[joint] = part;
    } else {
        sample.flesh = fleshOf(character.rig);
        addLabelledParts(character, sample.parts);
    }
    if (std::ranges::count(sample.parts, std::optional<Part>()) * 2 > tree.size()) return {};
    return sample;
}

/// Mostly upright, as files are; sometimes on other axes, and sometimes at any angle.
Mat3 anyPlacement(Random& random) {
    const float draw = random.uniform(), lean = random.normal(0.05f);
    if (draw < 0.7f) return turn(random.direction(), lean).toRotationMatrix();
    if (draw < 0.8f) return turn(Vec3::UnitY(), pi / 2 * static_cast<float>(1 + random.below(3))).toRotationMatrix();
    if (draw < 0.86f) return turn(Vec3::UnitX(), random.chance(0.5f) ? pi / 2 : -pi / 2).toRotationMatrix();
    return random.rotation().toRotationMatrix();
}

class LabelTask final : public TrainingTask {
public:
    LabelTask(Path data, const std::vector<RiggedCharacter>& characters) : data_(std::move(data)) {
        for (const RiggedCharacter& character : characters)
            if (auto sample = sampleOf(character))
                (sample->humanoid ? humanoids_ : creatures_).push_back(std::move(*sample));
    }

    [[nodiscard]] int batchSize() const override { return 12; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        // Skeletons of about one size share a batch, so that little of it is padding.
        std::vector<Sample> drawn;
        while (countOf(drawn) < step.size * batchesPerDraw)
            if (Sample sample = varied(draw(random), random); sample.skeleton.size() <= mostJoints)
                drawn.push_back(std::move(sample));
        std::ranges::stable_sort(drawn, {}, [](const Sample& sample) { return sample.skeleton.size(); });
        const int first = step.size * random.below(batchesPerDraw);
        return arraysOf(std::span(drawn).subspan(first, step.size), random);
    }

    Result<std::string> evaluate(Networks& networks, bool thorough) override {
        return evaluateLabels(networks, data_, thorough);
    }

private:
    Sample draw(Random& random) const {
        const float share = random.uniform();
        if (share < 0.06f && !humanoids_.empty()) return random.pick(humanoids_);
        if (share < 0.3f && !creatures_.empty()) return random.pick(creatures_);
        return share < 0.58f ? generateCreatureSample(random) : generateHumanoidSample(random);
    }

    static neural::Arrays arraysOf(std::span<const Sample> samples, Random& random) {
        std::vector<Features> features;
        for (const Sample& sample : samples) {
            Rig rig{.skeleton = sample.skeleton};
            if (random.chance(0.8f)) rig.weights = std::make_shared<Weights>();
            const bool withFlesh = rig.weights && random.chance(0.5f);
            features.push_back(
                featuresOf(Tree(rig), anyPlacement(random), withFlesh ? sample.flesh : std::span<const Flesh>()));
        }
        neural::Arrays arrays = batchOf(features);
        const std::int64_t most = arrays.at("present").shape[1];
        for (const Sample& sample : samples) {
            std::vector<std::int64_t> parts(most);
            std::vector<float> weights(most);
            for (int joint = 0; joint < sample.skeleton.size(); ++joint) {
                const Part part = sample.parts[joint].value_or(Part::Other);
                const bool plentiful = part == Part::Finger || part == Part::Thumb || part == Part::End;
                parts[joint] = static_cast<std::int64_t>(part);
                weights[joint] = !sample.parts[joint] ? 0 : plentiful ? 0.4f : 1;
            }
            addIntegersToBatch(arrays, "parts", {most}, parts);
            addToBatch(arrays, "part_weights", {most}, weights);
            addToBatch(arrays, "humanoid", {}, {sample.humanoid ? 1.0f : 0.0f});
        }
        return arrays;
    }

    Path data_;
    std::vector<Sample> humanoids_, creatures_;
};

const TaskEntry entry(networkName, [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    const auto characters = readCharacters(data, {{Split::Training}});
    if (!characters) return characters.error();
    return std::unique_ptr<TrainingTask>(std::make_unique<LabelTask>(data, *characters));
});

} // namespace
} // namespace marrow::label
