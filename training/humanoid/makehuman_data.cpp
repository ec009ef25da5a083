#include "training/humanoid/makehuman_data.h"

#include "core/model/humanoid.h"

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <zlib.h>

namespace marrow::humanoid {
namespace {

using nlohmann::json;

std::ifstream opened(const Path& path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error(path.string() + " is missing");
    return file;
}

json readJson(const Path& path) {
    return json::parse(opened(path));
}

void readMorphs(const Path& folder, MakeHuman& data) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (entry.path().extension() == ".gz")
            data.targets[entry.path().lexically_relative(folder).replace_extension().replace_extension()] =
                readTarget(entry.path());
    const json groups = readJson(folder / "target.json");
    for (const auto& [group, contents] : groups.items())
        for (const json& category : contents.at("categories")) {
            MakeHuman::Slider slider{category.at("name"), {}, {}};
            const json opposites = category.value("opposites", json::object());
            for (const auto& [half, file] : opposites.items())
                if (const std::string name = group + "/" + file.get<std::string>(); data.targets.contains(name))
                    (half.starts_with("negative") ? slider.negative : slider.positive).push_back(name);
            if (!slider.positive.empty()) data.sliders.push_back(slider);
        }
}

void readRig(const Path& folder, MakeHuman& data) {
    const json bones = readJson(folder / "rigs/rig.game_engine.json");
    const json groups = readJson(folder / "base/basemesh_vertex_groups.json");
    const json weights = readJson(folder / "rigs/weights.game_engine.json").at("weights");
    const Skeleton& standard = standardHumanoid();
    std::vector<std::vector<Influence>> rows(data.base.positions.size());
    for (int index = 0; index < standard.size(); ++index) {
        const Joint& joint = standard.joints[index];
        const json& end = joint.kind == JointKind::End ? bones.at(standard.joints[joint.parent].role).at("tail")
                                                       : bones.at(index == 0 ? "Root" : joint.role).at("head");
        auto& vertices = data.jointVertices.emplace_back(end.value("vertex_indices", std::vector<int>{}));
        if (end.at("strategy") == "CUBE")
            for (const json& range : groups.at(end.at("cube_name").get<std::string>()))
                for (int vertex = range[0]; vertex <= range[1]; ++vertex) vertices.push_back(vertex);
        for (const json& entry : weights.value(joint.role, json::array()))
            rows.at(entry[0]).push_back({index, entry[1]});
    }
    data.weights = Weights(countOf(rows), 4);
    for (int vertex = 0; vertex < countOf(rows); ++vertex) {
        rows[vertex].push_back({standard.findRole("pelvis"), 1e-9f}); // For scaffolding that no bone claims.
        data.weights.set(vertex, rows[vertex]);
    }
}

void readFitting(const Path& path, MakeHuman::Asset& asset) {
    std::ifstream file = opened(path);
    bool hiding = false;
    for (std::string line; std::getline(file, line);) {
        std::istringstream stream(line);
        const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
        if (words.empty()) continue;
        const auto whole = [&](size_t word) { return std::stoi(words.at(word)); };
        const auto triple = [&](size_t word) {
            return Vec3(std::stof(words[word]), std::stof(words[word + 1]), std::stof(words[word + 2]));
        };
        if (words[0] == "delete_verts") hiding = true;
        if (words[0].substr(1) == "_scale")
            asset.rulers.at(words[0][0] - 'x') = {whole(1), whole(2), std::stof(words.at(3))};
        if (!std::isdigit(static_cast<unsigned char>(words[0][0]))) continue;
        if (!hiding && words.size() >= 9)
            asset.anchors.push_back({{whole(0), whole(1), whole(2)}, triple(3), triple(6)});
        else if (!hiding)
            asset.anchors.push_back({{whole(0), whole(0), whole(0)}});
        for (size_t word = 0; hiding && word < words.size(); ++word) {
            if (words[word] != "-")
                asset.hides.push_back(whole(word));
            else
                for (int vertex = whole(word - 1) + 1; vertex < whole(word + 1); ++vertex)
                    asset.hides.push_back(vertex);
        }
    }
}

MakeHuman::Asset readAsset(const Path& folder, const json& entry, const Weights& base) {
    MakeHuman::Asset asset{entry.at("name"), entry.at("slot")};
    readFitting(folder / entry.at("fit"), asset);
    asset.triangles = readObj(folder / entry.at("obj")).triangles;
    asset.weights = Weights(countOf(asset.anchors), base.slots);
    for (int vertex = 0; vertex < countOf(asset.anchors); ++vertex) {
        std::map<int, float> sums; // Shares may be negative, so they are summed before any is dropped.
        for (int corner = 0; corner < 3; ++corner)
            for (const auto& [joint, weight] : base.of(asset.anchors[vertex].vertices[corner]))
                sums[joint] += asset.anchors[vertex].shares[corner] * weight;
        std::vector<Influence> row;
        for (const auto& [joint, weight] : sums) row.push_back({joint, weight});
        asset.weights.set(vertex, row);
    }
    return asset;
}

/// The bone of the poses' skeleton whose turn a standard joint copies, if any.
std::string poseBone(const std::string& role) {
    static const std::map<std::string, std::string> bones = {
        {"pelvis", "root"},         {"spine_01", "spine04"}, {"spine_02", "spine03"},  {"spine_03", "spine01"},
        {"neck_01", "neck02"},      {"head", "head"},        {"clavicle", "clavicle"}, {"upperarm", "upperarm01"},
        {"lowerarm", "lowerarm01"}, {"hand", "wrist"},       {"thigh", "upperleg01"},  {"calf", "lowerleg01"},
        {"foot", "foot"},           {"thumb", "finger1-"},   {"index", "finger2-"},    {"middle", "finger3-"},
        {"ring", "finger4-"},       {"pinky", "finger5-"}};
    const Side side = sideOf(role);
    const auto found = bones.find(side == Side::Centre ? role : role.substr(0, role.find('_')));
    if (found == bones.end()) return {};
    if (side == Side::Centre) return found->second;
    return found->second + (found->second.ends_with('-') ? role.substr(role.size() - 3, 1) : "") +
           (side == Side::Left ? ".L" : ".R");
}

std::vector<Quat> readPose(const Path& path) {
    struct Bone {
        std::string name;
        int parent, channels = 0;
    };
    std::vector<Bone> bones;
    std::vector<int> open{-1};
    std::ifstream file = opened(path);
    std::string word;
    while (file >> word && word != "Time:") {
        if (word == "ROOT" || word == "JOINT" || word == "End")
            file >> bones.emplace_back(Bone{{}, open.back()}).name;
        else if (word == "CHANNELS")
            file >> bones.back().channels;
        else if (word == "{")
            open.push_back(countOf(bones) - 1);
        else if (word == "}")
            open.pop_back();
    }
    file >> word;
    std::vector<Quat> globals;
    for (const Bone& bone : bones) {
        Quat global = bone.parent < 0 ? Quat::Identity() : globals[bone.parent];
        for (int left = bone.channels; left > 0; --left) // The last three channels turn about X, Y and Z.
            if (float degrees = 0; file >> degrees && left <= 3) global *= turn(Vec3::Unit(3 - left), radians(degrees));
        globals.push_back(global);
    }
    const Quat toYUp = turn(Vec3::UnitX(), -pi / 2);
    std::vector<Quat> turns;
    for (const Joint& joint : standardHumanoid().joints) {
        const auto bone = std::ranges::find(bones, poseBone(joint.role), &Bone::name);
        const Quat inherited = joint.parent < 0 ? Quat::Identity() : turns[joint.parent];
        turns.push_back(bone == bones.end() ? inherited : toYUp * globals[bone - bones.begin()] * toYUp.conjugate());
    }
    return turns;
}

} // namespace

TriangleMesh readObj(const Path& path, const std::string& group) {
    TriangleMesh mesh;
    std::ifstream file = opened(path);
    std::string current;
    for (std::string line, word; std::getline(file, line);) {
        std::istringstream words(line);
        if (!(words >> word)) continue;
        if (word == "g") words >> current;
        if (Vec3 at; word == "v" && words >> at.x() >> at.y() >> at.z()) mesh.positions.push_back(at);
        if (word != "f" || (!group.empty() && current != group)) continue;
        std::vector<int> face;
        while (words >> word) face.push_back(std::stoi(word) - 1);
        for (size_t corner = 2; corner < face.size(); ++corner)
            mesh.triangles.push_back({face[0], face[corner - 1], face[corner]});
    }
    return mesh;
}

MakeHuman::Target readTarget(const Path& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
    MakeHuman::Target target;
    for (std::array<char, 512> line{}; file && gzgets(file.get(), line.data(), line.size());) {
        char* rest = nullptr;
        const auto vertex = static_cast<int>(std::strtol(line.data(), &rest, 10));
        if (rest == line.data()) continue;
        const float x = std::strtof(rest, &rest), y = std::strtof(rest, &rest), z = std::strtof(rest, &rest);
        target.emplace_back(vertex, Vec3(x, y, z));
    }
    return target;
}

Result<MakeHuman> readMakeHuman(const Path& folder) try {
    MakeHuman data;
    data.base = readObj(folder / "base/base.obj", "body");
    readMorphs(folder / "targets", data);
    readRig(folder, data);
    for (const json& entry : readJson(folder / "assets.json"))
        data.assets.push_back(readAsset(folder, entry, data.weights));
    for (const json& entry : readJson(folder / "poses.json"))
        data.poses[entry.at("name")] = readPose(folder / entry.at("file"));
    return data;
} catch (const std::exception& error) {
    return Error{Problem::Unreadable, {"The MakeHuman data cannot be read (%1). Check --data.", {error.what()}}};
}

} // namespace marrow::humanoid
