#include "ui/steps/limb_panels.h"

#include "core/edit/limbs.h"
#include "core/edit/mirror.h"
#include "ui/panels/widgets.h"
#include "ui/viewport/viewport.h"

#include <QGridLayout>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>

namespace marrow {
namespace {

class Limbs {
    Q_DECLARE_TR_FUNCTIONS(marrow::Limbs)
};

QSpinBox* newFingerCount(Editor& editor, Side side) {
    Document& document = editor.document();
    auto* box = new QSpinBox;
    box->setObjectName(side == Side::Left ? "leftFingers" : "rightFingers");
    box->setAccessibleName(side == Side::Left ? Limbs::tr("Fingers of the left hand")
                                              : Limbs::tr("Fingers of the right hand"));
    box->setToolTip(Limbs::tr("With the thumb. While Mirror is on, both hands change."));
    box->setPrefix(Limbs::tr("Fingers: "));
    box->setRange(0, 5);
    box->setKeyboardTracking(false);
    QObject::connect(&document, &Document::rigChanged, box, [box, side, &document] {
        const QSignalBlocker quiet(box);
        box->setValue(fingerCount(document.rig().skeleton, side));
        box->setEnabled(document.rig().skeleton.findRole(onSide("hand", side)) >= 0);
    });
    QObject::connect(box, &QSpinBox::valueChanged, box, [side, &editor, &document](int count) {
        Rig rig = document.rig();
        for (const Side hand : {Side::Left, Side::Right})
            if (hand == side || editor.settings().mirrored) rig = withFingerCount(std::move(rig), hand, count);
        document.apply(Limbs::tr("Change the Number of Fingers"), editor.reshaped(std::move(rig)));
    });
    return box;
}

} // namespace

QString limbName(const Skeleton& skeleton, int first) {
    if (first < 0) return Limbs::tr("Trunk and head");
    const Joint& joint = skeleton.joints[first];
    const bool left = sideOf(joint) == Side::Left;
    if (joint.role.starts_with("upperarm")) return left ? Limbs::tr("Left arm") : Limbs::tr("Right arm");
    if (joint.role.starts_with("thigh")) return left ? Limbs::tr("Left leg") : Limbs::tr("Right leg");
    if (joint.role.starts_with("hand")) return left ? Limbs::tr("Left hand") : Limbs::tr("Right hand");
    return QString::fromStdString(joint.name);
}

QWidget* newHandPanel(Editor& editor, QAction* rightCloseUp, QAction* leftCloseUp) {
    auto* panel = new QWidget;
    QBoxLayout* column = columnIn(panel);
    column->addLayout(rowOf({wideButton(rightCloseUp), wideButton(leftCloseUp)}));
    column->addLayout(rowOf({newFingerCount(editor, Side::Right), newFingerCount(editor, Side::Left)}));
    return panel;
}

QWidget* newDoubtList(Editor& editor, Viewport& viewport) {
    Document& document = editor.document();
    auto* list = new QListWidget;
    list->setObjectName("doubts");
    list->setAccessibleName(Limbs::tr("Uncertain joints"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    QObject::connect(&document, &Document::rigChanged, list, [list, &document] {
        if (document.previewing()) return;
        const Skeleton& skeleton = document.rig().skeleton;
        list->clear();
        for (const auto& [limb, joints] : doubtsByLimb(skeleton))
            new QListWidgetItem(
                themeIcon("doubt"),
                Limbs::tr("%1: %2 to check").arg(limbName(skeleton, limb), QString::number(joints.size())), list);
        list->setFixedHeight(std::clamp(list->count(), 1, 5) * std::max(list->sizeHintForRow(0), 1) + 8);
    });
    const auto visit = [list, &document, &viewport](const QListWidgetItem* item) {
        const Skeleton& skeleton = document.rig().skeleton;
        const auto groups = doubtsByLimb(skeleton);
        if (list->row(item) >= countOf(groups)) return;
        const auto& [limb, joints] = groups[list->row(item)];
        const auto next = std::ranges::upper_bound(joints, document.selected());
        document.select(next == joints.end() ? joints.front() : *next);
        if (limb >= 0 && skeleton.joints[limb].role.starts_with("hand_"))
            viewport.closeUp(sideOf(skeleton.joints[limb]));
        else
            viewport.frameJoints(limb >= 0 ? jointsFrom(skeleton, limb) : joints);
    };
    QObject::connect(list, &QListWidget::itemClicked, list, visit);
    return list;
}

} // namespace marrow
