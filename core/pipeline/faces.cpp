#include "core/pipeline/faces.h"

#include "core/animation/body_axes.h"

namespace marrow {

FaceOptions faceOptionsFor(const Rig& rig, bool keepMesh) {
    return {uprightOf(rig.skeleton), keepMesh};
}

Result<Rig> rigFace(Networks& networks, Rig rig, bool keepMesh, const Progress& progress) {
    const FaceOptions options = faceOptionsFor(rig, keepMesh);
    const auto found = canHaveFace(rig) ? findFace(networks, withoutFace(rig), options)
                                        : Result<FaceRecord>(FaceRecord{.eyes = false, .mouth = false});
    if (!found) return found.error();
    if (!progress.advance(0.5f)) return cancelled();
    if (!found->eyes && !found->mouth) {
        progress.warn(Message::tr("No face found, so none was rigged. If there is one, place its landmarks by hand in "
                                  "the window."));
        return rig;
    }
    if (!found->mouth) progress.warn(Message::tr("No mouth was found, so only the eyes and brows have shapes."));
    if (!found->eyes) progress.warn(Message::tr("No eyes were found, so only the mouth has shapes."));
    return withFace(std::move(rig), *found, options, progress.part(0.5f, 1));
}

} // namespace marrow
