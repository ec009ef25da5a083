#include "core/rigging/skin/sculpted.h"

#include "core/base/random.h"
#include "core/geometry/weld.h"
#include "core/model/correctives.h"
#include "core/model/deform.h"
#include "core/model/morph.h"
#include "core/model/twist.h"
#include "core/rigging/skin/examples.h"

#include <optional>

namespace marrow {
namespace {

constexpr float visibleOffset = 5e-4f; ///< Of the character's size.
constexpr std::string_view examplesClipName = "examples";

Weights gathered(const Weights& weights, std::span<const int> rows) {
    Weights result(countOf(rows), weights.slots);
    for (size_t row = 0; row < rows.size(); ++row)
        std::ranges::copy(weights.of(rows[row]), &result.influences[row * weights.slots]);
    return result;
}

/// The welded mesh, on which all fitting is done so that no seam can open.
struct Places : Welded {
    Weights weights;
    float size;

    explicit Places(const Rig& rig)
        : Welded(weld(flattened(*rig.scene))), size(boundsOf(mesh.positions).sizes().maxCoeff()) {
        std::vector<int> vertexAt(mesh.positions.size());
        for (int vertex = 0; vertex < countOf(vertexOf); ++vertex) vertexAt[vertexOf[vertex]] = vertex;
        weights = gathered(*rig.weights, vertexAt);
    }
};

/// `points` in the mesh's own units, if nearly all its edges keep about their length. Otherwise they are another
/// mesh, or in another order.
std::optional<PosedPoints> plausible(const TriangleMesh& mesh, PosedPoints points) {
    std::vector<float> ratios;
    for (const auto& [a, b, c] : mesh.triangles)
        ratios.push_back((points[a] - points[b]).norm() / (mesh.positions[a] - mesh.positions[b]).norm());
    if (ratios.empty()) return std::nullopt;
    std::ranges::sort(ratios);
    const float low = ratios[ratios.size() / 6], scale = ratios[ratios.size() / 2],
                high = ratios[ratios.size() * 5 / 6];
    if (!(low > 0.65f * scale && high < 1.5f * scale)) return std::nullopt;
    if (std::abs(std::log(scale)) > 0.3f)
        for (Vec3& point : points) point /= scale;
    return points;
}

/// Matches by vertex number, or else by face corner, since files split vertices wherever normals differ.
Result<PosedPoints> matched(const TriangleMesh& own, const Welded& places, const PoseExample& example) {
    const TriangleMesh other = flattened(*example.scene);
    const bool sameVertices = other.positions.size() == own.positions.size();
    const bool sameFaces = other.triangles.size() == own.triangles.size();
    PosedPoints points = places.mesh.positions;
    if (sameVertices) {
        for (size_t vertex = 0; vertex < own.positions.size(); ++vertex)
            points[places.vertexOf[vertex]] = other.positions[vertex];
        if (auto found = plausible(places.mesh, points)) return *found;
    }
    if (sameFaces) {
        for (size_t face = 0; face < own.triangles.size(); ++face)
            for (int corner = 0; corner < 3; ++corner)
                points[places.vertexOf[own.triangles[face][corner]]] = other.positions[other.triangles[face][corner]];
        if (auto found = plausible(places.mesh, points)) return *found;
    }
    if (sameVertices || sameFaces)
        return Error{Problem::Unsuitable, Message::tr("The vertices of the example %1 are not in the order of the "
                                                      "mesh's. Export it with the vertex order kept.")
                                              .arg(example.name)};
    return Error{
        Problem::Unsuitable,
        Message::tr(
            "The example %1 has %2 vertices, and the mesh has %3. Pose the same mesh, without adding or removing any.")
            .arg(example.name)
            .arg(countOf(other.positions))
            .arg(countOf(own.positions))};
}

/// The inverse of `skinningTransforms`, for rigid motions.
Pose poseOf(const Skeleton& skeleton, const BoneMoves& moves) {
    Pose pose;
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        const Affine own =
            joint.parent < 0 ? moves[index] : moves[joint.parent].inverse(Eigen::Isometry) * moves[index];
        const Quat back = joint.orientation.conjugate();
        pose.push_back({(back * Quat(own.linear()) * joint.orientation).normalized(),
                        back * (own * joint.position - joint.position)});
    }
    return pose;
}

bool anyCorrective(const Corrective&) {
    return true;
}

/// The joints that `pose` bends. One with no deforming joint above it only turns the whole body.
std::vector<std::pair<std::string, Quat>> bendsOf(const Skeleton& skeleton, const Pose& pose) {
    std::vector<std::pair<std::string, Quat>> bends;
    std::vector<bool> inBody(skeleton.size());
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        inBody[index] = joint.parent >= 0 && (inBody[joint.parent] || skeleton.joints[joint.parent].carriesWeight());
        if (inBody[index] && joint.kind == JointKind::Deform &&
            pose[index].rotation.angularDistance(Quat::Identity()) > radians(4))
            bends.emplace_back(joint.name, pose[index].rotation);
    }
    return bends;
}

/// Adds the corrective that takes linear blending to `posed`, unless it would not be seen.
void addCorrective(Rig& rig, Scene& scene, const Places& places, const PosedPoints& posed, const Pose& pose,
                   const std::string& name) {
    const auto offsets =
        correctiveOffsets(places.mesh.positions, posed, places.weights, skinningTransforms(rig.skeleton, pose));
    Corrective corrective{"corrective_" + name, bendsOf(rig.skeleton, pose)};
    if (corrective.pose.empty()) return;
    const auto taken = [&](const Mesh& mesh) {
        return std::ranges::count(mesh.morphTargets, corrective.morphTarget, &MorphTarget::name) > 0;
    };
    while (std::ranges::any_of(scene.meshes, taken)) corrective.morphTarget += '_';
    bool seen = false;
    size_t vertex = 0;
    for (Mesh& mesh : scene.meshes) {
        std::vector<Vec3> seenOffsets;
        float largest = 0;
        for (size_t own = 0; own < mesh.positions.size(); ++own) {
            const Vec3& offset = offsets[places.vertexOf[vertex++]];
            seenOffsets.push_back(offset.norm() > 1e-5f * places.size ? offset : Vec3::Zero());
            largest = std::max(largest, offset.norm());
        }
        seen |= largest > visibleOffset * places.size;
        if (largest > 0) mesh.morphTargets.push_back({corrective.morphTarget, sparseOffsets(seenOffsets)});
    }
    if (seen)
        rig.correctives.push_back(std::move(corrective));
    else
        for (Mesh& mesh : scene.meshes)
            std::erase_if(mesh.morphTargets,
                          [&](const MorphTarget& target) { return target.name == corrective.morphTarget; });
}

/// From rest to each pose and back, a second each way.
Clip tourOf(const std::vector<Pose>& poses) {
    Clip clip{std::string(examplesClipName)};
    for (int joint = 0; joint < countOf(poses[0]); ++joint) {
        Track& track = clip.tracks.emplace_back(Track{joint, {0}, {JointPose{}}});
        for (const Pose& pose : poses) {
            const float from = track.times.back();
            track.times.insert(track.times.end(), {from + 1, from + 2});
            track.keys.insert(track.keys.end(), {pose[joint], JointPose{}});
        }
    }
    return clip;
}

Rig finished(Rig rig, Scene scene, const Places& places) {
    rig.scene = std::make_shared<Scene>(std::move(scene));
    rig.weights = std::make_shared<Weights>(gathered(places.weights, places.vertexOf));
    return rig;
}

Pose oneJointPose(const Skeleton& skeleton, int joint, const Quat& rotation) {
    Pose pose(skeleton.size());
    pose[joint].rotation = rotation;
    return withTwistDriven(skeleton, std::move(pose));
}

struct Extreme {
    int joint, number;
    float loss; ///< Grows with how far linear blending falls short of dual quaternions there.
};

/// The extremes that most need a corrective. A blend of a share s of a turn by a falls short by about
/// s(1 - s)(1 - cos a) times the distance from the axis.
std::vector<Extreme> worstExtremes(const Skeleton& skeleton, const std::vector<std::vector<Quat>>& ranges,
                                   const Places& places) {
    constexpr size_t mostCorrectives = 16;
    std::vector<Extreme> extremes;
    std::vector<char> below(skeleton.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (ranges[joint].empty()) continue;
        for (int other = 0; other < skeleton.size(); ++other)
            below[other] =
                other == joint || (skeleton.joints[other].parent >= 0 && below[skeleton.joints[other].parent]);
        float lever = 0;
        for (int place = 0; place < places.weights.vertexCount(); ++place) {
            float share = 0;
            for (const Influence& influence : places.weights.of(place))
                share += below[influence.joint] ? influence.weight : 0;
            lever = std::max(lever, share * (1 - share) *
                                        (places.mesh.positions[place] - skeleton.joints[joint].position).norm());
        }
        for (int number = 0; number < countOf(ranges[joint]); ++number)
            extremes.push_back(
                {joint, number, lever * (1 - std::cos(ranges[joint][number].angularDistance(Quat::Identity())))});
    }
    std::ranges::stable_sort(extremes, std::greater{}, &Extreme::loss);
    extremes.resize(std::min(extremes.size(), mostCorrectives));
    return extremes;
}

} // namespace

Result<std::vector<PosedPoints>> verticesOfExamples(const Scene& scene, std::span<const PoseExample> examples) {
    const TriangleMesh own = flattened(scene);
    const Welded places = weld(own);
    std::vector<PosedPoints> all;
    for (const PoseExample& example : examples) {
        const auto points = matched(own, places, example);
        if (!points) return points.error();
        PosedPoints& vertices = all.emplace_back();
        for (const int place : places.vertexOf) vertices.push_back((*points)[place]);
    }
    return all;
}

Pose poseOfExample(const Rig& fitted, int example) {
    return poseAt(*fitted.clips.back(), fitted.skeleton.size(), static_cast<float>(2 * example + 1));
}

Result<Rig> fittedToExamples(Rig rig, std::span<const PoseExample> examples, int maxInfluences,
                             const Progress& progress) {
    if (examples.empty()) return rig;
    Places places(rig);
    const TriangleMesh own = flattened(*rig.scene);
    std::vector<PosedPoints> posed;
    for (const PoseExample& example : examples) {
        auto points = matched(own, places, example);
        if (!points) return points.error();
        posed.push_back(std::move(*points));
    }
    auto fit = fitExamples(places.mesh.positions, posed, rig.skeleton, places.weights, maxInfluences, progress);
    if (!fit) return fit.error();
    places.weights = std::move(fit->weights);

    std::erase_if(rig.clips, [](const auto& clip) { return clip->name == examplesClipName; });
    rig = withoutCorrectives(std::move(rig), anyCorrective);
    Scene scene = *rig.scene;
    std::vector<Pose> poses;
    for (int example = 0; example < countOf(examples); ++example) {
        const Pose& pose = poses.emplace_back(poseOf(rig.skeleton, fit->moves[example]));
        if (bendsOf(rig.skeleton, pose).empty())
            progress.warn(Message::tr("The example %1 bends no joint. Export it with its pose applied to the mesh.")
                              .arg(examples[example].name));
        addCorrective(rig, scene, places, posed[example], pose, examples[example].name);
    }
    rig.clips.push_back(std::make_shared<Clip>(tourOf(poses)));
    return finished(std::move(rig), std::move(scene), places);
}

Result<Rig> fittedToDualQuaternions(Rig rig, const std::vector<std::vector<Quat>>& ranges, int maxInfluences,
                                    const Progress& progress) {
    constexpr int mixedPoses = 12;
    const Skeleton& skeleton = rig.skeleton;
    Places places(rig);
    const Weights original = places.weights;
    const auto& rest = places.mesh.positions;

    Random random(1);
    std::vector<BoneMoves> moves;
    std::vector<PosedPoints> posed;
    for (int index = 0; index < mixedPoses; ++index) {
        Pose pose(skeleton.size());
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (!ranges[joint].empty()) {
                const Quat& extreme = random.pick(ranges[joint]);
                pose[joint].rotation = Quat::Identity().slerp(random.uniform(), extreme);
            }
        moves.push_back(skinningTransforms(skeleton, withTwistDriven(skeleton, pose)));
        posed.push_back(deformed(rest, original, moves.back(), Skinning::DualQuaternion));
    }
    if (!progress.advance(0.3f)) return cancelled();
    places.weights =
        fitWeights(rest, posed, moves, skeleton, original, maxInfluences, 1e-3f * places.size * places.size);

    rig = withoutCorrectives(std::move(rig), anyCorrective);
    Scene scene = *rig.scene;
    for (const auto& [joint, number, loss] : worstExtremes(skeleton, ranges, places)) {
        if (!progress.advance(0.6f)) return cancelled();
        const auto add = [&, joint = joint](const Quat& rotation, const std::string& name) {
            const Pose pose = oneJointPose(skeleton, joint, rotation);
            const auto wanted = deformed(rest, original, skinningTransforms(skeleton, pose), Skinning::DualQuaternion);
            addCorrective(rig, scene, places, wanted, pose, name);
        };
        const Quat& extreme = ranges[joint][number];
        const std::string name = skeleton.joints[joint].name + "_" + std::to_string(number + 1);
        // The shortfall grows much faster than the angle, so a deep bend needs a shape part of the way too.
        if (extreme.angularDistance(Quat::Identity()) > radians(85))
            add(Quat::Identity().slerp(0.67f, extreme), name + "_partial");
        add(extreme, name);
    }
    return finished(std::move(rig), std::move(scene), places);
}

} // namespace marrow
