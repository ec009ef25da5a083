#include "core/base/random.h"
#include "core/io/style_file.h"
#include "core/model/asset.h"
#include "core/model/influences.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/styles.h"
#include "core/rigging/label/label.h"
#include "tests/style/examples.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <QTemporaryDir>

using namespace marrow;

namespace {

float meanError(const Skeleton& found, const StudioCharacter& truth) {
    float sum = 0;
    for (int joint = 0; joint < found.size(); ++joint)
        sum += (found.joints[joint].position - truth.rig.skeleton.joints[joint].position).norm();
    return sum / found.size() / truth.shape.height();
}

const Joint& named(const Skeleton& skeleton, std::string_view name) {
    return skeleton.joints.at(skeleton.find(name));
}

Style styleOf(const StudioCharacter& example) {
    return *prepareStyle(networks, example.rig, "studio", example.shape, example.guide);
}

const Vec3 holsterOffset(0, 0, 0.3f);
constexpr float bowAngle = 0.4f;

int firstDeforming(const Skeleton& skeleton) {
    return static_cast<int>(std::ranges::find_if(skeleton.joints, &Joint::carriesWeight) - skeleton.joints.begin());
}

/// As if read from an FBX in inches, with an empty on the hips and one clip.
StudioCharacter withSocketAndClip(StudioCharacter character) {
    Rig& rig = character.rig;
    const int hips = firstDeforming(rig.skeleton);
    Asset asset{.fbxUnit = 2.54f};
    for (Joint& joint : rig.skeleton.joints) {
        joint.origin = joint.name;
        asset.nodes.push_back({joint.name, joint.parent, joint.frame(), joint.origin, true});
    }
    asset.nodes.push_back({"Holster", hips, rig.skeleton.joints[hips].frame() * Eigen::Translation3f(holsterOffset)});
    auto scene = std::make_shared<Scene>(*rig.scene);
    scene->asset = std::make_shared<Asset>(std::move(asset));
    rig.scene = std::move(scene);
    const Quat bow = turn(rig.skeleton.joints[hips].orientation.conjugate() * Vec3::UnitX(), bowAngle);
    rig.clips = {std::make_shared<Clip>(Clip{"bow", {{hips, {0, 1}, {{}, {bow}}}}})};
    return character;
}

struct Warnings {
    std::vector<std::string> heard;
    Progress progress{{.warned = [this](const Message& message) { heard.push_back(message.text()); }}};
};

} // namespace

class StyleTest : public QObject {
    Q_OBJECT

    const StudioCharacter example_ = studioHumanoid(0, 0.008f);
    const StudioCharacter target_ =
        studioHumanoid(45, 0.008f, Eigen::Translation3f(0, 0, 0.02f) * Eigen::Scaling(0.7f));
    const Style style_ = styleOf(example_);
    const Styled styled_ = *applyStyle(networks, style_, *target_.rig.scene, target_.shape, target_.guide,
                                       {.skin = {.method = SkinMethod::Heat}});
    const Skeleton& fitted_ = styled_.fit.skeleton;
    QTemporaryDir folder_;

    Path file(const char* name) const { return Path(folder_.path().toStdString()) / name; }
    StyleFit fit(StyleOptions options, const Skeleton& guide) const {
        return *fitStyle(networks, style_, target_.shape, guide, options);
    }

private Q_SLOTS:
    void ownMeshGetsItsJointsAndWeightsBack() {
        const auto same = applyStyle(networks, style_, *example_.rig.scene, example_.shape, example_.guide, {});
        VERIFY_OK(same);
        VERIFY_BELOW(meanError(same->fit.skeleton, example_), 0.001);
        QVERIFY(same->fit.score > 0.95f);
        float difference = 0;
        for (int vertex = 0; vertex < same->weights.vertexCount(); ++vertex)
            difference += weightDistance(same->weights.of(vertex), example_.rig.weights->of(vertex));
        VERIFY_BELOW(difference / same->weights.vertexCount(), 0.05);
    }

    void reposedCopyBeatsThePublishedMethod() {
        const float ours = meanError(fitted_, target_);
        VERIFY_BELOW(ours, 0.004);
        const float published = meanError(fit({.method = StyleMethod::Transport}, target_.guide).skeleton, target_);
        VERIFY_BELOW(ours, published);
        VERIFY_BELOW(published, 0.06);
    }

    void resultHasTheExamplesJointsAndAxes() {
        QCOMPARE(firstFlaw(Rig{target_.rig.scene, fitted_, std::make_shared<Weights>(styled_.weights)}), "");
        QCOMPARE(fitted_.size(), style_.skeleton.size());
        for (int index = 0; index < fitted_.size(); ++index) {
            const Joint &joint = fitted_.joints[index], &wanted = target_.rig.skeleton.joints[index];
            QCOMPARE(joint.name, wanted.name);
            QCOMPARE(joint.parent, wanted.parent);
            QCOMPARE(joint.kind, wanted.kind);
            QVERIFY2(joint.orientation.angularDistance(wanted.orientation) < radians(12), joint.name.c_str());
        }
        const Vec3 shin = named(fitted_, "Studio:calf_l").frame().inverse() * named(fitted_, "Studio:foot_l").position;
        VERIFY_BELOW((shin.normalized() - Vec3::UnitX()).norm(), 1e-3);
    }

    void habitsHold() {
        const auto at = [&](std::string_view name) { return named(fitted_, name).position; };
        QCOMPARE(at("ik foot"), at("Studio:foot_l"));
        QCOMPARE(at("Studio:root"), Vec3::Zero());
        VERIFY_BELOW((at("twist") - 0.3f * at("Studio:lowerarm_l") - 0.7f * at("Studio:hand_l")).norm(), 1e-4);
        VERIFY_BELOW((at("pole") - at("Studio:calf_l") - Vec3(0, 0, 0.7f * 0.6f)).norm(), 0.03);
        for (const Joint& joint : fitted_.joints) {
            if (joint.role.empty()) continue;
            const Vec3& mirror = fitted_.joints[fitted_.findRole(mirroredRole(joint.role))].position;
            VERIFY_BELOW((joint.position - mirror.cwiseProduct(Vec3(-1, 1, 1))).norm(), 1e-3);
        }
    }

    void examplePoseRestoresTheExample() {
        const Skeleton rest = posed(fitted_, styled_.fit.examplePose);
        for (int index = 0; index < rest.size(); ++index) {
            const Joint& wanted = style_.skeleton.joints[index];
            VERIFY_BELOW(rest.joints[index].orientation.angularDistance(wanted.orientation), 2e-3);
            VERIFY_BELOW((rest.joints[index].position - 0.7f * wanted.position).norm(), 0.05);
        }
    }

    void pinnedJointsStayPut() {
        Skeleton guide = target_.guide;
        Joint& knee = guide.joints[guide.findRole("calf_r")];
        knee.pinned = true;
        const Vec3 prop(0.1f, 0.2f, 0.3f);
        const Skeleton whole = fit({.pins = {{"prop", prop}}}, guide).skeleton;
        QCOMPARE(named(whole, "Studio:calf_r").position, knee.position);
        QVERIFY(named(whole, "Studio:calf_r").pinned);
        QCOMPARE(named(whole, "prop").position, prop);
        QCOMPARE(named(fit({.placementOnly = true}, guide).skeleton, "calf_r").position, knee.position);
    }

    void strengthScalesThePlacement() {
        const Vec3 own = named(target_.guide, "calf_l").position, theirs = named(fitted_, "Studio:calf_l").position;
        for (const float strength : {0.0f, 0.4f, 1.0f}) {
            const Skeleton moved = fit({.placementOnly = true, .strength = strength}, target_.guide).skeleton;
            QCOMPARE(moved.size(), target_.guide.size());
            VERIFY_BELOW((named(moved, "calf_l").position - own - strength * (theirs - own)).norm(), 1e-5);
        }
    }

    void creatureRigFitsLongerLegs() {
        const StudioCharacter horse = studioQuadruped({.legLength = 0.8f, .guideJoints = 4});
        const auto found = fitStyle(networks, styleOf(studioQuadruped()), horse.shape, horse.guide, {});
        VERIFY_OK(found);
        VERIFY_BELOW(meanError(found->skeleton, horse), 0.025);
        QVERIFY(found->score > poorFit);
    }

    void aCreaturesKneeGoesToTheKnee() {
        const StudioCharacter horse = studioQuadruped({.legLength = 0.7f, .guideJoints = 4, .knee = 0.3f});
        const auto found = fitStyle(networks, styleOf(studioQuadruped({.knee = 0.6f})), horse.shape, horse.guide, {});
        VERIFY_OK(found);
        for (const char* knee : {"leg_back_02_l", "leg_front_02_r"})
            VERIFY_BELOW((named(found->skeleton, knee).position - named(horse.rig.skeleton, knee).position).norm(),
                         0.03);
    }

    void aCreatureGetsItsOwnJointsBack() {
        const StudioCharacter griffin = studioQuadruped({.winged = true});
        const auto found = fitStyle(networks, styleOf(griffin), griffin.shape, griffin.guide, {});
        VERIFY_OK(found);
        QCOMPARE(found->skeleton.size(), griffin.rig.skeleton.size());
        VERIFY_BELOW(meanError(found->skeleton, griffin), 0.002);
    }

    void wingsThatTheExampleLacksKeepOurJoints() {
        const StudioCharacter dog = studioQuadruped(), griffin = studioQuadruped({.winged = true});
        Warnings warnings;
        const auto styled =
            applyStyle(networks, styleOf(dog), *griffin.rig.scene, griffin.shape, griffin.guide, {}, warnings.progress);
        VERIFY_OK(styled);
        const Skeleton& skeleton = styled->fit.skeleton;
        QCOMPARE(firstFlaw(skeleton), "");
        QCOMPARE(skeleton.size(), dog.rig.skeleton.size() + 8);
        for (int joint = 0; joint < dog.rig.skeleton.size(); ++joint)
            QCOMPARE(skeleton.joints[joint].name, dog.rig.skeleton.joints[joint].name);
        const auto& positions = griffin.rig.scene->meshes[0].positions;
        const auto tip = std::ranges::max_element(positions, {}, [](const Vec3& at) { return at.x(); });
        QCOMPARE(skeleton.joints[styled->weights.of(static_cast<int>(tip - positions.begin()))[0].joint].role,
                 "wing_03_l");
        QVERIFY(warnings.heard.back().find("wing_01_r") != std::string::npos);
    }

    void wingsThatOnlyTheExampleHasMoveNothing() {
        const StudioCharacter dog = studioQuadruped(), griffin = studioQuadruped({.winged = true});
        const auto styled = applyStyle(networks, styleOf(griffin), *dog.rig.scene, dog.shape, dog.guide, {});
        VERIFY_OK(styled);
        const Skeleton& skeleton = styled->fit.skeleton;
        QCOMPARE(skeleton.size(), griffin.rig.skeleton.size());
        for (const Joint& joint : griffin.rig.skeleton.joints)
            QCOMPARE(named(skeleton, joint.name).carriesWeight(),
                     joint.carriesWeight() && !joint.name.starts_with("wing"));
        for (int vertex = 0; vertex < styled->weights.vertexCount(); ++vertex)
            for (const auto& [joint, weight] : styled->weights.of(vertex))
                QVERIFY(weight == 0 || skeleton.joints[joint].carriesWeight());
    }

    void aCreatureKeepsItsCarriageUnlessAsked() {
        const auto style = std::make_shared<Style>(styleOf(studioQuadruped({.neckRise = 0.1f})));
        const StudioCharacter llama = studioQuadruped({.neckRise = 0.5f});
        RigOptions options{.kind = BodyKind::Creature, .up = Vec3::UnitY(), .forward = Vec3::UnitZ(), .style = style};
        for (const bool asked : {false, true}) {
            options.stylePose = asked;
            const auto styled = rigCharacter(networks, {.scene = llama.rig.scene}, options);
            VERIFY_OK(styled);
            const Vec3 sizes = boundsOf(styled->rig).sizes(), before = llama.shape.bounds.sizes();
            const float lowered = 1 - (sizes.y() / sizes.z()) / (before.y() / before.z());
            QVERIFY(asked ? lowered > 0.1f : std::abs(lowered) < 1e-3f);
        }
    }

    void anotherKindOfBodyIsWarnedOf() {
        const StudioCharacter horse = studioQuadruped();
        Warnings warnings;
        const auto found = fitStyle(networks, style_, horse.shape, horse.guide, {}, warnings.progress);
        VERIFY_OK(found);
        QCOMPARE(firstFlaw(found->skeleton), "");
        VERIFY_BELOW(found->score, poorFit);
        QCOMPARE(warnings.heard.size(), 1U);
        QVERIFY(styled_.fit.score > 0.8f);
    }

    void exampleWithoutSkeletonIsRefused() {
        const auto style = prepareStyle(networks, {.scene = example_.rig.scene}, "bare");
        QVERIFY(!style);
        QCOMPARE(style.error().problem, Problem::Unsuitable);
        QVERIFY(style.error().message.text().starts_with("bare has no skeleton"));
    }

    void exampleWithoutWeightsGetsOurs() {
        Warnings warnings;
        const auto style = prepareStyle(networks, {.scene = example_.rig.scene, .skeleton = example_.rig.skeleton},
                                        "unbound", example_.shape, example_.guide, warnings.progress);
        VERIFY_OK(style);
        QCOMPARE(firstFlaw(style->weights, style->skeleton.size()), "");
        QVERIFY(warnings.heard.back().find("no skin weights") != std::string::npos);
    }

    void exampleMayFaceAnyWay() {
        const Affine lying = turn(Vec3::UnitX(), pi / 2) * turn(Vec3::UnitY(), pi) * Affine(Eigen::Scaling(100.0f));
        const auto style = prepareStyle(networks, transformed(example_.rig, lying), "lying");
        VERIFY_OK(style);
        QCOMPARE(style->kind, BodyKind::Humanoid);
        const auto found =
            fitStyle(networks, *style, target_.shape, *findGuide(networks, target_.shape, BodyKind::Humanoid));
        VERIFY_OK(found);
        VERIFY_BELOW(meanError(found->skeleton, target_), 0.01);
    }

    void cancelStopsIt() {
        for (const float when : {0.0f, 0.3f, 0.95f}) {
            const Progress progress({.advanced = [&](float fraction) { return fraction < when; }});
            const auto found = fitStyle(networks, style_, target_.shape, target_.guide, {}, progress);
            QVERIFY(!found && found.error().problem == Problem::Cancelled);
        }
    }

    void savedStyleGivesTheSameRig() {
        VERIFY_OK(writeStyle(style_, file("a.marrowstyle")));
        const auto read = loadStyle(networks, file("a.marrowstyle"));
        VERIFY_OK(read);
        QCOMPARE(read->name, style_.name);
        QVERIFY(read->thumbnail.starts_with("\x89PNG") && read->weights == style_.weights);
        const auto again = fitStyle(networks, *read, target_.shape, target_.guide, {});
        for (int joint = 0; joint < fitted_.size(); ++joint)
            QVERIFY(again->skeleton.joints[joint].frame().matrix() == fitted_.joints[joint].frame().matrix());
    }

    void firstVersionStillOpens() {

        const auto style = readStyle(MARROW_TESTS_FOLDER "/style/version1.marrowstyle");
        VERIFY_OK(style);
        const StudioCharacter same = studioQuadruped();
        VERIFY_BELOW(meanError(fitStyle(networks, *style, same.shape, same.guide, {})->skeleton, same), 0.01);
    }

    void secondVersionStillOpens() {
        const auto style = readStyle(MARROW_TESTS_FOLDER "/style/version2.marrowstyle");
        VERIFY_OK(style);
        QVERIFY(style->asset && style->asset->nodes.back().name == "Holster");
        QCOMPARE(carriersOfNodes(*style->asset, style->skeleton).back(), firstDeforming(style->skeleton));
        QCOMPARE(style->asset->fbxUnit, 2.54f);
        QCOMPARE(style->clips.at(0)->name, "bow");
    }

    void aStyledCharacterStandsInForItsExample() {
        StudioCharacter example = withSocketAndClip(studioHumanoid(0, 0, Affine(Eigen::Scaling(3.0f))));
        example.rig = withRoles(networks, example.rig);
        const auto style = std::make_shared<Style>(*styleFromBytes(styleBytes(styleOf(example)), "saved"));
        const Rig bare{.scene = studioHumanoid(45, 0).rig.scene};
        RigOptions options{.kind = BodyKind::Humanoid, .up = Vec3::UnitY(), .forward = Vec3::UnitZ(), .style = style};
        const auto styled = rigCharacter(networks, bare, options);
        VERIFY_OK(styled);
        const Rig& rig = styled->rig;
        for (const Joint& joint : example.rig.skeleton.joints)
            VERIFY_BELOW(named(rig.skeleton, joint.name).orientation.angularDistance(joint.orientation), radians(0.1f));
        VERIFY_BELOW(std::abs(boundsOf(rig).sizes().y() / example.shape.height() - 1), 0.01);
        const Asset& asset = assetOf(*rig.scene);
        QCOMPARE(asset.nodes.back().name, "Holster");
        const int holder = carriersOfNodes(asset, rig.skeleton).back();
        QCOMPARE(holder, firstDeforming(rig.skeleton));
        VERIFY_BELOW(
            (rig.skeleton.joints[holder].frame() * holsterOffset - asset.nodes.back().frame.translation()).norm(),
            0.03);
        QCOMPARE(asset.fbxUnit, 2.54f);
        QCOMPARE(rig.clips.at(0)->name, "bow");
        const Pose bowed = poseAt(*rig.clips[0], rig.skeleton.size(), 1);
        VERIFY_BELOW(std::abs(bowed[holder].rotation.angularDistance(Quat::Identity()) - bowAngle), radians(2));

        options.keepPlacement = true;
        const auto kept = rigCharacter(networks, bare, options);
        VERIFY_OK(kept);
        QVERIFY(kept->rig.scene->meshes[0].positions == bare.scene->meshes[0].positions);
    }

    void damagedFilesAreRefused() {
        const std::string whole = *readFile(MARROW_TESTS_FOLDER "/style/version1.marrowstyle");
        const auto refusal = [&](const std::string& bytes) {
            const auto read = writeFile(file("b.marrowstyle"), bytes) ? readStyle(file("b.marrowstyle")) : Style{};
            return read ? "" : read.error().message.text();
        };
        for (const size_t length : {size_t{0}, size_t{5}, size_t{14}, whole.size() / 2, whole.size() - 1})
            QVERIFY(refusal(whole.substr(0, length)).find("damaged") != std::string::npos);
        Random random(1);
        for (int trial = 0; trial < 20; ++trial) {
            std::string changed = whole;
            changed[20 + random.below(countOf(whole) - 20)] ^= 0x10;
            QVERIFY(refusal(changed).find("damaged") != std::string::npos);
        }
        std::string newer = whole;
        newer[12] = 3;
        QVERIFY(refusal(newer).find("newer") != std::string::npos);

        Style unsound = style_;
        unsound.surface.triangles[3][1] = 1 << 30;
        VERIFY_OK(writeStyle(unsound, file("c.marrowstyle")));
        QVERIFY(!readStyle(file("c.marrowstyle")));
    }
};

QTEST_APPLESS_MAIN(StyleTest)
#include "style_test.moc"
