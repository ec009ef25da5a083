#include "training/creature/sculpture.h"

#include "core/geometry/primitives.h"

namespace marrow::creature {
namespace {

constexpr float reachShare = 0.06f; // Of the longest side: how far outside the body distances are kept.

Box grown(const Box& box, const Vec3& margin) {
    return {box.min() - margin, box.max() + margin};
}

Box boxAround(const Tube& tube) {
    const Vec3 extent(tube.width, 1, 1);
    return grown(Box(tube.from), tube.fromRadius * extent).extend(grown(Box(tube.to), tube.toRadius * extent));
}

Box boxAround(const Web& web) {
    return grown(boundsOf(web.corners), Vec3::Constant(web.thickness));
}

float smoothMinimum(float a, float b, float fillet) {
    const float overlap = std::max(fillet - std::abs(a - b), 0.0f);
    return std::min(a, b) - (overlap > 0 ? overlap * overlap / (4 * fillet) : 0);
}

template <class Distance>
void melt(Volume& volume, const Box& box, float fillet, const Distance& distance) {
    const Vec3i low = volume.cellAt(box.min()), high = volume.cellAt(box.max());
    for (int z = low.z(); z <= high.z(); ++z)
        for (int y = low.y(); y <= high.y(); ++y)
            for (int x = low.x(); x <= high.x(); ++x) {
                float& value = volume.distances[volume.index({x, y, z})];
                value = smoothMinimum(value, distance(volume.centre({x, y, z})), fillet);
            }
}

} // namespace

Volume volumeOf(const Sculpture& sculpture, int cells) {
    Box bounds;
    for (const auto& tube : sculpture.tubes) bounds.extend(boxAround(tube));
    for (const auto& web : sculpture.webs) bounds.extend(boxAround(web));
    const float longest = bounds.sizes().maxCoeff();
    const Vec3 reach = Vec3::Constant(reachShare * longest);

    Volume volume;
    volume.cell = longest / static_cast<float>(cells);
    volume.size = (bounds.sizes() / volume.cell).cast<int>() + Vec3i::Constant(9);
    volume.origin = bounds.center() - volume.cell * (volume.size - Vec3i::Ones()).cast<float>() / 2;
    volume.distances.assign(volume.size.prod(), reach.x());

    const float thinnest = 0.75f * volume.cell; // Anything thinner would fall between the cells.
    for (const auto& tube : sculpture.tubes) {
        const float fillet = sculpture.blend * std::min(tube.fromRadius, tube.toRadius);
        melt(volume, grown(boxAround(tube), reach), std::min(fillet, reach.x() / 2), [&](const Vec3& point) {
            const float along = alongSegment(point, tube.from, tube.to);
            Vec3 offset = point - (tube.from + along * (tube.to - tube.from));
            offset.x() /= tube.width;
            const float away = std::lerp(offset.norm(), offset.cwiseAbs().maxCoeff(), sculpture.boxiness);
            const float radius = std::max(std::lerp(tube.fromRadius, tube.toRadius, along), thinnest);
            return (away - radius) * std::min(tube.width, 1.0f);
        });
    }
    for (const auto& web : sculpture.webs) {
        const auto& corner = web.corners;
        melt(volume, grown(boxAround(web), reach), 0, [&](const Vec3& point) {
            const Vec3 share = nearestOnTriangle(point, corner[0], corner[1], corner[2]);
            const Vec3 nearest = share[0] * corner[0] + share[1] * corner[1] + share[2] * corner[2];
            return (point - nearest).norm() - std::max(web.thickness, thinnest);
        });
    }
    return volume;
}

TriangleMesh meshOf(const Sculpture& sculpture, int cells) {
    const Volume volume = volumeOf(sculpture, cells);
    const Box box(volume.origin, volume.centre(volume.size - Vec3i::Ones()));
    return isosurface([&](const Vec3& point) { return volume.distance(point); }, box, volume.cell);
}

} // namespace marrow::creature
