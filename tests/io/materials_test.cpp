#include "core/io/losses.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/asset.h"
#include "core/model/image.h"
#include "tests/io/checks.h"
#include "tests/io/samples.h"
#include "tests/io/text_fbx.h"

namespace marrow {
namespace {

std::string greyPng(std::uint8_t level) {
    return encodePng({1, 1, {level, level, level, 255}});
}

/// One pixel of red, green, blue and an alpha that they are not multiplied by.
std::string tiffOf(std::array<std::uint8_t, 4> pixel) {
    constexpr std::pair<std::uint16_t, std::uint32_t> tags[] = {{256, 1}, {257, 1}, {258, 8}, {262, 2},
                                                                {273, 8}, {277, 4}, {279, 4}, {338, 2}};
    std::string bytes = std::string("II*\0", 4) + packed(12, pixel, static_cast<std::uint16_t>(std::size(tags)));
    for (const auto& [tag, value] : tags) bytes += packed(tag, std::uint16_t{3}, 1, value);
    return bytes + packed(0);
}

/// One lossless pixel, whose five prefix codes have one symbol each.
std::string webpOf(int red, int green, int blue) {
    std::string stream(16, '\0');
    int filled = 0;
    const auto put = [&](int value, int bits) {
        for (int bit = 0; bit < bits; ++bit, ++filled)
            stream[filled / 8] |= static_cast<char>((value >> bit & 1) << filled % 8);
    };
    put(0x2f, 8);
    filled += 14 + 14 + 1 + 3 + 3; // The size less one, no alpha, the version, and no transform, cache or groups.
    for (const int symbol : {green, red, blue, 255, 0}) put(0b101 | symbol << 3, 11);
    return "RIFF" + packed(28) + "WEBPVP8L" + packed(16) + stream;
}

/// A channel of a map's first pixel, from 0 to 1; 1 without a map, and NaN if its picture cannot be decoded.
float sampled(const Rig& rig, const Texture& map, int channel) {
    if (map.image < 0) return 1;
    const auto pixels = decodeImage(rig.scene->images.at(map.image));
    return pixels ? static_cast<float>(pixels->rgba[channel]) / 255 : NAN;
}

/// The first material's roughness and metalness, with its maps and factors.
Vec2 finishOf(const Rig& rig) {
    const Material& material = rig.scene->materials.at(0);
    const float roughness = sampled(rig, material.roughnessMap, 1) * sampled(rig, material.metallicRoughnessMap, 1);
    return {material.roughness * (material.roughnessMapIsGloss ? 1 - roughness : roughness),
            material.metallic * sampled(rig, material.metallicMap, 2) * sampled(rig, material.metallicRoughnessMap, 2)};
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    Result<Rig> readObj(const std::string& statements, const std::string& comment = {}) {
        folder_.put("a.mtl", comment + "\nnewmtl skin\n" + statements);
        return readRig(
            folder_.put("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl skin\nf 1/1 2/1 3/1\n"));
    }

    Result<Rig> through(const Result<Rig>& rig, const std::string& name) {
        if (!rig) return rig;
        if (const auto written = writeRig(*rig, folder_ / "out" / name); !written) return written.error();
        return readRig(folder_ / "out" / name);
    }

    void compareFinish(const Result<Rig>& read, const Vec2& expected) {
        const auto glb = through(read, "a.glb");
        for (const auto& rig : {read, through(read, "a.fbx"), glb, through(glb, "b.fbx")}) {
            VERIFY_OK(rig);
            VERIFY_BELOW((finishOf(*rig) - expected).norm(), 0.01f);
        }
    }

private Q_SLOTS:
    void initTestCase() {
        folder_.put("rough.png", greyPng(204));
        folder_.put("metal.png", greyPng(102));
        folder_.put("out/empty", "");
    }

    void fbxGivesRoughnessAndMetalMaps_data() {
        QTest::addColumn<QString>("roughness");
        QTest::addColumn<QString>("metal");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<float>("expected");
        QTest::newRow("Blender") << "ShininessExponent"
                                 << "ReflectionFactor"
                                 << "" << 0.8f;
        QTest::newRow("Phong") << "ShininessExponent"
                               << "ReflectionFactor"
                               << "" << 0.2f;
        QTest::newRow("Arnold") << "Maya|specularRoughness"
                                << "Maya|metalness"
                                << "" << 0.8f;
        QTest::newRow("Stingray") << "Maya|TEX_roughness_map"
                                  << "Maya|TEX_metallic_map"
                                  << "Maya|use_roughness_map" << 0.8f;
        QTest::newRow("Physical") << "3dsMax|Parameters|roughness_map"
                                  << "3dsMax|Parameters|metalness_map"
                                  << "" << 0.8f;
        QTest::newRow("Physical, inverted") << "3dsMax|Parameters|roughness_map"
                                            << "3dsMax|Parameters|metalness_map"
                                            << "3dsMax|Parameters|roughness_inv" << 0.2f;
        QTest::newRow("Max PBR") << "3dsMax|main|roughness_map"
                                 << "3dsMax|main|metalness_map"
                                 << "" << 0.8f;
        QTest::newRow("Max glTF") << "3dsMax|main|roughnessMap"
                                  << "3dsMax|main|metalnessMap"
                                  << "" << 0.8f;
    }
    void fbxGivesRoughnessAndMetalMaps() {
        QFETCH(QString, roughness);
        QFETCH(QString, metal);
        QFETCH(QString, setting);
        QFETCH(float, expected);
        TextFbx fbx;
        fbx.header = std::string("Creator: '") + QTest::currentDataTag() + "'";
        const int material = fbx.add("Material", "skin", "",
                                     fbxProperty(setting.isEmpty() ? "unused" : setting.toStdString(), "int", "1"));
        fbx.connect(material, fbx.triangle("mesh"));
        fbx.texture(material, roughness.toStdString(), "rough.png");
        fbx.texture(material, metal.toStdString(), "metal.png");
        compareFinish(readRig(folder_.put("a.fbx", fbx.text())), {expected, 0.4f});
    }

    void aMapThatIsSwitchedOffOrMissingLeavesItsNumber() {
        TextFbx fbx;
        const int material =
            fbx.add("Material", "skin", "",
                    fbxProperty("Maya|roughness", "float", "0.3") + fbxProperty("Maya|metallic", "float", "0.1") +
                        fbxProperty("Maya|use_roughness_map", "float", "0"));
        fbx.connect(material, fbx.triangle("mesh"));
        fbx.texture(material, "Maya|TEX_roughness_map", "rough.png");
        compareFinish(readRig(folder_.put("a.fbx", fbx.text())), {0.3f, 0.1f});
        const auto glb = through(readObj("Pr 0.3\nmap_Pm lost.png"), "a.glb");
        VERIFY_OK(glb);
        VERIFY_NEAR(finishOf(*glb), Vec2(0.3f, 0));
    }

    void anFbxMapWithoutASlotReturnsToItsProperty() {
        TextFbx fbx;
        const int material = fbx.add("Material", "skin", "");
        fbx.connect(material, fbx.triangle("mesh"));
        fbx.texture(material, "DisplacementColor", "rough.png");
        const auto read = readRig(folder_.put("a.fbx", fbx.text())), back = through(read, "a.fbx");
        VERIFY_OK(back);
        QCOMPARE(sampled(*back, back->scene->materials.at(0).extensionMaps.at(0), 0), 0.8f);
        QVERIFY(back->scene->materials[0].extras.fbx.find("DisplacementColor") != std::string::npos);
        QVERIFY(lossesOf(*back, ".fbx").empty());
        QVERIFY(lossesOf(*back, ".glb").at(0).text().find("DisplacementColor") != std::string::npos);
    }

    void mtlGivesRoughnessAndMetalMaps() {
        compareFinish(readObj("map_Pr rough.png\nmap_Pm metal.png"), {0.8f, 0.4f});
        compareFinish(readObj("map_Ns rough.png\nmap_refl metal.png", "# Blender 3.4.1 MTL File"), {0.8f, 0.4f});
        compareFinish(readObj("map_Ns rough.png\nrefl -type sphere metal.png"), {0.2f, 0});
        compareFinish(readObj("Pm 0.5\nmap_Pr rough.png"), {0.8f, 0.5f});
        compareFinish(readObj("Pr 0.3\nNs 0\nmap_Pm metal.png"), {0.3f, 0.4f});
    }

    void trIsTransparencyUnlessDSaysOtherwise() {
        for (const auto& [statements, alpha] : {std::pair{"Tr 0.75", 0.25f}, {"d 1\nTr 0.75", 1.0f}, {"Tr 1", 1.0f}}) {
            const auto rig = readObj(statements);
            VERIFY_OK(rig);
            QCOMPARE(rig->scene->materials.at(0).baseColour.w(), alpha);
            QCOMPARE(rig->scene->materials[0].alphaMode == AlphaMode::Blend, alpha < 1);
        }
    }

    void aGreyBumpMapIsHeightsAndABlueOneNormals() {
        // About the first pixel, it rises to the right and up the picture.
        Pixels heights{3, 3};
        for (const std::uint8_t level : {100, 150, 50, 50, 100, 0, 150, 200, 100})
            heights.rgba.insert(heights.rgba.end(), {level, level, level, 255});
        folder_.put("heights.png", encodePng(heights));
        for (const char* name : {"a.glb", "a.fbx"}) {
            const auto rig = through(readObj("map_bump -bm 0.5 heights.png"), name);
            VERIFY_OK(rig);
            const Material& material = rig->scene->materials.at(0);
            QCOMPARE(material.normalStrength, 0.5f);
            QVERIFY(sampled(*rig, material.normalMap, 0) < 0.4f && sampled(*rig, material.normalMap, 1) < 0.4f);
            QVERIFY(sampled(*rig, material.normalMap, 2) > 0.7f);
        }
        const std::string blue = encodePng({1, 1, {128, 128, 255, 255}});
        folder_.put("normals.png", blue);
        const auto rig = through(readObj("map_Bump normals.png"), "a.glb");
        VERIFY_OK(rig);
        QCOMPARE(rig->scene->images.at(rig->scene->materials.at(0).normalMap.image).bytes, blue);
    }

    void aPictureThatTheFormatCannotHoldBecomesPng() {
        folder_.put("skin.tif", tiffOf({200, 100, 50, 10}));
        folder_.put("skin.webp", webpOf(200, 100, 50));
        for (const auto& [picture, file, alpha] : {std::tuple{"skin.tif", "a.glb", 10}, {"skin.webp", "a.fbx", 255}}) {
            const auto rig = through(readObj(std::string("map_Kd ") + picture), file);
            VERIFY_OK(rig);
            QCOMPARE(rig->scene->images.at(0).mimeType, "image/png");
            QCOMPARE(decodeImage(rig->scene->images[0])->rgba,
                     std::vector<std::uint8_t>({200, 100, 50, static_cast<std::uint8_t>(alpha)}));
        }
        QVERIFY(!decodeImage({"cut.tif", "image/tiff", tiffOf({}).substr(0, 40)}));
    }

    void aTextureKeepsItsPlacementAndTintThroughFbx() {
        auto rig = readObj("map_Kd rough.png");
        VERIFY_OK(rig);
        Scene scene = *rig->scene;
        Material& given = scene.materials[0];
        given.baseColourMap = {
            .image = 0, .wrapU = Wrap::Mirror, .scale = {2, 3}, .rotation = 0.5f, .offset = {0.1f, 0.2f}};
        given.baseColour = {0.5f, 1, 1, 1};
        given.alphaMode = AlphaMode::Mask;
        given.doubleSided = true;
        const auto back = through(Rig{std::make_shared<Scene>(scene)}, "a.fbx");
        VERIFY_OK(back);
        const Material& material = back->scene->materials.at(0);
        const Texture& map = material.baseColourMap;
        VERIFY_NEAR(Vec3(map.offset.x(), map.offset.y(), map.rotation), Vec3(0.1f, 0.2f, 0.5f));
        QVERIFY(map.wrapU == Wrap::Mirror && material.alphaMode == AlphaMode::Mask && material.doubleSided);
        VERIFY_BELOW(
            std::abs(material.baseColour.x() * linearFromSrgb(sampled(*back, map, 0)) - linearFromSrgb(0.8f) / 2),
            0.01f);
    }

    void colladaGivesItsCreditCameraAndLight() {
        const Path duck = "/usr/share/assimp/models/Collada/duck.dae";
        if (!std::filesystem::exists(duck)) QSKIP("The package assimp-testmodels is not installed.");
        const auto rig = through(readRig(duck), "a.fbx");
        VERIFY_OK(rig);
        const Asset& asset = assetOf(*rig->scene);
        QVERIFY(asset.copyright.starts_with("Copyright 2006 Sony"));
        VERIFY_BELOW(std::abs(asset.cameras.at(0).height - radians(37.8492f)), 1e-4f);
        QVERIFY(asset.lights.at(0).kind == LightKind::Directional);
    }

    void polypaintColoursTheVertices() {
        const auto rig =
            parseRig("v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB 00ff0000ff00ff00\n#MRGB ff0000ff\nf 1 2 3\n", "a.obj");
        VERIFY_OK(rig);
        for (int vertex = 0; vertex < 3; ++vertex)
            VERIFY_NEAR(rig->scene->meshes.at(0).colours.at(vertex), Vec3::Unit(vertex).homogeneous().eval());
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::MaterialsTest)
#include "materials_test.moc"
