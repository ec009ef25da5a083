#include "core/rigging/humanoid/body.h"

#include "core/rigging/humanoid/views.h"

namespace marrow {

Result<Sightings> sightBody(Networks& networks, const SurfaceSamples& samples, int looks, std::span<const Pin> pins) {
    std::vector<Affine> views(looks, bodyView(samples.positions));
    for (int look = 1; look < looks; look += 2) views[look] = mirrorInX() * views[look];
    const Briefing tellPins = [&](neural::Arrays& inputs, int look) {
        constexpr int joints = neural::bodyLayout.joints;
        Eigen::Matrix<float, 4, joints> told = Eigen::Matrix<float, 4, joints>::Zero();
        for (const auto& [role, position] : pins)
            if (const int place = bodyPlace(role); place < joints)
                told.col(look % 2 == 0 ? place : bodyMirrors()[place]) = (views[look] * position).homogeneous();
        addToBatch(inputs, "pins", {joints, 4}, {told.data(), told.data() + told.size()});
    };
    auto sightings = sight(networks, samples, views, neural::bodyLayout, pins.empty() ? Briefing() : tellPins);
    for (int look = 1; sightings && look < looks; look += 2) (*sightings)[look] = withSidesSwapped((*sightings)[look]);
    return sightings;
}

Sighting withSidesSwapped(const Sighting& mirrored) {
    Sighting body = mirrored;
    for (int joint = 0; joint < countOf(body.joints); ++joint) {
        body.joints[joint] = mirrored.joints[bodyMirrors()[joint]];
        body.errors[joint] = mirrored.errors[bodyMirrors()[joint]];
    }
    return body;
}

} // namespace marrow
