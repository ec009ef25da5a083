#include "tests/io/text_fbx.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace marrow {
namespace {

std::string ticks(double seconds) {
    return std::to_string(std::llround(seconds * 46'186'158'000));
}

std::string arrayOf(const std::string& name, const std::vector<std::string>& numbers) {
    std::string text = name + ": *" + std::to_string(numbers.size()) + " {\na: ";
    for (const std::string& number : numbers) text += number + (&number == &numbers.back() ? "" : ",");
    return text + "\n}\n";
}

std::string bitsOf(float number) {
    return std::to_string(std::bit_cast<std::int32_t>(number));
}

} // namespace

std::string fbxProperty(const std::string& name, const std::string& type, const std::string& values,
                        const std::string& flags) {
    return "P: '" + name + "', '" + type + "', '', '" + flags + "'," + values + "\n";
}

int TextFbx::add(const std::string& type, const std::string& name, const std::string& subtype,
                 const std::string& properties, const std::string& body) {
    const std::string family = type.starts_with("Animation") ? "Anim" + type.substr(9) : type;
    objects_ += type + ": " + std::to_string(++lastId_) + ", '" + family + "::" + name + "', '" + subtype + "' {\n" +
                (properties.empty() ? "" : "Properties70: {\n" + properties + "}\n") + body + "\n}\n";
    return lastId_;
}

void TextFbx::connect(int child, int parent, const std::string& property) {
    const std::string ids = std::to_string(child) + "," + std::to_string(parent);
    connections_ += property.empty() ? "C: 'OO'," + ids + "\n" : "C: 'OP'," + ids + ", '" + property + "'\n";
}

int TextFbx::node(const std::string& name, const std::string& kind, const std::string& properties, int parent) {
    connect(add("Model", name, kind, properties + fbxProperty("DefaultAttributeIndex", "int", "0", ""), "Version: 232"),
            parent);
    return lastId_;
}

int TextFbx::triangle(const std::string& name, const std::string& properties, int parent, const std::string& layers) {
    const int model = node(name, "Mesh", properties, parent);
    connect(add("Geometry", "", "Mesh", {},
                "Vertices: *9 {\na: 0,0,0,100,0,0,0,100,0\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\nGeometryVersion: "
                "124\n" +
                    layers),
            model);
    return model;
}

void TextFbx::texture(int material, const std::string& property, const std::string& file) {
    connect(add("Texture", file, "", {}, "RelativeFilename: '" + file + "'"), material, property);
}

int TextFbx::layer(const std::string& properties) {
    if (stack_ == 0)
        stack_ = add("AnimationStack", "Take", "",
                     fbxProperty("LocalStart", "KTime", "0", "") + fbxProperty("LocalStop", "KTime", ticks(4), ""));
    connect(add("AnimationLayer", "Layer" + std::to_string(lastId_), "", properties), stack_);
    return lastId_;
}

int TextFbx::curve(const std::vector<Key>& keys, const std::string& body) {
    constexpr int tcb = 0x200;
    std::vector<std::string> times, values, flags, data;
    for (const Key& key : keys) {
        times.push_back(ticks(key.seconds));
        values.push_back(std::to_string(key.value));
        flags.push_back(std::to_string(key.flags));
        const int weights = static_cast<int>(9999 * key.weights[0]) | static_cast<int>(9999 * key.weights[1]) << 16;
        data.insert(data.end(), {bitsOf(key.data[0]), bitsOf(key.data[1]),
                                 key.flags & tcb ? bitsOf(key.data[2]) : std::to_string(weights), "0"});
    }
    return add("AnimationCurve", "", "", {},
               "Default: 0\nKeyVer: 4009\n" + arrayOf("KeyTime", times) + arrayOf("KeyValueFloat", values) +
                   arrayOf("KeyAttrFlags", flags) + arrayOf("KeyAttrDataFloat", data) +
                   arrayOf("KeyAttrRefCount", std::vector<std::string>(keys.size(), "1")) + body);
}

void TextFbx::animate(int layer, int owner, const std::string& property, const std::vector<int>& curves) {
    const auto channelOf = [&](size_t at) {
        return "d|" + (curves.size() == 1 ? property : std::string(1, "XYZ"[at]));
    };
    std::string defaults;
    for (size_t at = 0; at < curves.size(); ++at)
        defaults += fbxProperty(channelOf(at), "Number", property == "Lcl Scaling" ? "1" : "0");
    const int curveNode =
        add("AnimationCurveNode", property.starts_with("Lcl ") ? property.substr(4, 1) : property, "", defaults);
    connect(curveNode, layer);
    connect(curveNode, owner, property);
    for (size_t at = 0; at < curves.size(); ++at)
        if (curves[at] != 0) connect(curves[at], curveNode, channelOf(at));
}

std::string TextFbx::text() const {
    std::string text = "; FBX 7.5.0 project file\nFBXHeaderExtension: {\nFBXHeaderVersion: 1003\nFBXVersion: 7500\n" +
                       header + "\n}\nGlobalSettings: {\nVersion: 1000\nProperties70: {\n" + settings +
                       "}\n}\nDefinitions: {\nVersion: 100\n";
    for (const std::string type :
         {"Model", "Geometry", "AnimationStack", "AnimationLayer", "AnimationCurveNode", "AnimationCurve"})
        text += "ObjectType: '" + type + "' {\nCount: 1\n}\n";
    text += "}\nObjects: {\n" + objects_ + "}\nConnections: {\n" + connections_ + "}\n";
    if (stack_ != 0) text += "Takes: {\nCurrent: 'Take'\nTake: 'Take' {\nLocalTime: 0," + ticks(4) + "\n}\n}\n";
    std::ranges::replace(text, '\'', '"');
    return text;
}

} // namespace marrow
