#include "ui/window/project_files.h"

#include "core/io/formats.h"
#include "core/io/read.h"
#include "ui/window/project_state.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace marrow {
namespace {

const QString recentKey = "window/recentFiles";

bool isProject(const QString& file) {
    return extensionOf(pathOf(file)) == ".marrow";
}

void remember(const QString& file) {
    if (file.isEmpty()) return;
    QStringList files = ProjectFiles::recentFiles();
    files.prepend(file);
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, 10));
}

QMessageBox* newQuestion(QWidget& window, const QString& name, const QString& text,
                         QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Question, "Marrow", text, buttons, &window);
    box->setObjectName(name);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

ProjectFiles::ProjectFiles(Editor& editor, QWidget& window)
    : editor_(editor), document_(editor.document()), window_(window), autosave_(editor) {
    connect(&document_, &Document::replaced, this, [this] { ++openings_; });
}

void ProjectFiles::chooseAndOpen() {
    QStringList patterns;
    for (const std::string_view extension : modelExtensions)
        patterns << "*" + QString::fromStdString(std::string(extension));
    QFileDialog* dialog = newFileDialog(tr("Open a Character or a Project"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Characters and projects (%1)").arg(patterns.join(' ')), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &ProjectFiles::open);
    dialog->open();
}

void ProjectFiles::open(const QString& file) {
    read(QFileInfo(file).absoluteFilePath(), {}, true);
}

void ProjectFiles::openSample(Scene (*sculpt)()) {
    editor_.workspace().jobs.run(
        tr("Opening"), JobKind::Read,
        [sculpt](const Progress&) { return Result(Project{{std::make_shared<Scene>(sculpt())}}); },
        [this](const Project& project) { adopt({}, project); });
}

void ProjectFiles::read(const QString& file, const std::vector<Path>& allowed, bool mayAsk) {
    using Reading = std::variant<Project, std::vector<Path>>; // Or the files to ask about first.
    editor_.workspace().jobs.run(
        tr("Opening"), JobKind::Read,
        [=, path = pathOf(file), isWhole = isProject(file)](const Progress& progress) -> Result<Reading> {
            if (isWhole) {
                auto project = readProject(path);
                return project ? Result(Reading(std::move(*project))) : project.error();
            }
            std::vector<Path> withheld;
            auto rig = readRig(path, progress, {allowed, [&](const Path& other) { withheld.push_back(other); }});
            if (mayAsk && !withheld.empty()) return Reading(withheld);
            return rig ? Result(Reading(Project{std::move(*rig)})) : rig.error();
        },
        [=, this](const Reading& reading) {
            if (const auto* project = std::get_if<Project>(&reading)) return adopt(file, *project);
            askToAllow(file, allowed, std::get<std::vector<Path>>(reading));
        });
}

void ProjectFiles::askToAllow(const QString& file, std::vector<Path> allowed, const std::vector<Path>& withheld) {
    QStringList names;
    for (const Path& other : withheld) names << textOf(other);
    constexpr int shown = 8;
    QMessageBox* box = newQuestion(
        window_, "outsideFiles",
        tr("%1 refers to files outside its own folders. If you allow them, they become part of what you save and "
           "export.\n\n%2")
            .arg(QFileInfo(file).fileName(), names.mid(0, shown).join('\n') + (names.size() > shown ? "\n…" : "")),
        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    if (names.size() > shown) box->setDetailedText(names.join('\n'));
    box->button(QMessageBox::Yes)->setText(tr("Allow These Files"));
    box->button(QMessageBox::No)->setText(tr("Open Without Them"));
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QMessageBox::finished, this, [=, this](int answer) mutable {
        if (answer == QMessageBox::Yes) allowed.insert(allowed.end(), withheld.begin(), withheld.end());
        // An allowed material library may lead to further files.
        if (answer == QMessageBox::Yes || answer == QMessageBox::No) read(file, allowed, answer == QMessageBox::Yes);
    });
    box->open();
}

void ProjectFiles::adopt(const QString& file, const Project& project) {
    whenWorkIsSafe([this, file, project] {
        startEditing(editor_, project, file);
        remember(file);
    });
}

void ProjectFiles::save(const Then& then) {
    isProject(document_.file()) ? write(document_.file(), then) : saveAs(then);
}

void ProjectFiles::saveAs(const Then& then) {
    QFileDialog* dialog = newFileDialog(tr("Save the Project"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("Marrow projects (*.marrow)"));
    dialog->setDefaultSuffix("marrow");
    dialog->selectFile((document_.file().isEmpty() ? tr("Sample") : QFileInfo(document_.file()).completeBaseName()) +
                       ".marrow");
    connect(dialog, &QFileDialog::fileSelected, this, [this, then](const QString& file) {
        if (!isProject(file) && QFileInfo::exists(file + ".marrow"))
            return document_.fail(
                tr("%1 already exists. Choose it by its full name to replace it.").arg(file + ".marrow"));
        write(isProject(file) ? file : file + ".marrow", then);
    });
    dialog->open();
}

void ProjectFiles::write(const QString& file, const Then& then) {
    Jobs& jobs = editor_.workspace().jobs;
    editor_.whenWeightsAreFresh([=, this, &jobs] {
        jobs.run(
            tr("Saving"), JobKind::Write,
            [project = projectOf(document_.rig(), editingStateOf(editor_)), path = pathOf(file)](const Progress&) {
                return writeProject(project, path);
            },
            [=, this, opening = openings_, edition = document_.edition()](Done) {
                remember(file);
                if (opening != openings_) return;
                document_.markSaved(file, edition);
                if (then) whenWorkIsSafe(then);
            });
    });
}

void ProjectFiles::whenWorkIsSafe(const Then& then) {
    if (!document_.modified()) return then();
    QMessageBox* box = newQuestion(window_, "unsavedWork", tr("The rig has unsaved changes. Save them as a project?"),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) save(then);
        if (answer == QMessageBox::Discard) then();
    });
    box->open();
}

void ProjectFiles::offerRecovery() {
    const QStringList orphans = Autosave::orphans();
    if (orphans.isEmpty()) return;
    const QString when = QLocale().toString(QFileInfo(orphans[0]).lastModified(), QLocale::ShortFormat);
    QMessageBox* box = newQuestion(window_, "recovery",
                                   tr("Marrow ended with unsaved work, last changed on %1. Recover it?").arg(when),
                                   QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Open)->setText(tr("Recover"));
    box->button(QMessageBox::Cancel)->setText(tr("Later"));
    connect(box, &QMessageBox::finished, this, [this, orphan = orphans[0]](int answer) {
        if (answer == QMessageBox::Open) autosave_.recover(orphan);
        if (answer == QMessageBox::Discard && QFile::remove(orphan)) offerRecovery();
    });
    box->open();
}

QStringList ProjectFiles::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void ProjectFiles::forgetRecentFiles() {
    QSettings().remove(recentKey);
}

QFileDialog* ProjectFiles::newFileDialog(const QString& title) const {
    const QString last = document_.file().isEmpty() ? recentFiles().value(0) : document_.file();
    auto* dialog = new QFileDialog(&window_, title, last.isEmpty() ? QString() : QFileInfo(last).path());
    dialog->setObjectName("projectDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace marrow
