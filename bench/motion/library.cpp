// bench-library CLIP [PICTURE]
// Opens the clip library on a folder of 500 copies of CLIP. Measures how soon it lists them and has read them, and the
// longest that the window's thread is busy at a stretch meanwhile. Needs a display.
#include "ui/document/workspace.h"
#include "ui/panels/clip_library_panel.h"

#include <QApplication>
#include <QListView>
#include <QSettings>
#include <QTemporaryDir>
#include <cstdio>
#include <ctime>

namespace {

double cpuMilliseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

} // namespace

int main(int count, char** words) {
    using namespace marrow;
    constexpr int copies = 500;
    const QApplication application(count, words);
    if (count < 2) return std::puts("usage: bench-library CLIP [PICTURE]"), 2;
    const QTemporaryDir folder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    const QFileInfo clip(words[1]);
    for (int copy = 1; copy <= copies; ++copy)
        QFile::copy(clip.filePath(),
                    folder.filePath(QString("%1 %2.%3").arg(clip.baseName()).arg(copy).arg(clip.suffix())));

    Workspace workspace;
    QElapsedTimer clock;
    clock.start();
    const double began = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
    ClipLibraryPanel panel(workspace);
    panel.addFolder(folder.path());
    panel.resize(420, 560);
    panel.show();
    double longest = 0;
    const auto report = [&](const char* stage, const std::function<bool()>& reached) {
        for (bool done = false; !done;) {
            const double before = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            done = reached();
            longest = std::max(longest, cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) - before);
        }
        std::printf("%s after %lld ms (%.0f ms of CPU); the window was busy for at most %.0f ms\n", stage,
                    clock.elapsed(), cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - began, std::exchange(longest, 0));
    };
    report("Listed", [&] { return panel.findChild<QListView*>("clipLibrary")->model()->rowCount() >= copies; });
    report("All read", [&] {
        QCoreApplication::sendPostedEvents(); // The next batch is started by one.
        return workspace.jobs.idle();
    });
    if (count > 2) panel.grab().save(words[2]);
}
