#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/rigging/humanoid/patches.h"
#include "tests/support/checks.h"
#include "tests/training/small_makehuman.h"
#include "training/creature/generator.h"
#include "training/humanoid/makehuman.h"
#include "training/humanoid/poses.h"
#include "training/humanoid/stylised.h"
#include "training/task.h"

#include <QTemporaryDir>

using namespace marrow;
using namespace humanoid;

namespace {

/// Points about a random centre, where both of the network's joints are.
neural::Arrays spheres(Random& random) {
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

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPatchNetworkLearns() {
        const auto backend = neuralBackend();
        VERIFY_OK(backend);
        const auto network = (*backend)->create(neural::stanceLayout.name, neural::Device::Cpu, 1);
        (*backend)->setThreads(1);
        Random random(1);
        const auto error = [&] {
            network->takeLosses();
            network->train(spheres(random), 0);
            return network->takeLosses().at("joints");
        };
        const float first = error();
        for (int step = 0; step < 40; ++step) network->train(spheres(random), 5e-3f * (40 - step) / 40);
        VERIFY_BELOW(error(), first / 3);
    }

    /// GCC and Clang evaluate arguments in opposite orders, so one of them fails this if two arguments draw.
    void aSeedGivesTheSameCreatureWithEveryCompiler() {
        int joints = 0;
        double girths = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const auto animal = creature::generateCreature(seed);
            joints += animal.skeleton.size();
            for (const auto& tube : animal.body.tubes) girths += tube.fromRadius + tube.to.norm();
        }
        QCOMPARE(joints, 6605);
        VERIFY_BELOW(std::abs(girths - 11211.516), 0.01);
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

    void makeHumanIsReadMorphedDressedAndPosed() {
        const QTemporaryDir folder;
        QVERIFY(!readMakeHuman(folder.path().toStdString()));
        writeSmallMakeHuman(folder.path().toStdString());
        const auto data = readMakeHuman(folder.path().toStdString());
        VERIFY_OK(data);

        // A quarter male and half old; three quarters female, half young and half African.
        const auto body = morphed(*data, {.gender = 0.25f, .age = 0.75f, .ancestry = {0.5f, 0.25f, 0.25f}});
        VERIFY_BELOW((body[1] - data->base.positions[1] - Vec3(0.3f, 0.1f, 0)).norm(), 1e-5);

        Puppet puppet = dressed(*data, body, {data->assets.data()});
        VERIFY_BELOW((puppet.skeleton.joints[0].position - (body[0] + body[1]) / 2).norm(), 1e-5);
        VERIFY_BELOW((puppet.at("head_end") - body[puppet.skeleton.findRole("head") + 1]).norm(), 1e-5);
        QCOMPARE(countOf(puppet.mesh.triangles), 2); // The belt, and the half of the skin that it does not hide.
        const Vec3 buckle = (body[1] + body[2]) / 2 + Vec3(0, 0.2f * std::abs(body[1].y() - body[0].y()), 0);
        VERIFY_BELOW((puppet.mesh.positions[body.size()] - buckle).norm(), 1e-5);
        VERIFY_BELOW(std::abs(puppet.weights.of(countOf(body), puppet.skeleton.findRole("foot_l")) - 0.375f), 1e-5);

        const Vec3 arm = puppet.at("hand_l") - puppet.at("pelvis");
        applyPose(puppet, storedPose(puppet.skeleton, data->poses.at("turned")));
        VERIFY_BELOW((puppet.at("hand_l") - puppet.at("pelvis") - turn(Vec3::UnitY(), pi / 2) * arm).norm(), 1e-4);
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "core/model/scene_shape.h"
#include "training_test.moc"
