#pragma once

#include "core/base/math.h"

#include <string>
#include <vector>

namespace marrow {

/// What cutting lips or lids did to one mesh, so that it can be undone. New vertices and faces come last.
struct FaceIncision {
    int mesh = 0;
    int verticesBefore = 0, verticesAfter = 0;
    int facesAdded = 0, facesAfter = 0;
    std::vector<int> corners, faceEnds, faceMaterials; ///< Of the faces that were replaced, as in a Mesh.

    bool operator==(const FaceIncision&) const = default;
};

/// Where a face is, and what in the rig was made for it rather than by the artist.
struct FaceRecord {
    static constexpr int landmarkCount = 35;

    std::vector<Vec3> landmarks;     ///< In the bind pose. core/rigging/face/landmarks.h names them.
    bool eyes = true, mouth = true;  ///< False for what is covered or was never modelled.
    std::vector<std::string> shapes; ///< The names of the morph targets.
    std::vector<std::string> joints; ///< The roles of the joints.
    int innerMouth = -1;             ///< The mesh of the cavity, teeth and tongue, or -1.
    std::vector<FaceIncision> incisions;

    bool operator==(const FaceRecord&) const = default;
};

[[nodiscard]] inline FaceRecord transformed(FaceRecord face, const Affine& by) {
    for (Vec3& landmark : face.landmarks) landmark = by * landmark;
    return face;
}

} // namespace marrow
