#include "tests/app/sandbox.h"

#include "core/io/read.h"
#include "core/io/write.h"
#include "tests/support/figures.h"

#include <QJsonDocument>

namespace marrow {
namespace {

Run finish(QProcess& process) {
    const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

void require(const Status& status) {
    if (!status) qFatal("%s", status.error().message.text().c_str());
}

} // namespace

QJsonObject Run::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

void Sandbox::start(QProcess& process, const QString& program, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    environment.insert("PATH", QString(Path(MARROW_PROGRAM).parent_path().c_str()) + ':' + environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
}

Run Sandbox::run(const QStringList& arguments) const {
    QProcess process;
    start(process, MARROW_PROGRAM, arguments);
    return finish(process);
}

Run Sandbox::shell(const QString& script) const {
    QProcess process;
    start(process, "bash", {"-c", script});
    return finish(process);
}

Path Sandbox::path(const QString& name) const {
    return folder_.filePath(name).toStdString();
}

void Sandbox::write(const QString& name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    require(writeFile(path(name), bytes));
}

void Sandbox::write(const QString& name, const Rig& rig) const {
    std::filesystem::create_directories(path(name).parent_path());
    require(writeRig(rig, path(name)));
}

std::string Sandbox::bytes(const QString& name) const {
    const auto read = readFile(path(name));
    return read ? *read : "";
}

QJsonObject Sandbox::json(const QString& name) const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(bytes(name))).object();
}

Rig Sandbox::rig(const QString& name) const {
    const auto read = readRig(path(name));
    return read ? *read : Rig();
}

QStringList Sandbox::list(const QString& folder) const {
    return QDir(folder_.filePath(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

Rig bareFigure() {
    return {.scene = std::make_shared<Scene>(capsuleHumanoid().scene)};
}

Rig riggedFigure() {
    Rig rig = bareFigure();
    rig.skeleton = capsuleHumanoid().skeleton;
    const std::vector<Vec3> points = flattened(*rig.scene).positions;
    Weights weights(countOf(points), 4);
    for (int vertex = 0; vertex < countOf(points); ++vertex) {
        const auto nearest = std::ranges::min_element(rig.skeleton.joints, {}, [&](const Joint& joint) {
            return joint.carriesWeight() ? (joint.position - points[vertex]).norm() : INFINITY;
        });
        Influence only{static_cast<int>(nearest - rig.skeleton.joints.begin()), 1};
        weights.set(vertex, {&only, 1});
    }
    rig.weights = std::make_shared<Weights>(std::move(weights));
    const Track nod{rig.skeleton.find("spine_02"), {0, 1}, {{}, {.rotation = turn(Vec3::UnitX(), 1)}}};
    rig.clips = {std::make_shared<Clip>(Clip{"nod", {nod}})};
    return rig;
}

Vec3 pointOf(const QJsonValue& array) {
    return Eigen::Vector3d(array[0].toDouble(NAN), array[1].toDouble(NAN), array[2].toDouble(NAN)).cast<float>();
}

} // namespace marrow
