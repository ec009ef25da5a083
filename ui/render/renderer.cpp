#include "ui/render/renderer.h"

#include "core/base/files.h"
#include "ui/render/actor.h"
#include "ui/render/floor.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QPainter>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

namespace marrow {

using namespace Qt3DCore;
using namespace Qt3DRender;

namespace {

bool start(QOpenGLContext& context, QOffscreenSurface& surface) {
    context.setShareContext(QOpenGLContext::globalShareContext());
    return surface.isValid() && context.create() && context.makeCurrent(&surface) &&
           context.format().version() >= QSurfaceFormat::defaultFormat().version();
}

/// The pictures that a view has side by side.
struct Panes {
    std::vector<View> views;
    QSize pixels;     ///< Of one.
    int oversize = 1; ///< Drawn this many times as large, and shrunk, for smooth edges.
};

Panes panesOf(const View& view, float pixelRatio, Quality quality) {
    Panes panes{{view}, (QSizeF(view.camera.size.x(), view.camera.size.y()) * pixelRatio).toSize().expandedTo({1, 1})};
    if (quality == Quality::Final && std::max(panes.pixels.width(), panes.pixels.height()) <= 2048) panes.oversize = 2;
    if (view.look.split) {
        panes.views[0].look.skinning = Skinning::Linear;
        panes.views.emplace_back(view).look.skinning = Skinning::DualQuaternion;
    } else if (view.look.sideView) {
        panes.views.emplace_back(view).camera = sideCamera(view.camera);
    }
    return panes;
}

} // namespace

class Renderer::Engine {
public:
    Engine(QOffscreenSurface& surface, std::unique_ptr<QObject> given) : surface_(surface) {
        if (!start(context_, surface_)) return;
        context_.doneCurrent();
        aspects_.emplace();
        aspects_->setRunMode(QAspectEngine::Manual);
        aspects_->registerAspect(new QRenderAspect);
        auto* root = new QEntity;
        auto* settings = static_cast<QRenderSettings*>(given.release());
        settings->setParent(root);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(newFrameGraph());
        root->addComponent(settings);
        floor_.emplace(root);
        character_.emplace(root);
        companion_.emplace(root);
        aspects_->setRootEntity(QEntityPtr(root));
    }

    ~Engine() {
        aspects_.reset();
        if (shared_[0]) context_.makeCurrent(&surface_);
    }

    [[nodiscard]] bool works() const { return aspects_.has_value(); }

    /// Draws, and reads back the part `wanted`. Null if OpenGL fails.
    QImage draw(const View& view, QSize pixels, bool light, const QRect& wanted) {
        bool fresh = std::exchange(first_, false);
        fresh |= character_->update(view, Affine::Identity(), light);
        View beside{view.overlay.companion ? *view.overlay.companion : nobody_, {}, view.camera, {view.look.shading}};
        beside.overlay.colours = view.overlay.companionColours;
        fresh |= companion_->update(beside, placeBeside(character_->bounds(), framedBounds(beside.rig)), light);
        floor_->update(view, character_->bounds());
        for (QTexture2D* attachment : attachments_) attachment->setSize(pixels.width(), pixels.height());
        selector_->setExternalRenderTargetSize(pixels);
        setDrawing(true);
        // Qt3D compiles a shader in one frame and can draw with it in the next.
        for (int frame = 0; fresh && frame < 2; ++frame) aspects_->processFrame();
        const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture(wanted));
        aspects_->processFrame();
        setDrawing(false); // The image is handed over in a later frame, which need not draw it all again.
        for (int frame = 0; frame < 10 && !reply->isComplete(); ++frame) aspects_->processFrame();
        return reply->image();
    }

    /// Takes the next of the shared textures in turn.
    SharedPicture nextShared(QSize pixels) {
        context_.makeCurrent(&surface_);
        std::rotate(shared_.begin(), shared_.begin() + 1, shared_.end());
        if (!shared_[0] || shared_[0]->size() != pixels)
            shared_[0] = std::make_unique<QOpenGLFramebufferObject>(pixels);
        const SharedPicture picture{shared_[0]->texture(), pixels};
        context_.doneCurrent();
        return picture;
    }

    /// Fits what was last drawn into `place` in that texture.
    void copyToShared(const QRect& place) {
        context_.makeCurrent(&surface_);
        QOpenGLExtraFunctions& gl = *context_.extraFunctions();
        const QTexture2D& drawn = *attachments_[0];
        GLuint source = 0;
        gl.glGenFramebuffers(1, &source);
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
        gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, drawn.handle().toUInt(), 0);
        gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shared_[0]->handle());
        gl.glBlitFramebuffer(0, 0, drawn.width(), drawn.height(), place.x(), 0, place.x() + place.width(),
                             place.height(), GL_COLOR_BUFFER_BIT, GL_LINEAR);
        gl.glBindFramebuffer(GL_FRAMEBUFFER, 0);
        gl.glDeleteFramebuffers(1, &source);
        gl.glFinish();
        context_.doneCurrent();
    }

private:
    void setDrawing(bool drawing) {
        clear_->setEnabled(drawing);
        noDraw_->setEnabled(!drawing);
    }

    QFrameGraphNode* newFrameGraph() {
        selector_ = new QRenderSurfaceSelector;
        selector_->setSurface(&surface_);
        auto* targetSelector = new QRenderTargetSelector(selector_);
        auto* target = new QRenderTarget(targetSelector);
        const auto attach = [&](QRenderTargetOutput::AttachmentPoint point, QAbstractTexture::TextureFormat format) {
            auto* output = new QRenderTargetOutput(target);
            QTexture2D* texture = attachments_.emplace_back(new QTexture2D(output));
            texture->setFormat(format);
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
        };
        attach(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
        attach(QRenderTargetOutput::Depth, QAbstractTexture::D24);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        attach(QRenderTargetOutput::Color1, QAbstractTexture::RGBA8_UNorm); // Qt3D 6.7 draws nothing into just one.
#endif
        targetSelector->setTarget(target);
        clear_ = new QClearBuffers(targetSelector);
        clear_->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear_->setClearColor(QColor::fromRgbF(backgroundColour[0], backgroundColour[1], backgroundColour[2]));
        noDraw_ = new QNoDraw(clear_);
        capture_ = new QRenderCapture(noDraw_);
        return selector_;
    }

    QOffscreenSurface& surface_;
    QOpenGLContext context_; ///< Beside Qt3D's own.
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 3> shared_;
    std::optional<QAspectEngine> aspects_;
    QRenderSurfaceSelector* selector_ = nullptr;
    QClearBuffers* clear_ = nullptr;
    QNoDraw* noDraw_ = nullptr;
    QRenderCapture* capture_ = nullptr;
    std::vector<QTexture2D*> attachments_; ///< The picture comes first.
    std::optional<Floor> floor_;
    std::optional<Actor> character_, companion_;
    Rig nobody_;
    bool first_ = true;
};

Error noOpenGl() {
    return {Problem::NoDevice,
            Message::tr("Marrow cannot draw because OpenGL 3.3 is not available. Update the graphics "
                        "driver, or install Mesa for software drawing.")};
}

void Renderer::prepare() {
    qputenv("QT3D_RENDERER", "opengl");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    const bool embedded = qgetenv("QT_QPA_PLATFORM") == "eglfs"; // Without a screen, Qt can only make ES contexts.
    format.setRenderableType(embedded ? QSurfaceFormat::OpenGLES : QSurfaceFormat::OpenGL);
    format.setVersion(3, embedded ? 0 : 3);
    format.setProfile(embedded ? QSurfaceFormat::NoProfile : QSurfaceFormat::CoreProfile);
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
}

bool Renderer::hasGpu() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!QOpenGLContext::supportsThreadedOpenGL() || !start(context, surface)) return false;
    const QByteArray name(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return std::ranges::none_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                                [&](const char* software) { return name.contains(software); });
}

Renderer::Renderer(QThread* drawer)
    : surface_(std::make_unique<QOffscreenSurface>()), settings_(std::make_unique<QRenderSettings>()) {
    surface_->create();
    if (!drawer) return;
    surface_->moveToThread(drawer);
    settings_->moveToThread(drawer);
}

Renderer::~Renderer() {
    release();
}

void Renderer::release() {
    engine_.reset();
    settings_.reset();
    surface_->moveToThread(QCoreApplication::instance()->thread());
}

Result<Renderer::Engine*> Renderer::engine() {
    if (const auto shader = readFile(dataPath("resources/shaders/mesh.vert")); !shader) return shader.error();
    if (!engine_) engine_ = std::make_unique<Engine>(*surface_, std::move(settings_));
    if (!engine_->works()) return noOpenGl();
    return engine_.get();
}

Result<QImage> Renderer::draw(const View& view, float pixelRatio, Quality quality) {
    const auto started = engine();
    if (!started) return started.error();
    const auto [views, pane, oversize] = panesOf(view, pixelRatio, quality);
    QImage picture;
    for (const View& shown : views) {
        QImage image = engine_->draw(shown, oversize * pane, quality == Quality::Draft, QRect({}, oversize * pane));
        if (image.isNull()) return noOpenGl();
        image.reinterpretAsFormat(QImage::Format_RGB32);
        if (oversize > 1) image = image.scaled(pane, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (picture.isNull())
            picture = views.size() == 1 ? image : image.copy(0, 0, 2 * pane.width(), pane.height());
        else
            QPainter(&picture).drawImage(pane.width(), 0, image);
    }
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

Result<SharedPicture> Renderer::drawShared(const View& view, float pixelRatio, Quality quality) {
    const auto started = engine();
    if (!started) return started.error();
    const auto [views, pane, oversize] = panesOf(view, pixelRatio, quality);
    const SharedPicture picture = engine_->nextShared({countOf(views) * pane.width(), pane.height()});
    for (int left = 0; const View& shown : views) {
        // Asking for one pixel is Qt3D's only public way to wait until its context has finished a frame.
        if (engine_->draw(shown, oversize * pane, quality == Quality::Draft, {0, 0, 1, 1}).isNull()) return noOpenGl();
        engine_->copyToShared({{left, 0}, pane});
        left += pane.width();
    }
    return picture;
}

} // namespace marrow
