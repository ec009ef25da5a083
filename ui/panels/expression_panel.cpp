#include "core/animation/body_axes.h"
#include "core/animation/face_clips.h"
#include "core/model/face_shapes.h"
#include "core/rigging/face/landmarks.h"
#include "ui/panels/face_panel.h"
#include "ui/panels/widgets.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSlider>
#include <QToolButton>

namespace marrow {
namespace {

class ExpressionPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::ExpressionPanel)

public:
    explicit ExpressionPanel(Workspace& workspace)
        : workspace_(workspace), document_(workspace.document), group_(new QComboBox), form_(new QFormLayout) {
        blink_ = offer("playBlink", tr("Blink"), [this] { play("blink"); });
        talk_ = offer("playTalk", tr("Talk"), [this] { play("talk"); });
        gaze_ = offer("gazeTarget", tr("Gaze Target"), [] {});
        gaze_->setCheckable(true);
        QAction* neutral = offer("neutralFace", tr("Neutral Face"), [this] {
            gaze_->setChecked(false);
            workspace_.player.setClip(nullptr);
            document_.setExpression({});
        });
        group_->setObjectName("shapeGroup");
        group_->setAccessibleName(tr("Shapes to show"));
        group_->addItems({tr("Eyes and brows"), tr("Jaw, cheeks and nose"), tr("Lips"), tr("Visemes")});
        QBoxLayout* column = columnIn(this);
        column->addLayout(rowOf({wideButton(blink_), wideButton(talk_)}));
        column->addLayout(rowOf({wideButton(gaze_), wideButton(neutral)}));
        column->addWidget(group_);
        column->addLayout(form_);
        for (const auto& shapes : {arkitShapes(), visemeShapes()})
            for (const std::string_view shape : shapes) addSlider(std::string(shape));

        connect(group_, &QComboBox::currentIndexChanged, this, &ExpressionPanel::showRows);
        connect(gaze_, &QAction::toggled, this, &ExpressionPanel::aim);
        connect(&document_, &Document::rigChanged, this, &ExpressionPanel::follow);
        connect(&document_, &Document::poseChanged, this, &ExpressionPanel::showValues);
        connect(&document_, &Document::replaced, this, [this] { gaze_->setChecked(false); });
        connect(&workspace.stage, &Stage::handleDragged, this, [this](int, const Vec3& place) {
            if (gaze_->isChecked()) lookAt(place);
        });
        connect(&workspace.stage, &Stage::handlesChanged, this, [this] {
            if (workspace_.stage.handles().size() > 1) gaze_->setChecked(false);
        });
        follow();
    }

private:
    void hideEvent(QHideEvent*) override { gaze_->setChecked(false); }

    QAction* offer(const char* name, const QString& text, const std::function<void()>& triggered) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        addAction(action);
        connect(action, &QAction::triggered, this, triggered);
        return action;
    }

    void addSlider(const std::string& shape) {
        auto* slider = sliders_[shape] = new QSlider(Qt::Horizontal);
        slider->setObjectName(QString::fromStdString(shape));
        slider->setAccessibleName(slider->objectName());
        slider->setRange(0, 100);
        form_->addRow(slider->objectName(), slider);
        connect(slider, &QSlider::valueChanged, this, [this, shape](int value) {
            workspace_.player.setPlaying(false);
            set({{shape, static_cast<float>(value) / 100}});
        });
    }

    void set(const MorphWeights& shapes) {
        MorphWeights expression = document_.expression();
        for (const auto& [name, weight] : inOwnNames(shapes, *document_.rig().scene)) expression[name] = weight;
        document_.setExpression(std::move(expression));
    }

    void follow() {
        const Rig& rig = document_.rig();
        gaze_->setEnabled(rig.skeleton.findRole("head") >= 0 && (hasEyeJoints() || (rig.face && rig.face->eyes)));
        if (!gaze_->isEnabled()) gaze_->setChecked(false);
        if (scene_.lock() == rig.scene) return;
        scene_ = rig.scene;
        shapes_ = faceShapesIn(*rig.scene);
        blink_->setEnabled(faceClip("blink", *rig.scene).has_value());
        talk_->setEnabled(faceClip("talk", *rig.scene).has_value());
        showRows();
    }

    void showRows() {
        for (const auto& [shape, slider] : sliders_) {
            const int group = shape.starts_with("eye") || shape.starts_with("brow") ? 0
                              : shape.starts_with("mouth")                          ? 2
                              : shape.starts_with("viseme")                         ? 3
                                                                                    : 1;
            form_->setRowVisible(slider, group == group_->currentIndex() && shapes_.contains(shape));
        }
    }

    void showValues() {
        for (const auto& [shape, name] : shapes_) {
            const auto found = document_.expression().find(name);
            const QSignalBlocker quiet(sliders_[shape]);
            sliders_[shape]->setValue(found == document_.expression().end() ? 0 : qRound(100 * found->second));
        }
    }

    void play(const char* name) {
        const auto clip = faceClip(name, *document_.rig().scene);
        if (!clip) return;
        workspace_.player.setClip(std::make_shared<Clip>(*clip));
        workspace_.player.setPlaying(true);
    }

    [[nodiscard]] bool hasEyeJoints() const {
        const Skeleton& skeleton = document_.rig().skeleton;
        return skeleton.findRole("eye_l") >= 0 && skeleton.findRole("eye_r") >= 0;
    }

    /// In the bind pose.
    [[nodiscard]] Vec3 eyeAt(int side) const {
        const Rig& rig = document_.rig();
        if (hasEyeJoints()) return rig.skeleton.joints[rig.skeleton.findRole(side == 0 ? "eye_l" : "eye_r")].position;
        return (rig.face->landmarks[face::sided(face::Eye, side)] +
                rig.face->landmarks[face::sided(face::Eye + 4, side)]) /
               2;
    }

    [[nodiscard]] Affine headMove() const {
        const Skeleton& skeleton = document_.rig().skeleton;
        return skinningTransforms(skeleton, document_.pose())[skeleton.findRole("head")];
    }

    void aim(bool on) {
        const Skeleton& skeleton = document_.rig().skeleton;
        if (on) {
            workspace_.player.setPlaying(false);
            const Vec3 ahead = uprightOf(skeleton).conjugate() * Vec3::UnitZ();
            return lookAt(headMove() * ((eyeAt(0) + eyeAt(1)) / 2 + 3 * (eyeAt(0) - eyeAt(1)).norm() * ahead));
        }
        if (workspace_.stage.handles().size() == 1) workspace_.stage.showHandles({});
        set(gazeShapes({0, 0}));
        Pose pose = document_.pose();
        for (int joint = 0; joint < countOf(pose); ++joint)
            if (skeleton.joints[joint].role == "eye_l" || skeleton.joints[joint].role == "eye_r") pose[joint] = {};
        document_.setPose(std::move(pose));
    }

    /// `toward` is (1, 0) for as far as eyes go to the character's left.
    static MorphWeights gazeShapes(const Vec2& toward) {
        const Vec2 more = toward.cwiseMax(0).cwiseMin(1), less = (-toward).cwiseMax(0).cwiseMin(1);
        return {{"eyeLookOutLeft", more.x()},  {"eyeLookInRight", more.x()},  {"eyeLookInLeft", less.x()},
                {"eyeLookOutRight", less.x()}, {"eyeLookUpLeft", more.y()},   {"eyeLookUpRight", more.y()},
                {"eyeLookDownLeft", less.y()}, {"eyeLookDownRight", less.y()}};
    }

    void lookAt(const Vec3& target) {
        const Skeleton& skeleton = document_.rig().skeleton;
        const Quat upright = uprightOf(skeleton);
        workspace_.stage.showHandles({{target, false}});
        if (hasEyeJoints())
            return document_.setPose(
                lookingAt(skeleton, document_.pose(), upright.conjugate() * Vec3::UnitZ(), target));
        const Vec3 way = upright * (headMove().inverse() * target - (eyeAt(0) + eyeAt(1)) / 2).normalized();
        set(gazeShapes(2 * way.head<2>()));
    }

    Workspace& workspace_;
    Document& document_;
    QComboBox* group_;
    QFormLayout* form_;
    QAction *blink_ = nullptr, *talk_ = nullptr, *gaze_ = nullptr;
    std::map<std::string, QSlider*> sliders_;
    std::map<std::string, std::string> shapes_; ///< As `faceShapesIn` has them for `scene_`.
    std::weak_ptr<const Scene> scene_;
};

} // namespace

QWidget* makeExpressionPanel(Workspace& workspace) {
    return new ExpressionPanel(workspace);
}

} // namespace marrow
