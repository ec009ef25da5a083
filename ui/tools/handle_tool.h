#pragma once

#include "ui/tools/tool.h"

namespace marrow {

/// Drags the handles that a panel has put on the stage, and tells the panel.
class HandleTool final : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override { return {}; }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    void paint(QPainter& painter, const Camera& camera) const override;

private:
    int held_ = -1;
    Vec3 start_{0, 0, 0}, place_{0, 0, 0};
    Vec2 grip_{0, 0}; ///< From the pointer to the handle, in pixels.
};

} // namespace marrow
