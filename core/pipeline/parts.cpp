#include "core/pipeline/parts.h"

#include "core/export/axes.h"
#include "core/export/name_list.h"
#include "core/model/humanoid.h"
#include "core/rigging/humanoid/absence.h"
#include "core/rigging/parts/flesh.h"

namespace marrow {
namespace {

bool standsOnSomething(const Parts& parts, const Rig& rig, const Shape& shape) {
    const auto isStill = [](const Part& part) { return part.kind == PartKind::Still && !part.byUser; };
    return std::ranges::any_of(parts.list, isStill) &&
           std::ranges::any_of(partsOnSurface(parts, *rig.scene, shape),
                               [&](int part) { return isStill(parts.list[part]); });
}

/// Where a base is one skin with the feet, its label creeps a little way up them. So the floor is taken from the level
/// top of the base around them, as a vertex of no face.
void reachDownToBase(TriangleMesh& flesh, const Survey& survey, const Shape& shape, const Vec3& up) {
    const Vec3 lowest = std::ranges::min(flesh.positions, {}, [&](const Vec3& point) { return point.dot(up); });
    const float size = boundsOf(flesh.positions).sizes().maxCoeff();
    std::vector<float> drops;
    for (size_t sample = 0; sample < survey.stuffs.size(); ++sample) {
        const Vec3 offset = lowest - shape.samples.positions[sample];
        if (likeliest(survey.stuffs[sample]) == static_cast<int>(Stuff::Still) &&
            shape.samples.normals[sample].dot(up) > 0.9f && offset.norm() < 0.12f * size)
            drops.push_back(offset.dot(up));
    }
    if (drops.empty()) return;
    std::ranges::sort(drops);
    if (const float drop = drops[drops.size() / 2]; drop > 0 && drop < 0.03f * size)
        flesh.positions.emplace_back(lowest - drop * up);
}

} // namespace

Result<Anatomised> anatomise(Networks& networks, const Rig& rig, const Shape& shape, const Mat3& upright,
                             const Progress& progress) {
    const bool humanoid = rig.kind == BodyKind::Humanoid;
    const auto found = survey(networks, shape, upright, humanoid ? 4 : 2);
    if (!found) return found.error();
    if (!progress.advance(0.6f)) return cancelled();
    Rig known = rig;
    known.parts = std::make_shared<Parts>(partsFrom(*found, rig, shape));
    Anatomised result{known.parts, fleshAlone(known, shape, *found)};
    if (result.flesh) reachDownToBase(*result.flesh, *found, shape, upright.row(1));
    if (standsOnSomething(*known.parts, rig, shape))
        progress.warn(Message::tr("A pedestal or another thing that is no part of the character stays still, and was "
                                  "ignored when placing joints."));

    PartialBody partial{found->body};
    for (int segment = 0; humanoid && segment < segmentCount; ++segment)
        if (found->absent[segment]) partial.absent.emplace_back(segments[segment].first);
    if (partial.absent.empty()) return result;
    progress.warn(Message::tr("The mesh has no flesh for these joints, so they got no weight: %1.")
                      .arg(nameList(partial.absent)));
    result.partial = std::make_shared<PartialBody>(std::move(partial));
    return result;
}

Result<Rig> withParts(Networks& networks, Rig rig, const Skeleton& skeleton, const Shape& shape,
                      const Progress& progress) {
    if (rig.parts || !isHumanoid(skeleton)) return rig;
    const auto found = survey(networks, shape, bodyAxes(skeleton).transpose());
    if (!found) return found.error();
    if (!progress.advance(0.6f)) return cancelled();
    Parts parts = partsFrom(*found, {.scene = rig.scene, .kind = BodyKind::Humanoid}, shape);
    // Only the user's word adds a joint to an artist's skeleton.
    for (Part& part : parts.list)
        if (part.kind == PartKind::Still && skeleton.joints[0].kind != JointKind::Control) part = {};
    rig.parts = std::make_shared<Parts>(std::move(parts));
    return rig;
}

Result<Rig> withMeshTagged(Rig rig, const std::string& mesh, Part part) {
    std::vector<int> vertices;
    std::vector<std::string> names;
    int vertex = 0;
    for (const Mesh& each : rig.scene->meshes) {
        names.push_back(each.name);
        for (const int end = vertex + countOf(each.positions); vertex < end; ++vertex)
            if (each.name == mesh) vertices.push_back(vertex);
    }
    if (vertices.empty())
        return Error{
            Problem::Usage,
            Message::tr("There is no mesh named \"%1\" to tag. The meshes are: %2.").arg(mesh).arg(nameList(names))};
    part.byUser = true;
    rig.parts = std::make_shared<Parts>(
        retagged(rig.parts ? *rig.parts : Parts{{Part{}}, std::vector<std::uint16_t>(vertex)}, vertices, part));
    return rig;
}

} // namespace marrow
