#include "core/edit/joint_drag.h"

#include "core/edit/mirror.h"

namespace marrow {
namespace {

struct Stretch {
    float from, to;
};

/// The faces know about gaps finer than a cell, as between fingers; the volume knows about holes and inner shells.
std::vector<Stretch> stretchesInside(const Shape& shape, const Ray& ray) {
    const auto hits = shape.rays.allHits(ray);
    std::vector<Stretch> stretches;
    int entered = 0;
    for (size_t hit = 0; hit + 1 < hits.size(); ++hit) {
        entered = std::max(0, entered + (shape.surface.areaNormal(hits[hit].triangle).dot(ray.direction) < 0 ? 1 : -1));
        const Stretch next{hits[hit].distance, hits[hit + 1].distance};
        const float cells = shape.volume.distance(ray.at((next.from + next.to) / 2)) / shape.volume.cell;
        if (cells > (entered > 0 ? 1.0f : -0.5f)) continue;
        if (!stretches.empty() && stretches.back().to == next.from)
            stretches.back().to = next.to;
        else
            stretches.push_back(next);
    }
    return stretches;
}

/// Where on `ray` the joint goes, coming from `near`.
Vec3 pointInside(const Skeleton& skeleton, int joint, const Shape& shape, const Ray& ray, const Vec3& near) {
    const Vec3 level = ray.at((near - ray.origin).dot(ray.direction));
    const Vec3 centre = limbCentre(shape, ray, near).value_or(level);
    const int twin = mirrorJoint(skeleton, joint);
    if (twin < 0) return centre;
    // Seen from the side, both hips or both shoulders lie in one stretch, whose middle is the spine.
    const Vec3 across = skeleton.joints[twin].position - skeleton.joints[joint].position;
    return (centre - level).dot(across) > 0.25f * across.squaredNorm() ? level : centre;
}

/// The twin that should move with `joint`, or -1.
int partnerOf(const Skeleton& skeleton, int joint, const MoveOptions& options) {
    const int twin = options.mirrored ? mirrorJoint(skeleton, joint) : -1;
    return twin == joint ? -1 : twin;
}

} // namespace

std::optional<Vec3> limbCentre(const Shape& shape, const Ray& ray, const Vec3& near) {
    const auto stretches = stretchesInside(shape, ray);
    if (stretches.empty()) return std::nullopt;
    const float depth = (near - ray.origin).dot(ray.direction);
    const auto [from, to] = std::ranges::min(
        stretches, {}, [&](const Stretch& stretch) { return std::max(stretch.from - depth, depth - stretch.to); });
    float radius = std::max(-shape.volume.distance(near), shape.volume.cell);
    for (const float share : {0.25f, 0.5f, 0.75f})
        radius = std::max(radius, -shape.volume.distance(ray.at(std::lerp(from, to, share))));
    const float middle = (from + to) / 2;
    return ray.at(to - from < 5 * radius ? middle : std::clamp(depth, from + radius, to - radius));
}

Skeleton movedTo(const Skeleton& skeleton, int joint, const Vec3& position, const MoveOptions& options) {
    const Skeleton moved = withJointMoved(skeleton, joint, position, options.children);
    const int twin = partnerOf(skeleton, joint, options);
    return twin < 0 ? moved : withJointMoved(moved, twin, mirrorNear(skeleton, joint) * position, options.children);
}

Skeleton draggedInside(const Skeleton& skeleton, int joint, const Shape& shape, const Ray& ray,
                       const MoveOptions& options) {
    const Vec3 position = pointInside(skeleton, joint, shape, ray, skeleton.joints[joint].position);
    const Skeleton moved = withJointMoved(skeleton, joint, position, options.children);
    const int twin = partnerOf(skeleton, joint, options);
    if (twin < 0) return moved;
    const Affine mirror = mirrorNear(skeleton, joint);
    const Vec3 guess = mirror * position;
    const Vec3 direction = (mirror.linear() * ray.direction).normalized();
    const Vec3 centred =
        pointInside(skeleton, twin, shape, {guess - 2 * shape.longestSide() * direction, direction}, guess);
    // The mirrored ray may miss its limb and meet another part of the body.
    const bool sameLimb = (centred - guess).norm() < 0.05f * shape.longestSide();
    return withJointMoved(moved, twin, sameLimb ? centred : guess, options.children);
}

} // namespace marrow
