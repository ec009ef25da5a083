#pragma once

#include "core/animation/envelope_shapes.h"
#include "ui/render/view.h"

namespace marrow {

/// Shows a rig's envelope by the very morph targets that export bakes it to.
class EnvelopePreview {
public:
    /// Gives the view the scene that has them, and their weights in its pose.
    void addTo(View& view);

private:
    std::shared_ptr<const void> envelope_, scene_, weights_; ///< What `baked_` was made of.
    EnvelopeShapes baked_;
};

} // namespace marrow
