// Each shipped network, on generated characters from fixed seeds. The limits leave room for a retrained network or a
// wider generator, and each must fail when the weights are damaged.
#include "core/base/must.h"
#include "core/model/metrics.h"
#include "core/model/scene_shape.h"
#include "core/neural/safetensors.h"
#include "core/rigging/creature/creature.h"
#include "core/rigging/creature/draft_anatomy.h"
#include "core/rigging/creature/heat_peaks.h"
#include "core/rigging/creature/stance.h"
#include "core/rigging/creature/writer.h"
#include "core/rigging/humanoid/locate.h"
#include "core/rigging/humanoid/orient.h"
#include "core/rigging/humanoid/second_opinion.h"
#include "core/rigging/humanoid/views.h"
#include "core/rigging/label/label.h"
#include "core/rigging/parts/survey.h"
#include "tests/support/checks.h"
#include "training/creature/specimen.h"
#include "training/face/cartoons.h"
#include "training/face/evaluation.h"
#include "training/humanoid/poses.h"
#include "training/humanoid/stylised.h"
#include "training/label/characters.h"
#include "training/label/sample.h"
#include "training/parts/rigid.h"
#include "training/parts/soft.h"
#include "training/skin/evaluation.h"

using namespace marrow;

namespace {

struct Person {
    humanoid::Puppet puppet;
    Shape shape;
};

/// Cartoons with all their fingers.
const std::vector<Person>& people() {
    static const auto made = [] {
        std::vector<Person> people;
        for (Random random(11); people.size() < 5;) {
            humanoid::Puppet puppet = humanoid::stylisedPuppet(random);
            if (!std::ranges::all_of(puppet.fingers, std::identity{})) continue;
            applyPose(puppet, randomPose(puppet.skeleton, humanoid::Posture::Spread, random));
            people.push_back({puppet, must(buildShape(sceneOf(puppet.mesh, {}), {.maxCells = 120'000}))});
        }
        return people;
    }();
    return made;
}

std::vector<creature::GeneratedCreature> animals() {
    using enum creature::BodyPlan;
    std::vector<creature::GeneratedCreature> animals;
    for (const auto plan : {Quadruped, Dinosaur, Reptile, Bird, Insect})
        animals.push_back(creature::generateCreature(animals.size(), plan));
    return animals;
}

template <class Items, class Measure>
float meanOver(const Items& items, const Measure& measure) {
    float sum = 0;
    for (const auto& item : items) sum += measure(item);
    return sum / static_cast<float>(items.size());
}

/// In % of height.
float limbErrors(Networks& networks) {
    return meanOver(people(), [&](const Person& person) {
        const Skeleton found = must(locateHumanoid(networks, person.shape, {.fingers = false})).skeleton;
        return 100 * limbError(found, person.puppet.skeleton).value() / person.shape.height();
    });
}

/// In % of height. A finger that is not found counts as 10.
float fingertipErrors(Networks& networks) {
    return meanOver(people(), [&](const Person& person) {
        const Skeleton found = must(locateHumanoid(networks, person.shape)).skeleton;
        return meanOver(std::span(fingerNames), [&](const std::string& finger) {
            const int tip = found.findRole(finger + "_03_l");
            if (tip < 0) return 10.0f;
            return 100 * (found.joints[tip].position - person.puppet.at(finger + "_03_l")).norm() /
                   person.shape.height();
        });
    });
}

/// What is left of a guess's error, as a share of it.
float voxelErrorsLeft(Networks& networks) {
    Random random(12);
    neural::Arrays crops;
    std::vector<Vec3> offsets;
    for (const auto& [puppet, shape] : people())
        for (int guess = 0; guess < 18; ++guess) {
            const int kind = guess % countOf(limbJoints);
            const Vec3 units = voxelUnits(shape.height(), Side::Left), offset = 2 * random.direction();
            addVoxelCrop(crops, shape.volume,
                         puppet.at(onSide(limbJoints[kind], Side::Left)) - units.cwiseProduct(offset), units, kind);
            offsets.push_back(offset);
        }
    const std::vector<float> found = must(networks.run("voxel", crops)).at("offset").values;
    return meanOver(offsets, [&](const Vec3& offset) {
        return (Vec3(&found[3 * (&offset - offsets.data())]) - offset).norm() / 2;
    });
}

/// The share of shapes that `stand` does not bring back from another placement.
template <class Stand>
float shareFallen(const std::vector<Shape>& shapes, const Stand& stand) {
    Random random(13);
    return meanOver(shapes, [&](const Shape& shape) {
        const Mat3 placement = random.pick(axisPlacements());
        return (stand(transformed(shape, Affine(placement))) * placement).trace() > 2.5f ? 0.0f : 1.0f;
    });
}

float fallenPeople(Networks& networks) {
    std::vector<Shape> shapes;
    for (const Person& person : people()) shapes.push_back(person.shape);
    return shareFallen(shapes, [&](const Shape& shape) { return must(standHumanoid(networks, shape)).upright; });
}

float fallenAnimals(Networks& networks) {
    static const auto shapes = [] {
        std::vector<Shape> shapes;
        for (const auto& animal : animals())
            shapes.push_back(must(buildShape(sceneOf(meshOf(animal.body, 56), {}), {.maxCells = 60'000})));
        return shapes;
    }();
    // A trained generator would stand them up by itself.
    networks.use("generator", must(neuralBackend())->create("generator", neural::Device::Cpu, 1));
    return shareFallen(shapes, [&](const Shape& shape) { return standCreature(networks, shape); });
}

/// J2J of the joint map's peaks, in % of the longest side.
float peakErrors(Networks& networks) {
    return meanOver(animals(), [&](const creature::GeneratedCreature& animal) {
        const creature::Body body = bodyOf(animal, 64);
        Skeleton peaks;
        for (const auto& peak : jointPeaks(body, must(predictHeat(networks, body, traceCurves(body)))))
            peaks.joints.push_back({.position = peak.position});
        if (peaks.joints.empty()) return 100.0f;
        return 100 * chamferDistances(peaks, transformed(animal.skeleton, body.toShape.inverse())).jointToJoint;
    });
}

/// J2J of the whole skeleton, in % of the longest side.
float writtenErrors(Networks& networks) {
    return meanOver(animals(), [&](const creature::GeneratedCreature& animal) {
        const creature::Body body = bodyOf(animal, 64);
        const auto anatomy = anatomyOf(body, must(creature::Writer(networks, body).write()));
        const Skeleton found = cutSkeleton({std::make_shared<creature::Anatomy>(anatomy)});
        return 100 * chamferDistances(found, transformed(animal.skeleton, body.toShape.inverse())).jointToJoint;
    });
}

/// The share of nameless skeletons' joints that get a role of another part.
float wrongParts(Networks& networks) {
    Random random(14);
    float wrong = 0, all = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const label::Sample sample =
            trial % 2 == 0 ? label::generateHumanoidSample(random) : label::generateCreatureSample(random);
        const Skeleton found = withRoles(networks, {.skeleton = sample.skeleton}, {.useNames = false}).skeleton;
        for (int joint = 0; joint < found.size(); ++joint) {
            if (!sample.skeleton.joints[joint].carriesWeight() || sample.parts[joint] == label::Part::Other) continue;
            wrong += label::partOfRole(found.joints[joint].role, sample.humanoid) == sample.parts[joint] ? 0 : 1;
            ++all;
        }
    }
    return wrong / all;
}

float weightErrors(Networks& networks) {
    return meanOver(std::span(people()).first(3), [&](const Person& person) {
        const auto& puppet = person.puppet;
        return skin::weightError(networks, {.scene = std::make_shared<Scene>(sceneOf(puppet.mesh, {})),
                                            .skeleton = puppet.skeleton,
                                            .weights = std::make_shared<Weights>(puppet.weights)});
    });
}

/// The share of samples that are taken for other stuff than they are, on cartoons with a cape and something in hand.
float wrongStuffs(Networks& networks) {
    Random random(16);
    return meanOver(people(), [&](const Person& person) {
        parts::Mannequin figure{person.puppet};
        figure.mark(Stuff::Flesh);
        parts::addCape(figure, random);
        parts::addHeld(figure, random);
        const Shape shape = must(buildShape(figure.mesh, {.maxCells = 20'000}));
        const Survey found = must(survey(networks, shape, Mat3::Identity(), 2));
        std::vector<Stuff> truth(shape.surface.positions.size());
        for (size_t vertex = 0; vertex < figure.stuffs.size(); ++vertex)
            if (shape.vertexOf[vertex] >= 0) truth[shape.vertexOf[vertex]] = figure.stuffs[vertex];
        return meanOver(found.stuffs, [&](const StuffShares& shares) {
            const auto said = static_cast<Stuff>(likeliest(shares));
            const int triangle = shape.samples.triangles[&shares - found.stuffs.data()];
            return (said == Stuff::Plate ? Stuff::Flesh : said) == truth[shape.surface.triangles[triangle][0]] ? 0.0f
                                                                                                               : 1.0f;
        });
    });
}

/// Of the eyes of cartoons, in % of the gap between them.
float eyeErrors(Networks& networks) {
    Random random(17);
    std::vector<face::Portrait> portraits;
    while (portraits.size() < 40) portraits.push_back(portraitOf(face::cartoonHead(random), random));
    return must(scorePortraits(networks, portraits)).eyeError;
}

struct Check {
    float (*error)(Networks&);
    double limit;
};

const std::map<std::string, Check> checks{{"face", {eyeErrors, 4}},          {"generator", {writtenErrors, 2.6}},
                                          {"body", {limbErrors, 2}},         {"hand", {fingertipErrors, 0.6}},
                                          {"voxel", {voxelErrorsLeft, 0.7}}, {"stance", {fallenPeople, 0.3}},
                                          {"creature", {peakErrors, 3.8}},   {"creature_stance", {fallenAnimals, 0.3}},
                                          {"label", {wrongParts, 0.1}},      {"skin", {weightErrors, 0.46}},
                                          {"parts", {wrongStuffs, 0.06}}};

/// The shipped network with half of its weights lost, at random.
std::shared_ptr<neural::Network> damaged(const std::string& name) {
    neural::Arrays state = must(readTensors(dataPath("models/" + name + ".safetensors"))).arrays;
    Random random(15);
    for (auto& [layer, array] : state)
        for (float& value : array.values) value = random.chance(0.5f) ? 0 : value;
    std::shared_ptr network = must(neuralBackend())->create(name, neural::Device::Cpu);
    network->restore(state);
    return network;
}

} // namespace

class AccuracyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNetworkMeetsItsLimitUnlessDamaged_data() {
        QTest::addColumn<QString>("network");
        for (const auto& entry : std::filesystem::directory_iterator(dataPath("models")))
            if (const Path stem = entry.path().stem();
                entry.path().extension() == ".safetensors" && stem != "face_template") // No network.
                QTest::newRow(stem.c_str()) << stem.c_str();
    }

    void aNetworkMeetsItsLimitUnlessDamaged() {
        const QFETCH(QString, network);
        const std::string name = network.toStdString();
        QVERIFY2(checks.contains(name), "Every file in models/ needs an entry in `checks`.");
        const auto& [error, limit] = checks.at(name);
        Networks own(neural::Device::Cpu);
        const float shipped = error(own);
        own.use(name, damaged(name));
        const float broken = error(own);
        qInfo("shipped %.3f, limit %.3f, damaged %.3f", shipped, limit, broken);
        VERIFY_BELOW(shipped, limit);
        VERIFY_BELOW(limit, broken);
    }
};

QTEST_APPLESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
