#include "tests/ui/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QToolButton>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace marrow {

void useHome(const QString& folder) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.toLocal8Bit());
    qputenv("MARROW_DRAW", "image"); // The tests read the frames' pixels.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
}

bool waitUntil(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(std::chrono::minutes(5));
    QTimer wake;
    wake.start(10);
    while (!done() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return done();
}

WindowDriver::WindowDriver() {
    window.show();
    activate();
}

void WindowDriver::activate() {
    waitUntil([this] { return window.windowHandle()->isExposed(); });
    if (QGuiApplication::platformName() == "wayland") return; // There, only the compositor activates a window.
    window.activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == &window; });
}

bool WindowDriver::settle() {
    return waitUntil([this] {
        QCoreApplication::processEvents();
        return window.workspace().jobs.idle() && window.viewport().frames().settled();
    });
}

void WindowDriver::use(const char* action) {
    auto* found = window.findChild<QAction*>(action);
    if (!found || !found->isEnabled()) qFatal("The action %s is missing or disabled.", action);
    for (auto* button : window.findChildren<QToolButton*>())
        if (button->defaultAction() == found && button->isVisible()) return click(button);
    found->trigger();
}

void WindowDriver::click(QWidget* widget) {
    QCoreApplication::processEvents(); // Layouts catch up.
    if (!widget->isVisible()) qFatal("%s cannot be clicked: it does not show.", qPrintable(widget->objectName()));
    for (QWidget* above = widget; above; above = above->parentWidget())
        if (auto* scroller = qobject_cast<QScrollArea*>(above)) scroller->ensureWidgetVisible(widget);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), widget->rect().center()));
}

void WindowDriver::click(const char* widget) {
    auto* found = window.findChild<QWidget*>(widget);
    if (!found) qFatal("There is no %s.", widget);
    click(found);
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate();
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void WindowDriver::drop(const QString& file, QWidget* onto) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    const QPoint place = onto ? onto->mapTo(&window, onto->rect().center()) : window.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent let(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &let);
}

QPoint WindowDriver::placeOf(const Vec3& point) const {
    const Vec2 place = window.viewport().camera().project(point);
    return QPointF(place.x(), place.y()).toPoint();
}

QPoint WindowDriver::placeOf(const char* role) {
    return placeOf(posedFrames(skeleton(), document().pose()).at(skeleton().findRole(role)).translation());
}

QPoint WindowDriver::inWindow(QPoint place) const {
    return window.viewport().mapTo(&window, place);
}

void WindowDriver::hover(QPoint place) {
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, held_, inWindow(place));
}

void WindowDriver::press(QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    held_ = modifiers;
    hover(place);
    QTest::mousePress(window.windowHandle(), button, modifiers, inWindow(place));
}

void WindowDriver::release(QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window.windowHandle(), button, modifiers, inWindow(place));
    held_ = {};
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(from, button, modifiers);
    for (int step = 1; step <= 5; ++step) hover(from + (to - from) * step / 5);
    release(to, button, modifiers);
}

QWidget* WindowDriver::dialog(const char* name) {
    QWidget* found = nullptr;
    const bool shown = waitUntil([&] {
        found = QApplication::activeModalWidget();
        return found && found->objectName() == name && found->windowHandle()->isExposed();
    });
    if (!shown) qFatal("The dialog %s did not appear.", name);
    return found;
}

void WindowDriver::answerWith(const QString& file, const char* name) {
    auto* field = dialog(name)->findChild<QLineEdit*>("fileNameEdit");
    field->setText(file);
    QTest::keyClick(field, Qt::Key_Return);
}

void WindowDriver::exportTo(const QString& file) {
    use("export");
    window.findChild<QLineEdit*>("exportPath")->setText(file);
    settle();
    use("export-now");
}

} // namespace marrow
