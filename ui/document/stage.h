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

Q_SIGNALS:
    void overlayChanged();
    void pickRequested(const QString& hint, const marrow::MeshPicker& picked);

private:
    Overlay overlay_;
};

} // namespace marrow
