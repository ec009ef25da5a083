#include "core/io/gltf/builder.h"

#include "core/model/morph.h"

namespace marrow::io::gltf {
namespace {

/// The faces of one material, and the run of vertices that is written for them.
struct Group {
    int material = -1;
    std::vector<Triangle> triangles;
    int begin = 0, end = 0;
};

std::vector<Group> groupsOf(const Mesh& mesh) {
    std::vector<Group> groups;
    auto triangles = triangulated(mesh);
    if (mesh.faceMaterials.empty()) {
        groups.push_back({-1, std::move(triangles)});
        return groups;
    }
    std::map<int, size_t> groupOf;
    auto triangle = triangles.begin();
    for (int face = 0; face < mesh.faceCount(); ++face) {
        const auto [entry, isNew] = groupOf.try_emplace(mesh.faceMaterials[face], groups.size());
        if (isNew) groups.push_back({entry->first});
        for (size_t corner = 2; corner < mesh.face(face).size(); ++corner)
            groups[entry->second].triangles.push_back(*triangle++);
    }
    return groups;
}

/// Vertices keep their order. Groups whose vertices follow one another get their own; otherwise all share them.
void assignVertices(std::vector<Group>& groups, int count) {
    int begin = 0;
    bool apart = true;
    for (Group& group : groups) {
        group.begin = begin;
        for (const Triangle& triangle : group.triangles) {
            apart = apart && std::ranges::min(triangle) >= group.begin;
            begin = std::max(begin, std::ranges::max(triangle) + 1);
        }
        group.end = &group == &groups.back() ? count : begin;
    }
    if (apart) return;
    for (Group& group : groups) {
        group.begin = 0;
        group.end = count;
    }
}

template <class Index>
int addIndices(Builder& builder, const Group& group) {
    std::vector<Index> indices;
    indices.reserve(3 * group.triangles.size());
    for (const Triangle& triangle : group.triangles)
        for (const int vertex : triangle) indices.push_back(static_cast<Index>(vertex - group.begin));
    return builder.addAccessor(bytesOf(indices), sizeof(Index) == 2 ? UnsignedShort : UnsignedInt, 1, Target::Indices);
}

void addInfluences(Builder& builder, Json& attributes, const Binding& binding, const Group& group) {
    const Weights& weights = *builder.rig.weights;
    const int first = binding.firstVertex + group.begin, count = group.end - group.begin;
    int used = 1;
    for (int vertex = first; vertex < first + count; ++vertex)
        while (used < weights.slots && weights.of(vertex)[used].weight > 0) ++used;
    for (int set = 0; 4 * set < used; ++set) {
        std::vector<std::uint16_t> joints(4 * static_cast<size_t>(count));
        std::vector<float> shares(joints.size());
        for (size_t vertex = 0; vertex < static_cast<size_t>(count); ++vertex) {
            const auto row = weights.of(first + static_cast<int>(vertex));
            double total = 0;
            for (const Influence& influence : row) total += influence.weight;
            for (int slot = 4 * set; slot < std::min(4 * set + 4, used) && row[slot].weight > 0; ++slot) {
                joints[4 * vertex + slot % 4] = static_cast<std::uint16_t>(binding.placeInSkin[row[slot].joint]);
                shares[4 * vertex + slot % 4] = static_cast<float>(row[slot].weight / total);
            }
        }
        attributes["JOINTS_" + std::to_string(set)] =
            builder.addAccessor(bytesOf(joints), UnsignedShort, 4, Target::Vertices);
        attributes["WEIGHTS_" + std::to_string(set)] = builder.addAccessor(bytesOf(shares), Float, 4, Target::Vertices);
    }
}

/// One of a shape's arrays for the group's vertices: sparse where most of them stay put.
int addOffsets(Builder& builder, const std::vector<int>& vertices, const std::vector<Vec3>& given, const Group& group) {
    const size_t count = group.end - group.begin;
    std::vector<std::uint32_t> places;
    std::vector<Vec3> values;
    Box bounds(Vec3::Zero());
    for (auto at = static_cast<size_t>(std::ranges::lower_bound(vertices, group.begin) - vertices.begin());
         at < given.size() && vertices[at] < group.end; ++at) {
        if (given[at].isZero(0)) continue;
        places.push_back(static_cast<std::uint32_t>(vertices[at] - group.begin));
        bounds.extend(values.emplace_back(given[at]));
    }
    if (places.empty()) { // Not every reader takes an accessor without data.
        places.push_back(0);
        values.emplace_back(0, 0, 0);
    }
    if (2 * places.size() > count) {
        std::vector<Vec3> dense(count, Vec3::Zero());
        for (size_t at = 0; at < places.size(); ++at) dense[places[at]] = values[at];
        return builder.addBounded(bytesOf(dense), 3, Target::Vertices);
    }
    Json sparse{{"count", places.size()}};
    sparse["indices"] = {{"bufferView", builder.addView(bytesOf(places), Target::None)},
                         {"componentType", int{UnsignedInt}}};
    sparse["values"] = {{"bufferView", builder.addView(bytesOf(values), Target::None)}};
    return builder.add("accessors", {{"bufferView", builder.viewOfZeros()},
                                     {"componentType", int{Float}},
                                     {"count", count},
                                     {"type", "VEC3"},
                                     {"min", arrayOf(bounds.min())},
                                     {"max", arrayOf(bounds.max())},
                                     {"sparse", sparse}});
}

/// One of glTF's targets.
struct WrittenShape {
    const std::string& name;
    const Offsets& offsets;
    float fullAt;
    int inBetweenOf = -1;
};

std::vector<WrittenShape> shapesOf(const Mesh& mesh) {
    std::vector<WrittenShape> shapes;
    for (const MorphTarget& target : mesh.morphTargets) shapes.push_back({target.name, target.offsets, target.fullAt});
    for (int target = 0; target < countOf(mesh.morphTargets); ++target)
        for (const InBetween& between : mesh.morphTargets[target].inBetweens)
            shapes.push_back({between.name, between.offsets, between.fullAt, target});
    return shapes;
}

/// Readers want all of a mesh's targets to have the same attributes.
Json targetsOf(Builder& builder, const Mesh& mesh, const Group& group) {
    const auto shapes = shapesOf(mesh);
    Json targets(shapes.size(), Json::object());
    const auto addKind = [&](const char* name, std::vector<Vec3> Offsets::*values) {
        const auto lacks = [&](const WrittenShape& shape) { return (shape.offsets.*values).empty(); };
        if (values != &Offsets::positions && std::ranges::all_of(shapes, lacks)) return;
        for (size_t shape = 0; shape < shapes.size(); ++shape)
            targets[shape][name] =
                addOffsets(builder, shapes[shape].offsets.vertices, shapes[shape].offsets.*values, group);
    };
    addKind("POSITION", &Offsets::positions);
    if (!mesh.normals.empty()) addKind("NORMAL", &Offsets::normals);
    if (!mesh.normals.empty() && !mesh.tangents.empty()) addKind("TANGENT", &Offsets::tangents);
    return targets;
}

/// A primitive without faces or material.
Json addVertices(Builder& builder, const Mesh& mesh, const Binding& binding, const Group& group, int uvSets) {
    const size_t count = group.end - group.begin;
    const auto run = [&](const auto& values) { return std::span(values).subspan(group.begin, count); };
    const auto addFloats = [&](const auto& values, int width) {
        return builder.addAccessor(bytesOf(values), Float, width, Target::Vertices);
    };
    Json primitive;
    Json& attributes = primitive["attributes"];
    attributes["POSITION"] = builder.addBounded(bytesOf(run(mesh.positions)), 3, Target::Vertices);
    if (!mesh.normals.empty()) {
        std::vector<Vec3> normals;
        normals.reserve(count);
        for (const Vec3& normal : run(mesh.normals))
            normals.push_back(normal.isZero() ? Vec3(0, 1, 0) : normal.normalized());
        attributes["NORMAL"] = addFloats(normals, 3);
        if (!mesh.tangents.empty()) attributes["TANGENT"] = addFloats(run(mesh.tangents), 4);
    }
    if (!mesh.colours.empty()) attributes["COLOR_0"] = addFloats(run(mesh.colours), 4);
    for (size_t set = 0; set < mesh.moreColours.size() && !mesh.colours.empty(); ++set)
        attributes["COLOR_" + std::to_string(set + 1)] = addFloats(run(mesh.moreColours[set]), 4);
    for (int set = 0; set < uvSets; ++set)
        attributes["TEXCOORD_" + std::to_string(set)] = set < countOf(mesh.uvSets)
                                                            ? addFloats(run(mesh.uvSets[set]), 2)
                                                            : addFloats(std::vector(count, Vec2(0, 0)), 2);
    for (const auto& [name, width, values, whole] : mesh.attributes)
        attributes[name.starts_with('_') ? name : "_" + name] =
            addFloats(std::span(values).subspan(static_cast<size_t>(group.begin) * width, count * width), width);
    if (!binding.placeInSkin.empty()) addInfluences(builder, attributes, binding, group);
    if (!mesh.morphTargets.empty()) primitive["targets"] = targetsOf(builder, mesh, group);
    return primitive;
}

/// KHR_materials_variants' mappings, by the material that they replace.
std::map<int, Json> mappingsOf(const Mesh& mesh) {
    std::map<std::pair<int, int>, Json> variants;
    for (const VariantMaterial& one : mesh.variants) variants[{one.material, one.replacement}].push_back(one.variant);
    std::map<int, Json> mappings;
    for (const auto& [materials, list] : variants)
        mappings[materials.first].push_back({{"material", materials.second}, {"variants", list}});
    return mappings;
}

void addNames(const Mesh& mesh, Json& json) {
    const auto anyNamed = [](const auto& names) { return std::ranges::count(names, "") < countOf(names); };
    if (anyNamed(mesh.uvSetNames)) json["extras"]["uvSetNames"] = mesh.uvSetNames;
    if (anyNamed(mesh.colourSetNames)) json["extras"]["colorSetNames"] = mesh.colourSetNames;
    Json record;
    bool isPlain = true;
    for (const WrittenShape& shape : shapesOf(mesh)) {
        json["extras"]["targetNames"].push_back(shape.name.empty() && shape.inBetweenOf >= 0
                                                    ? mesh.morphTargets[shape.inBetweenOf].name + "_" +
                                                          std::to_string(std::lround(100 * shape.fullAt))
                                                    : shape.name);
        record.push_back({{"fullAt", shape.fullAt}});
        if (shape.inBetweenOf >= 0) record.back()["of"] = shape.inBetweenOf;
        isPlain = isPlain && shape.fullAt == 1 && shape.inBetweenOf < 0;
    }
    if (!isPlain) json["extras"]["inBetweens"] = std::move(record);
}

} // namespace

std::vector<float> targetWeights(const Mesh& mesh, std::span<const float> weights) {
    std::vector<float> all(weights.begin(), weights.end());
    for (size_t index = 0; index < weights.size(); ++index) {
        const MorphTarget& target = mesh.morphTargets[index];
        if (target.inBetweens.empty() && target.fullAt == 1) continue;
        const auto shares = shapeShares(target, weights[index]);
        all[index] = shares.back();
        all.insert(all.end(), shares.begin(), shares.end() - 1);
    }
    return all;
}

int addMesh(Builder& builder, const Mesh& mesh, const Binding& binding, const std::vector<int>& uvSetsNeeded) {
    auto groups = groupsOf(mesh);
    assignVertices(groups, countOf(mesh.positions));
    int uvSets = countOf(mesh.uvSets);
    for (const Group& group : groups)
        if (group.material >= 0) uvSets = std::max(uvSets, uvSetsNeeded[group.material]);
    const auto mappings = mappingsOf(mesh);
    Json json{{"name", mesh.geometryName.empty() ? mesh.name : mesh.geometryName}}, vertices;
    for (const Group& group : groups) {
        if (vertices.is_null() || group.begin > 0) vertices = addVertices(builder, mesh, binding, group, uvSets);
        Json primitive = vertices;
        if (group.material >= 0) primitive["material"] = group.material;
        if (const auto found = mappings.find(group.material); found != mappings.end())
            primitive["extensions"]["KHR_materials_variants"]["mappings"] = found->second;
        if (group.triangles.empty())
            primitive["mode"] = 0;
        else
            primitive["indices"] = group.end - group.begin < 65535 ? addIndices<std::uint16_t>(builder, group)
                                                                   : addIndices<std::uint32_t>(builder, group);
        json["primitives"].push_back(std::move(primitive));
    }
    std::vector<float> weights;
    for (const MorphTarget& target : mesh.morphTargets) weights.push_back(target.weight);
    if (!weights.empty()) json["weights"] = arrayOf(targetWeights(mesh, weights));
    builder.putExtras(json, mesh.extras);
    if (!member(json, "extras").is_object() && json.contains("extras")) json["extras"] = {{"value", json["extras"]}};
    addNames(mesh, json);
    return builder.add("meshes", std::move(json));
}

} // namespace marrow::io::gltf
