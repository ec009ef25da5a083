#pragma once

#include "core/edit/brush.h"
#include "core/edit/joint_drag.h"
#include "core/model/deform.h"
#include "ui/document/workspace.h"
#include "ui/render/view.h"

namespace marrow {

enum class SkinTool { Brush, Lasso, Drag, Muscle }; ///< In Mode::Weights.
enum class PartTool { Piece, Brush, Lasso };        ///< In Mode::Parts.

inline constexpr float smallestBrush = 0.002f, largestBrush = 0.2f;

enum class Selecting { Anew, More, Less };

[[nodiscard]] inline VertexMask maskOf(const Region& region) {
    return region ? VertexMask(*region) : VertexMask();
}

struct ToolSettings {
    bool mirrored = true;
    bool moveChildren = false;
    bool weightsFollow = true; ///< Whether moving joints rebinds the mesh.
    BrushKind brush = BrushKind::Add;
    float brushSize = 0.04f; ///< The radius, as a share of the character's size.
    float brushStrength = 0.5f;
    SkinTool skinTool = SkinTool::Brush;
    PartTool partTool = PartTool::Piece;
    bool partColours = true;

    [[nodiscard]] MoveOptions move() const { return {mirrored, moveChildren ? Children::Follow : Children::Stay}; }
};

/// What the tools share: their settings, and all that is derived from the document in the background.
class Editor final : public QObject {
    Q_OBJECT

public:
    explicit Editor(Workspace& workspace);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] Document& document() const { return workspace_.document; }

    [[nodiscard]] const ToolSettings& settings() const { return settings_; }
    template <class Value>
    void set(Value ToolSettings::*setting, Value value) {
        if (std::exchange(settings_.*setting, value) != value) Q_EMIT changed();
    }

    [[nodiscard]] Brush brush() const;
    [[nodiscard]] float characterSize() const { return size_; }

    /// What a lasso or a click has selected. Brushes keep inside it. Another scene clears it.
    [[nodiscard]] const Region& region() const { return region_; }
    void setRegion(Region region);
    void selectRegion(std::span<const int> vertices, Selecting how);
    /// The vertices that are hidden from view; empty if none is.
    [[nodiscard]] VertexMask hidden() const { return hidden_; }

    /// One undo step to a rig whose parts were retagged, with weights that obey the tags.
    void applyTags(const QString& text, Rig rig);
    /// A change of the skeleton, whose weights are stale if they are to follow it.
    [[nodiscard]] Change reshaped(Rig rig) const;
    /// A change of the weights alone, which leaves any rebinding that is due still due.
    [[nodiscard]] Change repainted(Rig rig) const;
    /// Calls `then` now, or as soon as the weights have caught up with the joints.
    void whenWeightsAreFresh(std::function<void()> then);

    /// Null until it is ready, which `changed` announces. The first call starts building it.
    [[nodiscard]] const PaintSurface* surface();
    [[nodiscard]] const std::shared_ptr<const PaintSurface>& sharedSurface() const { return surface_; }
    /// Of the scene's vertices, as they are posed now. Empty while the surface is not ready.
    [[nodiscard]] std::span<const Vec3> posedPositions();
    /// Where `ray` meets the mesh as it is posed now. Nothing while the surface is not ready.
    [[nodiscard]] std::optional<SurfacePoint> hit(const Ray& ray);

    Skinning skinning = Skinning::Linear; ///< How the viewport poses the mesh that `hit` looks for.

Q_SIGNALS:
    void changed();
    void regionChanged();

private:
    void follow();
    void rebind();
    void releaseWaiting();

    Workspace& workspace_;
    ToolSettings settings_;
    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<Lazy<Binder>> binder_;
    std::shared_ptr<const PaintSurface> surface_;
    Region region_;
    std::shared_ptr<const void> parts_; ///< What `hidden_` is of.
    std::vector<std::uint8_t> hidden_;
    float size_ = 2;
    bool surfaceAsked_ = false;
    int reboundRevision_ = -1;
    std::vector<Vec3> posed_; ///< Empty when it is out of date.
    std::vector<std::function<void()>> waiting_;
};

} // namespace marrow
