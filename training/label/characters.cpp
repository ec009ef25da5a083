#include "training/label/characters.h"

#include "core/io/read.h"
#include "core/rigging/label/names.h"

namespace marrow::label {
namespace {

using enum Part;

std::optional<Split> splitOf(const std::string& name) {
    if (name.starts_with("wilhelmine_")) return {}; // One parentless bone per box.
    if (name.starts_with("quaternius_dino_") || name.starts_with("quaternius_enemy_")) return Split::Validate;
    return name.starts_with("quaternius_") || name.starts_with("makehuman_") ? Split::Train : Split::Validate;
}

} // namespace

Result<std::vector<Character>> readCharacters(const Path& data, Split split) {
    std::vector<std::string> files;
    for (const std::string folder : {"humanoid", "creature"}) {
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(data / "characters" / folder, missing)) {
            const Path name = entry.path().filename();
            if ((name.extension() == ".glb" || name.extension() == ".vrm") && splitOf(name.string()) == split)
                files.push_back(folder + "/" + name.string());
        }
    }
    if (files.empty()) return Error{Problem::Unreadable, {"%1 has no rigged characters.", {data.string()}}};
    std::ranges::sort(files);
    std::vector<Character> characters;
    for (const std::string& file : files) {
        auto rig = readRig(data / "characters" / file);
        if (!rig) return rig.error();
        characters.push_back({file, std::move(*rig), file.starts_with("humanoid")});
    }
    return characters;
}

std::optional<Part> partOfRole(std::string_view role, bool humanoid) {
    for (const auto& [word, part] : {std::pair{"_end", End}, {"_twist", Twist}, {"_metacarpal", Palm}})
        if (role.find(word) != std::string_view::npos) return part;
    if (role == "pelvis") return humanoid ? Pelvis : Spine;
    for (const auto& [stem, part] : {std::pair{"root", Control},
                                     {"spine", Spine},
                                     {"neck", Neck},
                                     {"head", Head},
                                     {"clavicle", Clavicle},
                                     {"upperarm", UpperArm},
                                     {"lowerarm", LowerArm},
                                     {"hand", Hand},
                                     {"thumb", Thumb},
                                     {"index", Finger},
                                     {"middle", Finger},
                                     {"ring", Finger},
                                     {"pinky", Finger},
                                     {"thigh", Thigh},
                                     {"calf", Calf},
                                     {"foot", Foot},
                                     {"ball", Ball},
                                     {"leg", Limb},
                                     {"arm", Limb},
                                     {"tail", Tail},
                                     {"wing", Wing},
                                     {"fin", Fin},
                                     {"ear", Ear},
                                     {"hair", Hair},
                                     {"skirt", Cloth},
                                     {"cape", Cloth}})
        if (role.substr(0, role.find('_')) == stem) return part;
    return {};
}

std::vector<std::optional<Part>> partsInNames(const Character& character) {
    Evidence evidence = evidenceOfNames(Tree(character.rig));
    if (!character.humanoid) evidence = forCreature(std::move(evidence));
    std::vector<std::optional<Part>> parts;
    for (const Scores& scores : evidence) {
        const Part part = scores.best();
        if (scores[part] < 0.7f)
            parts.emplace_back();
        else
            parts.emplace_back(part == Eye || part == Jaw ? Other : part);
    }
    return parts;
}

} // namespace marrow::label
