#include "ui/panels/chain_panel.h"

#include "core/rigging/detail/chains.h"
#include "ui/panels/widgets.h"

#include <QAction>
#include <QCoreApplication>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace marrow {
namespace {

class ChainPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::ChainPanel)

public:
    explicit ChainPanel(Workspace& workspace) : workspace_(workspace) {
        auto* column = new QVBoxLayout(this);
        auto* about = newNote(tr("Chains let hair, skirts, capes, tails, ears and wings move on their own. The joints "
                                 "that are there stay as they are."));
        column->addWidget(about);
        offer("addChains", tr("Add Chains to All That Hangs"), [this] { add({}); });
        offer("addChainAt", tr("Add a Chain to a Part"), [this] {
            workspace_.stage.pickOnMesh(tr("Click the part that needs a chain."),
                                        [this](const MeshHit& hit) { add(hit.position); });
        });
        column->addStretch();
    }

private:
    void offer(const char* name, const QString& text, const std::function<void()>& triggered) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        addAction(action);
        connect(action, &QAction::triggered, this, triggered);
        const Document& document = workspace_.document;
        const auto enable = [action, &document] { action->setEnabled(document.hasSkeleton() && document.hasMesh()); };
        connect(&document, &Document::rigChanged, this, enable);
        enable();
        layout()->addWidget(wideButton(action));
    }

    void add(const std::optional<Vec3>& point) {
        Document& document = workspace_.document;
        workspace_.jobs.run(
            tr("Adding chains"), JobKind::Edit,
            [&networks = workspace_.networks, rig = document.rig(), shape = document.shape(),
             point](const Progress& progress) -> Result<Rig> {
                const auto built = shape->get(progress.part(0, 0.4f));
                if (!built) return built.error();
                const Progress rest = progress.part(0.4f, 1);
                return point ? addChainAt(networks, rig, **built, *point, rest)
                             : addHangingChains(networks, rig, **built, rest);
            },
            [&document](Rig rig) {
                if (rig.skeleton.size() == document.rig().skeleton.size())
                    return document.fail(
                        tr("Nothing that hangs was found without joints. You can point at a part instead."));
                document.apply(tr("Add Chains"),
                               {std::move(rig), document.weightsStale() ? WeightsAre::Stale : WeightsAre::Fresh});
            });
    }

    Workspace& workspace_;
};

} // namespace

QWidget* makeChainPanel(Workspace& workspace) {
    return new ChainPanel(workspace);
}

} // namespace marrow
