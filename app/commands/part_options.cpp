#include "app/commands/part_options.h"

#include "core/pipeline/parts.h"

namespace marrow::cli {

Option PartTags::option() {
    const auto take = [this](const std::string& word) {
        // A mesh's name may hold any sign, and so may a joint's, so the first kind after an = ends the name.
        for (size_t equals = word.find('='); equals != std::string::npos; equals = word.find('=', equals + 1)) {
            const size_t colon = std::min(word.find(':', equals), word.size());
            const auto kind = partKindNamed(word.substr(equals + 1, colon - equals - 1));
            const std::string joint = word.substr(std::min(colon + 1, word.size()));
            if (!kind || (colon < word.size() && (kind != PartKind::Rigid || joint.empty()))) continue;
            tags_.push_back({word.substr(0, equals), {.kind = *kind, .joint = joint}});
            return true;
        }
        return false;
    };
    return {"--part",
            {"MESH=KIND", "a mesh and one of flesh, rigid, rigid:JOINT, soft and still, such as Sword=rigid:hand_r",
             take, Value::Count::Repeatable},
            "Overrule what a mesh is found to be: flesh, rigid, rigid:JOINT, soft or still. Repeatable."};
}

Result<Rig> PartTags::appliedTo(Rig rig) const {
    for (const auto& [mesh, part] : tags_) {
        auto tagged = withMeshTagged(std::move(rig), mesh, part);
        if (!tagged) return tagged;
        rig = std::move(*tagged);
    }
    return rig;
}

Status PartTags::checkJoints(const Skeleton& skeleton) const {
    for (const auto& [mesh, part] : tags_)
        if (!part.joint.empty() && skeleton.find(part.joint) < 0 && skeleton.findRole(part.joint) < 0)
            return usageError(Message{"There is no joint named \"%1\" for \"%2\" to follow. Use a name from this "
                                      "character's rig, such as \"%3\"."}
                                  .arg(part.joint)
                                  .arg(mesh)
                                  .arg(skeleton.joints[skeleton.size() / 2].name));
    return Done{};
}

} // namespace marrow::cli
