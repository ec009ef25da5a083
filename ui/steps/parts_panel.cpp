#include "ui/steps/parts_panel.h"

#include "core/edit/part_edits.h"
#include "core/model/humanoid.h"
#include "core/rigging/separate/separate.h"
#include "ui/panels/widgets.h"
#include "ui/render/skeleton_painter.h"
#include "ui/steps/limb_panels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeWidget>

namespace marrow {
namespace {

enum RowType { GroupRow = QTreeWidgetItem::UserType, PartRow, CutRow, MeshRow };

int numberOf(const QTreeWidgetItem& row) {
    return row.data(0, Qt::UserRole).toInt();
}

QIcon swatchOf(const Part& part) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(colourOf(part)));
    painter.drawEllipse(5, 5, 22, 22);
    return swatch;
}

QString kindName(PartKind kind) {
    const QString names[] = {PartsPanel::tr("Flesh"), PartsPanel::tr("Rigid"), PartsPanel::tr("Soft"),
                             PartsPanel::tr("Still")};
    return names[static_cast<int>(kind)];
}

QString partName(const Part& part, const Skeleton& skeleton) {
    if (part.kind == PartKind::Flesh)
        return skeleton.size() == 0 ? kindName(part.kind)
                                    : limbName(skeleton, part.limb.empty() ? -1 : skeleton.findRole(part.limb));
    const std::map<std::string, QString> roles{{"held", PartsPanel::tr("Prop")},   {"plate", PartsPanel::tr("Plate")},
                                               {"worn", PartsPanel::tr("Worn")},   {"hair", PartsPanel::tr("Hair")},
                                               {"skirt", PartsPanel::tr("Skirt")}, {"cape", PartsPanel::tr("Cape")},
                                               {"tail", PartsPanel::tr("Tail")},   {"wing", PartsPanel::tr("Wing")}};
    const QString name = roles.contains(part.role) ? roles.at(part.role) : kindName(part.kind);
    return part.joint.empty() ? name : PartsPanel::tr("%1, on %2").arg(name, QString::fromStdString(part.joint));
}

} // namespace

PartsPanel::PartsPanel(Editor& editor)
    : editor_(editor), document_(editor.document()), tree_(new QTreeWidget), joint_(new QComboBox) {
    tree_->setObjectName("partList");
    tree_->setAccessibleName(tr("Parts, cuts and meshes"));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(12);
    tree_->setUniformRowHeights(true);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setFocusPolicy(Qt::TabFocus);
    tree_->setFixedHeight(11 * fontMetrics().height() + 20);
    joint_->setObjectName("partJoint");
    joint_->setToolTip(
        tr("The joint that a rigid part follows, that a soft one hangs from, or whose limb flesh is of."));
    joint_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    const QString tips[] = {tr("Bends with the skeleton: skin, and clothes that cling."),
                            tr("Follows one joint: a prop, a plate, a hat."),
                            tr("Hangs from the body: hair, a skirt, a cape."), tr("Does not move: a base, debris.")};
    QBoxLayout* kinds = rowOf({});
    for (const PartKind kind : {PartKind::Flesh, PartKind::Rigid, PartKind::Soft, PartKind::Still}) {
        QAction* action = offer(("tag-" + std::string(nameOf(kind))).c_str(), kindName(kind),
                                tips[static_cast<int>(kind)], [=, this] { tag(kind); });
        action->setIcon(swatchOf({kind}));
        needRegion_ << action;
        kinds->addWidget(wideButton(action), 1);
    }
    QAction* hide = offer("hide-region", tr("Hide"), tr("Only from the view: it is still rigged and exported."),
                          [this] { setHidden(selectedVertices(), true); });
    hide->setIcon(themeIcon("hidden"));
    hide->setShortcut(QKeySequence("Shift+H"));
    needRegion_ << hide;
    showAll_ = offer("show-all", tr("Show All"), {}, [this] {
        document_.apply(tr("Show All"), editor_.repainted(withNothingHidden(document_.rig())));
    });
    showAll_->setShortcut(QKeySequence("Alt+H"));
    addCut_ = offer("add-cut", tr("Add a Cut"), tr("Cuts apart two limbs that are one skin."), [this] { addCut(); });
    addCut_->setIcon(themeIcon("cut"));
    removeCut_ = offer("remove-cut", tr("Remove the Cut"), tr("Joins the cut that is selected in the list."),
                       [this] { removeCut(); });

    QBoxLayout* column = columnIn(this);
    column->addWidget(tree_);
    column->addLayout(kinds);
    auto* follows = new QFormLayout;
    follows->addRow(tr("On joint"), joint_);
    column->addLayout(follows);
    column->addLayout(rowOf({wideButton(hide), wideButton(showAll_)}));
    column->addLayout(rowOf({wideButton(addCut_), wideButton(removeCut_)}));

    connect(&document_, &Document::rigChanged, this, &PartsPanel::list);
    connect(&editor, &Editor::regionChanged, this, [this] {
        if (!selecting_) {
            const QSignalBlocker quiet(tree_);
            tree_->clearSelection();
        }
        enable();
    });
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &PartsPanel::selectRows);
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) {
        // Later, as the edit makes the list anew.
        QTimer::singleShot(0, this, [this, vertices = verticesOf(*row), hidden = row->checkState(0) == Qt::Unchecked] {
            setHidden(vertices, hidden);
        });
    });
    list();
}

void PartsPanel::setTools(QWidget* tools) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, tools);
}

QAction* PartsPanel::offer(const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& run) {
    QAction* action = addAction(text);
    action->setObjectName(name);
    action->setToolTip(tip);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void PartsPanel::list() {
    if (document_.previewing()) return;
    const Rig& rig = document_.rig();
    const QString chosen = joint_->currentData().toString();
    joint_->clear();
    joint_->addItem(tr("Automatic"));
    for (const Joint& joint : rig.skeleton.joints)
        if (const auto name = QString::fromStdString(joint.name); joint.carriesWeight()) joint_->addItem(name, name);
    joint_->setCurrentIndex(std::max(joint_->findData(chosen), 0));

    const bool sameScene = std::exchange(listedScene_, rig.scene).lock() == rig.scene;
    const bool sameParts = std::exchange(listedParts_, rig.parts).lock() == rig.parts && rig.parts;
    if (sameScene && sameParts) return enable();
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    QTreeWidgetItem* group = nullptr;
    const auto addGroup = [&](const QString& title) {
        group = new QTreeWidgetItem(tree_, {title}, GroupRow);
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, palette().placeholderText());
        group->setExpanded(true);
    };
    const auto addRow = [&](RowType type, int number, const QString& text) {
        auto* row = new QTreeWidgetItem(group, {text}, type);
        row->setData(0, Qt::UserRole, number);
        return row;
    };
    if (showsParts(rig)) {
        addGroup(tr("Parts"));
        const auto counts = vertexCounts(*rig.parts);
        for (int number = 0; number < countOf(counts); ++number) {
            const Part& part = rig.parts->list[number];
            if (counts[number] == 0) continue;
            QTreeWidgetItem* row = addRow(PartRow, number, partName(part, rig.skeleton));
            row->setIcon(0, swatchOf(part));
            row->setCheckState(0, part.hidden ? Qt::Unchecked : Qt::Checked);
        }
    }
    if (rig.parts && !rig.parts->cuts.empty()) {
        addGroup(tr("Cuts"));
        for (int number = 0; const Cut& cut : rig.parts->cuts)
            addRow(CutRow, number++,
                   partName(rig.parts->list[cut.parts[0]], rig.skeleton) + " | " +
                       partName(rig.parts->list[cut.parts[1]], rig.skeleton))
                ->setIcon(0, themeIcon("cut"));
    }
    addGroup(tr("Meshes"));
    const VertexMask hidden = editor_.hidden();
    for (int number = 0, first = 0; const Mesh& mesh : rig.scene->meshes) {
        const auto own = hidden.empty() ? hidden : hidden.subspan(first, mesh.positions.size());
        const auto gone = std::ranges::count(own, 1);
        const QString name = mesh.name.empty() ? tr("Mesh %1").arg(number + 1) : QString::fromStdString(mesh.name);
        QTreeWidgetItem* row = addRow(MeshRow, number++, mesh.hidden ? tr("%1 (hidden in its file)").arg(name) : name);
        if (!mesh.hidden)
            row->setCheckState(0, gone == 0                 ? Qt::Checked
                                  : gone == std::ssize(own) ? Qt::Unchecked
                                                            : Qt::PartiallyChecked);
        first += countOf(mesh.positions);
    }
    enable();
}

void PartsPanel::enable() {
    const Rig& rig = document_.rig();
    for (QAction* action : needRegion_) action->setEnabled(editor_.region() != nullptr);
    joint_->setEnabled(document_.hasSkeleton());
    showAll_->setEnabled(rig.parts && std::ranges::any_of(rig.parts->list, &Part::hidden));
    addCut_->setEnabled(rig.weights && isHumanoid(rig.skeleton));
    removeCut_->setEnabled(selectedCut() >= 0);
}

std::vector<int> PartsPanel::verticesOf(const QTreeWidgetItem& row) const {
    const Rig& rig = document_.rig();
    if (row.type() == MeshRow) return verticesOfMesh(*rig.scene, numberOf(row));
    std::vector<int> vertices;
    if (row.type() == PartRow)
        for (int vertex = 0, part = numberOf(row); vertex < countOf(rig.parts->ofVertex); ++vertex)
            if (rig.parts->ofVertex[vertex] == part) vertices.push_back(vertex);
    return vertices;
}

void PartsPanel::selectRows() {
    std::vector<int> vertices;
    for (const QTreeWidgetItem* row : tree_->selectedItems())
        std::ranges::copy(verticesOf(*row), std::back_inserter(vertices));
    const QScopedValueRollback selecting(selecting_, true);
    editor_.selectRegion(vertices, Selecting::Anew);
    Overlay overlay;
    overlay.cut = selectedCut();
    editor_.workspace().stage.show(overlay);
    enable();
}

std::vector<int> PartsPanel::selectedVertices() const {
    std::vector<int> vertices;
    const VertexMask mask = maskOf(editor_.region());
    for (int vertex = 0; vertex < countOf(mask); ++vertex)
        if (mask[vertex]) vertices.push_back(vertex);
    return vertices;
}

int PartsPanel::selectedCut() const {
    const auto rows = tree_->selectedItems();
    return rows.size() == 1 && rows[0]->type() == CutRow ? numberOf(*rows[0]) : -1;
}

void PartsPanel::tag(PartKind kind) {
    const Rig& rig = document_.rig();
    const int joint = joint_->currentIndex() > 0 ? rig.skeleton.find(joint_->currentText().toStdString()) : -1;
    Rig tagged = withTag(rig, selectedVertices(), kind, joint);
    editor_.setRegion(nullptr);
    editor_.set(&ToolSettings::partColours, true);
    editor_.applyTags(tr("Tag as %1").arg(kindName(kind)), std::move(tagged));
}

void PartsPanel::setHidden(const std::vector<int>& vertices, bool hidden) {
    editor_.setRegion(nullptr);
    document_.apply(hidden ? tr("Hide") : tr("Show"), editor_.repainted(withHidden(document_.rig(), vertices, hidden)));
}

void PartsPanel::addCut() {
    editor_.workspace().stage.pickOnMesh(tr("Click where the two limbs touch."), [this](const MeshHit& hit) {
        editor_.workspace().jobs.run(
            tr("Add a Cut"), JobKind::Edit,
            [rig = document_.rig(), shape = document_.shape(), hit](const Progress& progress) -> Result<Rig> {
                const auto built = shape->get(progress.part(0, 0.4f));
                if (!built) return built.error();
                return withCutAt(rig, **built, hit.position);
            },
            [this](Rig rig) { document_.apply(tr("Add a Cut"), editor_.reshaped(std::move(rig))); });
    });
}

void PartsPanel::removeCut() {
    editor_.workspace().jobs.run(
        tr("Remove the Cut"), JobKind::Edit,
        [rig = document_.rig(), cut = selectedCut()](const Progress&) { return withoutCut(rig, cut); },
        [this](Rig rig) {
            editor_.workspace().stage.show({});
            document_.apply(tr("Remove the Cut"), editor_.reshaped(std::move(rig)));
        });
}

} // namespace marrow
