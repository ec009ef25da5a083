#pragma once

#include "core/export/preset.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace marrow {

class PresetBox;
struct Rig;
struct Workspace;

/// The bone map: what each joint was recognised as, and what a preset would call it. Roles can be corrected.
class LabelPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(marrow::LabelPanel)

public:
    explicit LabelPanel(Workspace& workspace);

private:
    QWidget* buttonFor(const QString& name, const QString& text, void (LabelPanel::*act)());
    void recognise();
    void rename();
    void correct(QTreeWidgetItem* row);
    void apply(const QString& text, Rig rig);
    void loadChosenPreset();
    void refresh();

    Workspace& workspace_;
    QCheckBox* useNames_;
    QTreeWidget* map_;
    PresetBox* presetBox_;
    Preset preset_;
};

} // namespace marrow
