#include "core/io/common/sidecars.h"

#include "core/io/common/archive.h"
#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/model/image.h"

namespace marrow::io {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> textureFolders{"textures", "images", "sourceimages"};

Path folderOf(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : Path(".");
}

Path resolved(const Path& path) { // Empty if there is no such thing.
    std::error_code ignored;
    return fs::canonical(path, ignored);
}

bool liesUnder(const Path& file, const Path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, file).in1 == folder.end();
}

bool mayOpen(const Source& source, const Path& realFile) {
    const Path own = resolved(folderOf(source.path));
    if (liesUnder(realFile, own)) return true;
    if (liesUnder(realFile, own.parent_path())) {
        const Path beside = realFile.lexically_relative(own.parent_path());
        if (beside.has_parent_path() && std::ranges::count(textureFolders, lowered(beside.begin()->string())))
            return true;
    }
    return std::ranges::any_of(source.sidecars.allowed,
                               [&](const Path& folder) { return liesUnder(realFile, resolved(folder)); });
}

std::optional<Path> entryIgnoringCase(Sidecars& sidecars, const Path& folder, const Path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const auto [listing, isNew] = sidecars.listings.try_emplace(resolved(folder));
    if (isNew) {
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            Path& first = listing->second[lowered(entry->path().filename().string())];
            if (first.empty() || entry->path().filename() < first) first = entry->path().filename();
        }
    }
    const auto found = listing->second.find(lowered(name.string()));
    return found == listing->second.end() ? std::nullopt : std::optional(folder / found->second);
}

/// The first of the places where the file may be that holds one which may be opened.
std::optional<Path> findOnDisk(Source& source, const Path& given, const Path& from) {
    std::optional<Path> found, withheld;
    const auto look = [&](Path at, std::span<const Path> parts) {
        if (found) return;
        for (const Path& part : parts) {
            const auto next = entryIgnoringCase(source.sidecars, at, part);
            if (!next) return;
            at = *next;
        }
        if (std::error_code ignored; !fs::is_regular_file(at, ignored)) return;
        if (mayOpen(source, resolved(at)))
            found = at;
        else if (!withheld)
            withheld = resolved(at);
    };
    const Path relative = given.relative_path(), folder = folderOf(from);
    const std::vector<Path> parts(relative.begin(), relative.end());
    constexpr size_t deepest = 64; // Every ending of the path is tried.
    if (parts.empty() || parts.size() > deepest) return std::nullopt;
    for (size_t first = 0; first < parts.size(); ++first) look(folder, std::span(parts).subspan(first));
    const std::string own = from.stem().string();
    for (const Path& start : {folder, folder / ".."}) {
        for (const std::string_view inner : textureFolders) look(start, std::array{Path(inner), parts.back()});
        for (const std::string& inner : {own + ".fbm", own}) look(start, std::array{Path(inner), parts.back()});
    }
    // A path that starts with two slashes names another computer.
    if (given.is_absolute() && !given.string().starts_with("//")) look(given, {});
    for (const Path& allowed : source.sidecars.allowed) look(allowed, std::span(parts).last(1));
    if (!found && withheld) source.sidecars.withheld.insert(*withheld);
    return found;
}

} // namespace

std::optional<Sidecar> readSidecar(Source& source, std::string_view reference, const Path& from) {
    reference = trimmed(reference);
    constexpr size_t longestPath = 4096;
    if (reference.size() > longestPath || reference.find('\0') != std::string_view::npos) return std::nullopt;
    std::string spelled(reference);
    std::ranges::replace(spelled, '\\', '/');
    if (spelled.starts_with("file://")) spelled.erase(0, 7);
    const Path& holder = from.empty() ? source.path : from;

    if (Archive* archive = source.sidecars.archive.get()) {
        const auto found = archive->find(folderOf(holder) / Path(spelled).relative_path());
        if (!found) return std::nullopt;
        return Sidecar{*found, archive->unpack(*found)};
    }
    const auto found = findOnDisk(source, spelled, holder);
    if (!found) return std::nullopt;
    std::error_code failed;
    const auto size = static_cast<double>(fs::file_size(*found, failed));
    if (failed) return std::nullopt;
    if (source.sidecars.opened.insert(resolved(*found)).second) source.budget.creditFile(size);
    source.budget.addBytes(size);
    auto bytes = readFile(*found);
    if (!bytes) return std::nullopt;
    return Sidecar{*found, std::move(*bytes)};
}

void refuseMissing(const Source& source, std::string_view reference) {
    const std::string name = lowered(fileNameOf(reference)), decoded = percentDecoded(name);
    for (const Path& file : source.sidecars.withheld)
        if (const std::string own = lowered(file.filename().string()); own == name || own == decoded)
            refuse(Problem::Unreadable, Message::tr("%1 needs the file %2, which lies outside its folders. Put it "
                                                    "beside the model, or allow its folder (--allow-path).")
                                            .arg(file.string()));
    refuse(Problem::Unreadable, Message::tr("%1 needs the file %2, which was not found. Put it beside the model.")
                                    .arg(asUtf8(reference.substr(0, 200))));
}

void warnOfWithheld(const Source& source) {
    std::vector<std::string> names;
    for (const Path& file : source.sidecars.withheld) names.push_back(file.string());
    if (names.empty()) return;
    source.progress.warn(Message::tr("These files lie outside the model's folders and were not opened: %1. To use "
                                     "them, allow their folder (--allow-path).")
                             .arg(listed(names)));
}

std::string fileNameOf(std::string_view reference) {
    return std::string(reference.substr(reference.find_last_of("/\\") + 1));
}

Image embeddedImage(std::string name, std::string bytes) {
    std::string type = mimeTypeOf(bytes);
    if (type.empty()) bytes.clear();
    return {std::move(name), std::move(type), std::move(bytes)};
}

Image loadImage(Source& source, std::string_view reference, const Path& from) {
    auto file = readSidecar(source, reference, from);
    return embeddedImage(fileNameOf(reference), file ? std::move(file->bytes) : std::string());
}

} // namespace marrow::io
