#include "core/model/face_shapes.h"

#include <array>
#include <sstream>

namespace marrow {
namespace {

constexpr std::array<std::string_view, 52> arkitNames{"eyeBlinkLeft",      "eyeLookDownLeft",    "eyeLookInLeft",
                                                      "eyeLookOutLeft",    "eyeLookUpLeft",      "eyeSquintLeft",
                                                      "eyeWideLeft",       "eyeBlinkRight",      "eyeLookDownRight",
                                                      "eyeLookInRight",    "eyeLookOutRight",    "eyeLookUpRight",
                                                      "eyeSquintRight",    "eyeWideRight",       "jawForward",
                                                      "jawLeft",           "jawRight",           "jawOpen",
                                                      "mouthClose",        "mouthFunnel",        "mouthPucker",
                                                      "mouthLeft",         "mouthRight",         "mouthSmileLeft",
                                                      "mouthSmileRight",   "mouthFrownLeft",     "mouthFrownRight",
                                                      "mouthDimpleLeft",   "mouthDimpleRight",   "mouthStretchLeft",
                                                      "mouthStretchRight", "mouthRollLower",     "mouthRollUpper",
                                                      "mouthShrugLower",   "mouthShrugUpper",    "mouthPressLeft",
                                                      "mouthPressRight",   "mouthLowerDownLeft", "mouthLowerDownRight",
                                                      "mouthUpperUpLeft",  "mouthUpperUpRight",  "browDownLeft",
                                                      "browDownRight",     "browInnerUp",        "browOuterUpLeft",
                                                      "browOuterUpRight",  "cheekPuff",          "cheekSquintLeft",
                                                      "cheekSquintRight",  "noseSneerLeft",      "noseSneerRight",
                                                      "tongueOut"};
constexpr std::array<std::string_view, 15> visemeNames{"viseme_sil", "viseme_PP", "viseme_FF", "viseme_TH", "viseme_DD",
                                                       "viseme_kk",  "viseme_CH", "viseme_SS", "viseme_nn", "viseme_RR",
                                                       "viseme_aa",  "viseme_E",  "viseme_I",  "viseme_O",  "viseme_U"};

/// Lower-case letters and digits alone, and without the deformer's or mesh's name that some exporters put first.
std::string plainShapeName(std::string_view name) {
    std::string plain;
    const size_t dot = name.find_last_of(".:");
    for (const char letter : dot != std::string_view::npos && dot + 2 < name.size() ? name.substr(dot + 1) : name)
        if (const auto code = static_cast<unsigned char>(letter); code >= 128 || std::isalnum(code))
            plain += static_cast<char>(std::tolower(code));
    return plain;
}

struct Spelling {
    std::string_view shape;
    int rank; ///< 0 for the standard name, and more for one that is only alike.
};

std::map<std::string, Spelling> allSpellings() {
    // Character Creator, VRoid and MikuMikuDance. A name that ends in * has a left and a right.
    const std::map<std::string_view, const char*> others{{"eyeBlink*", "fcleyeclose* blink* eyeclose*"},
                                                         {"eyeLookDown*", "eye*lookdown"},
                                                         {"eyeLookUp*", "eye*lookup"},
                                                         {"eyeLookInLeft", "eyellookr"},
                                                         {"eyeLookOutLeft", "eyellookl"},
                                                         {"eyeLookInRight", "eyerlookl"},
                                                         {"eyeLookOutRight", "eyerlookr"},
                                                         {"browDown*", "browdrop*"},
                                                         {"browOuterUp*", "browraiseouter*"},
                                                         {"cheekSquint*", "cheekraise*"},
                                                         {"mouthLowerDown*", "mouthdownlower*"},
                                                         {"mouthUpperUp*", "mouthupupper*"},
                                                         {"jawOpen", "mergedopenmouth mouthopen"},
                                                         {"viseme_sil", "fclmthneutral"},
                                                         {"viseme_PP", "vexplosive explosive fclmthclose"},
                                                         {"viseme_FF", "vdentallip dentallip"},
                                                         {"viseme_CH", "vaffricate affricate"},
                                                         {"viseme_aa", "fclmtha vopen あ"},
                                                         {"viseme_E", "fclmthe vlipopen え"},
                                                         {"viseme_I", "visemeih vih fclmthi vwide い"},
                                                         {"viseme_O", "visemeoh voh fclmtho vtighto お"},
                                                         {"viseme_U", "visemeou vou fclmthu vtight う"}};
    std::map<std::string, Spelling> spellings;
    const auto add = [&](std::string_view shape) {
        const std::string plain = plainShapeName(shape);
        spellings[plain] = {shape, 0};
        const std::string side = shape.ends_with("Left") ? "left" : shape.ends_with("Right") ? "right" : "";
        const std::string stem(shape.substr(0, shape.size() - side.size()));
        if (!side.empty()) spellings[plainShapeName(stem) + side[0]] = {shape, 1};
        if (shape.starts_with("viseme_")) spellings["v" + plain.substr(6)] = {shape, 1};
        for (const std::string& key : {std::string(shape), side.empty() ? "" : stem + "*"}) {
            std::istringstream words(others.contains(key) ? others.at(key) : "");
            for (std::string word; words >> word;) {
                const size_t star = word.find('*');
                if (star == std::string::npos)
                    spellings[word] = {shape, 2};
                else
                    for (const std::string& ending : {side, side.substr(0, 1)})
                        spellings[std::string(word).replace(star, 1, ending)] = {shape, 2};
            }
        }
    };
    std::ranges::for_each(arkitNames, add);
    std::ranges::for_each(visemeNames, add);
    return spellings;
}

Spelling spellingOf(std::string_view name) {
    static const auto spellings = allSpellings();
    std::string plain = plainShapeName(name);
    if (const size_t vroid = plain.find("fcl"); vroid != std::string::npos) plain.erase(0, vroid);
    // Numbered: Rocketbox's AK_09_EyeBlinkLeft and AA_VI_10_aa, and Character Creator's A14_Eye_Blink_Left.
    const size_t digits = plain.find_first_of("0123456789"), word = plain.find_first_not_of("0123456789", digits);
    if (word != std::string::npos) {
        const std::string set = plain.substr(0, digits);
        if (set == "ak" || set == "a") plain.erase(0, word);
        if (set == "aavi") plain.replace(0, word, "viseme");
    }
    const auto found = spellings.find(plain);
    return found == spellings.end() ? Spelling{{}, 0} : found->second;
}

} // namespace

std::span<const std::string_view> arkitShapes() {
    return arkitNames;
}

std::span<const std::string_view> visemeShapes() {
    return visemeNames;
}

std::string_view faceShapeOf(std::string_view morphName) {
    return spellingOf(morphName).shape;
}

std::map<std::string, std::string> faceShapesIn(const Scene& scene) {
    std::map<std::string, std::string> names;
    for (const Mesh& mesh : scene.meshes)
        for (const MorphTarget& target : mesh.morphTargets) {
            const auto [shape, rank] = spellingOf(target.name);
            if (shape.empty()) continue;
            const auto [known, isNew] = names.emplace(shape, target.name);
            if (!isNew && rank < spellingOf(known->second).rank) known->second = target.name;
        }
    return names;
}

MorphWeights inOwnNames(const MorphWeights& weights, const Scene& scene) {
    MorphWeights own;
    for (const Mesh& mesh : scene.meshes) {
        std::map<std::string, std::pair<int, std::string>> best;
        for (const MorphTarget& target : mesh.morphTargets)
            if (const auto [shape, rank] = spellingOf(target.name); weights.contains(std::string(shape))) {
                const std::pair candidate{rank, target.name};
                auto& chosen = best.emplace(shape, candidate).first->second;
                chosen = std::min(chosen, candidate);
            }
        for (const auto& [shape, chosen] : best) own[chosen.second] = weights.at(shape);
    }
    return own;
}

MorphWeights morphWeightsAt(const Clip& clip, const Scene& scene, float seconds) {
    MorphWeights weights;
    for (const MorphTrack& track : clip.morphTracks)
        if (track.mesh < countOf(scene.meshes) && track.target < countOf(scene.meshes[track.mesh].morphTargets))
            weights[scene.meshes[track.mesh].morphTargets[track.target].name] = track.at(seconds);
    return weights;
}

std::vector<MorphTrack> morphTracksFor(const Scene& to, const Clip& clip, const Scene& from) {
    std::map<std::string, const MorphTrack*> byName;
    std::vector<std::string> order;
    for (const MorphTrack& track : clip.morphTracks)
        if (track.mesh < countOf(from.meshes) && track.target < countOf(from.meshes[track.mesh].morphTargets))
            byName.emplace(order.emplace_back(from.meshes[track.mesh].morphTargets[track.target].name), &track);
    std::ranges::stable_sort(order, {}, [](const std::string& name) { return spellingOf(name).rank; });
    for (const std::string& name : order) {
        const auto hasIt = [&](const Mesh& mesh) {
            return std::ranges::count(mesh.morphTargets, name, &MorphTarget::name) > 0;
        };
        if (const std::string shape(faceShapeOf(name)); !shape.empty() && std::ranges::none_of(to.meshes, hasIt))
            for (const auto& own : inOwnNames({{shape, 1.0f}}, to)) byName.emplace(own.first, byName.at(name));
    }
    std::vector<MorphTrack> tracks;
    for (int mesh = 0; mesh < countOf(to.meshes); ++mesh)
        for (int target = 0; target < countOf(to.meshes[mesh].morphTargets); ++target)
            if (const auto found = byName.find(to.meshes[mesh].morphTargets[target].name); found != byName.end())
                tracks.push_back({mesh, target, found->second->times, found->second->weights});
    return tracks;
}

} // namespace marrow
