#include "core/base/must.h"
#include "core/export/apply.h"
#include "core/model/humanoid.h"
#include "core/pipeline/parts.h"
#include "core/pipeline/reskin.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/sample.h"
#include "tests/parts/verdict.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

using namespace marrow;

namespace {

Rig bare(Scene scene) {
    return {.scene = std::make_shared<Scene>(std::move(scene))};
}

/// The least weight that any of the vertices has on the joint.
float leastWeight(const Rig& rig, std::span<const int> vertices, const std::string& joint) {
    float least = 1;
    for (const int vertex : vertices) least = std::min(least, rig.weights->of(vertex, rig.skeleton.find(joint)));
    return least;
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

    Rig body_;

private Q_SLOTS:
    void initTestCase() { body_ = must(rigCharacter(networks, bare(sampleCharacter()))).rig; }

    void eachKindIsRiggedRightly_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : trialKinds) QTest::newRow(kind) << kind;
    }

    void eachKindIsRiggedRightly() {
        const QFETCH(QString, kind);
        const Trial trial = trialOf(kind.toStdString(), body_);
        RigOptions options{.detail = hangs(trial.kind) ? 3 : 2};
        if (kind == "head") options.kind = BodyKind::Humanoid; // The sample's head is too plain to tell from an egg.
        const auto rigged = rigCharacter(networks, bare(trial.scene), options);
        VERIFY_OK(rigged);
        QCOMPARE(firstFlaw(rigged->rig), "");
        QCOMPARE(firstFlaw(*rigged->rig.parts, vertexCount(*rigged->rig.scene)), "");
        const Verdict verdict = verdictOn(trial, rigged->rig);
        QVERIFY2(verdict.right, verdict.figures.c_str());
    }

    void theVerdictCatchesAThingTakenForFlesh_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"staff", "cape", "pedestal"}) QTest::newRow(kind) << kind;
    }

    void theVerdictCatchesAThingTakenForFlesh() {
        const QFETCH(QString, kind);
        const Trial trial = trialOf(kind.toStdString(), body_);
        const Rig tagged = must(withMeshTagged(bare(trial.scene), trial.kind, {.kind = PartKind::Flesh}));
        QVERIFY(!verdictOn(trial, must(rigCharacter(networks, tagged)).rig).right);
    }

    void fleshKnowsItsLimb() {
        const TriangleMesh mesh = flattened(*body_.scene);
        std::map<std::string, std::pair<int, int>> tallies; // Right, and all.
        for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
            const auto [joint, weight] = body_.weights->of(vertex)[0];
            if (body_.parts->of(vertex).kind != PartKind::Flesh || weight < 0.9f) continue;
            std::string limb;
            for (const char* first : {"upperarm_l", "upperarm_r", "thigh_l", "thigh_r"})
                if (descendsFrom(body_.skeleton, joint, body_.skeleton.findRole(first))) limb = first;
            tallies[limb].first += body_.parts->of(vertex).limb == limb ? 1 : 0;
            ++tallies[limb].second;
        }
        QCOMPARE(tallies.size(), 5);
        for (const auto& [limb, tally] : tallies) VERIFY_BELOW(0.95, 1.0 * tally.first / tally.second);
    }

    void aHeldThingHasItsOwnBoneThroughRebindingAndRetagging() {
        const Trial trial = trialOf("sword", body_);
        const Rigged rigged = must(rigCharacter(networks, bare(trial.scene)));
        const Skeleton& skeleton = rigged.rig.skeleton;
        QCOMPARE(skeleton.joints.at(skeleton.find("prop_r")).parent, skeleton.find("hand_r"));
        const Rig again = must(reskin(networks, rigged.rig, *rigged.shape));
        QCOMPARE(leastWeight(again, trial.regions.at("sword"), "prop_r"), 1.0f);
        for (const int vertex : trial.regions.at("body"))
            QCOMPARE(again.weights->of(vertex, skeleton.find("prop_r")), 0.0f);

        const Rig slung = must(withMeshTagged(rigged.rig, "sword", {.kind = PartKind::Rigid, .joint = "spine_02"}));
        QCOMPARE(leastWeight(must(reskin(networks, slung, *rigged.shape)), trial.regions.at("sword"), "spine_02"),
                 1.0f);
        QCOMPARE(leastWeight(must(rigCharacter(networks, slung)).rig, trial.regions.at("sword"), "spine_02"), 1.0f);
        QCOMPARE(withMeshTagged(slung, "axe", {}).error().problem, Problem::Usage);
    }

    void aPresetKeepsABaseOffTheHipsAndWritesAbsentBones() {
        const Trial trial = trialOf("pedestal", body_);
        const Rig statue = must(rigCharacter(networks, bare(trial.scene))).rig;
        const Rig bust = must(rigCharacter(networks, bare(trialOf("bust", body_).scene))).rig;
        VERIFY_BELOW(boundsOf(*bust.scene).sizes().y(), 0.8); // It is not blown up to a person's height.
        for (const char* name : {"game", "mixamo", "vrm"}) {
            const Preset preset = must(loadPreset(name));
            const Rig written = must(withPreset(statue, preset));
            const int still = written.weights->of(trial.regions.at("pedestal")[0])[0].joint;
            QVERIFY(!descendsFrom(written.skeleton, still, written.skeleton.findRole("pelvis")));
            const Rig partial = must(withPreset(bust, preset));
            QVERIFY(isHumanoid(partial.skeleton));
            QVERIFY(!partial.skeleton.joints[partial.skeleton.findRole("calf_l")].carriesWeight());
        }
    }
};

QTEST_APPLESS_MAIN(PartsTest)
#include "parts_test.moc"
