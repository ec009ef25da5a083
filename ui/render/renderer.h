#pragma once

#include "core/base/result.h"
#include "ui/render/view.h"

#include <QImage>

class QOffscreenSurface;
class QObject;
class QThread;

namespace marrow {

enum class Quality {
    Draft, ///< While things move: the light copy of a heavy mesh, and one sample a pixel.
    Final,
};

[[nodiscard]] Error noOpenGl();

/// A picture that is still on the GPU, in a texture that all the application's contexts share.
struct SharedPicture {
    unsigned texture = 0;
    QSize pixels;
};

/// Draws meshes and the floor, through Qt3D, which nothing outside this folder sees. It is made and destroyed on the
/// application's thread, and does nothing between calls.
class Renderer {
public:
    /// Chooses Qt3D's back end and the OpenGL version. Call it before the application is made.
    static void prepare();

    /// Whether OpenGL runs on a GPU, where reading a picture back would cost more than drawing it.
    [[nodiscard]] static bool hasGpu();

    /// `drawer` is the thread that will draw, if it is another.
    explicit Renderer(QThread* drawer = nullptr);
    ~Renderer();

    /// Fails with NoDevice when there is no OpenGL 3.3.
    [[nodiscard]] Result<QImage> draw(const View& view, float pixelRatio, Quality quality);
    /// The same, and no image is read back. The texture stays as it is for the next two calls.
    [[nodiscard]] Result<SharedPicture> drawShared(const View& view, float pixelRatio, Quality quality);

    /// Lets go of OpenGL for good. Another thread that has drawn calls this before it ends.
    void release();

private:
    class Engine;
    [[nodiscard]] Result<Engine*> engine();

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QObject> settings_; ///< Qt3D's, until the engine takes them. They too make a surface.
    std::unique_ptr<Engine> engine_;
};

} // namespace marrow
