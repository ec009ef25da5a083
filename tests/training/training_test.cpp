#include "core/geometry/shape.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/neural/safetensors.h"
#include "core/rigging/humanoid/patches.h"
#include "tests/support/checks.h"
#include "training/humanoid/makehuman.h"
#include "training/humanoid/poses.h"
#include "training/humanoid/stylised.h"
#include "training/trainer.h"

#include <QTemporaryDir>

using namespace marrow;
using namespace humanoid;

namespace {

/// Points about a random centre, where both of the network's joints are.
class FindTheCentre final : public TrainingTask {
public:
    neural::Arrays batch(Random& random) override {
        neural::Arrays batch;
        for (int item = 0; item < 4; ++item) {
            const Vec3 centre = random.normal3(0.3f);
            SurfaceSamples cloud;
            for (int point = 0; point < 128; ++point)
                cloud.positions.emplace_back(centre + 0.2f * cloud.normals.emplace_back(random.direction()));
            addPatches(batch, cloud, neural::stanceLayout);
            addToBatch(batch, "joints", {2, 3},
                       {centre.x(), centre.y() + 0.3f, centre.z(), centre.x(), centre.y(), centre.z() + 0.3f});
            addToBatch(batch, "joint_weights", {2}, {1, 1});
            addToBatch(batch, "traits", {2}, {1, 1});
        }
        return batch;
    }

    Result<std::string> evaluate(Networks&, bool) override { return std::string("evaluated"); }
};

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tensorsSurviveAFileAndDamageIsRefused() {
        const QTemporaryDir folder;
        const Path path = folder.filePath("weights").toStdString();
        VERIFY_OK(writeTensors({{{"a", {{2, 2}, {1, 2, 3, 4}}}}, {{"note", "kept"}}}, path));
        const auto file = readTensors(path);
        VERIFY_OK(file);
        QCOMPARE(file->arrays.at("a").values, (std::vector<float>{1, 2, 3, 4}));
        QCOMPARE(file->notes.at("note"), std::string("kept"));
        const std::string bytes = *readFile(path);
        for (size_t cut = 0; cut < bytes.size(); ++cut) QVERIFY(!parseTensors(bytes.substr(0, cut), "cut"));
    }

    void aNetworkLearns() {
        const auto backend = neuralBackend();
        VERIFY_OK(backend);
        const auto network = (*backend)->create(neural::stanceLayout.name, neural::Device::Cpu, 1);
        (*backend)->setThreads(1);
        FindTheCentre task;
        Random random(1);
        const float first = network->train(task.batch(random), 0).at("joints");
        for (int step = 0; step < 40; ++step) network->train(task.batch(random), 5e-3f * (40 - step) / 40);
        VERIFY_BELOW(network->train(task.batch(random), 0).at("joints"), first / 3);
    }

    void aRunResumesWhereItStopped() {
        const QTemporaryDir folder;
        FindTheCentre task;
        const auto stepsAfter = [&](float minutes) {
            const Path path = folder.path().toStdString();
            if (!train("stance", task, {.folder = path, .minutes = minutes, .device = neural::Device::Cpu})) return -1;
            return std::stoi(readTensors(path / "stance.safetensors")->notes.at("steps"));
        };
        const int steps = stepsAfter(0.003f);
        QVERIFY(steps > 0);
        QCOMPARE(stepsAfter(0.001f), steps);
        QVERIFY(stepsAfter(0.02f) > steps);
    }

    void cartoonsHaveTheirJointsInsideInAnyPose() {
        Random random(3);
        for (int figure = 0; figure < 12; ++figure) {
            Puppet puppet = stylisedPuppet(random);
            reshape(puppet, random, 0.2f);
            applyPose(puppet,
                      randomPose(puppet.skeleton, figure % 2 == 0 ? Posture::Walking : Posture::Gesturing, random));
            QCOMPARE(firstFlaw(puppet.weights, puppet.skeleton.size()), std::string{});
            const auto shape = buildShape(sceneOf(puppet.mesh, {}), {.maxCells = 100'000});
            VERIFY_OK(shape);
            for (const char* role : {"pelvis", "head", "upperarm_l", "lowerarm_r", "hand_l", "calf_l", "foot_r"})
                VERIFY_BELOW(shape->volume.distance(puppet.at(role)), shape->volume.cell);
        }
    }

    void theRestPoseUndoesAnyPoseOfTheLimbs() {
        Random random(4);
        const Skeleton& standard = standardHumanoid();
        for (int trial = 0; trial < 20; ++trial) {
            Pose pose = randomPose(standard, Posture::Walking, random);
            for (int joint = 0; joint <= standard.findRole("clavicle_l"); ++joint) pose[joint] = {};
            pose[standard.findRole("clavicle_r")] = {};
            const Skeleton walking = posed(standard, pose);
            VERIFY_BELOW(0.05, *limbError(walking, standard));
            VERIFY_BELOW(*limbError(posed(walking, humanoidRestPose(walking)), standard), 1e-4);
        }
    }

    void aWalkerBendsItsKneesBackAndItsElbowsForward() {
        const Skeleton& standard = standardHumanoid();
        for (const std::string side : {"_l", "_r"}) {
            Pose pose(standard.joints.size());
            for (const std::string hinge : {"calf", "lowerarm"})
                pose[standard.findRole(hinge + side)].rotation = turn(Vec3::UnitX(), 1);
            const Skeleton bent = posed(standard, pose);
            VERIFY_BELOW(bent.joints[bent.findRole("foot" + side)].position.z(), -0.3);
            VERIFY_BELOW(0.2, bent.joints[bent.findRole("hand" + side)].position.z());
        }
    }

    /// The figures are those published with the data.
    void makeHumanMeetsItsCheckValues() {
        const Path folder = qEnvironmentVariable("MARROW_DATA").toStdString();
        if (folder.empty()) QSKIP("Set MARROW_DATA to the folder of training data to run this.");
        const auto data = readMakeHuman(folder / "makehuman");
        VERIFY_OK(data);
        const auto off = [](const Vec3& found, const Vec3& published) {
            return (found - published).cwiseAbs().maxCoeff();
        };
        const auto asset = [&](const char* name) {
            return &*std::ranges::find(data->assets, name, &MakeHuman::Asset::name);
        };
        const Build mixed{0.25f, 0.75f, 0.25f, 0.75f, 0.75f, 0.25f, 0.75f, 0.25f, {0.5f, 0.25f, 0.25f}};
        const std::tuple<std::vector<Vec3>, float, Vec3, Vec3, Vec3> bodies[] = {{data->base.positions,
                                                                                  16.6589f,
                                                                                  {0, 0.7269f, 0.1445f},
                                                                                  {4.3119f, 2.4518f, 1.7566f},
                                                                                  {-1.5812f, -3.6948f, 0.3203f}},
                                                                                 {morphed(*data, {}),
                                                                                  16.5938f,
                                                                                  {0, 0.5598f, 0.1320f},
                                                                                  {4.5332f, 1.9731f, 1.8331f},
                                                                                  {-1.4248f, -3.4306f, 0.3738f}},
                                                                                 {morphed(*data, {1}),
                                                                                  17.3040f,
                                                                                  {0, 1.0533f, 0.0305f},
                                                                                  {4.8685f, 2.4223f, 2.0762f},
                                                                                  {-1.5131f, -3.1360f, 0.2688f}},
                                                                                 {morphed(*data, {0}),
                                                                                  15.8979f,
                                                                                  {0, 0.0662f, 0.2336f},
                                                                                  {4.1979f, 1.5239f, 1.5899f},
                                                                                  {-1.3366f, -3.7252f, 0.4788f}},
                                                                                 {morphed(*data, mixed),
                                                                                  19.9381f,
                                                                                  {0, 2.6677f, 0.2411f},
                                                                                  {5.2671f, 4.3184f, 2.4064f},
                                                                                  {-1.5705f, -2.7408f, 0.4687f}}};
        for (const auto& [body, height, pelvis, hand, calf] : bodies) {
            const Puppet puppet = dressed(*data, body, {});
            VERIFY_BELOW(std::abs(boundsOf(withoutLooseVertices(puppet.mesh).positions).sizes().y() - height), 1e-3);
            VERIFY_BELOW(std::max({off(puppet.at("pelvis"), pelvis), off(puppet.at("hand_l"), hand),
                                   off(puppet.at("calf_r"), calf)}),
                         1e-3);
        }
        const size_t first = data->base.positions.size();
        const Puppet suited = dressed(*data, morphed(*data, mixed), {asset("male_casualsuit01")});
        QCOMPARE(countOf(suited.mesh.triangles), 20026 + 16672);
        QCOMPARE(countOf(asset("male_casualsuit01")->hides), 8430);
        VERIFY_BELOW(off(suited.mesh.positions[first], {0.7359f, 8.6960f, 1.2915f}), 1e-3);
        Puppet plain = dressed(*data, morphed(*data, {}), {asset("long01")});
        VERIFY_BELOW(off(plain.mesh.positions[first], {0.1965f, 7.9232f, 1.2737f}), 1e-3);
        VERIFY_BELOW(off(plain.at("head_end"), {0, 8.4481f, 0.3735f}), 1e-3);
        VERIFY_BELOW(std::abs(plain.weights.of(10000, plain.skeleton.findRole("upperarm_l")) - 0.8581f), 1e-3);
        applyPose(plain, storedPose(plain.skeleton, data->poses.at("tpose")));
        VERIFY_BELOW(off(plain.at("hand_l"), {6.5210f, 5.2267f, 0.1873f}), 1e-3);
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "training_test.moc"
