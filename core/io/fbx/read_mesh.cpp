#include "core/io/common/refusal.h"
#include "core/io/common/seams.h"
#include "core/io/common/text.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/properties.h"
#include "core/model/image.h"

namespace marrow::io::fbx {
namespace {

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

/// As `readElement`, but always for every corner.
template <class T>
std::vector<T> readCorners(const Record& element, const char* name, const char* indexName, const Mesh& mesh,
                           const std::vector<FaceOrigin>& origins) {
    auto values = readElement<T>(element, name, indexName, mesh, origins);
    if (values.empty() || !isByPoint(element)) return values;
    std::vector<T> corners;
    corners.reserve(mesh.corners.size());
    for (const int point : mesh.corners) corners.push_back(values[point]);
    return corners;
}

/// Those of the first UV set, for every corner. The binormals give their handedness.
std::vector<Vec4> readTangents(const Record& geometry, const std::vector<FaceOrigin>& origins, const Mesh& mesh) {
    const auto along = readCorners<Vec3>(geometry["LayerElementTangent"], "Tangents", "TangentsIndex", mesh, origins);
    if (along.empty()) return {};
    const auto normals = readCorners<Vec3>(geometry["LayerElementNormal"], "Normals", "NormalsIndex", mesh, origins);
    const auto across =
        readCorners<Vec3>(geometry["LayerElementBinormal"], "Binormals", "BinormalsIndex", mesh, origins);
    std::vector<Vec4> tangents;
    for (size_t at = 0; at < normals.size(); ++at) {
        const bool isMirrored = !across.empty() && normals[at].cross(along[at]).dot(across[at]) < 0;
        tangents.emplace_back(along[at].x(), along[at].y(), along[at].z(), isMirrored ? -1 : 1);
    }
    return tangents;
}

void readAttributes(const Record& geometry, const std::vector<FaceOrigin>& origins, Mesh& mesh) {
    CornerValues values;
    const Record& normals = geometry["LayerElementNormal"];
    (isByPoint(normals) ? mesh.normals : values.normals) =
        readElement<Vec3>(normals, "Normals", "NormalsIndex", mesh, origins);
    values.tangents = readTangents(geometry, origins, mesh);
    for (const Record& element : geometry.children) {
        if (element.name == "LayerElementUV") {
            auto uvs = readCorners<Vec2>(element, "UV", "UVIndex", mesh, origins);
            if (uvs.empty()) continue;
            for (Vec2& uv : uvs) uv.y() = 1 - uv.y();
            values.uvSets.push_back(std::move(uvs));
            mesh.uvSetNames.push_back(asUtf8(element["Name"].unescapedText()));
        } else if (element.name == "LayerElementColor") {
            const bool isFirst = mesh.colourSetNames.empty();
            auto colours =
                (isFirst ? readElement<Vec4> : readCorners<Vec4>)(element, "Colors", "ColorIndex", mesh, origins);
            if (colours.empty()) continue;
            (!isFirst             ? values.moreColours.emplace_back()
             : isByPoint(element) ? mesh.colours
                                  : values.colours) = std::move(colours);
            mesh.colourSetNames.push_back(asUtf8(element["Name"].unescapedText()));
        }
    }
    attachCornerValues(mesh, values);
    for (int set = -1; set < countOf(mesh.moreColours); ++set)
        for (Vec4& colour : set < 0 ? mesh.colours : mesh.moreColours[set])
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

} // namespace

void chargePart(Reading& reading, const Object& geometry) {
    Budget& budget = reading.source.budget;
    const double points = geometry.record["Vertices"].length() / 3,
                 corners = geometry.record["PolygonVertexIndex"].length();
    budget.addMesh(points, corners / 3);
    // One element is unpacked at a time, but each that is kept has a value for every corner until the seams are split.
    double longest = 0, sets = 0;
    for (const Record& element : geometry.record.children) {
        for (const Record& array : element.children) longest = std::max(longest, array.length());
        sets += element.name == "LayerElementUV" || element.name == "LayerElementColor";
    }
    budget.addBytes(longest * sizeof(float) + std::max(sets - 2, 0.0) * std::max(points, corners) * sizeof(Vec4));
    for (const Object* deformer : geometry.childrenOf("Deformer")) {
        for (const Object* part : deformer->childrenOf("Deformer")) {
            budget.addBytes(sizeof(MorphTarget) + sizeof(Influence) * std::max(part->record["Indexes"].length(),
                                                                               part->record["Weights"].length()));
            for (const Object* shape : part->childrenOf("Geometry", "Shape")) {
                budget.addBytes(sizeof(InBetween));
                budget.addMorphOffsets(
                    std::max({shape->record["Indexes"].length(), shape->record["Vertices"].length() / 3,
                              shape->record["Normals"].length() / 3}));
            }
        }
    }
}

void readPart(Reading& reading, const Object& node, const Object& geometry) {
    Part part{.node = reading.nodeOf[&node]};
    Mesh& mesh = part.mesh;
    mesh.name = node.name();
    if (geometry.name() != mesh.name) mesh.geometryName = asUtf8(geometry.name());
    mesh.extras = userPropertiesOf(geometry);
    mesh.positions = vectorsOf<Vec3>(geometry.record["Vertices"]);
    const size_t points = mesh.positions.size();
    const auto origins = readFaces(geometry.record, mesh);
    readAttributes(geometry.record, origins, mesh);
    readFaceMaterials(reading, node, geometry.record, origins, mesh);
    if (const auto skins = geometry.childrenOf("Deformer", "Skin"); !skins.empty())
        readSkin(reading, *skins[0], points, part);
    const CopiesOf copies(mesh);
    readMorphTargets(reading, geometry, mesh);
    const Affine geometric = matrixOf({fromEuler(node.vector("GeometricRotation")), node.vector("GeometricTranslation"),
                                       node.vector("GeometricScaling", 1)});
    if (!geometric.matrix().isIdentity(0)) transform(mesh, geometric);
    reading.model.parts.push_back(std::move(part));
}

} // namespace marrow::io::fbx
