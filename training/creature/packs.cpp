#include "training/creature/packs.h"

#include "core/io/read.h"
#include "core/model/scene_shape.h"

#include <sstream>

namespace marrow::creature {
namespace {

Vec3 directionNamed(const std::string& name) {
    return (name.starts_with('-') ? -1.0f : 1.0f) * Vec3::Unit(name.ends_with('X') ? 0 : name.ends_with('Y') ? 1 : 2);
}

CreatureSplit splitOf(const std::string& file) {
    if (file.starts_with("scan/")) return CreatureSplit::Scan;
    if (file.starts_with("creature/wilhelmine_")) return CreatureSplit::ShapesOnly;
    const bool heldOut =
        file.starts_with("creature/quaternius_dino_") || file.starts_with("creature/quaternius_enemy_");
    return file.starts_with("creature/quaternius_") && !heldOut ? CreatureSplit::Training : CreatureSplit::Validation;
}

} // namespace

Result<std::vector<CreatureFile>> creatureFiles(const Path& data) {
    const auto manifest = readFile(data / "characters/manifest.csv");
    if (!manifest) return manifest.error();
    std::vector<CreatureFile> files;
    std::istringstream lines(*manifest);
    for (std::string line; std::getline(lines, line);) {
        std::array<std::string, 6> fields; // The first columns, none of which is quoted.
        std::istringstream row(line);
        for (std::string& field : fields) std::getline(row, field, ',');
        const auto& [file, kind, subkind, pose, up, forward] = fields;
        const Path path = file;
        const bool rigged = path.parent_path() == "creature" && path.extension() == ".glb";
        if (!rigged && (kind != "scan" || subkind == "biped")) continue;
        const Mat3 upright = Mat3(frameAlong(directionNamed(up), directionNamed(forward))).transpose();
        files.push_back({data / "characters" / path, splitOf(file), upright});
    }
    return files;
}

Result<LoadedCreature> loadCreature(const Path& path, const ShapeOptions& options) {
    auto rig = readRig(path);
    if (!rig) return rig.error();
    auto shape = buildShape(*rig->scene, options);
    if (!shape) return shape.error();
    return LoadedCreature{std::move(*rig), std::move(*shape)};
}

} // namespace marrow::creature
