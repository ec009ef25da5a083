#pragma once

#include "core/base/math.h"

#include <array>
#include <string_view>

namespace marrow::io::fbx {

inline constexpr std::string_view signature{"Kaydara FBX Binary  \0\x1a\0", 23};
inline constexpr double ticksPerSecond = 46'186'158'000;

/// Frames a second, by the TimeMode that stands for them; 0 for one that states none.
inline constexpr std::array<double, 19> frameRates{
    0, 120, 100, 60, 50, 48, 30, 30, 30 / 1.001, 30 / 1.001, 25, 24, 0, 24 / 1.001, 0, 96, 72, 60 / 1.001, 120 / 1.001};
inline constexpr int customTimeMode = 14;

/// The rotation of Euler angles in degrees. `order` is FBX's RotationOrder; 0 turns about X first, then Y, then Z.
[[nodiscard]] Quat fromEuler(const Vec3& degrees, int order = 0);

/// The angles of order 0 that give `rotation` and lie nearest to `near`.
[[nodiscard]] Vec3 toEuler(const Quat& rotation, const Vec3& near = Vec3::Zero());

/// Some angles of any order that give `rotation`.
[[nodiscard]] Vec3 anglesInOrder(const Quat& rotation, int order);

} // namespace marrow::io::fbx
