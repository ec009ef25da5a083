// bench-scans DATA WORK MARROW [EARLIER_MARROW] [--training]: how relaxed scans of the artists' humanoids move once the
// program MARROW has rigged them, beside the same characters as modelled. WORK keeps the scans, and the earlier
// program's rigs, from one run to the next.

#include "bench/networks.h"
#include "bench/scans/measures.h"
#include "bench/scans/relaxed.h"
#include "bench/skin/characters.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"

#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace marrow;
namespace fs = std::filesystem;

namespace {

constexpr std::array forms{"scan", "modelled"};

/// 1.75 m tall and facing +Z, with each joint named for its role. Empty if it lacks a humanoid's limbs.
std::optional<Rig> standardised(const Path& file, const nlohmann::json& jointMap) {
    Rig rig = orExit(readRig(file));
    rig = {std::make_shared<Scene>(sceneOf(flattened(*rig.scene), "character")), rig.skeleton, rig.weights};
    Skeleton& skeleton = rig.skeleton;
    if (const auto names = jointMap.find("humanoid/" + file.filename().string()); names != jointMap.end()) {
        for (Joint& joint : skeleton.joints) joint.role.clear();
        for (const auto& [role, name] : names->items())
            if (const int joint = skeleton.find(name.get<std::string>()); joint >= 0)
                skeleton.joints[joint].role = role;
        if (skeleton.findRole("pelvis") < 0) // The map leaves out a root that is not at the hips.
            skeleton.joints[skeleton.joints[skeleton.findRole("thigh_l")].parent].role = "pelvis";
    } else {
        rig = withRoles(networks, rig);
    }
    if (!isHumanoid(skeleton)) return std::nullopt;
    const auto at = [&](const std::string& role) { return skeleton.joints[skeleton.findRole(role)].position; };
    const Mat3 facing = turn(Vec3::UnitY(), at("thigh_l").x() < at("thigh_r").x() ? pi : 0).toRotationMatrix();
    rig = transformed(rig, Affine(1.75f / boundsOf(rig).sizes().y() * facing));
    for (const Side side : {Side::Left, Side::Right}) // A limb of one bone needs an end, to have a direction.
        for (const auto& [first, second, way] :
             {std::tuple{"upperarm", "lowerarm", Vec3(side == Side::Left ? 1 : -1, 0, 0)},
              {"thigh", "calf", Vec3(0, -1, 0)}})
            if (skeleton.findRole(onSide(second, side)) < 0)
                skeleton.joints.push_back({"", skeleton.findRole(onSide(first, side)),
                                           at(onSide(first, side)) + 0.2f * way, Quat::Identity(), JointKind::End,
                                           onSide(second, side)});
    for (int index = 0; Joint & joint : skeleton.joints)
        joint.name = joint.role.empty() ? "joint" + std::to_string(index++) : joint.role;
    return rig;
}

Rig readNamedByRole(const Path& file) {
    Rig rig = orExit(readRig(file));
    for (Joint& joint : rig.skeleton.joints) joint.role = standardHumanoid().findRole(joint.name) < 0 ? "" : joint.name;
    return rig;
}

/// Writes what is not there yet of each form's bare mesh and artist's rig. Returns the names of the files.
std::vector<Path> prepare(const Path& data, const Path& work, Split split) {
    const auto jointMap = nlohmann::json::parse(orExit(readFile(data / "characters/joint_map.json")));
    std::vector<Path> names;
    for (const CharacterFile& each : orExit(characterFiles(data, {{split}, BodyKind::Humanoid}))) {
        const Path& file = each.path;
        if (!fs::exists(file)) continue;
        const Path name = file.stem() += ".glb";
        if (!fs::exists(work / forms[1] / "artist" / name)) {
            const auto character = standardised(file, jointMap);
            if (!character) continue;
            for (const auto& [form, rig] : {std::pair{forms[0], relaxedScan(*character)}, {forms[1], *character}})
                for (const auto& [folder, written] : {std::pair{"bare", Rig{rig.scene}}, {"artist", rig}}) {
                    fs::create_directories(work / form / folder);
                    orExit(writeRig(written, work / form / folder / name));
                }
        }
        names.push_back(name);
    }
    return names;
}

/// Has `program` rig those of the meshes that are not in `folder` yet.
void rigInto(const Path& folder, const std::string& program, const std::vector<Path>& names) {
    std::vector<std::string> words{program,    "rig", "-q", "--keep-placement",
                                   "--format", "glb", "-o", folder.string() + "/"};
    const size_t options = words.size();
    for (const Path& name : names)
        if (!fs::exists(folder / name)) words.push_back(folder.parent_path() / "bare" / name);
    if (words.size() == options) return;
    fs::create_directories(folder);
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    pid_t child = 0;
    if (posix_spawn(&child, pointers[0], nullptr, nullptr, pointers.data(), environ) == 0) waitpid(child, nullptr, 0);
}

using Scores = std::vector<std::array<ScanScore, 2>>;

Scores scoresOf(const std::string& program, const Path& work, const std::string& folder,
                const std::vector<Path>& names) {
    Scores scores(names.size());
    for (size_t form = 0; form < forms.size(); ++form) {
        const Path root = work / forms[form];
        rigInto(root / folder, program, names);
        for (size_t index = 0; index < names.size(); ++index)
            scores[index][form] =
                scoreOf(readNamedByRole(root / folder / names[index]), readNamedByRole(root / "artist" / names[index]));
    }
    return scores;
}

void print(const std::string& program, const std::vector<Path>& names, const Scores& scores) {
    std::printf(
        "\n%s\n\n| Character | Scan: webbing | New holes | Posed gap | As modelled: webbing | Posed gap | Cut |\n"
        "|---|---|---|---|---|---|---|\n",
        program.c_str());
    std::vector<float> webbings;
    float scanGaps = 0, modelGaps = 0;
    int holes = 0, cut = 0;
    for (size_t index = 0; index < names.size(); ++index) {
        const auto& [scan, model] = scores[index];
        std::printf("| %s | %.2f | %d | %.2f | %.2f | %.2f | %s |\n", names[index].stem().c_str(), scan.webbing,
                    scan.newHoles, scan.gap, model.webbing, model.gap, model.cut ? "yes" : "no");
        webbings.push_back(scan.webbing);
        scanGaps += scan.gap, modelGaps += model.gap, holes += scan.newHoles, cut += model.cut;
    }
    std::ranges::sort(webbings);
    const auto count = static_cast<float>(names.size());
    std::printf(
        "\nScans: webbing median %.2f, worst %.2f, %d of %zu over 3; %d new holes; posed gap %.2f, %.2f times the "
        "%.2f as modelled. Cut as modelled: %d.\n",
        webbings[webbings.size() / 2], webbings.back(),
        static_cast<int>(webbings.end() - std::ranges::lower_bound(webbings, 3.0f)), names.size(), holes,
        scanGaps / count, scanGaps / modelGaps, modelGaps / count, cut);
}

} // namespace

int main(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    const Split split = std::erase(words, "--training") > 0 ? Split::Training : Split::Validation;
    if (words.size() != 3 && words.size() != 4) {
        std::fputs("Usage: bench-scans DATA WORK MARROW [EARLIER_MARROW] [--training]\n", stderr);
        return 2;
    }
    const Path work = words[1];
    const auto names = prepare(words[0], work, split);
    for (const char* form : forms) fs::remove_all(work / form / "rigged");
    const Scores scores = scoresOf(words[2], work, "rigged", names);
    print(words[2], names, scores);
    if (words.size() == 3) return 0;

    const Scores earlier = scoresOf(words[3], work, "earlier", names);
    print(words[3], names, earlier);
    float worst = 0;
    for (size_t index = 0; index < names.size(); ++index)
        worst = std::max(worst, scores[index][1].gap / earlier[index][1].gap);
    std::printf("As modelled, the posed gap is at worst %.2f times the earlier program's.\n", worst);
}
