#include "core/io/gltf/builder.h"

namespace marrow::io::gltf {

/// Joints come first and then meshes, each in its own order, which is how a reader numbers joints and vertices.
Builder::Builder(const Rig& source, const TreeOptions& options)
    : rig(source), asset(assetOf(*source.scene)), tree(treeOf(source, options)), numberOf(tree.branches.size(), -1) {
    int next = 0;
    for (const int branch : tree.ofJoint)
        if (branch >= 0 && tree.branches[branch].mesh < 0) numberOf[branch] = next++;
    for (const int branch : tree.ofMesh) numberOf[branch] = next++;
    for (int& number : numberOf)
        if (number < 0) number = next++;
}

int Builder::add(const char* array, Json entry) {
    root[array].push_back(std::move(entry));
    return countOf(root[array]) - 1;
}

int Builder::addView(std::string_view bytes, Target target) {
    Json view{{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}};
    if (target != Target::None) view["target"] = static_cast<int>(target);
    buffer += bytes;
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return add("bufferViews", std::move(view));
}

int Builder::addAccessor(std::string_view bytes, Component component, int width, Target target) {
    const size_t size = component == UnsignedByte ? 1 : component == UnsignedShort ? 2 : 4;
    const std::string type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    const int view = addView(bytes, target);
    if (target == Target::Vertices) root["bufferViews"][view]["byteStride"] = size * width;
    return add("accessors", {{"bufferView", view},
                             {"componentType", static_cast<int>(component)},
                             {"count", bytes.size() / size / width},
                             {"type", type}});
}

int Builder::addBounded(std::string_view floats, int width, Target target) {
    const int accessor = addAccessor(floats, Float, width, target);
    std::vector<float> least(width, INFINITY), most(width, -INFINITY);
    for (size_t at = 0; at < floats.size();) {
        for (int column = 0; column < width; ++column, at += sizeof(float)) {
            least[column] = std::min(least[column], load<float>(&floats[at]));
            most[column] = std::max(most[column], load<float>(&floats[at]));
        }
    }
    root["accessors"][accessor]["min"] = arrayOf(least);
    root["accessors"][accessor]["max"] = arrayOf(most);
    return accessor;
}

void Builder::useExtension(const std::string& name, bool required) {
    const auto addOnce = [&](Json& names) {
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    };
    addOnce(root["extensionsUsed"]);
    if (required) addOnce(root["extensionsRequired"]);
}

Json arrayOf(std::span<const float> numbers) {
    Json array = Json::array();
    for (const float number : numbers) array.push_back(number);
    return array;
}

int Builder::viewOfZeros() {
    if (zeros >= 0) return zeros;
    size_t most = 0;
    for (const Mesh& mesh : rig.scene->meshes)
        if (!mesh.morphTargets.empty()) most = std::max(most, mesh.positions.size());
    zeros = addView(std::string(most * sizeof(Vec3), '\0'), Target::Vertices);
    root["bufferViews"][zeros]["byteStride"] = sizeof(Vec3);
    return zeros;
}

int Builder::branchFor(const Json& node) const {
    int index = node.is_number_integer() && node >= 0 && node < asset.nodes.size() ? node.get<int>() : -1;
    while (index >= 0 && tree.ofNode[index] < 0) index = asset.nodes[index].parent;
    return index < 0 ? -1 : tree.ofNode[index];
}

bool Builder::renumberNodes(Json& json) const {
    const auto renumber = [&](Json& node) {
        const int branch = branchFor(node);
        if (branch >= 0) node = numberOf[branch];
        return branch >= 0;
    };
    if (json.is_array())
        return std::all_of(json.begin(), json.end(), [&](Json& entry) { return renumberNodes(entry); });
    if (!json.is_object()) return true;
    for (auto field = json.begin(); field != json.end(); ++field) {
        if (field.key() == "extras") continue;
        const bool namesOne = field.key() == "node" && field->is_number();
        const bool namesMany =
            field.key() == "nodes" && field->is_array() && !field->empty() && field->front().is_number();
        // The source of a VRM's constraint is a node too.
        if (field.key() == "constraint" && field->is_object())
            for (Json& rule : *field)
                if (rule.contains("source") && !renumber(rule["source"])) return false;
        if (!(namesOne    ? renumber(*field)
              : namesMany ? std::all_of(field->begin(), field->end(), renumber)
                          : renumberNodes(*field)))
            return false;
    }
    return true;
}

void Builder::putExtras(Json& owner, const Extras& extras) {
    if (Json properties = carried(extras.properties); properties.is_object())
        owner["extras"].update(properties);
    else if (!properties.is_null() && !owner.contains("extras"))
        owner["extras"] = std::move(properties);
    Json extensions = carried(extras.gltf);
    if (!extensions.is_object()) return;
    for (auto entry = extensions.begin(); entry != extensions.end(); ++entry) {
        if (entry.key() == "asset") {
            putExtras(root["asset"], {.gltf = textOf(*entry)});
        } else if (entry.key() != "VRMC_vrm" && entry.key() != "VRMC_springBone" && renumberNodes(*entry)) {
            useExtension(entry.key());
            owner["extensions"][entry.key()] = std::move(*entry);
        }
    }
}

} // namespace marrow::io::gltf
