#pragma once

#include "core/base/message.h"
#include "core/model/rig.h"

namespace marrow {

/// All of the rig that a file with this extension (in lower case, with its dot) will not hold, one kind of thing to a
/// message. docs/formats.md has the same list.
[[nodiscard]] std::vector<Message> lossesOf(const Rig& rig, const std::string& extension);

} // namespace marrow
