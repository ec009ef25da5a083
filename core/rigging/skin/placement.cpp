#include "core/rigging/skin/placement.h"

namespace marrow {

namespace {

/// In or near the body, or walled in by it as under a cloak.
bool belongs(const Vec3& point, const SkinSurface& surface) {
    if (surface.volume.distance(point) < 0.04f * surface.size) return true;
    int walls = 0;
    for (int axis = 0; axis < 3; ++axis)
        for (const float sign : {-1.0f, 1.0f})
            walls += surface.rays.firstHit({point, sign * Vec3::Unit(axis)}).has_value();
    return walls >= 4;
}

} // namespace

Status checkPlacement(const Skeleton& skeleton, const SkinSurface& surface) {
    const float size = surface.size;
    Box reach;
    int deforming = 0, outside = 0;
    for (const Joint& joint : skeleton.joints) {
        if (joint.kind != JointKind::Deform) continue;
        reach.extend(joint.position);
        ++deforming;
        outside += !belongs(joint.position, surface);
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
    if (mostlyOutside && (deforming > 2 || surface.bounds.exteriorDistance(reach) > 0.25f * size))
        return Error{Problem::Unsuitable, Message::tr("The skeleton lies outside the mesh: %1 of its %2 joints do. "
                                                      "Give both the same position, axes and pose.")
                                              .arg(outside)
                                              .arg(deforming)};
    return Done{};
}

} // namespace marrow
