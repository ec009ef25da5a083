#pragma once

#include "core/base/math.h"

#include <QByteArray>
#include <QVariant>
#include <Qt3DCore/QGeometryView>
#include <map>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QEffect;
class QMaterial;
class QParameter;
class QRenderPass;
} // namespace Qt3DRender

/// Short ways to say the usual things to Qt3D. Every node that is made here belongs to the parent given.
namespace marrow::gpu {

/// A one-pass effect from resources/shaders/NAME.vert and NAME.frag, with named uniforms. It adds their #version line.
class Effect {
public:
    Effect(const std::string& name, Qt3DCore::QNode* parent);

    void set(const char* uniform, const QVariant& value);
    [[nodiscard]] Qt3DRender::QMaterial* newMaterial(Qt3DCore::QNode* parent) const;
    [[nodiscard]] Qt3DRender::QRenderPass& pass() const { return *pass_; }

private:
    Qt3DRender::QEffect* effect_;
    Qt3DRender::QRenderPass* pass_;
    std::map<std::string, Qt3DRender::QParameter*> uniforms_;
};

[[nodiscard]] QVariant variantOf(const Vec3& vector);
[[nodiscard]] QVariant variantOf(const Eigen::Matrix4f& matrix);

template <class Item>
[[nodiscard]] QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

[[nodiscard]] Qt3DCore::QBuffer* newBuffer(Qt3DCore::QNode* parent, const QByteArray& bytes);

/// Where an attribute lies in its buffer, in floats.
struct Layout {
    int size, offset, stride;
};

Qt3DCore::QAttribute* addAttribute(Qt3DCore::QGeometry* geometry, const char* name, Qt3DCore::QBuffer* buffer,
                                   int vertices, Layout layout);

/// Draws `count` vertices or indices of `geometry`, from `first`.
Qt3DCore::QEntity* addDrawing(Qt3DCore::QEntity* parent, Qt3DCore::QGeometry* geometry, Qt3DRender::QMaterial* material,
                              Qt3DCore::QGeometryView::PrimitiveType primitive, int first, int count);

} // namespace marrow::gpu
