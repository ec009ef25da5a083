#include "bench/skin/characters.h"

#include "core/io/formats.h"

namespace marrow {

std::vector<Path> modelsIn(const Path& folder) {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.is_regular_file() && isReadable(entry.path())) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::vector<Path> riggedCharacters(const Path& data, Split split, std::optional<Collection> from) {
    std::vector<Path> files;
    for (const CharacterFile& file : orExit(characterFiles(data, {{split}, {}, from}))) files.push_back(file.path);
    return files;
}

} // namespace marrow
