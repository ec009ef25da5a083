#include "core/animation/driven.h"
#include "core/animation/range_of_motion.h"
#include "core/animation/refit.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/edit/muscle_brush.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/model/deform.h"
#include "core/model/helpers.h"
#include "core/model/parts.h"
#include "core/model/scene_shape.h"
#include "core/model/twist.h"
#include "core/pipeline/export.h"
#include "core/pipeline/flesh.h"
#include "core/rigging/flesh/teacher.h"
#include "tests/flesh/measures.h"
#include "tests/skin/bodies.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace marrow;

namespace {

float farthestGap(std::span<const Vec3> a, std::span<const Vec3> b) {
    float most = a.size() == b.size() ? 0 : HUGE_VALF;
    for (size_t vertex = 0; vertex < std::min(a.size(), b.size()); ++vertex)
        if (const float gap = (a[vertex] - b[vertex]).norm(); !(gap <= most)) most = gap;
    return most;
}

/// A stout limb along +X with joints at 0 and 0.3, whose weights blend over 16 cm.
Rig stoutLimb() {
    Rig rig{std::make_shared<Scene>(sceneOf(capsuleMesh({0, 0, 0}, {0.6f, 0, 0}, 0.07f, 0.07f, 20, 40), "limb")),
            straightArm().skeleton};
    Weights weights(vertexCount(*rig.scene), 4);
    for (int vertex = 0; const Vec3& point : positionsOf(rig)) {
        const float lower = smoothStep(0.22f, 0.38f, point.x());
        std::array row{Influence{0, 1 - lower}, Influence{1, lower}};
        weights.set(vertex++, row);
    }
    rig.weights = std::make_shared<Weights>(std::move(weights));
    return rig;
}

std::vector<PoseExample> examplesOf(const Rig& rig, const Frames& frames) {
    std::vector<PoseExample> examples;
    for (const auto& points : frames)
        examples.push_back({std::to_string(examples.size()),
                            std::make_shared<Scene>(sceneOf({points, flattened(*rig.scene).triangles}, "pose"))});
    return examples;
}

} // namespace

class FleshTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Rig limb_ = stoutLimb();
    const Shape shape_ = *buildShape(*limb_.scene);
    const flesh::Ranges ranges_{{}, {bend(120)[1].rotation, bend(-20)[1].rotation, roll(70)[1].rotation}, {}};
    const flesh::Body body_{limb_, shape_, ranges_, flesh::leastSimulatedGirth};
    const std::vector<Pose> unseen_{bend(47), bend(88), bend(113), roll(55)};
    const flesh::Lessons lessons_ =
        *flesh::simulated(body_, shape_, ranges_, {}, flesh::trainingPoses(body_, {ranges_}, 32));
    const Frames taught_ = teach(limb_, unseen_);

    [[nodiscard]] Pose bend(float degrees) const { return turned(limb_.skeleton, "lower", Vec3::UnitZ(), degrees); }
    [[nodiscard]] Pose roll(float degrees) const { return turned(limb_.skeleton, "lower", Vec3::UnitX(), degrees); }
    [[nodiscard]] Path file(const char* name) const { return folder_.filePath(name).toStdString(); }

    [[nodiscard]] Frames teach(const Rig& rig, const std::vector<Pose>& poses,
                               const flesh::Ranges* ranges = nullptr) const {
        const flesh::Body body(rig, shape_, ranges ? *ranges : ranges_, flesh::leastSimulatedGirth);
        return taughtFrames(body, *flesh::simulated(body, shape_, ranges ? *ranges : ranges_,
                                                    rig.tissue ? *rig.tissue : Tissue{}, poses));
    }
    [[nodiscard]] Rig fitted(const FleshOptions& options, const Rig& rig) const {
        return *flesh::fittedToLessons(rig, body_, lessons_, {options, true});
    }
    [[nodiscard]] float worstDistance(const Frames& frames) const {
        float worst = 0;
        for (size_t frame = 0; frame < frames.size(); ++frame)
            worst = std::max(worst, skinDistance(body_, frames[frame], taught_[frame]));
        return worst;
    }

private Q_SLOTS:
    void theTeacherKeepsTheVolumeThatLinearBlendingLoses() {
        VERIFY_BELOW(volumeShare(body_, posedPositions(limb_, unseen_[2])), 0.98);
        for (const auto& frame : taught_) VERIFY_BELOW(std::abs(volumeShare(body_, frame) - 1), 0.01);
        VERIFY_BELOW(farthestGap(teach(limb_, {bend(0)})[0], positionsOf(limb_)), 1e-4);
    }

    void foldedFleshPressesOnItself() {
        // The plane that halves the fold is where the two sides meet.
        const Vec3 across = turn(Vec3::UnitZ(), radians(62.5f)) * Vec3::UnitX();
        const auto rest = positionsOf(limb_);
        const auto deepest = [&](const std::vector<Vec3>& points) {
            float most = 0;
            for (size_t vertex = 0; vertex < rest.size(); ++vertex)
                if (rest[vertex].x() < 0.27f) most = std::max(most, (points[vertex] - Vec3(0.3f, 0, 0)).dot(across));
            return most;
        };
        const auto screwed =
            deformed(rest, *limb_.weights, skinningTransforms(limb_.skeleton, bend(125)), Skinning::DualQuaternion);
        QVERIFY(deepest(screwed) > 0.025f);
        VERIFY_BELOW(deepest(teach(limb_, {bend(125)})[0]), 0.016); // Less than a cube of the lattice.
    }

    void aRigidPartStaysRigid() {
        Rig rig = limb_;
        const auto rest = positionsOf(rig);
        std::vector<int> plate;
        for (int vertex = 0; vertex < countOf(rest); ++vertex)
            if (rest[vertex].x() > 0.1f && rest[vertex].x() < 0.21f && rest[vertex].y() > 0) plate.push_back(vertex);
        const Parts flesh{{Part{}}, std::vector<std::uint16_t>(rest.size())};
        rig.parts = std::make_shared<Parts>(retagged(flesh, plate, {.kind = PartKind::Rigid, .joint = "upper"}));
        const auto plated = teach(rig, {unseen_[2]})[0];
        float moved = 0, asFlesh = 0;
        for (const int vertex : plate) {
            moved = std::max(moved, (plated[vertex] - rest[vertex]).norm());
            asFlesh = std::max(asFlesh, (taught_[2][vertex] - rest[vertex]).norm());
        }
        QVERIFY(asFlesh > 0.005f);
        VERIFY_BELOW(moved, 1e-6);
    }

    void aMuscleBulgesByTheSliderAndTheBrush() {
        const flesh::Ranges both{ranges_[1], ranges_[1], {}};
        Rig rig = limb_;
        rig.skeleton.joints[0].position.x() = -0.02f;
        const PaintSurface surface(*rig.scene);
        const SurfacePoint belly = surface.nearest({0.14f, 0.07f, 0});
        const auto heightWith = [&](float muscle, bool weakened) {
            rig.tissue = std::make_shared<Tissue>(Tissue{{muscle}});
            if (weakened)
                rig = withMuscleBrushed(rig, surface, std::vector(20, belly), {BrushKind::Subtract, 0.1f, 1, false});
            return teach(rig, {bend(90)}, &both)[0][surface.vertexAt(belly)].y();
        };
        const float slack = heightWith(0, false);
        QVERIFY(heightWith(1, false) > slack + 0.01f);
        VERIFY_BELOW(std::abs(heightWith(1, true) - slack), 0.001);
    }

    void aFitComesNearTheTeacherInPosesThatItHasNotSeen_data() {
        QTest::addColumn<int>("helpers");
        QTest::addColumn<int>("correctives");
        QTest::addColumn<bool>("enveloping");
        QTest::newRow("helpers") << 3 << 0 << false;
        QTest::newRow("correctives") << 0 << 6 << false;
        QTest::newRow("enveloping") << 0 << 0 << true;
        QTest::newRow("helpers and correctives") << 1 << 6 << false;
    }
    void aFitComesNearTheTeacherInPosesThatItHasNotSeen() {
        QFETCH(int, helpers);
        QFETCH(int, correctives);
        QFETCH(bool, enveloping);
        const Rig rig = fitted({0.5f, helpers, correctives, enveloping}, limb_);
        QCOMPARE(firstFlaw(rig), std::string{});
        QCOMPARE(rig.skeleton.size(), 3 + helpers);
        QVERIFY(countOf(rig.correctives) <= correctives);
        VERIFY_BELOW(farthestGap(posedPositions(rig, {}), positionsOf(limb_)), 1e-6);
        const Frames frames = exportedFrames(rig, unseen_);
        const double left = correctives > 0 || enveloping ? 0.4 : 0.65; // Of the error of linear blending.
        VERIFY_BELOW(worstDistance(frames), left * worstDistance(exportedFrames(limb_, unseen_)));
        VERIFY_BELOW(1 - volumeShare(body_, frames[2]),
                     0.65 * (1 - volumeShare(body_, posedPositions(limb_, unseen_[2]))));
        VERIFY_BELOW(farthestGap(frames[1], posedPositions(rig, unseen_[1])), 0.002); // As the drivers have it.
    }

    void aFitSurvivesSavingMovingAndExport_data() {
        QTest::addColumn<bool>("enveloping");
        QTest::newRow("correctives") << false;
        QTest::newRow("enveloping") << true;
    }
    void aFitSurvivesSavingMovingAndExport() {
        QFETCH(bool, enveloping);
        Rig rig = fitted({0.3f, 2, 6, enveloping}, limb_);
        const auto wanted = posedPositions(rig, unseen_[1]);
        const Affine by = Eigen::Translation3f(1, 2, 3) * turn(Vec3(1, 2, 2) / 3, 1) * Eigen::Scaling(2.0f);
        auto moved = posedPositions(transformed(rig, by), unseen_[1]);
        for (Vec3& point : moved) point = by.inverse() * point;
        VERIFY_BELOW(farthestGap(moved, wanted), 1e-5);

        rig.clips = {std::make_shared<Clip>(clipThrough(rig.skeleton, unseen_))};
        VERIFY_OK(exportRig(networks, rig, file("fit.marrow")));
        const auto opened = readRig(file("fit.marrow"));
        VERIFY_OK(opened);
        QVERIFY(hasFreshFit(*opened) && opened->tissue->options == rig.tissue->options);
        QCOMPARE(farthestGap(posedPositions(*opened, unseen_[1]), wanted), 0.0f);

        VERIFY_OK(exportRig(networks, *opened, file("fit.glb")));
        const auto exported = readRig(file("fit.glb"));
        VERIFY_OK(exported);
        VERIFY_BELOW(farthestGap(played(*exported, *exported->clips[0], 1.0f / 30), wanted), 0.002);
        const Rig bare = withoutFlesh(*exported);
        QCOMPARE(bare.skeleton.size(), 3);
        QVERIFY(bare.scene->meshes[0].morphTargets.empty() && bare.clips[0]->morphTracks.empty());
    }

    void removingTheFleshGivesBackTheRig() {
        const Rig bare = withoutFlesh(fitted({.helpers = 2}, limb_));
        QVERIFY(*bare.weights == *limb_.weights && bare.correctives.empty() &&
                bare.scene->meshes[0].morphTargets.empty());
        QCOMPARE(bare.skeleton.size(), 3);
    }

    void paintedWeightsAndLockedJointsStay() {
        Rig painted = limb_, locked = limb_;
        painted.painted = std::make_shared<std::vector<std::uint8_t>>(vertexCount(*limb_.scene), 1);
        locked.lockedJoints = {"lower"};
        QVERIFY(*fitted({}, limb_).weights != *limb_.weights);
        QVERIFY(*fitted({.helpers = 2}, painted).weights == *limb_.weights);
        const Rig rig = fitted({.helpers = 2}, locked);
        for (int vertex = 0; vertex < vertexCount(*rig.scene); ++vertex)
            VERIFY_BELOW(std::abs(rig.weights->of(vertex, 1) - limb_.weights->of(vertex, 1)), 2e-3);
    }

    void correctivesAreStillDrivenOnAnotherSkeleton() {
        const Rig rig = fitted({.correctives = 4}, limb_);
        Skeleton other = limb_.skeleton;
        other.joints[1].name = "elbow";
        other.joints[1].orientation *= turn(Vec3::UnitY(), 1);
        const Rig after = refitted(rig, other);
        VERIFY_BELOW(farthestGap(posedPositions(after, turned(other, "elbow", Vec3::UnitZ(), 88)),
                                 posedPositions(rig, bend(88))),
                     1e-4);
    }

    void helpersAndCorrectivesAreFittedToExamples() {
        const auto examples = examplesOf(limb_, teach(limb_, {bend(30), bend(65), bend(100), bend(120), roll(70)}));
        for (const FleshOptions& options : {FleshOptions{.helpers = 2}, {.enveloping = true}}) {
            const auto rig = fittedToExamples(limb_, shape_, examples, options, 4);
            VERIFY_OK(rig);
            const Pose pose = poseOfExample(*rig, 2);
            VERIFY_BELOW(skinDistance(body_, posedPositions(*rig, withTwistDriven(rig->skeleton, pose)),
                                      examples[2].scene->meshes[0].positions),
                         0.003);
        }
    }

    void aSkeletonIsFoundFromPoses() {
        // The truth has its elbow at 0.2 and a wrist at 0.45, where the guess has one joint at 0.3.
        Rig truth = limb_;
        truth.skeleton.joints[1].position.x() = 0.2f;
        truth.skeleton.joints[2] = {"hand", 1, {0.45f, 0, 0}};
        Weights weights = *truth.weights;
        for (int vertex = 0; const Vec3& point : positionsOf(truth)) {
            const float elbow = smoothStep(0.15f, 0.25f, point.x()), wrist = smoothStep(0.41f, 0.49f, point.x());
            std::array row{Influence{0, 1 - elbow}, Influence{1, elbow - wrist}, Influence{2, wrist}};
            weights.set(vertex++, row);
        }
        truth.weights = std::make_shared<Weights>(std::move(weights));
        Random random(3);
        Frames frames;
        for (int count = 0; count < 11; ++count)
            frames.push_back(
                posedPositions(truth, {{}, {turn(random.direction(), 0.8f)}, {turn(random.direction(), 0.8f)}}));
        const std::vector<Vec3> heldOut = frames.back();
        frames.pop_back();
        const auto found = riggedFromExamples(limb_, shape_, examplesOf(limb_, frames), Affine::Identity(), {});
        VERIFY_OK(found);
        QCOMPARE(firstFlaw(*found), std::string{});
        for (const int joint : {1, 2})
            QVERIFY(std::ranges::any_of(found->skeleton.joints, [&](const Joint& each) {
                return (each.position - truth.skeleton.joints[joint].position).norm() < 0.01f;
            }));
        QVERIFY(missOfBestPose(limb_, heldOut) > 0.01f);
        VERIFY_BELOW(missOfBestPose(*found, heldOut), 0.002);
    }

    void itRefusesWhatHasNoFleshAndCanBeCancelled() {
        const auto unbound = withFlesh(networks, {limb_.scene}, shape_, {});
        QVERIFY(!unbound && unbound.error().problem == Problem::Unsuitable);
        const auto stiff = fittedToFlesh(limb_, shape_, {flesh::Ranges(3)}, {}, 4);
        QVERIFY(!stiff && stiff.error().problem == Problem::Unsuitable);
        const auto stopped = fittedToFlesh(limb_, shape_, {ranges_}, {}, 4,
                                           Progress({.advanced = [](float done) { return done < 0.1f; }}));
        QVERIFY(!stopped && stopped.error().problem == Problem::Cancelled);
    }

    void theThreadCountChangesNothing() {
        const Rig many = fitted({.helpers = 1}, limb_);
        setThreadCount(1);
        const Rig one = fitted({.helpers = 1}, limb_);
        const Frames taught = teach(limb_, unseen_);
        setThreadCount(0);
        QVERIFY(taught == taught_ && *one.weights == *many.weights);
        QVERIFY(one.scene->meshes[0].morphTargets.at(0).offsets == many.scene->meshes[0].morphTargets.at(0).offsets);
    }

    void theCommandLineFitsAndRefusesWhatDoesNotGoTogether() {
        VERIFY_OK(writeRig(limb_, file("limb.glb")));
        VERIFY_OK(writeRig({examplesOf(limb_, taught_)[1].scene}, file("bent.glb")));
        const QString limb = folder_.filePath("limb.glb"), bent = folder_.filePath("bent.glb");
        const auto run = [&](const QStringList& words) {
            return QProcess::execute(MARROW_PROGRAM, words + QStringList{"-q", "-o", folder_.filePath("out.marrow")});
        };
        QCOMPARE(run({"skin", limb, "--examples", bent, "--flesh"}), 2);
        QCOMPARE(run({"skin", limb, "--method", "enveloping", "--correctives", "3"}), 2);
        QCOMPARE(run({"rig", limb, bent, "--examples", bent}), 2);
        QCOMPARE(run({"convert", bent, "--flesh"}), 1);
        QCOMPARE(run({"convert", limb, "--muscle", "1", "--helpers", "1", "--correctives", "3"}), 0);
        const auto rig = readRig(file("out.marrow"));
        VERIFY_OK(rig);
        QVERIFY(hasFreshFit(*rig) && rig->tissue->options == (FleshOptions{1, 1, 3}));
        QCOMPARE(rig->correctives.size(), 3U);
    }

    void blendersDriversDoWhatIsBaked() {
        const QString script = MARROW_TESTS_FOLDER "/flesh/check_drivers.py";
        QStringList arguments{"--background", "--factory-startup", "--python-exit-code", "1", "--python", script,
                              "--",           MARROW_PROGRAM};
        for (const bool enveloping : {false, true}) {
            Rig rig = fitted({0.5f, 2, 6, enveloping}, limb_);
            rig.clips = {std::make_shared<Clip>(clipThrough(rig.skeleton, std::span(unseen_).subspan(1)))};
            arguments << folder_.filePath(enveloping ? "envelope.glb" : "correctives.glb");
            VERIFY_OK(exportRig(networks, transformed(rig, Affine(turn(Vec3(2, 1, 2) / 3, 1))),
                                arguments.back().toStdString()));
        }
        QProcess blender;
        blender.setProcessChannelMode(QProcess::MergedChannels);
        blender.start("blender", arguments);
        const bool ended = blender.waitForFinished(-1) && blender.exitStatus() == QProcess::NormalExit;
        const QString output = blender.readAll();
        QVERIFY2(ended && blender.exitCode() == 0 && !output.contains("Dependency cycle"),
                 qPrintable(output.right(2000)));
    }
};

QTEST_GUILESS_MAIN(FleshTest)
#include "flesh_test.moc"
