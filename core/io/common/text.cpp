#include "core/io/common/text.h"

#include "core/io/common/refusal.h"

#include <algorithm>
#include <array>
#include <limits>

namespace marrow::io {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void appendUtf8(std::string& text, unsigned code) {
    const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    constexpr unsigned leads[] = {0, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(leads[extra] | (code >> (6 * extra)));
    for (int index = extra - 1; index >= 0; --index) text += static_cast<char>(0x80 | ((code >> (6 * index)) & 0x3f));
}

bool isUtf8(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        if (lead < 0x80) continue;
        if (lead < 0xc2 || lead > 0xf4) return false;
        const int extra = 1 + (lead >= 0xe0) + (lead >= 0xf0);
        unsigned code = lead & (0x3fU >> extra);
        for (int index = 0; index < extra; ++index) {
            if (at == text.size() || (text[at] & 0xc0) != 0x80) return false;
            code = code << 6 | (text[at++] & 0x3f);
        }
        constexpr unsigned least[] = {0, 0x80, 0x800, 0x10000};
        if (code < least[extra] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return false;
    }
    return true;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](size_t at) -> unsigned {
        return static_cast<unsigned char>(bytes[at + bigEndian]) | static_cast<unsigned char>(bytes[at + !bigEndian])
                                                                       << 8;
    };
    std::string text;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
        unsigned code = unit(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10) + (unit(at) & 0x3ff);
        }
        appendUtf8(text, code);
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
    std::string valid;
    if (isUtf8(text))
        valid = text;
    else
        for (const char letter : text) appendUtf8(valid, static_cast<unsigned char>(letter));
    std::erase(valid, '\0');
    return valid;
}

void dropByteOrderMark(std::string& bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        bytes = fromUtf16(bytes, bytes.front() == '\xfe');
    while (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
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

/// A plus sign, a decimal comma, Microsoft's spellings of NaN, a comment that follows at once, or a huge exponent.
double Scanner::unusualNumber() {
    std::string text(word());
    if (text.find(".#") != std::string::npos || text.ends_with("(ind)"))
        return std::numeric_limits<double>::quiet_NaN();
    if (const size_t comment = text.find('#'); comment != std::string::npos) {
        at_ -= text.size() - comment;
        text.resize(comment);
    }
    if (text.starts_with('+')) text.erase(0, 1);
    std::ranges::replace(text, ',', '.');
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || stop != text.data() + text.size()) refuse();
    if (error == std::errc{}) return value;
    return text.find('-', 1) == std::string::npos ? std::numeric_limits<double>::infinity() : 0;
}

} // namespace marrow::io
