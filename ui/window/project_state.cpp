#include "ui/window/project_state.h"

#include "core/io/style_file.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace marrow {
namespace {

constexpr int version = 1;
const std::string entry = "editor.json", styleEntry = "target.marrowstyle";

} // namespace

EditingState editingStateOf(const Editor& editor) {
    const Target& target = editor.workspace().target;
    return {editor.document().skinOptions,
            editor.settings().weightsFollow,
            editor.document().weightsStale(),
            {},
            target.preset(),
            target.format(),
            target.style()};
}

Project projectOf(const Rig& rig, const EditingState& state) {
    const QJsonObject json{{"version", version},
                           {"maxInfluences", state.skin.maxInfluences},
                           {"method", QString::fromStdString(std::string(nameOf(state.skin.method)))},
                           {"smoothness", state.skin.smoothness},
                           {"weightsFollow", state.weightsFollow},
                           {"weightsStale", state.weightsStale},
                           {"file", state.file},
                           {"preset", state.preset.isNull() ? QJsonValue() : state.preset},
                           {"format", state.format}};
    Project project{rig, {{entry, QJsonDocument(json).toJson().toStdString()}}};
    if (state.style) project.extras[styleEntry] = styleBytes(*state.style);
    return project;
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
    if (json["preset"].isString()) state.preset = json["preset"].toString().isEmpty() ? "" : json["preset"].toString();
    state.format = json["format"].toString();
    if (const auto bytes = project.extras.find(styleEntry); bytes != project.extras.end())
        if (auto style = styleFromBytes(bytes->second, styleEntry))
            state.style = std::make_shared<const Style>(std::move(*style));
    return state;
}

void startEditing(Editor& editor, const Project& project, const QString& file) {
    const EditingState state = editingStateOf(project);
    editor.set(&ToolSettings::weightsFollow, state.weightsFollow);
    editor.document().skinOptions = state.skin;
    if (Target& target = editor.workspace().target; !state.format.isEmpty()) {
        target.setStyle(state.style);
        target.setPreset(state.preset);
        target.setFormat(state.format);
    }
    editor.document().reset(project.rig, file);
    if (state.weightsStale)
        editor.document().apply(QCoreApplication::translate("Project", "Update Weights"),
                                {project.rig, WeightsAre::Stale});
}

} // namespace marrow
