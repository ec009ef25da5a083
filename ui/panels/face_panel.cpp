#include "ui/panels/face_panel.h"

#include "core/pipeline/faces.h"
#include "core/rigging/face/landmarks.h"
#include "ui/panels/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QToolButton>

namespace marrow {
namespace {

class FacePanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::FacePanel)

public:
    explicit FacePanel(Workspace& workspace) : workspace_(workspace), document_(workspace.document) {
        QBoxLayout* column = columnIn(this);
        column->addWidget(status_ = newNote());
        rig_ = offer("rigFace", tr("Rig Face"));
        edit_ = offer("editLandmarks", tr("Move Landmarks"));
        remove_ = offer("removeFace", tr("Remove Face"));
        edit_->setCheckable(true);
        column->addWidget(wideButton(rig_));
        column->addLayout(rowOf({wideButton(edit_), wideButton(remove_)}));
        column->addLayout(rowOf({eyes_ = choice("faceEyes", tr("Eyes")), mouth_ = choice("faceMouth", tr("Mouth")),
                                 mirror_ = choice("faceMirror", tr("Mirror"))}));
        column->addWidget(inside_ = choice("faceInside", tr("Add lids and an inner mouth")));
        inside_->setToolTip(tr("Only where the model has none. This cuts the lips apart and adds vertices."));

        connect(rig_, &QAction::triggered, this, [this] { edit_->isChecked() && hasDraft() ? fit() : find(true); });
        connect(edit_, &QAction::toggled, this, &FacePanel::edit);
        connect(remove_, &QAction::triggered, this, [this] { apply(tr("Remove Face"), withoutFace(document_.rig())); });
        connect(&document_, &Document::rigChanged, this, &FacePanel::follow);
        connect(&document_, &Document::replaced, this, [this] { edit_->setChecked(false); });
        connect(&workspace.stage, &Stage::handleDragged, this, &FacePanel::drag);
        // The stage shows one panel's handles at a time.
        connect(&workspace.stage, &Stage::handlesChanged, this, [this] {
            if (workspace_.stage.handles().size() == 1) edit_->setChecked(false);
        });
        follow();
    }

private:
    static constexpr int eyeHandles = face::landmarkCount; ///< After the landmarks, one that moves each whole eye.

    void hideEvent(QHideEvent*) override { edit_->setChecked(false); }

    QAction* offer(const char* name, const QString& text) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        addAction(action);
        return action;
    }

    QCheckBox* choice(const char* name, const QString& text) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(true);
        connect(box, &QCheckBox::clicked, this, [this, box] {
            if (box != mirror_ && document_.rig().face) fit();
        });
        return box;
    }

    [[nodiscard]] bool hasDraft() const { return !draft_.empty(); }

    void follow() {
        const Rig& rig = document_.rig();
        if (rig.face) {
            draft_ = rig.face->landmarks;
            eyes_->setChecked(rig.face->eyes);
            mouth_->setChecked(rig.face->mouth);
        } else if (scene_.lock() != rig.scene) {
            draft_.clear();
            edit_->setChecked(false);
        }
        scene_ = rig.scene;
        for (QAction* action : {rig_, edit_}) action->setEnabled(canHaveFace(rig));
        remove_->setEnabled(rig.face != nullptr);
        describe();
        if (edit_->isChecked()) showHandles();
    }

    void describe() {
        const Rig& rig = document_.rig();
        for (QWidget* box : {eyes_, mouth_, mirror_}) box->setVisible(edit_->isChecked());
        status_->setText(edit_->isChecked() && !rig.face
                             ? tr("Drag the landmarks onto the eyes, brows, nose, lips and chin. Then click Rig Face.")
                         : edit_->isChecked() ? tr("Drag a landmark, and the face is fitted again.")
                         : rig.face           ? tr("Shapes added: %1. Joints added: %2.")
                                          .arg(countOf(rig.face->shapes))
                                          .arg(countOf(rig.face->joints))
                                    : tr("Adds a jaw, eyes, ARKit's shapes and visemes. The model's own shapes stay."));
    }

    void apply(const QString& text, Rig rig) {
        workspace_.player.setClip(nullptr);
        document_.apply(text, {std::move(rig), document_.weightsStale() ? WeightsAre::Stale : WeightsAre::Fresh});
    }

    void find(bool thenFit) {
        workspace_.jobs.run(
            tr("Rigging the face"), JobKind::Edit,
            [&networks = workspace_.networks, rig = document_.rig()](const Progress&) {
                return findFace(networks, withoutFace(rig), faceOptionsFor(rig, false));
            },
            [this, thenFit](const FaceRecord& found) {
                const bool seen = found.eyes || found.mouth;
                if (thenFit && !seen)
                    return document_.fail(tr("No face found. If there is one, click Move Landmarks and place them."));
                draft_ = found.landmarks;
                eyes_->setChecked(found.eyes || !seen);
                mouth_->setChecked(found.mouth || !seen);
                frame();
                thenFit ? fit() : showHandles();
            });
    }

    void fit() {
        if (!eyes_->isChecked() && !mouth_->isChecked()) return document_.fail(tr("Tick Eyes, Mouth or both."));
        workspace_.jobs.run(
            tr("Fitting the face"), JobKind::Edit,
            [rig = document_.rig(), found = FaceRecord{draft_, eyes_->isChecked(), mouth_->isChecked()},
             keepMesh = !inside_->isChecked()](const Progress& progress) {
                return withFace(rig, found, faceOptionsFor(rig, keepMesh), progress);
            },
            [this](Rig rig) { apply(tr("Rig Face"), std::move(rig)); });
    }

    void frame() {
        if (!hasDraft()) return;
        const Box box = boundsOf(draft_);
        const Vec3 margin = Vec3::Constant(0.2f * box.sizes().maxCoeff());
        workspace_.stage.frame({box.min() - margin, box.max() + margin},
                               faceOptionsFor(document_.rig(), false).upright.conjugate() * Vec3::UnitZ());
    }

    void edit(bool on) {
        describe();
        if (!on && workspace_.stage.handles().size() > 1) workspace_.stage.showHandles({});
        if (!on) return;
        workspace_.player.setClip(nullptr);
        document_.setPose({});
        document_.setExpression({});
        if (!hasDraft()) return find(false);
        frame();
        showHandles();
    }

    [[nodiscard]] face::Landmarks landmarks() const {
        face::Landmarks all;
        std::ranges::copy(draft_, all.begin());
        return all;
    }

    void showHandles() {
        if (!edit_->isChecked() || !hasDraft()) return;
        std::vector<StageHandle> handles;
        for (const Vec3& landmark : draft_) handles.push_back({landmark});
        for (const int side : {0, 1}) handles.push_back({face::eyeCentre(landmarks(), side)});
        workspace_.stage.showHandles(std::move(handles));
    }

    void drag(int handle, const Vec3& position, bool dropped) {
        using namespace face;
        if (!edit_->isChecked() || !hasDraft()) return;
        const Vec3 move = position - workspace_.stage.handles()[handle].position;
        const Vec3 left = (eyeCentre(landmarks(), 0) - eyeCentre(landmarks(), 1)).normalized();
        std::vector<int> carried{handle};
        if (handle == LipLine)
            carried = {
                LipLine, UpperLip, LowerLip, MouthCorner, sided(MouthCorner, 1), LipLineSide, sided(LipLineSide, 1)};
        if (handle >= eyeHandles) carried.clear();
        for (int step = 0; step < 8 && handle >= eyeHandles; ++step)
            carried.push_back(sided(Eye + step, handle - eyeHandles));
        for (const int landmark : carried) {
            draft_[landmark] += move;
            if (mirror_->isChecked() && std::ranges::count(carried, mirrorOf(landmark)) == 0)
                draft_[mirrorOf(landmark)] += move - 2 * move.dot(left) * left;
        }
        showHandles();
        if (dropped && document_.rig().face) fit();
    }

    Workspace& workspace_;
    Document& document_;
    std::vector<Vec3> draft_;          ///< The landmarks as they are shown; empty if there are none yet.
    std::weak_ptr<const Scene> scene_; ///< What they were placed on.
    QLabel* status_ = nullptr;
    QAction *rig_ = nullptr, *edit_ = nullptr, *remove_ = nullptr;
    QCheckBox *eyes_ = nullptr, *mouth_ = nullptr, *mirror_ = nullptr, *inside_ = nullptr;
};

} // namespace

QWidget* makeFacePanel(Workspace& workspace) {
    return new FacePanel(workspace);
}

} // namespace marrow
