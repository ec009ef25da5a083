#include "ui/window/application.h"

#include "ui/render/renderer.h"
#include "ui/window/languages.h"
#include "ui/window/theme.h"

#include <clocale>

namespace marrow {
namespace {

/// Does what must precede QApplication's constructor, and hands its argument on.
int& prepared(int& argc) {
    Renderer::prepare();
    return argc;
}

} // namespace

Application::Application(int& argc, char** argv) : QApplication(prepared(argc), argv) {
    std::setlocale(LC_NUMERIC, "C"); // Qt takes the user's locale, whose decimal comma would reach the files.
    setOrganizationName("Marrow");
    setApplicationName("Marrow");
    setApplicationVersion(MARROW_VERSION);
    setDesktopFileName("marrow");
    installLanguage(chosenLanguage());
    applyTheme();
}

} // namespace marrow
