#include "training/label/characters.h"

#include "core/rigging/label/names.h"
#include "training/creature/labelled_chains.h"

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

void addLabelledParts(const RiggedCharacter& character, std::vector<std::optional<Part>>& parts) {
    constexpr std::array ofMember{Head, Spine, Tail, Limb, Limb, Wing, Limb, Fin, Other, Other, Ear, Other, Wing};
    const Skeleton& skeleton = character.rig.skeleton;
    const auto chains = creature::labelledChains(character.file.path.stem(), skeleton);
    std::vector<std::optional<Part>> labelled(parts.size());
    for (const creature::LabelledChain& chain : chains) {
        const Part part = ofMember[static_cast<int>(chain.member)];
        for (const int joint : chain.joints) labelled[joint] = part;
        if (chain.girdle >= 0) labelled[chain.girdle] = part;
    }
    const auto bearsLimb = [&](int joint) {
        return std::ranges::any_of(chains, [&](const creature::LabelledChain& chain) {
            return creature::hasGirdle(chain.member) && descendsFrom(skeleton, chain.joints[0], joint);
        });
    };
    for (int joint = 0; joint < skeleton.size() && !chains.empty(); ++joint) {
        const int parent = skeleton.joints[joint].parent;
        const Part above = parent < 0 ? Spine : labelled[parent].value_or(Spine);
        if (labelled[joint] == Spine && descendsFrom(skeleton, chains[0].joints[0], joint) && !bearsLimb(joint) &&
            parent >= 0 && (above == Neck || (bearsLimb(parent) && parent != chains[1].joints[0])))
            labelled[joint] = Neck;
        // Toes belong to their leg, and a face is none of the parts.
        if (!labelled[joint] && above != Spine && above != Neck) labelled[joint] = above == Head ? Other : above;
        if (!parts[joint] && skeleton.joints[joint].carriesWeight()) parts[joint] = labelled[joint];
    }
}

} // namespace marrow::label
