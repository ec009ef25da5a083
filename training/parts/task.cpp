#include "core/neural/networks.h"
#include "core/rigging/humanoid/views.h"
#include "training/parts/troupe.h"
#include "training/stock.h"

namespace marrow::parts {
namespace {

constexpr int queries = 320;

Lesson usableLesson(const Troupe& troupe, Random& random) {
    for (;;)
        if (Lesson lesson = troupe.lesson(random); countOf(lesson.stuffs) > 2 * queries) return lesson;
}

/// The samples to be labelled. A tail or a dagger has few, so each kind of stuff gets some more than its share.
std::vector<int> queriesOf(const Lesson& lesson, int first) {
    constexpr int least = 14;
    const int total = countOf(lesson.stuffs);
    std::vector<int> chosen, others;
    std::array<int, stuffCount> counts{};
    for (int step = 0; step < total; ++step) {
        const int sample = (first + step) % total;
        (++counts[static_cast<int>(lesson.stuffs[sample])] <= least ? chosen : others).push_back(sample);
    }
    chosen.insert(chosen.end(), others.begin(), others.begin() + queries - countOf(chosen));
    return chosen;
}

/// Mirrored or not, a little stretched and a little askew. Now and then it is stood wrongly, and so is no humanoid.
void addLesson(neural::Arrays& batch, const Lesson& lesson, Random& random) {
    const bool mirror = random.chance(0.5f);
    const Vec3 stretch = random.normal3(0.06f).array().exp(), axis = random.direction();
    Quat lean = turn(axis, random.chance(0.6f) ? 0 : random.normal(0.08f));
    if (random.chance(lesson.humanoid ? 0.12f : 0.5f)) lean = turn(Vec3::UnitY(), random.normal(0.3f)) * lean;
    const bool toppled = random.chance(lesson.present[segmentNamed("pelvis")] > 0 ? 0.015f : 0.13f);
    if (toppled) lean = Quat(axisPlacements()[1 + random.below(countOf(axisPlacements()) - 1)]) * lean;
    const float taught = toppled ? 0 : 1;
    const Mat3 warp = lean.toRotationMatrix() * stretch.cwiseProduct(Vec3(mirror ? -1 : 1, 1, 1)).asDiagonal();
    const Mat3 ofNormals = warp.inverse().transpose();
    Evidence evidence = lesson.evidence;
    for (Vec3& position : evidence.samples.positions) position = warp * position;
    for (Vec3& normal : evidence.samples.normals) normal = (ofNormals * normal).normalized();
    const Affine view = bodyView(evidence.samples.positions);
    for (Vec3& position : evidence.samples.positions) position = view * position;
    const int first = random.below(countOf(lesson.stuffs));
    const std::vector<int> asked = queriesOf(lesson, first);
    addLook(batch, evidence, first, asked);

    std::vector<float> stuffs(queries * stuffCount), rows, joints, weights;
    for (int query = 0; query < queries; ++query) {
        const int sample = asked[query];
        stuffs[query * stuffCount + static_cast<int>(lesson.stuffs[sample])] = taught;
        const SegmentShares row = taught * (mirror ? mirrored(lesson.segments[sample]) : lesson.segments[sample]);
        rows.insert(rows.end(), row.begin(), row.end());
    }
    for (int place = 0; place < countOf(lesson.joints); ++place) {
        const int source = mirror ? bodyMirrors()[place] : place;
        const Vec3 joint = view * Vec3(warp * lesson.joints[source]);
        joints.insert(joints.end(), joint.begin(), joint.end());
        weights.push_back(taught * lesson.jointWeights[source]);
    }
    const SegmentShares present = taught * (mirror ? mirrored(lesson.present) : lesson.present);
    addToBatch(batch, "stuffs", {queries, stuffCount}, stuffs);
    addToBatch(batch, "segments", {queries, segmentCount}, rows);
    addToBatch(batch, "present", {segmentCount}, {present.begin(), present.end()});
    addToBatch(batch, "joints", {countOf(weights), 3}, joints);
    addToBatch(batch, "joint_weights", {countOf(weights)}, weights);
    addToBatch(batch, "traits", {1}, {lesson.humanoid ? taught : 0});
}

/// For each kind of stuff, the share that the samples which are and which are said to be of it have in common.
Result<std::string> judge(Networks& networks, const Troupe& troupe, int characters) {
    constexpr std::array names{"flesh", "plate", "worn", "held", "hair", "skirt", "cape", "tail", "wing", "still"};
    std::array<int, stuffCount> both{}, either{};
    int limbs = 0, rightLimbs = 0, bodies = 0, rightBodies = 0;
    Random random(0x7e57); // No step of training starts from this.
    for (int character = 0; character < characters; ++character) {
        neural::Arrays batch;
        addLesson(batch, usableLesson(troupe, random), random);
        if (std::ranges::max(batch.at("stuffs").values) == 0) continue;
        const auto said = networks.run(neural::partsLayout.trunk.name, batch);
        if (!said) return said.error();
        const auto stuffAt = [](const neural::Arrays& arrays, int query) {
            return likeliest(StuffShares(&arrays.at("stuffs").values[query * stuffCount]));
        };
        const auto limbAt = [](const neural::Arrays& arrays, int query) {
            return std::string_view(
                segments[likeliest(SegmentShares(&arrays.at("segments").values[query * segmentCount]))].limb);
        };
        for (int query = 0; query < queries; ++query) {
            const int truth = stuffAt(batch, query), answer = stuffAt(*said, query);
            ++either[truth], ++(truth == answer ? both : either)[answer];
            if (truth == 0 && batch.at("traits").values[0] > 0)
                ++limbs, rightLimbs += limbAt(batch, query) == limbAt(*said, query);
        }
        ++bodies;
        rightBodies +=
            batch.at("traits").values[0] == 0 ||
            std::ranges::equal(batch.at("present").values, said->at("present").values,
                               [](float truth, float logit) { return std::abs(truth - (logit > 0)) < 0.9f; });
    }
    const auto percent = [](int part, int whole) { return std::to_string(100 * part / std::max(whole, 1)) + "%"; };
    std::string figures = "Intersection over union:";
    for (int stuff = 0; stuff < stuffCount; ++stuff)
        figures += std::string(" ") + names[stuff] + " " + percent(both[stuff], either[stuff]);
    return figures + ". Flesh on the right limb: " + percent(rightLimbs, limbs) +
           ". Bodies with every absence right: " + percent(rightBodies, bodies) + ".";
}

class PartsTask final : public TrainingTask {
public:
    explicit PartsTask(Troupe troupe) : troupe_(std::move(troupe)) {}

    [[nodiscard]] int batchSize() const override { return 12; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        for (int item = 0; item < step.size; ++item) {
            const auto lesson = stock_.draw(step, random);
            addLesson(batch, *lesson, random);
        }
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool thorough) override {
        return judge(networks, troupe_, thorough ? 500 : 120);
    }

private:
    Troupe troupe_;
    Stock<Lesson> stock_{[this](Random& random) { return usableLesson(troupe_, random); },
                         {.reuse = 6, .least = 250, .most = 8000}};
};

const TaskEntry entry(neural::partsLayout.trunk.name, [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    const auto book = humanoid::readSourcebook(data);
    if (!book) return book.error();
    return {std::make_unique<PartsTask>(Troupe(*book))};
});

} // namespace
} // namespace marrow::parts
