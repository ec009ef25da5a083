#include "training/face/cartoons.h"
#include "training/face/evaluation.h"
#include "training/face/lookalikes.h"
#include "training/stock.h"

#include <iomanip>
#include <sstream>

namespace marrow::face {
namespace {

class FaceTask final : public TrainingTask {
public:
    FaceTask(Sitters sitters, Lookalikes lookalikes)
        : sitters_(std::move(sitters)), lookalikes_(std::move(lookalikes)) {}

    [[nodiscard]] int batchSize() const override { return 16; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        for (int sample = 0; sample < step.size; ++sample) {
            const float kind = random.uniform();
            Head head = kind < 0.48f  ? *stock_.draw(step, random)
                        : kind < 0.9f ? madeUp(random)
                                      : lookalikes_.any(random);
            addToBatch(batch, portraitOf(std::move(head), random));
        }
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool thorough) override {
        std::ostringstream text;
        for (const bool realistic : {true, false}) {
            Random random(0xface);
            std::vector<Portrait> portraits;
            while (countOf(portraits) < (thorough ? 400 : 100))
                portraits.push_back(portraitOf(realistic ? sitter(random) : madeUp(random), random));
            const auto score = scorePortraits(networks, portraits);
            if (!score) return score.error();
            text << std::fixed << std::setprecision(1) << (realistic ? "realistic" : "; cartoons") << ": eyes "
                 << score->eyeError << "%, mouth " << score->mouthError << "% of the eye gap, missed "
                 << 100 * score->missed << "%, imagined " << 100 * score->imagined << "%";
        }
        return text.str();
    }

private:
    [[nodiscard]] Head sitter(Random& random) const {
        return random.chance(0.5f) ? sitters_.fromKit(random) : sitters_.fromMakeHuman(random);
    }

    [[nodiscard]] static Head madeUp(Random& random) {
        return random.chance(0.05f) ? heap(random) : cartoonHead(random);
    }

    Sitters sitters_;
    Lookalikes lookalikes_;
    Stock<Head> stock_{[this](Random& random) { return sitter(random); }, {.reuse = 50, .least = 200, .most = 1000}};
};

const TaskEntry faceEntry("face", [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    auto kit = readFaceKit(data / "face");
    if (!kit) return kit.error();
    auto people = humanoid::readMakeHuman(data / "makehuman");
    if (!people) return people.error();
    const auto characters = readCharacters(data, {{Split::Training}, BodyKind::Humanoid, Collection::Packs});
    if (!characters) return characters.error();
    return {std::make_unique<FaceTask>(Sitters(std::move(*kit), std::move(*people)), Lookalikes(*characters))};
});

} // namespace
} // namespace marrow::face
