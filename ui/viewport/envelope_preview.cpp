#include "ui/viewport/envelope_preview.h"

#include "core/model/tissue.h"

namespace marrow {

void EnvelopePreview::addTo(View& view) {
    const Rig& rig = view.rig;
    if (!rig.tissue || !rig.tissue->envelope) {
        *this = {};
        return;
    }
    if (envelope_ != rig.tissue->envelope || scene_ != rig.scene || weights_ != rig.weights) {
        envelope_ = rig.tissue->envelope, scene_ = rig.scene, weights_ = rig.weights;
        baked_ = envelopeShapesOf(rig);
    }
    view.rig.scene = baked_.scene;
    baked_.addWeights(rig.skeleton, view.pose, view.expression);
}

} // namespace marrow
