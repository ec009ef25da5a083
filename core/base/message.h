#pragma once

#include <string>
#include <vector>

namespace marrow {

/// Words for the user. The English pattern and its arguments stay apart, so that the window can translate the
/// pattern and a name that holds "%1" stays a name. Write whole sentences: `Message::tr("%1 is empty.").arg(name)`.
struct Message {
    std::string pattern;
    std::vector<std::string> arguments;

    /// `text` must be a literal, which is how the translation tools find it.
    [[nodiscard]] static Message tr(const char* text) { return {text, {}}; }

    [[nodiscard]] Message arg(std::string text) const;
    [[nodiscard]] Message arg(double number) const; ///< Whole numbers in full, others to three significant digits.

    [[nodiscard]] std::string text() const { return filled(pattern); }
    /// `wording` with the arguments in place of %1 to %9.
    [[nodiscard]] std::string filled(const std::string& wording) const;

    bool operator==(const Message&) const = default;
};

/// Up to eight names for a message, and an ellipsis if there are more.
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

} // namespace marrow
