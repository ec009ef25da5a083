#pragma once

#include <cstddef>

namespace marrow {

/// Whether `ulimit -v` or `ulimit -d` holds for this process.
[[nodiscard]] bool memoryIsLimited();

/// Whether those limits leave room for this much more data, and for this much more code besides.
[[nodiscard]] bool hasRoomFor(size_t dataMegabytes, size_t codeMegabytes = 0);

/// Makes all threads allocate from one heap. A heap for each is faster, but reserves 64 MB of addresses.
void shareOneHeap();

} // namespace marrow
