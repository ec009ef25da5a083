#include "core/io/write.h"
#include "tests/creature/animals.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"

#include <QProcess>
#include <QTemporaryDir>

namespace marrow {

class AddOnTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// All that Blender printed if it failed, or else nothing. Its preferences are those in the folder.
    QString failureOf(const QStringList& arguments) {
        QProcess blender;
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"BLENDER_USER_CONFIG", "BLENDER_USER_SCRIPTS"})
            environment.insert(name, folder_.path());
        blender.setProcessEnvironment(environment);
        blender.setProcessChannelMode(QProcess::MergedChannels);
        blender.start("blender", QStringList{"--background", "--python-exit-code", "1"} + arguments);
        const bool ended = blender.waitForFinished(-1) && blender.exitStatus() == QProcess::NormalExit;
        const QString output = blender.readAll();
        const bool passed = ended && blender.exitCode() == 0 && !output.contains("Dependency cycle");
        return passed ? QString() : blender.errorString() + ": " + output.right(3000);
    }

private Q_SLOTS:
    void anAnimatorCanWork_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QStringList>("legsAndPreset");
        QTest::newRow("a person, rigged in Blender") << "person" << QStringList{"2"};
        QTest::newRow("a person from another engine, with a clip") << "person" << QStringList{"2", "unreal"};
        QTest::newRow("a dog, rigged in Blender") << "dog" << QStringList{"4"};
    }
    void anAnimatorCanWork() {
        QFETCH(QString, body);
        QFETCH(QStringList, legsAndPreset);
        const QString mesh = folder_.filePath(body + ".glb");
        const Scene scene = body == "dog" ? sceneOf(dogMesh(), "dog") : capsuleHumanoid(40).scene;
        VERIFY_OK(writeRig({.scene = std::make_shared<Scene>(scene)}, mesh.toStdString()));
        const QString script = MARROW_TESTS_FOLDER "/blender/check_add_on.py";
        const QString failure =
            failureOf(QStringList{"--factory-startup", "--python", script, "--", MARROW_PROGRAM, mesh} + legsAndPreset);
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
    }

    void theZipInstallsAndStaysEnabled() {
        const QStringList check{"--python-expr",
                                "import bpy; assert bpy.context.preferences.addons['marrow'].preferences.program == "
                                "'a \"program\"'; assert not bpy.ops.marrow.add_controls.poll()"};
        QVERIFY(!failureOf(check).isEmpty());
        const QString shipped = QString::fromStdString(dataPath("blender").string());
        QCOMPARE(failureOf({"--python", shipped + "/install.py", "--", shipped + "/marrow.zip", "a \"program\""}), "");
        QCOMPARE(failureOf(check), "");
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::AddOnTest)
#include "add_on_test.moc"
