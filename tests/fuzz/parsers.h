#pragma once

#include "core/base/files.h"

#include <functional>

namespace marrow {

/// One of the parsers that we wrote.
struct Parser {
    std::string name;
    std::vector<std::string> samples; ///< Small, sound files to damage.
    /// Parses the bytes. It aborts if it accepts them and the result breaks an invariant.
    std::function<Status(std::string_view bytes)> parse;
};

[[nodiscard]] const std::vector<Parser>& parsers();

} // namespace marrow
