#include "core/animation/refit.h"
#include "core/io/read.h"
#include "core/model/asset.h"
#include "core/model/scene_shape.h"
#include "core/pipeline/export.h"
#include "core/pipeline/reskin.h"
#include "core/pipeline/rigging.h"
#include "core/rigging/label/label.h"
#include "tests/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/networks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace marrow {
namespace {

/// What one of this folder's scripts prints, or as an error all that it said.
Result<QByteArray> runScript(const char* name, const std::vector<std::string>& arguments) {
    QStringList words{QString(MARROW_TESTS_FOLDER "/engines/") + name};
    for (const std::string& argument : arguments) words.append(QString::fromStdString(argument));
    QProcess node;
    node.start("node", words);
    if (node.waitForFinished(-1) && node.exitCode() == 0) return node.readAllStandardOutput();
    qWarning().noquote() << node.readAllStandardOutput().left(30'000) << node.readAllStandardError().right(3000);
    return Error{Problem::Unreadable, {"%1 failed.", {name}}};
}

QJsonObject rolesOf(const Skeleton& skeleton) {
    QJsonObject roles;
    for (const Joint& joint : skeleton.joints)
        roles.insert(QString::fromStdString(joint.name),
                     QString::fromStdString(joint.role.empty() ? joint.name : joint.role));
    return roles;
}

/// The capsule humanoid, with each vertex on the nearest bone.
Rig boundFigure() {
    const Figure figure = capsuleHumanoid();
    const auto& joints = figure.skeleton.joints;
    const auto points = flattened(figure.scene).positions;
    Weights weights(countOf(points), 4);
    for (int vertex = 0; vertex < countOf(points); ++vertex) {
        Influence only{std::ranges::min(joints, {},
                                        [&](const Joint& end) {
                                            if (end.parent < 0 || !joints[end.parent].carriesWeight()) return INFINITY;
                                            return distanceToSegment(points[vertex], joints[end.parent].position,
                                                                     end.position);
                                        })
                           .parent,
                       1};
        weights.set(vertex, {&only, 1});
    }
    return {std::make_shared<Scene>(figure.scene), figure.skeleton, std::make_shared<Weights>(weights)};
}

const SceneNode& nodeNamed(const Rig& rig, const std::string& name) {
    const auto& nodes = assetOf(*rig.scene).nodes;
    return nodes.at(std::ranges::find(nodes, name, &SceneNode::name) - nodes.begin());
}

} // namespace

class WholeAssetTest : public QObject {
    Q_OBJECT

    const Rig figure_ = boundFigure();
    Folder folder_;

    [[nodiscard]] Result<Path> dressed(int seed) const {
        const Path path = folder_ / ("source" + std::to_string(seed) + ".glb");
        const auto done = runScript("dress_asset.mjs", {folder_ / "figure.glb", path, std::to_string(seed)});
        if (!done) return done.error();
        return path;
    }

    [[nodiscard]] static Result<Rig> skinnedAgain(const Rig& rig) {
        const auto shape = buildShape(*rig.scene);
        return shape ? reskin(networks, rig, *shape) : shape.error();
    }

    /// As the command line does it, with --keep-placement.
    [[nodiscard]] static Result<Rig> after(const std::string& command, const Rig& input, ExportOptions& options) {
        options = {.preset = command == "rig" || command == "label" ? "game" : "",
                   .namesOnly = command == "label",
                   .keepPose = true};
        if (command == "skin") return skinnedAgain(input);
        if (command != "rig") return command == "label" ? withRoles(networks, input) : input;
        const auto rigged =
            rigCharacter(networks, input, {.kind = BodyKind::Humanoid, .keepPlacement = true, .detail = 1});
        if (!rigged) return rigged.error();
        return rigged->rig;
    }

private Q_SLOTS:
    void initTestCase() { VERIFY_OK(writeRig(figure_, folder_ / "figure.glb")); }

    void everyCommandKeepsAllButWhatTheManualLists() {
        const std::vector<std::string> formats{"glb", "gltf", "vrm", "fbx", "marrow"};
        QJsonArray jobs;
        int seed = qEnvironmentVariableIntValue("MARROW_TEST_SEED");
        for (const std::string& from : formats) {
            const auto source = dressed(++seed);
            VERIFY_OK(source);
            const Path file = from == "glb" ? *source : folder_ / ("in." + from);
            if (from != "glb") VERIFY_OK(exportRig(networks, *readRig(*source), file, {.keepPose = true}));
            const auto input = readRig(file);
            VERIFY_OK(input);
            for (const char* command : {"convert", "label", "skin", "rig"}) {
                ExportOptions options;
                const auto result = after(command, *input, options);
                VERIFY_OK(result);
                for (const std::string& to : formats) {
                    Path output = folder_ / (from + "-" + command + "." + to);
                    auto written = exportRig(networks, *result, output, options);
                    VERIFY_OK(written);
                    if (to == "marrow") { // Only Marrow reads it.
                        written = readRig(output);
                        VERIFY_OK(written);
                        VERIFY_OK(exportRig(networks, *written, output += ".glb"));
                    }
                    jobs.append(QJsonObject{{"source", source->c_str()},
                                            {"sourceRoles", rolesOf(figure_.skeleton)},
                                            {"output", output.c_str()},
                                            {"steps", QJsonArray{from.c_str(), command, to.c_str()}},
                                            {"roles", rolesOf(withRoles(networks, *written).skeleton)}});
                }
            }
        }
        const auto compared =
            runScript("compare_assets.mjs", {folder_.put("jobs.json", QJsonDocument(jobs).toJson().toStdString()),
                                             MARROW_TESTS_FOLDER "/../docs/formats.md"});
        VERIFY_OK(compared);
        QVERIFY(compared->trimmed().toInt() > 50 * jobs.size());
    }

    void aSocketFollowsItsJointIntoANewSizeAndPose() {
        Rig input = *readRig(folder_ / "figure.glb");
        Asset asset = assetOf(*input.scene);
        const int hand =
            static_cast<int>(std::ranges::find(asset.nodes, "hand_r", &SceneNode::name) - asset.nodes.begin());
        asset.nodes.push_back({"Grip", hand, asset.nodes.at(hand).frame});
        Scene scene = *input.scene;
        scene.asset = std::make_shared<Asset>(asset);
        scene.meshes[0].name = "Head";
        input.scene = std::make_shared<Scene>(scene);
        const auto rigged = rigCharacter(networks, input, {.heightMetres = 1, .detail = 1, .restArmDropDegrees = 45});
        VERIFY_OK(rigged);
        VERIFY_OK(exportRig(networks, rigged->rig, folder_ / "posed.glb", {.preset = "unity", .keepPose = true}));
        const Rig back = *readRig(folder_ / "posed.glb");
        const SceneNode &grip = nodeNamed(back, "Grip"), &holder = assetOf(*back.scene).nodes.at(grip.parent);
        QCOMPARE(holder.name, "RightHand");
        VERIFY_BELOW((grip.frame.translation() - holder.frame.translation()).norm(), 0.03);
        QCOMPARE(back.scene->meshes[0].name, "Head_mesh");
    }

    void skinWeightsJointsThatHadNone() {
        Rig broken = figure_;
        broken.weights = std::make_shared<Weights>(remapped(
            *figure_.weights, std::vector(figure_.skeleton.joints.size(), figure_.skeleton.findRole("pelvis"))));
        VERIFY_OK(writeRig(broken, folder_ / "broken.glb"));
        const auto rig = skinnedAgain(*readRig(folder_ / "broken.glb"));
        VERIFY_OK(rig);
        for (const char* name : {"spine_02", "head", "lowerarm_l", "hand_r", "calf_l", "foot_r"})
            QVERIFY2(std::ranges::any_of(rig->weights->influences,
                                         [&](const Influence& one) {
                                             return one.weight > 0.5f && one.joint == rig->skeleton.find(name);
                                         }),
                     name);
        QVERIFY(!rig->skeleton.joints[rig->skeleton.find("root")].carriesWeight());
    }

    void fingerTipsWithWeightShiftNoName() {
        Rig rig = figure_;
        for (Joint& joint : rig.skeleton.joints) {
            joint.role.clear();
            if (joint.kind != JointKind::End) continue;
            joint.kind = JointKind::Deform;
            if (const size_t at = joint.name.find("_end_"); at != std::string::npos) joint.name.replace(at, 4, "_04");
        }
        const Skeleton found = withRoles(networks, rig).skeleton;
        for (const char* name : {"thumb_01_l", "index_01_l", "pinky_03_r"})
            QCOMPARE(found.joints[found.find(name)].role, name);
    }

    void aScanGetsNormalsAndAMaterial() {
        Scene scan = *figure_.scene;
        for (Mesh& mesh : scan.meshes) mesh = {mesh.name, mesh.positions, {}, {}, {}, mesh.corners};
        for (const char* name : {"scan.glb", "scan.fbx"}) {
            VERIFY_OK(exportRig(networks, {std::make_shared<Scene>(scan)}, folder_ / name));
            const auto back = readRig(folder_ / name);
            const Mesh& mesh = back->scene->meshes.at(0);
            QCOMPARE(back->scene->materials.at(mesh.faceMaterials.at(0)).metallic, 0);
            QVERIFY(mesh.normals.at(0).dot(vertexNormals({mesh.positions, triangulated(mesh)})[0]) > 0.5f);
        }
    }

    void anotherSkeletonKeepsTheClipsAndThePaint() {
        const Figure arm = straightArm();
        const auto points = flattened(arm.scene).positions;
        Weights weights(countOf(points), 4);
        for (int vertex = 0; vertex < countOf(points); ++vertex) {
            Influence only{points[vertex].x() > 0.3f ? 1 : 0, 1};
            weights.set(vertex, {&only, 1});
        }
        const Track bend{1, {0, 1}, {{}, {turn(Vec3::UnitX(), 1), Vec3::Zero(), Vec3::Constant(1.5f)}}};
        const Rig rig{.scene = std::make_shared<Scene>(arm.scene),
                      .skeleton = arm.skeleton,
                      .weights = std::make_shared<Weights>(weights),
                      .clips = {std::make_shared<Clip>(Clip{"bend", {bend}})},
                      .painted = std::make_shared<std::vector<std::uint8_t>>(points.size(), 1)};
        Skeleton finer;
        for (int joint = 0; joint < 5; ++joint)
            finer.joints.push_back({numbered("link", joint), joint - 1, Vec3(0.15f * static_cast<float>(joint), 0, 0)});
        const Rig refit = refitted(rig, finer);
        QCOMPARE(firstFlaw(refit), "");
        QVERIFY(refit.painted == rig.painted);
        const auto before = verticesAt(rig, *rig.clips[0], 0.5f), now = verticesAt(refit, *refit.clips.at(0), 0.5f);
        for (size_t vertex = 0; vertex < points.size(); ++vertex)
            VERIFY_BELOW((now[vertex] - before[vertex]).norm(), 1e-4);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::WholeAssetTest)
#include "whole_asset_test.moc"
