#include "core/io/fbx/control_points.h"
#include "core/io/fbx/writer.h"
#include "core/model/image.h"

namespace marrow::io::fbx {
namespace {

/// Writes one Geometry record's content.
class GeometryWriter {
public:
    GeometryWriter(Writer& out, const Mesh& mesh, const ControlPoints& points)
        : out_(out), mesh_(mesh), points_(points) {}

    /// Returns the scene's materials in the order in which the faces number them.
    std::vector<int> write(double scale) {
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
        if (!mesh_.colours.empty()) writeColours();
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
    void vertexElement(const char* type, const std::string& name, const char* indices, const Writer::Body& body) {
        if (points_.vertexOf.size() == mesh_.positions.size())
            return element(type, 0, name, "ByVertice", "Direct", body);
        element(type, 0, name, "ByPolygonVertex", "IndexToDirect", [&] {
            body();
            out_.array<int>(indices, mesh_.corners);
        });
    }

    void writeNormals() {
        vertexElement("LayerElementNormal", "", "NormalsIndex", [&] {
            out_.array<double>("Normals", std::span(mesh_.normals[0].data(), 3 * mesh_.normals.size()));
        });
        // The normals say it all, but Unreal warns of a mesh without smoothing groups.
        element("LayerElementSmoothing", 0, "", "ByPolygon", "Direct",
                [&] { out_.array<int>("Smoothing", std::vector<char>(mesh_.faceCount(), 1)); });
    }

    void writeColours() {
        vertexElement("LayerElementColor", "Color", "ColorIndex", [&] {
            out_.array<double>("Colors", 4 * mesh_.colours.size(), [&](const auto& put) {
                for (const Vec4& colour : mesh_.colours) {
                    for (int channel = 0; channel < 3; ++channel) put(srgbFromLinear(colour[channel]));
                    put(colour.w());
                }
            });
        });
    }

    void writeUvs(int set) {
        element("LayerElementUV", set, uvSetName(set), "ByPolygonVertex", "IndexToDirect", [&] {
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
        std::vector<int> slotOf(std::ranges::max(mesh_.faceMaterials) + 1, -1);
        for (const int material : mesh_.faceMaterials) slotOf[material] = 0;
        for (int material = 0; material < countOf(slotOf); ++material) {
            if (slotOf[material] < 0) continue;
            slotOf[material] = countOf(used);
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
    std::map<int, std::vector<const char*>> layers_;
};

/// Every joint gets a cluster, even an empty one: readers take their bind pose from the clusters.
Id writeSkin(Writer& out, const Rig& rig, const ControlPoints& points, int firstVertex, const Written& written) {
    const Id skin = out.object("Deformer", "Skin", "Deformer", "Skin", [&] {
        out.record("Version", {101});
        out.record("Link_DeformAcuracy", {50.0});
    });
    std::vector<std::vector<int>> members(written.joints.size());
    std::vector<std::vector<float>> shares(written.joints.size());
    for (int point = 0; point < countOf(points.vertexOf); ++point) {
        for (const auto& [joint, weight] : rig.weights->of(firstVertex + points.vertexOf[point])) {
            if (weight == 0) break;
            members[joint].push_back(point);
            shares[joint].push_back(weight);
        }
    }
    for (int index = 0; index < rig.skeleton.size(); ++index) {
        const Joint& joint = rig.skeleton.joints[index];
        const Id cluster = out.object("Deformer", joint.name, "SubDeformer", "Cluster", [&] {
            out.record("Version", {100});
            out.record("UserData", {"", ""});
            if (!members[index].empty()) {
                out.array<int>("Indexes", members[index]);
                out.array<double>("Weights", shares[index]);
            }
            writeMatrix(out, "Transform", joint.frame().inverse(), written.scale);
            writeMatrix(out, "TransformLink", joint.frame(), written.scale);
        });
        out.connect(cluster, skin);
        out.connect(written.joints[index], cluster);
    }
    return skin;
}

/// Returns the target's channel.
Id writeMorphTarget(Writer& out, const MorphTarget& target, const ControlPoints& points, double scale) {
    std::vector<int> moved, places;
    for (int place = 0; place < countOf(target.offsets.vertices); ++place) {
        const int vertex = target.offsets.vertices[place], point = points.pointOf[vertex];
        if (points.vertexOf[point] != vertex) continue;
        moved.push_back(point);
        places.push_back(place);
    }
    if (moved.empty() && !points.vertexOf.empty()) moved.push_back(0); // Readers drop a shape without points.
    const auto writeOffsets = [&](const char* name, const std::vector<Vec3>& offsets, double factor) {
        out.array<double>(name, 3 * moved.size(), [&](const auto& put) {
            for (size_t at = 0; at < moved.size(); ++at)
                for (int axis = 0; axis < 3; ++axis)
                    put(offsets.empty() || places.empty() ? 0 : offsets[places[at]][axis] * factor);
        });
    };
    const Id shape = out.object("Geometry", target.name, "Geometry", "Shape", [&] {
        out.record("Version", {100});
        out.array<int>("Indexes", moved);
        writeOffsets("Vertices", target.offsets.positions, scale);
        writeOffsets("Normals", target.offsets.normals, 1);
    });
    const Id channel = out.object("Deformer", target.name, "SubDeformer", "BlendShapeChannel", [&] {
        out.record("Version", {100});
        out.record("Properties70", {}, [&] { out.property("DeformPercent", "Number", "A", {100.0 * target.weight}); });
        out.record("DeformPercent", {100.0 * target.weight});
        out.array<double>("FullWeights", std::array{100.0});
    });
    out.connect(shape, channel);
    return channel;
}

} // namespace

Id writeMesh(Writer& out, const Rig& rig, const Mesh& mesh, int firstVertex, Written& written) {
    const ControlPoints points = controlPointsOf(mesh, rig.weights.get(), firstVertex);
    std::vector<int> materials;
    const Id geometry = out.object("Geometry", mesh.name, "Geometry", "Mesh",
                                   [&] { materials = GeometryWriter(out, mesh, points).write(written.scale); });
    const Id node = out.object("Model", mesh.name, "Model", "Mesh", [&] {
        out.record("Version", {232});
        out.record("Properties70", {}, [&] {
            out.property("InheritType", "enum", "", {1});
            out.property("DefaultAttributeIndex", "int", "", {0});
        });
        out.record("Shading", {true});
        out.record("Culling", {"CullingOff"});
    });
    out.connect(node, 0);
    out.connect(geometry, node);
    for (const int material : materials) out.connect(written.materials[material], node);
    if (rig.weights) out.connect(writeSkin(out, rig, points, firstVertex, written), geometry);
    auto& channels = written.morphChannels.emplace_back();
    if (mesh.morphTargets.empty()) return node;
    const Id shapes =
        out.object("Deformer", mesh.name, "Deformer", "BlendShape", [&] { out.record("Version", {100}); });
    out.connect(shapes, geometry);
    for (const MorphTarget& target : mesh.morphTargets) {
        channels.push_back(writeMorphTarget(out, target, points, written.scale));
        out.connect(channels.back(), shapes);
    }
    return node;
}

} // namespace marrow::io::fbx
