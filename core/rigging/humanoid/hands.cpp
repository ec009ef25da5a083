#include "core/rigging/humanoid/hands.h"

#include "core/rigging/humanoid/views.h"

namespace marrow {

Result<Sighting> sightHand(Networks& networks, const Shape& shape, const Skeleton& standard, Side side) {
    constexpr int looks = 2;
    const Affine view = handView(standard, side);
    const SurfaceSamples crop = sampleCrop(shape.surface, view, 1, looks * neural::handLayout.points);
    if (crop.positions.size() < 64) return Sighting{};
    std::vector<Affine> rolls;
    for (int look = 0; look < looks; ++look) rolls.emplace_back(turn(Vec3::UnitY(), 0.3f * (look - 0.5f)));
    const auto sightings = sight(networks, crop, rolls, neural::handLayout);
    if (!sightings) return sightings.error();
    Sighting hand = consensus(*sightings);
    const Affine back = view.inverse();
    for (Vec3& joint : hand.joints) joint = back * joint;
    for (float& error : hand.errors) error *= back.linear().col(0).norm();
    return hand;
}

} // namespace marrow
