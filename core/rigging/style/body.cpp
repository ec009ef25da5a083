#include "core/rigging/style/body.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/geometry/point_index.h"

#include <cmath>
#include <numeric>

namespace marrow {
namespace {

constexpr int surfaceCount = 2800;
constexpr int insideCount = 1000;
constexpr int partSlots = 3;

struct Segment {
    int joint = 0;
    Vec3 start, end;
};

std::vector<Segment> boneSegments(const Skeleton& guide) {
    std::vector<Segment> segments;
    const auto children = childLists(guide);
    for (int index = 0; index < guide.size(); ++index) {
        const Joint& joint = guide.joints[index];
        if (!joint.carriesWeight()) continue;
        if (children[index].empty()) segments.push_back({index, joint.position, joint.position});
        for (const int child : children[index])
            segments.push_back({index, joint.position, guide.joints[child].position});
    }
    return segments;
}

void addSurfacePoints(StyleBody& body, const Shape& shape) {
    for (const int sample : farthestPoints(shape.samples.positions, surfaceCount)) {
        body.points.push_back(shape.samples.positions[sample]);
        body.normals.push_back(shape.samples.normals[sample]);
    }
}

/// An even spread gives a finger only a point or two, so short bones get more, from the surface around them.
void addPointsAroundShortBones(StyleBody& body, const Shape& shape, std::span<const Segment> segments) {
    Random random(1);
    const float reach = 0.025f * shape.longestSide();
    for (const Segment& bone : segments) {
        if ((bone.end - bone.start).norm() > 2 * reach) continue;
        for (int attempt = 0; attempt < 14; ++attempt) {
            const Vec3 origin = bone.start + random.uniform() * (bone.end - bone.start);
            const auto hit = shape.rays.firstHit({origin, random.direction()}, reach);
            if (!hit) continue;
            const Vec3 normal = shape.surface.areaNormal(hit->triangle);
            if (normal.isZero(0)) continue;
            body.points.push_back(hit->position);
            body.normals.push_back(normal.stableNormalized());
        }
    }
}

void addInsidePoints(StyleBody& body, const Volume& volume) {
    std::vector<int> cells;
    for (int cell = 0; cell < countOf(volume.distances); ++cell)
        if (volume.distances[cell] < -volume.cell / 2) cells.push_back(cell);
    if (cells.empty()) return;
    Random random(2);
    std::vector<Vec3> candidates(std::min(countOf(cells), 5 * insideCount));
    for (Vec3& candidate : candidates) candidate = volume.centre(volume.coordinates(random.pick(cells)));
    for (const int index : farthestPoints(candidates, std::min(insideCount, countOf(candidates) / 2)))
        body.points.push_back(candidates[index]);
}

/// The length of the way from `point` to the bone, where a stretch through the air counts several times, as in geodesic
/// voxel binding (Dionne and de Lasa 2013), and the bone's own flesh counts half.
float costToBone(const Volume& volume, const Vec3& point, const Segment& bone) {
    constexpr int steps = 6;
    const Vec3 foot = bone.start + alongSegment(point, bone.start, bone.end) * (bone.end - bone.start);
    const float length = (foot - point).norm();
    float air = 0;
    for (int step = 1; step < steps; ++step) {
        const float distance = volume.distance(point + (foot - point) * (static_cast<float>(step) / steps));
        air += std::clamp(distance / volume.cell, 0.0f, 1.0f) / steps;
    }
    const float flesh = std::clamp(-volume.distance(foot), 0.0f, length);
    return length * (1 + 4 * air) - flesh / 2 + volume.cell / 4;
}

Weights skinnedPoints(const StyleBody& body, const Volume& volume, std::span<const Segment> segments) {
    Weights parts(countOf(body.points), partSlots);
    parallelBlocks(countOf(body.points), 128, [&](int begin, int end) {
        std::vector<std::pair<float, int>> near(segments.size());
        std::vector<Influence> candidates;
        for (int index = begin; index < end; ++index) {
            const Vec3& point = body.points[index];
            for (int s = 0; s < countOf(segments); ++s)
                near[s] = {distanceToSegment(point, segments[s].start, segments[s].end), s};
            const int tried = std::min(countOf(near), 10);
            std::ranges::partial_sort(near, near.begin() + tried);
            candidates.clear();
            for (const auto& [distance, s] : std::span(near).first(tried)) {
                const float squared = std::pow(volume.cell / costToBone(volume, point, segments[s]), 2.0f);
                const auto same = std::ranges::find(candidates, segments[s].joint, &Influence::joint);
                Influence& entry =
                    same == candidates.end() ? candidates.emplace_back(Influence{segments[s].joint}) : *same;
                entry.weight = std::max(entry.weight, squared * squared * squared);
            }
            parts.set(index, candidates);
        }
    });
    return parts;
}

} // namespace

StyleBody sampleBody(const Shape& shape, const Skeleton& guide) {
    StyleBody body{.guide = guide};
    const auto segments = boneSegments(guide);
    addSurfacePoints(body, shape);
    addPointsAroundShortBones(body, shape, segments);
    addInsidePoints(body, shape.volume);
    body.parts = skinnedPoints(body, shape.volume, segments);
    return body;
}

Weights partsAt(const StyleBody& body, std::span<const Vec3> points) {
    const PointIndex index(body.points);
    const float size = body.size();
    Weights parts(countOf(points), partSlots);
    parallelBlocks(countOf(points), 256, [&](int begin, int end) {
        std::vector<Influence> candidates;
        for (int point = begin; point < end; ++point) {
            candidates.clear();
            for (const int sample : index.nearest(points[point], 4)) {
                const float nearness = 1 / (((body.points[sample] - points[point]) / size).squaredNorm() + 1e-6f);
                for (const auto& [joint, weight] : body.parts.of(sample))
                    candidates.push_back({joint, weight * nearness});
            }
            parts.set(point, candidates);
        }
    });
    return parts;
}

std::vector<float> equalBoneMasses(const Weights& parts, int jointCount) {
    std::vector<float> masses(parts.vertexCount(), 1);
    for (int round = 0; round < 20; ++round) {
        std::vector<float> ofBone(jointCount);
        for (int point = 0; point < countOf(masses); ++point)
            for (const auto& [joint, weight] : parts.of(point)) ofBone[joint] += weight * masses[point];
        for (int point = 0; point < countOf(masses); ++point) {
            float mass = 0;
            for (const auto& [joint, weight] : parts.of(point))
                if (ofBone[joint] > 0) mass += weight * masses[point] / ofBone[joint];
            masses[point] = mass;
        }
    }
    const float total = std::accumulate(masses.begin(), masses.end(), 0.0f);
    for (float& mass : masses) mass /= total;
    return masses;
}

} // namespace marrow
