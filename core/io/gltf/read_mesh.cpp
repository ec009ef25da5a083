#include "core/io/common/refusal.h"
#include "core/io/gltf/draco.h"
#include "core/io/gltf/file.h"
#include "core/model/morph.h"

#include <climits>
#include <numeric>

namespace marrow::io::gltf {
namespace {

enum Mode { Points, Triangles = 4, Strip, Fan };

/// The vertices and faces of one primitive, packed or not.
class Primitive {
public:
    Primitive(File& file, const Json& json) : file_(file), json_(json), attributes_(member(json, "attributes")) {
        const Json& packing = extension(json, "KHR_draco_mesh_compression");
        if (packing.is_object()) draco_.emplace(file.view(member(packing, "bufferView")));
        packed_ = &member(packing, "attributes");
        count_ = draco_ ? draco_->vertexCount() : file.count(member(attributes_, "POSITION"));
        const Json& positions = file.entry("accessors", member(attributes_, "POSITION"));
        if (!draco_ && !positions.contains("bufferView") && !positions.contains("sparse")) refuseDamaged("POSITION");
    }

    [[nodiscard]] size_t count() const { return count_; }
    [[nodiscard]] bool has(const std::string& name) const { return attributes_.contains(name); }

    [[nodiscard]] std::vector<float> attribute(const std::string& name, int width) const {
        const Json& accessor = member(attributes_, name.c_str());
        if (!draco_ || !packed_->contains(name)) return perVertex(accessor, width);
        return draco_->floats(indexBelow(member(*packed_, name.c_str()), INT_MAX), width,
                              member(file_.entry("accessors", accessor), "normalized") == true);
    }

    [[nodiscard]] std::vector<float> perVertex(const Json& accessor, int width) const {
        if (file_.count(accessor) != count_) refuseDamaged("accessor.count");
        return file_.floats(accessor, width);
    }

    [[nodiscard]] std::vector<int> corners() const {
        const size_t mode = sizeOr(json_, "mode", Triangles);
        if (mode == Points) return {};
        std::vector<int> given;
        if (draco_) {
            given = draco_->corners();
        } else if (json_.contains("indices")) {
            given = file_.indices(member(json_, "indices"));
        } else {
            given.resize(count_);
            std::iota(given.begin(), given.end(), 0);
        }
        for (const int index : given)
            if (static_cast<size_t>(index) >= count_) refuseIndex();
        if (mode == Triangles || draco_) {
            given.resize(given.size() / 3 * 3);
            return given;
        }
        std::vector<int> corners;
        for (size_t at = 2; at < given.size(); ++at) {
            if (mode == Fan) corners.insert(corners.end(), {given[0], given[at - 1], given[at]});
            if (mode == Strip)
                corners.insert(corners.end(), {given[at - 2 + at % 2], given[at - 1 - at % 2], given[at]});
        }
        return corners;
    }

private:
    File& file_;
    const Json &json_, &attributes_, *packed_;
    std::optional<DracoMesh> draco_;
    size_t count_ = 0;
};

/// Appends after `first` values, making up for earlier primitives that lacked the attribute.
template <class T>
void appendAt(std::vector<T>& values, size_t first, const std::vector<float>& numbers, float otherwise = 0) {
    values.resize(first, T::Constant(otherwise));
    values.resize(first + numbers.size() / T::SizeAtCompileTime);
    if (!numbers.empty()) std::ranges::copy(numbers, values[first].data());
}

std::string numbered(const char* name, size_t set) {
    return name + std::to_string(set);
}

void appendInfluences(Part& part, size_t first, const Primitive& primitive) {
    part.influences.resize((first + primitive.count()) * part.slots);
    for (int set = 0; set < part.slots / 4 && primitive.has(numbered("JOINTS_", set)); ++set) {
        const auto joints = primitive.attribute(numbered("JOINTS_", set), 4);
        const auto weights = primitive.attribute(numbered("WEIGHTS_", set), 4);
        for (size_t at = 0; at < joints.size(); ++at)
            part.influences[(first + at / 4) * part.slots + 4 * set + at % 4] = {
                std::abs(joints[at]) < 1e6f ? static_cast<int>(joints[at]) : -1, weights[at]};
    }
}

void appendVertices(Part& part, const Primitive& primitive, const Json& targets) {
    Mesh& mesh = part.mesh;
    const size_t first = mesh.positions.size();
    checkMeshSize(static_cast<double>(first + primitive.count()) * static_cast<double>(1 + targets.size()), 0);
    appendAt(mesh.positions, first, primitive.attribute("POSITION", 3));
    if (primitive.has("NORMAL")) appendAt(mesh.normals, first, primitive.attribute("NORMAL", 3));
    if (primitive.has("COLOR_0")) appendAt(mesh.colours, first, primitive.attribute("COLOR_0", 4), 1);
    for (size_t set = 0; primitive.has(numbered("TEXCOORD_", set)); ++set) {
        if (set == mesh.uvSets.size()) mesh.uvSets.emplace_back();
        appendAt(mesh.uvSets[set], first, primitive.attribute(numbered("TEXCOORD_", set), 2));
    }
    appendInfluences(part, first, primitive);
    for (size_t index = 0; index < targets.size(); ++index) {
        if (index == mesh.morphTargets.size()) mesh.morphTargets.emplace_back();
        std::vector<Vec3> positions, normals;
        if (const Json& offsets = member(targets[index], "POSITION"); !offsets.is_null())
            appendAt(positions, 0, primitive.perVertex(offsets, 3));
        if (const Json& offsets = member(targets[index], "NORMAL"); !offsets.is_null())
            appendAt(normals, 0, primitive.perVertex(offsets, 3));
        positions.resize(primitive.count(), Vec3::Zero());
        const Offsets own = sparseOffsets(positions, normals);
        Offsets& all = mesh.morphTargets[index].offsets;
        if (!own.normals.empty()) all.normals.resize(all.vertices.size(), Vec3::Zero());
        for (const int vertex : own.vertices) all.vertices.push_back(static_cast<int>(first) + vertex);
        all.positions.insert(all.positions.end(), own.positions.begin(), own.positions.end());
        all.normals.insert(all.normals.end(), own.normals.begin(), own.normals.end());
    }
}

void completeAttributes(Mesh& mesh) {
    const size_t count = mesh.positions.size();
    if (!mesh.normals.empty()) mesh.normals.resize(count, Vec3::Zero());
    if (!mesh.colours.empty()) mesh.colours.resize(count, Vec4::Ones());
    for (auto& uvs : mesh.uvSets) uvs.resize(count, Vec2::Zero());
    for (MorphTarget& target : mesh.morphTargets)
        if (!target.offsets.normals.empty())
            target.offsets.normals.resize(target.offsets.vertices.size(), Vec3::Zero());
}

void nameTargets(Mesh& mesh, const Json& json) {
    if (mesh.morphTargets.empty()) return;
    const Json& owner = member(json, "extras").contains("targetNames") ? json : list(json, "primitives")[0];
    const Json &names = member(member(owner, "extras"), "targetNames"), &weights = list(json, "weights");
    for (size_t index = 0; index < mesh.morphTargets.size(); ++index) {
        MorphTarget& target = mesh.morphTargets[index];
        const bool isNamed = names.is_array() && index < names.size() && names[index].is_string();
        target.name = isNamed ? names[index].get<std::string>() : numbered("target_", index);
        if (index < weights.size() && weights[index].is_number()) target.weight = weights[index].get<float>();
    }
}

} // namespace

Part readMesh(File& file, const Json& json, const Progress& progress) {
    Part part;
    Mesh& mesh = part.mesh;
    mesh.name = textOr(json, "name");
    const Json& primitives = list(json, "primitives");
    bool hasFaces = false;
    for (const Json& primitive : primitives) {
        hasFaces = hasFaces || sizeOr(primitive, "mode", Triangles) >= Triangles;
        while (member(primitive, "attributes").contains(numbered("JOINTS_", part.slots / 4))) part.slots += 4;
    }
    std::map<std::string, int> firstVertexOf; // Primitives that name the same accessors share their vertices.
    for (const Json& given : primitives) {
        if (!member(given, "attributes").contains("POSITION")) continue;
        if (const size_t mode = sizeOr(given, "mode", Triangles); mode < Triangles && (hasFaces || mode != Points)) {
            progress.warn(Message::tr("The lines and loose points of the mesh %1 were left out.").arg(mesh.name));
            continue;
        }
        const Primitive primitive(file, given);
        const Json& targets = list(given, "targets");
        const std::string key =
            member(given, "attributes").dump() + targets.dump() + extension(given, "KHR_draco_mesh_compression").dump();
        const auto [first, isNew] = firstVertexOf.try_emplace(key, countOf(mesh.positions));
        if (isNew) appendVertices(part, primitive, targets);
        const auto corners = primitive.corners();
        checkMeshSize(0, static_cast<double>(mesh.corners.size() + corners.size()) / 3);
        for (const int corner : corners) mesh.corners.push_back(first->second + corner);
        const Json& material = member(given, "material");
        const bool hasMaterial = !material.is_null() && material != -1;
        mesh.faceMaterials.resize(mesh.faceCount(),
                                  hasMaterial ? indexBelow(material, list(file.root(), "materials").size()) : -1);
    }
    completeAttributes(mesh);
    nameTargets(mesh, json);
    return part;
}

} // namespace marrow::io::gltf
