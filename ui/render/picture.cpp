#include "ui/render/picture.h"

#include "core/base/modules.h"
#include "core/model/face_record.h"
#include "ui/render/renderer.h"
#include "ui/render/skeleton_painter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QPainter>

namespace marrow {
namespace {

/// Qt ends the process when a platform cannot start, so EGL is asked first.
bool eglStarts() {
    const auto display = reinterpret_cast<void* (*)(void*)>(systemSymbol("libEGL.so.1", "eglGetDisplay"));
    const auto initialise =
        reinterpret_cast<unsigned (*)(void*, int*, int*)>(systemSymbol("libEGL.so.1", "eglInitialize"));
    return display && initialise && initialise(display(nullptr), nullptr, nullptr) != 0;
}

/// Points Qt at Mesa's surfaceless EGL, and keeps it away from the console and the input devices.
bool drawWithoutDisplay() {
    qputenv("EGL_PLATFORM", "surfaceless");
    if (!eglStarts()) return false;
    qputenv("QT_QPA_PLATFORM", "eglfs");
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    for (const char* size : {"WIDTH", "HEIGHT", "PHYSICAL_WIDTH", "PHYSICAL_HEIGHT"})
        qputenv(QByteArray("QT_QPA_EGLFS_").append(size).constData(), "1000");
    qputenv("QT_QPA_EGLFS_DEPTH", "32");
    for (const char* flag : {"QT_QPA_EGLFS_DISABLE_INPUT", "QT_QPA_EGLFS_HIDECURSOR", "QT_QPA_NO_SIGNAL_HANDLER",
                             "QT_QPA_ENABLE_TERMINAL_KEYBOARD", "QT_QPA_PRESERVE_CONSOLE_STATE"})
        qputenv(flag, "1");
    return true;
}

Box posedBounds(const Rig& rig, const Pose& pose) {
    if (pose.empty() || !rig.weights || rig.scene->meshes.empty()) return boundsOf(rig);
    return boundsOf(deformed(flattened(*rig.scene).positions, *rig.weights, skinningTransforms(rig.skeleton, pose)));
}

/// Around the face if it is known, and otherwise around what the head joint moves. Empty if there is neither.
Box headBounds(const Rig& rig, const Pose& pose) {
    const int head = rig.skeleton.findRole("head");
    Box box;
    if (head < 0 || !rig.weights) return box;
    const Affine move = skinningTransforms(rig.skeleton, pose)[head];
    if (rig.face) {
        for (const Vec3& landmark : rig.face->landmarks) box.extend(Vec3(move * landmark));
        const Vec3 margin = Vec3::Constant(0.25f * box.sizes().maxCoeff());
        return {box.min() - margin, box.max() + margin};
    }
    for (int vertex = 0; const Vec3& position : flattened(*rig.scene).positions)
        if (descendsFrom(rig.skeleton, rig.weights->of(vertex++)[0].joint, head)) box.extend(Vec3(move * position));
    return box;
}

View viewOf(const Rig& rig, const PictureOptions& options) {
    View view{rig, drivenPose(rig.skeleton, options.pose)};
    view.camera.size = Vec2(std::clamp(options.width, 1, 4096), std::clamp(options.height, 1, 4096));
    view.camera.sceneSize = boundsOf(rig).sizes().maxCoeff();
    view.camera.lookFrom(options.view);
    const Box head = options.headOnly ? headBounds(rig, options.pose) : Box();
    view.camera.frame(head.isEmpty() ? posedBounds(rig, options.pose) : head);
    view.expression = options.expression;
    view.look.skinning = options.skinning;
    view.joint = options.weightsJoint;
    if (options.weightsJoint >= 0) view.look.weights = WeightColours::OneJoint;
    if (options.allWeights) view.look.weights = WeightColours::AllJoints;
    return view;
}

} // namespace

Status renderPicture(const Rig& rig, const PictureOptions& options, const Path& png) {
    int argumentCount = 1;
    char name[] = "marrow";
    char* arguments[] = {name, nullptr};
    std::optional<QGuiApplication> application;
    if (!QCoreApplication::instance()) {
        if (qEnvironmentVariableIsEmpty("DISPLAY") && !drawWithoutDisplay()) return noOpenGl();
        QLoggingCategory::setFilterRules("default.warning=false"); // About the screen that nobody needs here.
        Renderer::prepare();
        application.emplace(argumentCount, arguments);
    }
    const View view = viewOf(rig, options);
    auto picture = Renderer().draw(view, 1, Quality::Final);
    if (!picture) return picture.error();
    if (options.skeleton) {
        QPainter painter(&*picture);
        paintSkeleton(painter, view.camera, rig.skeleton, view.pose,
                      {.selected = view.joint, .faint = view.look.weights != WeightColours::None});
    }
    ::QBuffer encoded;
    picture->save(&encoded, "PNG", 70);
    return writeFile(png, std::string_view(encoded.data().constData(), encoded.data().size()));
}

} // namespace marrow
