#include "core/rigging/detail/hide.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/model/humanoid.h"

#include <cmath>
#include <map>
#include <queue>

namespace marrow::detail {
namespace {

struct Bone {
    int joint = 0;
    Vec3 start, end;
};

struct Ball {
    Vec3 centre;
    float radius = 0;
};

std::vector<Bone> bonesOf(const Skeleton& skeleton) {
    std::vector<Bone> bones;
    const auto children = childLists(skeleton);
    for (int index = 0; index < skeleton.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (!joint.carriesWeight()) continue;
        const size_t before = bones.size();
        for (const int child : children[index])
            if (skeleton.joints[child].kind != JointKind::Control)
                bones.push_back({index, joint.position, skeleton.joints[child].position});
        if (bones.size() == before) bones.push_back({index, joint.position, joint.position});
    }
    return bones;
}

/// The largest ball that can be reached by climbing away from the surface. A bone without an end climbs as far as it
/// can, since a head's joint is far from the middle of the head.
Ball largestBallNear(const Volume& volume, const Vec3& start, bool unlimited) {
    Ball ball{start, -volume.distance(start)};
    const float leash = unlimited ? HUGE_VALF : std::max(ball.radius, 2 * volume.cell);
    for (bool climbed = true; climbed;) {
        climbed = false;
        for (int step = 0; step < 6; ++step) {
            const Vec3 next = ball.centre + Vec3::Unit(step / 2) * (step % 2 ? volume.cell : -volume.cell);
            const float radius = -volume.distance(next);
            if (radius > ball.radius + 0.2f * volume.cell && (next - start).norm() < leash)
                ball = {next, radius}, climbed = true;
        }
    }
    return ball;
}

std::vector<Ball> ballsAlong(const Volume& volume, const Bone& bone) {
    std::vector<Ball> balls;
    const float length = (bone.end - bone.start).norm();
    for (float along = 0; along <= length && balls.size() < 256;) {
        balls.push_back(
            largestBallNear(volume, bone.start + along * (bone.end - bone.start).normalized(), length == 0));
        along += std::max(std::abs(balls.back().radius), 2 * volume.cell);
    }
    return balls;
}

/// Halves each triangle across its longest edge until none is longer than `longest`, or there are very many.
TriangleMesh refined(TriangleMesh mesh, float longest) {
    std::map<std::pair<int, int>, int> middles;
    const size_t most = mesh.triangles.size() + 200'000;
    for (size_t index = 0; index < mesh.triangles.size() && mesh.triangles.size() < most;) {
        Triangle triangle = mesh.triangles[index];
        const auto length = [&](int corner) {
            return (mesh.positions[triangle[corner]] - mesh.positions[triangle[(corner + 1) % 3]]).norm();
        };
        const int corner = std::max({0, 1, 2}, [&](int a, int b) { return length(a) < length(b); });
        if (length(corner) <= longest) {
            ++index;
            continue;
        }
        std::rotate(triangle.begin(), triangle.begin() + corner, triangle.end());
        const auto [a, b, c] = triangle;
        const auto [middle, isNew] = middles.try_emplace(std::minmax(a, b), countOf(mesh.positions));
        if (isNew) mesh.positions.push_back(((mesh.positions[a] + mesh.positions[b]) / 2).eval());
        mesh.triangles[index] = {a, middle->second, c};
        mesh.triangles.push_back({middle->second, b, c});
    }
    return mesh;
}

} // namespace

Hide::Hide(const Shape& shape, const Skeleton& skeleton)
    : shape(shape), skeleton(skeleton), size(isHumanoid(skeleton) ? shape.height() : shape.longestSide()),
      girths(skeleton.joints.size()) {
    const TriangleMesh mesh = refined(shape.surface, 0.02f * size);
    points = mesh.positions;
    pieces = connectedPieces(mesh);
    areas.resize(points.size());
    neighbours.resize(points.size());
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const float share = mesh.areaNormal(triangle).norm() / 6;
        for (const int vertex : mesh.triangles[triangle]) {
            areas[vertex] += share;
            auto& around = neighbours[vertex];
            for (const int other : mesh.triangles[triangle])
                if (other != vertex && std::ranges::find(around, other) == around.end()) around.push_back(other);
        }
    }
    const auto bones = bonesOf(skeleton);
    for (const Bone& bone : bones)
        for (const Ball& ball : ballsAlong(shape.volume, bone))
            girths[bone.joint] = std::max(girths[bone.joint], ball.radius);
    nearestJoint.resize(points.size());
    parallelFor(count(), 512, [&](int vertex) {
        float nearest = HUGE_VALF;
        for (const Bone& bone : bones) {
            const float distance = distanceToSegment(points[vertex], bone.start, bone.end) - girths[bone.joint] / 2;
            if (distance < nearest) nearest = distance, nearestJoint[vertex] = bone.joint;
        }
    });
}

const Vec3& Hide::at(std::string_view role) const {
    return skeleton.joints[skeleton.findRole(role)].position;
}

bool Hide::under(int joint, std::string_view role) const {
    for (; joint >= 0; joint = skeleton.joints[joint].parent)
        if (skeleton.joints[joint].role == role) return true;
    return false;
}

std::vector<float> reachBeyondFlesh(const Hide& hide, float plumpness) {
    const Volume& volume = hide.shape.volume;
    std::vector<Vec3> centres;
    std::vector<float> radii;
    std::vector<bool> taken(volume.distances.size());
    for (const Bone& bone : bonesOf(hide.skeleton)) {
        for (const Ball& ball : ballsAlong(volume, bone)) {
            centres.push_back(ball.centre);
            radii.push_back(std::max(ball.radius, volume.cell));
            if (ball.radius <= 0) continue;
            const Vec3 reach = Vec3::Constant(2 * ball.radius);
            const Vec3i low = volume.cellAt(ball.centre - reach), high = volume.cellAt(ball.centre + reach);
            for (int z = low.z(); z <= high.z(); ++z)
                for (int y = low.y(); y <= high.y(); ++y)
                    for (int x = low.x(); x <= high.x(); ++x) {
                        const int cell = volume.index({x, y, z});
                        if (-volume.distances[cell] < plumpness * ball.radius || taken[cell]) continue;
                        taken[cell] = true;
                        centres.push_back(volume.centre({x, y, z}));
                        radii.push_back(-volume.distances[cell]);
                    }
        }
    }
    const PointIndex index(centres);
    std::vector<float> beyond(hide.points.size(), HUGE_VALF);
    parallelFor(hide.count(), 256, [&](int vertex) {
        const Vec3& point = hide.points[vertex];
        for (const int ball : index.nearest(point, 6))
            beyond[vertex] = std::min(beyond[vertex], (point - centres[ball]).norm() - radii[ball]);
    });
    return beyond;
}

void spreadDistances(std::vector<float>& distances, const Hide& hide, const std::vector<std::vector<int>>& neighbours,
                     std::span<const int> region) {
    std::vector<bool> allowed(distances.size());
    std::priority_queue<std::pair<float, int>> queue; // Negated, so that the nearest comes first.
    for (const int vertex : region) {
        allowed[vertex] = true;
        if (distances[vertex] < HUGE_VALF) queue.emplace(-distances[vertex], vertex);
    }
    while (!queue.empty()) {
        const auto [negated, vertex] = queue.top();
        queue.pop();
        if (-negated > distances[vertex]) continue;
        for (const int next : neighbours[vertex]) {
            const float distance = distances[vertex] + (hide.points[next] - hide.points[vertex]).norm();
            if (allowed[next] && distance < distances[next]) distances[next] = distance, queue.emplace(-distance, next);
        }
    }
}

} // namespace marrow::detail
