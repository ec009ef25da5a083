#include "core/io/common/refusal.h"
#include "core/io/gltf/draco.h"
#include "core/io/gltf/read_scene.h"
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

/// The sets called `name`0, `name`1 and so on, from `firstSet`.
template <class T>
void appendSets(std::vector<std::vector<T>>& sets, size_t first, const Primitive& primitive, const char* name,
                size_t firstSet, float otherwise) {
    for (size_t set = 0; primitive.has(numbered(name, firstSet + set)); ++set) {
        if (set == sets.size()) sets.emplace_back();
        appendAt(sets[set], first, primitive.attribute(numbered(name, firstSet + set), T::SizeAtCompileTime),
                 otherwise);
    }
}

/// Those whose names start with an underscore are the artist's own.
void appendOwnAttributes(Mesh& mesh, size_t first, const File& file, const Primitive& primitive, const Json& json) {
    for (const auto& item : member(json, "attributes").items()) {
        if (!item.key().starts_with('_')) continue;
        const Json& accessor = file.entry("accessors", item.value());
        const std::string type = textOr(accessor, "type");
        if (type.starts_with("MAT")) continue;
        auto own = std::ranges::find(mesh.attributes, item.key(), &Attribute::name);
        if (own == mesh.attributes.end())
            own = mesh.attributes.insert(
                own, {item.key(),
                      widthOf(type),
                      {},
                      sizeOr(accessor, "componentType") != Float && member(accessor, "normalized") != true});
        const auto values = primitive.attribute(item.key(), own->width);
        own->values.resize(first * own->width);
        own->values.insert(own->values.end(), values.begin(), values.end());
    }
}

/// The work follows the offsets that the file holds, however many vertices there are.
void appendOffsets(Offsets& all, int first, File& file, const Json& target, size_t count) {
    const std::array kinds{std::pair{"POSITION", &Offsets::positions}, std::pair{"NORMAL", &Offsets::normals},
                           std::pair{"TANGENT", &Offsets::tangents}};
    std::array<Offsets, 3> given;
    std::vector<int> moved;
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        const Json& accessor = member(target, kinds[kind].first);
        if (accessor.is_null()) continue;
        if (file.count(accessor) != count) refuseDamaged("accessor.count");
        given[kind] = file.offsets(accessor);
        std::vector<int> both;
        std::ranges::set_union(moved, given[kind].vertices, std::back_inserter(both));
        moved = std::move(both);
    }
    const size_t before = all.vertices.size();
    for (const int vertex : moved) all.vertices.push_back(first + vertex);
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        std::vector<Vec3>& values = all.*kinds[kind].second;
        if (kind > 0 && values.empty() && given[kind].vertices.empty()) continue;
        values.resize(all.vertices.size(), Vec3::Zero());
        for (size_t from = 0, to = 0; from < given[kind].vertices.size(); ++to)
            if (moved[to] == given[kind].vertices[from]) values[before + to] = given[kind].positions[from++];
    }
}

void appendVertices(Part& part, File& file, const Primitive& primitive, const Json& json) {
    Mesh& mesh = part.mesh;
    const size_t first = mesh.positions.size();
    checkMeshSize(static_cast<double>(first + primitive.count()), 0);
    appendAt(mesh.positions, first, primitive.attribute("POSITION", 3));
    if (primitive.has("NORMAL")) appendAt(mesh.normals, first, primitive.attribute("NORMAL", 3));
    if (primitive.has("TANGENT")) appendAt(mesh.tangents, first, primitive.attribute("TANGENT", 4));
    if (primitive.has("COLOR_0")) {
        appendAt(mesh.colours, first, primitive.attribute("COLOR_0", 4), 1);
        appendSets(mesh.moreColours, first, primitive, "COLOR_", 1, 1);
    }
    appendSets(mesh.uvSets, first, primitive, "TEXCOORD_", 0, 0);
    appendOwnAttributes(mesh, first, file, primitive, json);
    appendInfluences(part, first, primitive);
    const Json& targets = list(json, "targets");
    mesh.morphTargets.resize(std::max(mesh.morphTargets.size(), targets.size()));
    for (size_t index = 0; index < targets.size(); ++index)
        appendOffsets(mesh.morphTargets[index].offsets, static_cast<int>(first), file, targets[index],
                      primitive.count());
}

void completeAttributes(Mesh& mesh) {
    const size_t count = mesh.positions.size();
    if (!mesh.normals.empty()) mesh.normals.resize(count, Vec3::Zero());
    if (!mesh.tangents.empty()) mesh.tangents.resize(count, Vec4::Zero());
    if (!mesh.colours.empty()) mesh.colours.resize(count, Vec4::Ones());
    for (auto& colours : mesh.moreColours) colours.resize(count, Vec4::Ones());
    for (auto& uvs : mesh.uvSets) uvs.resize(count, Vec2::Zero());
    for (Attribute& attribute : mesh.attributes) attribute.values.resize(count * attribute.width);
    for (MorphTarget& target : mesh.morphTargets)
        for (auto* values : {&target.offsets.normals, &target.offsets.tangents})
            if (!values->empty()) values->resize(target.offsets.vertices.size(), Vec3::Zero());
}

/// Takes a list of names out of `extras`, where glTF's writers keep those that it has no field for.
std::vector<std::string> takeNames(Json& extras, const char* key) {
    std::vector<std::string> names;
    if (!member(extras, key).is_array()) return names;
    for (const Json& name : member(extras, key)) names.push_back(name.is_string() ? name.get<std::string>() : "");
    extras.erase(key);
    return names;
}

/// The properties of a mesh's first primitive count as the mesh's.
void readExtras(Mesh& mesh, const Json& json) {
    Json extras = member(json, "extras");
    const Json& primitives = list(json, "primitives");
    if (!primitives.empty() && member(primitives[0], "extras").is_object() && (extras.is_object() || extras.is_null()))
        for (const auto& item : member(primitives[0], "extras").items()) extras.emplace(item.key(), item.value());
    const auto names = takeNames(extras, "targetNames");
    for (size_t index = 0; index < mesh.morphTargets.size(); ++index)
        mesh.morphTargets[index].name =
            index < names.size() && !names[index].empty() ? names[index] : numbered("target_", index);
    mesh.uvSetNames = takeNames(extras, "uvSetNames");
    mesh.colourSetNames = takeNames(extras, "colorSetNames");
    mesh.extras = {textOf(extras), extrasOf(json).gltf};
}

/// A mesh's variants go by material, so primitives that share one but differ in their variants each get a copy of it.
class Materials {
public:
    Materials(Model& model, Mesh& mesh, size_t given) : model_(model), mesh_(mesh), given_(given) {}

    int of(const Json& primitive) {
        const Json &index = member(primitive, "material"),
                   &mappings = list(extension(primitive, "KHR_materials_variants"), "mappings");
        const int base = index.is_null() || index == -1 ? -1 : indexBelow(index, given_);
        auto& known = known_[base];
        const auto [entry, isNew] = known.try_emplace(mappings, base);
        if (!isNew || (base < 0 && mappings.empty())) return entry->second;
        if (base < 0 || known.size() > 1) {
            entry->second = countOf(model_.materials);
            model_.materials.push_back(base < 0 ? Material{.name = "default"} : Material(model_.materials[base]));
        }
        for (const Json& mapping : mappings)
            for (const Json& variant : list(mapping, "variants"))
                mesh_.variants.push_back({indexBelow(variant, model_.asset.variants.size()), entry->second,
                                          indexBelow(member(mapping, "material"), given_)});
        return entry->second;
    }

private:
    Model& model_;
    Mesh& mesh_;
    size_t given_;
    std::map<int, std::map<Json, int>> known_;
};

} // namespace

std::string vertexRunOf(const Json& primitive) {
    return textOf(member(primitive, "attributes")) + textOf(member(primitive, "targets")) +
           textOf(extension(primitive, "KHR_draco_mesh_compression"));
}

void readMorphWeights(const Json& owner, Mesh& mesh) {
    const Json& weights = list(owner, "weights");
    for (size_t index = 0; index < std::min(weights.size(), mesh.morphTargets.size()); ++index)
        if (weights[index].is_number()) mesh.morphTargets[index].weight = weights[index].get<float>();
}

Part readMesh(File& file, const Json& json, Model& model, const Progress& progress) {
    Part part;
    Mesh& mesh = part.mesh;
    mesh.geometryName = textOr(json, "name");
    const Json& primitives = list(json, "primitives");
    bool hasFaces = false;
    for (const Json& primitive : primitives) {
        hasFaces = hasFaces || sizeOr(primitive, "mode", Triangles) >= Triangles;
        while (member(primitive, "attributes").contains(numbered("JOINTS_", part.slots / 4))) part.slots += 4;
    }
    std::map<std::string, int> firstVertexOf;
    Materials materials(model, mesh, list(file.root(), "materials").size());
    for (const Json& given : primitives) {
        if (!member(given, "attributes").contains("POSITION")) continue;
        if (const size_t mode = sizeOr(given, "mode", Triangles); mode < Triangles && (hasFaces || mode != Points)) {
            progress.warn(
                Message::tr("The lines and loose points of the mesh %1 were left out.").arg(mesh.geometryName));
            continue;
        }
        const Primitive primitive(file, given);
        const auto [first, isNew] = firstVertexOf.try_emplace(vertexRunOf(given), countOf(mesh.positions));
        if (isNew) appendVertices(part, file, primitive, given);
        const auto corners = primitive.corners();
        checkMeshSize(0, static_cast<double>(mesh.corners.size() + corners.size()) / 3);
        for (const int corner : corners) mesh.corners.push_back(first->second + corner);
        mesh.faceMaterials.resize(mesh.faceCount(), materials.of(given));
    }
    completeAttributes(mesh);
    readExtras(mesh, json);
    readMorphWeights(json, mesh);
    return part;
}

} // namespace marrow::io::gltf
