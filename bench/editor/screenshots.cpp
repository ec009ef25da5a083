// Makes the manual's screenshots; or the start page's pictures; or with a language's code one picture of every step
// and menu in it: xvfb-run -s "-screen 0 1600x1000x24" marrow-screenshots FOLDER [--samples | LANGUAGE]
#include "core/pipeline/sample.h"
#include "tests/ui/window_driver.h"
#include "ui/window/application.h"
#include "ui/window/languages.h"

#include <QDir>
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

void shootSamples(const QDir& folder) {
    Renderer renderer;
    for (const bool animal : {false, true}) {
        View view{{std::make_shared<Scene>(animal ? sampleAnimal() : sampleCharacter())}};
        view.look.floor = false;
        view.camera.size = {400, 440};
        view.camera.yaw = radians(animal ? 40 : 20);
        view.camera.pitch = radians(animal ? 9 : 3);
        view.camera.frame(animal ? Box(Vec3(0, 0.03f, -0.46f), Vec3(0, 0.65f, 0.47f))
                                 : Box(Vec3(-0.15f, 1.29f, 0), Vec3(0.15f, 1.76f, 0)));
        const auto picture = renderer.draw(view, 1, Quality::Final);
        if (!picture) qFatal("%s", picture.error().message.text().c_str());
        save(*picture, folder.filePath(animal ? "sample-animal.png" : "sample.png"));
    }
}

void shootTutorial(const QDir& folder) {
    WindowDriver user;
    const auto shoot = [&](const char* name) {
        user.settle();
        save(user.window.grab().toImage(), folder.filePath(QString(name) + ".png"));
    };
    shoot("start");
    user.click("sampleCard");
    user.settle();
    user.window.findChild<QLineEdit*>("exportPath")->setText("character_rigged.fbx");
    user.click("target-unreal");
    shoot("model");
    user.use("rig");
    user.settle();
    user.document().select(user.skeleton().findRole("lowerarm_l"));
    shoot("window");
    user.use("left-hand");
    user.document().select(user.skeleton().findRole("index_02_l"));
    shoot("hand");
    user.use("frame-all");

    user.use("step-skin");
    user.document().select(user.skeleton().findRole("upperarm_l"));
    user.use("drag-skin");
    user.use("frame-selection");
    user.settle();
    const QPoint armpit = user.placeOf("upperarm_l") + QPoint(0, 45);
    user.press(armpit);
    user.hover(armpit + QPoint(-6, 14));
    waitUntil(
        [&] { return user.window.viewport().frames().frame().view.rig.weights == user.document().rig().weights; });
    save(user.window.grab().toImage(), folder.filePath("skin.png"));
    user.release(armpit + QPoint(-6, 14));
    user.use("frame-all");

    user.use("step-animate");
    user.document().select(-1);
    user.use("pose-crouch");
    shoot("animate");
    user.use("step-export");
    shoot("export");
}

/// The pictures side by side, in rows.
QImage sheetOf(const std::vector<QPixmap>& pictures) {
    QImage sheet(2200, 4000, QImage::Format_RGB32);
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
    save(user.window.grab().toImage(), folder.filePath("start-" + language + ".png"));
    user.use("sample");
    user.settle();
    user.use("rig");
    user.settle();
    user.document().select(user.skeleton().findRole("lowerarm_l"));
    user.settle();
    save(user.window.grab().toImage(), folder.filePath("window-" + language + ".png"));

    std::vector<QPixmap> pictures;
    for (const Step step : {Step::Model, Step::Skeleton, Step::Skin, Step::Cloth, Step::Animate, Step::Export}) {
        user.window.setStep(step);
        user.settle();
        pictures.push_back(user.window.findChild<QWidget*>("stepPanel")->grab());
    }
    for (const QAction* entry : user.window.menuBar()->actions()) pictures.push_back(entry->menu()->grab());
    save(sheetOf(pictures), folder.filePath("panels-" + language + ".png"));
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) qFatal("Usage: marrow-screenshots FOLDER [--samples | LANGUAGE]");
    const QTemporaryDir home;
    useHome(home.path());
    const Application application(argc, argv);
    const QDir folder(argv[1]);
    folder.mkpath(".");
    const QString what = argc > 2 ? argv[2] : "";
    what == "--samples" ? shootSamples(folder) : what.isEmpty() ? shootTutorial(folder) : shootLanguage(folder, what);
}
