#include "core/io/common/archive.h"

#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/formats.h"
#include "core/model/limits.h"

#include <algorithm>
#include <zip.h>

namespace marrow::io {
namespace {

constexpr std::array<std::string_view, 10> richestFirst{".marrow", ".vrm", ".glb", ".gltf", ".fbx",
                                                        ".dae",    ".obj", ".ply", ".stl",  ".xyz"};

size_t rankOf(const Path& file) {
    return std::ranges::find(richestFirst, extensionOf(file)) - richestFirst.begin();
}

/// Asset sites store a model's "skin.jpg" as "skin.jpeg".
std::string nameKeyOf(Path file) {
    if (extensionOf(file) == ".jpeg") file.replace_extension(".jpg");
    return lowered(file.filename().string());
}

/// What macOS and version control add.
bool isClutter(const Path& name) {
    return std::ranges::any_of(name,
                               [](const Path& part) { return part == "__MACOSX" || part.native().starts_with('.'); });
}

} // namespace

Archive::Archive(Path path, std::string bytes) : path_(std::move(path)) {
    if (!bytes.starts_with("PK")) refuseType("zip");
    mount(path_, std::move(bytes));
    if (!models().empty()) return;
    // Asset sites wrap the artist's own zip, and put the textures beside it. One such level is opened.
    for (const auto& [file, entry] : std::map(entries_))
        if (extensionOf(file) == ".zip") mount(file.parent_path(), unpack(file));
}

void Archive::mount(const Path& folder, std::string bytes) {
    const std::string& content = contents_.emplace_back(std::move(bytes));
    zip_source_t* memory = zip_source_buffer_create(content.data(), content.size(), 0, nullptr);
    if (!memory) throw std::bad_alloc();
    zip* holder = zip_open_from_source(memory, ZIP_RDONLY, nullptr);
    if (!holder) {
        zip_source_free(memory);
        refuseCutOff(); // The table of contents comes last.
    }
    holders_.emplace_back(holder, zip_discard);
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(holder, 0));
    if (entries_.size() + count > limits::filesInZip)
        refuse(Problem::TooLarge,
               Message::tr("%1 holds more than %2 files. Unpack it and open the model.").arg(limits::filesInZip));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        if (zip_stat_index(holder, index, 0, &facts) != 0) refuseDamaged(zip_strerror(holder));
        std::string spelled = facts.name;
        std::ranges::replace(spelled, '\\', '/');
        const Path name = Path(spelled).relative_path().lexically_normal();
        if (!name.empty() && *name.begin() == "..")
            refuse(Problem::Unreadable,
                   Message::tr("%1 holds a path that leads out of it (%2). Pack the model's folder again.")
                       .arg(spelled.substr(0, 200)));
        if (!name.has_filename() || isClutter(name)) continue;
        if (entries_.try_emplace(folder / name, Entry{holder, index, facts.size}).second)
            byName_.emplace(nameKeyOf(name), folder / name);
    }
}

std::vector<Path> Archive::models() const {
    std::vector<std::tuple<size_t, double, Path>> ranked;
    for (const auto& [file, entry] : entries_)
        if (rankOf(file) < richestFirst.size())
            ranked.emplace_back(rankOf(file), -static_cast<double>(entry.size), file);
    std::ranges::sort(ranked);
    std::vector<Path> files;
    for (const auto& each : ranked) files.push_back(std::get<Path>(each));
    return files;
}

std::optional<Path> Archive::find(const Path& wanted) const {
    const std::string folder = lowered(wanted.lexically_normal().parent_path().string());
    std::optional<Path> best;
    std::ptrdiff_t bestLikeness = -1;
    for (auto [entry, end] = byName_.equal_range(nameKeyOf(wanted)); entry != end; ++entry) {
        const std::string own = lowered(entry->second.lexically_normal().parent_path().string());
        const auto likeness =
            std::mismatch(own.rbegin(), own.rend(), folder.rbegin(), folder.rend()).first - own.rbegin();
        if (likeness <= bestLikeness) continue;
        bestLikeness = likeness;
        best = entry->second;
    }
    return best;
}

std::string Archive::unpack(const Path& file) {
    const Entry& entry = entries_.at(file);
    const double most = limits::unpackedFromAnyZip + limits::expansion * static_cast<double>(bytes().size());
    if ((unpacked_ += static_cast<double>(entry.size)) > most)
        refuse(
            Problem::TooLarge,
            Message::tr("%1 unpacks to more than %2 MB, the limit for a zip of its size. Unpack it and open the model.")
                .arg(most / 1e6));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen_index(entry.holder, entry.index, 0),
                                                                   zip_fclose);
    if (!stream)
        refuse(Problem::Unreadable, Message::tr("%1 cannot be unpacked (%2). Unpack it yourself and open the model.")
                                        .arg(zip_strerror(entry.holder)));
    // One byte more than is declared is asked for, so that the stream ends and its checksum is compared.
    std::string content(entry.size + 1, '\0');
    if (zip_fread(stream.get(), content.data(), content.size()) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(stream.get(), &content.back(), 1) != 0)
        refuseDamaged(file.filename().string());
    content.pop_back();
    return content;
}

void enterArchive(Source& source) {
    const auto archive = std::make_shared<Archive>(source.path, std::move(source.bytes));
    const std::vector<Path> models = archive->models();
    if (models.empty())
        refuse(Problem::Unreadable,
               Message::tr("%1 holds no model that Marrow reads. Download or export it as FBX, glTF or OBJ."));
    std::vector<std::string> names;
    for (const Path& model : models) names.push_back(model.lexically_relative(source.path).string());
    if (names.size() > 1)
        source.progress.warn(
            Message::tr("The zip holds several models, and %1 was read. Unpack it to choose one of %2.")
                .arg(names.front())
                .arg(listed({names.begin() + 1, names.end()})));
    source.path = models.front();
    source.bytes = archive->unpack(source.path);
    source.sidecars.archive = archive;
}

} // namespace marrow::io
