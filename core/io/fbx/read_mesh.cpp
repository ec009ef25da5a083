#include "core/io/common/refusal.h"
#include "core/io/common/seams.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/objects.h"
#include "core/model/image.h"

namespace marrow::io::fbx {
namespace {

template <class T>
std::vector<T> vectorsOf(const Record& record) {
    const auto numbers = record.array<float>();
    std::vector<T> vectors(numbers.size() / T::SizeAtCompileTime);
    if (!vectors.empty()) std::copy_n(numbers.begin(), vectors.size() * T::SizeAtCompileTime, vectors[0].data());
    return vectors;
}

/// Where each face that was kept comes in the file, which counts those of one or two corners too.
struct FaceOrigin {
    int polygon, firstCorner;
};

std::vector<FaceOrigin> readFaces(const Record& geometry, Mesh& mesh) {
    const auto indices = geometry["PolygonVertexIndex"].array<int>();
    std::vector<FaceOrigin> origins;
    mesh.corners.reserve(indices.size());
    FaceOrigin origin{0, 0};
    for (int at = 0; at < countOf(indices); ++at) {
        mesh.corners.push_back(indices[at] < 0 ? ~indices[at] : indices[at]);
        if (mesh.corners.back() >= countOf(mesh.positions)) refuseIndex();
        if (indices[at] >= 0 && at + 1 < countOf(indices)) continue;
        if (closeFace(mesh, mesh.corners.size() - (at + 1 - origin.firstCorner))) origins.push_back(origin);
        origin = {origin.polygon + 1, at + 1};
    }
    return origins;
}

bool isByPoint(const Record& element) {
    const std::string_view mapping = element["MappingInformationType"].text();
    return mapping.starts_with("ByVert") || mapping == "ByControlPoint";
}

/// A layer element's value for every point, if it is mapped by point, or else for every corner. Empty if it has none.
template <class T>
std::vector<T> readElement(const Record& element, const char* name, const char* indexName, const Mesh& mesh,
                           const std::vector<FaceOrigin>& origins) {
    const auto values = vectorsOf<T>(element[name]);
    const bool indexed = element["ReferenceInformationType"].text().starts_with("Index") && element[indexName];
    const auto indices = element[indexName].array<int>();
    const std::string_view mapping = element["MappingInformationType"].text();
    const auto valueAt = [&](size_t at) -> T {
        if (indexed) at = at < indices.size() ? indices[at] : -1;
        return at < values.size() ? values[at] : T::Zero();
    };
    std::vector<T> found;
    if (values.empty()) return found;
    if (isByPoint(element)) {
        for (size_t point = 0; point < mesh.positions.size(); ++point) found.push_back(valueAt(point));
        return found;
    }
    const bool byCorner = mapping == "ByPolygonVertex", byFace = mapping == "ByPolygon";
    found.reserve(mesh.corners.size());
    for (int face = 0; face < mesh.faceCount(); ++face)
        for (size_t corner = 0; corner < mesh.face(face).size(); ++corner)
            found.push_back(valueAt(byCorner ? origins[face].firstCorner + corner
                                    : byFace ? origins[face].polygon
                                             : 0));
    return found;
}

void readAttributes(const Record& geometry, const std::vector<FaceOrigin>& origins, Mesh& mesh) {
    CornerValues values;
    const Record &normals = geometry["LayerElementNormal"], &colours = geometry["LayerElementColor"];
    (isByPoint(normals) ? mesh.normals : values.normals) =
        readElement<Vec3>(normals, "Normals", "NormalsIndex", mesh, origins);
    (isByPoint(colours) ? mesh.colours : values.colours) =
        readElement<Vec4>(colours, "Colors", "ColorIndex", mesh, origins);
    for (const Record& element : geometry.children) {
        if (element.name != "LayerElementUV") continue;
        auto uvs = readElement<Vec2>(element, "UV", "UVIndex", mesh, origins);
        if (uvs.empty() || mesh.corners.empty()) continue;
        for (Vec2& uv : uvs) uv.y() = 1 - uv.y();
        auto& set = values.uvSets.emplace_back();
        if (!isByPoint(element))
            set = std::move(uvs);
        else
            for (const int point : mesh.corners) set.push_back(uvs[point]);
    }
    attachCornerValues(mesh, values);
    for (Vec4& colour : mesh.colours)
        for (float& channel : colour.head<3>()) channel = linearFromSrgb(channel);
}

void readFaceMaterials(Reading& reading, const Object& node, const Record& geometry,
                       const std::vector<FaceOrigin>& origins, Mesh& mesh) {
    std::vector<int> materials;
    for (const Object* material : node.childrenOf("Material")) materials.push_back(reading.materialOf[material]);
    if (materials.empty()) return;
    const Record& element = geometry["LayerElementMaterial"];
    const auto slots = element["Materials"].array<int>();
    const bool allSame = element["MappingInformationType"].text() == "AllSame";
    for (const FaceOrigin& origin : origins) {
        const size_t at = allSame ? 0 : origin.polygon, slot = at < slots.size() ? slots[at] : 0;
        mesh.faceMaterials.push_back(slot < materials.size() ? materials[slot] : -1);
    }
}

void readSkin(Reading& reading, const Object& deformer, size_t points, Part& part) {
    Skin skin;
    std::vector<std::pair<int, Influence>> entries;
    std::vector<int> counts(points);
    for (const Object* cluster : deformer.childrenOf("Deformer", "Cluster")) {
        const auto joints = cluster->childrenOf("Model");
        if (joints.empty()) continue;
        const auto members = cluster->record["Indexes"].array<int>();
        const auto shares = cluster->record["Weights"].array<float>();
        for (size_t at = 0; at < std::min(members.size(), shares.size()); ++at) {
            if (static_cast<size_t>(members[at]) >= points) refuseIndex();
            if (shares[at] == 0) continue;
            entries.push_back({members[at], {countOf(skin.nodes), shares[at]}});
            part.slots = std::max(part.slots, ++counts[members[at]]);
        }
        skin.nodes.push_back(reading.nodeOf[joints[0]]);
        skin.inverseBinds.push_back(readMatrix(cluster->record["Transform"]));
        skin.bindFrames.push_back(readMatrix(cluster->record["TransformLink"]));
    }
    if (skin.nodes.empty()) return;
    checkJointCount(std::max(countOf(skin.nodes), part.slots));
    part.influences.resize(points * part.slots);
    for (const auto& [point, influence] : entries)
        part.influences[static_cast<size_t>(point) * part.slots + --counts[point]] = influence;
    if (part.slots > 0) extendToCopies(part.influences, part.mesh, part.slots);
    part.skin = countOf(reading.model.skins);
    reading.model.skins.push_back(std::move(skin));
}

/// Of a channel with in-between shapes, the full one.
MorphTarget readMorphTarget(const Object& channel, const Record& shape, const CopiesOf& copies) {
    MorphTarget target{channel.name()};
    const Record& percent = channel.record["DeformPercent"];
    target.weight = (percent ? static_cast<float>(percent.number()) : channel.number("DeformPercent")) / 100;
    Offsets& offsets = target.offsets;
    offsets = {shape["Indexes"].array<int>(), vectorsOf<Vec3>(shape["Vertices"]), vectorsOf<Vec3>(shape["Normals"])};
    const size_t count = std::min(offsets.vertices.size(), offsets.positions.size());
    const bool turns = offsets.normals.size() == offsets.positions.size() &&
                       std::ranges::any_of(offsets.normals, [](const Vec3& turn) { return !turn.isZero(0); });
    offsets.vertices.resize(count);
    offsets.positions.resize(count);
    offsets.normals.resize(turns ? count : 0);
    copies.extend(offsets);
    return target;
}

} // namespace

void readPart(Reading& reading, const Object& node, const Object& geometry) {
    Part part{.node = reading.nodeOf[&node]};
    Mesh& mesh = part.mesh;
    mesh.name = node.name();
    mesh.positions = vectorsOf<Vec3>(geometry.record["Vertices"]);
    const size_t points = mesh.positions.size();
    const auto origins = readFaces(geometry.record, mesh);
    readAttributes(geometry.record, origins, mesh);
    readFaceMaterials(reading, node, geometry.record, origins, mesh);
    if (const auto skins = geometry.childrenOf("Deformer", "Skin"); !skins.empty())
        readSkin(reading, *skins[0], points, part);
    const CopiesOf copies(mesh);
    for (const Object* blend : geometry.childrenOf("Deformer", "BlendShape")) {
        for (const Object* channel : blend->childrenOf("Deformer", "BlendShapeChannel")) {
            const auto shapes = channel->childrenOf("Geometry", "Shape");
            if (shapes.empty()) continue;
            checkMeshSize(static_cast<double>(mesh.positions.size() * (mesh.morphTargets.size() + 1)), 0);
            reading.targetsOf.insert({channel, {countOf(reading.model.parts), countOf(mesh.morphTargets)}});
            mesh.morphTargets.push_back(readMorphTarget(*channel, shapes.back()->record, copies));
        }
    }
    const Affine geometric = matrixOf({fromEuler(node.vector("GeometricRotation")), node.vector("GeometricTranslation"),
                                       node.vector("GeometricScaling", 1)});
    if (!geometric.matrix().isIdentity(0)) transform(mesh, geometric);
    reading.model.parts.push_back(std::move(part));
}

} // namespace marrow::io::fbx
