#include "ui/steps/outliner.h"

#include "core/edit/mirror.h"
#include "ui/panels/widgets.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace marrow {
namespace {

int jointOf(const QTreeWidgetItem* item) {
    return item ? item->data(0, Qt::UserRole).toInt() : -1;
}

QString iconOf(const Joint& joint, bool locked) {
    if (locked) return "lock";
    if (isDoubtful(joint)) return "doubt";
    const Side side = sideOf(joint);
    return side == Side::Centre ? "bone-centre" : side == Side::Left ? "bone-left" : "bone-right";
}

} // namespace

Outliner::Outliner(Editor& editor) : document_(editor.document()), commands_(editor) {
    setAccessibleName(tr("Joints"));
    setHeaderHidden(true);
    setIndentation(11);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideNone);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setHorizontalScrollMode(ScrollPerPixel);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked);
    connect(&document_, &Document::rigChanged, this, &Outliner::followRig);
    connect(&document_, &Document::selectionChanged, this, &Outliner::followSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        std::vector<int> joints;
        for (const QTreeWidgetItem* item : selectedItems()) joints.push_back(jointOf(item));
        const QScopedValueRollback selecting(selecting_, true);
        document_.selectAll(joints);
    });
}

void Outliner::setFilter(const QString& text) {
    filter_ = text;
    std::vector<bool> shown(items_.size());
    for (int joint = countOf(items_) - 1; joint >= 0; --joint) {
        shown[joint] = shown[joint] || items_[joint]->text(0).contains(text, Qt::CaseInsensitive);
        if (shown[joint] && rows_[joint].parent >= 0) shown[rows_[joint].parent] = true;
        items_[joint]->setHidden(!shown[joint]);
    }
    if (!text.isEmpty()) expandAll();
}

void Outliner::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    header()->setMinimumSectionSize(viewport()->width());
}

// The tree never changes itself: these two ask the document, later, when Qt has let go of the items.
void Outliner::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::IgnoreAction);
    const int parent = jointOf(itemAt(event->position().toPoint()));
    QTimer::singleShot(0, this, [this, parent] { commands_.setParent(parent); });
    setState(NoState);
}

void Outliner::commitData(QWidget* editor) {
    const QString name = static_cast<QLineEdit*>(editor)->text();
    QTimer::singleShot(0, this, [this, name, joint = document_.selected()] {
        const int selected = document_.selected();
        document_.select(joint);
        commands_.rename(name);
        document_.select(selected);
    });
}

void Outliner::followRig() {
    std::vector<Row> rows;
    for (const Joint& joint : document_.rig().skeleton.joints)
        rows.push_back({joint.name, joint.parent, iconOf(joint, commands_.isLocked(countOf(rows)))});
    if (rows == rows_) return;
    const QSignalBlocker quiet(this);
    if (!std::ranges::equal(rows, rows_, {}, &Row::parent, &Row::parent)) {
        clear();
        items_.clear();
        const auto children = childLists(document_.rig().skeleton);
        const auto isOnlyChild = [&](int parent) { return parent >= 0 && children[parent].size() == 1; };
        for (const Row& row : rows) {
            // A chain is listed flat under its first joint, or a tail would indent its names out of sight.
            QTreeWidgetItem* above = row.parent < 0 ? invisibleRootItem() : items_[row.parent];
            if (isOnlyChild(row.parent) && isOnlyChild(rows[row.parent].parent)) above = above->parent();
            auto* item = new QTreeWidgetItem(above);
            item->setData(0, Qt::UserRole, countOf(items_));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            items_.push_back(item);
        }
        expandAll();
        for (int joint = 0; joint < countOf(rows); ++joint)
            if (document_.rig().skeleton.joints[joint].role.starts_with("hand_")) items_[joint]->setExpanded(false);
    }
    QHash<QString, QIcon> icons;
    for (int joint = 0; const Row& row : rows) {
        if (!icons.contains(row.icon)) icons[row.icon] = themeIcon(row.icon);
        items_[joint]->setText(0, QString::fromStdString(row.name));
        items_[joint++]->setIcon(0, icons[row.icon]);
    }
    rows_ = std::move(rows);
    setFilter(filter_);
    followSelection();
}

void Outliner::followSelection() {
    if (selecting_) return;
    const QSignalBlocker quiet(this);
    const int joint = document_.selected();
    setCurrentItem(joint >= 0 && joint < countOf(items_) ? items_[joint] : nullptr, 0, QItemSelectionModel::Clear);
    for (const int other : document_.selection())
        if (other < countOf(items_)) items_[other]->setSelected(true);
    if (currentItem()) scrollToItem(currentItem());
}

} // namespace marrow
