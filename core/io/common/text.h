#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace marrow::io {

[[nodiscard]] std::string lowered(std::string_view text); ///< ASCII letters only.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// `text` with U+FFFD for whatever is not UTF-8, and without zero bytes.
[[nodiscard]] std::string asUtf8(std::string_view text);

/// Removes a byte-order mark, converting from the encoding that it states to UTF-8.
void dropByteOrderMark(std::string& bytes);

/// The number that the whole word is, also with a plus sign, a decimal comma, a huge exponent or Microsoft's NaN.
[[nodiscard]] std::optional<double> numberOf(std::string_view word);

[[nodiscard]] std::string percentDecoded(std::string_view uri);
[[nodiscard]] std::string toBase64(std::string_view bytes);
[[nodiscard]] std::string fromBase64(std::string_view text); ///< Skips whatever is not a digit of it.

/// Words and numbers of a text, line by line, in any locale and with any line ending.
class Scanner {
public:
    explicit Scanner(std::string_view text) : begin_(text.data()), at_(begin_), end_(begin_ + text.size()) {}

    [[nodiscard]] bool atEnd() const { return at_ == end_; }
    [[nodiscard]] size_t offset() const { return at_ - begin_; }
    [[nodiscard]] size_t remaining() const { return end_ - at_; }

    /// Whether only blanks or a comment are left on this line.
    bool atLineEnd() {
        skipBlanks();
        return at_ == end_ || isBreak(*at_) || *at_ == '#';
    }

    /// The next word on this line; empty at its end.
    std::string_view word() {
        skipBlanks();
        const char* start = at_;
        while (at_ != end_ && !isSpace(*at_)) ++at_;
        return {start, at_};
    }

    /// Passes over `wanted` if it comes next.
    bool take(char wanted) {
        if (at_ == end_ || *at_ != wanted) return false;
        ++at_;
        return true;
    }

    /// Passes over an ASCII letter if one comes next.
    bool takeLetter() { return at_ != end_ && (*at_ | 0x20) >= 'a' && (*at_ | 0x20) <= 'z' && take(*at_); }

    /// The next word on this line as a number. Refuses the file if it is none.
    double number() {
        skipBlanks();
        double value = 0;
        const auto [stop, error] = std::from_chars(at_, end_, value);
        if (error != std::errc{} || (stop != end_ && !isSpace(*stop))) return unusualNumber();
        at_ = stop;
        return value;
    }

    /// The whole number that starts here, if one does.
    std::optional<std::int64_t> integer() {
        take('+');
        std::int64_t value = 0;
        const auto [stop, error] = std::from_chars(at_, end_, value);
        if (error != std::errc{}) return std::nullopt;
        at_ = stop;
        return value;
    }

    std::string_view restOfLine(); ///< Trimmed. It stops before the line's break.
    void nextLine();
    Scanner& skipSpace(); ///< Passes over line breaks too.

    [[noreturn]] void refuse() const; ///< Names the present line.

private:
    static bool isBreak(char letter) { return letter == '\n' || letter == '\r'; }
    static bool isSpace(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

    void skipBlanks() {
        while (at_ != end_) {
            if (isSpace(*at_) && !isBreak(*at_))
                ++at_;
            else if (*at_ == '\\' && at_ + 1 != end_ && isBreak(at_[1]))
                nextLine();
            else
                break;
        }
    }

    double unusualNumber();

    const char *begin_, *at_, *end_;
};

} // namespace marrow::io
