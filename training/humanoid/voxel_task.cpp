#include "core/geometry/distance_field.h"
#include "core/rigging/humanoid/second_opinion.h"
#include "training/humanoid/evaluation.h"
#include "training/trainer.h"

#include <deque>

namespace marrow::humanoid {
namespace {

/// Teaches the voxel network to find a limb joint from a guess about 1% of the height away.
class VoxelTask final : public TrainingTask {
public:
    VoxelTask(Cast cast, Path data) : cast_(std::move(cast)), data_(std::move(data)) {}

    neural::Arrays batch(Random& random) override {
        do addBody(random);
        while (bodies_.size() < 60);
        if (bodies_.size() > 2000) bodies_.pop_front();
        neural::Arrays batch;
        for (int items = 0; items < 96;) {
            const Body& body = random.pick(bodies_);
            const int kind = random.below(countOf(limbJoints));
            const std::string role = limbJoints[kind] + std::string(random.chance(0.5f) ? "_l" : "_r");
            const Joint& joint = body.skeleton.joints[body.skeleton.findRole(role)];
            if (joint.confidence == 0) continue;
            const Vec3 offset = random.normal3(random.uniform(0.3f, 1.5f)),
                       units = voxelUnits(body.height, sideOf(role));
            addVoxelCrop(batch, body.volume, joint.position - units.cwiseProduct(offset), units, kind);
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

    void addBody(Random& random) {
        const Puppet puppet = cast_.anyone(random);
        const TriangleMesh mesh = withoutLooseVertices(puppet.mesh);
        const Box box = boundsOf(mesh.positions);
        bodies_.push_back(
            {signedDistances(mesh, OutsideViews(mesh, box, 160), 120'000), puppet.skeleton, box.sizes().y()});
    }

    Cast cast_;
    Path data_;
    std::deque<Body> bodies_;
};

const TaskEntry entry("voxel", [](const Path& data) -> Result<std::unique_ptr<TrainingTask>> {
    auto cast = Cast::read(data);
    if (!cast) return cast.error();
    return {std::make_unique<VoxelTask>(std::move(*cast), data)};
});

} // namespace
} // namespace marrow::humanoid
