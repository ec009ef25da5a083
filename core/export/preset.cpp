#include "core/export/preset.h"

#include "core/export/name_list.h"

#include <nlohmann/json.hpp>

namespace marrow {
namespace {

using Json = nlohmann::json;

constexpr int presetVersion = 1;
constexpr int mostBones = 4096;
constexpr const char* presetFolder = "resources/presets";

/// Thrown inside this file only, with the path of the field at fault.
struct BadField {
    std::string path;
};

/// A value of the file that knows where it is, so that every complaint can name it.
class Field {
public:
    Field(const Json* value, std::string path) : value_(value), path_(std::move(path)) {}

    explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
    void require(bool holds) const {
        if (!holds) throw BadField{path_};
    }

    Field operator[](const std::string& key) const {
        require(*this && value_->is_object());
        const auto found = value_->find(key);
        return {found == value_->end() ? nullptr : &*found, path_.empty() ? key : path_ + "." + key};
    }

    /// Refuses any other key, so that a misspelt one does not pass unnoticed.
    void allow(std::initializer_list<std::string_view> keys) const {
        require(*this && value_->is_object());
        for (const auto& item : value_->items())
            (*this)[item.key()].require(std::ranges::find(keys, item.key()) != keys.end());
    }

    [[nodiscard]] std::vector<Field> items() const {
        require(*this && value_->is_array() && countOf(*value_) <= mostBones);
        std::vector<Field> fields;
        for (const Json& item : *value_) fields.emplace_back(&item, path_ + "[" + std::to_string(fields.size()) + "]");
        return fields;
    }

    [[nodiscard]] std::string text() const {
        require(*this && value_->is_string());
        return value_->get<std::string>();
    }

    [[nodiscard]] float number(double low, double high) const {
        require(*this && value_->is_number() && value_->get<double>() >= low && value_->get<double>() <= high);
        return value_->get<float>();
    }

    [[nodiscard]] bool flag() const {
        require(!*this || value_->is_boolean());
        return *this && value_->get<bool>();
    }

    [[nodiscard]] int choice(std::initializer_list<std::string_view> words) const {
        const auto found = std::ranges::find(words, text());
        require(found != words.end());
        return static_cast<int>(found - words.begin());
    }

private:
    const Json* value_;
    std::string path_;
};

Vec3 axisOf(const Field& field) {
    const int index = field.choice({"+x", "+y", "+z", "-x", "-y", "-z"});
    return Vec3::Unit(index % 3) * (index < 3 ? 1.0f : -1.0f);
}

BoneAxes axesOf(const Field& field) {
    field.allow({"along", "bend", "left", "right", "up", "down", "forward", "back", "roll"});
    const std::pair<const char*, Vec3> directions[] = {
        {"bend", {0, 0, 0}},  {"left", {1, 0, 0}},    {"right", {-1, 0, 0}}, {"up", {0, 1, 0}},
        {"down", {0, -1, 0}}, {"forward", {0, 0, 1}}, {"back", {0, 0, -1}}};
    std::vector<BoneAxes::Aim> aims;
    for (const auto& [word, direction] : directions)
        if (field[word]) aims.push_back({axisOf(field[word]), direction});

    BoneAxes axes;
    if (field["along"]) axes.along = axisOf(field["along"]);
    if (field["roll"]) axes.rollDegrees = field["roll"].number(-180, 180);
    field["roll"].require(!field["roll"] || axes.along);
    field.require(aims.size() == (axes.along ? 1U : 2U));
    axes.first = aims.front();
    if (!axes.along) axes.second = aims.back();
    field.require(axes.first.axis.dot(axes.along.value_or(axes.second.axis)) == 0);
    field.require(axes.along || !axes.first.direction.cross(axes.second.direction).isZero());
    return axes;
}

std::string withSide(std::string pattern, const std::string& word) {
    if (const size_t star = pattern.find('*'); star != std::string::npos) pattern.replace(star, 1, word);
    return pattern;
}

int findBone(const Preset& preset, const std::string& name) {
    const auto found = std::ranges::find(preset.bones, name, &PresetBone::name);
    return found == preset.bones.end() ? -1 : static_cast<int>(found - preset.bones.begin());
}

/// The earlier bone that `field` names.
int referredBone(const Preset& preset, const Field& field, const std::string& sideWord) {
    const int bone = findBone(preset, withSide(field.text(), sideWord));
    field.require(bone >= 0);
    return bone;
}

PresetBone boneOf(const Field& field, const Preset& preset, Side side, const std::string& sideWord) {
    field.allow({"name", "role", "parent", "required", "axes", "add", "target", "share"});
    PresetBone bone{.name = withSide(field["name"].text(), sideWord), .side = side, .axes = preset.axes};
    field["name"].require(!bone.name.empty() && findBone(preset, bone.name) < 0);
    if (field["role"]) bone.role = withSide(field["role"].text(), side == Side::Right ? "r" : "l");
    field["role"].require(preset.findRole(bone.role) < 0);
    if (!preset.bones.empty() || field["parent"]) bone.parent = referredBone(preset, field["parent"], sideWord);
    field["role"].require(bone.role != "root" || bone.parent < 0);
    bone.required = field["required"].flag();
    if (field["axes"]) bone.axes = axesOf(field["axes"]);
    if (field["add"]) bone.place = BonePlace(1 + field["add"].choice({"between", "toward", "on", "tip", "origin"}));
    if (bone.place == BonePlace::Toward || bone.place == BonePlace::On)
        bone.target = referredBone(preset, field["target"], sideWord);
    if (bone.place == BonePlace::Toward || field["share"]) bone.share = field["share"].number(-2, 2);
    return bone;
}

void readBones(const Field& file, Preset& preset) {
    const auto sides = file["sides"].items();
    file["sides"].require(sides.size() == 2);
    for (const Field& field : file["bones"].items()) {
        if (field["name"].text().find('*') == std::string::npos) {
            preset.bones.push_back(boneOf(field, preset, Side::Centre, ""));
            continue;
        }
        preset.bones.push_back(boneOf(field, preset, Side::Left, sides[0].text()));
        preset.bones.push_back(boneOf(field, preset, Side::Right, sides[1].text()));
    }
}

Preset presetOf(const Field& file) {
    file.allow({"format", "version", "name", "about", "maxInfluences", "fbxUnit", "restPose", "preBend",
                "describeCorrectives", "standAtOrigin", "missingBones", "forbiddenCharacters", "axes", "mirrorNegates",
                "sides", "bones"});
    Preset preset{.name = file["name"].text(), .axes = axesOf(file["axes"])};
    if (file["maxInfluences"]) preset.maxInfluences = static_cast<int>(file["maxInfluences"].number(1, 32));
    if (file["fbxUnit"] && file["fbxUnit"].choice({"centimetres", "metres"}) == 1) preset.fbxUnitCentimetres = 100;
    if (const Field pose = file["restPose"]) {
        pose.allow({"armDrop", "elbowBend", "kneeBend", "handRoll", "thumbDrop"});
        const auto angle = [&](const char* key, double low, double high) {
            return pose[key] ? pose[key].number(low, high) : 0;
        };
        preset.restPose = {pose["armDrop"].number(-90, 90), angle("elbowBend", 0, 120), angle("kneeBend", 0, 30),
                           angle("handRoll", -90, 90), angle("thumbDrop", -90, 90)};
    }
    if (file["preBend"]) preset.preBendDegrees = file["preBend"].number(0, 10);
    preset.describeCorrectives = file["describeCorrectives"].flag();
    preset.standAtOrigin = file["standAtOrigin"].flag();
    preset.refuseMissingBones = file["missingBones"] && file["missingBones"].choice({"warn", "refuse"}) == 1;
    if (const Field forbidden = file["forbiddenCharacters"]) {
        preset.forbiddenCharacters = forbidden.text();
        forbidden.require(std::ranges::all_of(preset.forbiddenCharacters, [](unsigned char c) { return c < 128; }));
    }
    if (file["mirrorNegates"]) {
        const int negated = file["mirrorNegates"].choice({"x", "y", "z", "xyz"});
        for (int axis = 0; axis < 3; ++axis) preset.mirrorSigns[axis] = negated == axis || negated == 3 ? -1 : 1;
    }
    readBones(file, preset);
    return preset;
}

} // namespace

int Preset::findRole(std::string_view role) const {
    const auto found = std::ranges::find(bones, role, &PresetBone::role);
    return role.empty() || found == bones.end() ? -1 : static_cast<int>(found - bones.begin());
}

std::vector<std::string> presetNames() {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(dataPath(presetFolder), ignored))
        if (entry.path().extension() == ".json") names.push_back(entry.path().stem().string());
    std::ranges::sort(names, {}, [](const std::string& name) { return name == "game" ? std::string() : name; });
    return names;
}

Result<Preset> loadPreset(const std::string& nameOrFile) {
    const auto names = presetNames();
    Path path = nameOrFile;
    std::error_code ignored;
    if (std::ranges::find(names, nameOrFile) != names.end())
        path = dataPath(presetFolder) / (nameOrFile + ".json");
    else if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::is_regular_file(path, ignored))
        return Error{Problem::Usage, Message::tr("There is no preset named %1. Use one of %2, or a preset file.")
                                         .arg(nameOrFile)
                                         .arg(nameList(names))};
    const auto text = readFile(path);
    if (!text) return text.error();
    return parsePreset(*text, path.string());
}

Result<Preset> parsePreset(std::string_view json, const std::string& source) {
    const auto unreadable = [&](const Message& message) { return Error{Problem::Unreadable, message}; };
    const Message notAPreset =
        Message::tr("%1 is not a preset file: its JSON is damaged near line %2, or is of another kind. Start from a "
                    "copy of an installed preset.")
            .arg(source);
    try {
        const Json parsed = Json::parse(json, nullptr, true, true);
        if (!parsed.is_object() || !parsed.contains("format") || parsed["format"] != "marrow-preset")
            return unreadable(notAPreset.arg(1));
        const Field file(&parsed, "");
        if (file["version"].number(1, 1e9) > presetVersion)
            return unreadable(Message::tr("The preset %1 is for a newer Marrow. Update Marrow to use it.").arg(source));
        return presetOf(file);
    } catch (const BadField& field) {
        return unreadable(Message::tr("In the preset %1, \"%2\" is missing, unknown or wrong. Compare it with an "
                                      "installed preset.")
                              .arg(source)
                              .arg(field.path));
    } catch (const Json::parse_error& error) {
        return unreadable(
            notAPreset.arg(static_cast<double>(1 + std::ranges::count(json.substr(0, error.byte), '\n'))));
    } catch (const Json::exception&) {
        return unreadable(notAPreset.arg(1));
    }
}

} // namespace marrow
