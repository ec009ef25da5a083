#include "core/base/process.h"
#include "core/base/reading.h"
#include "core/io/read.h"
#include "tests/io/checks.h"
#include "tests/io/samples.h"

#include <zip.h>

using namespace marrow;

namespace {

namespace fs = std::filesystem;

const std::string obj = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl skin\nf 1 2 3\n";
const std::string corners = packed(0.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f, 0.0f, 1.0f, 0.0f);

std::string mtl(const std::string& texture) {
    return "newmtl skin\nmap_Kd " + texture + "\n";
}

std::string gltf(const std::string& buffer, const std::string& texture = "") {
    return R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "buffers": [{"uri": ")" + buffer + R"("}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"emissiveTexture": {"index": 0}}], "textures": [{"source": 0}], "images": [{"uri": ")" +
           texture + R"("}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "count": 3, "type": "VEC3", "componentType": 5126}]})";
}

std::string ply(const std::string& texture) {
    return "ply\nformat ascii 1.0\ncomment TextureFile " + texture +
           "\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nelement face 1\n"
           "property list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
}

std::string dae(const std::string& texture) {
    return R"(<COLLADA version="1.4.1"><library_images><image id="i"><init_from>)" + texture + R"(</init_from></image>
        </library_images><library_effects><effect id="e"><profile_COMMON><technique><lambert><diffuse>
        <texture texture="i" texcoord="uv"/></diffuse></lambert></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
        <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="f" count="9">0 0 0 1 0 0 0 1 0
        </float_array><technique_common><accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/>
        <param name="Z"/></accessor></technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/>
        </vertices><triangles count="1" material="m"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p>
        </triangles></mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="s"><node id="n">
        <instance_geometry url="#g"/></node></visual_scene></library_visual_scenes><scene>
        <instance_visual_scene url="#s"/></scene></COLLADA>)";
}

std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) {
    const Folder folder;
    zip_t* archive = zip_open((folder / "a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return *readFile(folder / "a.zip");
}

bool hasTexture(const Result<Rig>& rig) {
    return rig && std::ranges::count(rig->scene->images, checkerPng(), &Image::bytes) == 1;
}

} // namespace

/// What a model may make Marrow open, and how much it may make it take.
class ConfinementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void referencesReachOnlyTheModelsFolders_data() {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("place");
        QTest::addColumn<bool>("reached");
        for (const auto& [reference, place, reached] : {
                 std::tuple{"deep/er/skin.png", "job/model/deep/er/skin.png", true},
                 {"../Textures/body/skin.png", "job/Textures/body/skin.png", true},
                 {"C:/ann/skin.png", "job/sourceimages/skin.png", true},
                 {"../skin.png", "job/skin.png", false},
                 {"../model2/skin.png", "job/model2/skin.png", false},
                 {"../../textures/skin.png", "textures/skin.png", false},
                 {"../../pictures/SKIN.png", "Pictures/skin.png", false},
                 {"TOP/Pictures/skin.png", "Pictures/skin.png", false},
                 {"link/skin.png", "Pictures/skin.png", false},
             })
            QTest::newRow(reference) << reference << place << reached;
    }
    void referencesReachOnlyTheModelsFolders() {
        QFETCH(QString, reference);
        QFETCH(QString, place);
        QFETCH(bool, reached);
        const Folder top;
        const std::string given = replaced(reference.toStdString(), "TOP/", (top / "").string());
        const Path texture = top.put(place.toStdString(), checkerPng());
        top.put("job/model/a.mtl", mtl(given));
        top.put("job/model/a.bin", corners);
        fs::create_directory_symlink(top / "Pictures", top / "job/model/link");
        for (const Path& model :
             {top.put("job/model/a.obj", obj), top.put("job/model/a.ply", ply(given)),
              top.put("job/model/a.gltf", gltf("a.bin", given)), top.put("job/model/a.dae", dae(given))}) {
            Warnings warnings;
            std::vector<Path> withheld;
            const auto rig =
                readRig(model, warnings.progress, {.withheld = [&](const Path& file) { withheld.push_back(file); }});
            VERIFY_OK(rig);
            QVERIFY2(hasTexture(rig) == reached, model.c_str());
            QCOMPARE(withheld, std::vector(reached ? 0 : 1, fs::canonical(texture)));
            QCOMPARE(warnings.mention(fs::canonical(texture).string()), !reached);
            QVERIFY2(hasTexture(readRig(model, {}, {{texture.parent_path()}})), model.c_str());
        }
    }

    void aBufferOrALibraryElsewhereNeedsLeave() {
        const Folder top;
        top.put("keys/a.bin", corners);
        const Path model = top.put("model/a.gltf", gltf("../keys/a.bin"));
        VERIFY_REFUSED(readRig(model), "--allow-path");
        VERIFY_OK(readRig(model, {}, {{top / "keys"}}));

        top.put("keys/a.mtl", mtl("../model/skin.png"));
        top.put("model/skin.png", checkerPng());
        const Path other = top.put("model/b.obj", replaced(obj, "a.mtl", "../keys/a.mtl"));
        QVERIFY(!hasTexture(readRig(other)));
        QVERIFY(hasTexture(readRig(other, {}, {{top / "keys"}})));
    }

    void whatTheReaderProgramOpensCountsAsRead() {
        const Folder top;
        QVERIFY(hasTexture(readRig(top.put("a.dae", dae(top.put("skin.png", checkerPng()))))));
        QVERIFY(wasRead(top / "skin.png"));
    }

    void aZipIsReadAsAssetSitesPackIt() {
        const std::string png = checkerPng();
        for (const std::string& zip : {
                 zipped({{"Hero/A.OBJ", obj},
                         {"Hero/a.mtl", mtl("maps\\Skin.png")},
                         {"Hero/maps/skin.png", png},
                         {"Hero/old/skin.png", "no"},
                         {"__MACOSX/Hero/._A.glb", "no"}}),
                 zipped({{"scene.gltf", gltf("scene.bin", "textures/skin.png")},
                         {"scene.bin", corners},
                         {"textures/skin.png", png}}),
                 zipped({{"source/a.zip", zipped({{"a.obj", obj}, {"a.mtl", mtl("D:/skin.jpg")}})},
                         {"textures/skin.jpeg", png}}),
                 zipped({{"source/a.dae", dae("skin.png")}, {"textures/skin.png", png}}),
             }) {
            Warnings warnings;
            const auto rig = parseRig(zip, "hero.zip", warnings.progress);
            VERIFY_OK(rig);
            QVERIFY(hasTexture(rig));
            QCOMPARE(warnings.text, "");
        }
        Warnings warnings;
        VERIFY_OK(parseRig(zipped({{"a.stl", "no"}, {"a.ply", ply("x")}}), "two.zip", warnings.progress));
        QVERIFY(warnings.mention("a.ply was read") && warnings.mention("a.stl"));
    }

    void nothingLeadsOutOfAZip() {
        const Folder top;
        const Path beside = top.put("skin.png", checkerPng());
        for (const std::string& reference : {std::string("../skin.png"), beside.string()}) {
            const auto rig = readRig(top.put("a.zip", zipped({{"a.ply", ply(reference)}})));
            QVERIFY(rig && !hasTexture(rig));
        }
        VERIFY_REFUSED(parseRig(zipped({{"a/../../a.obj", obj}}), "a.zip"), "leads out of it");
    }

    void badZipsAreRefusedWithTheCause() {
        const std::string zip = zipped({{"a.obj", obj}});
        const size_t listing = zip.rfind("PK\1\2");
        const auto withField = [&](size_t offset, std::uint32_t value) {
            return std::string(zip).replace(listing + offset, 4, packed(value));
        };
        VERIFY_REFUSED(parseRig(obj, "a.zip"), "not in the zip format");
        VERIFY_REFUSED(parseRig(zip.substr(0, listing), "a.zip"), "cut off");
        VERIFY_REFUSED(parseRig(zipped({{"notes.txt", "a"}}), "a.zip"), "no model");
        VERIFY_REFUSED(parseRig(withField(16, 7), "a.zip"), "damaged");  // Its checksum.
        VERIFY_REFUSED(parseRig(withField(24, 10), "a.zip"), "damaged"); // More than its stated size.
        VERIFY_REFUSED(parseRig(withField(24, 4'000'000'000), "a.zip"), "unpacks to more"); // Its stated size.
    }

    void aScanPastTheLimitsIsRefusedUnread() {
        const Folder top;
        const std::uint32_t triangles = 100'000'001;
        for (const Path& scan : {top.put("a.stl", std::string(80, ' ') + packed(triangles)),
                                 top.put("a.ply", replaced(ply("x"), "face 1", "face 100000001"))}) {
            fs::resize_file(scan, 84 + 50 * std::uintmax_t{triangles}); // Sparse, so it takes no room.
            VERIFY_REFUSED(readRig(scan), "Decimate it");
        }
    }

    void aChildIsEndedAtItsDeadline() {
        const std::string large(1 << 20, 'x');
        const auto shell = [](std::string_view script, const Progress& progress = {}, double seconds = 60) {
            return runChild("/bin/sh", std::array{script}, {.deadlineSeconds = seconds}, progress);
        };
        QCOMPARE(*runChild("/usr/bin/tac", std::array<std::string_view, 2>{"a\n", large}, {}), large + "a\n");
        VERIFY_REFUSED(shell("exec sleep 600", {}, 0.2), "in time");
        VERIFY_REFUSED(shell("exec sleep 600 >&- <&-", {}, 0.2), "in time");
        VERIFY_REFUSED(shell("exec sleep 600", Progress({.advanced = [](float) { return false; }})), "Cancelled");
        VERIFY_REFUSED(shell("echo half; kill -SEGV $$"), "failed");
        VERIFY_REFUSED(runChild("/absent", {}, {}), "cannot be started");
    }
};

QTEST_GUILESS_MAIN(ConfinementTest)
#include "confinement_test.moc"
