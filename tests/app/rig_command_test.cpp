#include "core/geometry/primitives.h"
#include "tests/app/sandbox.h"

#include <csignal>

using namespace marrow;

/// `marrow rig`, through the real program.
class RigCommandTest : public QObject {
    Q_OBJECT

    Sandbox box_;
    /// The figure as a scanner might save it: Z up, facing -Y, in centimetres, and away from the origin.
    const Affine scanned_ = Eigen::Translation3f(300, -200, 50) * turn(Vec3::UnitX(), pi / 2) * Eigen::Scaling(100.0f);
    const QString known_ = " --kind humanoid --up +y --forward +z --detail 1";

    static Affine transformOf(const QJsonObject& report) {
        Affine transform;
        for (int cell = 0; cell < 16; ++cell)
            transform(cell / 4, cell % 4) = report["transform"][cell / 4][cell % 4].toDouble(NAN);
        return transform;
    }

private Q_SLOTS:
    void initTestCase() {
        box_.write("figure.glb", bareFigure());
        box_.write("scan.glb", transformed(bareFigure(), scanned_));
    }

    void partOverrulesAMeshAndTheReportListsIt() {
        Scene scene = *bareFigure().scene;
        scene.meshes.push_back(
            sceneOf(boxMesh({Vec3(-0.1f, 1.1f, -0.3f), Vec3(0.1f, 1.4f, -0.1f)}), "a=b: \"c\"").meshes[0]);
        box_.write("laden.glb", Rig{.scene = std::make_shared<Scene>(scene)});
        VERIFY_EXIT(
            box_.shell("marrow rig laden.glb -o l.glb --preset mixamo --report l.json --part 'a=b: \"c\"=rigid:head'" +
                       known_),
            0);
        int vertices = 0, tagged = 0;
        for (const QJsonValue part : box_.json("l.json")["parts"].toArray()) {
            vertices += part["vertices"].toInt();
            if (!part["byUser"].toBool()) continue;
            tagged += part["vertices"].toInt();
            QCOMPARE(part["kind"].toString() + " " + part["joint"].toString(), "rigid mixamorig:Head");
        }
        QCOMPARE(vertices, vertexCount(*box_.rig("l.glb").scene));
        QVERIFY(tagged > 0);

        VERIFY_EXIT(box_.shell("marrow skin l.glb -o s.glb --part 'a=b: \"c\"=rigid:mixamorig:Hips'"), 0);
        const Rig skinned = box_.rig("s.glb");
        QCOMPARE(skinned.weights->of(skinned.weights->vertexCount() - 1, skinned.skeleton.find("mixamorig:Hips")),
                 1.0f);
        for (const char* wrong : {"figure=soft:head", "figure=hard", "nothing=soft", "figure=rigid:nowhere"})
            VERIFY_EXIT(box_.shell(QString("marrow skin l.glb -o wrong.glb --part ") + wrong), 2);
    }

    void theReportDescribesTheFile() {
        const Run run = box_.shell("marrow rig scan.glb -o out.fbx --kind humanoid --up z --forward -Y --height 1.6 "
                                   "--device cpu --report out.json");
        VERIFY_EXIT(run, 0);
        QVERIFY(run.out.startsWith("out.fbx: humanoid") && !run.err.contains('\r'));
        const QJsonObject report = box_.json("out.json");
        QCOMPARE(report["kind"].toString(), "humanoid");
        QCOMPARE(report["device"].toString(), "cpu");
        QVERIFY(report["seconds"].toDouble() > 0 && report["warnings"].isArray());
        QVERIFY(report["joints"][0]["parent"].isNull());

        const Rig rig = box_.rig("out.fbx");
        QVERIFY(rig.weights);
        QCOMPARE(report["joints"].toArray().size(), rig.skeleton.size());
        for (const QJsonValue entry : report["joints"].toArray()) {
            const int index = rig.skeleton.find(entry["name"].toString().toStdString());
            QVERIFY(index >= 0);
            const Joint& joint = rig.skeleton.joints[index];
            VERIFY_BELOW((joint.position - pointOf(entry["position"])).norm(), 1e-4);
            QCOMPARE(rig.skeleton.find(entry["parent"].toString().toStdString()), joint.parent);
        }
        const Box bounds = boundsOf(*rig.scene);
        VERIFY_BELOW(std::abs(bounds.min().y()) + std::abs(bounds.max().y() - 1.6f), 1e-3);
        const Box mapped = boundsOf(transformed(*box_.rig("scan.glb").scene, transformOf(report)));
        VERIFY_BELOW((mapped.min() - bounds.min()).norm() + (mapped.max() - bounds.max()).norm(), 1e-3);
        QVERIFY(rig.skeleton.joints[rig.skeleton.find("hand_l")].position.x() > 0.4f);
    }

    void keepPlacementMovesNoVertexAndAPinIsHeld() {
        VERIFY_EXIT(box_.shell("marrow rig scan.glb -o kept.glb --kind humanoid --up +z --forward -y --keep-placement "
                               "--pin calf_l=309,-201,95 --preset unreal"),
                    0);
        const Rig rig = box_.rig("kept.glb");
        const Box before = boundsOf(*box_.rig("scan.glb").scene), after = boundsOf(*rig.scene);
        VERIFY_BELOW((before.min() - after.min()).norm() + (before.max() - after.max()).norm(), 1e-3);
        VERIFY_BELOW((rig.skeleton.joints[rig.skeleton.find("calf_l")].position - Vec3(309, -201, 95)).norm(), 0.01);
    }

    void restPoseLowersTheArms() {
        VERIFY_EXIT(box_.shell("marrow rig figure.glb -o a.glb --rest-pose a" + known_), 0);
        const Skeleton skeleton = box_.rig("a.glb").skeleton;
        const Vec3 arm = skeleton.joints[skeleton.find("lowerarm_l")].position -
                         skeleton.joints[skeleton.find("upperarm_l")].position;
        VERIFY_BELOW(std::abs(std::atan2(-arm.y(), arm.x()) - radians(45)), radians(3));
    }

    void aStyleKeepsTheExamplesNamesAndCanBeSaved() {
        Rig example = riggedFigure();
        for (Joint& joint : example.skeleton.joints) joint.name = "Studio_" + joint.name;
        box_.write("example.glb", example);
        VERIFY_EXIT(box_.shell("marrow convert example.glb -o studio.marrowstyle"), 0);
        VERIFY_EXIT(
            box_.shell("marrow rig figure.glb -o styled.glb --style studio.marrowstyle --report styled.json" + known_),
            0);
        const Skeleton skeleton = box_.rig("styled.glb").skeleton;
        QCOMPARE(skeleton.size(), example.skeleton.size());
        QVERIFY(skeleton.find("Studio_hand_l") >= 0);
        QVERIFY(box_.json("styled.json")["styleFit"].toDouble() > 0.5);
    }

    void aBatchGoesOnPastABadFileAndOverwritesNothing() {
        for (const char* name : {"in/a/hero.glb", "in/b/Hero.glb", "in/hero_2.glb"}) box_.write(name, bareFigure());
        box_.write("in/a/bad.ply", "ply\nformat ascii 1.0\nelement vertex 9\n");
        box_.write("in/notes.txt", "not a model");
        const Run run = box_.shell("marrow rig in -o in/rigs --format glb --report batch.json" + known_);
        VERIFY_EXIT(run, 1);
        QVERIFY(run.err.contains("in/a/bad.ply") && run.out.contains("3 rigged") && run.out.contains("1 refused"));
        QCOMPARE(box_.list("in/rigs"), (QStringList{"Hero_3.glb", "hero.glb", "hero_2.glb"}));
        const QJsonObject report = box_.json("batch.json");
        QCOMPARE(report["rigged"].toInt(), 3);
        QVERIFY(report["files"][0]["error"].toString().contains("bad.ply"));
        QCOMPARE(report["files"][2]["output"].toString(), "in/rigs/Hero_3.glb");

        const std::string input = box_.bytes("in/a/hero.glb");
        VERIFY_EXIT(box_.shell("marrow rig in/a/hero.glb -o in/a --format glb" + known_), 0);
        QVERIFY(box_.bytes("in/a/hero.glb") == input);
        QVERIFY2(box_.bytes("in/a/hero_2.glb") == box_.bytes("in/rigs/hero_2.glb"),
                 "Alone or in a batch, the same bytes");
    }

    void aBatchReplacesOnlyItsOwnOutputsAndRigsNoneOfThem() {
        box_.write("again/hero.glb", bareFigure());
        box_.write("again/notes.txt", "not a model");
        for (const char* inputs : {"again", "again", "again/*.glb"}) {
            const Run run =
                box_.shell(QString("marrow rig %1 -o again --format glb --report again.json").arg(inputs) + known_);
            VERIFY_EXIT(run, 0);
            QCOMPARE(box_.list("again"), (QStringList{"hero.glb", "hero_2.glb", "notes.txt"}));
            QCOMPARE(run.err.contains("again/notes.txt was skipped"), QString(inputs) == "again");
        }
        QCOMPARE(box_.json("again.json")["skipped"][0]["file"].toString(), "again/hero_2.glb");

        box_.write("mine/figure.fbx", "the artist's own");
        for (int run = 0; run < 2; ++run) VERIFY_EXIT(box_.shell("marrow rig figure.glb -o mine" + known_), 0);
        QCOMPARE(box_.list("mine"), (QStringList{"figure.fbx", "figure_2.fbx"}));
        QCOMPARE(box_.bytes("mine/figure.fbx"), "the artist's own");
        VERIFY_EXIT(box_.shell("marrow rig figure.glb -o mine --overwrite" + known_), 0);
        QVERIFY(box_.rig("mine/figure.fbx").weights);
    }

    void aBatchChecksFirstThatItCanWrite() {
        const Run run = box_.shell("mkdir -p blocked/scan.fbx; marrow rig figure.glb scan.glb -o blocked --overwrite");
        VERIFY_EXIT(run, 1);
        QVERIFY(run.err.contains("blocked/scan.fbx cannot be written"));
        QCOMPARE(box_.list("blocked"), QStringList{"scan.fbx"});
    }

    void ctrlCLeavesOnlyWholeFiles() {
        QProcess process;
        box_.start(process, MARROW_PROGRAM,
                   ("rig" + QString(" figure.glb").repeated(200) + " -o many" + known_).split(' '));
        QVERIFY(process.waitForReadyRead(240'000));
        kill(static_cast<pid_t>(process.processId()), SIGTERM); // A test runner may have turned SIGINT off.
        QVERIFY(process.waitForFinished(60'000));
        const QStringList names = box_.list("many");
        QVERIFY(!names.empty() && names.size() < 200);
        for (const QString& name : names)
            QVERIFY2(name.endsWith(".fbx") && box_.rig("many/" + name).weights, qPrintable(name));
    }

    void aMemoryCapEndsWithAMessage_data() {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<bool>("suffices");
        // LibTorch does not fit in the first of each, and in the second it does but OpenBLAS's buffer does not.
        for (const char* limit : {"-v 716800", "-v 943718", "-d 60000", "-d 200000"})
            QTest::newRow(limit) << limit << false;
        for (const char* limit : {"-v 1572864", "-d 614400"})
            QTest::newRow(limit) << limit << true; // As the message asks.
    }
    void aMemoryCapEndsWithAMessage() {
#ifdef MARROW_SANITISED
        QSKIP("Sanitisers reserve more address space than any cap allows.");
#endif
        QFETCH(QString, limit);
        const Run run =
            box_.shell("rm -f capped.glb; ulimit " + limit + "; marrow rig figure.glb -o capped.glb" + known_);
        QFETCH(bool, suffices);
        VERIFY_EXIT(run, suffices ? 0 : 1);
        QCOMPARE(run.err.contains("memory limit"), !suffices);
        QCOMPARE(box_.list().contains("capped.glb"), suffices);
        box_.write("rigged.glb", riggedFigure());
        VERIFY_EXIT(box_.shell("ulimit " + limit + "; marrow label --ignore-names rigged.glb -o capped.glb"),
                    suffices ? 0 : 1);
    }

    void aTerminalGetsABar() {
        const Run run =
            box_.shell("TERM=xterm script -qec 'marrow convert figure.glb -o bar.glb' /dev/null < /dev/null");
        VERIFY_EXIT(run, 0);
        QVERIFY(run.out.contains("% Reading"));
    }
};

QTEST_GUILESS_MAIN(RigCommandTest)
#include "rig_command_test.moc"
