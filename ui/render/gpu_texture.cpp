#include "ui/render/gpu_texture.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace marrow::gpu {
namespace {

using namespace Qt3DRender;

class PixelSource final : public QTextureImageDataGenerator {
public:
    explicit PixelSource(QImage image) : image_(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        data->setImage(image_);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    QT3D_FUNCTOR(PixelSource)

private:
    QImage image_;
};

class TextureImage final : public QAbstractTextureImage {
public:
    explicit TextureImage(const QImage& image) : source_(new PixelSource(image)) {}

private:
    [[nodiscard]] QTextureImageDataGeneratorPtr dataGenerator() const override { return source_; }

    QTextureImageDataGeneratorPtr source_;
};

QTextureWrapMode::WrapMode wrapModeOf(Wrap wrap) {
    if (wrap == Wrap::Clamp) return QTextureWrapMode::ClampToEdge;
    return wrap == Wrap::Mirror ? QTextureWrapMode::MirroredRepeat : QTextureWrapMode::Repeat;
}

} // namespace

Qt3DCore::QNode* newTexture(const QImage& image, const Texture& sampling, Qt3DCore::QNode* parent) {
    auto* texture = new QTexture2D(parent);
    texture->addTextureImage(new TextureImage(image));
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(sampling.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->wrapMode()->setX(wrapModeOf(sampling.wrapU));
    texture->wrapMode()->setY(wrapModeOf(sampling.wrapV));
    return texture;
}

} // namespace marrow::gpu
