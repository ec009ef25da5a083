#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/readers.h"

namespace marrow::io {
namespace {

struct Channel {
    int node, axis;
    bool isRotation;
};

std::string keyword(Scanner& scanner) {
    if (scanner.skipSpace().atEnd()) refuseCutOff();
    return lowered(scanner.word());
}

float number(Scanner& scanner) {
    if (scanner.skipSpace().atEnd()) refuseCutOff();
    const auto value = static_cast<float>(scanner.number());
    if (!std::isfinite(value)) refuseNotFinite();
    return value;
}

/// A name runs to the end of its line, or to a brace on it.
std::string readName(Scanner& scanner) {
    std::string name;
    while (!scanner.atLineEnd() && !Scanner(scanner).take('{')) name += std::string(scanner.word()) + ' ';
    if (name.ends_with("{ ")) name.resize(name.size() - 2);
    return std::string(trimmed(name));
}

std::vector<Channel> readHierarchy(Scanner& scanner, std::vector<Node>& nodes) {
    std::vector<Channel> channels;
    int open = -1;
    for (std::string word = keyword(scanner); word != "motion"; word = keyword(scanner)) {
        if (word == "root" || word == "joint" || (word == "end" && open >= 0)) {
            const std::string name = readName(scanner);
            nodes.push_back(
                {.name = word == "end" ? nodes[open].name + "_end" : name, .parent = open, .isJoint = true});
            open = countOf(nodes) - 1;
            checkJointCount(countOf(nodes));
        } else if (word == "offset" && open >= 0) {
            for (float& coordinate : nodes[open].local.translation()) coordinate = number(scanner);
        } else if (word == "channels" && open >= 0) {
            for (float left = std::min(number(scanner), 9.0f); left > 0; --left) {
                const std::string name = keyword(scanner);
                if (name[0] < 'x' || name[0] > 'z' || (name.substr(1) != "position" && name.substr(1) != "rotation"))
                    scanner.refuse();
                channels.push_back({open, name[0] - 'x', name[1] == 'r'});
            }
        } else if (word == "}" && open >= 0) {
            open = nodes[open].parent;
        } else if (word != "{") {
            scanner.refuse();
        }
    }
    if (open >= 0) scanner.refuse();
    return channels;
}

/// The number after the next colon.
float labelled(Scanner& scanner) {
    while (!scanner.skipSpace().take(':'))
        if (scanner.atEnd() || !scanner.takeLetter()) scanner.refuse();
    return number(scanner);
}

} // namespace

Model readBvh(Source& source) {
    dropByteOrderMark(source.bytes);
    Scanner scanner(source.bytes);
    if (lowered(scanner.skipSpace().word()) != "hierarchy") refuseType("BVH");
    Model model;
    const auto channels = readHierarchy(scanner, model.nodes);
    const float frames = labelled(scanner), frameSeconds = labelled(scanner);
    if (frames < 0 || (frames > 1 && !(frameSeconds > 1e-5f && frameSeconds < 1e3f))) scanner.refuse();
    if (frames * static_cast<float>(channels.size()) > static_cast<float>(scanner.remaining())) refuseCutOff();
    source.budget.addKeys(static_cast<double>(frames) * countOf(model.nodes));
    if (frames < 1 || channels.empty()) return model;
    Clip& clip = model.clips.emplace_back(Clip{source.path.stem().string()});
    for (int node = 0; node < countOf(model.nodes); ++node) clip.tracks.push_back({node});
    for (int frame = 0; frame < static_cast<int>(frames); ++frame) {
        if (frame % 256 == 0) advance(source.progress, static_cast<float>(frame) / frames);
        for (Track& track : clip.tracks) {
            track.times.push_back(static_cast<float>(frame) * frameSeconds);
            track.keys.push_back({.translation = model.nodes[track.joint].local.translation()});
        }
        for (const auto& [node, axis, isRotation] : channels) {
            JointPose& key = clip.tracks[node].keys.back();
            if (isRotation)
                key.rotation *= turn(Vec3::Unit(axis), radians(number(scanner)));
            else
                key.translation[axis] = number(scanner);
        }
    }
    return model;
}

} // namespace marrow::io
