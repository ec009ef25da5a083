#include "training/split.h"

#include "core/base/parallel.h"
#include "core/io/read.h"

#include <sstream>

namespace marrow {
namespace {

using Row = std::array<std::string, 6>; ///< A manifest's first columns. None of those that are used is quoted.

Result<std::vector<Row>> readManifest(const Path& folder) {
    const auto text = readFile(folder / "manifest.csv");
    if (!text) return Error{Problem::Unreadable, {"%1 has no manifest.csv. Check --data.", {folder.string()}}};
    std::vector<Row> rows;
    std::istringstream lines(*text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        for (std::string& field : rows.emplace_back()) std::getline(fields, field, ',');
    }
    std::ranges::sort(rows);
    return rows;
}

bool startsWithAny(const std::string& name, std::initializer_list<const char*> prefixes) {
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

Split splitOfPack(const std::string& name) {
    if (name.starts_with("wilhelmine_")) return Split::ShapesOnly; // One parentless bone per box.
    if (startsWithAny(name, {"quaternius_dino_", "quaternius_enemy_"})) return Split::Validation;
    return startsWithAny(name, {"quaternius_", "makehuman_"}) ? Split::Training : Split::Validation;
}

/// Of a rigged character. Other folders, and FBX files, hold clips or repeat a character.
std::optional<BodyKind> kindOf(const Path& file) {
    if (file.extension() != ".glb" && file.extension() != ".vrm") return {};
    if (file.parent_path() == "humanoid") return BodyKind::Humanoid;
    if (file.parent_path() == "creature") return BodyKind::Creature;
    return {};
}

Vec3 directionNamed(const std::string& name) {
    return (name.starts_with('-') ? -1.0f : 1.0f) * Vec3::Unit(name.ends_with('X') ? 0 : name.ends_with('Y') ? 1 : 2);
}

/// The author's name, which starts the file's, and for the one author with many packs also the word after it.
std::string packOf(const std::string& name) {
    const size_t author = name.find('_');
    return name.substr(0, name.starts_with("quaternius_") ? name.find('_', author + 1) : author);
}

std::optional<CharacterFile> ofPacks(const Path& folder, const Row& row) {
    const auto& [file, kind, subkind, pose, up, forward] = row;
    const std::string name = Path(file).stem();
    const auto rigged = kindOf(file);
    if (!rigged && kind != "scan") return {};
    return CharacterFile{folder / file,
                         rigged ? splitOfPack(name) : Split::Scan,
                         rigged.value_or(subkind == "biped" ? BodyKind::Humanoid : BodyKind::Creature),
                         Collection::Packs,
                         packOf(name),
                         rigged == BodyKind::Humanoid && startsWithAny(name, {"rocketbox_", "sketchfab_"}),
                         Mat3(frameAlong(directionNamed(up), directionNamed(forward))).transpose()};
}

std::optional<CharacterFile> ofArtists(const Path& folder, const Row& row) {
    const auto kind = kindOf(row[0]);
    if (!kind) return {};
    return CharacterFile{folder / row[0], row[1] == "train" ? Split::Training : Split::Validation, *kind,
                         Collection::Artists, packOf(Path(row[0]).stem())};
}

bool isChosen(const CharacterFile& file, const Selection& selection) {
    return (selection.splits.empty() || std::ranges::count(selection.splits, file.split) > 0) &&
           selection.kind.value_or(file.kind) == file.kind &&
           selection.collection.value_or(file.collection) == file.collection;
}

} // namespace

Result<std::vector<CharacterFile>> characterFiles(const Path& data, const Selection& selection) {
    std::vector<CharacterFile> files;
    for (const auto& [folder, describe] : {std::pair{data / "characters", &ofPacks}, {data / "artists", &ofArtists}}) {
        if (describe == &ofArtists && !std::filesystem::exists(folder)) continue;
        const auto rows = readManifest(folder);
        if (!rows) return rows.error();
        for (const Row& row : *rows)
            if (auto file = describe(folder, row); file && isChosen(*file, selection))
                files.push_back(std::move(*file));
    }
    return files;
}

Result<std::vector<RiggedCharacter>> readCharacters(const Path& data, const Selection& selection) {
    const auto files = characterFiles(data, selection);
    if (!files) return files.error();
    std::vector<Result<Rig>> rigs(files->size(), Rig{});
    parallelFor(countOf(rigs), 1, [&](int index) { rigs[index] = readRig((*files)[index].path); });
    std::vector<RiggedCharacter> characters;
    for (size_t index = 0; index < rigs.size(); ++index) {
        if (!rigs[index]) return rigs[index].error();
        characters.push_back({(*files)[index], std::move(*rigs[index])});
    }
    return characters;
}

} // namespace marrow
