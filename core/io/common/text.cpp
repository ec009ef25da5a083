#include "core/io/common/text.h"

#include "core/io/common/refusal.h"

#include <algorithm>
#include <array>
#include <limits>
#include <unicode/ucnv.h>

namespace marrow::io {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// `bytes` in `encoding`, as UTF-8. What is not valid there becomes U+FFFD.
std::string converted(std::string_view bytes, const char* encoding) {
    if (bytes.size() > std::numeric_limits<std::int32_t>::max())
        refuse(Problem::TooLarge, Message::tr("%1 holds more than 2 GB of text. Export it in a binary format."));
    std::string text(bytes.size(), '\0');
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR && !text.empty();) {
        status = U_ZERO_ERROR; // Given too little room, it says how much it needs.
        text.resize(ucnv_convert("UTF-8", encoding, text.data(), static_cast<std::int32_t>(text.size()), bytes.data(),
                                 static_cast<std::int32_t>(bytes.size()), &status));
    }
    return text;
}

} // namespace

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
    return text;
}

std::string asUtf8(std::string_view text) {
    std::string valid = converted(text, "UTF-8");
    std::erase(valid, '\0');
    return valid;
}

void dropByteOrderMark(std::string& bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    const char* encoding = ucnv_detectUnicodeSignature(
        bytes.data(), static_cast<std::int32_t>(std::min<size_t>(bytes.size(), 4)), &length, &status);
    bytes.erase(0, length);
    // UTF-8 stays as it is, since a PLY's header may be followed by binary data.
    if (encoding && std::string_view(encoding) != "UTF-8") bytes = converted(bytes, encoding);
}

std::optional<double> numberOf(std::string_view word) {
    double value = 0;
    if (const auto [stop, error] = std::from_chars(word.begin(), word.end(), value);
        error == std::errc{} && stop == word.end())
        return value;
    if (word.find(".#") != std::string::npos || word.ends_with("(ind)"))
        return std::numeric_limits<double>::quiet_NaN();
    std::string text(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(text, ',', '.');
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || stop != text.data() + text.size()) return std::nullopt;
    if (error == std::errc{}) return value;
    return text.find('-', 1) == std::string::npos ? std::numeric_limits<double>::infinity() : 0;
}

std::string percentDecoded(std::string_view uri) {
    std::string text;
    for (size_t at = 0; at < uri.size(); ++at) {
        unsigned char code = 0;
        if (uri[at] == '%' && at + 2 < uri.size() &&
            std::from_chars(uri.data() + at + 1, uri.data() + at + 3, code, 16).ptr == uri.data() + at + 3) {
            text += static_cast<char>(code);
            at += 2;
        } else {
            text += uri[at];
        }
    }
    return text;
}

std::string toBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    size_t filled = 0;
    unsigned pending = 0;
    int bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8 | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) text[filled++] = base64Digits[(pending >> (bits - 6)) & 63];
    }
    if (bits > 0) text[filled] = base64Digits[(pending << (6 - bits)) & 63];
    return text;
}

std::string fromBase64(std::string_view text) {
    std::array<signed char, 256> values{};
    values.fill(-1);
    for (signed char digit = 0; digit < 64; ++digit) values[static_cast<unsigned char>(base64Digits[digit])] = digit;
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    unsigned pending = 0;
    int bits = 0;
    for (const char letter : text) {
        if (letter == '=') bits = 0;
        if (values[static_cast<unsigned char>(letter)] < 0) continue;
        pending = pending << 6 | values[static_cast<unsigned char>(letter)];
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits);
    }
    return bytes;
}

std::string_view Scanner::restOfLine() {
    const char* start = at_;
    while (at_ != end_ && !isBreak(*at_)) ++at_;
    return trimmed({start, at_});
}

void Scanner::nextLine() {
    while (at_ != end_ && !isBreak(*at_)) ++at_;
    take('\r');
    take('\n');
}

Scanner& Scanner::skipSpace() {
    while (at_ != end_ && isSpace(*at_)) ++at_;
    return *this;
}

void Scanner::refuse() const {
    refuseLine(1 + std::max(std::count(begin_, at_, '\n'), std::count(begin_, at_, '\r')));
}

/// One that only `numberOf` knows, or that a comment follows at once.
double Scanner::unusualNumber() {
    std::string_view text = word();
    if (const size_t comment = text.find('#'); comment != std::string::npos && text.find(".#") == std::string::npos) {
        at_ -= text.size() - comment;
        text = text.substr(0, comment);
    }
    const auto value = numberOf(text);
    if (!value) refuse();
    return *value;
}

} // namespace marrow::io
