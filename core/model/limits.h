#pragma once

/// What a file may hold. Readers check each before they take memory for it.
namespace marrow::limits {
inline constexpr long triangles = 100'000'000;
inline constexpr long vertices = 300'000'000;
inline constexpr long joints = 4096;
inline constexpr long nodeDepth = 4096;
inline constexpr long imageSide = 16384;
inline constexpr long animationKeys = 50'000'000;
inline constexpr long filesInZip = 65535;
/// What a file comes to in memory, and what a zip unpacks to: so many bytes, and `expansion` times its own size.
inline constexpr double memoryForAnyFile = 1e9, unpackedFromAnyZip = 256e6, expansion = 100;
} // namespace marrow::limits
