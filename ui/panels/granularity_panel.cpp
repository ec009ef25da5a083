#include "ui/panels/granularity_panel.h"

#include "core/animation/refit.h"
#include "core/edit/joint_edits.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/creature/stance.h"
#include "ui/document/workspace.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace marrow {
namespace {

constexpr int sliderSteps = 100;

Skeleton cutAt(const CreatureAnalysis& analysis, int step) {
    return cutSkeleton(analysis, static_cast<float>(step) / sliderSteps);
}

/// The slider's step nearest to `step` that gives this many joints, or else `step`.
int stepGiving(const CreatureAnalysis& analysis, int joints, int step) {
    for (int away = 0; away <= sliderSteps; ++away)
        for (const int other : {step - away, step + away})
            if (other >= 0 && other <= sliderSteps && cutAt(analysis, other).size() == joints) return other;
    return step;
}

/// The rig with another skeleton, and without all that was tied to the old one: quick enough for each step of a drag.
Rig withCut(Rig rig, Skeleton cut) {
    for (const Joint& joint : rig.skeleton.joints) {
        const int heir = joint.pinned ? heirOf(joint, rig.skeleton, cut) : -1;
        if (heir >= 0) cut = withJointMoved(cut, heir, joint.position, Children::Stay);
    }
    rig.skeleton = std::move(cut);
    rig.weights = nullptr;
    rig.painted = nullptr;
    rig.lockedJoints.clear();
    rig.correctives.clear();
    rig.clips.clear();
    return rig;
}

} // namespace

GranularityPanel::GranularityPanel(Workspace& workspace)
    : workspace_(workspace), slider_(new QSlider(Qt::Horizontal)), status_(new QLabel) {
    slider_->setRange(0, sliderSteps);
    slider_->setValue(sliderSteps / 2);
    slider_->setSingleStep(5);
    slider_->setAccessibleName(tr("Granularity"));
    status_->setWordWrap(true);

    auto* layout = new QGridLayout(this);
    layout->addWidget(slider_, 0, 0, 1, 2);
    const auto addButton = [&](const QString& text, QSlider::SliderAction step, int column, Qt::Alignment side) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, [this, step] { slider_->triggerAction(step); });
        addAction(action);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        layout->addWidget(button, 1, column, side);
    };
    addButton(tr("Fewer Joints"), QSlider::SliderPageStepSub, 0, Qt::AlignLeft);
    addButton(tr("More Joints"), QSlider::SliderPageStepAdd, 1, Qt::AlignRight);
    layout->addWidget(status_, 2, 0, 1, 2);
    layout->setRowStretch(3, 1);

    connect(slider_, &QSlider::valueChanged, this, &GranularityPanel::moved);
    connect(slider_, &QSlider::sliderReleased, this, &GranularityPanel::commit);
    connect(&workspace.document, &Document::rigChanged, this, &GranularityPanel::showDocument);
    showDocument();
}

void GranularityPanel::moved() {
    if (const auto analysis = workspace_.document.creature()) return recut(analysis);
    // A project keeps the skeleton but not what it was cut from.
    const QString title = tr("Analysing the creature");
    if (workspace_.jobs.running(title)) return;
    workspace_.jobs.run(
        title, JobKind::Edit,
        [&networks = workspace_.networks,
         shape = workspace_.document.shape()](const Progress& progress) -> Result<CreatureAnalysis> {
            const auto built = shape->get(progress.part(0, 0.5f));
            if (!built) return built.error();
            return analyseCreature(networks, **built, {.upright = standCreature(networks, **built)},
                                   progress.part(0.5f, 1));
        },
        [this](CreatureAnalysis analysis) { recut(std::make_shared<const CreatureAnalysis>(std::move(analysis))); });
}

void GranularityPanel::recut(const std::shared_ptr<const CreatureAnalysis>& analysis) {
    Document& document = workspace_.document;
    Skeleton cut = cutAt(*analysis, slider_->value());
    if (document.creature() && cut.size() == document.rig().skeleton.size()) return;
    if (!document.previewing()) before_ = document.rig();
    document.preview({withCut(document.rig(), std::move(cut)), WeightsAre::Stale, nullptr, analysis});
    if (!slider_->isSliderDown()) commit();
}

void GranularityPanel::commit() {
    Document& document = workspace_.document;
    if (const auto before = std::exchange(before_, std::nullopt); before && document.previewing())
        document.preview({refitted(*before, document.rig().skeleton), WeightsAre::Stale, nullptr, document.creature()});
    document.commitPreview(tr("Change Granularity"));
}

void GranularityPanel::showDocument() {
    const Document& document = workspace_.document;
    const Skeleton& skeleton = document.rig().skeleton;
    const bool creature = document.rig().kind == BodyKind::Creature && document.hasSkeleton();
    slider_->setEnabled(creature);
    for (QAction* action : actions()) action->setEnabled(creature);
    status_->setText(creature ? tr("Joints: %1").arg(std::ranges::count_if(skeleton.joints, &Joint::carriesWeight))
                              : tr("Rig a creature to choose how many joints it gets."));
    if (!document.creature() || slider_->isSliderDown()) return;
    const QSignalBlocker quiet(slider_);
    slider_->setValue(stepGiving(*document.creature(), skeleton.size(), slider_->value()));
}

} // namespace marrow
