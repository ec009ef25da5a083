#include "training/creature/specimen.h"
#include "training/task.h"

namespace marrow::creature {
namespace {

/// A smooth change of shape: it stretches the body, arches its back, flaps its wings, and if it is not kept symmetric
/// also turns its head and puts its legs in stride.
class Warp {
public:
    Warp(Random& random, bool symmetric) {
        const float aside = symmetric ? 0 : 1;
        for (int axis = 0; axis < 3; ++axis) linear_(axis, axis) = random.logUniform(0.78f, 1.28f);
        linear_(1, 2) = random.normal(0.07f), linear_(2, 1) = random.normal(0.1f);
        linear_(0, 2) = aside * random.normal(0.08f), linear_(2, 0) = aside * random.normal(0.08f);
        if (random.chance(0.5f)) linear_.row(0) *= -1;
        arch_ = random.normal(0.25f), flap_ = random.normal(0.25f), lean_ = random.normal(0.2f);
        taper_ = random.normal(0.25f), rise_ = random.normal(0.25f);
        bend_ = aside * random.normal(0.25f), stride_ = aside * random.normal(1.2f);
    }

    [[nodiscard]] Vec3 source(const Vec3& point) const { return linear_ * (point + shift(point)); }

    [[nodiscard]] Vec3 operator()(const Vec3& source) const {
        const Vec3 straight = linear_.inverse() * source;
        Vec3 point = straight;
        for (int round = 0; round < 6; ++round) point = straight - shift(point);
        return point;
    }

private:
    [[nodiscard]] Vec3 shift(const Vec3& at) const {
        const float x = at.x(), y = at.y(), z = at.z();
        return {bend_ * z * z + taper_ * x * z, arch_ * z * z + flap_ * x * x + taper_ * y * z + rise_ * y * y,
                lean_ * y * y + stride_ * x * std::min(y, 0.0f)};
    }

    Mat3 linear_ = Mat3::Identity();
    float arch_, flap_, lean_, taper_, rise_, bend_, stride_;
};

/// Joint and bone heat, interleaved, and -1 away from the body.
std::vector<float> heatTargets(const HeatGrid& grid, const std::vector<float>& distances,
                               const std::vector<Vec3>& joints, const std::vector<Specimen::Bone>& bones) {
    std::vector<float> heat(2 * distances.size());
    const float cell = grid.cell.mean();
    for (size_t index = 0; index < heat.size(); ++index) heat[index] = distances[index / 2] < cell ? 0 : -1;
    const auto warm = [&](const Vec3& point, int channel, float deviation, int reach) {
        grid.around(point, reach, [&](int index, float squared) {
            float& value = heat[2 * index + channel];
            if (value >= 0) value = std::max(value, std::exp(-squared / (2 * deviation * deviation)));
        });
    };
    for (const Vec3& joint : joints) warm(joint, 0, 1.1f, 3);
    for (const auto& bone : bones) {
        const Curve line({bone.from, bone.to});
        for (const Vec3& point : line.divided(0, line.length(), 1 + static_cast<int>(1.3f * line.length() / cell)))
            warm(point, 1, 0.9f, 2);
    }
    return heat;
}

/// At half the resolution, the part of the nearest bone, and -1 away from the body.
std::vector<float> partTargets(const HeatGrid& grid, const std::vector<float>& distances,
                               const std::vector<Specimen::Bone>& bones) {
    std::vector<float> parts;
    for (int z = 0; z < HeatGrid::depth; z += 2)
        for (int y = 0; y < HeatGrid::height; y += 2)
            for (int x = 0; x < HeatGrid::width; x += 2) {
                const float distance =
                    (distances[HeatGrid::index({x, y, z})] + distances[HeatGrid::index({x + 1, y + 1, z + 1})]) / 2;
                std::optional<Part> part;
                if (distance < 1.2f * grid.cell.mean()) {
                    const Vec3 point = grid.position({x, y, z}) + grid.cell / 2;
                    part = std::ranges::min_element(bones, {}, [&](const auto& bone) {
                               return distanceToSegment(point, bone.from, bone.to);
                           })->part;
                }
                parts.push_back(part ? static_cast<float>(*part) : -1);
            }
    return parts;
}

} // namespace

void addVariation(neural::Arrays& batch, const Specimen& specimen, Random& random) {
    const Warp warp(random, specimen.body.symmetric && random.chance(0.75f));
    Box bounds;
    for (const Vec3& point : specimen.outline) bounds.extend(warp(point));
    const float longest = bounds.sizes().maxCoeff();
    const Vec3 centre = bounds.center() + Vec3{0, random.normal(0.004f), random.normal(0.004f)};
    const auto moved = [&](const Vec3& point) -> Vec3 { return (warp(point) - centre) / longest; };

    const HeatGrid grid(bounds.sizes() / longest);
    const float swell = random.normal(0.003f);
    std::vector<float> distances(HeatGrid::count);
    for (int index = 0; index < HeatGrid::count; ++index) {
        const Vec3 source = warp.source(centre + longest * grid.position(HeatGrid::coordinates(index)));
        distances[index] = specimen.body.volume.distance(source) / longest - swell;
    }
    auto curve = specimen.curve;
    for (CurvePoint& point : curve) point = {moved(point.position), point.breadth / longest};
    auto joints = specimen.joints;
    for (Vec3& joint : joints) joint = moved(joint);
    auto bones = specimen.bones;
    for (auto& bone : bones) bone = {moved(bone.from), moved(bone.to), bone.part};

    constexpr int depth = HeatGrid::depth, height = HeatGrid::height, width = HeatGrid::width;
    addToBatch(batch, "cells", {heatInputChannels, depth, height, width}, heatInputs(grid, distances, curve));
    addToBatch(batch, "granularity", {}, {specimen.granularity});
    addToBatch(batch, "heat", {depth, height, width, 2}, heatTargets(grid, distances, joints, bones));
    addToBatch(batch, "parts", {depth / 2, height / 2, width / 2}, partTargets(grid, distances, bones));
}

} // namespace marrow::creature
