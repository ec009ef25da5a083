#include "tests/io/motion_gap.h"

#include "core/geometry/point_index.h"
#include "tests/io/samples.h"

namespace marrow {
namespace {

float gapFrom(const Moved& from, const Moved& to) {
    if (to.rest.empty() || from.rest.size() != from.posed.size()) return INFINITY;
    const PointIndex index(to.rest);
    const float samePlace = 1e-5f * boundsOf(to.rest).diagonal().norm();
    float largest = 0;
    for (size_t vertex = 0; vertex < from.rest.size(); ++vertex) {
        const float atRest = (to.rest[index.nearest(from.rest[vertex])] - from.rest[vertex]).norm();
        float posed = INFINITY;
        for (const int twin : index.within(from.rest[vertex], atRest + samePlace))
            posed = std::min(posed, (to.posed[twin] - from.posed[vertex]).norm());
        largest = std::max({largest, atRest, posed});
    }
    return largest;
}

} // namespace

float largestGap(const Moved& a, const Moved& b) {
    return std::max(gapFrom(a, b), gapFrom(b, a));
}

float motionGap(const Rig& a, const Rig& b, const std::string& clip, std::span<const float> times) {
    const auto movedAt = [&](const Rig& rig, float seconds) {
        for (const auto& own : rig.clips)
            if (own->name == clip && rig.weights)
                return Moved{flattened(*rig.scene).positions, verticesAt(rig, *own, seconds)};
        return Moved{};
    };
    float largest = 0;
    for (const float seconds : times) largest = std::max(largest, largestGap(movedAt(a, seconds), movedAt(b, seconds)));
    return largest;
}

} // namespace marrow
