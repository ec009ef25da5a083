#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"

#include <new>
#include <stdexcept>

namespace marrow::io {

/// Thrown inside the readers and writers, and turned into an Error by `guarded` before it leaves them. The message's
/// first argument is left for the file's name.
struct Refusal {
    Error error;
};

[[noreturn]] void refuse(Problem problem, Message message);
[[noreturn]] void refuseCutOff();
[[noreturn]] void refuseType(std::string_view expected); ///< The content is not of the format `expected`.
[[noreturn]] void refuseIndex();
[[noreturn]] void refuseNotFinite();
[[noreturn]] void refuseCycle();
[[noreturn]] void refuseLine(long line);
[[noreturn]] void refuseDamaged(std::string_view field);   ///< `field` is the format's own name for the broken part.
[[noreturn]] void refuseFeature(std::string_view feature); ///< `feature` is the format's own name for it.
[[noreturn]] void refuseVersion(const std::string& found, const std::string& wanted);

/// Each refuses a count past its limit in `limits`.
void checkMeshSize(double vertices, double triangles);
void checkJointCount(double joints);
void checkDepth(long depth);
void checkKeyCount(double keys);

/// Reports progress, and leaves through a Refusal if the job was cancelled.
void advance(const Progress& progress, float fraction);

[[nodiscard]] Error named(Error error, const Path& path);
[[nodiscard]] Error outOfMemory(const Path& path);

/// What `job` returns, or the reason that it gave up on `path`.
template <class Job>
auto guarded(const Path& path, const Job& job) -> decltype(job()) {
    try {
        return job();
    } catch (const Refusal& refusal) {
        return named(refusal.error, path);
    } catch (const std::bad_alloc&) {
        return outOfMemory(path);
    } catch (const std::length_error&) {
        return outOfMemory(path);
    }
}

} // namespace marrow::io
