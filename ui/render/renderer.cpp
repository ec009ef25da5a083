#include "ui/render/renderer.h"

#include "core/base/files.h"
#include "ui/render/actor.h"
#include "ui/render/floor.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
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

bool hasOpenGl(QOffscreenSurface& surface) {
    QOpenGLContext context;
    return surface.isValid() && context.create() && context.makeCurrent(&surface) &&
           context.format().version() >= QSurfaceFormat::defaultFormat().version();
}

} // namespace

class Renderer::Engine {
public:
    Engine() {
        surface_.create();
        if (!hasOpenGl(surface_)) return;
        aspects_.emplace();
        aspects_->setRunMode(QAspectEngine::Manual);
        aspects_->registerAspect(new QRenderAspect);
        auto* root = new QEntity;
        auto* settings = new QRenderSettings(root);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(newFrameGraph());
        root->addComponent(settings);
        floor_.emplace(root);
        character_.emplace(root);
        companion_.emplace(root);
        aspects_->setRootEntity(QEntityPtr(root));
    }

    /// Null if OpenGL fails.
    QImage draw(const View& view, QSize pixels, bool light) {
        if (!aspects_) return {};
        bool fresh = std::exchange(first_, false);
        fresh |= character_->update(view, Affine::Identity(), light);
        View beside{view.overlay.companion ? *view.overlay.companion : nobody_, {}, view.camera, {view.look.shading}};
        beside.overlay.colours = view.overlay.companionColours;
        fresh |= companion_->update(beside, placeBeside(character_->bounds(), framedBounds(beside.rig)), light);
        floor_->update(view, character_->bounds());
        for (QTexture2D* attachment : attachments_) attachment->setSize(pixels.width(), pixels.height());
        selector_->setExternalRenderTargetSize(pixels);
        noDraw_->setEnabled(false);
        // Qt3D compiles a shader in one frame and can draw with it in the next.
        for (int frame = 0; fresh && frame < 2; ++frame) aspects_->processFrame();
        const std::unique_ptr<QRenderCaptureReply> reply(capture_->requestCapture());
        aspects_->processFrame();
        noDraw_->setEnabled(true); // The image is handed over in a later frame, which need not draw it all again.
        for (int frame = 0; frame < 10 && !reply->isComplete(); ++frame) aspects_->processFrame();
        return reply->image();
    }

private:
    QFrameGraphNode* newFrameGraph() {
        selector_ = new QRenderSurfaceSelector;
        selector_->setSurface(&surface_);
        auto* targetSelector = new QRenderTargetSelector(selector_);
        auto* target = new QRenderTarget(targetSelector);
        for (const bool colour : {true, false}) {
            auto* output = new QRenderTargetOutput(target);
            auto* texture = attachments_[colour] = new QTexture2D(output);
            texture->setFormat(colour ? QAbstractTexture::RGBA8_UNorm : QAbstractTexture::D24);
            output->setAttachmentPoint(colour ? QRenderTargetOutput::Color0 : QRenderTargetOutput::Depth);
            output->setTexture(texture);
            target->addOutput(output);
        }
        targetSelector->setTarget(target);
        auto* clear = new QClearBuffers(targetSelector);
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(QColor::fromRgbF(backgroundColour[0], backgroundColour[1], backgroundColour[2]));
        noDraw_ = new QNoDraw(clear);
        capture_ = new QRenderCapture(noDraw_);
        return selector_;
    }

    QOffscreenSurface surface_;
    std::optional<QAspectEngine> aspects_;
    QRenderSurfaceSelector* selector_ = nullptr;
    QNoDraw* noDraw_ = nullptr;
    QRenderCapture* capture_ = nullptr;
    std::array<QTexture2D*, 2> attachments_{};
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
    QSurfaceFormat format;
    const bool embedded = qgetenv("QT_QPA_PLATFORM") == "eglfs"; // Without a screen, Qt can only make ES contexts.
    format.setRenderableType(embedded ? QSurfaceFormat::OpenGLES : QSurfaceFormat::OpenGL);
    format.setVersion(3, embedded ? 0 : 3);
    format.setProfile(embedded ? QSurfaceFormat::NoProfile : QSurfaceFormat::CoreProfile);
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
}

Renderer::Renderer() : engine_(std::make_unique<Engine>()) {}

Renderer::~Renderer() = default;

Result<QImage> Renderer::draw(const View& view, float pixelRatio, Quality quality) {
    if (const auto shader = readFile(dataPath("resources/shaders/mesh.vert")); !shader) return shader.error();
    const QSize pane = (QSizeF(view.camera.size.x(), view.camera.size.y()) * pixelRatio).toSize().expandedTo({1, 1});
    const bool smooth = quality == Quality::Final && std::max(pane.width(), pane.height()) <= 2048;
    const auto drawPane = [&](Skinning skinning, const Camera& camera) {
        View shown = view;
        shown.camera = camera;
        shown.look.skinning = skinning;
        QImage image = engine_->draw(shown, smooth ? 2 * pane : pane, quality == Quality::Draft);
        image.reinterpretAsFormat(QImage::Format_RGB32);
        return smooth && !image.isNull() ? image.scaled(pane, Qt::IgnoreAspectRatio, Qt::SmoothTransformation) : image;
    };
    QImage picture = drawPane(view.look.split ? Skinning::Linear : view.look.skinning, view.camera);
    if (picture.isNull()) return noOpenGl();
    if (view.look.split || view.look.sideView) {
        picture = picture.copy(0, 0, 2 * pane.width(), pane.height());
        QPainter(&picture).drawImage(pane.width(), 0,
                                     view.look.split ? drawPane(Skinning::DualQuaternion, view.camera)
                                                     : drawPane(view.look.skinning, sideCamera(view.camera)));
    }
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace marrow
