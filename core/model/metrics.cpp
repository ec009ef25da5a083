#include "core/model/metrics.h"

namespace marrow {
namespace {

struct Segment {
    Vec3 from, to;
};

struct Outline {
    std::vector<Segment> joints;     ///< Of no length.
    std::vector<Segment> bones;      ///< Includes the joints, so that a lone joint still counts.
    std::vector<Segment> alongBones; ///< Points spread by length.
};

Outline outlineOf(const Skeleton& skeleton) {
    Outline parts;
    float length = 0;
    for (const Joint& joint : skeleton.joints) {
        if (!joint.carriesWeight()) continue;
        int above = joint.parent;
        while (above >= 0 && !skeleton.joints[above].carriesWeight()) above = skeleton.joints[above].parent;
        parts.joints.push_back({joint.position, joint.position});
        parts.bones.push_back({above < 0 ? joint.position : skeleton.joints[above].position, joint.position});
        length += (parts.bones.back().to - parts.bones.back().from).norm();
    }
    constexpr float points = 1000;
    for (const auto& [from, to] : parts.bones) {
        const int steps = length > 0 ? static_cast<int>(std::ceil(points * (to - from).norm() / length)) : 1;
        for (int step = 0; step < steps; ++step) {
            const Vec3 point = from + (step + 0.5f) / steps * (to - from);
            parts.alongBones.push_back({point, point});
        }
    }
    return parts;
}

float meanDistance(const std::vector<Segment>& points, const std::vector<Segment>& targets) {
    double total = 0;
    for (const Segment& point : points) {
        float nearest = std::numeric_limits<float>::infinity();
        for (const auto& [from, to] : targets) nearest = std::min(nearest, distanceToSegment(point.from, from, to));
        total += nearest;
    }
    return static_cast<float>(total / static_cast<double>(points.size()));
}

} // namespace

SkeletonDistances chamferDistances(const Skeleton& a, const Skeleton& b) {
    const Outline first = outlineOf(a), second = outlineOf(b);
    const auto bothWays = [&](auto points, auto targets) {
        return (meanDistance(first.*points, second.*targets) + meanDistance(second.*points, first.*targets)) / 2;
    };
    return {bothWays(&Outline::joints, &Outline::joints), bothWays(&Outline::joints, &Outline::bones),
            bothWays(&Outline::alongBones, &Outline::bones)};
}

std::optional<float> limbError(const Skeleton& a, const Skeleton& b) {
    float total = 0;
    int count = 0;
    for (const std::string limb : {"upperarm", "lowerarm", "hand", "thigh", "calf", "foot"})
        for (const char* side : {"_l", "_r"}) {
            const int first = a.findRole(limb + side), second = b.findRole(limb + side);
            if (first < 0 || second < 0) continue;
            total += (a.joints[first].position - b.joints[second].position).norm();
            ++count;
        }
    return count > 0 ? std::optional(total / count) : std::nullopt;
}

} // namespace marrow
