#include "ui/window/launch.h"

#include "ui/window/application.h"
#include "ui/window/main_window.h"

namespace marrow {

int runWindow(int argc, char** argv, const Path& file) {
    const Application application(argc, argv);
    MainWindow window;
    window.show();
    if (!file.empty()) window.files().open(textOf(file));
    window.files().offerRecovery();
    return Application::exec();
}

} // namespace marrow
