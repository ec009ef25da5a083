#pragma once

#include "ui/tools/tool.h"
#include "ui/viewport/envelope_preview.h"
#include "ui/viewport/frame_source.h"
#include "ui/viewport/live_swing.h"

#include <QWidget>

class QSinglePointEvent;

namespace marrow {

/// Shows the document, moves the camera, and hands the left button to the mode's tool. The mesh is drawn again only
/// when it has changed; bones and handles are painted over its last image.
class Viewport final : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Editor& editor);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    void lookFrom(Viewpoint viewpoint);
    void setOrthographic(bool orthographic);
    void frameAll();
    void keepFramed(); ///< Frames all again, unless the user has moved the camera since.
    void frameSelection();
    void frameJoints(const std::vector<int>& joints);
    /// Looks at the back of a humanoid's hand, with the rest of the body cut away, until the view is chosen again.
    void closeUp(Side hand);
    /// Whether joints are edited in two views, the second a quarter turn from the first.
    [[nodiscard]] bool frontAndSide() const { return frontAndSide_; }
    void setFrontAndSide(bool both);
    [[nodiscard]] bool showsAxes() const { return showsAxes_; }
    void setShowsAxes(bool shown);
    void warmUp() { redraw(); } ///< Starts the renderer while the viewport is still out of sight.

    /// In Mode::Weights the mesh shows one joint's weights, unless `weights` asks for all or none is selected.
    [[nodiscard]] const Look& look() const { return look_; }
    void setLook(const Look& look);
    [[nodiscard]] bool showsSkeleton() const { return showsSkeleton_; }
    void setShowsSkeleton(bool shown);

    [[nodiscard]] LiveSwing& swing() { return swing_; }

    [[nodiscard]] QString hint() const;
    [[nodiscard]] const FrameSource& frames() const { return frames_; }

Q_SIGNALS:
    void changed(); ///< The look, the projection or the hint.

private:
    enum class Gesture { None, Tool, Orbit, Pan, Zoom };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;

    [[nodiscard]] Tool& tool() const;
    [[nodiscard]] bool toolShows() const;
    [[nodiscard]] bool hasSideView() const;
    [[nodiscard]] Vec2 paneSize() const;
    void moveCamera(const Camera& moved); ///< Takes the target and distance of either pane's camera.
    void frame(const Box& box);
    void followMode();
    [[nodiscard]] VertexColours partColours();
    [[nodiscard]] Pointer pointerOf(const QSinglePointEvent& event) const;
    [[nodiscard]] Gesture begin(const QMouseEvent& event);
    void setPicker(const QString& hint, MeshPicker picked);
    void abandonGesture();
    void followRig();
    void redraw();
    void refresh(); ///< Paints again over the picture that there is.
    void paintOver(QPainter& painter);
    void paintPane(QPainter& painter, const View& view, const Camera& camera) const;

    Editor& editor_;
    Document& document_;
    std::unique_ptr<Tool> jointTool_, poseTool_;
    std::unique_ptr<Tool> handleTool_; ///< For the handles that a panel shows, which come before any other tool.
    std::array<std::unique_ptr<Tool>, 4> skinTools_; ///< By SkinTool.
    std::array<std::unique_ptr<Tool>, 3> partTools_; ///< By PartTool.
    LiveSwing swing_{document_};
    EnvelopePreview envelope_;
    FrameSource frames_;
    QWidget* canvas_ = nullptr; ///< Covers this widget where the frames are shared.
    QString failure_;           ///< Why nothing can be drawn.
    Camera camera_;
    Look look_;
    bool showsSkeleton_ = true, showsAxes_ = false, frontAndSide_ = true;
    bool frontUnasked_ = false; ///< Whether the two views turned the camera, which then turns back after them.
    std::pair<std::shared_ptr<const void>, VertexColours> partColours_; ///< With the parts that they are of.
    Rig drawn_;                                                         ///< As it was last sent to be drawn.
    Box bounds_;
    std::shared_ptr<const Rig> framedCompanion_;
    bool framed_ = true; ///< Whether the camera still is where `frameAll` put it.

    Gesture gesture_ = Gesture::None;
    Tool* heldTool_ = nullptr;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF pressed_, last_;
    bool toolActing_ = false;
    int revision_ = 0; ///< The last that was seen.
    QString pickHint_;
    MeshPicker picked_;
};

} // namespace marrow
