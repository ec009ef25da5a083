#include "bench/style/characters.h"

#include "bench/networks.h"
#include "core/io/read.h"
#include "core/io/style_file.h"
#include "core/model/scene_shape.h"
#include "core/rigging/label/label.h"
#include "core/rigging/style/subject.h"

#include <nlohmann/json.hpp>

namespace marrow::bench {
namespace {

/// For a rig that `joint_map.json` lacks: the same joints, as Marrow recognises them.
std::map<std::string, int> mainJointsOf(const Skeleton& skeleton) {
    std::vector<std::string> roles{"pelvis", "neck_01", "head"};
    for (const char* stem : {"upperarm", "lowerarm", "hand", "thigh", "calf", "foot"})
        for (const Side side : {Side::Left, Side::Right}) roles.push_back(onSide(stem, side));
    std::map<std::string, int> joints;
    for (const std::string& role : roles)
        if (const int joint = skeleton.findRole(role); joint >= 0) joints[role] = joint;
    return joints;
}

Character load(const std::string& file, const nlohmann::json& jointMap, const Settings& settings) {
    Character character{.name = Path(file).stem().string(), .rig = orThrow(readRig(settings.data / file))};
    const auto names = jointMap.value(file, std::map<std::string, std::string>());
    const BodyKind kind = Path(file).parent_path().filename() == "creature" ? BodyKind::Creature : BodyKind::Humanoid;
    const bool unmapped = names.empty() && kind == BodyKind::Humanoid;
    if (unmapped) character.rig = orThrow(prepareSubject(networks, character.rig, nullptr)).rig; // Stands it up.
    character.shape = orThrow(buildShape(*character.rig.scene));
    for (const auto& [role, name] : names)
        if (const int joint = character.rig.skeleton.find(name); joint >= 0)
            character.mapped[role == "neck" ? "neck_01" : role] = joint;

    const Path cached = settings.cache / (character.name + std::string(styleExtension));
    const auto kept = settings.cache.empty() ? Result<Style>(cancelled()) : readStyle(cached);
    character.guide = kept ? kept->body.guide : orThrow(findGuide(networks, character.shape, kind));
    if (kept)
        character.rig.skeleton = kept->skeleton;
    else
        character.rig = withRoles(networks, character.rig);
    if (unmapped) character.mapped = mainJointsOf(character.rig.skeleton);
    character.style = orThrow(prepareStyle(networks, character.rig, character.name, character.shape, character.guide));
    if (!kept && !settings.cache.empty()) {
        Style entry = character.style;
        entry.body = sampleBody(character.shape, character.guide); // With nothing taken from the artist's joints.
        orThrow(writeStyle(entry, cached));
    }
    return character;
}

Pack quaternius(const std::string& folder, const std::string& name) {
    return {"quaternius_" + name, {folder + "/quaternius_" + name + "_"}};
}

} // namespace

std::vector<Pack> humanoidPacks() {
    std::vector<Pack> packs{{"rocketbox", {"humanoid/rocketbox_"}},
                            {"kenney", {"humanoid/kenney_large", "humanoid/kenney_medium", "humanoid/kenney_small"}},
                            {"kenney_mini", {"humanoid/kenney_mini_"}}};
    for (const std::string artist : {"djmaesen", "dm_913", "openclonk"})
        packs.push_back({artist, {"../artists/humanoid/" + artist + "_"}});
    for (const char* name : {"2019", "base", "man", "mech", "space", "ultimate", "woman"})
        packs.push_back(quaternius("humanoid", name));
    return packs;
}

std::vector<Pack> creaturePacks() {
    return {quaternius("creature", "dino"),
            {"dm_control", {"../artists/creature/dm_control_"}},
            {"victory_mirosya", {"../artists/creature/victory_mirosya_"}},
            quaternius("creature", "animal"),
            quaternius("creature", "farm"),
            quaternius("creature", "cutefish"),
            {"dreamnoms", {"../artists/creature/dreamnoms_dog", "../artists/creature/dreamnoms_gryphon"}}};
}

std::vector<Character> loadPack(const Pack& pack, const Settings& settings) {
    if (pack.name.find(settings.only) == std::string::npos) return {};
    std::vector<std::string> files;
    for (const std::string& prefix : pack.prefixes) {
        const Path folder = Path(prefix).parent_path();
        for (const auto& entry : std::filesystem::directory_iterator(settings.data / folder))
            if (const std::string file = (folder / entry.path().filename()).string(); file.starts_with(prefix))
                files.push_back(file);
    }
    std::ranges::sort(files);
    const auto jointMap = nlohmann::json::parse(orThrow(readFile(settings.data / "joint_map.json")));
    std::vector<Character> characters;
    for (const std::string& file : files) characters.push_back(load(file, jointMap, settings));
    return characters;
}

} // namespace marrow::bench
