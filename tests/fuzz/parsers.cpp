#include "tests/fuzz/parsers.h"

#include "core/export/preset.h"
#include "core/io/common/bytes.h"
#include "core/io/read.h"
#include "core/io/style_file.h"
#include "core/io/write.h"
#include "core/model/image.h"
#include "core/model/morph.h"
#include "core/neural/safetensors.h"

#include <QTemporaryDir>
#include <fstream>
#include <zlib.h>

namespace marrow {
namespace {

using namespace std::string_literals;

Path scratchFile(const std::string& extension) {
    static const QTemporaryDir folder;
    return Path(folder.path().toStdString()) / ("input." + extension);
}

/// Not through `writeFile`, whose wait for the disk would be most of the run.
Path saved(std::string_view bytes, const std::string& extension) {
    std::filesystem::remove(scratchFile(extension));
    std::ofstream(scratchFile(extension), std::ios::binary) << bytes;
    return scratchFile(extension);
}

std::string contentOf(const Path& path, const Status& written = Done{}) {
    const auto bytes = written ? readFile(path) : written.error();
    if (!bytes) qFatal("%s", bytes.error().message.text().c_str());
    return *bytes;
}

template <class T>
Status statusOf(const Result<T>& result) {
    return result ? Status(Done{}) : result.error();
}

/// One quad with everything that a rig can have.
Rig sampleRig() {
    Scene scene;
    Mesh& quad = scene.meshes.emplace_back();
    quad.name = "quad";
    quad.positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}};
    quad.normals.assign(4, Vec3::UnitZ());
    quad.colours.assign(4, Vec4::Ones());
    quad.uvSets = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    quad.corners = {0, 1, 2, 3};
    quad.faceEnds = {4};
    quad.faceMaterials = {0};
    quad.morphTargets = {{"bulge", sparseOffsets(quad.normals)}};
    scene.materials = {{.name = "skin", .baseColourMap = {0}}};
    scene.images = {{"skin.png", "image/png", encodePng({1, 1, {200, 100, 50, 255}})}};

    Weights weights(4, 4);
    for (int vertex = 0; vertex < 4; ++vertex) {
        std::array<Influence, 2> shares{{{0, 1}, {1, static_cast<float>(vertex)}}};
        weights.set(vertex, shares);
    }
    const Clip bend{"bend", {{1, {0, 0.1f}, {{}, {.rotation = turn(Vec3::UnitX(), 1)}}}}, {{0, 0, {0, 0.1f}, {0, 1}}}};
    return {.scene = std::make_shared<Scene>(scene),
            .skeleton = {{{"hips", -1, {0.5f, 0, 0}}, {"spine", 0, {0.5f, 0.5f, 0}}}},
            .weights = std::make_shared<Weights>(weights),
            .clips = {std::make_shared<Clip>(bend)}};
}

/// With no samples, it gets `sampleRig` as we write it.
Parser modelParser(const std::string& extension, std::vector<std::string> samples = {}) {
    if (samples.empty()) samples = {contentOf(scratchFile(extension), writeRig(sampleRig(), scratchFile(extension)))};
    return {extension, std::move(samples), [extension](std::string_view bytes) {
                const auto rig = parseRig(std::string(bytes), scratchFile(extension));
                if (rig && !firstFlaw(*rig).empty()) qFatal("Accepted, but: %s", firstFlaw(*rig).c_str());
                return statusOf(rig);
            }};
}

std::string binary(std::initializer_list<float> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(float)};
}

std::vector<std::string> plySamples() {
    const std::string elements = " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
                                 "property float red\nelement face 1\nproperty list uchar uchar vertex_indices\n"
                                 "end_header\n";
    std::string splats = "ply\nformat ascii 1.0\nelement vertex 2\n";
    for (const char* name : {"x", "y", "z", "f_dc_0", "f_dc_1", "f_dc_2", "opacity"})
        splats += "property float "s + name + "\n";
    return {splats + "end_header\n0 0 0 1 0 -1 3\n1 2 3 0 0 0 -6\n",
            "ply\nformat ascii" + elements + "0 0 0 1\n1 0 0 0.5\n0 1 0 0\n3 0 1 2\n",
            "ply\nformat binary_little_endian" + elements + binary({0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1}) + "\3\0\1\2"s};
}

std::vector<std::string> stlSamples() {
    return {"solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 "
            "0\nendloop\nendfacet\nendsolid a\n",
            std::string(80, ' ') + "\1\0\0\0"s + binary({0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + "\0\0"s};
}

/// As we write it, and a text file with what only other programs write.
std::vector<std::string> fbxSamples() {
    std::string text =
        "FBXHeaderExtension: { FBXVersion: 7500 SceneInfo: { MetaData: { Author: 'A' } } }\nObjects: {\n"
        "Model: 1,'Model::a','LimbNode' { Properties70: { P: 'u','Number','','AU',1,0,2 P: "
        "'j','KString','JSON','U','[1]' } }\n"
        "Model: 2,'Model::b','LodGroup' { Properties70: { P: 'InheritType','enum','','',2 P: 'Lcl "
        "Rotation','','','',0,0,9 } }\n"
        "Model: 3,'Model::c','Mesh' { } Model: 4,'Model::d','Camera' { }\n"
        "NodeAttribute: 5,'','LodGroup' { Properties70: { P: 'Thresholds|Level0','Distance','','',9,'cm' } }\n"
        "NodeAttribute: 6,'','Camera' { Properties70: { P: 'FieldOfView','','','',40 P: 'NearPlane','','','',1 } }\n"
        "NodeAttribute: 7,'','Light' { Properties70: { P: 'LightType','','','',2 P: 'Intensity','','','',9 } }\n"
        "Geometry: 8,'','Mesh' { Vertices: 0,0,0,1,0,0,0,1,0 PolygonVertexIndex: 0,1,-3 LayerElementNormal: { Normals: "
        "0,0,1 }\n"
        "LayerElementTangent: { Tangents: 1,0,0 } LayerElementColor: { Colors: 1,1,1,1 } LayerElementColor: { Colors: "
        "1,0,1,1 } }\n"
        "Deformer: 9,'','BlendShape' { } Deformer: 10,'','BlendShapeChannel' { FullWeights: 50,100 }\n"
        "Geometry: 11,'','Shape' { Indexes: 1 Vertices: 0,0,1 } Geometry: 12,'','Shape' { Indexes: 2 Vertices: 0,1,1 "
        "}\n"
        "AnimationStack: 13,'','' { Properties70: { P: 'LocalStop','','','',46186158000 } }\n"
        "AnimationLayer: 14,'','' { } AnimationLayer: 15,'','' { Properties70: { P: 'BlendMode','','','',2 } }\n"
        "AnimationCurveNode: 16,'','' { } AnimationCurve: 17,'','' { KeyTime: 0,4618615800,9237231600 KeyValueFloat: "
        "1,3,2\n"
        "KeyAttrFlags: 50356488,520 KeyAttrDataFloat: *8 { a: 0,0,218438717,0,0,0,0,0 } KeyAttrRefCount: 1,2\n"
        "Post-Extrapolation: { Type: M Repetition: 2 } }\n}\nConnections: {\n"
        "C: 'OO',2,1 C: 'OO',3,2 C: 'OO',4,2 C: 'OO',5,2 C: 'OO',6,4 C: 'OO',7,1 C: 'OO',8,3 C: 'OO',9,8 C: 'OO',10,9\n"
        "C: 'OO',11,10 C: 'OO',12,10 C: 'OO',14,13 C: 'OO',15,13 C: 'OO',16,14 C: 'OO',16,15 C: 'OP',17,16,'d|X'\n"
        "C: 'OP',17,16,'d|u' C: 'OP',16,1,'Lcl Scaling' C: 'OP',16,1,'u' C: 'OP',16,4,'Lcl Rotation'\n}\n";
    std::ranges::replace(text, '\'', '"');
    return {contentOf(scratchFile("fbx"), writeRig(sampleRig(), scratchFile("fbx"))), text};
}

constexpr const char* objSample =
    "mtllib a.mtl\no quad\nv 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 1 1 0 1 0 0\nv 0 1 0 1 0 0\nvt 0 0\n#MRGB ff102030\n"
    "vn 0 0 1\nusemtl skin\nf 1/1/1 2/1/1 3/1/1 -1/1/1\ng other\nf 1//1 2//1 3//1\n";
constexpr const char* bvhSample =
    "HIERARCHY\nROOT Hips\n{\nOFFSET 0 9 0\nCHANNELS 4 Xposition Zrotation Xrotation Yrotation\n"
    "JOINT Spine\n{\nOFFSET 0 1 0\nCHANNELS 1 Xrotation\nEnd Site\n{\nOFFSET 0 2 0\n}\n}\n}\n"
    "MOTION\nFrames: 2\nFrame Time: 0.04\n0 0 0 0 0\n1 10 20 30 40\n";

constexpr const char* xyzSample = "//X Y Z R G B\n2\n0 0 0 9 9 9\n1,5 2 3 255 0 255\n";

/// `objSample`, stored as "a.obj".
std::string zipSample() {
    const std::string_view content = objSample;
    const auto size = static_cast<std::uint32_t>(content.size());
    std::string fields = "\x0a\0\0\0\0\0\0\0\0\0"s; // Version, flags, method, time and date.
    io::store(fields, static_cast<std::uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(content.data()), size)));
    for (const std::uint32_t number : {size, size, 5U}) io::store(fields, number);
    const std::string file = "PK\3\4" + fields + "a.obj" + objSample,
                      listing = "PK\1\2\x0a\0"s + fields + std::string(14, '\0') + "a.obj";
    std::string zip = file + listing + "PK\5\6\0\0\0\0\1\0\1\0"s;
    for (const size_t number : {listing.size(), file.size()}) io::store(zip, static_cast<std::uint32_t>(number));
    return zip + "\0\0"s;
}

Parser weightsParser() {
    const Path file = scratchFile("safetensors");
    const TensorFile tensors{{{"bias", {{2}, {1, 2}}}, {"weight", {{2, 1}, {3, 4}}}}, {{"step", "1"}}};
    return {"safetensors", {contentOf(file, writeTensors(tensors, file))}, [](std::string_view bytes) {
                return statusOf(parseTensors(bytes, "input"));
            }};
}

Parser presetParser() {
    return {"preset",
            {contentOf(dataPath("resources/presets/unreal.json")), contentOf(dataPath("resources/presets/vrm.json"))},
            [](std::string_view bytes) { return statusOf(parsePreset(bytes, "input")); }};
}

Parser styleParser() {
    return {"marrowstyle",
            {contentOf(Path(MARROW_TESTS_FOLDER) / "style/version1.marrowstyle")},
            [](std::string_view bytes) { return statusOf(readStyle(saved(bytes, "marrowstyle"))); }};
}

} // namespace

const std::vector<Parser>& parsers() {
    static const std::vector<Parser> all{modelParser("ply", plySamples()),
                                         modelParser("stl", stlSamples()),
                                         modelParser("obj", {objSample}),
                                         modelParser("bvh", {bvhSample}),
                                         modelParser("xyz", {xyzSample}),
                                         modelParser("zip", {zipSample()}),
                                         modelParser("glb"),
                                         modelParser("fbx", fbxSamples()),
                                         modelParser("marrow"),
                                         weightsParser(),
                                         presetParser(),
                                         styleParser()};
    return all;
}

} // namespace marrow
