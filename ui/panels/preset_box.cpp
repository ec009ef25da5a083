#include "ui/panels/preset_box.h"

#include "core/export/preset.h"

#include <QFileDialog>
#include <QFileInfo>

namespace marrow {

PresetBox::PresetBox(bool offerNone) {
    setAccessibleName(tr("Preset"));
    if (offerNone) addItem(tr("Keep names and axes"), QString(""));
    for (const std::string& name : presetNames()) addItem(QString::fromStdString(name), QString::fromStdString(name));
    addItem(tr("From a file…"));
    chosen_ = currentData().toString();
    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        if (!currentData().isValid()) return pickFile();
        if (std::exchange(chosen_, currentData().toString()) != currentData().toString() && changed) changed();
    });
}

void PresetBox::choose(const QString& nameOrFile) {
    if (findData(nameOrFile) < 0 && QFileInfo(nameOrFile).isFile())
        insertItem(count() - 1, QFileInfo(nameOrFile).fileName(), nameOrFile);
    setCurrentIndex(std::max(findData(nameOrFile), 0));
}

void PresetBox::pickFile() {
    choose(chosen_);
    auto* dialog = new QFileDialog(this, tr("Choose a Preset"), {}, tr("Presets (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &PresetBox::choose);
    dialog->open();
}

} // namespace marrow
