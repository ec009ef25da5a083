#include "tests/engines/readers.h"

#include "core/io/read.h"
#include "tests/io/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace marrow {
namespace {

QString textOf(const Path& path) {
    return QString::fromStdString(path.string());
}

QString beside(const char* name) {
    return QString(MARROW_TESTS_FOLDER "/engines/") + name;
}

/// The program's standard output, or all that it printed as an error.
Result<QByteArray> run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return process.readAllStandardOutput();
    const QByteArray output = process.readAllStandardOutput().right(3000) + process.readAllStandardError().right(3000);
    return Error{
        Problem::Unreadable,
        {"%1 failed (%2): %3", {program.toStdString(), process.errorString().toStdString(), output.toStdString()}}};
}

QJsonArray arrayOf(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

QJsonObject objectOf(const BlenderView& view) {
    return {{"clip", QString::fromStdString(view.clip)},
            {"seconds", view.seconds},
            {"joint", QString::fromStdString(view.joint)},
            {"axis", arrayOf(view.axis)},
            {"radians", view.radians},
            {"picture", textOf(view.picture)},
            {"centre", arrayOf(view.framed.center())},
            {"size", 1.2f * view.framed.sizes().maxCoeff()}};
}

std::vector<Vec3> readVertices(const Path& path) {
    const auto bytes = readFile(path);
    std::vector<Vec3> vertices(bytes ? bytes->size() / sizeof(Vec3) : 0);
    if (!vertices.empty()) std::memcpy(vertices[0].data(), bytes->data(), vertices.size() * sizeof(Vec3));
    return vertices;
}

/// The probe ends the editor itself, so only its answer tells whether it succeeded.
Result<QByteArray> askGodot(const Path& glb, const QJsonObject& request) {
    constexpr int patience = 300'000; // Milliseconds. The editor waits for ever if the probe's script has an error.
    const Folder folder;
    std::filesystem::copy(beside("godot").toStdString(), folder / "project", std::filesystem::copy_options::recursive);
    std::filesystem::copy(glb, folder / "project/model.glb");
    folder.put("project/request.json", QJsonDocument(request).toJson().toStdString());
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* place : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        environment.insert(place, textOf(folder / ""));
    QProcess godot;
    godot.setProcessEnvironment(environment);
    godot.start("godot3-server", {"--editor", "--path", textOf(folder / "project")});
    godot.waitForFinished(patience);
    const QByteArray errors = godot.readAllStandardError();
    const auto answer = readFile(folder / "project/answer.json");
    if (answer && answer->starts_with('{') && !errors.contains("editor/import/"))
        return QByteArray::fromStdString(*answer);
    return Error{Problem::Unreadable,
                 {"Godot failed (%1): %2", {godot.errorString().toStdString(), errors.right(3000).toStdString()}}};
}

} // namespace

Result<std::vector<BlenderAnswer>> askBlender(const std::vector<BlenderRequest>& requests) {
    const Folder folder;
    QJsonArray list;
    for (const BlenderRequest& request : requests) {
        QJsonArray views;
        for (const BlenderView& view : request.views) views.append(objectOf(view));
        list.append(QJsonObject{{"file", textOf(request.file)},
                                {"answer", textOf(folder / std::to_string(list.size()))},
                                {"views", views}});
    }
    const auto done =
        run("blender", {"-b", "--factory-startup", "--python-exit-code", "1", "-P", beside("blender_probe.py"), "--",
                        textOf(folder.put("requests.json", QJsonDocument(list).toJson().toStdString()))});
    if (!done) return done.error();
    std::vector<BlenderAnswer> answers;
    for (const BlenderRequest& request : requests) {
        const std::string name = std::to_string(answers.size());
        const auto counts = readFile(folder / name);
        if (!counts) return counts.error();
        BlenderAnswer& answer = answers.emplace_back();
        answer.counts = QJsonDocument::fromJson(QByteArray::fromStdString(*counts)).object();
        answer.rest = readVertices(folder / (name + ".0"));
        for (size_t view = 1; view <= request.views.size(); ++view)
            answer.views.push_back(readVertices(folder / (name + "." + std::to_string(view))));
    }
    return answers;
}

Result<Rig> readThroughSdk(const Path& fbx, int framesPerSecond) {
    const Folder folder;
    const auto done = run(beside("node_modules/fbx2gltf/bin/Linux/FBX2glTF"),
                          {"--binary", "--anim-framerate", "bake" + QString::number(framesPerSecond), "--fbx-temp-dir",
                           textOf(folder / ""), "--input", textOf(fbx), "--output", textOf(folder / "converted")});
    if (!done) return done.error();
    return readRig(folder / "converted.glb");
}

Status validateGltf(const std::vector<Path>& files) {
    QStringList arguments{beside("validate_gltf.mjs")};
    for (const Path& file : files) arguments.append(textOf(file));
    const auto done = run("node", arguments);
    if (!done) return done.error();
    return Done{};
}

Result<QJsonObject> playVrmFace(const Path& file) {
    const auto output = run("node", {beside("play_face.mjs"), textOf(file)});
    if (!output) return output.error();
    return QJsonDocument::fromJson(*output).object();
}

Result<QJsonObject> loadVrm(const Path& file) {
    const auto output = run("node", {beside("load_vrm.mjs"), textOf(file)});
    if (!output) return output.error();
    return QJsonDocument::fromJson(*output).object();
}

Result<QJsonObject> askEngine(Engine engine, const Path& glb, const std::string& clip, float seconds) {
    const QString name = QString::fromStdString(clip);
    const auto output =
        engine == Engine::Godot
            ? askGodot(glb, {{"clip", name}, {"seconds", seconds}})
            : run("node", {beside(engine == Engine::Babylon ? "load_babylon.mjs" : "load_playcanvas.mjs"), textOf(glb),
                           name, QString::number(seconds)});
    if (!output) return output.error();
    return QJsonDocument::fromJson(*output).object();
}

} // namespace marrow
