#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/image.h"
#include "tests/engines/readers.h"
#include "tests/io/motion_gap.h"
#include "tests/io/samples.h"
#include "tests/io/text_fbx.h"
#include "tests/support/checks.h"

#include <QJsonArray>
#include <random>

namespace marrow {
namespace {

using Key = TextFbx::Key;

std::string plainPng(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    return encodePng({1, 1, {red, green, blue, 255}});
}

std::vector<Vec3> pointsOf(const QJsonValue& rows) {
    std::vector<Vec3> points;
    for (const QJsonValue row : rows.toArray())
        points.push_back(Eigen::Vector3d(row[0].toDouble(), row[1].toDouble(), row[2].toDouble()).cast<float>());
    return points;
}

/// Normals as the tips of arrows from their vertices, so that `largestGap` can pair them.
Moved arrows(const std::vector<Vec3>& points, std::vector<Vec3> normals) {
    for (size_t at = 0; at < std::min(points.size(), normals.size()); ++at) normals[at] += points[at];
    return {points, normals};
}

/// A triangle that rests at a place of its own, by which it is known in another reader's result.
int placedTriangle(TextFbx& fbx, int number, const std::string& properties = {}) {
    const int holder =
        fbx.node("holder" + std::to_string(number), "Null",
                 fbxProperty("Lcl Translation", "Lcl Translation", "0,0," + std::to_string(50 * number)));
    return fbx.triangle("mesh" + std::to_string(number), properties, holder);
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

    Folder folder_;

    /// At every fifth of the 60 frames a second that the SDK bakes, but at none where a test's curve jumps.
    void comparePlayback(const TextFbx& fbx, float tolerance) {
        const Path path = folder_.put("curves.fbx", fbx.text());
        const auto ours = readRig(path), theirs = readThroughSdk(path, 60);
        VERIFY_OK(ours);
        VERIFY_OK(theirs);
        std::vector<float> times;
        for (int frame = 2; frame < 240; frame += 5) times.push_back(static_cast<float>(frame) / 60);
        const auto rest = flattened(*ours->scene).positions;
        QVERIFY(largestGap({rest, rest}, {rest, verticesAt(*ours, *ours->clips.at(0), 3)}) > 0.2f);
        VERIFY_BELOW(motionGap(*ours, *theirs, "Take", times), tolerance);
    }

private Q_SLOTS:
    void enginesPlayAnExportAsWeDo_data() {
        QTest::addColumn<int>("engine");
        QTest::newRow("Godot") << static_cast<int>(Engine::Godot);
        QTest::newRow("Babylon.js") << static_cast<int>(Engine::Babylon);
        QTest::newRow("PlayCanvas") << static_cast<int>(Engine::PlayCanvas);
    }
    void enginesPlayAnExportAsWeDo() {
        QFETCH(int, engine);
        constexpr float seconds = 0.4f;
        Rig rig = dressedHumanoid();
        Scene scene = *rig.scene;
        scene.images.push_back({"roughness.png", "image/png", plainPng(100, 100, 100)});
        scene.materials[0].roughnessMap = scene.materials[0].heightMap = {1};
        rig.scene = std::make_shared<Scene>(scene);
        VERIFY_OK(writeRig(rig, folder_ / "model.glb"));
        const auto answer = askEngine(static_cast<Engine>(engine), folder_ / "model.glb", "swing", seconds);
        VERIFY_OK(answer);

        const auto plain = [](QString name) { return name.remove('_').remove('0'); }; // Godot 3.2 changes both.
        QStringList bones;
        for (const QJsonValue bone : (*answer)["bones"].toArray()) bones.append(plain(bone.toString()));
        for (const Joint& joint : rig.skeleton.joints)
            QVERIFY2(bones.contains(plain(QString::fromStdString(joint.name))), joint.name.c_str());
        QVERIFY(bones.size() <= rig.skeleton.size() + 1); // Babylon.js counts the node above the root.
        VERIFY_BELOW(std::abs((*answer)["seconds"].toDouble() - rig.clips[0]->duration()), 1e-4);

        Clip played = *rig.clips[0];
        if (static_cast<Engine>(engine) == Engine::PlayCanvas) played.morphTracks.clear(); // They need a graphics card.
        const auto ours = flattened(scene).positions, theirs = pointsOf((*answer)["rest"]);
        VERIFY_BELOW(largestGap({ours, verticesAt(rig, played, seconds)}, {theirs, pointsOf((*answer)["posed"])}),
                     1e-3f);
        std::vector<Vec3> normals;
        for (const Mesh& mesh : scene.meshes) normals.insert(normals.end(), mesh.normals.begin(), mesh.normals.end());
        VERIFY_BELOW(largestGap(arrows(ours, normals), arrows(theirs, pointsOf((*answer)["normals"]))), 1e-3f);

        for (const Material& material : scene.materials) {
            const QJsonValue found = (*answer)["materials"][QString::fromStdString(material.name)];
            for (int channel = 0; channel < 4; ++channel)
                VERIFY_BELOW(std::abs(found["colour"][channel].toDouble(-1) - material.baseColour[channel]), 0.02);
            VERIFY_BELOW(std::abs(found["metallic"].toDouble(-1) - material.metallic), 1e-4);
            VERIFY_BELOW(std::abs(found["roughness"].toDouble(-1) - material.roughness), 1e-4);
            QCOMPARE(found["maps"].toArray(),
                     material.name == "Skin" ? QJsonArray({"colour", "normal", "roughness"}) : QJsonArray());
        }
    }

    void blenderShadesAnFbxAsGltfWould() {
        Rig rig = dressedHumanoid();
        Scene scene = *rig.scene;
        scene.images = {{"colour.png", "image/png", plainPng(255, 255, 255)},
                        {"packed.png", "image/png", plainPng(255, 204, 102)}};
        scene.materials[0] = {.name = "Skin",
                              .baseColour = {1, 0.5f, 0, 1},
                              .metallic = 0.5f,
                              .roughness = 1,
                              .baseColourMap = {0},
                              .metallicRoughnessMap = {1}};
        rig.scene = std::make_shared<Scene>(scene);
        VERIFY_OK(writeRig(rig, folder_ / "shaded.fbx"));
        const auto answers = askBlender({{folder_ / "shaded.fbx"}});
        VERIFY_OK(answers);
        const QJsonValue shading = (*answers)[0].counts["shading"];
        VERIFY_BELOW(std::abs(shading["Skin"]["Roughness"][0].toDouble() - 0.8), 0.01);
        VERIFY_BELOW(std::abs(shading["Skin"]["Metallic"][0].toDouble() - 0.2), 0.01);
        VERIFY_BELOW(std::abs(shading["Skin"]["Base Color"][1].toDouble() - srgbFromLinear(0.5f)), 0.01);
        VERIFY_BELOW(std::abs(shading["Gauze"]["Metallic"][0].toDouble() - 0.25), 0.01);
        VERIFY_BELOW(std::abs(shading["Felt"]["Roughness"][0].toDouble() - 0.5), 0.01);
    }

    void tangentsArePlayedAsByAutodesksSdk() {
        // User, broken, weighted, automatic with and without bias, time-independent, clamped, progressive and TCB;
        // then linear, and the two kinds of step.
        constexpr int kinds[] = {0x408,  0xc08,     0x3000c08, 0x108, 0x908, 0x2108, 0x3108,
                                 0x6108, 0x3006108, 0x208,     4,     2,     0x102};
        std::mt19937 random(1);
        const auto within = [&](float most) { return std::uniform_real_distribution(-most, most)(random); };
        TextFbx fbx;
        const int layer = fbx.layer();
        int number = 0;
        for (const int first : kinds) {
            for (const int second : kinds) {
                std::vector<Key> keys;
                for (const double seconds : {0.0, 0.5, 1.5, 2.25, 4.0}) {
                    Key& key = keys.emplace_back(Key{seconds, within(50), seconds < 1 ? first : second});
                    const float most = key.flags == 0x208 ? 1 : key.flags & 0x400 || key.flags == 0x908 ? 90 : 0;
                    key.data = {most * within(1), most * within(1), within(1)};
                    if (key.flags & 0x1000000) key.weights = {0.4f + within(0.3f), 0.4f + within(0.3f)};
                }
                if (number % 3 == 0) keys[2].value = keys[1].value;
                fbx.animate(layer, placedTriangle(fbx, number++), "Lcl Translation", {fbx.curve(keys), 0, 0});
            }
        }
        comparePlayback(fbx, 2e-3f);
    }

    void curvesAreExtendedAsByAutodesksSdk() {
        TextFbx fbx;
        const int layer = fbx.layer();
        int number = 0;
        fbx.animate(layer, placedTriangle(fbx, number++), "Lcl Translation", {fbx.curve({{0, 0}, {4, 1}}), 0, 0});
        for (const std::string kind : {"C", "R", "M", "K", "A"}) {
            for (const std::string repeats : {"-1", "1", "2"}) {
                const std::string body = "-Extrapolation: {\nType: " + kind + "\nRepetition: " + repeats + "\n}\n";
                const int curve = fbx.curve({{1.75, 10, 0x408, {20, 30}}, {2, 40, 0x408, {30, -50}}, {2.25, 30, 0x408}},
                                            "Pre" + body + "Post" + body);
                fbx.animate(layer, placedTriangle(fbx, number++), "Lcl Translation", {curve, 0, 0});
            }
        }
        comparePlayback(fbx, 2e-3f);
    }

    void layersAreBlendedAsByAutodesksSdk() {
        TextFbx fbx;
        const int base = fbx.layer();
        const auto ramp = [&](float from, float to) { return fbx.curve({{0, from}, {4, to}}); };
        int number = 0;
        for (const std::string mode : {"0", "1", "2"}) {
            for (const std::string accumulation : {"0", "1"}) {
                const int upper =
                    fbx.layer(fbxProperty("BlendMode", "enum", mode, "") + fbxProperty("Weight", "Number", "25", "A+") +
                              fbxProperty("RotationAccumulationMode", "enum", accumulation, "") +
                              fbxProperty("ScaleAccumulationMode", "enum", accumulation, ""));
                fbx.animate(upper, upper, "Weight", {ramp(20, 90)});
                const int muted = fbx.layer(fbxProperty("Mute", "bool", "1", ""));
                const int mesh = placedTriangle(fbx, number++);
                fbx.animate(base, mesh, "Lcl Translation", {ramp(0, 30), 0, ramp(5, 10)});
                fbx.animate(upper, mesh, "Lcl Translation", {ramp(0, 80), ramp(10, 0), 0});
                fbx.animate(muted, mesh, "Lcl Translation", {ramp(0, 500), 0, 0});
                fbx.animate(base, mesh, "Lcl Rotation", {ramp(0, 90), 0, ramp(0, 20)});
                fbx.animate(upper, mesh, "Lcl Rotation", {ramp(0, 30), ramp(0, 80), ramp(0, -40)});
                fbx.animate(base, mesh, "Lcl Scaling", {ramp(1, 2), 0, 0});
                fbx.animate(upper, mesh, "Lcl Scaling", {ramp(1, 3), ramp(1, 0.5f), 0});
            }
        }
        comparePlayback(fbx, 2e-3f);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::EnginesTest)
#include "engines_test.moc"
