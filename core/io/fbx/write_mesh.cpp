#include "core/io/fbx/control_points.h"
#include "core/io/fbx/properties.h"
#include "core/io/fbx/writer.h"
#include "core/model/image.h"

namespace marrow::io::fbx {
namespace {

/// Writes one Geometry record's content.
class GeometryWriter {
public:
    GeometryWriter(Writer& out, const Mesh& mesh, const ControlPoints& points)
        : out_(out), mesh_(mesh), points_(points), uvNames_(setNames(mesh.uvSetNames, mesh.uvSets.size(), "UVMap")) {}

    /// Returns the scene's materials in the order in which the faces number them.
    std::vector<int> write(double scale) {
        if (!mesh_.extras.properties.empty())
            out_.record("Properties70", {}, [&] { writeUserProperties(out_, mesh_.extras); });
        out_.record("GeometryVersion", {124});
        out_.array<double>("Vertices", 3 * points_.vertexOf.size(), [&](const auto& put) {
            for (const int vertex : points_.vertexOf)
                for (const float coordinate : mesh_.positions[vertex]) put(coordinate * scale);
        });
        out_.array<int>("PolygonVertexIndex", mesh_.corners.size(), [&](const auto& put) {
            for (int index = 0; index < mesh_.faceCount(); ++index) {
                const auto face = mesh_.face(index);
                for (const int vertex : face.first(face.size() - 1)) put(points_.pointOf[vertex]);
                put(~points_.pointOf[face.back()]);
            }
        });
        if (!mesh_.normals.empty()) writeNormals();
        if (!mesh_.normals.empty() && !mesh_.tangents.empty() && !mesh_.uvSets.empty()) writeTangents();
        if (!mesh_.colours.empty()) {
            const auto names = setNames(mesh_.colourSetNames, mesh_.moreColours.size() + 1, "Color");
            for (int set = 0; set < countOf(names); ++set)
                writeColours(set, names[set], set == 0 ? mesh_.colours : mesh_.moreColours[set - 1]);
        }
        for (int set = 0; set < countOf(mesh_.uvSets); ++set) writeUvs(set);
        auto materials = writeFaceMaterials();
        writeLayers();
        return materials;
    }

private:
    void element(const char* type, int layer, const std::string& name, const char* mapping, const char* reference,
                 const Writer::Body& body) {
        layers_[layer].push_back(type);
        out_.record(type, {layer}, [&] {
            out_.record("Version", {101});
            out_.record("Name", {name});
            out_.record("MappingInformationType", {mapping});
            out_.record("ReferenceInformationType", {reference});
            body();
        });
    }

    /// `body` writes a value for each vertex. Without seams those are the points' values too; otherwise corners index
    /// them.
    void vertexElement(const char* type, int layer, const std::string& name, const char* indices,
                       const Writer::Body& body) {
        if (points_.vertexOf.size() == mesh_.positions.size())
            return element(type, layer, name, "ByVertice", "Direct", body);
        element(type, layer, name, "ByPolygonVertex", "IndexToDirect", [&] {
            body();
            out_.array<int>(indices, mesh_.corners);
        });
    }

    void writeNormals() {
        vertexElement("LayerElementNormal", 0, "", "NormalsIndex", [&] {
            out_.array<double>("Normals", std::span(mesh_.normals[0].data(), 3 * mesh_.normals.size()));
        });
        // The normals say it all, but Unreal warns of a mesh without smoothing groups.
        element("LayerElementSmoothing", 0, "", "ByPolygon", "Direct",
                [&] { out_.array<int>("Smoothing", std::vector<char>(mesh_.faceCount(), 1)); });
    }

    /// For every corner, as not all readers take them by index.
    void writeTangents() {
        for (const bool across : {true, false}) {
            element(across ? "LayerElementBinormal" : "LayerElementTangent", 0, uvNames_[0], "ByPolygonVertex",
                    "Direct", [&] {
                        out_.array<double>(
                            across ? "Binormals" : "Tangents", 3 * mesh_.corners.size(), [&](const auto& put) {
                                for (const int vertex : mesh_.corners) {
                                    const Vec3 along = mesh_.tangents[vertex].head<3>();
                                    const Vec3 vector =
                                        across ? Vec3(mesh_.tangents[vertex].w() * mesh_.normals[vertex].cross(along))
                                               : along;
                                    for (const float coordinate : vector) put(coordinate);
                                }
                            });
                    });
        }
    }

    void writeColours(int set, const std::string& name, const std::vector<Vec4>& colours) {
        vertexElement("LayerElementColor", set, name, "ColorIndex", [&] {
            out_.array<double>("Colors", 4 * colours.size(), [&](const auto& put) {
                for (const Vec4& colour : colours) {
                    for (int channel = 0; channel < 3; ++channel) put(srgbFromLinear(colour[channel]));
                    put(colour.w());
                }
            });
        });
    }

    void writeUvs(int set) {
        element("LayerElementUV", set, uvNames_[set], "ByPolygonVertex", "IndexToDirect", [&] {
            out_.array<double>("UV", 2 * mesh_.positions.size(), [&](const auto& put) {
                for (const Vec2& uv : mesh_.uvSets[set]) {
                    put(uv.x());
                    put(1.0 - uv.y());
                }
            });
            out_.array<int>("UVIndex", mesh_.corners);
        });
    }

    std::vector<int> writeFaceMaterials() {
        std::vector<int> used, slots;
        if (mesh_.faceMaterials.empty()) return used;
        std::map<int, int> slotOf;
        for (const int material : mesh_.faceMaterials) slotOf[material];
        for (auto& [material, slot] : slotOf) {
            slot = countOf(used);
            used.push_back(material);
        }
        for (const int material :
             std::span(mesh_.faceMaterials).first(used.size() == 1 ? 1 : mesh_.faceMaterials.size()))
            slots.push_back(slotOf[material]);
        element("LayerElementMaterial", 0, "", used.size() == 1 ? "AllSame" : "ByPolygon", "IndexToDirect",
                [&] { out_.array<int>("Materials", slots); });
        return used;
    }

    void writeLayers() {
        for (const auto& layer : layers_) {
            out_.record("Layer", {layer.first}, [&] {
                out_.record("Version", {100});
                for (const char* type : layer.second) {
                    out_.record("LayerElement", {}, [&] {
                        out_.record("Type", {type});
                        out_.record("TypedIndex", {layer.first});
                    });
                }
            });
        }
    }

    Writer& out_;
    const Mesh& mesh_;
    const ControlPoints& points_;
    std::vector<std::string> uvNames_;
    std::map<int, std::vector<const char*>> layers_;
};

struct Geometry {
    Id id = 0;
    std::vector<int> materials;
};

/// `mesh` is that of `branch`, in the coordinates that it is written in.
Geometry writeGeometry(Writer& out, const Rig& rig, const Branch& branch, const Mesh& mesh, int firstVertex,
                       Written& written) {
    const ControlPoints points = controlPointsOf(mesh, branch.skinned ? rig.weights.get() : nullptr, firstVertex);
    Geometry geometry;
    geometry.id = out.object("Geometry", mesh.geometryName.empty() ? mesh.name : mesh.geometryName, "Geometry", "Mesh",
                             [&] { geometry.materials = GeometryWriter(out, mesh, points).write(written.scale); });
    if (branch.skinned) out.connect(writeSkin(out, rig, points, firstVertex, written), geometry.id);
    written.morphChannels[branch.mesh] = writeMorphTargets(out, mesh, points, geometry.id, written.scale);
    return geometry;
}

} // namespace

void writeMeshes(Writer& out, const Rig& rig, Written& written, const Progress& progress) {
    const auto& meshes = rig.scene->meshes;
    written.morphChannels.resize(meshes.size());
    std::map<int, Geometry> shared; // By the first branch that has it.
    int firstVertex = 0;
    for (size_t index = 0; index < meshes.size(); firstVertex += countOf(meshes[index++].positions)) {
        advance(progress, 0.7f * static_cast<float>(index) / static_cast<float>(meshes.size()));
        const int own = written.tree.ofMesh[index];
        const Branch& branch = written.tree.branches[own];
        // The weights of morph targets belong to the geometry, so instances with any cannot share it.
        Geometry& geometry =
            shared[branch.sameMeshAs >= 0 && meshes[index].morphTargets.empty() ? branch.sameMeshAs : own];
        if (geometry.id == 0)
            geometry = branch.skinned ? writeGeometry(out, rig, branch, meshes[index], firstVertex, written)
                                      : writeGeometry(out, rig, branch, localMesh(rig, branch), firstVertex, written);
        out.connect(geometry.id, written.nodes[own]);
        for (const int material : geometry.materials) out.connect(written.materials[material], written.nodes[own]);
    }
}

} // namespace marrow::io::fbx
