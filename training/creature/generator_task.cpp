#include "core/base/must.h"
#include "core/base/parallel.h"
#include "core/neural/creature_layout.h"
#include "core/rigging/creature/creature.h"
#include "training/creature/people.h"
#include "training/creature/puppet_extras.h"
#include "training/creature/validation.h"
#include "training/humanoid/packs.h"
#include "training/stock.h"

namespace marrow::creature {
namespace {

constexpr int mostSteps = 64; // What is cut off is small parts, which come last.

/// The questions about one draft, and their answers.
neural::Arrays lessonOn(const Draft& draft, const Nodes& nodes, float density, Random& random) {
    // The network's own earlier answers will be a little off, so these are too.
    Draft written = draft;
    const float slip = random.uniform(0.002f, 0.012f);
    for (Run& run : written)
        for (Vec3& point : run.points) point += random.normal3(slip);
    written[1].points.back() = written[0].points.front();

    neural::Arrays lesson;
    Prompter prompter(nodes);
    Question question;
    for (int step = 0; step < mostSteps && question.run < countOf(draft); ++step) {
        prompter.ask(lesson, written, question, density);
        const Run& run = draft[question.run];
        const bool choosing = question.kind == Question::Choice, counting = question.kind == Question::Girdle;
        const auto joint = choosing   ? std::nullopt
                           : counting ? run.girdle
                                      : run.points[question.kind == Question::Tip ? run.bones() : question.link];
        const Vec3 place = joint.value_or(Vec3::Zero());
        const int next = question.run + 1 < countOf(draft) ? static_cast<int>(draft[question.run + 1].member)
                                                           : neural::GeneratorLayout::kinds;
        addToBatch(lesson, "joints", {3}, {place.begin(), place.end()});
        addToBatch(lesson, "joint_weights", {}, {joint ? 1.0f : 0});
        addIntegersToBatch(lesson, "choice", {}, {choosing ? next : -1});
        addIntegersToBatch(lesson, "count", {}, {counting ? run.bones() - 1 : -1});
        addIntegersToBatch(lesson, "parent", {}, {counting ? static_cast<int>(run.parent) : -1});
        question = questionAfter(draft, question);
    }
    return lesson;
}

/// Pads each to the length of the longest, with steps that ask for nothing.
void addLessons(neural::Arrays& batch, std::vector<neural::Arrays> lessons) {
    std::int64_t longest = 0;
    for (const auto& lesson : lessons) longest = std::max(longest, lesson.at("near").shape[0]);
    for (auto& lesson : lessons)
        for (auto& [name, array] : lesson) {
            array.values.resize(array.values.size() / array.shape[0] * longest);
            array.integers.resize(array.integers.size() / array.shape[0] * longest,
                                  name == "words" || name == "near" ? 0 : -1);
            array.shape[0] = longest;
            addToBatch(batch, name, array.shape, array.values);
            batch[name].integers.insert(batch[name].integers.end(), array.integers.begin(), array.integers.end());
        }
}

void addNodeTargets(neural::Arrays& batch, const Puppet& puppet, const Nodes& nodes) {
    std::vector<std::int64_t> kinds;
    std::vector<float> offsets;
    for (int node = 0; node < Nodes::count; ++node) {
        const auto [index, bone] = puppet.ties[nodes.seeds[node]];
        const Run& run = puppet.draft[index];
        const Vec3 &from = run.points[bone], &to = run.points[bone + 1], place = nodes.place(node);
        const Vec3 offset = from + alongSegment(place, from, to) * (to - from) - place;
        kinds.push_back(static_cast<int>(run.member));
        offsets.insert(offsets.end(), offset.begin(), offset.end());
    }
    addIntegersToBatch(batch, "node_kinds", {Nodes::count}, kinds);
    addToBatch(batch, "node_offsets", {Nodes::count, 3}, offsets);
}

/// As the stance is looked for: mostly with left and right along X, since the mirror plane is found first.
Mat3 anyStance(Random& random) {
    if (random.chance(0.2f)) return Mat3(random.rotation());
    const Quat pitched = turn(Vec3::UnitX(), random.uniform(0, 2 * pi));
    return Mat3(pitched * turn(Vec3::UnitY(), random.chance(0.5f) ? pi : 0));
}

/// Artists' characters, each in two forms. A pack's share of the draws grows only with the root of its size.
class Stable {
public:
    Stable(std::span<const CharacterFile> files, const std::function<std::vector<Puppet>(int)>& make) {
        std::vector<std::vector<Puppet>> made(files.size());
        parallelFor(countOf(files), 1, [&](int index) { made[index] = make(index); });
        for (size_t index = 0; index < files.size(); ++index) {
            if (made[index].empty()) continue;
            const auto kin = std::ranges::count(files, files[index].pack, &CharacterFile::pack);
            const float share =
                (files[index].collection == Collection::Packs ? 0.8f : 1) / std::sqrt(static_cast<float>(kin));
            shareUpTo_.push_back((members_.empty() ? 0 : shareUpTo_.back()) + share);
            members_.push_back(std::move(made[index]));
        }
    }

    [[nodiscard]] int size() const { return countOf(members_); }

    [[nodiscard]] const Puppet& draw(float secondForm, Random& random) const {
        const auto drawn = std::ranges::lower_bound(shareUpTo_, random.uniform(0, shareUpTo_.back()));
        return members_[drawn - shareUpTo_.begin()][random.chance(secondForm) ? 1 : 0];
    }

private:
    std::vector<std::vector<Puppet>> members_;
    std::vector<float> shareUpTo_;
};

Stable artistsCreatures(const Path& data) {
    const auto files = must(characterFiles(data, {{Split::Training}, BodyKind::Creature}));
    return {files, [&](int index) {
                const CharacterFile& file = files[index];
                const LoadedCreature loaded = must(loadCreature(file.path, {.maxCells = 400'000}));
                return puppetsOf(loaded, labelledChains(file.path.stem(), loaded.rig.skeleton), file.upright);
            }};
}

Stable artistsPeople(const Path& data) {
    const auto people = must(humanoid::readHumanoids(data, Split::Training));
    std::vector<CharacterFile> files;
    for (const RiggedCharacter& person : people) files.push_back(person.file);
    return {files, [&](int index) {
                Random random(index);
                return puppetsOfPerson(people[index].rig, random);
            }};
}

class GeneratorTask final : public TrainingTask {
public:
    explicit GeneratorTask(const Path& data)
        : data_(data), creatures_(artistsCreatures(data)), people_(artistsPeople(data)) {
        std::fprintf(stderr, "%d artists' creatures have labelled chains, and %d humanoids.\n", creatures_.size(),
                     people_.size());
    }

    [[nodiscard]] int batchSize() const override { return 16; }

    /// The last quarter of a batch lies any way up, and is only asked how it stands.
    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        std::vector<neural::Arrays> lessons;
        const int size = std::max(step.size, 2);
        for (int sample = 0; sample < size; ++sample) {
            const bool upright = sample < size - std::max(size / 4, 1);
            const Mat3 stance = upright ? Mat3::Identity() : anyStance(random);
            const Puppet puppet = anyVariation(step, stance, random);
            const Nodes nodes = nodesOf(puppet.beads, upright, random);
            addNodesToBatch(batch, nodes);
            addNodeTargets(batch, puppet, nodes);
            if (upright)
                lessons.push_back(lessonOn(puppet.draft, nodes, puppet.density, random));
            else
                addToBatch(batch, "axes", {2, 3}, {stance.data() + 3, stance.data() + 9});
        }
        addLessons(batch, std::move(lessons));
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool) override {
        return skeletonErrors(networks, data_, CreatureMethod::Generator);
    }

private:
    [[nodiscard]] Puppet anyPuppet(const BatchKey& step, Random& random) const {
        const float draw = random.uniform();
        if (draw < 0.08f && people_.size() > 0) return people_.draw(0.5f, random);
        return draw < 0.52f && creatures_.size() > 0 ? creatures_.draw(0.25f, random) : *generated_.draw(step, random);
    }

    /// With some parts of other creatures, or without some of its own.
    [[nodiscard]] Puppet anyChimera(const BatchKey& step, Random& random) const {
        Puppet puppet = anyPuppet(step, random);
        const auto count = [&](Member member) { return std::ranges::count(puppet.draft, member, &Run::member); };
        const auto legs = count(Member::Leg);
        for (const Member member : {Member::Head, Member::Tail, Member::Wing})
            if (random.chance(legs > 0 && legs <= 4 ? 0.2f : member == Member::Head ? 0.1f : 0))
                puppet = grafted(puppet, anyPuppet(step, random), member);
        if (random.chance(count(Member::Arm) > 0 ? 0.15f : legs == 2 || legs > 4 ? 0.5f : 0.1f))
            if (const Puppet donor = anyPuppet(step, random);
                std::ranges::count(donor.draft, Member::Arm, &Run::member) > 0)
                puppet = grafted(puppet, donor, Member::Arm);
        if (legs > 0 && random.chance(0.3f)) puppet = withLegsOf(puppet, anyPuppet(step, random));
        const Vec3 trunk = (puppet.draft[1].points.back() - puppet.draft[1].points.front()).normalized();
        if (legs <= 2 && trunk.y() > 0.8f && count(Member::Tentacle) == 0 && random.chance(0.18f)) {
            puppet = without(without(puppet, Member::Leg), Member::Tail);
            if (puppet.ties.size() < 200) return anyChimera(step, random);
            if (random.chance(0.75f)) addDrape(puppet, random);
        }
        return puppet;
    }

    [[nodiscard]] Puppet anyVariation(const BatchKey& step, const Mat3& stance, Random& random) const {
        Puppet puppet = anyChimera(step, random);
        const auto legs = std::ranges::count(puppet.draft, Member::Leg, &Run::member);
        if (random.chance(0.25f)) addOrnaments(puppet, random);
        if (random.chance(0.1f)) ruffle(puppet, random);
        if (random.chance(0.06f)) hollowOut(puppet, random);
        const bool symmetric = random.chance(0.45f);
        knead(puppet, symmetric, random);
        contort(puppet, symmetric, random);
        if (random.chance(legs == 2 ? 0.15f : 0.04f)) addSupport(puppet, random);

        Mat3 variation(turn(Vec3::UnitX(), random.normal(0.06f)));
        if (!symmetric) variation *= Mat3(turn(Vec3::UnitY(), random.normal(0.08f)));
        for (int axis = 0; axis < 3; ++axis) variation.col(axis) *= random.logUniform(0.82f, 1.22f);
        if (random.chance(0.5f)) variation.col(0) *= -1;
        refit(puppet, stance * variation);
        return puppet;
    }

    Path data_;
    Stable creatures_, people_;
    Stock<Puppet> generated_{[](Random& random) {
                                 const BodyPlan plan = anyBodyPlan(random);
                                 return puppetOf(generateCreature(random.bits(), plan));
                             },
                             {.reuse = 24, .least = 200, .most = 6000}};
};

const TaskEntry generatorEntry("generator", [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    return {std::make_unique<GeneratorTask>(data)};
});

} // namespace
} // namespace marrow::creature
