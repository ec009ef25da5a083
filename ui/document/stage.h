#pragma once

#include "ui/render/overlay.h"

#include <QObject>

namespace marrow {

/// A place on the character.
struct MeshHit {
    int vertex = 0;         ///< The nearest one, in the scene's numbering.
    Vec3 position{0, 0, 0}; ///< In the bind pose.
};

using MeshPicker = std::function<void(const MeshHit&)>;

/// A point that a panel lets the user drag, in any mode.
struct StageHandle {
    Vec3 position{0, 0, 0};
    bool onMesh = true; ///< It slides over the surface. Otherwise it moves across the picture.
};

/// The panels' way into the viewport.
class Stage final : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Overlay& overlay() const { return overlay_; }
    /// Replaces the last overlay; `{}` clears it, as opening another file does.
    void show(Overlay overlay) {
        overlay_ = std::move(overlay);
        Q_EMIT overlayChanged();
    }

    /// Shows `hint`, and hands the next click on the mesh to `picked`. Escape gives up.
    void pickOnMesh(const QString& hint, const MeshPicker& picked) { Q_EMIT pickRequested(hint, picked); }

    [[nodiscard]] const std::vector<StageHandle>& handles() const { return handles_; }
    /// Replaces the last handles. They stay where they are until the panel, hearing `handleDragged`, shows them anew.
    void showHandles(std::vector<StageHandle> handles) {
        handles_ = std::move(handles);
        Q_EMIT handlesChanged();
    }

    /// Brings the camera to look at `box` from the side that `from` points to.
    void frame(const Box& box, const Vec3& from) { Q_EMIT frameRequested(box, from); }

Q_SIGNALS:
    void handlesChanged();
    void handleDragged(int handle, const marrow::Vec3& position, bool dropped);
    void frameRequested(const marrow::Box& box, const marrow::Vec3& from);
    void overlayChanged();
    void pickRequested(const QString& hint, const marrow::MeshPicker& picked);

private:
    Overlay overlay_;
    std::vector<StageHandle> handles_;
};

} // namespace marrow
