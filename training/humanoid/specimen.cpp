#include "training/humanoid/specimen.h"

#include "core/rigging/humanoid/patches.h"

namespace marrow::humanoid {
namespace {

/// Three layers each side of X = 0 and five along Y, whose spacing and girth vary.
class Lattice {
public:
    Lattice(float strength, Random& random) {
        const auto factor = [&](float deviation) { return std::exp(random.normal(deviation * strength)); };
        const Vec3 overall{factor(0.06f), 1, factor(0.12f)};
        float height = -1;
        for (auto& layer : nodes_) {
            layer = {overall.x() * factor(0.07f), height, overall.z() * factor(0.1f), random.normal(0.012f * strength)};
            height += 0.5f * factor(0.12f);
        }
        inner_ = factor(0.1f);
    }

    [[nodiscard]] Vec3 operator()(const Vec3& point) const {
        const float level = 2 * (point.y() + 1);
        const int below = std::clamp(static_cast<int>(level), 0, 3);
        const Vec4 layer = nodes_[below] + (level - below) * (nodes_[below + 1] - nodes_[below]);
        const float core = std::clamp(point.x(), -0.3f, 0.3f);
        return {layer[0] * core * inner_ + nodes_[3][0] * (point.x() - core), layer[1],
                layer[2] * point.z() + layer[3]};
    }

private:
    std::array<Vec4, 5> nodes_; ///< Width, height, depth and forward shift.
    float inner_;
};

} // namespace

Specimen shown(const Specimen& specimen, int count, const Affine& by, Random& random) {
    Specimen moved{movedSubset(specimen.cloud, random.below(countOf(specimen.cloud.positions)), count, by),
                   specimen.joints, specimen.jointWeights, specimen.traits, specimen.plain};
    for (Vec3& joint : moved.joints) joint = by * joint;
    return moved;
}

void warpByLattice(Specimen& specimen, float strength, Random& random) {
    const Lattice lattice(strength, random);
    for (Vec3& joint : specimen.joints) joint = lattice(joint);
    for (size_t sample = 0; sample < specimen.cloud.positions.size(); ++sample) {
        Vec3 &position = specimen.cloud.positions[sample], &normal = specimen.cloud.normals[sample];
        if (normal.isZero(0)) continue;
        const Vec3 along = 0.01f * normal.unitOrthogonal(), across = normal.cross(along), moved = lattice(position);
        normal = (lattice(position + along) - moved).cross(lattice(position + across) - moved).normalized();
        position = moved;
    }
}

} // namespace marrow::humanoid
