#pragma once

#include "core/rigging/flesh/student.h"

namespace marrow::flesh {

/// Adds up to `most` helper joints, each time the one that brings the samples nearest to their targets, and fits their
/// rules and the samples' weights in turn (Mohr and Gleicher 2003). It stops early when none would be seen.
[[nodiscard]] Status addHelpers(Student& student, int most, const Progress& progress = {});

} // namespace marrow::flesh
