#include "training/label/characters.h"

#include "core/rigging/label/names.h"

namespace marrow::label {
using enum Part;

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

std::vector<std::optional<Part>> partsInNames(const RiggedCharacter& character) {
    Evidence evidence = evidenceOfNames(Tree(character.rig));
    if (character.file.kind == BodyKind::Creature) evidence = forCreature(std::move(evidence));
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
