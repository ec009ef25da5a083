#pragma once

#include "core/geometry/shape.h"
#include "core/rigging/separate/limbs.h"
#include "core/rigging/separate/outline.h"

#include <functional>

namespace marrow::separation {

/// A line along which two things that must move apart are one surface.
struct Contact {
    Outline line;
    bool hinged = false;   ///< It is open, and its two ends are the front and back of an armpit or crotch.
    bool backless = false; ///< The surface has no back, so the line may be only half of the way round.
};

struct ContactRules {
    /// Whether a crossing lies in what is never cut, such as a skirt. It may be empty.
    std::function<bool(const Crossing&)> spared;
    bool oneSided = false; ///< The surface has no back, so a contact shows only one crease.
    /// If set, the one contact nearest to this point is taken, however little it looks like one.
    std::optional<Vec3> demanded;
};

/// The stretches of a limb's outlines that are contacts: those beyond its true armpit or crotch that run in a crease
/// between it and other flesh. A skirt has no such crease, and a membrane has no flesh beyond it.
[[nodiscard]] std::vector<Contact> contactsOf(const Anatomy& anatomy, const Limb& limb, std::vector<Outline> outlines,
                                              const Shape& shape, const ContactRules& rules);

[[nodiscard]] float distanceTo(const Outline& line, const Vec3& point);

} // namespace marrow::separation
