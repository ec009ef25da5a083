#include "core/skin/placement.h"

namespace marrow {

Status checkPlacement(const Skeleton& skeleton, const Volume& volume, const Box& bounds) {
    const float size = bounds.sizes().maxCoeff();
    Box reach;
    int deforming = 0, outside = 0;
    for (const Joint& joint : skeleton.joints) {
        if (joint.kind != JointKind::Deform) continue;
        reach.extend(joint.position);
        ++deforming;
        outside += !(volume.distance(joint.position) < 0.04f * size);
    }
    if (deforming == 0)
        return Error{
            Problem::Unsuitable,
            Message::tr(
                "The skeleton has no joint that deforms the mesh. Use another skeleton, or rig the character first.")};
    const float ratio = reach.sizes().maxCoeff() / size;
    const bool mostlyOutside = 2 * outside > deforming;
    // A few joints may huddle in the middle of a round body, so a small skeleton alone proves little.
    if (ratio > 2 || (deforming > 1 && ratio < (deforming >= 8 ? 0.15f : 0.02f)) ||
        (deforming >= 8 && mostlyOutside && ratio < 0.45f))
        return Error{
            Problem::Unsuitable,
            Message::tr(
                "The skeleton is at another scale: it is %1 times the size of the mesh. Export both in the same units.")
                .arg(ratio)};
    // A prop's one or two joints are often pivots on the floor beneath it.
    if (mostlyOutside && (deforming > 2 || bounds.exteriorDistance(reach) > 0.25f * size))
        return Error{Problem::Unsuitable, Message::tr("The skeleton lies outside the mesh: %1 of its %2 joints do. "
                                                      "Give both the same position, axes and pose.")
                                              .arg(outside)
                                              .arg(deforming)};
    return Done{};
}

} // namespace marrow
