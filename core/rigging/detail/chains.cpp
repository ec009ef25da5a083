#include "core/rigging/detail/chains.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"
#include "core/model/influences.h"
#include "core/rigging/detail/strands.h"
#include "core/rigging/label/label.h"
#include "core/rigging/parts/find.h"

#include <cmath>

namespace marrow {
namespace {

using namespace detail;

bool hangs(std::string_view role) {
    return std::ranges::any_of(std::array{"hair", "skirt", "cape", "cloth", "tail", "ear", "wing", "extra"},
                               [&](const char* kind) { return role.starts_with(kind); });
}

/// Whether most of the part's outer half is nearest to bones that run through it rather than through the body.
bool hasJoints(const Hide& hide, const Hanging& part) {
    const float half = std::ranges::max(part.along) / 2;
    float own = 0;
    for (size_t i = 0; i < part.vertices.size(); ++i) {
        if (part.along[i] < half) continue;
        const int vertex = part.vertices[i], nearest = hide.nearestJoint[vertex];
        const Joint& joint = hide.skeleton.joints[nearest];
        const bool unknown = joint.role.empty() && joint.kind != JointKind::Twist;
        const bool inPart = hangs(joint.role) || (unknown && (part.axis || hide.girths[nearest] < 0.015f * hide.size));
        own += hide.areas[vertex] * (inPart ? 2.0f : -1.0f);
    }
    return own > 0;
}

/// The rig with the roles and the parts that chains are found by.
Result<Rig> understood(Networks& networks, const Rig& rig, const Shape& shape, const Progress& progress) {
    Rig known = withRoles(networks, rig, {}, progress);
    if (known.parts) return known;
    const auto found = survey(networks, shape, Mat3::Identity());
    if (!found) return found.error();
    known.kind = isHumanoid(known.skeleton) ? BodyKind::Humanoid : BodyKind::Creature;
    known.parts = std::make_shared<Parts>(partsFrom(*found, known, shape));
    return known;
}

std::vector<Hanging> findHangings(const Hide& hide, const Rig& rig, bool eager) {
    std::vector<bool> taken(hide.points.size());
    std::vector<Hanging> parts = findSoftParts(hide, rig, eager, taken);
    for (Hanging& part : findProtrusions(hide, taken, eager)) parts.push_back(std::move(part));
    std::erase_if(parts, [](const Hanging& part) { return part.vertices.empty(); });
    return parts;
}

/// "_l", "_r" or nothing.
std::string sideOf(const Hide& hide, const Hanging& part, const Strand& strand) {
    if (part.kind == "tail") return "";
    const int pelvis = hide.skeleton.findRole("pelvis");
    const float middle = part.axis ? part.axis->x() : hide.skeleton.joints[pelvis >= 0 ? pelvis : 0].position.x();
    const float offset = strand.points[strand.points.size() / 2].x() - middle;
    if (part.axis ? std::abs(strand.bearing) < radians(15) : std::abs(offset) < 0.01f * hide.size) return "";
    return offset > 0 ? "_l" : "_r";
}

/// The kind, with the first letter that makes every name and role of the chain new.
std::string freeStem(const Skeleton& skeleton, const std::string& kind, const std::string& side, bool lettered) {
    for (int number = lettered ? 1 : 0;; ++number) {
        std::string letters;
        for (int rest = number; rest > 0; rest = (rest - 1) / 26)
            letters.insert(letters.begin(), 'a' + (rest - 1) % 26);
        const std::string stem = letters.empty() ? kind : kind + "_" + letters;
        const auto clashes = [&](const std::string& name) {
            if (!name.starts_with(stem + "_") || !name.ends_with(side)) return false;
            const std::string rest = name.substr(stem.size() + 1, name.size() - stem.size() - 1 - side.size());
            return rest == "end" || (rest.size() == 2 && rest[0] == '0');
        };
        if (std::ranges::none_of(skeleton.joints, [&](const Joint& j) { return clashes(j.name) || clashes(j.role); }))
            return stem;
    }
}

void addJoints(Skeleton& skeleton, const Hide& hide, const Hanging& part, Strand& strand, bool lettered) {
    const std::string side = sideOf(hide, part, strand), stem = freeStem(skeleton, part.kind, side, lettered);
    // A skirt's chains hang from the thighs, so that it clears the legs even where nothing simulates it.
    int parent =
        part.kind == "skirt" ? hide.skeleton.findRole(strand.bearing > 0 ? "thigh_l" : "thigh_r") : part.parent;
    const Vec3 outward =
        part.axis ? Vec3(std::sin(strand.bearing), 0, -std::cos(strand.bearing)) : Vec3(0, 0.6f, -0.8f);
    strand.firstJoint = skeleton.size();
    Quat frame = frameAlong(strand.points[1] - strand.points[0], outward);
    for (int index = 0; index < countOf(strand.points); ++index) {
        const bool tip = index + 1 == countOf(strand.points);
        const std::string name = stem + (tip ? "_end" : "_0" + std::to_string(index + 1)) + side;
        if (!tip) frame = frameAlong(strand.points[index + 1] - strand.points[index], frame * Vec3::UnitZ());
        skeleton.joints.push_back(
            {name, parent, strand.points[index], frame, tip ? JointKind::End : JointKind::Deform, name});
        parent = skeleton.size() - 1;
    }
}

/// `added` has, for each vertex of the hide, the weights that the chains take over.
Weights blendedWeights(const Rig& rig, const Hide& hide, const std::vector<std::vector<Influence>>& added) {
    const Shape& shape = hide.shape;
    const auto positions = flattened(*rig.scene).positions;
    Box changed;
    for (int vertex = 0; vertex < hide.count(); ++vertex)
        if (!added[vertex].empty()) changed.extend(hide.points[vertex]);
    Weights weights = *rig.weights;
    parallelBlocks(weights.vertexCount(), 1024, [&](int begin, int end) {
        std::vector<Influence> candidates;
        for (int vertex = begin; vertex < end; ++vertex) {
            if (rig.painted && (*rig.painted)[vertex]) continue;
            candidates.clear();
            if (const int source = shape.vertexOf[vertex]; source >= 0) {
                candidates = added[source];
            } else if (changed.exteriorDistance(positions[vertex]) < 0.02f * hide.size) {
                const SurfacePoint near = shape.rays.nearest(positions[vertex]);
                for (int corner = 0; corner < 3; ++corner)
                    for (const auto& [joint, weight] : added[shape.surface.triangles[near.triangle][corner]])
                        candidates.push_back({joint, weight * near.barycentric[corner]});
            }
            float kept = 1;
            for (const Influence& influence : candidates) kept -= influence.weight;
            if (kept >= 1) continue;
            for (const auto& [joint, weight] : weights.of(vertex)) candidates.push_back({joint, kept * weight});
            setFading(weights, vertex, candidates);
        }
    });
    return weights;
}

Rig withChains(const Rig& rig, const Hide& hide, std::span<const Hanging> parts) {
    Rig result = rig;
    std::vector<std::vector<Influence>> added(hide.points.size());
    for (const Hanging& part : parts) {
        auto strands = strandsOf(hide, part);
        if (strands.empty()) continue;
        // From the front to the back, so that the same letter names a left chain and its mirror image.
        std::vector<Strand*> order;
        for (Strand& strand : strands) order.push_back(&strand);
        std::ranges::stable_sort(order, {}, [](const Strand* strand) { return -std::abs(strand->bearing); });
        for (Strand* strand : order) addJoints(result.skeleton, hide, part, *strand, strands.size() > 3);
        auto weights = strandWeights(hide, part, strands);
        for (size_t i = 0; i < weights.size(); ++i) added[part.vertices[i]] = std::move(weights[i]);
    }
    if (rig.weights && result.skeleton.size() > rig.skeleton.size())
        result.weights = std::make_shared<const Weights>(blendedWeights(rig, hide, added));
    return result;
}

Status checkRigged(const Rig& rig) {
    if (std::ranges::any_of(rig.skeleton.joints, &Joint::carriesWeight)) return Done{};
    return Error{Problem::Unsuitable, Message::tr("Chains need a skeleton to hang from. Rig the character first.")};
}

} // namespace

Result<Rig> addHangingChains(Networks& networks, const Rig& rig, const Shape& shape, const Progress& progress) {
    if (const auto checked = checkRigged(rig); !checked) return checked.error();
    const auto known = understood(networks, rig, shape, progress.part(0, 0.2f));
    if (!known) return known.error();
    const Hide hide(shape, known->skeleton);
    if (!progress.advance(0.4f)) return cancelled();
    auto parts = findHangings(hide, *known, false);
    std::erase_if(parts, [&](const Hanging& part) { return part.kind == "extra" || hasJoints(hide, part); });
    if (!progress.advance(0.8f)) return cancelled();
    return withChains(rig, hide, parts);
}

Result<Rig> addChainAt(Networks& networks, const Rig& rig, const Shape& shape, const Vec3& point,
                       const Progress& progress) {
    if (const auto checked = checkRigged(rig); !checked) return checked.error();
    const auto known = understood(networks, rig, shape, progress.part(0, 0.2f));
    if (!known) return known.error();
    const Hide hide(shape, known->skeleton);
    const int clicked = PointIndex(hide.points).nearest(point);
    for (const bool eager : {false, true}) {
        if (!progress.advance(eager ? 0.7f : 0.4f)) return cancelled();
        for (const Hanging& part : findHangings(hide, *known, eager)) {
            if (std::ranges::find(part.vertices, clicked) == part.vertices.end() || hasJoints(hide, part)) continue;
            Rig result = withChains(rig, hide, {&part, 1});
            if (result.skeleton.size() > rig.skeleton.size()) return result;
        }
    }
    return Error{Problem::Unsuitable,
                 Message::tr("Nothing without joints sticks out of the body there. Point nearer to "
                             "the tip of the part.")};
}

} // namespace marrow
