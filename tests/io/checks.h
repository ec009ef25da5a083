#pragma once

#include "core/model/rig.h"
#include "tests/support/checks.h"

/// Fails the test unless `result` is an error whose message has `words` in it.
#define VERIFY_REFUSED(result, words)                                                                                  \
    do {                                                                                                               \
        const auto& refused = (result);                                                                                \
        QVERIFY2(!refused, #result " was not refused");                                                                \
        const std::string reason = refused.error().message.text();                                                     \
        QVERIFY2(reason.find(words) != std::string::npos, reason.c_str());                                             \
    } while (false)

#define VERIFY_NEAR(a, b) VERIFY_BELOW(((a) - (b)).norm(), 1e-5f)

namespace marrow {

/// The numbers' bytes, in turn.
template <class... Numbers>
std::string packed(Numbers... numbers) {
    return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
}

[[nodiscard]] inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

} // namespace marrow
