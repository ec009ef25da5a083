#include "ui/panels/blender_add_on.h"

#include "ui/document/workspace.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QProcess>
#include <QStandardPaths>

namespace marrow {
namespace {

struct BlenderAddOn {
    Q_DECLARE_TR_FUNCTIONS(marrow::BlenderAddOn)
};

Status install(const QString& blender, const QString& marrow, const Progress& progress) {
    const Path archive = dataPath("blender/marrow.zip");
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(blender, {"--background", "--python-exit-code", "1", "--python",
                            textOf(dataPath("blender/install.py")), "--", textOf(archive), marrow});
    while (!process.waitForFinished(100) && process.state() != QProcess::NotRunning)
        if (!progress.advance(0.5f)) return cancelled();
    const QString said = process.readAll().trimmed();
    const bool started = process.error() != QProcess::FailedToStart;
    if (started && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) return Done{};
    return Error{Problem::Unwritable,
                 Message::tr("%1 could not install the add-on: %2\nIn Blender, choose Edit > Preferences > Add-ons > "
                             "Install, and then %3.")
                     .arg(blender.toStdString())
                     .arg((started ? said.right(400) : process.errorString()).toStdString())
                     .arg(archive.string())};
}

} // namespace

void installBlenderAddOn(Workspace& workspace, QWidget* parent) {
    QString blender = QStandardPaths::findExecutable("blender");
    if (blender.isEmpty())
        blender = QFileDialog::getOpenFileName(parent, BlenderAddOn::tr("Choose the Blender Program"));
    if (blender.isEmpty()) return;
    const auto work = [blender, marrow = QCoreApplication::applicationFilePath()](const Progress& progress) {
        return install(blender, marrow, progress);
    };
    workspace.jobs.run(
        BlenderAddOn::tr("Installing the Blender add-on"), JobKind::Write, work, [parent = QPointer(parent)](Done) {
            if (!parent) return;
            auto* box =
                new QMessageBox(QMessageBox::Information, BlenderAddOn::tr("Blender Add-on"),
                                BlenderAddOn::tr("The add-on is installed. Start Blender anew, press N in its 3D "
                                                 "viewport, and choose the Marrow tab."),
                                QMessageBox::Ok, parent->window());
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        });
}

} // namespace marrow
