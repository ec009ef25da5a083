#include "ui/steps/target_cards.h"

#include "ui/panels/style_panel.h"
#include "ui/panels/widgets.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace marrow {

TargetCards::TargetCards(Workspace& workspace, StylePanel& styles)
    : workspace_(workspace), styles_(styles), about_(newNote()) {
    setAcceptDrops(true);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(6);
    Target& target = workspace.target;
    for (const Target::Engine& engine : Target::engines())
        connect(addCard(engine.preset, engine.name), &QToolButton::clicked, this, [&target, engine] {
            target.preset() == engine.preset ? target.setPreset({}) : target.choose(engine);
            target.remember();
        });
    connect(addCard("my-rig", tr("My Rig")), &QToolButton::clicked, this, [this] {
        styles_.chooseStyle();
        showTarget();
    });
    cards_.back()->setToolTip(tr("Rig it as you rigged another character. You can drop that file here."));
    about_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    about_->setAlignment(Qt::AlignTop);
    grid->addWidget(about_, 2, 0, 1, 3);
    connect(&target, &Target::changed, this, &TargetCards::showTarget);
    showTarget();
}

QToolButton* TargetCards::addCard(const QString& id, const QString& name) {
    auto* card = new QToolButton;
    card->setObjectName("target-" + id);
    card->setProperty("card", true);
    card->setText(name);
    card->setIcon(themeIcon("target-" + id));
    card->setIconSize({28, 28});
    card->setCheckable(true);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card->setFocusPolicy(Qt::TabFocus);
    static_cast<QGridLayout*>(layout())->addWidget(card, countOf(cards_) / 3, countOf(cards_) % 3);
    return cards_.emplace_back(card);
}

void TargetCards::showTarget() {
    const Target& target = workspace_.target;
    const QStringList abouts{tr("FBX with the bones, axes and A-pose of the Unreal Engine 5 mannequin."),
                             tr("FBX in a T-pose, which Unity maps as a Humanoid."),
                             tr("GLB with the bone names of Godot's humanoid profile."),
                             tr("GLB with Blender's bone names, which its mirror tools understand."),
                             tr("A VRM 1.0 avatar, with springs for hair and cloth.")};
    QString about = target.preset().isEmpty() ? tr("Choose where the character is going. Without a choice it gets a "
                                                   "plain game skeleton.")
                                              : tr("Exports with the preset %1.").arg(target.name());
    for (int index = 0; const Target::Engine& engine : Target::engines()) {
        if (engine.preset == target.preset()) about = abouts[index];
        cards_[index++]->setChecked(engine.preset == target.preset() && !target.style());
    }
    cards_.back()->setChecked(target.style() != nullptr);
    if (target.style() && target.preset().isEmpty())
        about = tr("Gets the skeleton, rest pose and clips of %1.").arg(target.name());
    about_->setText(about);
}

void TargetCards::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void TargetCards::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    styles_.loadExample(droppedFile(*event));
}

} // namespace marrow
