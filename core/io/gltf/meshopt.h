#pragma once

#include <string>
#include <string_view>

namespace marrow::io::gltf {

/// A buffer view that EXT_ or KHR_meshopt_compression packed, with the extension's own names for mode and filter.
struct Packed {
    std::string_view bytes;
    size_t count = 0, stride = 0;
    std::string mode, filter;
};

/// `count` elements of `stride` bytes. Refuses a damaged stream, and one too short for what it claims.
[[nodiscard]] std::string unpacked(const Packed& packed);

} // namespace marrow::io::gltf
