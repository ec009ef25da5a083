#include "core/geometry/distance_field.h"
#include "core/rigging/humanoid/second_opinion.h"
#include "training/humanoid/evaluation.h"
#include "training/stock.h"

namespace marrow::humanoid {
namespace {

/// Teaches the voxel network to find a limb joint from a guess about 1% of the height away.
class VoxelTask final : public TrainingTask {
public:
    VoxelTask(Cast cast, Path data) : cast_(std::move(cast)), data_(std::move(data)) {}

    [[nodiscard]] int batchSize() const override { return 96; }

    [[nodiscard]] neural::Arrays batch(const BatchKey& step) const override {
        Random random = step.random();
        neural::Arrays batch;
        for (int items = 0; items < step.size;) {
            const auto body = bodies_.draw(step, random);
            const int kind = random.below(countOf(limbJoints));
            const std::string role = limbJoints[kind] + std::string(random.chance(0.5f) ? "_l" : "_r");
            const Joint& joint = body->skeleton.joints[body->skeleton.findRole(role)];
            if (joint.confidence == 0) continue;
            const Vec3 offset = random.normal3(random.uniform(0.3f, 1.5f)),
                       units = voxelUnits(body->height, sideOf(role));
            addVoxelCrop(batch, body->volume, joint.position - units.cwiseProduct(offset), units, kind);
            addToBatch(batch, "offset", {3}, {offset.x(), offset.y(), offset.z()});
            ++items;
        }
        return batch;
    }

    Result<std::string> evaluate(Networks& networks, bool) override { return judgeBody(networks, cast_, data_, false); }

private:
    struct Body {
        Volume volume;
        Skeleton skeleton;
        float height;
    };

    Body anyBody(Random& random) const {
        const Puppet puppet = cast_.anyone(random);
        const TriangleMesh mesh = withoutLooseVertices(puppet.mesh);
        const Box box = boundsOf(mesh.positions);
        return {signedDistances(mesh, OutsideViews(mesh, box, 160), 120'000), puppet.skeleton, box.sizes().y()};
    }

    Cast cast_;
    Path data_;
    Stock<Body> bodies_{[this](Random& random) { return anyBody(random); }, {.reuse = 96, .least = 60, .most = 1600}};
};

const TaskEntry entry("voxel", [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    const auto book = readSourcebook(data);
    if (!book) return book.error();
    return {std::make_unique<VoxelTask>(Cast(*book), data)};
});

} // namespace
} // namespace marrow::humanoid
