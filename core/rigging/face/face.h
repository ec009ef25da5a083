#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/face_record.h"
#include "core/model/rig.h"

namespace marrow {

class Networks;

struct FaceOptions {
    Quat upright = Quat::Identity(); ///< Stands the rig +Y up and facing +Z.
    bool keepMesh = false;           ///< Add no vertex: no cut between the lips, no inner mouth and no lids.
};

/// Whether it has what a face needs: weights, and a joint with the role of the head.
[[nodiscard]] bool canHaveFace(const Rig& rig);

/// The landmarks of the face on a rig that can have one, and whether its eyes and its mouth were seen. If neither was,
/// the landmarks are those of a usual face on the front of the head.
[[nodiscard]] Result<FaceRecord> findFace(Networks& networks, const Rig& rig, const FaceOptions& options = {});

/// With the joints, shapes, lids and inner mouth that it lacks, for the landmarks, eyes and mouth of `found`. What an
/// earlier call added is replaced. Fails with Unsuitable for landmarks that are not laid out as a face.
[[nodiscard]] Result<Rig> withFace(Rig rig, const FaceRecord& found, const FaceOptions& options = {},
                                   const Progress& progress = {});

/// Without all that `withFace` added. A rig without weights only loses its record.
[[nodiscard]] Rig withoutFace(Rig rig);

} // namespace marrow
