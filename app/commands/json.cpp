#include "app/commands/json.h"

namespace marrow::cli {

std::string textOf(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json jsonOf(const Vec3& point) {
    return {point.x(), point.y(), point.z()};
}

Json jsonOf(const Skeleton& skeleton) {
    Json joints = Json::array();
    for (const Joint& joint : skeleton.joints)
        joints.push_back({{"name", joint.name},
                          {"parent", joint.parent < 0 ? Json() : Json(skeleton.joints[joint.parent].name)},
                          {"position", jsonOf(joint.position)},
                          {"confidence", joint.confidence},
                          {"role", joint.role.empty() ? Json() : Json(joint.role)},
                          {"deforms", joint.carriesWeight()}});
    return joints;
}

} // namespace marrow::cli
