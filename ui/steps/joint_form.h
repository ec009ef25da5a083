#pragma once

#include "ui/tools/joint_commands.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace marrow {

/// The selected joint's name, parent, type, coordinates and roll, to read and to type.
class JointForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::JointForm)

public:
    explicit JointForm(Editor& editor);

    void startRenaming();

private:
    void connectFields();
    void showJoint();

    Document& document_;
    JointCommands commands_;
    QLineEdit* name_;
    QComboBox *parent_, *kind_;
    std::array<QDoubleSpinBox*, 3> position_{};
    QDoubleSpinBox* roll_;
    QCheckBox *pinned_, *locked_;
    QLabel* confidence_;
    QStringList parentNames_;
};

} // namespace marrow
