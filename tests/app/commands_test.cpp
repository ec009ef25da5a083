#include "core/model/image.h"
#include "tests/app/sandbox.h"

using namespace marrow;

/// Every command but `rig`, through the real program.
class CommandsTest : public QObject {
    Q_OBJECT

    Sandbox box_;

    [[nodiscard]] std::string picture(const QString& options) const {
        const Run run = box_.shell("marrow render blended.glb -o picture.png --size 160x120 " + options);
        if (run.code != 0) qWarning("%s", qPrintable(run.err));
        return run.code == 0 ? box_.bytes("picture.png") : "";
    }

    void writeTexturedTriangle(const QString& texture) const {
        box_.write("own/a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl skin\nf 1/1 2/1 3/1\n");
        box_.write("own/a.mtl", "newmtl skin\nmap_Kd " + texture.toStdString());
        box_.write("own/" + texture, encodePng({1, 1, {200, 100, 50, 255}}));
    }

private Q_SLOTS:
    void initTestCase() {
        box_.write("rig.glb", riggedFigure());
        box_.write("bare.glb", bareFigure());
        box_.write("cut.glb", box_.bytes("rig.glb").substr(0, 4000));
        box_.write("empty.obj", "");
    }

    void wrongUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        for (const auto& [line, words] : {
                 std::pair{"rgi bare.glb", "Did you mean rig?"},
                 {"--nonsense", "--nonsense"},
                 {"rig", "input file is missing"},
                 {"rig bare.glb", "with -o"},
                 {"rig bare.glb -o", "--output needs"},
                 {"rig bare.glb -o --quiet", "--output needs"},
                 {"info rig.glb --allow-path absent", "a folder that exists"},
                 {"rig bare.glb -o x.obj", ".fbx"},
                 {"rig bare.glb -o x.fbx -o y.fbx", "twice"},
                 {"rig bare.glb -o x.fbx --heigth 2", "Did you mean --height?"},
                 {"rig bare.glb -o x.fbx --height nan", "--height needs"},
                 {"rig bare.glb -o x.fbx --height -1", "--height needs"},
                 {"rig bare.glb -o x.fbx --height 2 --keep-placement", "rules out"},
                 {"rig bare.glb -o x.fbx --detail 1.5", "whole number"},
                 {"rig bare.glb -o x.fbx --kind robot", "auto|humanoid|creature"},
                 {"rig bare.glb -o x.fbx --up +z --forward -z", "different axes"},
                 {"rig bare.glb -o x.fbx --pin head=1,2", "--pin needs"},
                 {"rig bare.glb -o x.fbx --preset nonsense", "nonsense"},
                 {"rig bare.glb -o x.fbx --format glb", "does not agree"},
                 {"rig bare.glb -o x.fbx --quiet=yes", "takes no value"},
                 {"rig bare.glb rig.glb -o x.fbx", "names a folder"},
                 {"convert rig.glb -o x.fbx --report ./rig.glb", "would replace"},
                 {"convert rig.glb bare.glb -o x.fbx", "too many"},
                 {"compare rig.glb", "missing"},
                 {"render rig.glb -o x.jpg", ".png"},
             })
            QTest::newRow(line) << line << words;
    }
    void wrongUsageExitsWithTwo() {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const QStringList before = box_.list();
        const Run run = box_.run(line.split(' '));
        VERIFY_EXIT(run, 2);
        QVERIFY2(run.err.contains(words) && run.err.contains("--help"), qPrintable(run.err));
        QCOMPARE(run.out, "");
        QCOMPARE(box_.list(), before);
    }

    void aFailureNamesTheFileAndKeepsWhatWasThere_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        for (const auto& [script, words] : {
                 std::pair{"marrow convert absent.obj -o old.glb", "absent.obj"},
                 {"marrow convert empty.obj -o old.glb", "empty.obj"},
                 {"marrow rig cut.glb -o old.glb", "cut.glb"},
                 {"marrow info cut.glb", "cut.glb"},
                 {"marrow skin bare.glb -o old.glb", "bare.glb has no skeleton"},
                 {"marrow label bare.glb -o old.glb", "bare.glb has no skeleton"},
                 {"marrow compare rig.glb bare.glb", "bare.glb has no skeleton"},
                 {"marrow convert rig.glb -o old.glb --clip bare.glb", "bare.glb"},
                 {"marrow convert rig.glb -o absent/x.glb", "absent/x.glb"},
                 {"marrow convert rig.glb -o old.glb --report absent/x.json", "absent/x.json"},
                 {"ulimit -f 8; marrow convert rig.glb -o old.glb", "old.glb cannot be written"},
                 {"marrow info rig.glb > /dev/full", "standard output"},
                 {"marrow render rig.glb -o x.png --weights tentacle", "no joint tentacle"},
                 {"marrow convert rig.glb -o x.glb --clip slither", "walk, idle"},
                 {"marrow convert rig.glb -o x.glb --clip walk --clip-trim 2,3", "1.1 s"},
                 {"marrow render rig.glb -o x.png --clip dance", "nod"},
                 {"marrow rig.glb", "no display"},
             })
            QTest::newRow(script) << script << words;
    }
    void aFailureNamesTheFileAndKeepsWhatWasThere() {
        QFETCH(QString, script);
        QFETCH(QString, words);
        box_.write("old.glb", "earlier");
        const QStringList before = box_.list();
        const Run run = box_.shell(script);
        VERIFY_EXIT(run, 1);
        QVERIFY2(run.err.contains(words), qPrintable(run.err));
        QCOMPARE(box_.bytes("old.glb"), "earlier");
        QCOMPARE(box_.list(), before);
    }

    void nothingReplacesAFileThatTheCommandReads_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("victim");
        for (const auto& [line, victim] : {
                 std::pair{"convert own/rig.glb -o own/../own/rig.glb --height 3", "rig.glb"},
                 {"convert own/rig.glb -o own/link.glb --height 3", "rig.glb"},
                 {"convert rig.glb -o own/rig.glb --clip own/rig.glb", "rig.glb"},
                 {"skin bare.glb -o own/rig.glb --skeleton own/rig.glb --method rigid", "rig.glb"},
                 {"convert rig.glb -o x.glb --preset own/mine.json --report own/mine.json", "mine.json"},
                 {"convert own/a.obj -o x.glb --report own/a.mtl", "a.mtl"},
                 {"render own/a.obj -o own/skin.png --size 32", "skin.png"},
             })
            QTest::newRow(line) << line << victim;
    }
    void nothingReplacesAFileThatTheCommandReads() {
        QFETCH(QString, line);
        QFETCH(QString, victim);
        box_.write("own/rig.glb", riggedFigure());
        box_.write("own/mine.json", *readFile(dataPath("resources/presets/game.json")));
        writeTexturedTriangle("skin.png");
        const std::string before = box_.bytes("own/" + victim);
        const Run run = box_.shell("ln -sf rig.glb own/link.glb; rm -f x.glb; marrow " + line);
        VERIFY_EXIT(run, 1);
        QVERIFY2(run.err.contains("--overwrite"), qPrintable(run.err));
        QVERIFY(box_.bytes("own/" + victim) == before && !box_.list().contains("x.glb"));
        VERIFY_EXIT(box_.shell("marrow " + line + " --overwrite"), 0);
        QVERIFY(box_.bytes("own/" + victim) != before);
    }

    void aTextureElsewhereIsEmbeddedOnlyWhenAllowed() {
        writeTexturedTriangle("../Pictures/private.png");
        const std::string secret = box_.bytes("Pictures/private.png");
        const Run run = box_.shell("marrow convert own/a.obj -o shared.glb");
        VERIFY_EXIT(run, 0);
        QVERIFY(run.err.contains("Pictures/private.png") && box_.bytes("shared.glb").find(secret) == std::string::npos);
        VERIFY_EXIT(box_.shell("marrow convert own/a.obj -o shared.glb --allow-path Pictures"), 0);
        QVERIFY(box_.bytes("shared.glb").find(secret) != std::string::npos);
    }

    void optionsTakeEverySpelling() {
        VERIFY_EXIT(box_.shell("cp rig.glb '[a,b].glb'; marrow convert -q --output=a=b.glb '[a,b].glb' && "
                               "marrow convert -o=c.glb -- a=b.glb && marrow convert c.glb --threads 1 -o -d.glb"),
                    0);
        QVERIFY(box_.rig("-d.glb").weights);
    }

    void theManualNamesEveryOption() {
        const auto manual = readFile(Path(MARROW_TESTS_FOLDER) / "../docs/commands.md");
        VERIFY_OK(manual);
        for (const QString command : {"rig", "skin", "label", "convert", "render", "compare", "info"}) {
            QVERIFY(box_.run({"--help"}).out.contains("  " + command + " "));
            const Run help = box_.run({command, "--help"});
            VERIFY_EXIT(help, 0);
            QVERIFY(help.out.startsWith("Usage: marrow " + command));
            for (const QString& line : help.out.split('\n').filter("  --"))
                QVERIFY2(manual->find(line.trimmed().section(' ', 0, 0).toStdString()) != std::string::npos,
                         qPrintable(line));
        }
    }

    void theProgramItselfLoadsNeitherQtNorLibTorch() {
        const Run run = box_.shell("ldd \"$(type -p marrow)\"");
        QVERIFY(run.out.contains("libc.so") && !run.out.contains("libQt") && !run.out.contains("libtorch"));
    }

    void withNoCommandTheWindowOpensTheFile() {
        if (box_.shell("type xvfb-run xdotool").out.count('\n') < 2) QSKIP("Xvfb and xdotool are not installed.");
        box_.write("watch.sh", "marrow rig.glb & timeout 120 xdotool search --sync --onlyvisible --name rig; found=$?\n"
                               "kill $!; wait; exit $found\n");
        VERIFY_EXIT(box_.shell("export HOME=$PWD/home; unset XDG_{CONFIG,DATA,CACHE}_HOME; xvfb-run -a bash watch.sh"),
                    0);
    }

    void infoCountsWhatAFileHolds() {
        const Rig rig = riggedFigure();
        const QJsonObject facts = box_.run({"info", "rig.glb", "--json"}).json();
        QCOMPARE(facts["triangles"].toInt(), triangleCount(*rig.scene));
        QCOMPARE(facts["joints"].toArray().size(), rig.skeleton.size());
        QCOMPARE(facts["maxInfluences"].toInt(), 1);
        QCOMPARE(facts["clips"][0]["name"].toString(), "nod");
        VERIFY_BELOW((pointOf(facts["size"]) - boundsOf(*rig.scene).sizes()).norm(), 1e-5);
    }

    void infoCountsFlaws() {
        // Three faces on one edge; apart from them, two faces wound against each other; and one with no area.
        box_.write("flawed.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nv 0 -1 0\nv 5 0 0\nv 6 0 0\nv 5 1 0\nv 5 -1 0\n"
                                 "v 0 0 0\nf 1 2 3\nf 1 2 4\nf 1 2 5\nf 6 7 8\nf 6 7 9\nf 1 10 2\n");
        const QJsonObject facts = box_.run({"info", "--json", "flawed.obj"}).json();
        QCOMPARE(facts["pieces"].toInt(), 2);
        QCOMPARE(facts["openEdges"].toInt(), 10);
        QCOMPARE(facts["nonManifoldEdges"].toInt(), 1);
        QCOMPARE(facts["flippedEdges"].toInt(), 1);
        QCOMPARE(facts["degenerateTriangles"].toInt(), 1);
        QVERIFY(box_.run({"info", "flawed.obj"}).out.contains("10 open edges"));
    }

    void namesStayText() {
        Rig rig = riggedFigure();
        rig.skeleton.joints[0].name = "\"%1\"\x1b[2J\n骨";
        const QString file = "-odd %1 #\"<b>'.glb";
        box_.write(file, rig);
        QCOMPARE(box_.run({"info", "--json", "--", file}).json()["joints"][0]["name"].toString().toStdString(),
                 rig.skeleton.joints[0].name);
        const QString sheet = box_.run({"info", "--", file}).out;
        QVERIFY(sheet.contains(file) && sheet.contains("\"%1\"\\x1b[2J\\x0a骨"));
    }

    void convertKeepsTheRig_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"same.FBX", "same.gltf", "same.marrow"}) QTest::newRow(name) << name;
    }
    void convertKeepsTheRig() {
        QFETCH(QString, name);
        VERIFY_EXIT(box_.run({"convert", "rig.glb", "-o", name}), 0);
        const QJsonObject measures = box_.run({"compare", name, "rig.glb", "--json"}).json();
        QCOMPARE(measures["pairedJoints"].toInt(), riggedFigure().skeleton.size());
        VERIFY_BELOW(measures["maxJointError"].toDouble(NAN), 1e-3);
        VERIFY_BELOW(measures["weightL1"].toDouble(NAN), 1e-4);
        QCOMPARE(countOf(box_.rig(name).clips), 1);
    }

    void clipsAreAdjustedAsTheyAreAdded() {
        const QString convert = "marrow convert rig.glb -o moving.glb ";
        VERIFY_EXIT(box_.shell(convert + "--root-motion"), 2);
        VERIFY_EXIT(box_.shell(convert + "--clip walk --clip-trim 1,1"), 2);
        VERIFY_EXIT(box_.shell(convert + "--clip walk --root-motion --clip-trim 0,0.55 --clip-speed 0.5 --clip-mirror "
                                         "--clip-loop --arm-spacing 10"),
                    0);
        const Rig rig = box_.rig("moving.glb");
        const Clip& clip = *rig.clips.at(1);
        QCOMPARE(clip.name, "walk_mirrored");
        VERIFY_BELOW(std::abs(clip.duration() - 1.1f), 1e-4);
        const auto frames = posedFrames(rig.skeleton, poseAt(clip, rig.skeleton.size(), 1.1f));
        VERIFY_BELOW((frames.at(rig.skeleton.find("root")).translation() - Vec3(0, 0, 0.56f)).norm(), 0.01);
    }

    void convertTakesAPresetAHeightAndClips() {
        const Run run = box_.shell("marrow convert rig.glb -o tall.glb --preset=mixamo --height 3.5 --clip walk -q");
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.out + run.err, "");
        const Rig rig = box_.rig("tall.glb");
        QVERIFY(rig.skeleton.find("mixamorig:Hips") >= 0);
        VERIFY_BELOW(std::abs(boundsOf(*rig.scene).sizes().y() - 3.5f), 0.02);
        QCOMPARE(countOf(rig.clips), 2);
    }

    void compareMeasuresAKnownShiftAndKnownWeights() {
        Rig rig = box_.rig("rig.glb");
        const float height = boundsOf(*rig.scene).sizes().y();
        rig.skeleton.joints[rig.skeleton.find("hand_l")].position.z() += 0.12f * height;
        Weights weights = *rig.weights;
        for (int vertex = 0; vertex < weights.vertexCount(); ++vertex) {
            std::array<Influence, 2> shares{{{weights.of(vertex)[0].joint, 0.75f}, {rig.skeleton.find("root"), 0.25f}}};
            weights.set(vertex, shares);
        }
        rig.weights = std::make_shared<Weights>(weights);
        box_.write("changed.glb", rig);
        const QJsonObject measures = box_.run({"compare", "changed.glb", "rig.glb", "--json"}).json();
        VERIFY_BELOW(std::abs(measures["maxJointError"].toDouble() - 12), 0.01);
        VERIFY_BELOW(std::abs(measures["limbError"].toDouble() - 1), 0.01);
        VERIFY_BELOW(std::abs(measures["weightL1"].toDouble() - 0.5), 0.001);

        box_.write("moved.glb", transformed(rig, Affine(Eigen::Translation3f(0, 0, 1))));
        QVERIFY(box_.run({"compare", "moved.glb", "rig.glb", "--json"}).json()["weightL1"].isNull());
    }

    void skinKeepsTheSkeletonAndBlendsTheWeights_data() {
        QTest::addColumn<QString>("input");
        for (const char* input : {"rig.glb", "bare.glb --skeleton rig.glb --method heat"})
            QTest::newRow(input) << input;
    }
    void skinKeepsTheSkeletonAndBlendsTheWeights() {
        QFETCH(QString, input);
        VERIFY_EXIT(box_.shell("marrow skin " + input + " -o bound.glb --max-influences 2"), 0);
        const QJsonObject measures = box_.run({"compare", "bound.glb", "rig.glb", "--json"}).json();
        QCOMPARE(measures["pairedJoints"].toInt(), riggedFigure().skeleton.size());
        VERIFY_BELOW(measures["maxJointError"].toDouble(NAN), 1e-3);
        QCOMPARE(box_.run({"info", "bound.glb", "--json"}).json()["maxInfluences"].toInt(), 2);
        QCOMPARE(countOf(box_.rig("bound.glb").clips), 1);
    }

    void labelRenamesAndMovesNothing() {
        VERIFY_EXIT(
            box_.shell("marrow label rig.glb -o named.glb --preset unity && marrow label named.glb -o back.glb"), 0);
        const Skeleton before = riggedFigure().skeleton, named = box_.rig("named.glb").skeleton;
        QVERIFY(named.find("LeftLowerArm") >= 0 && box_.rig("back.glb").skeleton.find("lowerarm_l") >= 0);
        VERIFY_BELOW(
            (named.joints[named.find("LeftLowerArm")].position - before.joints[before.find("lowerarm_l")].position)
                .norm(),
            1e-5);
    }

    void everyRenderOptionChangesThePicture() {
        VERIFY_EXIT(box_.shell("marrow skin rig.glb -o blended.glb --method heat"), 0);
        std::vector<std::string> seen;
        for (const char* options :
             {"", "--view left", "--pose bent", "--pose bent --skinning dqs", "--pose a", "--pose calf_l=90,0,0",
              "--clip nod --time 1", "--clip walk --time 0.3", "--weights head", "--no-skeleton"}) {
            const std::string png = picture(options);
            QVERIFY2(imageSize(png) == (std::array{160, 120}), options);
            QVERIFY2(std::ranges::count(seen, png) == 0, options);
            seen.push_back(png);
        }
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
