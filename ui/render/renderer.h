#pragma once

#include "core/base/result.h"
#include "ui/render/view.h"

#include <QImage>

namespace marrow {

enum class Quality {
    Draft, ///< While things move: the light copy of a heavy mesh, and one sample a pixel.
    Final,
};

[[nodiscard]] Error noOpenGl();

/// Draws meshes and the floor into an image, through Qt3D, which nothing outside this folder sees. It works on any one
/// thread, and does nothing between calls.
class Renderer {
public:
    /// Chooses Qt3D's back end and the OpenGL version. Call it before the application is made.
    static void prepare();

    Renderer();
    ~Renderer();

    /// Fails with NoDevice when there is no OpenGL 3.3.
    [[nodiscard]] Result<QImage> draw(const View& view, float pixelRatio, Quality quality);

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace marrow
