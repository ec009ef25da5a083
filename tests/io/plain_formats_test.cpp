#include "core/io/read.h"
#include "core/model/image.h"
#include "tests/io/checks.h"
#include "tests/io/samples.h"

#include <clocale>

namespace marrow {
namespace {

const std::string obj = "v 0 0 0\nv 1 0 0\nv 1 0.5 0\nv 0 0.5 0\nv 0 0 0.001\nf 1 2 3 4\nf 1 5 2\n";
const std::string ply =
    "ply\nformat ascii 1.0\nelement vertex 5\nproperty float x\nproperty float y\nproperty float z\n"
    "element face 2\nproperty list uchar int vertex_indices\nend_header\n"
    "0 0 0\n1 0 0\n1 0.5 0\n0 0.5 0\n0 0 0.001\n4 0 1 2 3\n3 0 4 1\n";
const std::string textStl =
    "solid one\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\n"
    "endfacet\nendsolid one\n";
const std::string bvh =
    "HIERARCHY\nROOT Hips\n{\n OFFSET 0 0 0\n CHANNELS 6 Xposition Yposition Zposition Zrotation "
    "Xrotation Yrotation\n JOINT Left Leg\n {\n OFFSET 1 0 0\n CHANNELS 3 Zrotation Xrotation Yrotation\n"
    " End Site\n {\n OFFSET 0 -2 0\n }\n }\n}\nMOTION\nFrames: 2\nFrame Time: 0.5\n"
    "0 0 0 0 0 0 0 0 0\n0 5 0 0 0 0 90 90 0\n";

std::string utf16(const std::string& text) {
    std::string wide = "\xff\xfe";
    for (const char letter : text) wide += {letter, '\0'};
    return wide;
}

template <class T>
std::string bigEndian(T number) {
    std::string bytes = packed(number);
    std::ranges::reverse(bytes);
    return bytes;
}

std::string binaryStl(const std::string& header) {
    const std::string normal = packed(0.0f, 0.0f, 1.0f), spare(2, '\0');
    return (header + std::string(80, ' ')).substr(0, 80) + packed(2) + normal +
           packed(0.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f, 0.0f, 1.0f, 0.0f) + spare + normal +
           packed(1.0f, 0.0f, 0.0f, 1.0f, 1.0f, 0.0f, 0.0f, 1.0f, 0.0f) + spare;
}

const Mesh& meshOf(const Result<Rig>& rig, int index = 0) {
    return rig->scene->meshes.at(index);
}

} // namespace

class PlainFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textIsReadHoweverItWasSaved_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [ending, text] : {std::pair{".OBJ", obj}, {".ply", ply}}) {
            const std::pair<std::string, std::string> variants[] = {
                {"clean", text},
                {"crlf", replaced(text, "\n", "\r\n")},
                {"cr", replaced(text, "\n", "\r")},
                {"bom", "\xef\xbb\xbf" + text},
                {"utf16", utf16(text)},
                {"tabs", replaced(text, " ", " \t")},
                {"blank lines", replaced(text, "\n", " \n\n")},
                {"exponents", replaced(replaced(text, "0.001", "1E-3"), "0.5", "+.5e0")},
                {"decimal commas", replaced(text, " 0.", " 0,")},
                {"no last break", text.substr(0, text.size() - 1)}};
            for (const auto& [name, bytes] : variants)
                QTest::newRow((name + ending).c_str()) << QString("a") + ending << QByteArray::fromStdString(bytes);
        }
        const auto add = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QString(name) << QByteArray::fromStdString(bytes);
        };
        add("comments.obj", "# made by hand\n" + replaced(obj, "\n", "# note\n"));
        add("comments.ply", replaced(ply, "element face", "comment element edge 9\nobj_info x\nelement face"));
        add("negative.obj", replaced(obj, "f 1 5 2", "f -5 -1 \\\n -4"));
        add("extra elements.ply",
            replaced(ply, "end_header\n", "element edge 1\nproperty int a\nend_header\n") + "7\n");
    }
    void textIsReadHoweverItWasSaved() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8"); // Where it is installed.
        const auto rig = parseRig(bytes.toStdString(), name.toStdString());
        std::setlocale(LC_NUMERIC, "C");
        VERIFY_OK(rig);
        QVERIFY(meshOf(rig).positions ==
                std::vector<Vec3>({{0, 0, 0}, {1, 0, 0}, {1, 0.5f, 0}, {0, 0.5f, 0}, {0, 0, 0.001f}}));
        QCOMPARE(meshOf(rig).corners, std::vector({0, 1, 2, 3, 0, 4, 1}));
        QCOMPARE(meshOf(rig).faceEnds, std::vector({4, 7}));
    }

    void objSeamsKeepTheVertexOrder() {
        const auto rig =
            parseRig("v 0 0 0 1 0 0\nv 1 0 0 0.5 0.5 0.5\nv 0 1 0 0 0 1\nv 1 1 0 0 0 0\nvt 0 0\nvt 1 0.25\nvn 0 0 2\n"
                     "f 4/1/1 3/1/1 2/1/1\nf 1/1/1 2/2/1 3/1/1\n",
                     "a.obj");
        VERIFY_OK(rig);
        const Mesh& mesh = meshOf(rig);
        QCOMPARE(mesh.splitFrom, std::vector({0, 1, 2, 3, 1}));
        QCOMPARE(mesh.corners, std::vector({3, 2, 1, 0, 4, 2}));
        VERIFY_NEAR(mesh.uvSets[0][4], Vec2(1, 0.75f));
        VERIFY_NEAR(mesh.normals[4], Vec3(0, 0, 1));
        VERIFY_NEAR(mesh.colours[4], Vec4(0.214041f, 0.214041f, 0.214041f, 1));
    }

    void objObjectsBecomeMeshes() {
        const auto rig =
            parseRig(replaced(replaced(obj, "f 1 2", "o Coat 1\nf 1 2"), "f 1 5", "o Körper\ng part\nf 1 5"), "a.obj");
        VERIFY_OK(rig);
        QCOMPARE(meshOf(rig, 0).name, "Coat 1");
        QCOMPARE(meshOf(rig, 1).name, "Körper");
        QCOMPARE(meshOf(rig, 1).corners, std::vector({0, 2, 1}));
    }

    void aMissingMaterialLibraryIsOnlyAWarning() {
        Warnings warnings;
        const auto rig = parseRig("mtllib gone.mtl\nusemtl Red\n" + obj, "a.obj", warnings.progress);
        VERIFY_OK(rig);
        QVERIFY(warnings.mention("gone.mtl"));
        QCOMPARE(rig->scene->materials.at(0).name, "Red");
    }

    void texturesAreFoundBesideTheModel_data() {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("found");
        QTest::newRow("backslashes") << "maps\\skin.png"
                                     << "maps/skin.png" << true;
        QTest::newRow("letter case") << "Maps/SKIN.PNG"
                                     << "maps/skin.png" << true;
        QTest::newRow("another computer") << "C:\\Users\\Ann\\My Work\\skin.png"
                                          << "skin.png" << true;
        QTest::newRow("textures folder") << "/home/ann/skin.png"
                                         << "Textures/skin.png" << true;
        QTest::newRow("odd letters") << "-bm 1 -clamp off 肌 #1 100%.png"
                                     << "肌 #1 100%.png" << true;
        QTest::newRow("missing") << "skin.png"
                                 << "other.png" << false;
        QTest::newRow("not an image") << "a b.mtl"
                                      << "skin.png" << false;
    }
    void texturesAreFoundBesideTheModel() {
        QFETCH(QString, reference);
        QFETCH(QString, file);
        QFETCH(bool, found);
        const Folder folder;
        folder.put(file.toStdString(), checkerPng());
        folder.put("a b.mtl", "newmtl Skin\r\nKd 1 0 0\r\nmap_Kd " + reference.toStdString() + "\r\n");
        Warnings warnings;
        const auto rig = readRig(folder.put("模型 'a'.obj", "mtllib a b.mtl\nusemtl Skin\n" + obj), warnings.progress);
        VERIFY_OK(rig);
        QCOMPARE(rig->scene->images.at(rig->scene->materials.at(0).baseColourMap.image).bytes,
                 found ? checkerPng() : "");
        QCOMPARE(warnings.mention("not found"), !found);
    }

    void plyMayBeBigEndianWithDoubles() {
        std::string bytes =
            replaced(replaced(ply.substr(0, ply.find("0 0 0")), "ascii", "binary_big_endian"), "float", "double");
        for (int number = 0; number < 15; ++number) bytes += bigEndian(number / 4.0);
        for (const int first : {0, 2}) bytes += '\3' + bigEndian(first) + bigEndian(first + 1) + bigEndian(first + 2);
        const auto rig = parseRig(bytes, "a.ply");
        VERIFY_OK(rig);
        VERIFY_NEAR(meshOf(rig).positions[4], Vec3(3, 3.25f, 3.5f));
        QCOMPARE(meshOf(rig).corners, std::vector({0, 1, 2, 2, 3, 4}));
    }

    void plyDataMayStartWithALineFeed() {
        const auto x = std::bit_cast<float>(0x3f80000a);
        const std::string header =
            "ply\nformat binary_little_endian 1.0\nelement vertex 2\nproperty float x\nproperty float y\n"
            "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n";
        for (const char* ending : {"\n", "\r\n", "\r"}) {
            const auto rig = parseRig(replaced(header, "\n", ending) + packed(x, 2.0f, 3.0f, '\xff', '\x80', '\0') +
                                          packed(NAN, NAN, NAN, 'a', 'b', 'c'),
                                      "a.ply");
            VERIFY_OK(rig);
            QVERIFY(meshOf(rig).positions == std::vector({Vec3(x, 2, 3)}));
            VERIFY_NEAR(meshOf(rig).colours.at(0), Vec4(1, 0.215861f, 0, 1));
        }
    }

    void plyFacesMayCarryUvs() {
        const Folder folder;
        folder.put("scan.png", checkerPng());
        std::string text =
            replaced(ply, "end_header", "property list uchar float texcoord\ncomment TextureFile scan.png\nend_header");
        text = replaced(replaced(text, "2 3\n", "2 3 8 0 0 1 0 1 1 0 1\n"), "4 1\n", "4 1 6 0 0 1 1 0.5 0.25\n");
        const auto rig = readRig(folder.put("a.ply", text));
        VERIFY_OK(rig);
        VERIFY_NEAR(meshOf(rig).uvSets.at(0).at(meshOf(rig).corners[6]), Vec2(0.5f, 0.75f));
        QCOMPARE(meshOf(rig).faceMaterials, std::vector({0, 0}));
        QCOMPARE(decodeImage(rig->scene->images.at(0))->width, 8);
    }

    void plyElementsWithNoRowsLeaveNothingBehind() {
        const auto plain = parseRig(ply, "a.ply");
        for (const std::string unused :
             {"element vertex 0\nproperty float x\nproperty float y\nproperty float z\nproperty float s\n"
              "property float t\n",
              "element face 0\nproperty list uchar int vertex_indices\nproperty list uchar float texcoord\n"}) {
            const auto rig = parseRig(replaced(ply, "element vertex", unused + "element vertex"), "a.ply");
            VERIFY_OK(rig);
            QVERIFY(meshOf(rig).positions == meshOf(plain).positions);
            QCOMPARE(meshOf(rig).corners, meshOf(plain).corners);
            QVERIFY(meshOf(rig).uvSets.empty());
        }
    }

    void splatsAreColouredPointsWithoutTheFaintOnes() {
        std::string file = "ply\nformat binary_little_endian 1.0\nelement vertex 3\n";
        for (const char* name : {"x", "y", "z", "nx", "ny", "nz", "f_dc_0", "f_dc_1", "f_dc_2", "f_rest_0", "opacity"})
            file += std::string("property float ") + name + "\n";
        file += "end_header\n";
        for (const auto& [y, logit] : {std::pair{1.0f, 3.0f}, {9.0f, -4.0f}, {2.0f, 0.0f}})
            file += packed(0.0f, y, 0.0f, 0.0f, 0.0f, 0.0f, 9.0f, 0.0f, -0.8862269f, 5.0f, logit);
        const auto rig = parseRig(file, "a.ply");
        VERIFY_OK(rig);
        QCOMPARE(meshOf(rig).positions, (std::vector<Vec3>{{0, 1, 0}, {0, 2, 0}}));
        VERIFY_NEAR(meshOf(rig).colours.at(1), Vec4(1, linearFromSrgb(0.5f), linearFromSrgb(0.25f), 1));
        QVERIFY(meshOf(rig).normals.empty());
    }

    void xyzColumnsAreToldApart_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("coloured");
        QTest::addColumn<bool>("hasNormals");
        for (const auto& [text, coloured, hasNormals] : {
                 std::tuple{"0 0 0\n1.5 2 3\n", false, false},
                 {"Scan 7\n2\n\nX,Y,Z\n0,0,0\r\n\"1.5\",2,3,\r\n,,\n", false, false},
                 {"0;0;0;9\n1,5;2;3;80 # intensity\n", false, false},
                 {"0, 0, 0, 9, 9, 9\n1.5, 2, 3, 255, 0, 255\n", true, false},
                 {"0 0 0 0.2 0.2 0.2\n1.5 2 3 1 0 1\n", true, false},
                 {"0 0 0 1 0 0\n1.5 2 3 0 0 -1\nnan nan nan 0 0 1\n", false, true},
                 {"0 0 0 -7 9 9 9\n1.5 2 3 40 255 0 255\n", true, false},
                 {"0 0 0 9 9 9 255\n1.5 2 3 255 0 255 255\n", true, false},
                 {"0 0 0 9 9 9 1 0 0\n1.5 2 3 255 0 255 0 0 -1\n", true, true},
                 {"0 0 0 1 0 0 9 9 9\n1.5 2 3 0 0 -1 255 0 255\n", true, true},
                 {"B,Z,Note,G,Y,R,X\n9,0,toe,9,0,9,0\n255,3,nose,0,2,255,1.5\n", true, false},
                 {"//Id X Y Z Nx Ny Nz R G B\n1 0 0 0 1 0 0 9 9 9\n2 1.5 2 3 0 0 -1 255 0 255\n", true, true},
             })
            QTest::newRow(qPrintable(QString(text).simplified())) << text << coloured << hasNormals;
    }
    void xyzColumnsAreToldApart() {
        QFETCH(QString, text);
        QFETCH(bool, coloured);
        QFETCH(bool, hasNormals);
        const auto rig = parseRig(text.toStdString(), "a.xyz");
        VERIFY_OK(rig);
        const Mesh& cloud = meshOf(rig);
        QCOMPARE(cloud.positions, (std::vector<Vec3>{{0, 0, 0}, {1.5f, 2, 3}}));
        QCOMPARE(cloud.colours.empty(), !coloured);
        QCOMPARE(cloud.normals.empty(), !hasNormals);
        if (coloured) VERIFY_NEAR(cloud.colours[1], Vec4(1, 0, 1, 1));
        if (hasNormals) VERIFY_NEAR(cloud.normals[1], Vec3(0, 0, -1));
        VERIFY_REFUSED(parseRig(text.toStdString() + "4 5", "a.xyz"), "cut off at line");
    }

    void aDamagedFirstRowIsNoTitle() { VERIFY_REFUSED(parseRig("X Y Z\nn/a 0 0\n1 2 3\n", "a.xyz"), "at line 2"); }

    void aNameThatIsNotUtf8KeepsItsOtherLetters() {
        QCOMPARE(meshOf(parseRig("o K\xf6rper\n" + obj, "a.obj")).name, "K\uFFFDrper");
        QCOMPARE(meshOf(parseRig(utf16("o K\xf6rper\n" + obj), "a.obj")).name, "Körper");
    }

    void stlIsToldFromItsContentAndWelded() {
        for (const std::string& bytes : {binaryStl("solid part"), binaryStl("solid part") + "\n", binaryStl("x")}) {
            const auto rig = parseRig(bytes, "a.stl");
            VERIFY_OK(rig);
            QCOMPARE(meshOf(rig).corners, std::vector({0, 1, 2, 1, 3, 2}));
        }
        const auto text = parseRig(textStl, "a.stl");
        VERIFY_OK(text);
        VERIFY_NEAR(meshOf(text).positions.at(2), Vec3(0, 1, 0));
    }

    void bvhTurnsInTheOrderOfItsChannels() {
        const auto rig = parseRig(replaced(bvh, "\n", "\r\n"), "kick.bvh");
        VERIFY_OK(rig);
        QCOMPARE(rig->skeleton.joints.at(2).name, "Left Leg_end");
        QVERIFY(rig->skeleton.joints[2].kind == JointKind::End);
        QCOMPARE(rig->clips.at(0)->duration(), 0.5f);
        VERIFY_NEAR(posedFrames(rig->skeleton, poseAt(*rig->clips[0], 3, 0.5f))[2].translation(), Vec3(1, 5, -2));
    }

    void concaveFacesAreCoveredExactly() {
        const std::vector<Vec3> comb{{0, 0, 0}, {0, 0, 5}, {0, 3, 5}, {0, 3, 4}, {0, 1, 4}, {0, 1, 3},
                                     {0, 3, 3}, {0, 3, 2}, {0, 1, 2}, {0, 1, 1}, {0, 3, 1}, {0, 3, 0}};
        for (int start = 0; start < 12; ++start) {
            Mesh mesh{.positions = comb, .faceEnds = {12}};
            for (int corner = 0; corner < 12; ++corner) mesh.corners.push_back((start + corner) % 12);
            const TriangleMesh triangles{comb, triangulated(mesh)};
            QCOMPARE(triangles.triangles.size(), 10U);
            float area = 0;
            for (int triangle = 0; triangle < 10; ++triangle) area += triangles.areaNormal(triangle).norm() / 2;
            QCOMPARE(area, 11.0f);
        }
    }

    void badFilesAreRefusedWithTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* name, const std::string& bytes, const char* words) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << words;
        };
        add("empty.obj", "", "is empty");
        add("notes.txt", obj, "not a type");
        for (const char* name : {"png.obj", "png.ply", "png.fbx", "png.glb", "png.dae", "png.bvh", "png.marrow"})
            add(name, checkerPng(), "is not in the");
        add("obj.stl", obj, "not in the STL format");
        add("index.obj", obj + "f 1 2 6\n", "out of range");
        add("zero.obj", obj + "f 0 1 2\n", "out of range");
        add("index.ply", replaced(ply, "3 0 4 1", "3 0 5 1"), "out of range");
        add("nan.obj", replaced(obj, "0.001", "nan"), "not finite");
        add("windows nan.obj", replaced(obj, "0.001", "-1.#IND00"), "not finite");
        add("inf.ply", replaced(ply, "0.001", "1e999"), "not finite");
        add("word.obj", replaced(obj, "0.001", "far"), "line 5");
        add("no-break space.obj", replaced(obj, "v 1 0 0", "v\u00a01 0 0"), "line 2");
        add("no-break space.ply", replaced(ply, "element face", "element\u00a0face"), "line 7");
        add("cut.obj", obj.substr(0, obj.size() - 3), "cut off");
        add("cut.ply", ply.substr(0, ply.size() - 3), "cut off");
        add("cut.stl", textStl.substr(0, 80), "cut off");
        add("cut binary.stl", binaryStl("solid").substr(0, 150), "cut off");
        add("cut.bvh", bvh.substr(0, bvh.size() - 6), "cut off");
        add("claims.ply", replaced(ply, "vertex 5", "vertex 4000000000"), "cut off");
        add("claims.stl", binaryStl("x").replace(80, 4, "\xff\xff\xff\xff"), "cut off");
        add("claims.bvh", replaced(bvh, "Frames: 2", "Frames: 2000000000"), "cut off");
    }
    void badFilesAreRefusedWithTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const auto rig = parseRig(bytes.toStdString(), QTest::currentDataTag());
        VERIFY_REFUSED(rig, words.toStdString());
        QVERIFY(rig.error().message.text().starts_with(QTest::currentDataTag()));
    }

    void readingCanBeCancelled() {
        const auto rig = parseRig(obj, "a.obj", Progress({.advanced = [](float) { return false; }}));
        QVERIFY(!rig && rig.error().problem == Problem::Cancelled);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::PlainFormatsTest)
#include "plain_formats_test.moc"
