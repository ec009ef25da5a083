#include "ui/panels/export_dialog.h"

#include "core/pipeline/export.h"
#include "ui/document/workspace.h"
#include "ui/panels/preset_box.h"
#include "ui/panels/vrm_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStyle>

namespace marrow {
namespace {

constexpr int settingsVersion = 1;

/// Whether an artist named the joints, or they come from a style example.
bool hasOwnNames(const Skeleton& skeleton) {
    return skeleton.joints.empty() ||
           std::ranges::any_of(skeleton.joints, [](const Joint& joint) { return joint.name != joint.role; });
}

class ExportDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(marrow::ExportDialog)

public:
    ExportDialog(Workspace& workspace, QWidget* parent) : QDialog(parent), workspace_(workspace) {
        setObjectName("exportDialog");
        setWindowTitle(tr("Export"));
        setAttribute(Qt::WA_DeleteOnClose);
        settings_.beginGroup("export");
        vrm_ = new VrmForm(settings_);
        layOut();
        recall();
        listen();
        pathChanged();
    }

    void accept() override {
        if (!ready()) return;
        remember();
        workspace_.jobs.run(
            tr("Exporting"), JobKind::Write,
            [&networks = workspace_.networks, rig = chosenRig(), path = pathOf(file()),
             options = options()](const Progress& progress) -> Status {
                const auto written = exportRig(networks, rig, path, options, progress);
                return written ? Status(Done{}) : written.error();
            },
            [](Done) {});
        QDialog::accept();
    }

private:
    void layOut() {
        path_->setObjectName("exportPath");
        path_->setAccessibleName(tr("File"));
        path_->setMinimumWidth(360);
        auto* browse = new QPushButton(tr("Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
        auto* fileRow = new QHBoxLayout;
        fileRow->addWidget(path_);
        fileRow->addWidget(browse);

        format_->setObjectName("exportFormat");
        for (const auto& [name, suffix] :
             {std::pair{"FBX", "fbx"}, {"GLB", "glb"}, {"glTF", "gltf"}, {"VRM 1.0", "vrm"}})
            format_->addItem(name, QString(suffix));
        preset_->setObjectName("exportPreset");
        influences_->setRange(0, 32);
        influences_->setSpecialValueText(tr("Automatic"));
        problems_->setObjectName("exportProblems");
        problems_->setAccessibleName(tr("Problems"));
        problems_->setWordWrap(true);
        problems_->setSelectionMode(QAbstractItemView::NoSelection);
        problems_->setMaximumHeight(8 * fontMetrics().height());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        export_ = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
        export_->setObjectName("exportButton");
        export_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

        auto* form = new QFormLayout(this);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->addRow(tr("File"), fileRow);
        form->addRow(tr("Format"), format_);
        form->addRow(tr("Preset"), preset_);
        form->addRow(tr("Joints per vertex"), influences_);
        form->addRow(QString(), clips_);
        form->addRow(vrm_);
        form->addRow(problems_);
        form->addRow(buttons);
    }

    void recall() {
        const Document& document = workspace_.document;
        const QFileInfo source(document.file());
        const QString folder =
            settings_.value("folder", document.file().isEmpty() ? QDir::homePath() : source.absolutePath()).toString();
        const QString stem = document.file().isEmpty() ? "character" : source.completeBaseName();
        path_->setText(QDir(QDir(folder).exists() ? folder : QDir::homePath())
                           .filePath(stem + "_rigged." + settings_.value("format", "fbx").toString()));
        // The default preset is for our own rigs: it must not undo a style, or an artist's names.
        const QString preset = settings_.value("preset", "game").toString();
        preset_->choose(preset == "game" && hasOwnNames(document.rig().skeleton) ? QString("") : preset);
        influences_->setValue(settings_.value("influences", 0).toInt());
        clips_->setChecked(settings_.value("clips", true).toBool());
        clips_->setEnabled(!document.rig().clips.empty());
    }

    void remember() {
        settings_.setValue("version", settingsVersion);
        settings_.setValue("folder", QFileInfo(file()).absolutePath());
        settings_.setValue("format", format_->currentData());
        settings_.setValue("preset", preset_->preset());
        settings_.setValue("influences", influences_->value());
        settings_.setValue("clips", clips_->isChecked());
        vrm_->remember(settings_);
    }

    void listen() {
        connect(path_, &QLineEdit::textChanged, this, &ExportDialog::pathChanged);
        connect(format_, &QComboBox::currentIndexChanged, this, [this] {
            const QString typed = path_->text(), suffix = QFileInfo(typed).suffix(),
                          wanted = format_->currentData().toString();
            if (suffix.toLower() == wanted) return;
            path_->setText(format_->findData(suffix.toLower()) < 0 ? typed + "." + wanted
                                                                   : typed.chopped(suffix.size()) + wanted);
        });
        preset_->changed = [this] { check(); };
        connect(&workspace_.document, &Document::rigChanged, this, &ExportDialog::check);
        connect(&workspace_.jobs, &Jobs::changed, this, [this] { export_->setEnabled(ready()); });
    }

    /// What is typed, with the format's extension if it has none that we write.
    [[nodiscard]] QString file() const {
        const QString typed = path_->text().startsWith("~/") ? QDir::homePath() + path_->text().mid(1) : path_->text();
        return format_->findData(QFileInfo(typed).suffix().toLower()) >= 0
                   ? typed
                   : typed + "." + format_->currentData().toString();
    }

    [[nodiscard]] Rig chosenRig() const {
        Rig rig = workspace_.document.rig();
        if (!clips_->isChecked()) rig.clips.clear();
        return rig;
    }

    [[nodiscard]] ExportOptions options() const {
        ExportOptions options{.preset = pathOf(preset_->preset()).string(), .write = {.vrm = vrm_->meta()}};
        if (influences_->value() > 0) options.maxInfluences = influences_->value();
        return options;
    }

    [[nodiscard]] bool hasPlace() const {
        const QFileInfo target(file());
        return !target.completeBaseName().isEmpty() && !target.isDir() && target.dir().exists();
    }

    /// Not while the weights of the last edit are still on their way.
    [[nodiscard]] bool ready() const {
        return hasPlace() && !found_.error && (!workspace_.document.weightsStale() || workspace_.jobs.idle());
    }

    void browse() {
        const QString suffix = format_->currentData().toString();
        auto* dialog = new QFileDialog(this, tr("Export"), file(), format_->currentText() + " (*." + suffix + ")");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite); // The list of problems says so.
        dialog->setDefaultSuffix(suffix);
        connect(dialog, &QFileDialog::fileSelected, path_, &QLineEdit::setText);
        dialog->open();
    }

    void pathChanged() {
        if (const int typed = format_->findData(QFileInfo(path_->text()).suffix().toLower()); typed >= 0)
            format_->setCurrentIndex(typed);
        vrm_->setVisible(format_->currentData() == "vrm");
        if (std::exchange(checkedFormat_, format_->currentIndex()) != format_->currentIndex())
            check();
        else
            showProblems();
    }

    void check() {
        found_ = {};
        checking_ = true;
        showProblems();
        workspace_.jobs.run(
            "check export", JobKind::Quiet,
            [&networks = workspace_.networks, rig = chosenRig(), path = pathOf(file()), options = options()](
                const Progress&) -> Result<ExportCheck> { return checkExport(networks, rig, path, options); },
            [self = QPointer(this)](ExportCheck found) {
                if (!self) return;
                self->found_ = std::move(found);
                self->checking_ = false;
                self->showProblems();
            });
    }

    void showProblems() {
        problems_->clear();
        const auto add = [&](QStyle::StandardPixmap icon, const QString& text) {
            problems_->addItem(new QListWidgetItem(style()->standardIcon(icon), text));
        };
        const bool replaces = QFileInfo(file()).isFile();
        if (!hasPlace()) add(QStyle::SP_MessageBoxCritical, tr("Name a file in a folder that exists."));
        if (found_.error) add(QStyle::SP_MessageBoxCritical, worded(found_.error->message));
        if (replaces)
            add(QStyle::SP_MessageBoxWarning, tr("%1 exists, and will be replaced.").arg(QFileInfo(file()).fileName()));
        for (const Message& warning : found_.warnings) add(QStyle::SP_MessageBoxWarning, worded(warning));
        if (problems_->count() == 0 && !checking_) add(QStyle::SP_DialogApplyButton, tr("No problems found."));
        export_->setText(replaces ? tr("Replace") : tr("Export"));
        export_->setEnabled(ready());
    }

    Workspace& workspace_;
    QSettings settings_;
    QLineEdit* path_ = new QLineEdit;
    QComboBox* format_ = new QComboBox;
    PresetBox* preset_ = new PresetBox(true);
    QSpinBox* influences_ = new QSpinBox;
    QCheckBox* clips_ = new QCheckBox(tr("Include the clips"));
    VrmForm* vrm_ = nullptr;
    QListWidget* problems_ = new QListWidget;
    QPushButton* export_ = nullptr;
    ExportCheck found_;
    int checkedFormat_ = -1;
    bool checking_ = false;
};

} // namespace

void exportRig(Workspace& workspace, QWidget* parent) {
    (new ExportDialog(workspace, parent))->open();
}

} // namespace marrow
