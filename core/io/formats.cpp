#include "core/io/formats.h"

#include "core/io/common/text.h"

#include <algorithm>

namespace marrow {

std::string extensionOf(const Path& path) {
    return io::lowered(path.extension().string());
}

bool isReadable(const Path& path) {
    const std::string extension = extensionOf(path);
    return std::ranges::count(modelExtensions, extension) + std::ranges::count(clipExtensions, extension) > 0;
}

bool isWritable(const Path& path) {
    return std::ranges::count(writableExtensions, extensionOf(path)) > 0;
}

} // namespace marrow
