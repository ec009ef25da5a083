#include "core/io/common/budget.h"

#include "core/io/common/refusal.h"
#include "core/model/limits.h"

namespace marrow::io {
namespace {

// About what each takes in a Rig.
constexpr double vertexBytes = 48, triangleBytes = 12, offsetBytes = 24, keyBytes = 52;

} // namespace

void Budget::addMesh(double vertices, double triangles) {
    checkMeshSize(vertices_ += vertices, triangles_ += triangles);
    addBytes(vertices * vertexBytes + triangles * triangleBytes);
}

void Budget::addMorphOffsets(double offsets) {
    if ((vertices_ += offsets) > limits::vertices)
        refuse(Problem::TooLarge,
               Message::tr("%1 has more than %2 vertices, counting those of its morph targets. Export fewer targets.")
                   .arg(limits::vertices));
    addBytes(offsets * offsetBytes);
}

void Budget::addKeys(double keys) {
    checkKeyCount(keys_ += keys);
    addBytes(keys * keyBytes);
}

void Budget::addBytes(double bytes) {
    const double most = limits::memoryForAnyFile + limits::expansion * fileBytes_;
    if (!((memory_ += bytes) <= most))
        refuse(Problem::TooLarge, Message::tr("%1 would take more than %2 MB, the limit for a file of its size. Export "
                                              "fewer copies, morph targets or clips, or export it uncompressed.")
                                      .arg(most / 1e6));
}

} // namespace marrow::io
