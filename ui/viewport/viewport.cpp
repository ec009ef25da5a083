#include "ui/viewport/viewport.h"

#include "ui/render/skeleton_painter.h"
#include "ui/tools/joint_tool.h"
#include "ui/tools/paint_tool.h"
#include "ui/tools/pose_tool.h"
#include "ui/viewport/heads_up.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QtGui/qevent.h>

namespace marrow {

Viewport::Viewport(Editor& editor)
    : editor_(editor),
      document_(editor.document()), tools_{std::make_unique<JointTool>(editor), std::make_unique<PoseTool>(editor),
                                           std::make_unique<PaintTool>(editor)} {
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    camera_.lookFrom(Viewpoint::ThreeQuarter);
    followRig();

    const Stage* stage = &editor.workspace().stage;
    connect(&frames_, &FrameSource::arrived, this, qOverload<>(&QWidget::update));
    connect(&frames_, &FrameSource::failed, this, [this](const QString& reason) {
        document_.fail(failure_ = reason);
        update();
    });
    connect(&editor, &Editor::changed, this, qOverload<>(&QWidget::update));
    connect(&document_, &Document::rigChanged, this, &Viewport::followRig);
    connect(&document_, &Document::poseChanged, this, &Viewport::redraw);
    connect(&document_, &Document::replaced, this, [this] {
        camera_.lookFrom(Viewpoint::ThreeQuarter);
        bounds_.setEmpty();
        editor_.workspace().stage.show({});
        setPicker({}, nullptr);
    });
    connect(&document_, &Document::selectionChanged, this,
            [this] { document_.mode() == Mode::Weights ? redraw() : update(); });
    connect(&document_, &Document::modeChanged, this, [this] {
        if (!toolActing_) abandonGesture();
        if (document_.mode() == Mode::Weights) std::ignore = editor_.surface();
        redraw();
        Q_EMIT changed();
    });
    connect(stage, &Stage::pickRequested, this, &Viewport::setPicker);
    connect(stage, &Stage::overlayChanged, this, [this, stage] {
        std::exchange(framedCompanion_, stage->overlay().companion) != framedCompanion_ ? frameAll() : redraw();
    });
}

void Viewport::lookFrom(Viewpoint viewpoint) {
    camera_.lookFrom(viewpoint);
    framed_ ? frameAll() : redraw();
    Q_EMIT changed();
}

void Viewport::setOrthographic(bool orthographic) {
    if (std::exchange(camera_.orthographic, orthographic) == orthographic) return;
    redraw();
    Q_EMIT changed();
}

void Viewport::frameAll() {
    Box box = bounds_;
    if (framedCompanion_) {
        const Box own = framedBounds(*framedCompanion_);
        box.extend(own.transformed(placeBeside(bounds_, own)));
    }
    camera_.size = Vec2(look_.split ? width() / 2 : width(), height());
    camera_.frame(box);
    framed_ = true;
    redraw();
}

void Viewport::frameSelection() {
    const int selected = document_.selected();
    if (selected < 0) return frameAll();
    const Skeleton& skeleton = document_.rig().skeleton;
    const auto frames = posedFrames(skeleton, document_.pose());
    const Vec3 centre = frames[selected].translation();
    float reach = 0.04f * camera_.sceneSize;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (skeleton.joints[joint].parent == selected)
            reach = std::max(reach, (frames[joint].translation() - centre).norm());
    camera_.frame(Box(centre - Vec3::Constant(reach), centre + Vec3::Constant(reach)));
    framed_ = false;
    redraw();
}

void Viewport::setLook(const Look& look) {
    look_ = look;
    editor_.skinning = look.split ? Skinning::Linear : look.skinning;
    framed_ ? frameAll() : redraw();
    Q_EMIT changed();
}

void Viewport::setShowsSkeleton(bool shown) {
    showsSkeleton_ = shown;
    update();
    Q_EMIT changed();
}

QString Viewport::hint() const {
    if (picked_) return pickHint_;
    if (!document_.hasSkeleton())
        return document_.hasMesh() ? tr("Click Rig to find the skeleton and bind the mesh.") : QString();
    return tool().hint();
}

void Viewport::setPicker(const QString& hint, MeshPicker picked) {
    pickHint_ = hint;
    picked_ = std::move(picked);
    setCursor(picked_ ? Qt::CrossCursor : Qt::ArrowCursor);
    if (picked_) {
        std::ignore = editor_.surface();
        setFocus();
    }
    update();
    Q_EMIT changed();
}

void Viewport::abandonGesture() {
    if (std::exchange(gesture_, Gesture::None) == Gesture::Tool) heldTool_->cancel();
    frames_.setHeld(false);
}

void Viewport::followRig() {
    const Rig& rig = document_.rig();
    // An undo, or a job's result, has taken away what the tool holds. Fresh weights alone have not.
    if (!toolActing_ && gesture_ == Gesture::Tool && document_.revision() != revision_) {
        gesture_ = Gesture::None;
        frames_.setHeld(false);
    }
    revision_ = document_.revision();
    if (!toolActing_) tool().leave();
    if (rig.scene != drawn_.scene || bounds_.isEmpty()) {
        const Box before = std::exchange(bounds_, framedBounds(rig));
        camera_.sceneSize = bounds_.sizes().maxCoeff();
        if (!before.isApprox(bounds_)) return frameAll();
    }
    const bool weightsShow = document_.mode() == Mode::Weights && rig.weights != drawn_.weights;
    rig.scene != drawn_.scene || weightsShow || !document_.pose().empty() ? redraw() : update();
}

void Viewport::redraw() {
    drawn_ = document_.rig();
    camera_.size = Vec2(look_.split ? width() / 2 : width(), height());
    View view{drawn_,
              drivenPose(drawn_.skeleton, document_.pose()),
              camera_,
              look_,
              document_.selected(),
              editor_.workspace().stage.overlay()};
    const bool all = look_.weights == WeightColours::AllJoints || view.joint < 0;
    view.look.weights = document_.mode() != Mode::Weights ? WeightColours::None
                        : all                             ? WeightColours::AllJoints
                                                          : WeightColours::OneJoint;
    if (isVisible()) frames_.request(std::move(view), static_cast<float>(devicePixelRatioF()));
}

void Viewport::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const auto& [view, image] = frames_.frame();
    if (image.deviceIndependentSize() != size()) painter.fillRect(rect(), colourOf(backgroundColour));
    if (!failure_.isEmpty()) {
        painter.fillRect(rect(), colourOf(backgroundColour));
        return painter.drawText(rect().adjusted(30, 30, -30, -30),
                                Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap, failure_);
    }
    if (image.isNull()) return;
    painter.drawImage(0, 0, image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!view.look.split) return paintPane(painter, view);
    for (const QString& title : {tr("Linear blend"), tr("Dual quaternion")}) {
        painter.setClipRect(QRectF(0, 0, view.camera.size.x(), height()));
        paintPane(painter, view);
        paintLabel(painter, {10, 10}, title);
        painter.translate(view.camera.size.x(), 0);
        painter.fillRect(QRectF(-1, 0, 1, height()), QColor(15, 16, 20));
    }
}

void Viewport::paintPane(QPainter& painter, const View& view) const {
    if (!document_.hasMesh() && !document_.hasSkeleton()) return;
    const Camera& camera = view.camera;
    // Bones stay with the mesh in the image, which may be a frame behind the document.
    const bool present = view.rig.scene == document_.rig().scene;
    const Skeleton& skeleton = present && view.pose.empty() ? document_.rig().skeleton : view.rig.skeleton;
    paintGhosts(painter, camera, view.overlay.ghosts, skeleton);
    if (showsSkeleton_)
        paintSkeleton(
            painter, camera, skeleton, view.pose,
            {document_.selected(), tool().hovered(), view.look.weights != WeightColours::None || view.overlay.colours});
    if (present && !picked_ && (showsSkeleton_ || document_.mode() == Mode::Weights)) tool().paint(painter, camera);
    if (const int joint = tool().hovered(); joint >= 0 && joint < skeleton.size() && gesture_ == Gesture::None)
        paintLabel(painter, camera.project(posedFrames(skeleton, view.pose)[joint].translation()) + Vec2(12, -30),
                   QString::fromStdString(skeleton.joints[joint].name));
    if (view.look.weights == WeightColours::OneJoint && view.rig.weights) paintHeatScale(painter, camera);
    if (picked_) paintLabel(painter, {10, 40}, pickHint_);
    paintAxes(painter, camera);
}

void Viewport::resizeEvent(QResizeEvent*) {
    framed_ ? frameAll() : redraw();
}

Pointer Viewport::pointerOf(const QSinglePointEvent& event) const {
    const QPointF start = gesture_ == Gesture::None ? event.position() : pressed_;
    const double paneLeft = look_.split && start.x() >= camera_.size.x() ? camera_.size.x() : 0;
    return {camera_, Vec2(event.position().x() - paneLeft, event.position().y()), event.modifiers()};
}

Viewport::Gesture Viewport::begin(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    const bool alt = pointer.modifiers.testFlag(Qt::AltModifier), shift = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (event.button() == Qt::RightButton) return alt ? Gesture::Zoom : Gesture::Pan;
    if (event.button() == Qt::MiddleButton)
        return alt || shift                                      ? Gesture::Pan
               : pointer.modifiers.testFlag(Qt::ControlModifier) ? Gesture::Zoom
                                                                 : Gesture::Orbit;
    if (event.button() != Qt::LeftButton) return Gesture::None;
    if (alt) return Gesture::Orbit;
    if (const auto viewpoint = axisKnobAt(camera_, pointer.place)) {
        lookFrom(*viewpoint);
        return Gesture::None;
    }
    if (const auto hit = picked_ ? editor_.hit(pointer.ray()) : std::nullopt) {
        const auto picked = picked_;
        setPicker({}, nullptr);
        picked({editor_.surface()->vertexAt(*hit), hit->position});
        return Gesture::None;
    }
    const QScopedValueRollback acting(toolActing_, true);
    heldTool_ = &tool();
    const bool toolShows = !picked_ && (showsSkeleton_ || document_.mode() == Mode::Weights);
    return toolShows && heldTool_->press(pointer) ? Gesture::Tool : shift ? Gesture::Pan : Gesture::Orbit;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::None) return abandonGesture(); // A second button gives up, as in Blender.
    pressed_ = last_ = event->position();
    button_ = event->button();
    gesture_ = begin(*event);
    frames_.setHeld(gesture_ != Gesture::None);
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(last_, event->position());
    const Vec2 pixels(moved.x(), moved.y());
    const QScopedValueRollback acting(toolActing_, true);
    switch (gesture_) {
    case Gesture::None: tool().hover(pointerOf(*event)); return update();
    case Gesture::Tool: heldTool_->drag(pointerOf(*event)); return update();
    case Gesture::Pan: camera_.pan(pixels); break;
    case Gesture::Zoom: camera_.zoom(std::exp(0.006f * (pixels.x() - pixels.y())), camera_.size / 2); break;
    case Gesture::Orbit:
        if ((event->position() - pressed_).manhattanLength() < 3) return;
        camera_.orbit(pixels);
        setOrthographic(false);
    }
    framed_ = false;
    redraw();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_) return;
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    const QScopedValueRollback acting(toolActing_, true);
    if (ended == Gesture::Tool) heldTool_->release();
    const bool clickedNothing = ended == Gesture::Orbit && button_ == Qt::LeftButton && !picked_ &&
                                (event->position() - pressed_).manhattanLength() < 3;
    if (clickedNothing) document_.select(-1);
    frames_.setHeld(false);
    update();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    camera_.zoom(std::pow(1.2f, static_cast<float>(event->angleDelta().y()) / 120), pointerOf(*event).place);
    framed_ = false;
    redraw();
}

void Viewport::leaveEvent(QEvent*) {
    tool().leave();
    update();
}

bool Viewport::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::ScreenChangeInternal) redraw();
    // No shortcut fires in the middle of a gesture, and Escape ends one before it cancels any job.
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const bool escape = key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (!key || !(gesture_ == Gesture::Tool || (escape && picked_))) return handled;
    if (escape && event->type() == QEvent::KeyPress) {
        abandonGesture();
        setPicker({}, nullptr);
    }
    event->accept();
    return true;
}

} // namespace marrow
