#include "core/locate/body.h"

#include "core/locate/views.h"

namespace marrow {

Result<Sightings> sightBody(const SurfaceSamples& samples, int looks, neural::Device device) {
    std::vector<Affine> views(looks, bodyView(samples.positions));
    for (int look = 1; look < looks; look += 2) views[look] = mirrorInX() * views[look];
    auto sightings = sight(samples, views, neural::bodyLayout, device);
    for (int look = 1; sightings && look < looks; look += 2) {
        const Sighting mirrored = sightings->looks[look];
        for (int joint = 0; joint < countOf(mirrored.joints); ++joint) {
            sightings->looks[look].joints[joint] = mirrored.joints[bodyMirrors()[joint]];
            sightings->looks[look].errors[joint] = mirrored.errors[bodyMirrors()[joint]];
        }
    }
    return sightings;
}

} // namespace marrow
