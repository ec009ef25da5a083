#pragma once

#include "ui/viewport/frame_source.h"

#include <QWidget>
#include <functional>

namespace marrow {

/// Whether the viewport keeps its pictures on the GPU: where there is one, unless MARROW_DRAW says `image` or
/// `texture`.
[[nodiscard]] bool drawsFromTextures();

/// A child of `parent` that shows the shared picture of `frames`, and lets `paintOver` add to it. The mouse passes
/// through.
[[nodiscard]] QWidget* newGpuCanvas(QWidget* parent, const FrameSource& frames,
                                    std::function<void(QPainter&)> paintOver);

} // namespace marrow
