#include "core/io/gltf/builder.h"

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

void addInfluences(Builder& builder, Json& attributes, const Weights& weights, int first, int count) {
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
                joints[4 * vertex + slot % 4] = static_cast<std::uint16_t>(row[slot].joint);
                shares[4 * vertex + slot % 4] = static_cast<float>(row[slot].weight / total);
            }
        }
        attributes["JOINTS_" + std::to_string(set)] =
            builder.addAccessor(bytesOf(joints), UnsignedShort, 4, Target::Vertices);
        attributes["WEIGHTS_" + std::to_string(set)] = builder.addAccessor(bytesOf(shares), Float, 4, Target::Vertices);
    }
}

/// Sparse where most vertices stay put.
int addOffsets(Builder& builder, std::span<const Vec3> offsets) {
    std::vector<std::uint32_t> places;
    std::vector<Vec3> values;
    Box bounds(Vec3::Zero());
    for (size_t vertex = 0; vertex < offsets.size(); ++vertex) {
        if (vertex > 0 && offsets[vertex].isZero(0)) continue;
        places.push_back(static_cast<std::uint32_t>(vertex));
        values.push_back(offsets[vertex]);
        bounds.extend(offsets[vertex]);
    }
    if (2 * places.size() > offsets.size()) return builder.addBounded(bytesOf(offsets), 3, Target::Vertices);
    Json sparse{{"count", places.size()}};
    sparse["indices"] = {{"bufferView", builder.addView(bytesOf(places), Target::None)},
                         {"componentType", int{UnsignedInt}}};
    sparse["values"] = {{"bufferView", builder.addView(bytesOf(values), Target::None)}};
    return builder.add("accessors", {{"componentType", int{Float}},
                                     {"count", offsets.size()},
                                     {"type", "VEC3"},
                                     {"min", arrayOf(bounds.min())},
                                     {"max", arrayOf(bounds.max())},
                                     {"sparse", sparse}});
}

/// A primitive without faces or material.
Json addVertices(Builder& builder, const Rig& rig, const Mesh& mesh, int firstVertex, const Group& group, int uvSets) {
    const int count = group.end - group.begin;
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
    }
    if (!mesh.colours.empty()) attributes["COLOR_0"] = addFloats(run(mesh.colours), 4);
    for (int set = 0; set < uvSets; ++set)
        attributes["TEXCOORD_" + std::to_string(set)] = set < countOf(mesh.uvSets)
                                                            ? addFloats(run(mesh.uvSets[set]), 2)
                                                            : addFloats(std::vector(count, Vec2(0, 0)), 2);
    if (rig.weights) addInfluences(builder, attributes, *rig.weights, firstVertex + group.begin, count);
    for (const MorphTarget& target : mesh.morphTargets) {
        const auto addDense = [&](const std::vector<Vec3>& values) {
            std::vector<Vec3> dense(mesh.positions.size(), Vec3::Zero());
            for (size_t at = 0; at < values.size(); ++at) dense[target.offsets.vertices[at]] = values[at];
            return addOffsets(builder, run(dense));
        };
        Json entry{{"POSITION", addDense(target.offsets.positions)}};
        if (!target.offsets.normals.empty() && !mesh.normals.empty())
            entry["NORMAL"] = addDense(target.offsets.normals);
        primitive["targets"].push_back(std::move(entry));
    }
    return primitive;
}

} // namespace

int addMesh(Builder& builder, const Rig& rig, const Mesh& mesh, int firstVertex, const std::vector<int>& uvSetsNeeded) {
    auto groups = groupsOf(mesh);
    assignVertices(groups, countOf(mesh.positions));
    int uvSets = countOf(mesh.uvSets);
    for (const Group& group : groups)
        if (group.material >= 0) uvSets = std::max(uvSets, uvSetsNeeded[group.material]);
    Json json{{"name", mesh.name}}, vertices;
    for (const Group& group : groups) {
        if (vertices.is_null() || group.begin > 0)
            vertices = addVertices(builder, rig, mesh, firstVertex, group, uvSets);
        Json primitive = vertices;
        if (group.material >= 0) primitive["material"] = group.material;
        if (group.triangles.empty())
            primitive["mode"] = 0;
        else
            primitive["indices"] = group.end - group.begin < 65535 ? addIndices<std::uint16_t>(builder, group)
                                                                   : addIndices<std::uint32_t>(builder, group);
        json["primitives"].push_back(std::move(primitive));
    }
    for (const MorphTarget& target : mesh.morphTargets) {
        json["weights"].push_back(target.weight);
        json["extras"]["targetNames"].push_back(target.name);
    }
    return builder.add("meshes", std::move(json));
}

} // namespace marrow::io::gltf
