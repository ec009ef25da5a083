#include "training/label/evaluation.h"

#include "core/base/random.h"
#include "core/rigging/label/label.h"
#include "core/rigging/label/names.h"
#include "training/label/characters.h"

#include <cstdio>
#include <nlohmann/json.hpp>
#include <numeric>

namespace marrow::label {
namespace {

struct Trial {
    const char* title;
    bool names = false, turned = false, mesh = true;
};

struct Tally {
    int right = 0, total = 0;

    void count(bool correct) { right += correct ? 1 : 0, ++total; }
    void add(const Tally& other) { right += other.right, total += other.total; }
    [[nodiscard]] std::string text() const {
        std::array<char, 64> cell{};
        std::snprintf(cell.data(), cell.size(), "%d/%d (%.1f%%)", right, total, 100.0 * right / std::max(total, 1));
        return cell.data();
    }
};

/// As the labeller gets it: never with the roles that a VRM states.
Rig recognised(Networks& networks, Rig rig, const Trial& trial, Random& random) {
    for (int joint = 0; joint < rig.skeleton.size() && !trial.names; ++joint)
        rig.skeleton.joints[joint].name = std::to_string(joint);
    if (!trial.mesh) rig = {.skeleton = rig.skeleton};
    if (trial.turned) {
        const float scale = random.logUniform(0.1f, 100);
        const Quat rotation = random.rotation();
        rig = transformed(std::move(rig), Eigen::Translation3f(random.normal3(10)) * rotation * Eigen::Scaling(scale));
    }
    return withRoles(networks, std::move(rig), {.keepRoles = false});
}

struct Results {
    Tally humanoidJoints, creatureJoints, creatureSides, kinds;
    std::string mistakes;
};

void scoreHumanoid(const RiggedCharacter& character, const Rig& found, const nlohmann::json& map, Results& results) {
    for (const auto& [key, name] : map.items()) {
        const int joint = character.rig.skeleton.find(name.get<std::string>());
        const std::string wanted = key == "neck" ? "neck_01" : key,
                          got = joint < 0 ? "?" : found.skeleton.joints[joint].role;
        results.humanoidJoints.count(got == wanted);
        if (got != wanted)
            results.mistakes += "  " + character.file.name() + ": " + wanted + " taken for \"" + got + "\"\n";
    }
}

/// The truth is what the artist's names state, over the joints that carry weight.
void scoreCreature(const RiggedCharacter& character, const Rig& found, Results& results) {
    const auto parts = partsInNames(character);
    Tally own, sides;
    for (int joint = 0; joint < found.skeleton.size(); ++joint) {
        const Joint& artists = character.rig.skeleton.joints[joint];
        if (!artists.carriesWeight() || !parts[joint] || parts[joint] == Part::Other) continue;
        const std::string& role = found.skeleton.joints[joint].role;
        own.count(partOfRole(role, false) == parts[joint]);
        if (const Side side = sideInName(artists.name); side != Side::Centre && !role.empty())
            sides.count(sideOf(role) == side);
    }
    results.creatureJoints.add(own);
    results.creatureSides.add(sides);
    if (own.right < own.total || sides.right < sides.total)
        results.mistakes += "  " + character.file.name() + ": parts " + own.text() + ", sides " + sides.text() + "\n";
}

} // namespace

Result<std::string> evaluateLabels(Networks& networks, const Path& data, bool thorough) {
    const auto characters = readCharacters(data, {{Split::Validation}, {}, Collection::Packs});
    if (!characters) return characters.error();
    const auto text = readFile(data / "characters" / "joint_map.json");
    if (!text) return text.error();
    const auto maps = nlohmann::json::parse(*text);

    std::vector<Trial> trials{{"Numbers"}, {"Names", true}};
    if (thorough)
        trials.insert(trials.end(), {{"Numbers, random placement", false, true},
                                     {"Names, random placement", true, true},
                                     {"Numbers, no mesh or weights", false, false, false}});
    std::string table = "| Joints are called by | Humanoid joints | Creature parts | Creature sides | Kind "
                        "|\n|---|---|---|---|---|\n",
                mistakes;
    for (const Trial& trial : trials) {
        Random random(1);
        Results results;
        for (const RiggedCharacter& character : *characters) {
            const Rig found = recognised(networks, character.rig, trial, random);
            const bool humanoid = character.file.kind == BodyKind::Humanoid;
            results.kinds.count((found.kind == BodyKind::Humanoid) == humanoid);
            if ((found.kind == BodyKind::Humanoid) != humanoid)
                results.mistakes += "  " + character.file.name() + ": taken for the other kind\n";
            if (humanoid)
                scoreHumanoid(character, found, maps.at(character.file.name()), results);
            else
                scoreCreature(character, found, results);
        }
        table += std::string("| ") + trial.title + " | " + results.humanoidJoints.text() + " | " +
                 results.creatureJoints.text() + " | " + results.creatureSides.text() + " | " + results.kinds.text() +
                 " |\n";
        mistakes += std::string("\n") + trial.title + ":\n" + results.mistakes;
    }
    return thorough ? table + mistakes : table;
}

} // namespace marrow::label
