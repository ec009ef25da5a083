#include "core/rigging/humanoid/body.h"

#include "core/rigging/humanoid/views.h"

namespace marrow {

Result<Sightings> sightBody(Networks& networks, const SurfaceSamples& samples, int looks) {
    std::vector<Affine> views(looks, bodyView(samples.positions));
    for (int look = 1; look < looks; look += 2) views[look] = mirrorInX() * views[look];
    auto sightings = sight(networks, samples, views, neural::bodyLayout);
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
