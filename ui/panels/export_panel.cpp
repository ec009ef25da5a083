#include "ui/panels/export_panel.h"

#include "core/animation/springs.h"
#include "ui/document/workspace.h"
#include "ui/panels/preset_box.h"
#include "ui/panels/vrm_form.h"
#include "ui/panels/widgets.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

namespace marrow {
namespace {

const QString checkingExport = "check export";

struct ExportSettings : QSettings {
    ExportSettings() { beginGroup("export"); }
};

} // namespace

ExportPanel::ExportPanel(Workspace& workspace)
    : workspace_(workspace), path_(new QLineEdit), format_(new QComboBox), preset_(new PresetBox(true)),
      influences_(new QSpinBox), clips_(new QCheckBox(tr("Include the clips"))),
      swing_(new QCheckBox(tr("Bake the swing into the clips"))), problems_(new QListWidget) {
    const ExportSettings settings;
    vrm_ = new VrmForm(settings);
    layOut();
    influences_->setValue(settings.value("influences", 0).toInt());
    clips_->setChecked(settings.value("clips", true).toBool());
    swing_->setObjectName("exportSwing");
    swing_->setChecked(settings.value("swing", false).toBool());
    listen();
    suggestPath();
    followTarget();
}

bool ExportPanel::write() {
    const bool doubtful = replaces() || workspace_.target.awaitsRigging(workspace_.document.rig().skeleton);
    if (!hasPlace() || blocked() || (doubtful && !isVisible())) return false;
    remember();
    workspace_.jobs.run(
        tr("Exporting"), JobKind::Write,
        [&networks = workspace_.networks, rig = chosenRig(), path = pathOf(file()),
         options = options()](const Progress& progress) -> Status {
            const auto written = exportRig(networks, rig, path, options, progress);
            return written ? Status(Done{}) : written.error();
        },
        [self = QPointer(this), file = file()](Done) {
            if (!self) return;
            if (file == self->file()) self->written_ << file;
            self->showProblems();
            Q_EMIT self->written(file);
        });
    return true;
}

QString ExportPanel::file() const {
    const QString typed = path_->text().startsWith("~/") ? QDir::homePath() + path_->text().mid(1) : path_->text();
    return format_->findData(QFileInfo(typed).suffix().toLower()) >= 0
               ? typed
               : typed + "." + format_->currentData().toString();
}

QString ExportPanel::buttonText() const {
    const Target& target = workspace_.target;
    const QString format = format_->currentText();
    if (isVisible() && replaces()) return tr("Replace the File");
    for (const Target::Engine& engine : Target::engines())
        if (engine.preset == target.preset() && engine.format != "vrm")
            return tr("Export %1 for %2").arg(format, engine.name);
    return tr("Export %1").arg(format);
}

bool ExportPanel::blocked() const {
    return isVisible() && (!hasPlace() || found_.error);
}

void ExportPanel::showEvent(QShowEvent*) {
    check();
}

void ExportPanel::layOut() {
    path_->setObjectName("exportPath");
    path_->setAccessibleName(tr("File"));
    auto* browse = new QToolButton;
    browse->setText(tr("Browse…"));
    connect(browse, &QToolButton::clicked, this, &ExportPanel::browse);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(path_);
    fileRow->addWidget(browse);

    format_->setObjectName("exportFormat");
    for (const auto& [name, suffix] : {std::pair{"FBX", "fbx"}, {"GLB", "glb"}, {"glTF", "gltf"}, {"VRM 1.0", "vrm"}})
        format_->addItem(name, QString(suffix));
    preset_->setObjectName("exportPreset");
    influences_->setRange(0, 32);
    influences_->setSpecialValueText(tr("Automatic"));
    problems_->setObjectName("exportProblems");
    problems_->setAccessibleName(tr("Problems"));
    problems_->setWordWrap(true);
    problems_->setSpacing(3);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    problems_->setSelectionMode(QAbstractItemView::NoSelection);

    auto* form = new QFormLayout(this);
    form->addRow(fileRow);
    form->addRow(tr("Format"), format_);
    form->addRow(tr("Preset"), preset_);
    form->addRow(tr("Joints per vertex"), influences_);
    form->addRow(clips_);
    form->addRow(swing_);
    form->addRow(vrm_);
    form->addRow(problems_);
}

void ExportPanel::listen() {
    Target& target = workspace_.target;
    connect(path_, &QLineEdit::textChanged, this, &ExportPanel::pathChanged);
    connect(path_, &QLineEdit::returnPressed, this, &ExportPanel::confirmed);
    connect(format_, &QComboBox::currentIndexChanged, this,
            [this, &target] { target.setFormat(format_->currentData().toString()); });
    preset_->changed = [this, &target] {
        if (!following_) target.setPreset(preset_->preset().isEmpty() ? "" : preset_->preset());
    };
    connect(&target, &Target::changed, this, &ExportPanel::followTarget);
    connect(&workspace_.document, &Document::replaced, this, &ExportPanel::suggestPath);
    connect(&workspace_.document, &Document::rigChanged, this, [this] {
        if (!workspace_.document.previewing()) followTarget();
    });
}

void ExportPanel::suggestPath() {
    const QString opened = workspace_.document.file();
    const QFileInfo source(opened);
    const QString folder = ExportSettings().value("folder", opened.isEmpty() ? "" : source.absolutePath()).toString();
    const QString stem = opened.isEmpty() ? "character" : source.completeBaseName();
    written_.clear();
    path_->setText(QDir(!folder.isEmpty() && QDir(folder).exists() ? folder : QDir::homePath())
                       .filePath(stem + "_rigged." + workspace_.target.format()));
}

void ExportPanel::followTarget() {
    const Rig& rig = workspace_.document.rig();
    const QScopedValueRollback following(following_, true);
    preset_->choose(workspace_.target.presetFor(rig.skeleton));
    format_->setCurrentIndex(std::max(format_->findData(workspace_.target.format()), 0));
    const QString typed = path_->text(), suffix = QFileInfo(typed).suffix().toLower(),
                  wanted = format_->currentData().toString();
    if (suffix != wanted && format_->findData(suffix) >= 0) path_->setText(typed.chopped(suffix.size()) + wanted);
    vrm_->setVisible(wanted == "vrm");
    clips_->setEnabled(!rig.clips.empty());
    swing_->setEnabled(!rig.clips.empty());
    swing_->setVisible(!fabricKindsOf(rig.skeleton).empty());
    check();
}

void ExportPanel::remember() {
    workspace_.target.remember();
    ExportSettings settings;
    // A folder that was only suggested is not remembered, or every later character would be written beside this one.
    const QString folder = QFileInfo(file()).absolutePath(), opened = workspace_.document.file();
    if (folder == (opened.isEmpty() ? QDir::homePath() : QFileInfo(opened).absolutePath()))
        settings.remove("folder");
    else
        settings.setValue("folder", folder);
    settings.setValue("influences", influences_->value());
    settings.setValue("clips", clips_->isChecked());
    settings.setValue("swing", swing_->isChecked());
    vrm_->remember(settings);
}

Rig ExportPanel::chosenRig() const {
    Rig rig = workspace_.document.rig();
    if (!clips_->isChecked()) rig.clips.clear();
    return rig;
}

ExportOptions ExportPanel::options() const {
    ExportOptions options{.preset = pathOf(preset_->preset()).string(), .write = {.vrm = vrm_->meta()}};
    options.dynamics = swing_->isChecked() && swing_->isEnabled() && !swing_->isHidden() && clips_->isChecked();
    if (influences_->value() > 0) options.maxInfluences = influences_->value();
    return options;
}

bool ExportPanel::hasPlace() const {
    const QFileInfo target(file());
    return !target.completeBaseName().isEmpty() && !target.isDir() && target.dir().exists();
}

bool ExportPanel::replaces() const {
    return QFileInfo(file()).isFile() && !written_.contains(file());
}

void ExportPanel::browse() {
    const QString suffix = format_->currentData().toString();
    auto* dialog = new QFileDialog(this, tr("Export"), file(), format_->currentText() + " (*." + suffix + ")");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // The list of problems says so.
    dialog->setDefaultSuffix(suffix);
    connect(dialog, &QFileDialog::fileSelected, path_, &QLineEdit::setText);
    dialog->open();
}

void ExportPanel::pathChanged() {
    if (const int typed = format_->findData(QFileInfo(path_->text()).suffix().toLower()); typed >= 0)
        format_->setCurrentIndex(typed);
    showProblems();
}

void ExportPanel::check() {
    vrm_->startFrom(*workspace_.document.rig().scene);
    found_ = {};
    checking_ = true;
    showProblems();
    if (!isVisible()) return;
    workspace_.jobs.run(
        checkingExport, JobKind::Quiet,
        [&networks = workspace_.networks, rig = chosenRig(), path = pathOf(file()), options = options()](
            const Progress&) -> Result<ExportCheck> { return checkExport(networks, rig, path, options); },
        [self = QPointer(this)](ExportCheck found) {
            if (!self) return;
            self->found_ = std::move(found);
            self->checking_ = false;
            self->showProblems();
        });
}

void ExportPanel::showProblems() {
    problems_->clear();
    const auto add = [&](const char* icon, const QString& text) {
        problems_->addItem(new QListWidgetItem(themeIcon(icon), text));
    };
    if (!hasPlace()) add("error", tr("Name a file in a folder that exists."));
    if (found_.error) add("error", worded(found_.error->message));
    if (replaces()) add("warning", tr("%1 exists, and will be replaced.").arg(QFileInfo(file()).fileName()));
    if (workspace_.target.awaitsRigging(workspace_.document.rig().skeleton))
        add("warning", tr("This skeleton is not your rig's yet. Click Rig in the Model step first."));
    for (const Message& warning : found_.warnings) add("warning", worded(warning));
    for (const Message& loss : found_.losses) add("warning", worded(loss));
    if (problems_->count() == 0 && !checking_) add("tick", tr("No problems found."));
    Q_EMIT changed();
}

} // namespace marrow
