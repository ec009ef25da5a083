#pragma once

#include "core/model/rig.h"
#include "core/rigging/skin/bind.h"
#include "ui/document/lazy.h"

#include <QObject>
#include <optional>

class QUndoStack;

namespace marrow {

struct CreatureAnalysis;

/// What the mouse does in the viewport. Joints and parts are edited in the bind pose; the others show the pose.
enum class Mode { Joints, Pose, Weights, Parts };

/// Whether an edit's weights suit its skeleton. Stale ones are rebound in the background, except where painted.
enum class WeightsAre { Fresh, Stale };

/// What an edit replaces. Until they are rebound, stale weights must still be valid for the skeleton, or null.
struct Change {
    Rig rig;
    WeightsAre weights = WeightsAre::Fresh;
    /// Of `rig.scene`, if they are at hand. Otherwise the earlier ones are kept for as long as the scene is the same.
    std::shared_ptr<const Shape> shape = nullptr;
    std::shared_ptr<const CreatureAnalysis> creature = nullptr;
};

/// The open character and its history. It only holds state, and belongs to the window's thread: a job takes copies.
class Document final : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Rig& rig() const { return state_.rig; }
    [[nodiscard]] bool hasMesh() const { return !rig().scene->meshes.empty(); }
    [[nodiscard]] bool hasSkeleton() const { return rig().skeleton.size() > 0; }
    /// The Shape of `rig().scene`; never null. A job captures it and calls `get`.
    [[nodiscard]] std::shared_ptr<Lazy<Shape>> shape() const { return state_.shape; }
    /// What the creature rigger last found in this scene, or null.
    [[nodiscard]] std::shared_ptr<const CreatureAnalysis> creature() const { return state_.creature; }

    /// Starts again with another character, without history.
    void reset(Rig rig, const QString& file);
    /// One undo step, named `text`.
    void apply(const QString& text, Change change);
    /// Shows a step of a gesture. `commitPreview` makes all of them one undo step, if there were any.
    void preview(Change change);
    void commitPreview(const QString& text);
    void cancelPreview();
    [[nodiscard]] bool previewing() const { return beforePreview_.has_value(); }
    [[nodiscard]] QUndoStack& undoStack() const { return *undoStack_; }
    /// Rises with every edit, undo and preview, so a job can tell whether its input is still the present.
    [[nodiscard]] int revision() const { return revision_; }

    [[nodiscard]] bool weightsStale() const { return state_.weights == WeightsAre::Stale; }
    /// Completes the last edit with weights that suit it. This is no step of its own.
    void refreshWeights(std::shared_ptr<const Weights> weights);

    [[nodiscard]] const QString& file() const { return file_; }  ///< Opened or last saved; empty for the sample.
    [[nodiscard]] int edition() const { return state_.edition; } ///< Names the content: undo brings the earlier back.
    [[nodiscard]] bool modified() const { return edition() != savedEdition_; }
    /// Notes that `file` holds `edition`. No edition is negative, so -1 marks the document as unsaved.
    void markSaved(const QString& file, int edition);

    /// The selected joints. The last one leads: it is the one that forms show and brushes paint.
    [[nodiscard]] const std::vector<int>& selection() const { return selection_; }
    [[nodiscard]] int selected() const { return selection_.empty() ? -1 : selection_.back(); }
    [[nodiscard]] bool isSelected(int joint) const { return std::ranges::count(selection_, joint) > 0; }
    void select(int joint) { selectAll({joint}); }
    void selectAll(std::vector<int> joints);
    void toggleSelected(int joint);
    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// Empty in Mode::Joints and Mode::Parts. A pose is never saved, and never changes the bind pose.
    [[nodiscard]] const Pose& pose() const { return pose_; }
    /// Not an undo step. A pose that is not empty leaves those two modes.
    void setPose(Pose pose);
    /// Makes the way from `before` to the present pose one undo step.
    void commitPose(const QString& text, Pose before);
    /// The pose as it is drawn: with its chains where `showSwing` last had them, until the pose is set again.
    [[nodiscard]] const Pose& shownPose() const { return swung_.empty() || pose_.empty() ? pose_ : swung_; }
    void showSwing(Pose swung) {
        swung_ = std::move(swung);
        Q_EMIT swingChanged();
    }

    /// The morph targets that are shown. Like the pose it is never saved, and `poseChanged` tells of a change.
    [[nodiscard]] const MorphWeights& expression() const { return expression_; }
    void setExpression(MorphWeights expression);

    /// Adds a line to the list of warnings.
    void warn(const QString& text) { Q_EMIT warned(text); }
    /// Tells the user that what they asked for could not be done, without blocking.
    void fail(const QString& text) { Q_EMIT failed(text); }

    SkinOptions skinOptions; ///< For rigging, and for the weights that follow an edit.

Q_SIGNALS:
    void replaced(); ///< By `reset`, just before `rigChanged`.
    void rigChanged();
    void savedChanged();
    void selectionChanged();
    void modeChanged();
    void poseChanged();
    void swingChanged();
    void warned(const QString& text);
    void failed(const QString& text);

private:
    struct State {
        Rig rig;
        WeightsAre weights = WeightsAre::Fresh;
        std::shared_ptr<Lazy<Shape>> shape;
        std::shared_ptr<const CreatureAnalysis> creature;
        int edition = 0;
    };

    [[nodiscard]] State after(Change change);
    State exchange(State next);

    State state_;
    std::optional<State> beforePreview_;
    QUndoStack* undoStack_;
    QString file_;
    Pose pose_, swung_;
    MorphWeights expression_;
    Mode mode_ = Mode::Joints;
    std::vector<int> selection_;
    int revision_ = 0;
    int editions_ = 0;
    int savedEdition_ = 0;
};

} // namespace marrow
