#pragma once

#include "ui/render/camera.h"
#include "ui/tools/editor.h"

#include <QCoreApplication>

class QPainter;

namespace marrow {

/// The mouse, in one picture.
struct Pointer {
    Camera camera;
    Vec2 place{0, 0};
    Qt::KeyboardModifiers modifiers = {};

    [[nodiscard]] Ray ray() const { return camera.rayAt(place); }
};

/// What the left button does in one mode. One gesture is one undo step.
class Tool {
public:
    explicit Tool(Editor& editor) : editor_(editor), document_(editor.document()) {}
    virtual ~Tool() = default;

    [[nodiscard]] virtual QString hint() const = 0;
    virtual void hover(const Pointer&) {}
    virtual void leave() { hovered_ = -1; }
    /// Whether a gesture begins. If not, the viewport takes the drag for the camera.
    virtual bool press(const Pointer& pointer) = 0;
    /// The button went down and up in one place, and `press` did not take it.
    virtual void click(const Pointer&) { document_.select(-1); }
    virtual void drag(const Pointer&) {}
    virtual void release() {}
    virtual void cancel() { document_.cancelPreview(); }
    /// Its handles, over the skeleton.
    virtual void paint(QPainter&, const Camera&) const {}

    [[nodiscard]] int hovered() const { return hovered_; } ///< A joint, or -1.

protected:
    Editor& editor_;
    Document& document_;
    int hovered_ = -1;
};

} // namespace marrow
