#include "ui/viewport/gpu_canvas.h"

#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>
#include <QPainter>

namespace marrow {
namespace {

class GpuCanvas final : public QOpenGLWidget {
public:
    GpuCanvas(QWidget* parent, const FrameSource& frames, std::function<void(QPainter&)> paintOver)
        : QOpenGLWidget(parent), frames_(frames), paintOver_(std::move(paintOver)) {
        QSurfaceFormat smooth = QSurfaceFormat::defaultFormat();
        smooth.setSamples(4); // QPainter has no other antialiasing in OpenGL.
        setFormat(smooth);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    ~GpuCanvas() override { makeCurrent(); } // For the blitter's destructor.

private:
    void initializeGL() override {
        blitter_.emplace();
        blitter_->create();
    }

    void paintGL() override {
        QOpenGLFunctions& gl = *context()->functions();
        gl.glColorMask(true, true, true, true);
        gl.glClearColor(backgroundColour[0], backgroundColour[1], backgroundColour[2], 1);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        if (const FrameSource::Frame& frame = frames_.frame(); frame.shared.texture != 0) {
            gl.glDisable(GL_BLEND);
            gl.glColorMask(true, true, true, false); // The window stays opaque.
            blitter_->bind();
            blitter_->blit(frame.shared.texture, QOpenGLTextureBlitter::targetTransform({{}, frame.size}, rect()),
                           QOpenGLTextureBlitter::OriginBottomLeft);
            blitter_->release();
            gl.glColorMask(true, true, true, true);
        }
        QPainter painter(this);
        paintOver_(painter);
    }

    const FrameSource& frames_;
    std::function<void(QPainter&)> paintOver_;
    std::optional<QOpenGLTextureBlitter> blitter_;
};

} // namespace

bool drawsFromTextures() {
    const QByteArray wanted = qgetenv("MARROW_DRAW");
    return wanted == "texture" || (wanted != "image" && Renderer::hasGpu());
}

QWidget* newGpuCanvas(QWidget* parent, const FrameSource& frames, std::function<void(QPainter&)> paintOver) {
    return new GpuCanvas(parent, frames, std::move(paintOver));
}

} // namespace marrow
