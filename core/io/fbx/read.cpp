#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/fbx/objects.h"
#include "core/io/readers.h"

namespace marrow::io {
namespace {

using namespace fbx;

Affine toWorldOf(const Record& root) {
    const Record none;
    const Object settings{root["GlobalSettings"], none};
    Mat3 axes = Mat3::Zero();
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        axes(row, std::clamp(settings.choice(name, row), 0, 2)) = settings.choice(name + "Sign", 1) < 0 ? -1 : 1;
        ++row;
    }
    if (axes.determinant() == 0) axes.setIdentity();
    const float centimetres = settings.number("UnitScaleFactor", 1);
    Affine toWorld = Affine::Identity();
    toWorld.linear() = axes * (std::isnormal(centimetres) ? std::abs(centimetres) : 1) / 100;
    return toWorld;
}

void readNodes(Reading& reading) {
    const auto models = reading.objects.ofType("Model");
    for (const Object* object : models) reading.nodeOf.emplace(object, countOf(reading.nodeOf));
    for (const Object* object : models) {
        const NodeTransform transform(*object);
        Node node{.name = object->name(), .local = transform.matrix(transform.rest)};
        node.isJoint = object->is("Model", "LimbNode") || object->is("Model", "Limb") || object->is("Model", "Root");
        for (const auto& [parent, property] : object->parents)
            if (parent->is("Model") && property.empty()) node.parent = reading.nodeOf[parent];
        reading.model.nodes.push_back(std::move(node));
    }
}

/// A pose record places the joints that no cluster does.
void readBindPoses(Reading& reading) {
    Skin pose;
    for (const Object* object : reading.objects.ofType("Pose", "BindPose")) {
        for (const Record& entry : object->record.children) {
            const auto node = reading.nodeOf.find(reading.objects.withId(entry["Node"].integer()));
            if (node == reading.nodeOf.end() || !reading.model.nodes[node->second].isJoint || !entry["Matrix"])
                continue;
            pose.nodes.push_back(node->second);
            pose.bindFrames.push_back(readMatrix(entry["Matrix"]));
        }
    }
    if (!pose.nodes.empty()) reading.model.skins.push_back(std::move(pose));
}

} // namespace

Model readFbx(Source& source) {
    dropByteOrderMark(source.bytes);
    const Record root = parseRecords(source.bytes);
    if (const auto version = root["FBXHeaderExtension"]["FBXVersion"].integer(); version > 0 && version < 7000)
        refuseVersion("FBX " + std::to_string(version / 1000), "FBX 7 (2011)");
    if (!root["Objects"] || !root["Connections"]) refuseCutOff();
    const Objects objects(root);
    Reading reading{source, objects};
    reading.model.toWorld = toWorldOf(root);
    readNodes(reading);
    readMaterials(reading);
    double vertices = 0, triangles = 0;
    for (const Object* node : objects.ofType("Model")) {
        for (const Object* geometry : node->childrenOf("Geometry", "Mesh")) {
            advance(source.progress,
                    static_cast<float>(reading.nodeOf[node]) / static_cast<float>(reading.nodeOf.size()));
            readPart(reading, *node, *geometry);
            const Mesh& mesh = reading.model.parts.back().mesh;
            checkMeshSize(vertices += countOf(mesh.positions), triangles += mesh.faceCount());
        }
    }
    readBindPoses(reading);
    readClips(reading);
    return std::move(reading.model);
}

} // namespace marrow::io
