#include "tests/io/scene_formats_test.h"

#include "core/io/common/refusal.h"
#include "core/io/common/text.h"
#include "core/io/losses.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/asset.h"
#include "core/model/morph.h"
#include "tests/io/checks.h"
#include "tests/io/samples.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <meshoptimizer.h>

namespace marrow {
namespace {

/// A glTF whose mesh 0 is the triangle (0,0,0), (1,0,0), (0,1,0). Tests add accessors and set its top-level members.
class Gltf {
public:
    Gltf() {
        add(packed(0.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f, 0.0f, 1.0f, 0.0f), 3, "VEC3");
        set(R"("asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [{"mesh": 0}])");
    }

    /// Adds a buffer, a view and an accessor, which all get the next number. `more` are the accessor's other members.
    Gltf& add(const std::string& bytes, int count, const char* type, int component = 5126,
              const std::string& more = {}) {
        QJsonObject accessor = parsed(more);
        accessor.insert("bufferView", accessors_.size());
        accessor.insert("count", count);
        accessor.insert("type", type);
        accessor.insert("componentType", component);
        views_.append(QJsonObject{{"buffer", buffers_.size()}, {"byteLength", countOf(bytes)}});
        buffers_.append(QJsonObject{{"uri", QString::fromStdString("data:;base64," + io::toBase64(bytes))}});
        accessors_.append(accessor);
        return *this;
    }

    Gltf& set(const std::string& members) {
        const QJsonObject more = parsed(members);
        for (const QString& key : more.keys()) root_.insert(key, more[key]);
        return *this;
    }

    [[nodiscard]] Result<Rig> read(const Progress& progress = {}) const {
        QJsonObject all{{"buffers", buffers_}, {"bufferViews", views_}, {"accessors", accessors_}};
        for (const QString& key : root_.keys()) all.insert(key, root_[key]);
        return parseRig(QJsonDocument(all).toJson().toStdString(), "a.gltf", progress);
    }

private:
    static QJsonObject parsed(const std::string& members) {
        const auto document = QJsonDocument::fromJson(QByteArray::fromStdString("{" + members + "}"));
        if (!document.isObject()) qFatal("The test's own JSON is wrong: %s", members.c_str());
        return document.object();
    }

    QJsonObject root_;
    QJsonArray buffers_, views_, accessors_;
};

std::string inverseBind(float y) {
    return packed(1.0f, 0.0f, 0.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f, -y, 0.0f, 1.0f);
}

/// The triangle on the joints at nodes 1 and 2, which are bound at heights 0 and 1. Each vertex has two weights.
Gltf skinned(const std::array<float, 6>& weights = {1, 0, 1, 0, 0, 1}) {
    std::string joints, shares;
    for (size_t vertex = 0; vertex < 3; ++vertex) {
        joints += packed('\0', '\1', '\0', '\0');
        shares += packed(weights[2 * vertex], weights[2 * vertex + 1], 0.0f, 0.0f);
    }
    return Gltf()
        .add(joints, 3, "VEC4", 5121)
        .add(shares, 3, "VEC4")
        .add(inverseBind(0) + inverseBind(1), 2, "MAT4")
        .set(
            R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
           "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
           "nodes": [{"mesh": 0, "skin": 0}, {"children": [2]}, {"translation": [0, 1, 0]}])");
}

Gltf chainOf(int nodes, int joints) {
    std::string list, skin;
    for (int node = 1; node < nodes; ++node)
        list += R"({"translation": [0, 1, 0], "children": [)" + std::to_string(node) + "]},";
    for (int joint = 0; joint < joints; ++joint) skin += (joint ? "," : "") + std::to_string(joint);
    return Gltf().set(R"("nodes": [)" + list + R"({"mesh": 0}], "skins": [{"joints": [)" + skin + "]}]");
}

/// The JSON of the glTF that the rig is written as.
QJsonObject writtenJson(const Rig& rig) {
    const Folder folder;
    if (const Status done = writeRig(rig, folder / "a.gltf"); !done) qFatal("%s", done.error().message.text().c_str());
    return QJsonDocument::fromJson(QByteArray::fromStdString(*readFile(folder / "a.gltf"))).object();
}

Result<Rig> throughGltf(const Rig& rig) {
    return parseRig(QJsonDocument(writtenJson(rig)).toJson().toStdString(), "a.gltf");
}

QJsonValue parsedJson(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

const std::string textFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension:  { FBXVersion: 7400 }
GlobalSettings:  { Properties70:  {
    P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "UnitScaleFactor", "double", "Number", "",10
} }
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *12 { a: 0,0,0,10,0,0,
10,0,20,0,0,20 }
        PolygonVertexIndex: *4 { a: 0,1,2,-4 }
    }
    Model: 2, "Model::ns:Flag", "Mesh" { Properties70:  {
        P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,0
        P: "RotationPivot", "Vector3D", "Vector", "",10,0,0
        P: "GeometricTranslation", "Vector3D", "Vector", "",0,0,10
    }
    Shading: T
    }
    AnimationStack: 3, "AnimStack::Turn", "" { }
    AnimationLayer: 4, "AnimLayer::", "" { }
    AnimationCurveNode: 5, "AnimCurveNode::R", "" { }
    AnimationCurve: 6, "AnimCurve::", "" {
        KeyTime: *2 { a: 0,46186158000 }
        KeyValueFloat: *2 { a: 0,360 }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
    C: "OO",4,3
    C: "OO",5,4
    C: "OP",5,2, "Lcl Rotation"
    C: "OP",6,5, "d|Z"
}
)";

const std::string collada = R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
  <source id="p"><float_array id="pa" count="12">0 0 0 2 0 0 2 0 4 0 0 4</float_array><technique_common>
    <accessor source="#pa" count="4" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
    <param name="Z" type="float"/></accessor></technique_common></source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <polylist count="1"><input semantic="VERTEX" source="#v" offset="0"/><vcount>4</vcount><p>0 1 2 3</p></polylist>
</mesh></geometry></library_geometries>
<library_controllers><controller id="c"><skin source="#g">
  <source id="j"><Name_array id="ja" count="2">low high</Name_array><technique_common>
    <accessor source="#ja" count="2"><param name="JOINT" type="name"/></accessor></technique_common></source>
  <source id="b"><float_array id="ba" count="32">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 0 1 0 0 0 0 1 -2 0 0 0 1</float_array>
    <technique_common><accessor source="#ba" count="2" stride="16"><param name="TRANSFORM" type="float4x4"/></accessor>
    </technique_common></source>
  <source id="w"><float_array id="wa" count="1">1</float_array><technique_common>
    <accessor source="#wa" count="1"><param name="WEIGHT" type="float"/></accessor></technique_common></source>
  <joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#b"/></joints>
  <vertex_weights count="4"><input semantic="JOINT" source="#j" offset="0"/><input semantic="WEIGHT" source="#w" offset="1"/>
    <vcount>1 1 1 1</vcount><v>0 0 0 0 1 0 1 0</v></vertex_weights>
</skin></controller></library_controllers>
<library_visual_scenes><visual_scene id="s">
  <node id="n1" sid="low" name="Low" type="JOINT"><node id="n2" sid="high" name="High" type="JOINT">
    <translate>0 0 2</translate></node></node>
  <node id="n3" name="Flag"><instance_controller url="#c"><skeleton>#n1</skeleton></instance_controller></node>
</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene>
</COLLADA>)";

} // namespace

void SceneFormatsTest::instancesArePlacedAsAViewerShowsThem() {
    const auto rig =
        Gltf()
            .set(R"("nodes": [{"scale": [-2, 1, 1], "children": [1]}, {"mesh": 0, "translation": [1, 0, 0]},
        {"mesh": 0, "rotation": [0, 1, 0, 0]}, {"mesh": 0}], "scenes": [{"nodes": [0, 2]}])")
            .read();
    VERIFY_OK(rig);
    const TriangleMesh all = flattened(*rig->scene);
    QCOMPARE(all.triangles.size(), 2U);
    VERIFY_NEAR(all.positions[1], Vec3(-4, 0, 0));
    VERIFY_NEAR(all.areaNormal(0), Vec3(0, 0, 2));
    VERIFY_NEAR(all.areaNormal(1), Vec3(0, 0, -1));
}

void SceneFormatsTest::sparseAndQuantisedPositionsAreRead() {
    using Short = std::int16_t;
    const auto rig =
        Gltf()
            .add(packed('\2'), 1, "SCALAR", 5121)
            .add(packed<Short, Short, Short>(0, -32767, 0), 1, "VEC3", 5122)
            .add(packed<Short, Short, Short>(32767, 0, 0) + std::string(12, '\0'), 3, "VEC3", 5122,
                 R"("normalized": true, "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5121},
                    "values": {"bufferView": 2}})")
            .set(
                R"("meshes": [{"primitives": [{"attributes": {"POSITION": 3}}]}], "extensionsRequired": ["KHR_mesh_quantization"])")
            .read();
    VERIFY_OK(rig);
    QVERIFY(rig->scene->meshes[0].positions == std::vector<Vec3>({{1, 0, 0}, {0, 0, 0}, {0, -1, 0}}));
}

void SceneFormatsTest::meshoptDataIsUnpacked() {
    const std::vector<Vec3> positions{{1, 2, 3}, {4, 5, 6}, {7, 8, 10}};
    std::string bytes(meshopt_encodeVertexBufferBound(3, 12), '\0');
    bytes.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                                            positions.data(), 3, 12));
    const auto rig = Gltf()
                         .add(bytes, 3, "VEC3")
                         .set(R"("bufferViews": [{"extensions": {"EXT_meshopt_compression":
        {"buffer": 1, "mode": "ATTRIBUTES", "count": 3, "byteStride": 12, "byteLength": )" +
                              std::to_string(bytes.size()) + "}}}]")
                         .read();
    VERIFY_OK(rig);
    QVERIFY(rig->scene->meshes[0].positions == positions);
}

void SceneFormatsTest::meshAndJointsComeFromTheBindPoseWhateverTheNodesHold() {
    const auto rig = skinned()
                         .set(R"("nodes": [{"mesh": 0, "skin": 0},
        {"children": [2], "rotation": [0.2, 0, 0, 0.98], "translation": [0, 0.3, 0]},
        {"translation": [0, 1, 0], "rotation": [0, 0, 0.7, 0.7]}])")
                         .read();
    VERIFY_OK(rig);
    VERIFY_NEAR(rig->skeleton.joints.at(1).position, Vec3(0, 1, 0));
    VERIFY_NEAR(rig->scene->meshes[0].positions[1], Vec3(1, 0, 0));
}

void SceneFormatsTest::aBindSpaceOfOtherAxesAndSizeIsPlacedByTheRoot() {
    const auto rig = skinned()
                         .set(R"("nodes": [{"mesh": 0, "skin": 0}, {"children": [2]},
        {"translation": [0, 1, 0], "rotation": [0, 0, 0.7, 0.7]},
        {"children": [1], "scale": [2, 2, 2], "rotation": [0.70710678, 0, 0, 0.70710678]}])")
                         .read();
    VERIFY_OK(rig);
    VERIFY_NEAR(rig->skeleton.joints.at(1).position, Vec3(0, 0, 2));
    VERIFY_NEAR(rig->scene->meshes[0].positions[2], Vec3(0, 0, 2));
}

void SceneFormatsTest::placeholderMatricesOfWeightlessJointsAreNotBelieved() {
    const auto rig = skinned()
                         .add(inverseBind(0) + inverseBind(1) + inverseBind(0) + inverseBind(0), 4, "MAT4")
                         .set(R"(
        "skins": [{"joints": [1, 2, 3, 4], "inverseBindMatrices": 4}],
        "nodes": [{"mesh": 0, "skin": 0}, {"children": [2], "rotation": [-0.70710678, 0, 0, 0.70710678]},
                  {"translation": [0, 1, 0], "children": [4]}, {"children": [1], "rotation": [0.70710678, 0, 0, 0.70710678]},
                  {"name": "tip", "translation": [0, 1, 0]}])")
                         .read();
    VERIFY_OK(rig);
    VERIFY_NEAR(rig->scene->meshes[0].positions[2], Vec3(0, 1, 0));
    VERIFY_NEAR(rig->skeleton.joints.at(rig->skeleton.find("tip")).position, Vec3(0, 2, 0));
}

void SceneFormatsTest::weightlessJointsAndRigidMeshesAreKeptApart() {
    const auto rig = skinned()
                         .set(R"("skins": [{"joints": [1, 2], "inverseBindMatrices": 3}, {"joints": [3, 4, 5]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "twin", "children": [2, 5]}, {"name": "twin", "translation": [0, 1, 0], "children": [3]},
                  {"name": "tip"}, {"name": "pole"}, {"name": "prop", "children": [6]}, {"mesh": 0}])")
                         .read();
    VERIFY_OK(rig);
    const Skeleton& skeleton = rig->skeleton;
    QCOMPARE(skeleton.size(), 5);
    QCOMPARE(skeleton.joints[0].name, skeleton.joints[1].name);
    QVERIFY(skeleton.joints[skeleton.find("tip")].kind == JointKind::End);
    QVERIFY(skeleton.joints[skeleton.find("pole")].kind == JointKind::Control);
    QCOMPARE(skeleton.joints[skeleton.find("pole")].parent, -1);
    QCOMPARE(rig->weights->of(3, skeleton.find("prop")), 1.0f);
}

void SceneFormatsTest::faultyWeightsAreRepairedWithAWarning() {
    Warnings warnings;
    const auto rig = skinned({3, 1, NAN, 0.5f, 0, 0}).read(warnings.progress);
    VERIFY_OK(rig);
    QCOMPARE(firstFlaw(*rig), "");
    QCOMPARE(rig->weights->of(0, 0), 0.75f);
    QCOMPARE(rig->weights->of(1, 1), 1.0f);
    QCOMPARE(rig->weights->of(2, 1), 1.0f); // The nearest joint.
    QVERIFY(warnings.mention("2 vertices did not sum to 1") && warnings.mention("1 vertices had no usable"));
}

void SceneFormatsTest::stepsAndSplinesArePlayedAsSpecified() {
    const std::string zero = packed(0.0f, 0.0f, 0.0f), up = packed(0.0f, 1.0f, 0.0f), far = packed(0.0f, 3.0f, 0.0f);
    const auto rig = skinned()
                         .add(packed(0.0f, 2.0f), 2, "SCALAR")
                         .add(up + far, 2, "VEC3")
                         .add(zero + up + far + zero + up + zero, 6, "VEC3")
                         .set(R"("animations": [
        {"channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}], "samplers": [{"input": 4, "output": 5, "interpolation": "STEP"}]},
        {"channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}], "samplers": [{"input": 4, "output": 6, "interpolation": "CUBICSPLINE"}]}])")
                         .read();
    VERIFY_OK(rig);
    VERIFY_NEAR(poseAt(*rig->clips.at(0), 2, 1.9f)[1].translation, Vec3(0, 0, 0));
    VERIFY_NEAR(poseAt(*rig->clips[0], 2, 2)[1].translation, Vec3(0, 2, 0));
    VERIFY_NEAR(poseAt(*rig->clips.at(1), 2, 1)[1].translation, Vec3(0, 0.75f, 0));
}

void SceneFormatsTest::anOldVrmIsTurnedToFaceForwardAndGivesRoles() {
    const auto rig = skinned()
                         .set(R"("extensions": {"VRM": {"humanoid": {"humanBones":
        [{"bone": "hips", "node": 1}, {"bone": "leftThumbProximal", "node": 2}]}}})")
                         .read();
    VERIFY_OK(rig);
    VERIFY_NEAR(rig->scene->meshes[0].positions[1], Vec3(-1, 0, 0));
    QCOMPARE(rig->skeleton.joints[0].role, "pelvis");
    QCOMPARE(rig->skeleton.joints[1].role, "thumb_01_l");
}

void SceneFormatsTest::anOldVrmKeepsItsTermsFaceSpringsAndShading() {
    const auto rig = skinned()
                         .set(R"("materials": [{"name": "Skin"}], "extensions": {"VRM": {
        "meta": {"author": "Ann", "licenseName": "CC_BY_NC", "allowedUserName": "Everyone", "commercialUssageName": "Allow"},
        "blendShapeMaster": {"blendShapeGroups": [{"presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 50}]}]},
        "secondaryAnimation": {"boneGroups": [{"bones": [2], "stiffiness": 3, "colliderGroups": [0]}],
            "colliderGroups": [{"node": 1, "colliders": [{"offset": {"z": 0.25}, "radius": 0.5}]}]},
        "materialProperties": [{"shader": "VRM/MToon", "floatProperties": {"_OutlineWidthMode": 1, "_OutlineWidth": 50}}]}})")
                         .read();
    VERIFY_OK(rig);
    const VrmMeta terms = completed({}, *rig->scene);
    QCOMPARE(terms.authors, std::vector<std::string>{"Ann"});
    QCOMPARE(terms.otherLicenseUrl, "https://creativecommons.org/licenses/by-nc/4.0/");
    QVERIFY(terms.modification == "allowModificationRedistribution" && terms.commercialUsage == "personalNonProfit");
    QVERIFY(terms.avatarPermission == "everyone" && terms.allowRedistribution == true);
    const QJsonValue own = parsedJson(assetOf(*rig->scene).extras.gltf);
    QCOMPARE(own["VRMC_vrm"]["expressions"]["preset"]["happy"]["morphTargetBinds"][0]["weight"].toDouble(), 0.5);

    const QJsonValue json = writtenJson(transformed(*rig, Affine(Eigen::Scaling(2.0f))));
    const QJsonValue springs = json["extensions"]["VRMC_springBone"],
                     sphere = springs["colliders"][0]["shape"]["sphere"];
    QCOMPARE(springs["springs"][0]["joints"][0]["stiffness"].toDouble(), 3);
    const QJsonValue tip = json["nodes"][springs["springs"][0]["joints"][1]["node"].toInt()];
    VERIFY_BELOW(std::abs(tip["translation"][1].toDouble() - 0.14), 1e-5);
    VERIFY_BELOW(std::abs(sphere["offset"][2].toDouble() + 0.5) + std::abs(sphere["radius"].toDouble() - 1), 1e-5);
    QCOMPARE(json["materials"][0]["extensions"]["VRMC_materials_mtoon"]["outlineWidthFactor"].toDouble(), 0.5);
}

void SceneFormatsTest::meshoptOfVersion1IsUnpacked() {
    // Three colours, each a channel of deltas: two literal bytes, one of 1-bit groups, and one of zeros.
    const std::string stream =
        packed('\xa1', '\x8f', '\0', '\x14', '\x13', '\0', '\0', '\x0a', '\x01', '\x02', '\0', '\x04') +
        std::string(19, '\0') + packed('\x64', '\0', '\0', '\xff', '\0');
    const auto rig = Gltf()
                         .add(stream, 3, "VEC4", 5121, R"("normalized": true)")
                         .set(R"("extensionsRequired": ["KHR_meshopt_compression"],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}}]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"extensions": {"KHR_meshopt_compression":
            {"buffer": 1, "byteLength": 36, "byteStride": 4, "count": 3, "mode": "ATTRIBUTES", "filter": "COLOR"}}}])")
                         .read();
    VERIFY_OK(rig);
    const auto& colours = rig->scene->meshes[0].colours;
    VERIFY_NEAR(colours.at(0), Vec4(100, 100, 100, 255) / 255);
    VERIFY_NEAR(colours.at(1), Vec4(108, 112, 108, 255) / 255);
    VERIFY_NEAR(colours.at(2), Vec4(103, 102, 93, 255) / 255);
}

void SceneFormatsTest::gpuInstancesAreMeshesThatShareTheirGeometry() {
    const auto rig =
        Gltf()
            .add(packed(1.0f, 0.0f, 0.0f, 0.0f, 0.0f, 2.0f), 2, "VEC3")
            .set(R"("extensionsRequired": ["EXT_mesh_gpu_instancing"], "nodes": [{"mesh": 0, "scale": [2, 2, 2],
        "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}}}])")
            .read();
    VERIFY_OK(rig);
    QCOMPARE(writtenJson(*rig)["meshes"].toArray().size(), 1);
    const auto back = throughGltf(*rig);
    VERIFY_OK(back);
    VERIFY_NEAR(back->scene->meshes.at(0).positions[1], Vec3(4, 0, 0));
    VERIFY_NEAR(back->scene->meshes.at(1).positions[1], Vec3(2, 0, 4));
}

void SceneFormatsTest::whatIsNotShownIsKeptButShapesNothing() {
    const auto rig = Gltf()
                         .set(R"("scene": 1, "scenes": [{"nodes": [4]}, {"nodes": [0, 2]}], "nodes": [
        {"mesh": 0, "extensions": {"MSFT_lod": {"ids": [1]}}}, {"mesh": 0, "scale": [3, 3, 3]},
        {"children": [3], "extensions": {"KHR_node_visibility": {"visible": false}}}, {"mesh": 0, "scale": [4, 4, 4]},
        {"mesh": 0, "scale": [5, 5, 5]}])")
                         .read();
    VERIFY_OK(rig);
    const auto back = throughGltf(*rig);
    VERIFY_OK(back);
    for (const Scene* scene : {rig->scene.get(), back->scene.get()}) {
        QCOMPARE(std::ranges::count(scene->meshes, true, &Mesh::hidden), 3);
        QCOMPARE(flattened(*scene).triangles.size(), 1U);
        VERIFY_NEAR(boundsOf(*scene).max(), Vec3(1, 1, 0));
    }
}

void SceneFormatsTest::aMeshThatNothingMovesStaysStill() {
    const auto rig = Gltf()
                         .add(packed(0.0f, 1.0f), 2, "SCALAR")
                         .add(packed(0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 5.0f), 2, "VEC3")
                         .set(R"("nodes": [{"name": "body", "mesh": 0, "children": [1]}, {"name": "wheel", "mesh": 0}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}], "samplers": [{"input": 1, "output": 2}]}])")
                         .read();
    VERIFY_OK(rig);
    const QJsonObject json = writtenJson(*rig);
    QVERIFY(!json.contains("skins") && json["nodes"].toArray().size() == 2);
    const auto back = throughGltf(*rig);
    VERIFY_OK(back);
    const auto moved = verticesAt(*back, *back->clips.at(0), 1);
    VERIFY_NEAR(moved.at(0), Vec3(0, 0, 0));
    VERIFY_NEAR(moved.at(3), Vec3(0, 0, 5));
}

void SceneFormatsTest::inBetweensAndANodesWeightsSurviveGltf() {
    auto rig = skinned()
                   .set(R"("meshes": [{"weights": [0], "primitives": [{"targets": [{"POSITION": 0}],
        "attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
        "nodes": [{"mesh": 0, "skin": 0, "weights": [0.75]}, {"children": [2]}, {"translation": [0, 1, 0]}])")
                   .read();
    VERIFY_OK(rig);
    Scene scene = *rig->scene;
    scene.meshes[0].morphTargets.at(0).inBetweens = {{"half", {{0}, {Vec3(0, 0, 1)}}, 0.5f}};
    rig->scene = std::make_shared<Scene>(scene);
    rig->clips = {std::make_shared<Clip>(Clip{"open", {}, {{0, 0, {0, 1}, {0, 1}}}})};
    const QJsonValue json = writtenJson(*rig);
    QCOMPARE(json["meshes"][0]["weights"].toArray(), QJsonArray({0.5, 0.5}));
    QCOMPARE(json["accessors"][json["animations"][0]["samplers"][0]["input"].toInt()]["count"].toInt(), 3);
    const auto back = throughGltf(*rig);
    VERIFY_OK(back);
    QCOMPARE(back->scene->meshes[0].morphTargets.size(), 1U);
    QCOMPARE(back->scene->meshes[0].morphTargets[0].weight, 0.75f);
    VERIFY_NEAR(verticesAt(*back, *back->clips.at(0), 0.25f)[0], Vec3(0, 0, 0.5f));
    VERIFY_NEAR(verticesAt(*back, *back->clips.at(0), 1)[1], Vec3(2, 0, 0));

    Mesh& mesh = scene.meshes[0];
    const int added = appendVertex(mesh, std::array{VertexShare{0, 0.25f}, VertexShare{1, 0.75f}});
    VERIFY_NEAR(offsetOf(mesh.morphTargets[0].offsets, added), Vec3(0.75f, 0, 0));
    VERIFY_NEAR(offsetOf(mesh.morphTargets[0].inBetweens[0].offsets, added), Vec3(0, 0, 0.25f));
}

void SceneFormatsTest::unknownExtensionsAreCarriedOrListed() {
    const auto rig = skinned()
                         .set(R"("extensions": {"STUDIO_aim": {"node": 0}, "STUDIO_cloth": {"accessor": 0}},
        "asset": {"version": "2.0", "extensions": {"KHR_xmp_json_ld": {"packet": 0}}})")
                         .read();
    VERIFY_OK(rig);
    const QJsonValue json = writtenJson(*rig);
    QVERIFY(json["nodes"][json["extensions"]["STUDIO_aim"]["node"].toInt()].toObject().contains("mesh"));
    QVERIFY(json["asset"]["extensions"]["KHR_xmp_json_ld"].isObject());
    QVERIFY(json["extensions"]["STUDIO_cloth"].isUndefined());
    QCOMPARE(lossesOf(*rig, ".glb").at(0).arguments.at(0), "STUDIO_cloth");
    QCOMPARE(lossesOf(*rig, ".fbx").at(1).arguments.at(0), "STUDIO_aim");
}

void SceneFormatsTest::sparseMorphsCostWhatTheyHold() {
    Scene scene{{Mesh{.name = "face", .positions = std::vector(10'000, Vec3(0, 0, 0)), .corners = {0, 1, 2}}}};
    for (int target = 0; target < 500; ++target)
        scene.meshes[0].morphTargets.push_back({std::to_string(target), {{target}, {Vec3(0, 1, 0)}}});
    const Folder folder;
    VERIFY_OK(writeRig({std::make_shared<Scene>(scene)}, folder / "a.glb"));
    const auto rig = readRig(folder / "a.glb");
    VERIFY_OK(rig);
    QVERIFY(rig->scene->meshes[0].morphTargets.at(499).offsets == scene.meshes[0].morphTargets[499].offsets);
    VERIFY_OK(writeRig(*rig, folder / "a.marrow"));
    for (const char* name : {"a.glb", "a.marrow"}) QVERIFY(std::filesystem::file_size(folder / name) < 600'000);
}

void SceneFormatsTest::limitsAreWhereTheDocsSay() {
    const auto longest = chainOf(4096, 4096).read();
    VERIFY_OK(longest);
    QCOMPARE(longest->skeleton.size(), 4096);
    VERIFY_REFUSED(chainOf(4097, 1).read(), "4096 deep");
    VERIFY_REFUSED(chainOf(4097, 4097).read(), "4096 joints");
    const auto withImage = [](int side) {
        return Gltf()
            .set(R"("images": [{"uri": "data:image/png;base64,)" + io::toBase64(checkerPng(side)) + "\"}]")
            .read();
    };
    VERIFY_OK(withImage(16384));
    VERIFY_REFUSED(withImage(16385), "16384 pixels");
    VERIFY_REFUSED(Gltf().set(R"("accessors": [{"count": 4e9, "type": "VEC3", "componentType": 5126}])").read(),
                   "Decimate");
}

void SceneFormatsTest::badGltfIsRefusedWithTheCause() {
    VERIFY_REFUSED(Gltf().set(R"("nodes": [{"mesh": 0, "children": [1]}, {"children": [0]}])").read(), "cycle");
    VERIFY_REFUSED(Gltf().set(R"("nodes": [{"mesh": 1}])").read(), "out of range");
    VERIFY_REFUSED(Gltf().set(R"("extensionsRequired": ["ACME_packing"])").read(), "ACME_packing");
    VERIFY_REFUSED(Gltf().set(R"("asset": {"version": "1.0"})").read(), "glTF 1.0");
    VERIFY_REFUSED(Gltf().set(R"("bufferViews": [{"buffer": 0, "byteLength": 35}])").read(), "cut off");
    VERIFY_REFUSED(Gltf().set(R"("buffers": [{"uri": "gone.bin"}])").read(), "gone.bin");
    VERIFY_REFUSED(Gltf()
                       .set(R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0},
        "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0}}}]}])")
                       .read(),
                   "KHR_draco_mesh_compression");
}

void SceneFormatsTest::textFbxArrivesUprightInMetresAndTurnsAboutItsPivot() {
    const auto rig = parseRig(textFbx, "a.fbx");
    VERIFY_OK(rig);
    QCOMPARE(rig->scene->meshes.at(0).name, "ns:Flag");
    QCOMPARE(rig->scene->meshes[0].faceEnds, std::vector({4}));
    VERIFY_NEAR(rig->scene->meshes[0].positions[3], Vec3(0, 3, 0));
    VERIFY_NEAR(verticesAt(*rig, *rig->clips.at(0), 0.5f)[3], Vec3(2, 3, 0));
    VERIFY_REFUSED(parseRig(replaced(textFbx, "7400", "6100"), "a.fbx"), "FBX 6");
    VERIFY_REFUSED(parseRig(replaced(textFbx, "2,-4", "2,-5"), "a.fbx"), "out of range");
    VERIFY_REFUSED(parseRig(replaced(textFbx, R"("OO",2,0)", R"("OO",2,2)"), "a.fbx"), "cycle");
    VERIFY_REFUSED(parseRig(textFbx.substr(0, textFbx.size() - 30), "a.fbx"), "cut off");
}

void SceneFormatsTest::colladaArrivesUprightInMetresWithItsSkin() {
    const auto rig = parseRig(collada, "a.dae");
    VERIFY_OK(rig);
    QCOMPARE(rig->scene->meshes.at(0).faceEnds, std::vector({4}));
    VERIFY_NEAR(rig->scene->meshes[0].positions[2], Vec3(1, 2, 0));
    QCOMPARE(rig->skeleton.find("High"), 1);
    VERIFY_NEAR(rig->skeleton.joints[1].position, Vec3(0, 1, 0));
    QCOMPARE(rig->weights->of(2, 1), 1.0f);
    VERIFY_REFUSED(parseRig(collada.substr(0, 900), "a.dae"), "cut off");
    VERIFY_REFUSED(parseRig(replaced(collada, "0 1 2 3", "0 1 2 9"), "a.dae"), "damaged");
}

void SceneFormatsTest::aFaultInALibraryCostsOnlyARefusal() {
    // Assimp follows a node that instances itself until its stack overflows.
    const std::string endless = R"(<COLLADA version="1.4.1"><library_nodes><node id="n"><instance_node url="#n"/></node>
        </library_nodes><library_visual_scenes><visual_scene id="s"><node><instance_node url="#n"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
    VERIFY_REFUSED(parseRig(endless, "a.dae"), "failed on it");
    VERIFY_REFUSED(parseRig(endless, "a.dae", Progress({.advanced = [](float) { return false; }})), "Cancelled");
}

void SceneFormatsTest::assimpsTestModelsAreReadOrRefused() {
    const QString folder = "/usr/share/assimp/models";
    if (!QFileInfo::exists(folder)) QSKIP("The package assimp-testmodels is not installed.");
    int read = 0;
    QDirIterator files(folder, {"*.fbx", "*.glb", "*.gltf", "*.obj", "*.ply", "*.stl", "*.dae", "*.bvh"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const std::string file = files.next().toStdString();
        const auto rig = readRig(file);
        QVERIFY2(rig ? firstFlaw(*rig).empty() : rig.error().message.text().starts_with(file), file.c_str());
        read += rig ? 1 : 0;
    }
    QVERIFY2(read >= 108, qPrintable(QString::number(read)));
    const auto plain = readRig(folder.toStdString() + "/glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb");
    const auto draco = readRig(folder.toStdString() + "/glTF2/draco/2CylinderEngine.gltf");
    VERIFY_OK(draco);
    VERIFY_BELOW((boundsOf(*draco->scene).max() - boundsOf(*plain->scene).max()).norm(),
                 1e-3f * boundsOf(*plain->scene).sizes().norm());
}

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::SceneFormatsTest)
