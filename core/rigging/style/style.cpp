#include "core/rigging/style/style.h"

#include "core/geometry/point_index.h"
#include "core/geometry/weld.h"
#include "core/model/humanoid.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/humanoid/locate.h"
#include "core/rigging/skin/bind.h"
#include "core/rigging/style/belongings.h"
#include "core/rigging/style/portrait.h"
#include "core/rigging/style/subject.h"

namespace marrow {
namespace {

constexpr int surfaceTriangles = 16'000;
constexpr int thumbnailSide = 128;

Status checkExample(const Rig& example, const std::string& name) {
    if (example.skeleton.size() == 0)
        return Error{
            Problem::Unsuitable,
            Message::tr("%1 has no skeleton, so it cannot be a style example. Choose a rigged character.").arg(name)};
    if (triangleCount(*example.scene) == 0)
        return Error{Problem::Unsuitable,
                     Message::tr("%1 has no mesh, so it cannot be a style example. Export the skeleton together with "
                                 "its character.")
                         .arg(name)};
    return Done{};
}

/// Without weights nothing says which joints deform, so all those in the body that have a bone do.
void guessKinds(Skeleton& skeleton, const Shape& shape) {
    const auto children = childLists(skeleton);
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        const bool inside = shape.volume.distance(joint.position) < 0.01f * shape.longestSide();
        const bool tip = children[index].empty() && joint.parent >= 0 && skeleton.joints[joint.parent].carriesWeight();
        if (inside && joint.role != "root" &&
            (!tip || (!joint.role.empty() && joint.role.find("_end") == std::string::npos)))
            joint.kind = JointKind::Deform;
    }
}

/// A stub of a tail is too short for the guide to have found, but the artist's joints say what it is.
Skeleton withArtistsTail(Skeleton guide, const Skeleton& artists) {
    const int pelvis = guide.findRole("pelvis");
    if (isHumanoid(guide) || pelvis < 0 || guide.findRole("tail_01") >= 0) return guide;
    std::vector<Vec3> points;
    for (const Joint& joint : artists.joints)
        if (joint.role.starts_with("tail_") && joint.carriesWeight()) points.push_back(joint.position);
    if (points.size() < 2) return guide;
    points.emplace_back(Vec3(2 * points.back() - points[points.size() - 2]));
    for (int index = 0; index < countOf(points); ++index) {
        const bool tip = index + 1 == countOf(points);
        const std::string role = tip ? "tail_end" : (index < 9 ? "tail_0" : "tail_") + std::to_string(index + 1);
        guide.joints.push_back({role, index == 0 ? pelvis : guide.size() - 1, points[index], Quat::Identity(),
                                tip ? JointKind::End : JointKind::Deform, role});
    }
    return guide;
}

Weights weightsOnSurface(const TriangleMesh& surface, const Scene& scene, const Weights& weights) {
    const PointIndex index(flattened(scene).positions);
    Weights light(countOf(surface.positions), std::min(weights.slots, 8));
    for (int vertex = 0; vertex < light.vertexCount(); ++vertex) {
        const auto source = weights.of(index.nearest(surface.positions[vertex]));
        std::vector candidates(source.begin(), source.end());
        light.set(vertex, candidates);
    }
    return light;
}

} // namespace

Result<Skeleton> findGuide(Networks& networks, const Shape& shape, BodyKind kind, const Progress& progress) {
    if (kind == BodyKind::Creature) {
        const auto analysis = analyseCreature(networks, shape, {}, progress);
        if (!analysis) return analysis.error();
        return cutSkeleton(*analysis);
    }
    auto located = locateHumanoid(networks, shape, {}, progress);
    if (!located) return located.error();
    return std::move(located->skeleton);
}

Result<Style> prepareStyle(Networks& networks, const Rig& example, const std::string& name, const Progress& progress) {
    if (const auto checked = checkExample(example, name); !checked) return checked.error();
    const auto subject = prepareSubject(networks, example, nullptr, progress.part(0, 0.7f));
    if (!subject) return subject.error();
    return prepareStyle(networks, subject->rig, name, *subject->shape, subject->guide, progress.part(0.7f, 1));
}

Result<Style> prepareStyle(Networks& networks, const Rig& example, const std::string& name, const Shape& shape,
                           const Skeleton& guide, const Progress& progress) {
    if (const auto checked = checkExample(example, name); !checked) return checked.error();
    Style style{.name = name,
                .kind = isHumanoid(guide) ? BodyKind::Humanoid : BodyKind::Creature,
                .skeleton = example.skeleton,
                .body = sampleBody(shape, withArtistsTail(guide, example.skeleton)),
                .surface = withoutLooseVertices(simplified(shape.surface, surfaceTriangles))};
    for (Joint& joint : style.skeleton.joints) joint.pinned = false, joint.confidence = 1;

    auto weights = example.weights;
    if (!weights) {
        if (std::ranges::none_of(style.skeleton.joints, &Joint::carriesWeight)) guessKinds(style.skeleton, shape);
        auto ours = bindSkin(networks, *example.scene, shape, style.skeleton, {}, progress.part(0.1f, 0.9f));
        if (!ours) return ours.error();
        weights = std::make_shared<const Weights>(std::move(*ours));
        progress.warn(Message::tr("The example %1 has no skin weights, so Marrow uses its own.").arg(name));
    }
    style.weights = weightsOnSurface(style.surface, *example.scene, *weights);
    takeBelongings(style, example);
    style.thumbnail = encodePng(
        portrait(style.surface, style.skeleton, thumbnailSide, radians(style.kind == BodyKind::Creature ? 70 : 0)));
    if (!progress.advance(1)) return cancelled();
    return style;
}

} // namespace marrow
