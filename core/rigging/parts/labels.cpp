#include "core/rigging/parts/labels.h"

namespace marrow {

int segmentNamed(std::string_view role) {
    const auto* const found = std::ranges::find_if(segments, [&](const Segment& each) { return role == each.first; });
    return found == segments.end() ? -1 : static_cast<int>(found - segments.begin());
}

SegmentShares mirrored(const SegmentShares& shares) {
    constexpr int central = 4, side = (segmentCount - central) / 2;
    SegmentShares image = shares;
    image.segment<side>(central).swap(image.tail<side>());
    return image;
}

std::vector<int> segmentsOfJoints(const Skeleton& skeleton) {
    std::vector<int> owners;
    for (const Joint& joint : skeleton.joints) {
        const int own = segmentNamed(joint.role);
        owners.push_back(own >= 0 ? own : joint.parent >= 0 ? owners[joint.parent] : 0);
    }
    return owners;
}

} // namespace marrow
