#include "ui/render/gpu.h"

#include "core/base/files.h"

#include <QMatrix4x4>
#include <QSurfaceFormat>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace marrow::gpu {

using namespace Qt3DCore;
using namespace Qt3DRender;

namespace {

bool embedded() {
    return QSurfaceFormat::defaultFormat().renderableType() == QSurfaceFormat::OpenGLES;
}

QByteArray shaderSource(const std::string& file) {
    const auto source = readFile(dataPath("resources/shaders") / file);
    const std::string version = embedded() ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n";
    return source ? QByteArray::fromStdString(version + *source) : QByteArray();
}

} // namespace

Effect::Effect(const std::string& name, QNode* parent) : effect_(new QEffect(parent)), pass_(new QRenderPass) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(name + ".vert"));
    program->setFragmentShaderCode(shaderSource(name + ".frag"));
    pass_->setShaderProgram(program);
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(embedded() ? QGraphicsApiFilter::OpenGLES : QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(embedded() ? QGraphicsApiFilter::NoProfile
                                                          : QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->addRenderPass(pass_);
    effect_->addTechnique(technique);
}

void Effect::set(const char* uniform, const QVariant& value) {
    QParameter*& parameter = uniforms_[uniform];
    if (!parameter) effect_->addParameter(parameter = new QParameter(uniform, value));
    parameter->setValue(value);
}

QMaterial* Effect::newMaterial(QNode* parent) const {
    auto* material = new QMaterial(parent);
    material->setEffect(effect_);
    return material;
}

QVariant variantOf(const Vec3& vector) {
    return QVector3D(vector.x(), vector.y(), vector.z());
}

QVariant variantOf(const Eigen::Matrix4f& matrix) {
    return QMatrix4x4(matrix.data()).transposed();
}

Qt3DCore::QBuffer* newBuffer(QNode* parent, const QByteArray& bytes) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytes);
    return buffer;
}

QAttribute* addAttribute(QGeometry* geometry, const char* name, Qt3DCore::QBuffer* buffer, int vertices,
                         Layout layout) {
    auto* attribute = new QAttribute(buffer, name, QAttribute::Float, layout.size, vertices,
                                     layout.offset * sizeof(float), layout.stride * sizeof(float));
    geometry->addAttribute(attribute);
    return attribute;
}

QEntity* addDrawing(QEntity* parent, QGeometry* geometry, QMaterial* material, QGeometryView::PrimitiveType primitive,
                    int first, int count) {
    auto* entity = new QEntity(parent);
    auto* view = new QGeometryView(entity);
    view->setGeometry(geometry);
    view->setPrimitiveType(primitive);
    view->setIndexBufferByteOffset(first * static_cast<int>(sizeof(unsigned)));
    view->setVertexCount(count);
    auto* renderer = new QGeometryRenderer(entity);
    renderer->setView(view);
    // Nothing is culled or picked here; stating any bounds spares Qt3D a walk over every triangle.
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    entity->addComponent(renderer);
    entity->addComponent(material);
    return entity;
}

} // namespace marrow::gpu
