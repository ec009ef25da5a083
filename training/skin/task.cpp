#include "core/base/must.h"
#include "core/geometry/point_index.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/features.h"
#include "core/rigging/skin/heat.h"
#include "training/skin/evaluation.h"
#include "training/skin/figures.h"
#include "training/skin/variants.h"
#include "training/split.h"
#include "training/stock.h"

#include <numeric>

namespace marrow::skin {
namespace {

constexpr int verticesPerRig = 700;
/// From this column on, features describe the bone or the vertex alone, and invite learning them by heart.
constexpr int firstTrait = 28;

struct Vertex {
    std::array<Features::Row, Reach::most> features{};
    std::array<float, Reach::most> weights{};
    int candidates = 0;
};

/// An index drawn in proportion to the shares whose running sums are `sums`.
int drawnBy(const std::vector<float>& sums, Random& random) {
    return static_cast<int>(std::ranges::lower_bound(sums, random.uniform(0, sums.back())) - sums.begin());
}

/// Vertices of the rig as it is, and with a coarser skeleton.
std::vector<Vertex> verticesOf(const Rig& full, Random& random) {
    const SkinSurface surface = skinSurfaceOf(must(buildShape(*full.scene)));
    const Laplacian laplacian(surface);
    const PointIndex sceneVertices(flattened(*full.scene).positions);
    std::vector<float> areaUpTo = surface.areas;
    std::partial_sum(areaUpTo.begin(), areaUpTo.end(), areaUpTo.begin());
    std::vector<Vertex> vertices;
    for (const Rig& rig : {full, thinned(full, random)}) {
        const auto bones = inferBones(rig.skeleton, surface.volume, surface.size);
        const Reach reach = reachOf(surface, bones);
        const Diffusion blur(surface, laplacian, blendRadii(surface, reach, Features::heatWidth));
        const Features features(surface, blur, bones, reach);
        for (int drawn = 0; drawn < verticesPerRig; ++drawn) {
            // Half are drawn by area, or faces and fingers, with their many vertices, would teach the network alone.
            const int index = drawn % 2 == 0 ? random.below(countOf(areaUpTo)) : drawnBy(areaUpTo, random);
            const int painted = sceneVertices.nearest(surface.mesh.positions[index]);
            Vertex& vertex = vertices.emplace_back(Vertex{.candidates = reach.slots});
            features.describe(index, vertex.features);
            for (int slot = 0; slot < reach.slots; ++slot)
                vertex.weights[slot] = rig.weights->of(painted, bones[reach.of(index)[slot].bone].joint);
        }
    }
    return vertices;
}

class SkinTask final : public TrainingTask {
public:
    explicit SkinTask(const Path& data)
        : data_(data), figures_(data / "makehuman"), characters_(must(readCharacters(data, {{Split::Training}}))) {
        // A pack's share grows only with the root of its size. Most users bring people, of whom there are fewer here.
        for (const RiggedCharacter& character : characters_) {
            const auto kin =
                std::ranges::count(characters_, character.file.pack, [](const auto& other) { return other.file.pack; });
            const float share = (character.file.kind == BodyKind::Humanoid ? 2.5f : 1) *
                                (character.file.collection == Collection::Artists ? 2 : 1) /
                                std::sqrt(static_cast<float>(kin));
            shareUpTo_.push_back((shareUpTo_.empty() ? 0 : shareUpTo_.back()) + share);
        }
    }

    [[nodiscard]] int batchSize() const override { return 512; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        std::vector<float> features, present(Reach::most);
        for (int sample = 0; sample < step.size; ++sample) {
            const auto vertices = stock_.draw(step, random);
            Vertex vertex = random.pick(*vertices);
            const bool nameless = random.chance(0.2f); // Many rigs only number their joints.
            features.clear();
            for (int slot = 0; slot < Reach::most; ++slot) {
                Features::Row& row = vertex.features[slot];
                for (float& trait : std::span(row).first(Features::firstCalling).subspan(firstTrait))
                    trait += random.uniform(-1.3f, 1.3f);
                if (nameless) std::fill(row.begin() + Features::firstCalling, row.end(), 0.0f);
                features.insert(features.end(), row.begin(), row.end());
                present[slot] = slot < vertex.candidates ? 1 : 0;
            }
            addToBatch(batch, "features", {Reach::most, Features::count}, features);
            addToBatch(batch, "present", {Reach::most}, present);
            addToBatch(batch, "weights", {Reach::most}, {vertex.weights.begin(), vertex.weights.end()});
        }
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool thorough) override {
        return evaluateWeights(networks, data_, thorough);
    }

private:
    [[nodiscard]] Rig anyRig(Random& random) const {
        const bool figure = characters_.empty() || random.chance(0.33f);
        Rig rig = weldedRig(figure ? figures_.any(random) : characters_[drawnBy(shareUpTo_, random)].rig);
        if (random.chance(0.08f)) rig = machineOf(rig, random);
        return random.chance(0.5f) ? reshaped(rig, random) : rig;
    }

    Path data_;
    Figures figures_;
    std::vector<RiggedCharacter> characters_;
    std::vector<float> shareUpTo_;
    Stock<std::vector<Vertex>> stock_{[this](Random& random) { return verticesOf(anyRig(random), random); },
                                      {.reuse = 10'000, .least = 300, .most = 600}};
};

const TaskEntry entry("skin", [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    return {std::make_unique<SkinTask>(data)};
});

} // namespace
} // namespace marrow::skin
