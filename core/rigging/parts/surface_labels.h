#pragma once

#include "core/rigging/parts/survey.h"

namespace marrow {

/// What one vertex of a Shape's surface is.
struct Label {
    Stuff stuff = Stuff::Flesh;
    int segment = 0; ///< The one that it is the flesh of, or that its rigid thing goes with.
    int plate = -1;  ///< For a plate, a number of its own.
};

/// Carries a survey from the samples to the surface, hidden places included. A loose piece is mostly judged as a whole.
/// Within a piece, only a large enough region of which the network is sure is anything but flesh.
[[nodiscard]] std::vector<Label> surfaceLabels(const Survey& survey, const Shape& shape);

} // namespace marrow
