#include "core/io/common/sidecars.h"

#include "core/io/common/text.h"
#include "core/model/image.h"

namespace marrow::io {
namespace {

namespace fs = std::filesystem;

std::optional<Path> entryIgnoringCase(const Path& folder, const Path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const std::string wanted = lowered(name.string());
    std::optional<Path> found;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        if (lowered(entry->path().filename().string()) == wanted && (!found || entry->path() < *found))
            found = entry->path();
    return found;
}

std::optional<Path> fileIgnoringCase(Path at, std::span<const Path> parts) {
    for (const Path& part : parts) {
        const auto next = entryIgnoringCase(at, part);
        if (!next) return std::nullopt;
        at = *next;
    }
    std::error_code ignored;
    return fs::is_regular_file(at, ignored) ? std::optional(at) : std::nullopt;
}

} // namespace

std::optional<Path> findSidecar(const Path& model, std::string_view reference) {
    reference = trimmed(reference);
    constexpr size_t longestPath = 4096;
    if (reference.size() > longestPath || reference.find('\0') != std::string_view::npos) return std::nullopt;
    std::string spelled(reference);
    std::ranges::replace(spelled, '\\', '/');
    if (spelled.starts_with("file://")) spelled.erase(0, 7);
    const Path given = spelled, relative = given.relative_path();
    const std::vector<Path> parts(relative.begin(), relative.end());
    if (parts.empty()) return std::nullopt;
    const Path folder = model.has_parent_path() ? model.parent_path() : Path(".");
    for (size_t first = 0; first < parts.size(); ++first)
        if (auto found = fileIgnoringCase(folder, std::span(parts).subspan(first))) return found;
    const std::string own = model.stem().string();
    for (const Path& start : {folder, folder / ".."})
        for (const std::string& inner : {std::string("textures"), std::string("images"), own + ".fbm", own})
            if (auto found = fileIgnoringCase(start, std::array{Path(inner), parts.back()})) return found;
    // A path that starts with two slashes names another computer.
    return given.is_absolute() && !spelled.starts_with("//") ? fileIgnoringCase(given, {}) : std::nullopt;
}

std::string fileNameOf(std::string_view reference) {
    return std::string(reference.substr(reference.find_last_of("/\\") + 1));
}

Image embeddedImage(std::string name, std::string bytes) {
    std::string type = mimeTypeOf(bytes);
    if (type.empty()) bytes.clear();
    return {std::move(name), std::move(type), std::move(bytes)};
}

Image loadImage(const Path& model, std::string_view reference) {
    if (const auto path = findSidecar(model, reference))
        if (auto bytes = readFile(*path)) return embeddedImage(fileNameOf(reference), std::move(*bytes));
    return {fileNameOf(reference), {}, {}};
}

} // namespace marrow::io
