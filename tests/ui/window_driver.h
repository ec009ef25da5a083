#pragma once

#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

namespace marrow {

/// Points the settings and the autosaves at `folder`. Call it before the application is made.
void useHome(const QString& folder);

/// Runs the event loop until `done`, for at most five minutes. Returns whether it came true.
bool waitUntil(const std::function<bool()>& done);

/// The real window, worked as a user does: mouse and key events enter at its platform window.
class WindowDriver {
public:
    WindowDriver();

    [[nodiscard]] Document& document() { return window.workspace().document; }
    [[nodiscard]] const Skeleton& skeleton() { return document().rig().skeleton; }

    /// Waits until no job runs and the last frame is shown.
    bool settle();

    /// Clicks the action's button, or triggers it as its menu would if no button shows.
    void use(const char* action);
    void click(QWidget* widget);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const char* widget); ///< By its object name.
    void drop(const QString& file, QWidget* onto = nullptr);

    [[nodiscard]] QPoint placeOf(const Vec3& point) const; ///< In the viewport.
    [[nodiscard]] QPoint placeOf(const char* role);        ///< Of that joint, as it is posed.
    void hover(QPoint place);
    void press(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void release(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});

    /// Waits for the dialog of that object name.
    QWidget* dialog(const char* name);
    /// Types `file` into the file dialog that is open, and accepts it.
    void answerWith(const QString& file, const char* name = "projectDialog");
    void exportTo(const QString& file);

    MainWindow window;

private:
    void activate();
    [[nodiscard]] QPoint inWindow(QPoint place) const;

    Qt::KeyboardModifiers held_ = {};
};

} // namespace marrow
