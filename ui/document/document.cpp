#include "ui/document/document.h"

#include "core/model/scene_shape.h"

#include <QUndoStack>

namespace marrow {
namespace {

/// A step that has already been made. Undoing and redoing it are the same swap.
class Swap final : public QUndoCommand {
public:
    Swap(const QString& text, std::function<void()> swap) : QUndoCommand(text), swap_(std::move(swap)) {}

    void undo() override { swap_(); }
    void redo() override {
        if (std::exchange(pushed_, true)) swap_();
    }

private:
    std::function<void()> swap_;
    bool pushed_ = false;
};

std::shared_ptr<Lazy<Shape>> lazyShape(const std::shared_ptr<const Scene>& scene, std::shared_ptr<const Shape> known) {
    return std::make_shared<Lazy<Shape>>([scene](const Progress& progress) { return buildShape(*scene, {}, progress); },
                                         std::move(known));
}

bool sameHierarchy(const Skeleton& a, const Skeleton& b) {
    return std::ranges::equal(a.joints, b.joints, {}, &Joint::parent, &Joint::parent);
}

} // namespace

Document::Document() : undoStack_(new QUndoStack(this)) {
    state_.shape = lazyShape(state_.rig.scene, nullptr);
}

void Document::reset(Rig rig, const QString& file) {
    beforePreview_.reset();
    undoStack_->clear();
    select(-1);
    setMode(Mode::Joints);
    setExpression({});
    state_ = after({std::move(rig)});
    ++revision_;
    markSaved(file, edition());
    Q_EMIT replaced();
    Q_EMIT rigChanged();
}

void Document::apply(const QString& text, Change change) {
    preview(std::move(change));
    commitPreview(text);
}

void Document::preview(Change change) {
    if (!beforePreview_) beforePreview_ = state_;
    exchange(after(std::move(change)));
}

void Document::commitPreview(const QString& text) {
    if (!beforePreview_) return;
    undoStack_->push(new Swap(text, [this, other = *std::exchange(beforePreview_, std::nullopt)]() mutable {
        cancelPreview();
        other = exchange(std::move(other));
    }));
    Q_EMIT rigChanged();
}

void Document::cancelPreview() {
    if (beforePreview_) exchange(*std::exchange(beforePreview_, std::nullopt));
}

void Document::refreshWeights(std::shared_ptr<const Weights> weights) {
    state_.rig.weights = std::move(weights);
    state_.weights = WeightsAre::Fresh;
    Q_EMIT rigChanged();
}

void Document::markSaved(const QString& file, int edition) {
    file_ = file;
    savedEdition_ = edition;
    Q_EMIT savedChanged();
}

void Document::selectAll(std::vector<int> joints) {
    std::erase_if(joints, [this](int joint) { return joint < 0 || joint >= rig().skeleton.size(); });
    if (std::exchange(selection_, joints) != joints) Q_EMIT selectionChanged();
}

void Document::toggleSelected(int joint) {
    auto joints = selection_;
    if (std::erase(joints, joint) == 0) joints.push_back(joint);
    selectAll(std::move(joints));
}

void Document::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode) return;
    if (mode == Mode::Joints || mode == Mode::Parts) setPose({});
    Q_EMIT modeChanged();
}

void Document::setPose(Pose pose) {
    if (countOf(pose) > rig().skeleton.size()) pose.resize(rig().skeleton.size());
    pose_ = std::move(pose);
    swung_.clear();
    if (!pose_.empty() && (mode_ == Mode::Joints || mode_ == Mode::Parts)) setMode(Mode::Pose);
    Q_EMIT poseChanged();
}

void Document::setExpression(MorphWeights expression) {
    if (std::exchange(expression_, expression) != expression) Q_EMIT poseChanged();
}

void Document::commitPose(const QString& text, Pose before) {
    undoStack_->push(
        new Swap(text, [this, other = std::move(before)]() mutable { setPose(std::exchange(other, pose_)); }));
}

Document::State Document::after(Change change) {
    State next{std::move(change.rig), change.weights, state_.shape, std::move(change.creature), ++editions_};
    const bool sameScene = next.rig.scene == state_.rig.scene;
    if (change.shape || !sameScene) next.shape = lazyShape(next.rig.scene, std::move(change.shape));
    if (!next.creature && sameScene) next.creature = state_.creature;
    // An edit that hands the stale weights on has not made them fresh.
    if (weightsStale() && sameScene && next.rig.weights == state_.rig.weights) next.weights = WeightsAre::Stale;
    return next;
}

Document::State Document::exchange(State next) {
    std::swap(state_, next);
    ++revision_;
    const auto wasSelected = selection_;
    const bool renumbered = !sameHierarchy(next.rig.skeleton, rig().skeleton);
    if (renumbered) pose_.clear();
    swung_.clear();
    if (renumbered)
        for (int& joint : selection_) joint = rig().skeleton.find(next.rig.skeleton.joints[joint].name);
    std::erase(selection_, -1);
    Q_EMIT rigChanged();
    Q_EMIT savedChanged();
    if (renumbered) Q_EMIT poseChanged();
    if (selection_ != wasSelected) Q_EMIT selectionChanged();
    return next;
}

} // namespace marrow
