#include "app/cli/console.h"

#include "core/base/system.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <algorithm>
#include <mutex>

namespace marrow::cli {
namespace {

std::mutex terminal;
std::string shownBar;
Verbosity level = Verbosity::Normal;

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made("marrow", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made.set_pattern("%n: %l: %v");
        return made;
    }();
    return instance;
}

void eraseBar() {
    if (!std::exchange(shownBar, "").empty()) std::fputs("\r\033[K", stderr);
}

void log(spdlog::level::level_enum severity, const std::string& text) {
    const std::lock_guard lock(terminal);
    if (!logger().should_log(severity)) return;
    eraseBar();
    logger().log(severity, spdlog::string_view_t(printable(text)));
}

/// No character is wider than it has bytes, so what is left never wraps.
std::string cutToTerminal(std::string line) {
    size_t room = terminalColumns().value_or(80) - 1;
    while (room > 0 && room < line.size() && (line[room] & 0xC0) == 0x80) --room;
    line.resize(std::min(room, line.size()));
    return line;
}

} // namespace

void setVerbosity(Verbosity verbosity) {
    level = verbosity;
    logger().set_level(level == Verbosity::Quiet     ? spdlog::level::err
                       : level == Verbosity::Verbose ? spdlog::level::debug
                                                     : spdlog::level::info);
}

void logError(const std::string& text) {
    log(spdlog::level::err, text);
}

void logWarning(const std::string& text) {
    log(spdlog::level::warn, text);
}

void logDetail(const std::string& text) {
    log(spdlog::level::debug, text);
}

void print(std::string_view text) {
    const std::lock_guard lock(terminal);
    eraseBar();
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

void announce(const std::string& line) {
    if (level != Verbosity::Quiet) print(printable(line) + '\n');
}

void showBar(float fraction, const std::string& label) {
    static const bool draws = terminalColumns().has_value();
    if (!draws || level == Verbosity::Quiet) return;
    const int percent = std::clamp(static_cast<int>(fraction * 100), 0, 100), cells = percent / 4;
    const std::string line = cutToTerminal("[" + std::string(cells, '#') + std::string(25 - cells, '-') + "] " +
                                           std::to_string(percent) + "% " + printable(label));
    const std::lock_guard lock(terminal);
    if (std::exchange(shownBar, line) != line) std::fprintf(stderr, "\r%s\033[K", line.c_str());
}

void hideBar() {
    const std::lock_guard lock(terminal);
    eraseBar();
}

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string shown;
    for (const unsigned char letter : text) {
        if (letter < 0x20 || letter == 0x7f)
            shown += {'\\', 'x', digits[letter >> 4], digits[letter & 15]};
        else
            shown += static_cast<char>(letter);
    }
    return shown;
}

std::string withDecimals(double value, int decimals) {
    std::string text(std::snprintf(nullptr, 0, "%.*f", decimals, value), '\0');
    std::snprintf(text.data(), text.size() + 1, "%.*f", decimals, value);
    return text;
}

} // namespace marrow::cli
