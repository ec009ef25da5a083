#include "ui/render/gpu_texture.h"

#include "ui/render/gpu.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace marrow::gpu {
namespace {

using namespace Qt3DRender;

class PixelSource final : public QTextureImageDataGenerator {
public:
    using Fill = std::function<void(QTextureImageData&)>;
    explicit PixelSource(Fill fill) : fill_(std::move(fill)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        fill_(*data);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    QT3D_FUNCTOR(PixelSource)

private:
    Fill fill_;
};

class TextureImage final : public QAbstractTextureImage {
public:
    explicit TextureImage(PixelSource::Fill fill) : source_(new PixelSource(std::move(fill))) {}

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
    texture->addTextureImage(new TextureImage([image](QTextureImageData& data) { data.setImage(image); }));
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(sampling.pixelated ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    texture->wrapMode()->setX(wrapModeOf(sampling.wrapU));
    texture->wrapMode()->setY(wrapModeOf(sampling.wrapV));
    return texture;
}

Qt3DCore::QNode* newTable(std::vector<Vec4> entries, Qt3DCore::QNode* parent) {
    const int width = std::clamp(countOf(entries), 1, tableWidth),
              height = std::max(countOf(entries) - 1, 0) / width + 1;
    entries.resize(static_cast<size_t>(width) * height, Vec4::Zero());
    auto* texture = new QTexture2D(parent);
    texture->setFormat(QAbstractTexture::RGBA32F);
    texture->setSize(width, height);
    texture->addTextureImage(new TextureImage([=, bytes = bytesOf(entries)](QTextureImageData& data) {
        data.setTarget(QOpenGLTexture::Target2D);
        data.setFormat(QOpenGLTexture::RGBA32F);
        data.setPixelFormat(QOpenGLTexture::RGBA);
        data.setPixelType(QOpenGLTexture::Float32);
        data.setWidth(width);
        data.setHeight(height);
        data.setDepth(1);
        data.setLayers(1);
        data.setFaces(1);
        data.setMipLevels(1);
        data.setData(bytes, sizeof(Vec4));
    }));
    return texture;
}

} // namespace marrow::gpu
