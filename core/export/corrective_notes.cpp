#include "core/export/corrective_notes.h"

#include <nlohmann/json.hpp>

namespace marrow {

Rig withCorrectivesDescribed(Rig rig) {
    using Json = nlohmann::json;
    if (rig.correctives.empty()) return rig;
    const auto printed = [](const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); };
    Json poses = Json::object();
    for (const Corrective& corrective : rig.correctives)
        for (const auto& [name, rotation] : corrective.pose) {
            const int joint = rig.skeleton.find(name);
            if (joint < 0) continue;
            const Vec3 axis = rig.skeleton.joints[joint].orientation * rotation.vec();
            poses[corrective.morphTarget][name] = {axis.x(), axis.y(), axis.z(), rotation.w()};
        }
    auto scene = std::make_shared<Scene>(*rig.scene);
    const auto isDriven = [&](const MorphTarget& target) { return poses.contains(target.name); };
    for (Mesh& mesh : scene->meshes) {
        std::string& text = mesh.extras.properties;
        Json properties = text.empty() ? Json::object() : Json::parse(text, nullptr, false);
        if (!properties.is_object() || std::ranges::none_of(mesh.morphTargets, isDriven)) continue;
        properties["marrow_correctives"] = printed(poses);
        text = printed(properties);
    }
    rig.scene = std::move(scene);
    return rig;
}

} // namespace marrow
