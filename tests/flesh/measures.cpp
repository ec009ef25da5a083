#include "tests/flesh/measures.h"

#include "core/animation/driven.h"
#include "core/animation/sampling.h"
#include "core/export/driver_notes.h"
#include "core/model/deform.h"
#include "core/model/morph.h"
#include "core/model/parts.h"
#include "core/rigging/skin/bone_fit.h"

namespace marrow {

std::vector<Vec3> played(const Rig& rig, const Clip& clip, float seconds) {
    std::vector<Vec3> points;
    for (int index = 0; const Mesh& mesh : rig.scene->meshes) {
        const size_t first = points.size();
        points.insert(points.end(), mesh.positions.begin(), mesh.positions.end());
        for (const MorphTrack& track : clip.morphTracks)
            if (track.mesh == index)
                addOffsets(std::span(points).subspan(first), mesh.morphTargets[track.target].offsets,
                           track.at(seconds));
        ++index;
    }
    return deformed(points, *rig.weights, skinningTransforms(rig.skeleton, poseAt(clip, rig.skeleton.size(), seconds)));
}

Clip clipThrough(const Skeleton& skeleton, std::span<const Pose> poses) {
    Clip clip{"poses"};
    for (int joint = 0; joint < countOf(poses[0]); ++joint) {
        if (skeleton.joints[joint].kind == JointKind::Twist) continue;
        Track& track = clip.tracks.emplace_back(Track{joint});
        for (const Pose& pose : poses)
            track.times.push_back(static_cast<float>(track.keys.size()) / 30), track.keys.push_back(pose[joint]);
    }
    return clip;
}

Frames exportedFrames(Rig rig, std::span<const Pose> poses) {
    rig.clips = {std::make_shared<Clip>(clipThrough(rig.skeleton, poses))};
    rig = withEnvelopeBaked(withDriversBaked(std::move(rig)));
    Frames frames;
    for (size_t frame = 0; frame < poses.size(); ++frame)
        frames.push_back(played(rig, *rig.clips[0], static_cast<float>(frame) / 30));
    return frames;
}

Frames taughtFrames(const flesh::Body& body, const flesh::Lessons& lessons) {
    Frames frames(lessons.poses.size());
    std::vector<Vec3> points(frames.size());
    for (const int place : body.placeOf) {
        lessons.targets(place, points);
        for (size_t frame = 0; frame < frames.size(); ++frame) frames[frame].push_back(points[frame]);
    }
    return frames;
}

float volumeShare(const flesh::Body& body, std::span<const Vec3> vertices) {
    const auto volume = [&](const auto& at) {
        Eigen::Vector3d middle = Eigen::Vector3d::Zero();
        double area = 0, sum = 0;
        for (int place = 0; place < body.count(); ++place)
            middle += body.areas[place] * at(place), area += body.areas[place];
        middle /= area;
        for (const auto& [a, b, c] : body.mesh.triangles)
            if (body.matter[a] != flesh::Matter::Soft)
                sum += (at(a) - middle).dot((at(b) - middle).cross(at(c) - middle));
        return sum;
    };
    return static_cast<float>(
        volume([&](int place) -> Eigen::Vector3d { return vertices[body.vertexAt[place]].cast<double>(); }) /
        volume([&](int place) -> Eigen::Vector3d { return body.mesh.positions[place].cast<double>(); }));
}

float skinDistance(const flesh::Body& body, std::span<const Vec3> a, std::span<const Vec3> b) {
    double area = 0, sum = 0;
    for (int place = 0; place < body.count(); ++place) {
        area += body.areas[place];
        sum += body.areas[place] * (a[body.vertexAt[place]] - b[body.vertexAt[place]]).squaredNorm();
    }
    return static_cast<float>(std::sqrt(sum / area)) / body.size;
}

float legThroughSkirt(const Rig& rig, const Clip& clip) {
    const TriangleMesh mesh = flattened(*rig.scene);
    const auto shareOn = [&](int vertex, std::initializer_list<const char*> stems) {
        float share = 0;
        for (const auto& [joint, weight] : rig.weights->of(vertex))
            for (const char* stem : stems) share += rig.skeleton.joints[joint].role.starts_with(stem) ? weight : 0;
        return share;
    };
    const auto isSkirt = [&](int vertex) { return shareOn(vertex, {"skirt_"}) > 0; };
    TriangleMesh cloth = mesh;
    std::erase_if(cloth.triangles, [&](const Triangle& face) { return std::ranges::none_of(face, isSkirt); });
    const RayCaster atRest(cloth);
    const auto isCoveredLeg = [&](int vertex) {
        const bool soft = rig.parts && rig.parts->of(vertex).kind == PartKind::Soft; // As a skirt is above its chains.
        if (soft || isSkirt(vertex) || shareOn(vertex, {"thigh", "calf", "foot", "ball"}) < 0.5f) return false;
        return std::ranges::count_if(std::array<Vec3, 4>{Vec3::UnitX(), -Vec3::UnitX(), Vec3::UnitZ(), -Vec3::UnitZ()},
                                     [&](const Vec3& way) {
                                         return atRest.firstHit({mesh.positions[vertex], way}).has_value();
                                     }) >= 3;
    };
    std::vector<char> covered;
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) covered.push_back(isCoveredLeg(vertex));
    std::vector<std::pair<int, int>> edges;
    for (const Triangle& face : mesh.triangles)
        for (int corner = 0; corner < 3 && std::ranges::none_of(face, isSkirt); ++corner)
            if (const int from = face[corner], to = face[(corner + 1) % 3];
                (covered[from] || covered[to]) && !atRest.blocked(mesh.positions[from], mesh.positions[to]))
                edges.emplace_back(from, to);
    if (edges.empty()) return std::numeric_limits<float>::quiet_NaN();
    std::ptrdiff_t worst = 0;
    for (const float seconds : frameTimes(clip.duration(), 60)) {
        cloth.positions = played(rig, clip, seconds);
        const RayCaster rays(cloth);
        worst = std::max(worst, std::ranges::count_if(edges, [&](const auto& edge) {
                             return rays.blocked(cloth.positions[edge.first], cloth.positions[edge.second]);
                         }));
    }
    return static_cast<float>(worst) / static_cast<float>(edges.size());
}

float missOfBestPose(const Rig& rig, const std::vector<Vec3>& wanted) {
    const auto rest = flattened(*rig.scene).positions;
    std::vector<BoneMoves> moves;
    for (const float tightness : {1.0f, 1.0f, 30.0f, 30.0f, 1000.0f, 1000.0f})
        fitBoneMoves(rest, {&wanted, 1}, rig.skeleton, *rig.weights, moves, tightness);
    Pose pose = poseOf(rig.skeleton, moves[0]);
    for (int joint = 0; joint < rig.skeleton.size(); ++joint)
        if (const int parent = rig.skeleton.joints[joint].parent;
            parent >= 0 && rig.skeleton.joints[parent].carriesWeight())
            pose[joint].translation.setZero();
    const auto blended = deformed(rest, *rig.weights, skinningTransforms(rig.skeleton, pose));
    double sum = 0;
    for (size_t vertex = 0; vertex < rest.size(); ++vertex) sum += (blended[vertex] - wanted[vertex]).squaredNorm();
    return static_cast<float>(std::sqrt(sum / static_cast<double>(rest.size())));
}

} // namespace marrow
