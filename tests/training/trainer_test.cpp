#include "core/base/must.h"
#include "core/base/parallel.h"
#include "tests/support/checks.h"
#include "training/split.h"
#include "training/stock.h"
#include "training/trainer.h"

#include <QTemporaryDir>
#include <atomic>

using namespace marrow;

namespace {

constexpr int words = 6, length = 5;
const neural::Sizes small{{"width", 32},  {"heads", 2},          {"blocks", 2},      {"context_blocks", 1},
                          {"length", 12}, {"vocabulary", words}, {"features", words}};

/// To count up from 0, in the stride that the context shows. That takes both the context and the tokens so far.
class Counting final : public TrainingTask {
public:
    [[nodiscard]] int batchSize() const override { return 16; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        for (int item = 0; item < step.size; ++item) {
            const int stride = *strides_.draw(step, random);
            std::vector<float> context(2 * size_t{words});
            context[words * random.below(2) + stride] = 1;
            std::vector<std::int64_t> count;
            for (int place = 0; place <= length; ++place) count.push_back(place * stride % words);
            addToBatch(batch, "context", {2, words}, context);
            addIntegersToBatch(batch, "tokens", {length}, {count.begin(), count.end() - 1});
            addIntegersToBatch(batch, "next", {length}, {count.begin() + 1, count.end()});
        }
        return batch;
    }

    Result<std::string> evaluate(Networks&, bool) override { return std::string("evaluated"); }

private:
    Stock<int> strides_{[](Random& random) { return random.below(words); }, {.reuse = 2, .least = 30, .most = 50}};
};

std::unique_ptr<neural::Network> writer() {
    return must(neuralBackend())->create("sequence", neural::Device::Cpu, 1, small);
}

/// Part of an array [batch, tokens, ...]: the tokens from `first` to before `last` of the sequences `rows`.
neural::Array cut(const neural::Array& array, const std::vector<std::int64_t>& rows, int first, int last) {
    const std::int64_t each = array.shape.size() == 3 ? array.shape[2] : 1;
    neural::Array part{array.shape};
    part.shape[0] = countOf(rows), part.shape[1] = last - first;
    for (const std::int64_t row : rows)
        for (auto at = (row * array.shape[1] + first) * each; at < (row * array.shape[1] + last) * each; ++at)
            array.values.empty() ? part.integers.push_back(array.integers[at])
                                 : part.values.push_back(array.values[at]);
    return part;
}

float gap(const neural::Array& a, const neural::Array& b) {
    float most = a.shape == b.shape ? 0 : INFINITY;
    for (size_t at = 0; at < a.values.size() && std::isfinite(most); ++at)
        if (const float own = std::abs(a.values[at] - b.values[at]); !(own <= most)) most = own;
    return most;
}

TensorFile trained(const QTemporaryDir& folder, TrainingOptions options) {
    Counting task;
    options.folder = folder.path().toStdString(), options.sizes = small, options.device = neural::Device::Cpu;
    must(train("sequence", task, options));
    return must(readTensors(options.folder / "sequence.safetensors"));
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { setThreadCount(1); }

    void tensorsSurviveAFileAndDamageIsRefused() {
        const QTemporaryDir folder;
        const Path path = folder.filePath("weights").toStdString();
        const std::vector<std::int64_t> tokens{-1, (std::int64_t{1} << 40) + 1};
        const TensorFile given{{{"a", {{2, 2}, {1, -2, 3e-6f, 0.1f}}}, {"b", {{2}, {}, tokens}}}, {{"note", "kept"}}};
        for (const auto& [type, error] :
             {std::pair{FloatType::Float32, 0.0f}, {FloatType::Float16, 0.1f - 0x1.998p-4f}}) {
            VERIFY_OK(writeTensors(given, path, type));
            const TensorFile file = must(readTensors(path));
            QCOMPARE(gap(file.arrays.at("a"), given.arrays.at("a")), error);
            QCOMPARE(file.arrays.at("b").integers, tokens);
            QCOMPARE(file.notes.at("note"), std::string("kept"));
            const std::string bytes = must(readFile(path));
            for (size_t end = 0; end < bytes.size(); ++end) QVERIFY(!parseTensors(bytes.substr(0, end), "cut"));
        }
        QVERIFY(!writeTensors({{{"large", {{1}, {1e5f}}}}}, path, FloatType::Float16));
    }

    void writingTokenByTokenEqualsOnePassOverTheWhole() {
        Random random(1);
        neural::Array context{{3, 7, words}}, tokens{{3, 12}};
        for (int value = 0; value < 3 * 7 * words; ++value) context.values.push_back(random.normal());
        for (int token = 0; token < 3 * 12; ++token) tokens.integers.push_back(random.below(words));
        Networks own(neural::Device::Cpu);
        own.use("sequence", writer());
        const auto logits = [&](const neural::Arrays& inputs, neural::Cache* cache) {
            return must(own.run("sequence", inputs, cache)).at("logits");
        };
        const neural::Array whole = logits({{"context", context}, {"tokens", tokens}}, nullptr);

        const std::vector<std::int64_t> all{0, 1, 2}, beams{2, 2, 0, 1};
        neural::Cache cache;
        VERIFY_BELOW(
            gap(logits({{"context", context}, {"tokens", cut(tokens, all, 0, 2)}}, &cache), cut(whole, all, 0, 2)),
            1e-5);
        neural::Cache fork = cache;
        for (int at = 2; at < 12; ++at)
            VERIFY_BELOW(gap(logits({{"tokens", cut(tokens, all, at, at + 1)}}, &cache), cut(whole, all, at, at + 1)),
                         1e-5);
        QVERIFY(!own.run("sequence", {{"tokens", cut(tokens, all, 0, 1)}}, &cache)); // Past its length.
        VERIFY_BELOW(gap(logits({{"rows", {{4}, {}, beams}}, {"tokens", cut(tokens, beams, 2, 6)}}, &fork),
                         cut(whole, beams, 2, 6)),
                     1e-5);
        VERIFY_BELOW(1e-2,
                     gap(logits({{"context", cut(context, {1, 2, 0}, 0, 7)}, {"tokens", tokens}}, nullptr), whole));
    }

    void aWriterLearnsAndRunsFromAFloat16FileOfItsOwnSize() {
        const QTemporaryDir folder;
        trained(folder, {.steps = 150, .learningRate = 0.02f, .savedAs = FloatType::Float16});
        Networks own(neural::Device::Cpu, folder.path().toStdString());
        for (int stride = 0; stride < words; ++stride) {
            neural::Arrays inputs{{"context", {{1, 2, words}, std::vector<float>(2 * size_t{words})}},
                                  {"tokens", {{1, 1}, {}, {0}}}};
            inputs["context"].values[stride] = 1;
            neural::Cache cache;
            for (int place = 1; place <= length; ++place) {
                const std::vector<float> logits = must(own.run("sequence", inputs, &cache)).at("logits").values;
                inputs["tokens"].integers = {std::ranges::max_element(logits) - logits.begin()};
                QCOMPARE(inputs["tokens"].integers[0], place * stride % words);
            }
        }
    }

    void aSeedGivesTheSameWeightsHoweverTheRunIsPausedOrSpread() {
        const QTemporaryDir straight, paused, other;
        const TensorFile wanted = trained(straight, {.steps = 12});
        for (int step = 1; step <= 3; ++step) // A pause that is overdue comes after one step.
            QCOMPARE(trained(paused, {.steps = 12, .pauseAt = {}}).notes.at("steps"), std::to_string(step));
        setThreadCount(3);
        const TensorFile resumed = trained(paused, {.steps = 12});
        // Three threads round their sums differently from one.
        for (const auto& [name, array] : wanted.arrays) VERIFY_BELOW(gap(array, resumed.arrays.at(name)), 3e-4);
        VERIFY_BELOW(0.1, gap(trained(other, {.steps = 12, .seed = 2}).arrays.at("words"), wanted.arrays.at("words")));
    }

    void aBudgetOfMinutesLastsOverResumptions() {
        const QTemporaryDir folder;
        const auto stepsAfter = [&](float minutes) {
            return std::stoi(trained(folder, {.minutes = minutes}).notes.at("steps"));
        };
        const int steps = stepsAfter(0.0005f);
        QCOMPARE(stepsAfter(0.0002f), steps);
        const float spent = std::stof(trained(folder, {.minutes = 0.0002f}).notes.at("minutes"));
        QVERIFY(stepsAfter(spent + 0.0005f) > steps);
    }

    void aBadBatchLeavesTheWeightsSound() {
        const auto network = writer();
        neural::Arrays batch = Counting().batch({.size = 4});
        network->train(batch, 0.01f);
        const float sound = std::exchange(batch["context"].values[0], NAN);
        network->train(batch, 0.01f);
        QVERIFY(std::isnan(network->takeLosses().at("next")));
        batch["context"].values[0] = sound;
        network->train(batch, 0.01f);
        VERIFY_BELOW(network->takeLosses().at("next"), 3);
    }

    void aSizeOrWeightsThatDoNotFitAreRefused() {
        for (const neural::Sizes& sizes : {neural::Sizes{{"depth", 2}}, {{"width", 0}}, {{"width", 30}, {"heads", 4}}})
            QVERIFY_THROWS_EXCEPTION(std::exception,
                                     (void)must(neuralBackend())->create("sequence", neural::Device::Cpu, 1, sizes));
        neural::Arrays state = writer()->state(false);
        state.erase("words");
        QVERIFY_THROWS_EXCEPTION(std::exception, writer()->restore(state));
    }

    void aStockMakesEachCharacterOnceAndRenewsThem() {
        std::atomic<int> made = 0;
        const Stock<std::uint64_t> stock([&](Random& random) { return ++made, random.bits(); },
                                         {.reuse = 10, .least = 5, .most = 20});
        std::vector<std::uint64_t> drawn;
        for (int number = 0; number < 100; ++number) {
            Random random(number);
            for (int sample = 0; sample < 10; ++sample)
                drawn.push_back(*stock.draw({.number = number, .size = 10}, random));
        }
        QCOMPARE(std::count(drawn.begin() + 300, drawn.end(), drawn[0]), 0);
        std::ranges::sort(drawn);
        QCOMPARE(std::unique(drawn.begin(), drawn.end()) - drawn.begin(), made.load());
        QVERIFY(made > 90 && made <= 104);
    }

    void theSplitHoldsOutWholePacksAndFollowsTheArtistsManifest() {
        const QTemporaryDir folder;
        const Path data = folder.path().toStdString();
        QVERIFY(!characterFiles(data));
        for (const char* name : {"characters", "artists"}) std::filesystem::create_directory(data / name);
        VERIFY_OK(writeFile(data / "characters/manifest.csv",
                            "file,kind,subkind,pose,up_axis,forward_axis\n"
                            "creature/quaternius_farm_pig.glb,creature,quadruped,other,+Y,+Z\n"
                            "creature/original/quaternius_farm_pig.glb,creature,quadruped,other,+Y,+Z\n"
                            "creature/quaternius_dino_trex.glb,creature,dinosaur,other,+Y,+Z\n"
                            "creature/wilhelmine_squid.glb,creature,cephalopod,other,+Y,-Z\n"
                            "humanoid/newcomer.vrm,humanoid,biped,T,+Y,+Z\n"
                            "scan/bull.obj,scan,quadruped,other,+Z,-Y\n"));
        VERIFY_OK(writeFile(data / "artists/manifest.csv", "file,split,author\nhumanoid/a_knight.glb,train,\"A, B\"\n"
                                                           "creature/b_duck.glb,validate,B\nmotion/walk.bvh,,C\n"));
        const auto names = [&](const Selection& selection) {
            QStringList found;
            for (const CharacterFile& file : must(characterFiles(data, selection))) found << file.path.stem().c_str();
            return found.join(' ');
        };
        QCOMPARE(names({{Split::Training}}), "quaternius_farm_pig a_knight");
        QCOMPARE(names({{Split::Validation}}), "quaternius_dino_trex newcomer b_duck");
        QCOMPARE(names({{Split::ShapesOnly, Split::Scan}}), "wilhelmine_squid bull");
        QCOMPARE(names({{}, BodyKind::Humanoid, Collection::Packs}), "newcomer");
    }
};

QTEST_APPLESS_MAIN(TrainerTest)
#include "trainer_test.moc"
