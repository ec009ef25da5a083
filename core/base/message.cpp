#include "core/base/message.h"

#include <array>
#include <charconv>
#include <cmath>

namespace marrow {

Message Message::arg(std::string text) const {
    Message next = *this;
    next.arguments.push_back(std::move(text));
    return next;
}

Message Message::arg(double number) const {
    const bool whole = std::abs(number) < 1e18 && (number == std::floor(number) || std::abs(number) >= 100);
    if (whole) return arg(std::to_string(std::llround(number)));
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 3).ptr;
    return arg(std::string(digits.data(), end));
}

std::string Message::filled(const std::string& wording) const {
    std::string text;
    for (size_t i = 0; i < wording.size(); ++i) {
        const bool slot = wording[i] == '%' && wording[i + 1] >= '1' && wording[i + 1] <= '9' &&
                          static_cast<size_t>(wording[i + 1] - '1') < arguments.size();
        if (slot)
            text += arguments[wording[++i] - '1'];
        else
            text += wording[i];
    }
    return text;
}

std::string listed(const std::vector<std::string>& names) {
    constexpr size_t most = 8;
    std::string list;
    for (size_t index = 0; index < std::min(most, names.size()); ++index) list += (index ? ", " : "") + names[index];
    return names.size() > most ? list + ", …" : list;
}

} // namespace marrow
