#include "core/io/fbx/objects.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/morph.h"
#include "tests/io/checks.h"
#include "tests/io/samples.h"
#include "tests/io/text_fbx.h"

#include <QJsonDocument>

namespace marrow {
namespace {

const SceneNode& nodeNamed(const Rig& rig, const std::string& name) {
    static const SceneNode none;
    const auto& nodes = assetOf(*rig.scene).nodes;
    const auto found = std::ranges::find(nodes, name, &SceneNode::name);
    return found == nodes.end() ? none : *found;
}

QJsonDocument jsonOf(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return QJsonDocument::fromJson(QByteArray::fromStdString(text));
}

std::string element(const std::string& type, const std::string& name, const std::string& array,
                    const std::string& numbers) {
    return type + ": 0 {\nName: '" + name +
           "'\nMappingInformationType: 'ByPolygonVertex'\nReferenceInformationType: 'Direct'\n" + array +
           ": *0 {\na: " + numbers + "\n}\n}\n";
}

/// Where the triangle's first corner is, in centimetres along X, while `keys` move it.
float played(const std::vector<TextFbx::Key>& keys, float seconds, const std::string& body = {}) {
    TextFbx fbx;
    fbx.animate(fbx.layer(), fbx.triangle("mesh"), "Lcl Translation", {fbx.curve(keys, body), 0, 0});
    const auto rig = parseRig(fbx.text(), "a.fbx");
    return rig ? 100 * verticesAt(*rig, *rig->clips.at(0), seconds)[0].x() : NAN;
}

} // namespace

class FbxTest : public QObject {
    Q_OBJECT

    Folder folder_;

    Result<Rig> through(const Rig& rig, const std::string& name) {
        if (const auto written = writeRig(rig, folder_ / name); !written) return written.error();
        return readRig(folder_ / name);
    }

    /// The file as read, after an FBX of ours, and after a GLB and then an FBX. Empty if any of that fails.
    std::vector<Rig> generations(const TextFbx& fbx, bool alsoGlb = true) {
        auto first = parseRig(fbx.text(), "a.fbx");
        const auto second = first ? through(*first, "second.fbx") : first;
        const auto glb = first && alsoGlb ? through(*first, "third.glb") : first;
        const auto third = glb ? through(*glb, "third.fbx") : glb;
        for (const auto* rig : {&second, &third})
            if (!*rig) return QTest::qFail(rig->error().message.text().c_str(), __FILE__, __LINE__), std::vector<Rig>();
        return {*first, *second, *third};
    }

private Q_SLOTS:
    void cubicKeysFollowTheirTangents() {
        const auto near = [](float value, float expected) { return std::abs(value - expected) < 0.02f; };
        QVERIFY(near(played({{0, 0, 0x408, {80, 0}}, {1, 10, 0x408}}, 0.5f), 15));
        // The middle key's slope is that between its neighbours, 10; or 0 if it may not overshoot.
        QVERIFY(near(played({{0, 0, 0x2108}, {1, 30, 0x2108}, {2, 20, 0x2108}}, 0.5f), 17.5f));
        QVERIFY(near(played({{0, 0, 0x6108}, {1, 30, 0x6108}, {2, 20, 0x6108}}, 0.5f), 15));
        QVERIFY(near(played({{0, 0, 0x208, {1, 0, 0}}, {1, 32, 0x208, {1, 0, 0}}}, 0.25f), 5));
        QVERIFY(near(played({{0, 0, 0x3000408, {}, {0.9f, 0.1f}}, {1, 10, 0x408}}, 0.8f), 5));
        QVERIFY(near(played({{0, 0}, {1, 10}}, 2.5f, "Post-Extrapolation: {\nType: A\nRepetition: -1\n}"), 25));
    }

    void aCurveThatRepeatsWithoutEndIsRefusedBeforeItIsMade() {
        TextFbx fbx;
        const int curve = fbx.curve({{0, 0}, {1e-8, 1}}, "Post-Extrapolation: {\nType: R\n}");
        fbx.animate(fbx.layer(), fbx.triangle("mesh"), "Lcl Translation", {curve, 0, 0});
        const auto rig = parseRig(fbx.text(), "a.fbx");
        QVERIFY(!rig && rig.error().problem == Problem::TooLarge);
    }

    void aChildUndoesItsParentsAnimatedScale_data() {
        QTest::addColumn<float>("degrees");
        QTest::addColumn<int>("joints");
        QTest::newRow("along its parent's axes") << 0.0f << 2;
        QTest::newRow("turned, which needs a joint between them") << 45.0f << 3;
    }
    void aChildUndoesItsParentsAnimatedScale() {
        QFETCH(float, degrees);
        QFETCH(int, joints);
        TextFbx fbx;
        const int layer = fbx.layer(), parent = fbx.node("parent", "LimbNode");
        const int child = fbx.node("child", "LimbNode",
                                   fbxProperty("InheritType", "enum", "2") +
                                       fbxProperty("Lcl Translation", "Lcl Translation", "100,0,0") +
                                       fbxProperty("Lcl Rotation", "Lcl Rotation", "0,0," + std::to_string(degrees)),
                                   parent);
        fbx.triangle("mesh", {}, child);
        fbx.animate(layer, parent, "Lcl Scaling", {fbx.curve({{0, 1}, {2, 3}}), 0, 0});
        for (const Rig& rig : generations(fbx)) {
            QCOMPARE(rig.skeleton.size(), joints);
            const Vec3 expected = Vec3(2, 0, 0) + turn(Vec3::UnitZ(), radians(degrees)) * Vec3::UnitX();
            VERIFY_BELOW((verticesAt(rig, *rig.clips.at(0), 1)[1] - expected).norm(), 1e-4f);
        }
    }

    void anOldFileIsNamedAsSuch() {
        const std::string binary = std::string("Kaydara FBX Binary  \0\x1a\0", 23) + packed(6100) + "unlike FBX 7";
        VERIFY_REFUSED(parseRig(binary, "a.fbx"), "FBX 6");
        VERIFY_REFUSED(parseRig("FBXHeaderExtension: {\nFBXVersion: 6100\n}\nTakes: { Key: 0,0,U,s,0,0,n", "a.fbx"),
                       "FBX 6");
        VERIFY_REFUSED(parseRig("; FBX 5.0.0 project file\nModel: {", "a.fbx"), "FBX 5");
    }

    void aClipStatesItsStartAndEndsOnAFrame_data() {
        QTest::addColumn<float>("seconds");
        QTest::addColumn<float>("rate");
        QTest::addColumn<double>("end");
        QTest::newRow("between frames") << 1.01f << 24.0f << 25 / 24.0;
        QTest::newRow("a rounding error past one") << 1.00001f << 24.0f << 1.0;
        QTest::newRow("no rate, but 48 fits") << 25 / 24.0f << 0.0f << 25 / 24.0;
        QTest::newRow("NTSC") << 1.0f << 30 / 1.001f << 1.001;
    }
    void aClipStatesItsStartAndEndsOnAFrame() {
        QFETCH(float, seconds);
        QFETCH(float, rate);
        QFETCH(double, end);
        Rig rig = dressedHumanoid();
        Scene scene = *rig.scene;
        scene.asset = std::make_shared<Asset>(Asset{.frameRate = rate});
        rig.scene = std::make_shared<Scene>(scene);
        rig.clips = {std::make_shared<Clip>(Clip{"rise", {{0, {0, seconds}, {{}, {.translation = {0, 1, 0}}}}}})};
        const auto back = through(rig, "clip.fbx");
        VERIFY_OK(back);
        VERIFY_BELOW(std::abs(back->clips.at(0)->duration() - end), 1e-6);
        VERIFY_BELOW(std::abs(assetOf(*back->scene).frameRate - (rate > 0 ? rate : 48)), 1e-4);
        VERIFY_BELOW((verticesAt(*back, *back->clips[0], 0.5f)[0] - verticesAt(rig, *rig.clips[0], 0.5f)[0]).norm(),
                     1e-4f);
        const std::string bytes = *readFile(folder_ / "clip.fbx");
        const io::fbx::Record root = io::fbx::parseRecords(bytes);
        const io::fbx::Objects objects(root);
        for (const std::string span : {"Local", "Reference"}) {
            QVERIFY(objects.ofType("AnimationStack").at(0)->property(span + "Start"));
            QCOMPARE(objects.ofType("AnimationStack")[0]->property(span + "Stop").integer(4),
                     std::llround(end * 46'186'158'000));
        }
    }

    void nodesPropertiesAndCreditAreKept() {
        TextFbx fbx;
        fbx.header +=
            "\nSceneInfo: 'SceneInfo::GlobalInfo', 'UserData' {\nMetaData: {\nAuthor: 'Ann &quot;A&quot;'\n}\n}";
        fbx.settings = fbxProperty("TimeMode", "enum", "11");
        const int hand = fbx.node("hand", "LimbNode", fbxProperty("grip", "Number", "0.5,0,1", "A+U"));
        fbx.triangle("glove", {}, hand);
        const int socket =
            fbx.node("socket", "Null",
                     fbxProperty("Lcl Translation", "Lcl Translation", "0,50,0") +
                         fbxProperty("slot", "KString", "'right'", "U") + fbxProperty("tier", "Integer", "3", "A+U") +
                         fbxProperty("lit", "Bool", "1", "A+U") + fbxProperty("tint", "Color", "1,0.5,0", "A+U"),
                     hand);
        fbx.triangle("proxy", fbxProperty("Visibility", "Visibility", "0"), socket);
        for (const Rig& rig : generations(fbx)) {
            const Asset& asset = assetOf(*rig.scene);
            const SceneNode& node = nodeNamed(rig, "socket");
            QCOMPARE(asset.nodes.at(node.parent).name, "hand");
            VERIFY_NEAR(node.frame.translation(), Vec3(0, 0.5f, 0));
            QCOMPARE(jsonOf(node.traits.extras.properties),
                     jsonOf("{'slot': 'right', 'tier': 3, 'lit': true, 'tint': [1, 0.5, 0]}"));
            QCOMPARE(jsonOf(nodeNamed(rig, "hand").traits.extras.properties), jsonOf("{'grip': 0.5}"));
            QVERIFY(!rig.scene->meshes.at(0).hidden && rig.scene->meshes.at(1).hidden);
            QCOMPARE(jsonOf(asset.about)["author"].toString(), "Ann \"A\"");
        }
        for (const Rig& rig : generations(fbx, false)) QCOMPARE(assetOf(*rig.scene).frameRate, 24.0f);
    }

    void whatFbxHasNoTypeForComesBackAsItWas() {
        const std::string properties =
            replaced("{'Visibility':'mine','deep':{'a':[1,'b',null]},'large':8589934592,'pair':[0.5,2.0]}", "'", "\"");
        Scene scene = sceneOf({{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}}, "mesh");
        scene.meshes[0].extras.properties = properties;
        const Asset asset{.copyright = "© Ann", .about = replaced("{'license':'CC-BY-4.0','title':'Hat'}", "'", "\"")};
        scene.asset = std::make_shared<Asset>(asset);
        const auto back = through({std::make_shared<Scene>(scene)}, "types.fbx");
        VERIFY_OK(back);
        QCOMPARE(back->scene->meshes.at(0).extras.properties, replaced(properties, "Visibility", "Visibility_"));
        QCOMPARE(assetOf(*back->scene).copyright, asset.copyright);
        QCOMPARE(assetOf(*back->scene).about, asset.about);
    }

    void camerasAndLightsKeepTheirAimAndSettings() {
        TextFbx fbx;
        fbx.triangle("mesh");
        const int lens =
            fbx.add("NodeAttribute", "lens", "Camera",
                    fbxProperty("ApertureMode", "enum", "2") + fbxProperty("FieldOfView", "FieldOfView", "40") +
                        fbxProperty("NearPlane", "double", "20"));
        fbx.connect(lens, fbx.node("camera", "Camera"));
        const int lamp = fbx.add("NodeAttribute", "lamp", "Light",
                                 fbxProperty("LightType", "enum", "2") + fbxProperty("OuterAngle", "Number", "60") +
                                     fbxProperty("Intensity", "Number", "1000"));
        fbx.connect(lamp, fbx.node("light", "Light"));
        for (const Rig& rig : generations(fbx)) {
            const SceneNode &camera = nodeNamed(rig, "camera"), &light = nodeNamed(rig, "light");
            const Asset& asset = assetOf(*rig.scene);
            VERIFY_NEAR(camera.frame.linear() * -Vec3::UnitZ(), Vec3::UnitX());
            VERIFY_NEAR(light.frame.linear() * -Vec3::UnitZ(), -Vec3::UnitY());
            VERIFY_BELOW(std::abs(asset.cameras.at(camera.traits.camera).height - radians(40)), 1e-5f);
            VERIFY_BELOW(std::abs(asset.cameras[0].nearest - 0.2f), 1e-5f);
            VERIFY_BELOW(std::abs(asset.lights.at(light.traits.light).outerCone - radians(30)), 1e-5f);
            VERIFY_BELOW(std::abs(asset.lights[0].intensity - 543.5f), 0.1f); // Blender's 10 W.
        }
    }

    void levelsOfDetailStayLevels() {
        TextFbx fbx;
        const int group = fbx.node("group", "LodGroup");
        fbx.connect(fbx.add("NodeAttribute", "", "LodGroup",
                            fbxProperty("Thresholds|Level0", "Distance", "500,'cm'") +
                                fbxProperty("Thresholds|Level1", "Distance", "900,'cm'")),
                    group);
        for (const char* name : {"near", "middle", "far"}) fbx.triangle(name, {}, group);
        for (const Rig& rig : generations(fbx)) {
            const NodeTraits& far = nodeNamed(rig, "far").traits;
            QCOMPARE(far.lodLevel, 2);
            QCOMPARE(assetOf(*rig.scene).nodes.at(far.lodOf).name, "near");
            QCOMPARE(std::ranges::count(rig.scene->meshes, false, &Mesh::hidden), 1);
        }
        for (const Rig& rig : generations(fbx, false))
            VERIFY_BELOW(std::abs(nodeNamed(rig, "far").traits.lodDistance - 9), 1e-5f);
    }

    void tangentsAndSetsAreKeptWithTheirNames() {
        TextFbx fbx;
        fbx.triangle("mesh", {}, 0,
                     element("LayerElementNormal", "", "Normals", "0,0,1,0,0,1,0,0,1") +
                         element("LayerElementTangent", "", "Tangents", "1,0,0,1,0,0,1,0,0") +
                         element("LayerElementBinormal", "", "Binormals", "0,-1,0,0,-1,0,0,-1,0") +
                         element("LayerElementUV", "Skin", "UV", "0,1,1,1,0,0") +
                         element("LayerElementUV", "Lightmap", "UV", "0,0,1,0,0,1") +
                         element("LayerElementColor", "Tint", "Colors", "1,1,1,1,1,1,1,1,1,1,1,1") +
                         element("LayerElementColor", "Wind", "Colors", "0,0,0,1,1,0,0,1,0,0,0,1"));
        for (const Rig& rig : generations(fbx)) {
            const Mesh& mesh = rig.scene->meshes.at(0);
            VERIFY_NEAR(mesh.tangents.at(2), Vec4(1, 0, 0, -1));
            VERIFY_NEAR(mesh.moreColours.at(0).at(1), Vec4(1, 0, 0, 1));
            QCOMPARE(mesh.uvSetNames, std::vector<std::string>({"Skin", "Lightmap"}));
            QCOMPARE(mesh.colourSetNames, std::vector<std::string>({"Tint", "Wind"}));
        }
    }

    void inBetweensWeightsAndMasksShapeTheMesh() {
        TextFbx fbx;
        const int geometry = fbx.triangle("mesh") + 1, blend = fbx.add("Deformer", "blend", "BlendShape");
        fbx.connect(blend, geometry);
        const auto addChannel = [&](const std::string& name, const std::string& full,
                                    const std::vector<std::string>& shapes) {
            const int channel = fbx.add("Deformer", name, "BlendShapeChannel", {},
                                        "DeformPercent: 25\nFullWeights: *2 {\na: " + full + "\n}");
            fbx.connect(channel, blend);
            for (const std::string& shape : shapes)
                fbx.connect(fbx.add("Geometry", name + shape, "Shape", {},
                                    "Indexes: *2 {\na: 0,2\n}\nVertices: *6 {\na: " + shape + ",0,0,100\n}"),
                            channel);
        };
        addChannel("arc", "50,100", {"0,100,0", "100,0,0"});
        addChannel("masked", "50,100", {"100,0,0"});
        for (const Rig& rig : generations(fbx, false)) {
            const auto moved = [&](int target, float weight) {
                std::vector points(3, Vec3(0, 0, 0));
                addMorph(points, rig.scene->meshes.at(0).morphTargets.at(target), weight);
                return points[0];
            };
            QCOMPARE(rig.scene->meshes[0].morphTargets.at(0).weight, 0.25f);
            VERIFY_NEAR(moved(0, 0.5f), Vec3(0, 1, 0));
            VERIFY_NEAR(moved(0, 1), Vec3(1, 0, 0));
            VERIFY_NEAR(moved(1, 1), Vec3(0.5f, 0, 0));
        }
    }

    void keysOfVisibilityPropertiesAndCamerasAreKept() {
        TextFbx fbx;
        const int layer = fbx.layer(), mesh = fbx.triangle("mesh", fbxProperty("glow", "Number", "0", "A+U")),
                  camera = fbx.node("camera", "Camera");
        fbx.connect(fbx.add("NodeAttribute", "", "Camera"), camera);
        fbx.animate(layer, mesh, "Visibility", {fbx.curve({{0, 1, 2}, {1, 0, 2}})});
        fbx.animate(layer, mesh, "glow", {fbx.curve({{0, 0}, {1, 7}})});
        fbx.animate(layer, camera, "Lcl Translation", {fbx.curve({{0, 0}, {1, 200}}), 0, 0});
        for (const Rig& rig : generations(fbx, false)) {
            const Clip& clip = *rig.clips.at(0);
            QCOMPARE(clip.valueTracks.at(0).property, "visible");
            QCOMPARE(clip.valueTracks[0].values.back(), 0.0f);
            QCOMPARE(clip.valueTracks.at(1).values, std::vector({0.0f, 7.0f}));
            VERIFY_BELOW(std::abs(clip.nodeTracks.at(0).keys.back().translation.norm() - 2), 1e-5f);
        }
    }

    void aMeshCostsNothingForTheJointsThatItDoesNotUse() {
        const auto sizeWith = [&](int meshes) {
            Rig rig = dressedHumanoid();
            Scene scene;
            scene.meshes.assign(meshes, sceneOf({{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}}, "mesh").meshes[0]);
            Weights weights(3 * meshes, 1);
            std::ranges::fill(weights.influences, Influence{rig.skeleton.find("head"), 1});
            rig = {std::make_shared<Scene>(scene), rig.skeleton, std::make_shared<Weights>(weights)};
            return writeRig(rig, folder_ / "many.fbx")
                       ? static_cast<double>(std::filesystem::file_size(folder_ / "many.fbx"))
                       : NAN;
        };
        VERIFY_BELOW((sizeWith(110) - sizeWith(10)) / 100, 2500);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::FbxTest)
#include "fbx_test.moc"
