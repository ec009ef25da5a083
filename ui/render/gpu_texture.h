#pragma once

#include "core/model/scene.h"

#include <QImage>

namespace Qt3DCore {
class QNode;
}

namespace marrow::gpu {

/// A mipmapped texture of `image`, with (0, 0) at its top left, wrapped and filtered as `sampling` says.
[[nodiscard]] Qt3DCore::QNode* newTexture(const QImage& image, const Texture& sampling, Qt3DCore::QNode* parent);

constexpr int tableWidth = 4096;

/// Numbers for a shader to fetch by their index, in rows of `tableWidth`.
[[nodiscard]] Qt3DCore::QNode* newTable(std::vector<Vec4> entries, Qt3DCore::QNode* parent);

} // namespace marrow::gpu
