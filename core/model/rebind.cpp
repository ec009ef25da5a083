#include "core/model/rebind.h"

#include "core/model/asset.h"
#include "core/model/deform.h"
#include "core/model/face_record.h"
#include "core/model/morph.h"
#include "core/model/tissue.h"

namespace marrow {
namespace {

constexpr float bakedKeysPerSecond = 60;
constexpr int mostKeysPerGap = 240;

/// A clip's track, on the joint that it moves.
struct Mover {
    const Joint* joint;
    const Track* track;
};

/// The tracks between the common ancestor of two joints and each of them, from the top down.
struct Route {
    std::vector<Mover> toJoint, toParent;
};

Route routeBetween(const Skeleton& skeleton, std::span<const Track* const> tracks, int joint, int parent) {
    Route route;
    while (joint != parent) {
        const bool jointIsLower = joint > parent;
        int& lower = jointIsLower ? joint : parent;
        auto& movers = jointIsLower ? route.toJoint : route.toParent;
        if (tracks[lower] != nullptr) movers.push_back({&skeleton.joints[lower], tracks[lower]});
        lower = skeleton.joints[lower].parent;
    }
    std::ranges::reverse(route.toJoint);
    std::ranges::reverse(route.toParent);
    return route;
}

/// The same motion about the same pivot, told in other axes.
Track inAxes(Track track, const Quat& before, const Quat& after) {
    if (before.coeffs() == after.coeffs()) return track;
    const Quat change = (after.conjugate() * before).normalized();
    const Mat3 shares = change.toRotationMatrix().cwiseAbs2();
    for (JointPose& key : track.keys)
        key = {(change * key.rotation * change.conjugate()).normalized(), change * key.translation,
               Vec3::Ones() + shares * (key.scale - Vec3::Ones())};
    return track;
}

/// Every key's time on the route, and enough between them for several motions to pass as one.
std::vector<float> bakingTimes(const Route& route) {
    std::vector<float> keyed;
    for (const auto* movers : {&route.toJoint, &route.toParent})
        for (const Mover& mover : *movers)
            keyed.insert(keyed.end(), mover.track->times.begin(), mover.track->times.end());
    std::ranges::sort(keyed);
    std::vector<float> times{keyed.front()};
    for (const float next : keyed) {
        const float last = times.back(), gap = next - last;
        const int steps =
            static_cast<int>(std::min<float>(std::ceil(gap * bakedKeysPerSecond - 0.01f), mostKeysPerGap));
        for (int step = 1; step < steps; ++step) times.push_back(last + gap * step / steps);
        if (next > times.back()) times.push_back(next);
    }
    return times;
}

std::vector<Affine> motionOf(std::span<const Mover> movers, std::span<const float> times) {
    std::vector<Affine> motion(times.size(), Affine::Identity());
    for (const Mover& mover : movers) {
        Clip alone{.tracks = {*mover.track}};
        alone.tracks[0].joint = 0;
        const Affine frame = mover.joint->frame(), inverse = frame.inverse(Eigen::Isometry);
        for (size_t index = 0; index < times.size(); ++index) {
            const JointPose key = poseAt(alone, 1, times[index])[0];
            Affine own = Eigen::Translation3f(key.translation) * key.rotation;
            motion[index] = motion[index] * frame * own.scale(key.scale) * inverse;
        }
    }
    return motion;
}

Track baked(const Route& route, const Joint& joint) {
    Track track{.times = bakingTimes(route)};
    const auto own = motionOf(route.toJoint, track.times), parents = motionOf(route.toParent, track.times);
    const Affine frame = joint.frame();
    JointPose key;
    for (size_t index = 0; index < own.size(); ++index) {
        const Affine local = (parents[index] * frame).inverse() * own[index] * frame;
        if (local.matrix().allFinite()) { // A parent that is scaled to nothing leaves the last key standing.
            const Mat3 axes = nearestRotation(local.linear());
            Quat rotation = Quat(axes).normalized();
            if (rotation.dot(key.rotation) < 0) rotation.coeffs() = -rotation.coeffs();
            key = {rotation, local.translation(), (axes.transpose() * local.linear()).diagonal()};
        }
        track.keys.push_back(key);
    }
    return track;
}

Clip carriedOver(const Clip& clip, const Skeleton& before, const Skeleton& after, std::span<const int> follows) {
    std::vector<const Track*> tracks(before.joints.size());
    for (const Track& track : clip.tracks) tracks[track.joint] = &track;
    Clip carried = clip;
    carried.tracks.clear();
    for (int index = 0; index < after.size(); ++index) {
        const Joint& joint = after.joints[index];
        const Route route = routeBetween(before, tracks, follows[index], joint.parent < 0 ? -1 : follows[joint.parent]);
        if (route.toJoint.empty() && route.toParent.empty()) continue;
        const bool samePivot =
            route.toParent.empty() && route.toJoint.size() == 1 && route.toJoint[0].joint->position == joint.position;
        carried.tracks.push_back(
            samePivot ? inAxes(*route.toJoint[0].track, route.toJoint[0].joint->orientation, joint.orientation)
                      : baked(route, joint));
        carried.tracks.back().joint = index;
    }
    return carried;
}

/// For each old joint, the new joint that takes its weights.
std::vector<int> heirsOf(const Skeleton& before, const Skeleton& after, std::span<const int> follows) {
    std::vector<int> heirs(before.joints.size(), -1);
    int firstCarrier = 0;
    for (int index = after.size() - 1; index >= 0; --index) {
        if (!after.joints[index].carriesWeight()) continue;
        firstCarrier = index;
        if (follows[index] >= 0) heirs[follows[index]] = index;
    }
    for (int index = 0; index < before.size(); ++index)
        if (const int parent = before.joints[index].parent; heirs[index] < 0)
            heirs[index] = parent < 0 ? firstCarrier : heirs[parent];
    // What is bound to a control, such as a base to the root, must not start to move with the body.
    for (int index = 0; index < before.size() && after.size() > 0; ++index) {
        if (before.joints[index].kind != JointKind::Control) continue;
        if (const auto follower = std::ranges::find(follows, index); follower != follows.end())
            heirs[index] = static_cast<int>(follower - follows.begin());
        else if (before.joints[index].parent < 0)
            heirs[index] = 0;
    }
    return heirs;
}

/// Locks and correctives know their joints by name.
void followNames(Rig& rig, const Skeleton& after, std::span<const int> follows) {
    const auto successor = [&](const std::string& name) -> const Joint* {
        const int old = rig.skeleton.find(name);
        const auto found = std::ranges::find(follows, old);
        return old < 0 || found == follows.end() ? nullptr : &after.joints[found - follows.begin()];
    };
    for (std::string& name : rig.lockedJoints)
        if (const Joint* joint = successor(name)) name = joint->name;
    for (Corrective& corrective : rig.correctives)
        for (auto& [name, rotation] : corrective.pose)
            if (const Joint* joint = successor(name)) {
                const Quat change =
                    joint->orientation.conjugate() * rig.skeleton.joints[rig.skeleton.find(name)].orientation;
                rotation = change * rotation * change.conjugate();
                name = joint->name;
            }
}

/// The rows of `weights` from `first` on.
Weights rowsOf(const Weights& weights, int first, int count) {
    Weights rows(count, weights.slots);
    std::copy_n(weights.influences.begin() + static_cast<std::ptrdiff_t>(first) * weights.slots, rows.influences.size(),
                rows.influences.begin());
    return rows;
}

void deform(Mesh& mesh, const Weights& weights, std::span<const Affine> moves) {
    // Dual quaternions turn each vertex rigidly, and the turn does not depend on the joints' translations.
    std::vector<Affine> turns(moves.begin(), moves.end());
    for (Affine& each : turns) each.translation().setZero();
    const auto turnAll = [&](std::vector<Vec3>& vectors, const Weights& rows) {
        if (!vectors.empty()) vectors = deformed(vectors, rows, turns, Skinning::DualQuaternion);
    };
    mesh.positions = deformed(mesh.positions, weights, moves, Skinning::DualQuaternion);
    turnAll(mesh.normals, weights);
    std::vector<Vec3> tangents;
    for (const Vec4& tangent : mesh.tangents) tangents.emplace_back(tangent.head<3>());
    turnAll(tangents, weights);
    for (size_t vertex = 0; vertex < tangents.size(); ++vertex) mesh.tangents[vertex].head<3>() = tangents[vertex];
    for (MorphTarget& target : mesh.morphTargets) {
        for (Offsets* shape : shapesOf(target)) {
            Weights rows(0, weights.slots);
            for (const int vertex : shape->vertices)
                std::ranges::copy(weights.of(vertex), std::back_inserter(rows.influences));
            for (auto* vectors : {&shape->positions, &shape->normals, &shape->tangents}) turnAll(*vectors, rows);
        }
    }
}

Asset withNodesMoved(Asset asset, const Skeleton& skeleton, std::span<const Affine> moves) {
    const auto carriers = carriersOfNodes(asset, skeleton);
    for (size_t node = 0; node < carriers.size(); ++node)
        if (carriers[node] >= 0) asset.nodes[node].frame = moves[carriers[node]] * asset.nodes[node].frame;
    return asset;
}

Clip fromBindPose(Clip clip, const Pose& pose) {
    std::vector<bool> keyed(pose.size());
    for (const Track& track : clip.tracks)
        if (track.joint < countOf(pose)) keyed[track.joint] = true;
    for (int joint = 0; joint < countOf(pose); ++joint)
        if (!keyed[joint] && !(pose[joint].rotation.vec().isZero(1e-6f) && pose[joint].translation.isZero(1e-7f)))
            clip.tracks.push_back({joint, {0}, {JointPose{}}});
    for (Track& track : clip.tracks) {
        if (track.joint >= countOf(pose)) continue;
        const Quat undo = pose[track.joint].rotation.conjugate();
        for (JointPose& key : track.keys) {
            key.rotation = (undo * key.rotation).normalized();
            key.translation = undo * (key.translation - pose[track.joint].translation);
        }
    }
    return clip;
}

} // namespace

Rig withSkeleton(Rig rig, Skeleton skeleton, std::span<const int> follows) {
    for (auto& clip : rig.clips) clip = std::make_shared<Clip>(carriedOver(*clip, rig.skeleton, skeleton, follows));
    if (rig.weights) remapWeights(rig, heirsOf(rig.skeleton, skeleton, follows));
    followNames(rig, skeleton, follows);
    rig.skeleton = std::move(skeleton);
    return rig;
}

Rig withBindPose(Rig rig, const Pose& pose) {
    if (rig.weights || rig.scene->meshes.empty()) {
        const auto moves = skinningTransforms(rig.skeleton, pose);
        auto scene = std::make_shared<Scene>(*rig.scene);
        int first = 0;
        for (Mesh& mesh : scene->meshes) {
            deform(mesh, rowsOf(*rig.weights, first, countOf(mesh.positions)), moves);
            first += countOf(mesh.positions);
        }
        if (scene->asset) scene->asset = std::make_shared<Asset>(withNodesMoved(*scene->asset, rig.skeleton, moves));
        rig.scene = std::move(scene);
        if (const int head = rig.skeleton.findRole("head"); rig.face && head >= 0)
            rig.face = std::make_shared<FaceRecord>(transformed(*rig.face, moves[head]));
    }
    for (auto& clip : rig.clips) clip = std::make_shared<Clip>(fromBindPose(*clip, pose));
    for (Corrective& corrective : rig.correctives)
        for (auto& [name, rotation] : corrective.pose)
            if (const int joint = rig.skeleton.find(name); joint >= 0 && joint < countOf(pose))
                rotation = pose[joint].rotation.conjugate() * rotation;
    rig.skeleton = posed(std::move(rig.skeleton), pose);
    return rig;
}

} // namespace marrow
