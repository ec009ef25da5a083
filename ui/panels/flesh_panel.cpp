#include "ui/panels/flesh_panel.h"

#include "core/model/helpers.h"
#include "core/pipeline/flesh.h"
#include "ui/panels/widgets.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace marrow {
namespace {

class FleshPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::FleshPanel)

public:
    FleshPanel(Workspace& workspace, QAction* brush) : workspace_(workspace) {
        muscle_->setObjectName("fleshMuscle");
        muscle_->setRange(0, 100);
        fitAs_->setObjectName("fleshFitAs");
        fitAs_->addItems({tr("Corrective shapes"), tr("Enveloping"), tr("Weights and joints only")});
        helpers_->setObjectName("fleshHelpers");
        helpers_->setRange(0, FleshOptions::mostHelpers);
        state_->setObjectName("fleshState");
        fit_ = newAction("fitFlesh", tr("Fit Flesh"), [this] { fit(); });
        remove_ = newAction("removeFlesh", tr("Remove Flesh"), [this] {
            workspace_.document.apply(remove_->text(), {withoutFlesh(workspace_.document.rig())});
        });
        auto* form = new QFormLayout;
        form->addRow(tr("Muscles"), muscle_);
        form->addRow(tr("Fit with"), fitAs_);
        form->addRow(tr("Helper joints"), helpers_);
        QBoxLayout* column = columnIn(this);
        column->addLayout(form);
        column->addWidget(wideButton(brush));
        column->addLayout(rowOf({wideButton(fit_), wideButton(remove_)}));
        column->addWidget(state_);
        connect(&workspace.document, &Document::rigChanged, this, [this] { followDocument(); });
        show(FleshOptions{});
        followDocument();
    }

private:
    enum FitAs { Correctives, Enveloping, JointsOnly };

    QAction* newAction(const char* name, const QString& text, const std::function<void()>& triggered) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        addAction(action);
        connect(action, &QAction::triggered, this, triggered);
        return action;
    }

    void show(const FleshOptions& options) {
        shown_ = options;
        muscle_->setValue(qRound(100 * options.muscle));
        helpers_->setValue(options.helpers);
        fitAs_->setCurrentIndex(options.enveloping ? Enveloping : options.correctives > 0 ? Correctives : JointsOnly);
    }

    [[nodiscard]] FleshOptions chosen() const {
        const int correctives = shown_.correctives > 0 ? shown_.correctives : FleshOptions{}.correctives;
        return {static_cast<float>(muscle_->value()) / 100, helpers_->value(),
                fitAs_->currentIndex() == JointsOnly ? 0 : correctives, fitAs_->currentIndex() == Enveloping};
    }

    void followDocument() {
        const Document& document = workspace_.document;
        const Rig& rig = document.rig();
        const bool fitted = rig.tissue && rig.tissue->fitted != 0;
        if (fitted && rig.tissue->options != shown_) show(rig.tissue->options);
        fit_->setEnabled(document.hasMesh() && rig.weights && !document.weightsStale());
        remove_->setEnabled(fitted && !document.weightsStale());
        if (!fitted)
            state_->setText(
                tr("Simulates flesh that keeps its volume, and fits the skin to it in a way that any engine plays."));
        else if (document.previewing() || document.weightsStale() || hasFreshFit(rig))
            state_->setText(tr("Corrective shapes: %1. Helper joints: %2. Play a clip to see them.")
                                .arg(rig.correctives.size())
                                .arg(std::ranges::count_if(rig.skeleton.joints, isHelper)));
        else
            state_->setText(tr("The weights have changed since the flesh was fitted. Fit it again."));
    }

    void fit() {
        Document& document = workspace_.document;
        workspace_.jobs.run(
            fit_->text(), JobKind::Edit,
            [&networks = workspace_.networks, rig = document.rig(), shape = document.shape(),
             options = chosen()](const Progress& progress) -> Result<Change> {
                const auto built = shape->get(progress.part(0, 0.1f));
                if (!built) return built.error();
                auto fitted = withFlesh(networks, rig, **built, options, {}, progress.part(0.1f, 1));
                if (!fitted) return fitted.error();
                return Change{.rig = std::move(*fitted), .shape = *built}; // No vertex has moved.
            },
            [&document, text = fit_->text()](Change change) {
                change.creature = document.creature();
                document.apply(text, std::move(change));
            });
    }

    Workspace& workspace_;
    QSlider* muscle_ = new QSlider(Qt::Horizontal);
    QComboBox* fitAs_ = new QComboBox;
    QSpinBox* helpers_ = new QSpinBox;
    QLabel* state_ = newNote();
    QAction *fit_ = nullptr, *remove_ = nullptr;
    FleshOptions shown_; ///< What the controls were last set from.
};

} // namespace

QWidget* makeFleshPanel(Workspace& workspace, QAction* brush) {
    return new FleshPanel(workspace, brush);
}

} // namespace marrow
