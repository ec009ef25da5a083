#pragma once

#include <optional>
#include <string>
#include <vector>

namespace marrow {

/// The words after the program's name, in UTF-8. From now on the terminal takes UTF-8 too.
[[nodiscard]] std::vector<std::string> commandLine(int argc, char** argv);

/// The width of the terminal that standard error goes to. Nothing if it goes elsewhere, or cannot redraw a line.
[[nodiscard]] std::optional<int> terminalColumns();

/// Whether there is a desktop to open a window on.
[[nodiscard]] bool hasDesktop();

/// Sets an environment variable unless the user has. Safe only while the program has one thread.
bool setEnvironmentDefault(const char* name, const char* value);

/// Lets other threads go before the calling one.
void lowerThreadPriority();

/// Keeps large freed blocks for the next request, which saves a page fault for each of their pages.
void keepFreedMemory();

} // namespace marrow
