#pragma once

#include "core/base/process.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <system_error>

/// What the rest of this folder needs of the operating system. `linux/` and `windows/` each define all of it, and with
/// it what memory.h and system.h declare, `leaveNoDraftsOnSignals` and `serveParent`.
namespace marrow::platform {

[[nodiscard]] Path programPath();

/// Whether it is a pipe, a terminal or another device, which is written to and not replaced.
[[nodiscard]] bool isStream(const Path& path);
[[nodiscard]] std::error_code writeToStream(const Path& path, std::string_view bytes);

/// Why the user may not make or replace this file; no error if they may. `target` is absolute.
[[nodiscard]] std::error_code whyUnwritable(const Path& target);
/// Puts the bytes in place whole, or not at all. `target` is absolute.
[[nodiscard]] std::error_code replaceFile(const Path& target, std::string_view bytes);

/// The same for every name of one file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
[[nodiscard]] std::optional<FileIdentity> identityOf(const Path& path);

/// Loads the library for good. Null, and the `reason`, if it or the symbol is not to be had.
[[nodiscard]] void* librarySymbol(const Path& library, const char* symbol, std::string& reason);

/// A process, with a line to its standard input and output. It does not outlive this. No call waits more than a moment.
class Child {
public:
    virtual ~Child() = default;

    /// Sends some of `bytes`, and drops that from them. A child that has gone takes all.
    virtual void send(std::string_view& bytes) = 0;
    virtual void endRequest() = 0;
    /// Appends what arrives. False once no more can come.
    [[nodiscard]] virtual bool receive(std::string& bytes) = 0;
    /// Nothing while it runs, and then whether it exited with 0.
    [[nodiscard]] virtual std::optional<bool> ending() = 0;
};

/// Null if it `failed`. The deadline is the caller's to keep.
[[nodiscard]] std::unique_ptr<Child> startChild(const Path& program, const ChildLimits& limits,
                                                std::error_code& failed);

} // namespace marrow::platform
