#pragma once

#include "core/model/skeleton.h"

#include <set>

namespace marrow {

/// A joint's name, ready to be searched for whole words. It refers to its text.
class JointName {
public:
    explicit JointName(std::string_view text);

    /// Whether it has one of these words, which spaces separate. Japanese ones, which MikuMikuDance rigs use, may stand
    /// anywhere.
    [[nodiscard]] bool has(std::string_view list) const;
    [[nodiscard]] Side side() const;

private:
    void add(const std::string& word);

    std::string_view text_;
    std::set<std::string, std::less<>> words_;
};

} // namespace marrow
