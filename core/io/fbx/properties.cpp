#include "core/io/fbx/properties.h"

#include "core/io/common/text.h"
#include "core/io/fbx/writer.h"

#include <nlohmann/json.hpp>

namespace marrow::io::fbx {
namespace {

using Json = nlohmann::json;

constexpr std::string_view jsonLabel = "JSON";
constexpr const char* creditFields[] = {"Title", "Subject", "Author", "Keywords", "Revision", "Comment"};

/// A discarded value if it is no JSON, or is nested too deeply to be written again.
Json parsed(std::string_view text) {
    constexpr int deepest = 64;
    bool tooDeep = false;
    const auto watch = [&](int depth, Json::parse_event_t, const Json&) { return !(tooDeep |= depth > deepest); };
    Json json = Json::parse(text, watch, false);
    return tooDeep ? Json(Json::value_t::discarded) : json;
}

Json objectIn(std::string_view text) {
    Json json = parsed(text);
    if (json.is_discarded() || json.is_null()) return Json::object();
    return json.is_object() ? json : Json{{"extras", std::move(json)}};
}

std::string textOf(const Json& json) {
    return json.is_object() && json.empty() ? "" : json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

double finite(double number) {
    return std::isfinite(number) ? number : 0;
}

/// Null for an entry that has no value, such as a heading.
Json valueOf(const Record& entry, const std::string& name, Notes& notes) {
    static const std::map<std::string, size_t> widths{{"vector2d", 2}, {"vector", 3},    {"vector3d", 3},
                                                      {"color", 3},    {"colorrgb", 3},  {"vector4", 4},
                                                      {"vector4d", 4}, {"colorrgba", 4}, {"colorandalpha", 4}};
    const std::string type = lowered(entry.text(1));
    if (entry.values.size() <= 4) return {};
    if (const char stored = entry.values[4].type; stored == 'S' || stored == 'T') {
        const std::string text = asUtf8(entry.unescapedText(4));
        const Json json = entry.text(2) == jsonLabel ? parsed(text) : Json(text);
        return json.is_discarded() ? Json(text) : json;
    }
    if (type == "bool") return entry.number(4) != 0;
    if (const auto width = widths.find(type); width != widths.end()) {
        if (type.starts_with("color")) notes["colour:" + name] = "";
        Json numbers = Json::array();
        for (size_t at = 0; at < width->second; ++at) numbers.push_back(finite(entry.number(4 + at)));
        return numbers;
    }
    if (type == "enum")
        notes["choices:" + name] = asUtf8(entry.unescapedText(5));
    else if (entry.values.size() == 7)
        notes["limits:" + name] = textOf(Json::array({finite(entry.number(5)), finite(entry.number(6))}));
    const bool isWhole = type == "enum" || type.starts_with("int") || type == "short" || type == "ulonglong";
    return isWhole ? Json(entry.integer(4)) : Json(finite(entry.number(4)));
}

Json propertiesIn(const Record& owner, Notes& notes) {
    Json properties = Json::object();
    for (const Record& entry : owner["Properties70"].children) {
        if (!isUserProperty(entry)) continue;
        const std::string name = asUtf8(entry.unescapedText());
        if (Json value = valueOf(entry, name, notes); !value.is_null() || entry.text(2) == jsonLabel)
            properties[name] = std::move(value);
    }
    return properties;
}

bool areNumbers(const Json& json, size_t least, size_t most) {
    return json.is_array() && json.size() >= least && json.size() <= most &&
           std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_number(); });
}

/// The types are those that Blender, Maya and Unity all read.
void writeProperty(Writer& out, const std::string& given, const Json& value, const Notes& notes) {
    const std::string name = userPropertyName(given);
    const auto choices = notes.find("choices:" + given), limited = notes.find("limits:" + given);
    const Json limits = limited == notes.end() ? Json() : parsed(limited->second);
    const bool isInt = value.is_number_integer() && std::abs(value.get<double>()) <= INT32_MAX;
    const bool isColour = notes.contains("colour:" + given);
    std::vector<Writer::Value> values{name, "", "", "A+U"};
    const auto add = [&](const Json& number) {
        const double real = number.get<double>();
        values.push_back(isInt ? Writer::Value(static_cast<int>(std::clamp<double>(real, INT32_MIN, INT32_MAX)))
                               : real);
    };
    std::string text;
    if (value.is_boolean()) {
        values[1] = "Bool";
        values.emplace_back(value.get<bool>() ? 1 : 0);
    } else if (isInt && choices != notes.end()) {
        values[1] = "Enum";
        values.insert(values.end(), {value.get<int>(), choices->second});
    } else if (isInt || value.is_number_float()) {
        values[1] = isInt ? "Integer" : "Number";
        add(value);
        if (areNumbers(limits, 2, 2)) std::for_each(limits.begin(), limits.end(), add);
    } else if (areNumbers(value, 2, 4)) {
        constexpr const char* types[][3] = {{"Vector2D", "Vector", "Vector4"}, {"Vector2D", "Color", "ColorRGBA"}};
        values[1] = types[isColour][value.size() - 2];
        std::for_each(value.begin(), value.end(), add);
    } else {
        text =
            value.is_string() ? value.get<std::string>() : value.dump(-1, ' ', false, Json::error_handler_t::replace);
        values = {name, "KString", value.is_string() ? "" : jsonLabel, "U", text};
    }
    out.record("P", values);
}

void writeProperties(Writer& out, const Json& properties, const Notes& notes) {
    for (const auto& item : properties.items()) writeProperty(out, item.key(), item.value(), notes);
}

} // namespace

Notes notesOf(const Extras& extras) {
    Notes notes;
    if (extras.fbx.empty()) return notes;
    const Json json = objectIn(extras.fbx);
    for (const auto& item : json.items())
        if (item.value().is_string()) notes[item.key()] = item.value().get<std::string>();
    return notes;
}

void addNotes(Extras& extras, const Notes& notes) {
    if (notes.empty()) return;
    Json json = objectIn(extras.fbx);
    for (const auto& [name, text] : notes) json[name] = text;
    extras.fbx = textOf(json);
}

bool isUserProperty(const Record& entry) {
    return entry.text(3).find('U') != std::string_view::npos;
}

Extras userPropertiesOf(const Object& object) {
    Notes notes;
    Json properties = propertiesIn(object.record, notes);
    if (properties.empty()) return {};
    for (const auto& [child, property] : object.children)
        if (child->is("Texture")) properties.erase(std::string(property));
    Extras extras{.properties = textOf(properties)};
    addNotes(extras, notes);
    return extras;
}

void writeUserProperties(Writer& out, const Extras& extras) {
    if (!extras.properties.empty()) writeProperties(out, objectIn(extras.properties), notesOf(extras));
}

std::string userPropertyName(const std::string& name) {
    static const std::set<std::string_view> taken{"AmbientColor",
                                                  "Bump",
                                                  "BumpFactor",
                                                  "Color",
                                                  "DefaultAttributeIndex",
                                                  "DiffuseColor",
                                                  "DiffuseFactor",
                                                  "EmissiveColor",
                                                  "EmissiveFactor",
                                                  "GeometricRotation",
                                                  "GeometricScaling",
                                                  "GeometricTranslation",
                                                  "InheritType",
                                                  "Intensity",
                                                  "Lcl Rotation",
                                                  "Lcl Scaling",
                                                  "Lcl Translation",
                                                  "NormalMap",
                                                  "Opacity",
                                                  "PostRotation",
                                                  "PreRotation",
                                                  "ReflectionFactor",
                                                  "RotationActive",
                                                  "RotationOffset",
                                                  "RotationOrder",
                                                  "RotationPivot",
                                                  "ScalingOffset",
                                                  "ScalingPivot",
                                                  "Shininess",
                                                  "ShininessExponent",
                                                  "Show",
                                                  "SpecularColor",
                                                  "SpecularFactor",
                                                  "TransparencyFactor",
                                                  "TransparentColor",
                                                  "Visibility"};
    return taken.contains(name) ? name + "_" : name;
}

void readCredit(const Record& sceneInfo, Asset& asset) {
    Notes ignored;
    Json about = propertiesIn(sceneInfo, ignored);
    if (const auto copyright = about.find("Copyright"); copyright != about.end() && copyright->is_string()) {
        asset.copyright = copyright->get<std::string>();
        about.erase(copyright);
    }
    for (const char* field : creditFields) {
        const std::string text = asUtf8(sceneInfo["MetaData"][field].unescapedText());
        if (!text.empty() && !(field == std::string_view("Comment") && text == asset.copyright))
            about[lowered(field)] = text;
    }
    asset.about = textOf(about);
}

void writeCredit(Writer& out, const Asset& asset) {
    Json about = objectIn(asset.about);
    out.record("SceneInfo", {std::string_view("GlobalInfo\0\1SceneInfo", 21), "UserData"}, [&] {
        out.record("Type", {"UserData"});
        out.record("Version", {100});
        out.record("MetaData", {}, [&] {
            out.record("Version", {100});
            for (const char* field : creditFields) {
                // FBX has no field for the copyright, and of those that programs show, the comment comes nearest.
                std::string text = field == std::string_view("Comment") ? asset.copyright : "";
                if (const auto given = about.find(lowered(field)); given != about.end() && given->is_string()) {
                    text = given->get<std::string>();
                    about.erase(given);
                }
                out.record(field, {text});
            }
        });
        if (!asset.copyright.empty()) about["Copyright"] = asset.copyright;
        out.record("Properties70", {}, [&] { writeProperties(out, about, {}); });
    });
}

} // namespace marrow::io::fbx
