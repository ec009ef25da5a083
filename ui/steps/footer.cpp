#include "ui/steps/footer.h"

#include "core/animation/webbing.h"
#include "core/model/humanoid.h"
#include "ui/document/workspace.h"
#include "ui/panels/export_panel.h"
#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QToolButton>

namespace marrow {

Footer::Footer(Workspace& workspace, const ExportPanel& exporter, QAction* rig, QAction* exportNow)
    : workspace_(workspace), exporter_(exporter), facts_(newNote()), verdict_(newNote()), place_(newNote()),
      rig_(wideButton(rig)), export_(wideButton(exportNow)) {
    setObjectName("footer");
    rig_->setObjectName("rigButton");
    export_->setObjectName("exportButton");
    verdict_->setObjectName("verdict");
    verdict_->hide();
    place_->setObjectName("exportPlace");
    place_->setWordWrap(false);
    place_->setAlignment(Qt::AlignHCenter);
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QToolButton* button : {rig_, export_}) button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    QBoxLayout* column = columnIn(this);
    column->setContentsMargins(12, 9, 12, 8);
    column->addWidget(facts_);
    column->addWidget(verdict_);
    QBoxLayout* buttons = rowOf({rig_, export_});
    buttons->setStretch(0, 2);
    buttons->setStretch(1, 3);
    column->addLayout(buttons);
    column->addWidget(place_);

    connect(&workspace.document, &Document::replaced, verdict_, &QLabel::clear);
    connect(&workspace.document, &Document::rigChanged, this, &Footer::followRig);
    connect(&exporter, &ExportPanel::written, this, [this](const QString& file) {
        writtenFile_ = file;
        writtenEdition_ = workspace_.document.edition();
    });
}

void Footer::refresh(bool inModelStep) {
    const Document& document = workspace_.document;
    const bool due = !document.hasSkeleton() || workspace_.target.awaitsRigging(document.rig().skeleton);
    const bool exportable = document.hasSkeleton() || exporter_.isVisible();
    rig_->defaultAction()->setIconText(due ? tr("Rig") : tr("Rig Again"));
    export_->defaultAction()->setIconText(exporter_.buttonText());
    rig_->setVisible(inModelStep || due);
    export_->setVisible(exportable);
    setLook(rig_, "primary", due);
    setLook(export_, "primary", !due);

    const bool done = writtenFile_ == exporter_.file() && writtenEdition_ == document.edition();
    const QString place = done ? tr("✓ Written: %1") : tr("To %1");
    const int room = width() - 28 - fontMetrics().horizontalAdvance(place.arg(""));
    place_->setText(
        place.arg(fontMetrics().elidedText(QDir::toNativeSeparators(exporter_.file()), Qt::ElideLeft, room)));
    setLook(place_, "note", !done);
    place_->setVisible(exportable);
}

void Footer::followRig() {
    const Document& document = workspace_.document;
    const Rig& rig = document.rig();
    if (std::exchange(measured_, rig.scene).lock() != rig.scene)
        meshFacts_ = tr("%L1 triangles").arg(triangleCount(*rig.scene)) + " · " +
                     tr("%L1 m").arg(boundsOf(*rig.scene).sizes().y(), 0, 'f', 2);
    QStringList facts;
    if (rig.kind != BodyKind::Unknown) facts << (rig.kind == BodyKind::Humanoid ? tr("Humanoid") : tr("Creature"));
    if (document.hasSkeleton()) facts << tr("%L1 joints").arg(rig.skeleton.size());
    if (document.hasMesh()) facts << meshFacts_;
    facts_->setText(facts.join(" · "));
    checkWebbing();
}

void Footer::checkWebbing() {
    const Document& document = workspace_.document;
    const Rig& rig = document.rig();
    const bool checkable = rig.weights && isHumanoid(rig.skeleton);
    verdict_->setVisible(checkable);
    if (!checkable || document.previewing() || document.weightsStale()) return;
    if (std::exchange(checked_, rig.weights).lock() == rig.weights) return;
    workspace_.jobs.run(
        "webbing", JobKind::Quiet, [rig](const Progress&) { return Result(webbingOf(rig)); },
        [this](const Webbing& webbing) {
            QStringList words;
            for (const Message& sentence : wordsFor(webbing)) words << worded(sentence);
            setLook(verdict_, "warning", !words.isEmpty());
            verdict_->setText(words.isEmpty() ? tr("✓ No webbing in a stride, a crouch or a reach.") : words.join(' '));
        });
}

} // namespace marrow
