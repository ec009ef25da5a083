#include "ui/window/autosave.h"

#include "ui/window/project_state.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace marrow {
namespace {

const QString copying = "autosave";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

/// A lock that only its process's end can break.
struct Claim : QLockFile {
    explicit Claim(const QString& file) : QLockFile(file + ".lock") {
        setStaleLockTime(0);
        tryLock(0);
    }
};

} // namespace

/// The file goes with its last holder, which may be a job that is still writing it.
class Autosave::Copy {
public:
    explicit Copy(const QString& path) : file(path), claim_(path) {}
    ~Copy() { QFile::remove(file); }

    const QString file;

private:
    Claim claim_;
};

Autosave::Autosave(Editor& editor) : editor_(editor) {
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&editor.document(), &Document::savedChanged, this, [this] {
        if (editor_.document().modified()) return;
        copy_.reset();
        copiedEdition_ = -1;
    });
    setInterval(usualInterval);
}

QStringList Autosave::orphans() {
    QStringList found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.marrow"}, QDir::Files, QDir::Time))
        if (Claim(file.filePath()).isLocked()) found << file.filePath();
    return found;
}

void Autosave::recover(const QString& orphan) {
    editor_.workspace().jobs.run(
        tr("Recovering"), JobKind::Edit, [path = pathOf(orphan)](const Progress&) { return readProject(path); },
        [this, orphan](const Project& project) {
            const QString file = editingStateOf(project).file;
            startEditing(editor_, project, file);
            editor_.document().markSaved(file, -1);
            copy_ = std::make_shared<Copy>(orphan);
        });
}

void Autosave::write() {
    const Document& document = editor_.document();
    Jobs& jobs = editor_.workspace().jobs;
    if (!document.modified() || document.edition() == copiedEdition_ || jobs.running(copying)) return;
    if (!copy_) {
        recoveryFolder().mkpath(".");
        copy_ =
            std::make_shared<Copy>(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".marrow"));
    }
    EditingState state = editingStateOf(editor_);
    state.file = document.file();
    jobs.run(
        copying, JobKind::Quiet,
        [project = projectOf(document.rig(), state), copy = copy_](const Progress&) {
            return writeProject(project, pathOf(copy->file));
        },
        [this, edition = document.edition(), copy = std::weak_ptr(copy_)](Done) {
            if (!copy.expired()) copiedEdition_ = edition;
        });
}

} // namespace marrow
