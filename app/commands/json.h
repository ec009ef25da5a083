#pragma once

#include "core/model/skeleton.h"

#include <nlohmann/json.hpp>

namespace marrow::cli {

/// Keeps its fields in order, and prints a float with no more digits than it has.
using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

/// Bytes in a name that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string textOf(const Json& json);

[[nodiscard]] Json jsonOf(const Vec3& point);
[[nodiscard]] Json jsonOf(const Skeleton& skeleton);

} // namespace marrow::cli
