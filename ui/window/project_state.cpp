#include "ui/window/project_state.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace marrow {
namespace {

constexpr int version = 1;
const std::string entry = "editor.json";

} // namespace

EditingState editingStateOf(const Editor& editor) {
    return {editor.document().skinOptions, editor.settings().weightsFollow, editor.document().weightsStale()};
}

Project projectOf(const Rig& rig, const EditingState& state) {
    const QJsonObject json{{"version", version},
                           {"maxInfluences", state.skin.maxInfluences},
                           {"method", QString::fromStdString(std::string(nameOf(state.skin.method)))},
                           {"smoothness", state.skin.smoothness},
                           {"weightsFollow", state.weightsFollow},
                           {"weightsStale", state.weightsStale},
                           {"file", state.file}};
    return {rig, {{entry, QJsonDocument(json).toJson().toStdString()}}};
}

EditingState editingStateOf(const Project& project) {
    EditingState state{.weightsFollow = !project.rig.weights};
    const auto stored = project.extras.find(entry);
    if (stored == project.extras.end()) return state;
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(stored->second)).object();
    if (json["version"].toInt() != version) return state;
    state.skin.maxInfluences = std::clamp(json["maxInfluences"].toInt(state.skin.maxInfluences), 1, 64);
    state.skin.method = skinMethodNamed(json["method"].toString().toStdString()).value_or(state.skin.method);
    state.skin.smoothness =
        static_cast<float>(std::clamp(json["smoothness"].toDouble(state.skin.smoothness), 0.0, 1.0));
    state.weightsFollow = json["weightsFollow"].toBool(state.weightsFollow);
    state.weightsStale = json["weightsStale"].toBool();
    state.file = json["file"].toString();
    return state;
}

void startEditing(Editor& editor, const Project& project, const QString& file) {
    const EditingState state = editingStateOf(project);
    editor.set(&ToolSettings::weightsFollow, state.weightsFollow);
    editor.document().skinOptions = state.skin;
    editor.document().reset(project.rig, file);
    if (state.weightsStale)
        editor.document().apply(QCoreApplication::translate("Project", "Update Weights"),
                                {project.rig, WeightsAre::Stale});
}

} // namespace marrow
