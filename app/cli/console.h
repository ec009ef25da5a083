#pragma once

#include "core/base/message.h"

#include <string_view>

/// The terminal. Results go to standard output; the log and the progress bar go to standard error.
namespace marrow::cli {

enum class Verbosity { Quiet, Normal, Verbose };

void setVerbosity(Verbosity verbosity);

void logError(const std::string& text);
void logWarning(const std::string& text);
void logDetail(const std::string& text); ///< Shown only when verbose.

/// Writes to standard output, whatever the verbosity.
void print(std::string_view text);
/// One line on standard output that says what was done, unless quiet.
void announce(const std::string& line);

/// Draws the bar, if standard error is a terminal. Anything else that is written takes its place.
void showBar(float fraction, const std::string& label);
void hideBar();

/// `text` with control characters spelled out, so that a name from a file cannot steer the terminal or forge a line.
[[nodiscard]] std::string printable(std::string_view text);

[[nodiscard]] std::string withDecimals(double value, int decimals);

} // namespace marrow::cli
