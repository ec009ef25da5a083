#include "core/base/random.h"
#include "core/io/project.h"
#include "core/model/scene_shape.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/networks.h"
#include "tests/ui/window_driver.h"
#include "ui/window/project_state.h"

#include <QTemporaryDir>
#include <QUndoStack>
#include <future>

using namespace marrow;

namespace {

Rig boundFigure() {
    const Figure figure = capsuleHumanoid();
    const auto weights =
        bindSkin(networks, figure.scene, *buildShape(figure.scene), figure.skeleton, {.method = SkinMethod::Heat});
    const Clip clip{"nod", {{figure.skeleton.findRole("head"), {0, 1}, {{}, {turn(Vec3::UnitX(), 0.5f)}}}}};
    return {std::make_shared<Scene>(figure.scene),
            figure.skeleton,
            std::make_shared<Weights>(*weights),
            {std::make_shared<Clip>(clip)}};
}

bool sameJoint(const Joint& a, const Joint& b) {
    const auto fields = [](const Joint& joint) {
        return std::tie(joint.name, joint.parent, joint.position, joint.kind, joint.role, joint.confidence,
                        joint.pinned);
    };
    return fields(a) == fields(b) && a.orientation.coeffs() == b.orientation.coeffs();
}

bool sameClip(const std::shared_ptr<const Clip>& a, const std::shared_ptr<const Clip>& b) {
    return std::ranges::equal(a->tracks, b->tracks, [](const Track& one, const Track& other) {
        return one.joint == other.joint && one.keys.back().rotation.coeffs() == other.keys.back().rotation.coeffs();
    });
}

bool same(const Rig& a, const Rig& b) {
    return std::ranges::equal(a.skeleton.joints, b.skeleton.joints, sameJoint) && *a.weights == *b.weights &&
           (a.painted ? b.painted && *a.painted == *b.painted : !b.painted) && a.lockedJoints == b.lockedJoints &&
           std::ranges::equal(a.clips, b.clips, sameClip) &&
           flattened(*a.scene).positions == flattened(*b.scene).positions;
}

void editAtRandom(Editor& editor, Random& random) {
    Document& document = editor.document();
    const JointCommands commands(editor);
    const Rig rig = document.rig();
    const PaintSurface& surface = *editor.surface();
    const int joint = random.below(rig.skeleton.size());
    document.select(joint);
    editor.set(&ToolSettings::mirrored, random.chance(0.5f));
    editor.set(&ToolSettings::moveChildren, random.chance(0.5f));
    editor.set(&ToolSettings::weightsFollow, random.chance(0.5f));
    const SurfacePoint point = surface.nearest(rig.skeleton.joints[joint].position);
    const Brush brush{static_cast<BrushKind>(random.below(4)), 0.1f, random.uniform(), random.chance(0.5f)};
    switch (random.below(12)) {
    case 0: return commands.moveTo(rig.skeleton.joints[joint].position + random.normal3(0.01f));
    case 1: return commands.setRoll(random.uniform(-pi, pi));
    case 2: return commands.rename(random.pick(QStringList{"head", "a_l", "膝 \"%1\"", " "}));
    case 3: return commands.setParent(random.below(rig.skeleton.size() + 1) - 1);
    case 4: return commands.setKind(static_cast<JointKind>(random.below(4)));
    case 5: return commands.addChild();
    case 6: return commands.insertAbove();
    case 7: return commands.remove();
    case 8: return commands.setLocked(random.chance(0.7f));
    case 9:
        return document.apply("Bind", editor.repainted(withPieceBound(rig, surface, surface.vertexAt(point), joint)));
    default: return document.apply("Paint", editor.repainted(brushed(rig, surface, {&point, 1}, joint, brush)));
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    const Rig figure_ = boundFigure();

    /// A job that renames the first joint "late" once `gate` opens.
    static void runLate(Workspace& workspace, JobKind kind, const std::shared_future<void>& gate) {
        workspace.jobs.run(
            "Late", kind,
            [gate, rig = workspace.document.rig()](const Progress&) -> Result<Rig> {
                gate.wait();
                return withJointRenamed(rig, 0, "late");
            },
            [&workspace](Rig rig) { workspace.document.apply("Late", {std::move(rig)}); });
    }

private Q_SLOTS:
    void randomEditsStayValidUndoExactlyAndSurviveSaving() {
        const QTemporaryDir folder;
        const Path path = pathOf(folder.filePath("random.marrow"));
        Workspace workspace;
        Editor editor(workspace);
        Document& document = workspace.document;
        document.reset(figure_, {});
        document.skinOptions.method = SkinMethod::Heat;
        QVERIFY(waitUntil([&] { return editor.surface() != nullptr; }));
        const auto settle = [&] { return waitUntil([&] { return workspace.jobs.idle(); }); };
        for (int seed = 1; seed <= 4; ++seed) {
            Random random(seed);
            for (int step = 0; step < 60; ++step) {
                editAtRandom(editor, random);
                if (random.chance(0.1f)) document.undoStack().undo();
                if (random.chance(0.05f)) QVERIFY(settle());
                QCOMPARE(firstFlaw(document.rig()), std::string());
            }
            document.undoStack().setIndex(document.undoStack().count());
            QVERIFY(settle() && !document.weightsStale());
            const Rig edited = document.rig();
            QVERIFY(!same(edited, figure_) && document.modified());
            VERIFY_OK(writeProject(projectOf(edited, editingStateOf(editor)), path));
            const auto loaded = readProject(path);
            VERIFY_OK(loaded);
            QVERIFY(same(loaded->rig, edited));
            QCOMPARE(editingStateOf(*loaded).skin, document.skinOptions);

            document.undoStack().setIndex(0);
            document.undoStack().setIndex(document.undoStack().count());
            QVERIFY(same(document.rig(), edited));
            document.undoStack().setIndex(0);
            QVERIFY(settle() && same(document.rig(), figure_) && !document.modified());
        }
    }

    void aLateResultNeverOverwritesANewerEdit_data() {
        QTest::addColumn<QString>("meanwhile");
        for (const char* what : {"nothing", "edit", "open", "cancel"}) QTest::newRow(what) << what;
    }

    void aLateResultNeverOverwritesANewerEdit() {
        QFETCH(QString, meanwhile);
        Workspace workspace;
        workspace.document.reset(figure_, {});
        std::promise<void> gate;
        runLate(workspace, JobKind::Edit, gate.get_future().share());
        if (meanwhile == "edit") workspace.document.apply("Edit", {withJointRenamed(figure_, 1, "newer")});
        if (meanwhile == "open") workspace.document.reset(figure_, "other");
        if (meanwhile == "cancel") workspace.jobs.cancel();
        gate.set_value();
        QVERIFY(waitUntil([&] { return workspace.jobs.idle(); }));
        QCOMPARE(workspace.document.rig().skeleton.find("late") == 0, meanwhile == "nothing");
    }

    void writesTakeTurnsEvenAfterCancel() {
        Workspace workspace;
        std::promise<void> gate;
        workspace.jobs.run(
            "First", JobKind::Write,
            [opened = gate.get_future().share()](const Progress&) -> Status {
                opened.wait();
                return Done{};
            },
            [](Done) {});
        workspace.jobs.cancel();
        std::atomic<bool> begun = false;
        workspace.jobs.run(
            "Second", JobKind::Write,
            [&](const Progress&) -> Status {
                begun = true;
                return Done{};
            },
            [](Done) {});
        QTest::qWait(200);
        const bool overtook = begun;
        gate.set_value();
        QVERIFY(waitUntil([&] { return workspace.jobs.idle(); }));
        QVERIFY(begun && !overtook);
    }

    void aJobThatThrowsIsReported() {
        Workspace workspace;
        QString failure;
        connect(&workspace.document, &Document::failed, this, [&](const QString& text) { failure = text; });
        workspace.jobs.run(
            "Greedy", JobKind::Read, [](const Progress&) -> Status { throw std::bad_alloc(); }, [](Done) {});
        QVERIFY(waitUntil([&] { return workspace.jobs.idle(); }));
        QVERIFY(failure.contains("memory"));
    }

    void anArtistsOwnWeightsDoNotFollowTheJoints() {
        Workspace workspace;
        Editor editor(workspace);
        startEditing(editor, {figure_}, "artist.fbx");
        workspace.document.select(3);
        JointCommands(editor).moveTo({0, 1.2f, 0});
        QVERIFY(waitUntil([&] { return workspace.jobs.idle(); }));
        QVERIFY(workspace.document.modified() && workspace.document.rig().weights == figure_.weights);
    }

    void theFirstVersionOfTheEditingStateIsRead() {
        const auto json = readFile(MARROW_TESTS_FOLDER "/ui/data/editor_1.json");
        VERIFY_OK(json);
        const EditingState state = editingStateOf(Project{figure_, {{"editor.json", *json}}});
        QCOMPARE(state.skin, (SkinOptions{8, SkinMethod::Rigid, 0.25f}));
        QVERIFY(state.weightsFollow && state.weightsStale);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
