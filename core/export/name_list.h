#pragma once

#include <string>
#include <vector>

namespace marrow {

/// "a, b, c" for a message. A long list is cut short.
[[nodiscard]] inline std::string nameList(const std::vector<std::string>& names) {
    constexpr size_t longest = 20;
    std::string list;
    for (size_t index = 0; index < names.size() && index < longest; ++index) list += (index ? ", " : "") + names[index];
    return names.size() > longest ? list + ", …" : list;
}

} // namespace marrow
