#pragma once

#include "core/base/files.h"
#include "core/model/face_record.h"
#include "core/model/image.h"
#include "core/model/rig.h"
#include "training/face/portrait.h"

namespace marrow::face {

/// A contact sheet, drawn without a display: for each face, its landmarks and then some of its shapes.
class ContactSheet {
public:
    ContactSheet(int side, int facesAcross) : side_(side), across_(facesAcross) {}

    /// A rig without a face is shown once, with the landmarks that were guessed, in red.
    void add(const Rig& rig, const FaceRecord& found, const Quat& upright);
    /// A training sample: its colours with the true landmarks, and its shape.
    void add(const Portrait& portrait);
    void write(const Path& path) const;

private:
    int side_, across_;
    std::vector<std::vector<Vec3>> tiles_;
};

} // namespace marrow::face
