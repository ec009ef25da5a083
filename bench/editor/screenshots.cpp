// Makes the manual's screenshots, or with a language's code one picture of every panel, menu and dialog in it:
// xvfb-run -s "-screen 0 1600x1000x24" marrow-screenshots FOLDER [LANGUAGE]

#include "tests/ui/window_driver.h"
#include "ui/window/application.h"
#include "ui/window/languages.h"

#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QTemporaryDir>

using namespace marrow;

namespace {

void save(const QImage& image, const QString& file) {
    if (!image.convertToFormat(QImage::Format_RGB888).save(file, nullptr, 10))
        qFatal("Cannot write %s.", qPrintable(file));
}

void shootTutorial(const QDir& folder) {
    WindowDriver user;
    const auto shoot = [&](const char* name, QWidget* widget) {
        user.settle();
        save(widget->grab().toImage(), folder.filePath(QString(name) + ".png"));
    };
    QWidget* centre = user.window.centralWidget();
    shoot("welcome", &user.window);
    user.use("sample");
    user.settle();
    user.use("rig");
    user.settle();
    user.document().select(user.skeleton().findRole("lowerarm_l"));
    shoot("window", &user.window);

    user.use("front");
    user.use("x-ray");
    user.use("frame-selection");
    user.drag(user.placeOf("lowerarm_l"), user.placeOf("lowerarm_l") + QPoint(6, 4));
    shoot("editing-joints", centre);
    user.use("textured");
    user.use("three-quarter");
    user.use("frame-all");

    user.use("pose-mode");
    for (const auto& [role, offset] : {std::pair("foot_r", QPoint(0, -110)), {"hand_l", QPoint(20, -230)}})
        user.drag(user.placeOf(role), user.placeOf(role) + offset);
    shoot("posing", centre);
    user.use("split");
    user.use("show-skeleton");
    shoot("skinning-split", centre);
    user.use("split");
    user.use("show-skeleton");

    user.document().select(user.skeleton().findRole("upperarm_l"));
    user.use("weight-mode");
    user.settle();
    user.hover(user.placeOf("upperarm_l"));
    shoot("painting", centre);
    user.use("export");
    QWidget* dialog = user.dialog("exportDialog");
    dialog->findChild<QLineEdit*>("exportPath")->setText("character.fbx");
    shoot("export", dialog);
}

/// The pictures side by side, in rows.
QImage sheetOf(const std::vector<QPixmap>& pictures) {
    QImage sheet(2000, 4000, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    QPoint place;
    int bottom = 0;
    for (const QPixmap& picture : pictures) {
        if (place.x() + picture.width() > sheet.width()) place = {0, bottom + 6};
        painter.drawPixmap(place, picture);
        bottom = std::max(bottom, place.y() + picture.height());
        place.rx() += picture.width() + 6;
    }
    return sheet.copy(0, 0, sheet.width(), bottom);
}

void shootLanguage(const QDir& folder, const QString& language) {
    installLanguage(language);
    WindowDriver user;
    user.use("sample");
    user.settle();
    user.use("rig");
    user.settle();
    user.document().select(user.skeleton().findRole("lowerarm_l"));
    user.settle();
    save(user.window.grab().toImage(), folder.filePath("window-" + language + ".png"));

    std::vector<QPixmap> pictures;
    for (auto* dock : user.window.findChildren<QDockWidget*>()) {
        if (user.window.dockWidgetArea(dock) != Qt::RightDockWidgetArea) continue;
        dock->raise();
        user.settle();
        pictures.push_back(dock->grab());
    }
    for (const QAction* entry : user.window.menuBar()->actions()) pictures.push_back(entry->menu()->grab());
    for (const char* mode : {"pose-mode", "weight-mode"}) {
        user.use(mode);
        user.settle();
        pictures.push_back(user.window.centralWidget()->grab({0, 0, -1, 40}));
        pictures.push_back(user.window.grab({0, user.window.height() - 30, 1000, 30}));
    }
    user.use("export");
    QWidget* dialog = user.dialog("exportDialog");
    user.settle();
    pictures.push_back(dialog->grab());
    save(sheetOf(pictures), folder.filePath("panels-" + language + ".png"));
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) qFatal("Usage: marrow-screenshots FOLDER [LANGUAGE]");
    const QTemporaryDir home;
    useHome(home.path());
    const Application application(argc, argv);
    const QDir folder(argv[1]);
    folder.mkpath(".");
    argc > 2 ? shootLanguage(folder, argv[2]) : shootTutorial(folder);
}
