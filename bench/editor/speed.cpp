// How quickly the window starts, answers, rebinds and poses: xvfb-run -s "-screen 0 1600x1000x24" bench-editor DATA

#include "core/geometry/weld.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/granularity_panel.h"
#include "ui/window/application.h"

#include <QProcess>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>
#include <QtTest/qtestmouse.h>
#include <cstdio>
#include <ctime>

using namespace marrow;

namespace {

double millisecondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// Time on the wall, and the processor time of this process, which other programs do not inflate.
struct Stopwatch {
    clockid_t processor = CLOCK_PROCESS_CPUTIME_ID;
    double wallStart = millisecondsOn(CLOCK_MONOTONIC), processorStart = millisecondsOn(processor);

    [[nodiscard]] double wall() const { return millisecondsOn(CLOCK_MONOTONIC) - wallStart; }
    [[nodiscard]] double used() const { return millisecondsOn(processor) - processorStart; }
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void report(const char* what, double wall, double used, const char* target) {
    std::printf("%-46s %9.1f %9.1f   %s\n", what, wall, used, target);
    std::fflush(stdout);
}

TriangleMesh quartered(const TriangleMesh& mesh) {
    TriangleMesh finer{mesh.positions};
    for (const auto& [a, b, c] : mesh.triangles) {
        const int ab = countOf(finer.positions), bc = ab + 1, ca = ab + 2;
        for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}})
            finer.positions.emplace_back((mesh.positions[from] + mesh.positions[to]) / 2);
        finer.triangles.insert(finer.triangles.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
    }
    return weld(finer).mesh;
}

QString written(const TriangleMesh& mesh, const QString& file) {
    if (!writeRig({std::make_shared<Scene>(sceneOf(mesh, "scan"))}, pathOf(file))) qFatal("Cannot write the scan.");
    return file;
}

/// The other end of `measureStart`: says when the window is painted, and when the viewport has its first image.
int startAndTell() {
    MainWindow window;
    window.show();
    waitUntil([&] { return window.windowHandle()->isExposed(); });
    QCoreApplication::processEvents();
    for (const bool image : {false, true}) {
        waitUntil([&] { return !image || !window.viewport().frames().frame().size.isEmpty(); });
        std::printf("%f %f\n", millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_PROCESS_CPUTIME_ID));
        std::fflush(stdout);
    }
    return 0;
}

void measureStart() {
    std::array<std::vector<double>, 4> times;
    for (int run = 0; run < 5; ++run) {
        const Stopwatch watch;
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"--start"});
        child.waitForFinished(-1);
        const QList<QByteArray> told = child.readAll().simplified().split(' ');
        if (told.size() != 4) qFatal("The window did not start.");
        for (int index = 0; index < 4; ++index)
            times[index].push_back(told[index].toDouble() - (index % 2 == 0 ? watch.wallStart : 0));
    }
    report("Process start to painted window", median(times[0]), median(times[1]), "500");
    report("Process start to first 3D image", median(times[2]), median(times[3]), "");
}

void openAndRig(WindowDriver& user, const QString& file) {
    user.drop(file);
    user.settle();
    user.use("rig");
    user.settle();
    if (!user.document().hasSkeleton()) qFatal("The scan was not rigged.");
}

void measureEditing(const QString& file) {
    WindowDriver user;
    openAndRig(user, file);
    user.use("front");
    std::vector<double> walls, used, wallsAfter, usedAfter;
    for (int drag = 0; drag < 7; ++drag) {
        user.settle();
        const Stopwatch watch;
        const QPoint from = user.placeOf("calf_l"), step(0, drag % 2 == 0 ? 2 : -2);
        user.press(from);
        for (int move = 1; move <= 5; ++move) user.hover(from + move * step);
        const Stopwatch released;
        user.release(from + 5 * step);
        if (!user.document().weightsStale()) qFatal("The drag missed its joint.");
        waitUntil([&] { return !user.document().weightsStale(); });
        walls.push_back(watch.wall());
        used.push_back(watch.used());
        wallsAfter.push_back(released.wall());
        usedAfter.push_back(released.used());
    }
    report("20,000 triangles: drag to fresh weights", median(walls), median(used), "50");
    report("  of which from the button's release on", median(wallsAfter), median(usedAfter), "");

    user.use("three-quarter");
    for (const char* skinning : {"linear", "dual"}) {
        user.use(skinning);
        user.use("test-motion");
        int frames = 0;
        const QObject counter;
        QObject::connect(&user.window.viewport().frames(), &FrameSource::arrived, &counter, [&] { ++frames; });
        waitUntil([&] { return frames >= 5; });
        const Stopwatch watch;
        const int first = frames;
        waitUntil([&] { return frames >= first + 100; });
        const QSize size = user.window.viewport().size();
        report(qPrintable(
                   QString("20,000 triangles: a %1 frame, %2x%3").arg(skinning).arg(size.width()).arg(size.height())),
               watch.wall() / (frames - first), watch.used() / (frames - first), "33.3");
        user.use("test-motion");
    }
}

/// Clicks in the slider's groove, on either side of its handle by turns.
void measureGranularity(const QString& file) {
    WindowDriver user;
    openAndRig(user, file);
    const QSlider* slider = nullptr;
    for (const auto* each : user.window.findChildren<QSlider*>())
        if (dynamic_cast<GranularityPanel*>(each->parent())) slider = each;
    if (!slider) qFatal("The window has no granularity slider.");
    std::vector<double> walls, used;
    for (int move = 0; move < 7; ++move) {
        user.settle();
        const int before = user.skeleton().size();
        const QPoint groove(move % 2 == 0 ? slider->width() - 4 : 4, slider->height() / 2);
        const Stopwatch watch;
        QTest::mouseClick(user.window.windowHandle(), Qt::LeftButton, {}, slider->mapTo(&user.window, groove));
        if (user.skeleton().size() == before) qFatal("The slider changed nothing.");
        waitUntil([&] { return user.window.viewport().frames().settled() && !user.document().weightsStale(); });
        walls.push_back(watch.wall());
        used.push_back(watch.used());
    }
    report("A creature: granularity to image and weights", median(walls), median(used), "500");
}

/// The longest time between two turns of the event loop while `start` and all that it sets off run.
void measureStall(WindowDriver& user, const char* what, const std::function<void()>& start) {
    double wall = 0, used = 0;
    Stopwatch gap{CLOCK_THREAD_CPUTIME_ID};
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        wall = std::max(wall, gap.wall());
        used = std::max(used, gap.used());
        gap = {CLOCK_THREAD_CPUTIME_ID};
    });
    pulse.start(2);
    start();
    user.settle();
    report(qPrintable(QString("2 million triangles: longest stall, ") + what), wall, used, "50");
}

void measureStalls(const QString& file, const QTemporaryDir& folder) {
    WindowDriver user;
    user.settle();
    measureStall(user, "open", [&] { user.drop(file); });
    measureStall(user, "rig", [&] { user.use("rig"); });
    measureStall(user, "rebind", [&] { user.drag(user.placeOf("calf_l"), user.placeOf("calf_l") + QPoint(0, 10)); });
    measureStall(user, "weights", [&] { user.use("weight-mode"); });
    user.document().markSaved(folder.filePath("scan.marrow"), -1);
    measureStall(user, "save", [&] { user.use("save"); });
    measureStall(user, "export", [&] { user.exportTo(folder.filePath("scan.fbx")); });
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("Usage: bench-editor DATA\n", stderr);
        return 2;
    }
    const QTemporaryDir folder;
    useHome(folder.path());
    const Application application(argc, argv);
    if (std::string_view(argv[1]) == "--start") return startAndTell();

    const auto scan = readRig(Path(argv[1]) / "characters/scan/visible_human_male_skin.glb");
    if (!scan) qFatal("%s", scan.error().message.text().c_str());
    const TriangleMesh body = weld(flattened(*scan->scene)).mesh;
    std::printf("%-46s %9s %9s   %s\n", "Milliseconds", "wall", "processor", "target");
    measureStart();
    measureEditing(written(simplified(body, 20'000), folder.filePath("light.glb")));
    measureGranularity(QString(argv[1]) + "/characters/scan/gso_toy_therizinosaurus.obj");
    measureStalls(written(quartered(quartered(quartered(simplified(body, 31'300)))), folder.filePath("heavy.glb")),
                  folder);
}
