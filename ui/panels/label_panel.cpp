#include "ui/panels/label_panel.h"

#include "core/export/apply.h"
#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"
#include "ui/document/workspace.h"
#include "ui/panels/preset_box.h"

#include <QAction>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace marrow {
namespace {

enum Column { NameColumn, RoleColumn, NewNameColumn };

/// Lets the role be picked among the standard ones, or typed. The other columns are not edited.
class RoleDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (index.column() != RoleColumn) return nullptr;
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->addItem("");
        for (const Joint& joint : standardHumanoid().joints) box->addItem(QString::fromStdString(joint.role));
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 30);
        return box;
    }
};

} // namespace

LabelPanel::LabelPanel(Workspace& workspace)
    : workspace_(workspace), useNames_(new QCheckBox(tr("Go by the names too"))), map_(new QTreeWidget),
      presetBox_(new PresetBox(false)) {
    useNames_->setChecked(true);
    map_->setObjectName("boneMap");
    map_->setAccessibleName(tr("Bone map"));
    map_->setHeaderLabels({tr("Joint"), tr("Role"), tr("New name")});
    map_->setRootIsDecorated(false);
    map_->setMinimumHeight(260);
    map_->setTextElideMode(Qt::ElideLeft); // Names differ at their ends.
    map_->setUniformRowHeights(true);
    map_->setItemDelegate(new RoleDelegate(map_));
    map_->header()->setSectionResizeMode(QHeaderView::Stretch);
    presetBox_->setObjectName("renamePreset");
    auto* hint = new QLabel(tr("Clips and presets find joints by their roles. Double-click a role to correct it."));
    hint->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(buttonFor("recogniseBones", tr("Recognise Bones"), &LabelPanel::recognise));
    layout->addWidget(useNames_);
    layout->addWidget(hint);
    layout->addWidget(map_, 1);
    layout->addWidget(presetBox_);
    layout->addWidget(buttonFor("renameToPreset", tr("Rename to Preset"), &LabelPanel::rename));

    Document& document = workspace.document;
    presetBox_->changed = [this] { loadChosenPreset(); };
    connect(&document, &Document::rigChanged, this, [this] {
        if (!workspace_.document.previewing()) refresh();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (QTreeWidgetItem* row = map_->topLevelItem(workspace_.document.selected()); row != map_->currentItem())
            map_->setCurrentItem(row);
    });
    connect(map_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        const int joint = map_->indexOfTopLevelItem(row);
        if (row != nullptr && joint != workspace_.document.selected()) workspace_.document.select(joint);
    });
    connect(map_, &QTreeWidget::itemChanged, this, &LabelPanel::correct);
    loadChosenPreset();
}

QWidget* LabelPanel::buttonFor(const QString& name, const QString& text, void (LabelPanel::*act)()) {
    auto* action = new QAction(text, this);
    auto* button = new QPushButton(text);
    action->setObjectName(name);
    addAction(action);
    connect(action, &QAction::triggered, this, act);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void LabelPanel::recognise() {
    const LabelOptions options{.useNames = useNames_->isChecked(), .keepRoles = false};
    workspace_.jobs.run(
        tr("Recognise Bones"), JobKind::Edit,
        [&networks = workspace_.networks, rig = workspace_.document.rig(),
         options](const Progress& progress) -> Result<Rig> { return withRoles(networks, rig, options, progress); },
        [this](Rig rig) { apply(tr("Recognise Bones"), std::move(rig)); });
}

void LabelPanel::rename() {
    workspace_.jobs.run(
        tr("Rename to Preset"), JobKind::Edit,
        [&networks = workspace_.networks, rig = workspace_.document.rig(), preset = preset_](const Progress& progress)
            -> Result<Rig> { return withPresetNames(withRoles(networks, rig, {}, progress), preset, progress); },
        [this](Rig rig) {
            workspace_.document.setPose({}); // The joints have new numbers.
            workspace_.document.select(-1);
            apply(tr("Rename to Preset"), std::move(rig));
        });
}

void LabelPanel::correct(QTreeWidgetItem* row) {
    const Rig& rig = workspace_.document.rig();
    const int joint = map_->indexOfTopLevelItem(row);
    const std::string role = row->text(RoleColumn).trimmed().toStdString();
    if (joint >= 0 && joint < rig.skeleton.size() && role != rig.skeleton.joints[joint].role)
        apply(tr("Change Role"), withRole(rig, joint, role));
}

void LabelPanel::apply(const QString& text, Rig rig) {
    Document& document = workspace_.document;
    document.apply(text, {std::move(rig), document.weightsStale() ? WeightsAre::Stale : WeightsAre::Fresh});
}

void LabelPanel::loadChosenPreset() {
    auto loaded = loadPreset(pathOf(presetBox_->preset()).string());
    if (!loaded) {
        workspace_.document.fail(worded(loaded.error().message));
        return presetBox_->choose("game");
    }
    preset_ = std::move(*loaded);
    refresh();
}

void LabelPanel::refresh() {
    const Rig& rig = workspace_.document.rig();
    for (QAction* action : actions()) action->setEnabled(rig.skeleton.size() > 0);
    const QSignalBlocker quiet(map_);
    while (map_->topLevelItemCount() > rig.skeleton.size())
        delete map_->takeTopLevelItem(map_->topLevelItemCount() - 1);
    const auto newNames = presetJointNames(rig, preset_);
    for (int index = 0; index < rig.skeleton.size(); ++index) {
        QTreeWidgetItem* row =
            index < map_->topLevelItemCount() ? map_->topLevelItem(index) : new QTreeWidgetItem(map_);
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        row->setText(NameColumn, QString::fromStdString(rig.skeleton.joints[index].name));
        row->setText(RoleColumn, QString::fromStdString(rig.skeleton.joints[index].role));
        row->setText(NewNameColumn, QString::fromStdString(newNames[index]));
    }
}

} // namespace marrow
