#include "ui/document/target.h"

#include "core/model/style.h"

#include <QFileInfo>
#include <QSettings>

namespace marrow {

std::vector<Target::Engine> Target::engines() {
    return {{"unreal", "Unreal", "fbx"},
            {"unity", "Unity", "fbx"},
            {"godot", "Godot", "glb"},
            {"blender", "Blender", "glb"},
            {"vrm", "VRM", "vrm"}};
}

Target::Target() {
    const QSettings settings;
    format_ = settings.value("export/format", "fbx").toString();
    if (const QString stored = settings.value("export/preset", "game").toString(); stored != "game")
        preset_ = stored.isEmpty() ? "" : stored;
}

void Target::remember() const {
    QSettings settings;
    settings.setValue("export/version", 1);
    settings.setValue("export/format", format_);
    if (!style_) settings.setValue("export/preset", preset_.isNull() ? "game" : preset_);
}

void Target::choose(const Engine& engine) {
    style_.reset();
    preset_ = engine.preset;
    format_ = engine.format;
    Q_EMIT changed();
}

void Target::setPreset(const QString& preset) {
    preset_ = preset;
    Q_EMIT changed();
}

QString Target::presetFor(const Skeleton& skeleton) const {
    if (skeleton.joints.empty()) return "";
    if (!preset_.isNull()) return preset_;
    const bool ours = std::ranges::all_of(skeleton.joints, [](const Joint& joint) { return joint.name == joint.role; });
    return ours ? "game" : "";
}

void Target::setFormat(const QString& format) {
    if (std::exchange(format_, format) != format) Q_EMIT changed();
}

void Target::setStyle(std::shared_ptr<const Style> style) {
    if (style == style_) return;
    style_ = std::move(style);
    preset_ = style_ ? QString("") : QString();
    if (style_ && format_ == "vrm") format_ = "glb"; // A VRM has a preset whatever is chosen.
    Q_EMIT changed();
}

bool Target::awaitsRigging(const Skeleton& skeleton) const {
    if (!style_ || placementOnly) return false;
    const auto& joints = style_->skeleton.joints;
    const auto present = std::ranges::count_if(joints, [&](const Joint& own) { return skeleton.find(own.name) >= 0; });
    return 2 * present < std::ssize(joints);
}

QString Target::name() const {
    for (const Engine& engine : engines())
        if (engine.preset == preset_) return engine.name;
    return style_ && preset_.isEmpty() ? QString::fromStdString(style_->name) : QFileInfo(preset_).completeBaseName();
}

} // namespace marrow
