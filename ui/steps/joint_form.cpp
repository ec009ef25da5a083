#include "ui/steps/joint_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace marrow {
namespace {

QDoubleSpinBox* newNumber(double limit, int decimals, double step, const QString& name) {
    auto* box = new QDoubleSpinBox;
    box->setRange(-limit, limit);
    box->setDecimals(decimals);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    box->setAccessibleName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

JointForm::JointForm(Editor& editor)
    : document_(editor.document()), commands_(editor), name_(new QLineEdit), parent_(new QComboBox),
      kind_(new QComboBox), roll_(newNumber(180, 1, 5, tr("Roll"))), pinned_(new QCheckBox(tr("Pinned"))),
      locked_(new QCheckBox(tr("Weights locked"))), confidence_(new QLabel) {
    name_->setObjectName("jointName");
    parent_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kind_->addItems({tr("Deforming"), tr("End point"), tr("Control"), tr("Twist")});
    roll_->setSuffix("°");
    roll_->setWrapping(true);
    pinned_->setToolTip(tr("No automatic step moves a pinned joint."));
    auto* coordinates = new QHBoxLayout;
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('X' + axis);
        position_[axis] = newNumber(1e7, 3, 0.005, tr("Position %1").arg(letter));
        position_[axis]->setObjectName(QString("joint") + letter);
        position_[axis]->setButtonSymbols(QAbstractSpinBox::NoButtons);
        coordinates->addWidget(new QLabel(letter));
        coordinates->addWidget(position_[axis], 1);
    }
    auto* flags = new QHBoxLayout;
    flags->addWidget(pinned_);
    flags->addWidget(locked_);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 4, 0, 0);
    form->addRow(tr("Name:"), name_);
    form->addRow(tr("Parent:"), parent_);
    form->addRow(tr("Type:"), kind_);
    form->addRow(coordinates);
    form->addRow(tr("Roll:"), roll_);
    roll_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    form->addRow(tr("Confidence:"), confidence_);
    form->addRow(flags);
    connectFields();
    showJoint();
}

void JointForm::startRenaming() {
    name_->setFocus();
    name_->selectAll();
}

void JointForm::connectFields() {
    connect(&document_, &Document::rigChanged, this, &JointForm::showJoint);
    connect(&document_, &Document::failed, this, &JointForm::showJoint);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        commands_.rename(name_->text());
        name_->setModified(false);
        showJoint();
    });
    connect(&document_, &Document::selectionChanged, this, [this] {
        name_->setModified(false);
        showJoint();
    });
    connect(
        parent_, &QComboBox::activated, this, [this](int index) { commands_.setParent(index - 1); },
        Qt::QueuedConnection);
    connect(kind_, &QComboBox::activated, this,
            [this](int index) { commands_.setKind(static_cast<JointKind>(index)); });
    connect(roll_, &QDoubleSpinBox::valueChanged, this,
            [this](double degrees) { commands_.setRoll(radians(static_cast<float>(degrees))); });
    connect(pinned_, &QCheckBox::clicked, this, [this](bool on) { commands_.setPinned(on); });
    connect(locked_, &QCheckBox::clicked, this, [this](bool on) { commands_.setLocked(on); });
    for (int axis = 0; axis < 3; ++axis)
        connect(position_[axis], &QDoubleSpinBox::valueChanged, this, [this, axis](double value) {
            if (document_.selected() < 0) return;
            Vec3 position = document_.rig().skeleton.joints[document_.selected()].position;
            position[axis] = static_cast<float>(value);
            commands_.moveTo(position);
        });
}

void JointForm::showJoint() {
    const Skeleton& skeleton = document_.rig().skeleton;
    const int selected = document_.selected();
    const Joint joint = selected < 0 ? Joint() : skeleton.joints[selected];
    QStringList names{tr("(none)")};
    for (const Joint& other : skeleton.joints) names << QString::fromStdString(other.name);
    if (std::exchange(parentNames_, names) != names) {
        parent_->clear();
        parent_->addItems(names);
    }
    const auto showNumber = [](QDoubleSpinBox* box, float value) {
        const QSignalBlocker quiet(box);
        if (std::abs(box->value() - value) > 0.5 * std::pow(0.1, box->decimals())) box->setValue(value);
    };
    if (!name_->isModified()) name_->setText(QString::fromStdString(joint.name));
    parent_->setCurrentIndex(joint.parent + 1);
    kind_->setCurrentIndex(static_cast<int>(joint.kind));
    for (int axis = 0; axis < 3; ++axis) showNumber(position_[axis], joint.position[axis]);
    showNumber(roll_, selected < 0 ? 0 : rollOf(skeleton, selected) / radians(1));
    pinned_->setChecked(joint.pinned);
    locked_->setChecked(commands_.isLocked(selected));
    confidence_->setText(selected < 0 ? QString() : QString("%1%").arg(qRound(100 * joint.confidence)));
    setEnabled(selected >= 0);
}

} // namespace marrow
