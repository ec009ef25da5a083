#pragma once

#include "ui/render/gpu.h"
#include "ui/render/view.h"

namespace marrow {

/// The grid under the character, with the X axis in red and the Z axis in blue. Its squares are a round size.
class Floor {
public:
    explicit Floor(Qt3DCore::QEntity* root);

    void update(const View& view, const Box& character);

private:
    gpu::Effect effect_;
    Qt3DCore::QEntity* lines_;
};

} // namespace marrow
