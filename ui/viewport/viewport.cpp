#include "ui/viewport/viewport.h"

#include "core/edit/limbs.h"
#include "core/model/parts.h"
#include "ui/render/skeleton_painter.h"
#include "ui/tools/handle_tool.h"
#include "ui/tools/joint_tool.h"
#include "ui/tools/muscle_tool.h"
#include "ui/tools/paint_tool.h"
#include "ui/tools/pose_tool.h"
#include "ui/tools/region_tools.h"
#include "ui/tools/skin_drag_tool.h"
#include "ui/viewport/gpu_canvas.h"
#include "ui/viewport/heads_up.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QtGui/qevent.h>

namespace marrow {

Viewport::Viewport(Editor& editor)
    : editor_(editor), document_(editor.document()), jointTool_(std::make_unique<JointTool>(editor)),
      poseTool_(std::make_unique<PoseTool>(editor)), skinTools_{std::make_unique<PaintTool>(editor),
                                                                std::make_unique<LassoTool>(editor),
                                                                std::make_unique<SkinDragTool>(editor),
                                                                std::make_unique<MuscleTool>(editor)},
      partTools_{std::make_unique<PieceTool>(editor), std::make_unique<RegionBrushTool>(editor),
                 std::make_unique<LassoTool>(editor)},
      frames_(drawsFromTextures()) {
    if (frames_.shared()) canvas_ = newGpuCanvas(this, frames_, [this](QPainter& painter) { paintOver(painter); });
    handleTool_ = std::make_unique<HandleTool>(editor);
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    camera_.lookFrom(Viewpoint::ThreeQuarter);
    followRig();

    const Stage* stage = &editor.workspace().stage;
    connect(&frames_, &FrameSource::arrived, this, &Viewport::refresh);
    connect(&frames_, &FrameSource::failed, this, [this](const QString& reason) {
        document_.fail(failure_ = reason);
        refresh();
    });
    connect(&editor, &Editor::changed, this, [this] {
        const bool recolour = document_.mode() == Mode::Parts && drawn_.scene == document_.rig().scene &&
                              partColours() != frames_.frame().view.overlay.colours;
        recolour ? redraw() : refresh();
    });
    connect(&editor, &Editor::regionChanged, this, &Viewport::redraw);
    connect(&document_, &Document::rigChanged, this, &Viewport::followRig);
    connect(&document_, &Document::poseChanged, this, &Viewport::redraw);
    connect(&document_, &Document::swingChanged, this, &Viewport::redraw);
    connect(&document_, &Document::replaced, this, [this] {
        camera_.closeUp = false;
        frontUnasked_ = hasSideView();
        camera_.lookFrom(frontUnasked_ ? Viewpoint::Front : Viewpoint::ThreeQuarter);
        bounds_.setEmpty();
        editor_.workspace().stage.show({});
        setPicker({}, nullptr);
    });
    connect(&document_, &Document::selectionChanged, this,
            [this] { document_.mode() == Mode::Weights ? redraw() : refresh(); });
    connect(&document_, &Document::modeChanged, this, &Viewport::followMode);
    connect(stage, &Stage::handlesChanged, this, &Viewport::refresh);
    connect(stage, &Stage::frameRequested, this, [this](const Box& box, const Vec3& from) {
        if (std::exchange(showsSkeleton_, false)) // Bones would hide what is framed.
            connect(
                &document_, &Document::modeChanged, this, [this] { setShowsSkeleton(true); }, Qt::SingleShotConnection);
        camera_.lookAlong(-from);
        camera_.orthographic = frontUnasked_ = framed_ = false;
        frame(box);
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
    frontUnasked_ = false;
    if (viewpoint == Viewpoint::ThreeQuarter && hasSideView()) frontAndSide_ = false;
    keepFramed();
    Q_EMIT changed();
}

void Viewport::setOrthographic(bool orthographic) {
    if (std::exchange(camera_.orthographic, orthographic) == orthographic) return;
    redraw();
    Q_EMIT changed();
}

void Viewport::frameAll() {
    Box box = bounds_;
    if (const Skeleton& skeleton = document_.rig().skeleton; !document_.pose().empty())
        for (int joint = 0; const Affine& posed : posedFrames(skeleton, document_.pose()))
            if (skeleton.joints[joint++].kind != JointKind::Control) box.extend(Vec3(posed.translation()));
    if (framedCompanion_) {
        const Box own = framedBounds(*framedCompanion_);
        box.extend(own.transformed(placeBeside(bounds_, own)));
    }
    if (std::exchange(camera_.closeUp, false)) {
        camera_.lookFrom(hasSideView() ? Viewpoint::Front : Viewpoint::ThreeQuarter);
        editor_.setRegion(nullptr);
    }
    frame(box);
    framed_ = true;
    redraw();
}

void Viewport::keepFramed() {
    framed_ ? frameAll() : redraw();
}

void Viewport::frameSelection() {
    if (document_.selected() < 0) return frameAll();
    const Skeleton& skeleton = document_.rig().skeleton;
    std::vector<int> joints;
    for (const int joint : document_.selection()) {
        const Joint& own = skeleton.joints[joint];
        // A bone, or all of something small, such as a hand.
        for (const int below : jointsFrom(skeleton, joint))
            if (const Joint& other = skeleton.joints[below];
                other.parent == joint || own.role.starts_with("hand_") ||
                (other.position - own.position).norm() < 0.13f * camera_.sceneSize)
                joints.push_back(below);
    }
    frameJoints(joints);
}

void Viewport::frameJoints(const std::vector<int>& joints) {
    const auto frames = posedFrames(document_.rig().skeleton, document_.pose());
    Box box;
    for (const int joint : joints) box.extend(Vec3(frames[joint].translation()));
    const Vec3 margin =
        Vec3::Constant(std::max(0.1f * box.sizes().norm(), (joints.size() > 5 ? 0.008f : 0.03f) * camera_.sceneSize));
    frame(Box(box.min() - margin, box.max() + margin));
    framed_ = false;
    redraw();
}

void Viewport::frame(const Box& box) {
    camera_.size = paneSize();
    Camera side = sideCamera(camera_);
    side.frame(box);
    camera_.frame(box);
    if (hasSideView()) camera_.distance = std::max(camera_.distance, side.distance);
}

void Viewport::closeUp(Side hand) {
    const Skeleton& skeleton = document_.rig().skeleton;
    const int wrist = skeleton.findRole(onSide("hand", hand));
    if (wrist < 0) return;
    const Mat3 posed = skinningTransforms(skeleton, document_.pose())[wrist].linear();
    camera_.lookAlong(-(posed * backOfHand(skeleton, hand)).normalized());
    camera_.closeUp = true;
    const auto joints = jointsFrom(skeleton, wrist);
    frameJoints(joints);
    // A thigh that the hand rests on is dimmed, and safe from brushes.
    std::vector<int> skin;
    const auto& weights = document_.rig().weights;
    for (int vertex = 0; weights && vertex < weights->vertexCount(); ++vertex)
        if (const int joint = weights->of(vertex)[0].joint;
            joint == skeleton.joints[wrist].parent || std::ranges::binary_search(joints, joint))
            skin.push_back(vertex);
    editor_.selectRegion(skin, Selecting::Anew);
    Q_EMIT changed();
}

void Viewport::setFrontAndSide(bool both) {
    frontAndSide_ = both;
    if (hasSideView()) camera_.lookFrom(Viewpoint::Front);
    frameAll();
    Q_EMIT changed();
}

void Viewport::setShowsAxes(bool shown) {
    showsAxes_ = shown;
    refresh();
    Q_EMIT changed();
}

Tool& Viewport::tool() const {
    switch (document_.mode()) {
    case Mode::Joints: return *jointTool_;
    case Mode::Pose: return *poseTool_;
    case Mode::Weights: return *skinTools_[static_cast<int>(editor_.settings().skinTool)];
    case Mode::Parts: break;
    }
    return *partTools_[static_cast<int>(editor_.settings().partTool)];
}

bool Viewport::toolShows() const {
    return !picked_ && (showsSkeleton_ || document_.mode() == Mode::Weights || document_.mode() == Mode::Parts);
}

bool Viewport::hasSideView() const {
    return frontAndSide_ && document_.mode() == Mode::Joints && document_.hasSkeleton() && !look_.split &&
           !camera_.closeUp;
}

Vec2 Viewport::paneSize() const {
    return Vec2(look_.split || hasSideView() ? width() / 2 : width(), height());
}

void Viewport::moveCamera(const Camera& moved) {
    camera_.target = moved.target;
    camera_.distance = moved.distance;
    // Zooming out of a close-up brings the body back.
    if (camera_.distance > camera_.sceneSize && std::exchange(camera_.closeUp, false)) editor_.setRegion(nullptr);
    framed_ = false;
    redraw();
}

void Viewport::followMode() {
    if (!toolActing_) abandonGesture();
    if (document_.mode() == Mode::Weights) std::ignore = editor_.surface();
    if (camera_.closeUp && !toolActing_) frameAll();
    if (framed_ && hasSideView() && !camera_.orthographic) {
        camera_.lookFrom(Viewpoint::Front);
        frontUnasked_ = true;
    } else if (!hasSideView() && std::exchange(frontUnasked_, false) && framed_) {
        camera_.lookFrom(Viewpoint::ThreeQuarter);
    }
    keepFramed();
    Q_EMIT changed();
}

VertexColours Viewport::partColours() {
    const auto& parts = document_.rig().parts;
    if (document_.mode() != Mode::Parts || !editor_.settings().partColours || !showsParts(document_.rig())) return {};
    if (partColours_.first != parts) {
        std::vector<Vec3> palette, colours;
        for (const Part& part : parts->list) palette.push_back(colourOf(part));
        for (const int part : parts->ofVertex) colours.push_back(palette[part]);
        partColours_ = {parts, std::make_shared<const std::vector<Vec3>>(std::move(colours))};
    }
    return partColours_.second;
}

void Viewport::setLook(const Look& look) {
    look_ = look;
    editor_.skinning = look.split ? Skinning::Linear : look.skinning;
    keepFramed();
    Q_EMIT changed();
}

void Viewport::setShowsSkeleton(bool shown) {
    showsSkeleton_ = shown;
    refresh();
    Q_EMIT changed();
}

QString Viewport::hint() const {
    if (picked_) return pickHint_;
    if (!document_.hasSkeleton() && (!document_.hasMesh() || editor_.settings().partTool == PartTool::Piece))
        return document_.hasMesh() ? tr("Pick a target and click Rig. Drag to orbit, and turn the wheel to zoom.")
                                   : QString();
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
    refresh();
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
    rig.scene != drawn_.scene || rig.parts != drawn_.parts || weightsShow || !document_.pose().empty() ? redraw()
                                                                                                       : refresh();
}

void Viewport::redraw() {
    drawn_ = document_.rig();
    camera_.size = paneSize();
    View view{drawn_,
              drivenPose(drawn_.skeleton, document_.shownPose()),
              camera_,
              look_,
              document_.selected(),
              editor_.workspace().stage.overlay(),
              editor_.region()};
    view.expression = document_.expression();
    envelope_.addTo(view);
    view.look.sideView = hasSideView();
    view.look.floor = look_.floor && !camera_.closeUp;
    if (!view.overlay.colours) view.overlay.colours = partColours();
    const bool all = look_.weights == WeightColours::AllJoints || view.joint < 0;
    view.look.weights = document_.mode() != Mode::Weights ? WeightColours::None
                        : all                             ? WeightColours::AllJoints
                                                          : WeightColours::OneJoint;
    if (window()->isVisible()) frames_.request(std::move(view), static_cast<float>(devicePixelRatioF()));
}

void Viewport::refresh() {
    canvas_ ? canvas_->update() : update();
}

void Viewport::paintEvent(QPaintEvent*) {
    if (canvas_) return;
    QPainter painter(this);
    if (frames_.frame().size != size()) painter.fillRect(rect(), colourOf(backgroundColour));
    painter.drawImage(0, 0, frames_.frame().image);
    paintOver(painter);
}

void Viewport::paintOver(QPainter& painter) {
    const View& view = frames_.frame().view;
    if (!failure_.isEmpty()) {
        painter.fillRect(rect(), colourOf(backgroundColour));
        return painter.drawText(rect().adjusted(30, 30, -30, -30),
                                Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap, failure_);
    }
    if (frames_.frame().size.isEmpty()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (!view.look.split && !view.look.sideView) return paintPane(painter, view, view.camera);
    for (const bool second : {false, true}) {
        const Camera camera = second && view.look.sideView ? sideCamera(view.camera) : view.camera;
        painter.setClipRect(QRectF(0, 0, camera.size.x(), height()));
        paintPane(painter, view, camera);
        const QString title = !view.look.split ? viewName(camera) : second ? tr("Dual quaternion") : tr("Linear blend");
        if (!title.isEmpty()) paintLabel(painter, {10, 10}, title);
        painter.translate(camera.size.x(), 0);
        painter.fillRect(QRectF(-1, 0, 1, height()), QColor(15, 16, 20));
    }
}

void Viewport::paintPane(QPainter& painter, const View& view, const Camera& camera) const {
    if (!document_.hasMesh() && !document_.hasSkeleton()) return;
    // Bones stay with the mesh in the image, which may be a frame behind the document.
    const bool present = view.rig.scene == document_.rig().scene;
    const Skeleton& skeleton = present && view.pose.empty() ? document_.rig().skeleton : view.rig.skeleton;
    paintGhosts(painter, camera, view.overlay.ghosts, skeleton);
    if (document_.mode() == Mode::Parts)
        paintCuts(painter, camera, view.rig, view.overlay.cut);
    else if (showsSkeleton_)
        paintSkeleton(painter, camera, skeleton, view.pose,
                      {document_.selected(), tool().hovered(),
                       view.look.weights != WeightColours::None || view.overlay.colours, document_.selection(),
                       showsAxes_});
    if (present && toolShows()) tool().paint(painter, camera);
    handleTool_->paint(painter, camera);
    if (camera.closeUp) paintLabel(painter, {10, 10}, tr("Close-up. A shows the whole body again."));
    if (const int joint = tool().hovered(); joint >= 0 && joint < skeleton.size() && gesture_ == Gesture::None)
        paintLabel(painter, camera.project(posedFrames(skeleton, view.pose)[joint].translation()) + Vec2(12, -30),
                   QString::fromStdString(skeleton.joints[joint].name));
    if (view.look.weights == WeightColours::OneJoint && view.rig.weights) paintHeatScale(painter, camera);
    if (picked_) paintLabel(painter, {10, 40}, pickHint_);
    paintAxes(painter, camera);
}

void Viewport::resizeEvent(QResizeEvent*) {
    if (canvas_) canvas_->setGeometry(rect());
    keepFramed();
}

Pointer Viewport::pointerOf(const QSinglePointEvent& event) const {
    const QPointF start = gesture_ == Gesture::None ? event.position() : pressed_;
    const bool second = (look_.split || hasSideView()) && start.x() >= camera_.size.x();
    return {second && hasSideView() ? sideCamera(camera_) : camera_,
            Vec2(event.position().x() - (second ? camera_.size.x() : 0), event.position().y()), event.modifiers()};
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
    if (const auto viewpoint = axisKnobAt(pointer.camera, pointer.place)) {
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
    heldTool_ = handleTool_.get();
    if (heldTool_->press(pointer)) return Gesture::Tool;
    heldTool_ = &tool();
    return toolShows() && heldTool_->press(pointer) ? Gesture::Tool : shift ? Gesture::Pan : Gesture::Orbit;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::None) return abandonGesture(); // A second button gives up, as in Blender.
    pressed_ = last_ = event->position();
    button_ = event->button();
    gesture_ = begin(*event);
    frames_.setHeld(gesture_ != Gesture::None);
    refresh();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(last_, event->position());
    const Vec2 pixels(moved.x(), moved.y());
    if (document_.mode() == Mode::Parts) std::ignore = editor_.surface(); // Ahead of a click.
    const QScopedValueRollback acting(toolActing_, true);
    Camera camera = pointerOf(*event).camera;
    switch (gesture_) {
    case Gesture::None: tool().hover(pointerOf(*event)); return refresh();
    case Gesture::Tool: heldTool_->drag(pointerOf(*event)); return refresh();
    case Gesture::Pan: camera.pan(pixels); break;
    case Gesture::Zoom: camera.zoom(std::exp(0.006f * (pixels.x() - pixels.y())), camera_.size / 2); break;
    case Gesture::Orbit:
        if ((event->position() - pressed_).manhattanLength() < 3) return;
        camera_.orbit(pixels);
        if (!hasSideView()) setOrthographic(false);
    }
    moveCamera(camera);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_) return;
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    const QScopedValueRollback acting(toolActing_, true);
    if (ended == Gesture::Tool) heldTool_->release();
    const bool clickedNothing = ended == Gesture::Orbit && button_ == Qt::LeftButton && !picked_ &&
                                (event->position() - pressed_).manhattanLength() < 3;
    if (clickedNothing) tool().click(pointerOf(*event));
    frames_.setHeld(false);
    refresh();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    Pointer pointer = pointerOf(*event);
    pointer.camera.zoom(std::pow(1.2f, static_cast<float>(event->angleDelta().y()) / 120), pointer.place);
    moveCamera(pointer.camera);
}

void Viewport::leaveEvent(QEvent*) {
    tool().leave();
    refresh();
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
