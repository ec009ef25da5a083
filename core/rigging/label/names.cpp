#include "core/rigging/label/names.h"

#include "core/model/joint_name.h"

namespace marrow::label {
namespace {

using enum Part;

struct Meaning {
    std::string_view words;
    std::vector<std::pair<Part, float>> parts;
};

constexpr std::array<std::string_view, 5> fingerWords{"thumb 親指", "index pointer 人指", "middle mid 中指",
                                                      "ring 薬指", "pinky pinkie little 小指"};

/// The first that a name has decides, so narrow words come before the wide ones that they contain.
const std::vector<Meaning>& meanings() {
    static const std::vector<Meaning> table{
        {"hair ponytail pigtail twintail braid bang fringe mane beard 髪", {{Hair, 1}}},
        {"skirt dress cape cloak coat cloth robe scarf sleeve ribbon apron スカート", {{Cloth, 1}}},
        {"weapon sword shield gun prop socket attach holder backpack breast bust butt belly tongue teeth lid eyelid "
         "brow eyebrow lip cheek nose horn antler antenna share sharebone helper corrective",
         {{Other, 1}}},
        {"eye 目", {{Eye, 1}}},
        {"jaw mouth beak", {{Jaw, 1}}},
        {"ear", {{Ear, 1}}},
        {"tail sting stinger 尻尾", {{Tail, 1}}},
        {"wing", {{Wing, 1}}},
        {"fin flipper", {{Fin, 1}}},
        {"tentacle claw pincer paw hoof frontleg backleg hindleg foreleg", {{Limb, 1}}},
        {"necktwist", {{Neck, 1}}},
        {"twist roll 捩", {{Twist, 1}}},
        {"metacarpal", {{Palm, 1}}},
        {fingerWords[0], {{Thumb, 1}}},
        {"upperarm uparm armupper humerus shldr bicep", {{UpperArm, 1}}},
        {"lowerarm forearm lowarm armlower downarm elbow radius ひじ", {{LowerArm, 1}}},
        {"thigh upleg upperleg legupper femur", {{Thigh, 1}}},
        {"calf shin lowerleg lowleg leglower downleg knee tibia ひざ", {{Calf, 1}}},
        {"toe ball つま先", {{Ball, 1}}},
        {"ankle 足首", {{Foot, 1}}},
        {"foot feet", {{Foot, 0.95f}, {Ball, 0.3f}}},
        {"leg 足", {{Thigh, 0.6f}, {Calf, 0.6f}, {Foot, 0.3f}, {Ball, 0.28f}}},
        {"finger index pointer middle mid ring pinky pinkie little digit 指", {{Finger, 1}}},
        {"wrist 手首", {{Hand, 1}}},
        {"hand fist", {{Hand, 0.95f}}},
        {"palm carpal", {{Palm, 0.7f}, {Hand, 0.6f}}},
        {"clavicle clav collar collarbone scapula", {{Clavicle, 1}}},
        {"shoulder 肩", {{Clavicle, 0.8f}, {UpperArm, 0.45f}}},
        {"arm 腕", {{UpperArm, 0.6f}, {LowerArm, 0.5f}, {Hand, 0.3f}}},
        {"neck lowerneck upperneck 首", {{Neck, 0.9f}, {Head, 0.3f}}},
        {"head skull 頭", {{Head, 1}}},
        {"pelvis hip 下半身", {{Pelvis, 1}}},
        {"spine chest abdomen torso waist back lowerback upperback thorax ribcage stomach trunk 上半身", {{Spine, 1}}},
        {"face", {{Head, 0.4f}}},
        {"body", {{Spine, 0.6f}}},
        {"root master main armature cog reference センター", {{Control, 0.8f}}},
    };
    return table;
}

Scores scoresOf(const Tree& tree, int joint) {
    const JointName name(tree.joints[joint].name);
    Scores scores;
    if (!tree.weighted(joint)) {
        if (name.has("ik fk ctrl ctl control controller pole pt target mch org tweak ＩＫ"))
            scores[Control] = 1;
        else if (tree.children[joint].empty() && name.has("end nub tip leaf top site 先") && !name.has("つま先"))
            scores[End] = 1;
        if (scores.best() != Other) return scores;
    }
    const auto meaning = std::ranges::find_if(meanings(), [&](const Meaning& each) { return name.has(each.words); });
    if (meaning == meanings().end()) return scores;
    for (const auto& [part, score] : meaning->parts) scores[part] = tree.weightless(joint) ? 0.9f * score : score;
    if (scores[Palm] > 0 && name.has(fingerWords[0])) std::swap(scores[Palm], scores[Thumb]);
    if (scores[Control] > 0 && tree.weighted(joint)) return {};
    if (scores[Clavicle] > 0 && name.has("shoulders")) return {};
    // A hip with a side is the top of a leg, or a spacer on the way there.
    if (scores[Pelvis] > 0 && name.side() != Side::Centre) {
        scores[Pelvis] = 0;
        scores[name.has("hip") ? Thigh : Other] = 0.5f;
    }
    return scores;
}

/// Rigify calls the whole trunk `spine` to `spine.006`.
void readRigifyTrunk(const Tree& tree, Evidence& evidence) {
    if (std::ranges::any_of(evidence, [](const Scores& scores) { return scores.best() == Head; })) return;
    for (int top = 0; top < tree.size(); ++top) {
        const std::string& name = tree.joints[top].name;
        const size_t at = name.find("spine.006");
        if (at == std::string::npos || evidence[top].best() != Spine) continue;
        const std::string stem = name.substr(0, at + 5);
        for (const auto& [ending, part] : {std::pair{"", Pelvis}, {".004", Neck}, {".005", Neck}, {".006", Head}})
            if (const int joint = tree.rig.skeleton.find(stem + ending); joint >= 0)
                std::swap(evidence[joint][Spine], evidence[joint][part]);
    }
}

} // namespace

Side sideInName(std::string_view name) {
    return JointName(name).side();
}

int fingerInName(std::string_view text) {
    const JointName name(text);
    const auto found = std::ranges::find_if(fingerWords, [&](std::string_view words) { return name.has(words); });
    return found == fingerWords.end() ? -1 : static_cast<int>(found - fingerWords.begin());
}

Evidence evidenceOfNames(const Tree& tree) {
    Evidence evidence;
    for (int joint = 0; joint < tree.size(); ++joint) evidence.push_back(scoresOf(tree, joint));
    readRigifyTrunk(tree, evidence);
    return evidence;
}

} // namespace marrow::label
