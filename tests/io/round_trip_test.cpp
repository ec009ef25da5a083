#include "core/base/random.h"
#include "core/io/project.h"
#include "core/io/project/codec.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/model/asset.h"
#include "core/model/image.h"
#include "core/model/parts.h"
#include "tests/io/checks.h"
#include "tests/io/motion_gap.h"
#include "tests/io/samples.h"

#include <csignal>
#include <sys/resource.h>

namespace marrow {
namespace {

/// A few hundred bytes of everything that a project holds. `version_1.marrow` is this, as that version saved it.
Project smallProject() {
    Mesh mesh{.name = "Quad",
              .positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
              .normals = std::vector(4, Vec3(0, 0, 1)),
              .colours = std::vector(4, Vec4(1, 0.5f, 0, 1)),
              .uvSets = {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}},
              .corners = {0, 1, 2, 3},
              .faceEnds = {4},
              .faceMaterials = {0},
              .morphTargets = {{"Bulge", {{0, 1, 2, 3}, std::vector(4, Vec3(0, 0, 1))}, 0.25f}},
              .splitFrom = {0, 1, 2, 3}};
    const Material material{
        .name = "Paint", .alphaMode = AlphaMode::Mask, .baseColourMap = {0, 0, Wrap::Clamp, Wrap::Mirror, true}};
    Weights weights(4, 2);
    for (size_t vertex = 0; vertex < 4; ++vertex) weights.influences[2 * vertex] = {vertex < 2 ? 0 : 1, 1};
    const Quat half(0, 1, 0, 0);
    return {{.scene = std::make_shared<Scene>(Scene{{mesh}, {material}, {{"paint.png", "image/png", "pixels"}}}),
             .skeleton = {{{"low"}, {"high", 0, {0, 1, 0}, half, JointKind::Twist, "head", 0.5f, true}}},
             .weights = std::make_shared<Weights>(weights),
             .clips = {std::make_shared<Clip>(Clip{"nod", {{1, {0, 1}, {{}, {half}}}}, {{0, 0, {0}, {1}}}})},
             .kind = BodyKind::Creature,
             .placement = Affine(Eigen::Translation3f(1, 2, 3)),
             .painted = std::make_shared<std::vector<std::uint8_t>>(4, 1),
             .lockedJoints = {"low"},
             .correctives = {{"Bulge", {{"high", half}}}}},
            {{"view", std::string("a\0b", 3)}}};
}

/// With all that version 2 added. `version_2.marrow` is this, as that version saved it.
Project wholeProject() {
    Project project = smallProject();
    const Extras extras{R"({"id":1})", R"({"STUDIO_tag":{}})", "[]"};
    Scene scene = *project.rig.scene;
    Mesh& mesh = scene.meshes[0];
    mesh.morphTargets[0].inBetweens = {{"Half", {{2}, {Vec3(1, 0, 0)}, {Vec3(0, 1, 0)}, {Vec3(0, 0, 1)}}}};
    mesh.tangents = std::vector(4, Vec4(1, 0, 0, -1));
    mesh.moreColours = {mesh.colours};
    mesh.uvSetNames = {"Atlas"};
    mesh.colourSetNames = {"Paint", "Dirt"};
    mesh.attributes = {{"_CLOTH", 1, {0, 1, 2, 3}, true}};
    mesh.variants = {{0, 0, 0}};
    mesh.node = 1;
    mesh.geometryName = "Plane";
    mesh.rigid = true;
    mesh.extras = scene.materials[0].extras = extras;
    scene.materials[0].roughnessMap.image = scene.materials[0].heightMap.image = 0;
    const NodeTraits traits{false, 0, 0, 0, 1, 5, true, extras};
    scene.asset = std::make_shared<Asset>(Asset{{{"low", -1, Affine::Identity(), "low", true},
                                                 {"Quad", 0, Affine(Eigen::Translation3f(0, 1, 0)), "", false, traits}},
                                                {{"Eye", true, 2, 1.5f}},
                                                {{"Sun", LightKind::Spot}},
                                                {{"Stage", {0}, extras}},
                                                {"Red"},
                                                "© Studio",
                                                R"({"author":"Ann"})",
                                                extras,
                                                24,
                                                100,
                                                2,
                                                {"STUDIO_cloth"}});
    project.rig.scene = std::make_shared<Scene>(scene);
    project.rig.skeleton.joints[0].origin = "low";
    project.rig.clips.push_back(std::make_shared<Clip>(
        Clip{"blink", {}, {}, {{1, {0}, {JointPose{}}}}, {{1, "visible", {0, 1}, {1, 0}, true}}, extras}));
    project.rig.parts =
        std::make_shared<Parts>(Parts{{{PartKind::Flesh, "upperarm_l"}, {PartKind::Rigid, "", "low", "held", true}},
                                      {0, 0, 1, 1},
                                      {{{0, 1}, {{1, 2}}, {3}, true}}});
    return project;
}

Rig withScene(Rig rig, const std::function<void(Scene&)>& change) {
    Scene scene = *rig.scene;
    change(scene);
    rig.scene = std::make_shared<Scene>(std::move(scene));
    return rig;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

    const Rig rig_ = dressedHumanoid(8);
    Folder folder_;

    Result<Rig> through(const Rig& rig, const std::string& name, const Progress& progress = {}) {
        const auto written = writeRig(rig, folder_ / name, progress);
        return written ? readRig(folder_ / name) : written.error();
    }

private Q_SLOTS:
    void nothingIsLost_data() {
        QTest::addColumn<bool>("keepsQuads");
        for (const char* name : {"a.fbx", "a.marrow"}) QTest::newRow(name) << true;
        for (const char* name : {"a.GLB", "a.gltf"}) QTest::newRow(name) << false;
    }
    void nothingIsLost() {
        QFETCH(bool, keepsQuads);
        Warnings warnings;
        const auto back = through(rig_, QTest::currentDataTag(), warnings.progress);
        VERIFY_OK(back);
        QCOMPARE(warnings.text, "");
        QCOMPARE(back->skeleton.size(), rig_.skeleton.size());
        for (int index = 0; index < rig_.skeleton.size(); ++index) {
            const Joint &ours = rig_.skeleton.joints[index], &theirs = back->skeleton.joints[index];
            QCOMPARE(theirs.name, ours.name);
            QCOMPARE(theirs.parent, ours.parent);
            VERIFY_BELOW(
                (theirs.position - ours.position).norm() + theirs.orientation.angularDistance(ours.orientation), 5e-5f);
        }
        QCOMPARE(back->weights->slots, 8);
        VERIFY_BELOW(motionGap(rig_, *back, "swing", std::array{0.0f, 0.13f, 0.52f, 0.97f}), 1e-4f);

        const Scene& scene = *back->scene;
        QCOMPARE(scene.images.at(0).bytes, rig_.scene->images[0].bytes);
        QCOMPARE(scene.materials.size(), 3U);
        for (size_t index = 0; index < 3; ++index) {
            const Material &ours = rig_.scene->materials[index], &theirs = scene.materials[index];
            QCOMPARE(theirs.name, ours.name);
            QVERIFY(theirs.alphaMode == ours.alphaMode && theirs.baseColourMap.image == ours.baseColourMap.image);
            VERIFY_NEAR(theirs.baseColour, ours.baseColour);
            VERIFY_NEAR(Vec2(theirs.metallic, theirs.roughness), Vec2(ours.metallic, ours.roughness));
        }
        const Mesh &body = scene.meshes.at(0), &hat = scene.meshes.at(1), &ourBody = rig_.scene->meshes[0],
                   &ourHat = rig_.scene->meshes[1];
        QCOMPARE(body.corners, ourBody.corners);
        QCOMPARE(body.morphTargets.at(0).name, "Belly");
        for (size_t vertex = 0; vertex < ourBody.positions.size(); ++vertex) {
            VERIFY_NEAR(body.normals.at(vertex), ourBody.normals[vertex]);
            VERIFY_NEAR(body.uvSets.at(1).at(vertex), ourBody.uvSets[1][vertex]);
        }
        QCOMPARE(hat.name, ourHat.name);
        QCOMPARE(hat.faceCount(), keepsQuads ? 6 : 12);
        QCOMPARE(std::ranges::count(hat.faceMaterials, 2), hat.faceCount() / 2);
        for (size_t corner = 0; corner < 24; ++corner)
            VERIFY_NEAR(hat.colours.at(keepsQuads ? hat.corners[corner] : corner), ourHat.colours[corner]);
    }

    void fbxClosesSeamsButKeepsTheArtistsPoints() {
        const auto pointsOf = [&](const Rig& rig) {
            const auto back = through(rig, "a.fbx");
            const Mesh& mesh = back->scene->meshes.back();
            return mesh.splitFrom.empty() ? countOf(mesh.positions) : std::ranges::max(mesh.splitFrom) + 1;
        };
        QCOMPARE(pointsOf(rig_), 8);
        const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvt 0 0\nvt 1 1\n";
        QCOMPARE(pointsOf(*parseRig(points + "f 1/1 2/1 3/1\nf 4/1 6/1 5/1\nf 1/2 6/2 3/2\n", "lips.obj")), 6);
        const Rig card =
            *parseRig("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 1\nf 1/1 2/1 3/1\nf 1/2 3/2 2/2\n", "card.obj");
        QCOMPARE(pointsOf(withScene(card, [](Scene& scene) { scene.meshes[0].splitFrom.clear(); })), 6);
    }

    void gltfKeepsSamplersAndMaterialExtensions() {
        const Texture texture{0, 1, Wrap::Clamp, Wrap::Mirror, true, {2, 3}, 0.5f, {0.25f, 0}};
        const std::string sheen =
            R"({"KHR_materials_sheen":{"sheenColorTexture":{"index":0,"texCoord":0},"sheenRoughnessFactor":0.5}})";
        const Rig rig = withScene(rig_, [&](Scene& scene) {
            scene.materials[0] = {
                .name = "Skin", .normalMap = texture, .gltfExtensions = sheen, .extensionMaps = {{0}}};
        });
        const auto back = through(rig, "a.glb");
        VERIFY_OK(back);
        const Material& material = back->scene->materials[0];
        const Texture& map = material.normalMap;
        QVERIFY(map.uvSet == 1 && map.wrapU == Wrap::Clamp && map.wrapV == Wrap::Mirror && map.pixelated);
        QVERIFY(map.scale == texture.scale && map.rotation == texture.rotation && map.offset == texture.offset);
        QCOMPARE(material.gltfExtensions, sheen);
        Warnings warnings;
        VERIFY_OK(through(rig, "a.fbx", warnings.progress));
        QVERIFY(warnings.mention("may look different: Skin."));
    }

    void gltfGetsOtherImagesAsPngAndOpacityAsAlpha() {
        const std::string tga = std::string("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\30\0", 18) + "\x40\x40\x40";
        const Rig rig = withScene(rig_, [&](Scene& scene) {
            scene.images.insert(scene.images.end(), {{"grey.tga", mimeTypeOf(tga), tga}, {"gone.png"}});
            scene.materials[0].opacityMap.image = scene.materials[1].baseColourMap.image = 1;
            scene.materials[2].baseColourMap.image = 2;
        });
        Warnings warnings;
        const auto back = through(rig, "a.glb", warnings.progress);
        VERIFY_OK(back);
        QVERIFY(warnings.mention("left out: gone.png"));
        const auto merged = decodeImage(back->scene->images.at(0));
        QCOMPARE(std::vector<int>(merged->rgba.begin(), merged->rgba.begin() + 4), std::vector({255, 90, 200, 64}));
        QCOMPARE(back->scene->images.at(1).mimeType, "image/png");
    }

    void aVrmKeepsItsRolesAndNamesWhatItLacks() {
        Warnings warnings;
        const auto back = through(rig_, "a.vrm", warnings.progress);
        VERIFY_OK(back);
        QVERIFY(warnings.mention("no clips") && warnings.mention("no author"));
        QCOMPARE(back->skeleton.findRole("thumb_02_r"), rig_.skeleton.findRole("thumb_02_r"));
        Rig footless = rig_;
        footless.skeleton.joints[footless.skeleton.findRole("foot_l")].role.clear();
        VERIFY_REFUSED(writeRig(footless, folder_ / "b.vrm"), "leftFoot");
    }

    void theSameRigGivesTheSameBytes() {
        for (const std::string ending : {".fbx", ".glb", ".marrow"}) {
            VERIFY_OK(writeRig(rig_, folder_ / ("one" + ending)));
            VERIFY_OK(writeRig(dressedHumanoid(8), folder_ / ("two" + ending)));
            QVERIFY(*readFile(folder_ / ("one" + ending)) == *readFile(folder_ / ("two" + ending)));
        }
    }

    void aFailedWriteLeavesTheEarlierFileAndNothingElse() {
        const Folder folder;
        const Path path = folder.put("a.fbx", "earlier");
        VERIFY_REFUSED(writeRig(rig_, folder / "missing/a.fbx"), "cannot be written");
        VERIFY_REFUSED(writeRig(rig_, folder / "a.obj"), "not a type");
        VERIFY_REFUSED(writeRig(withScene(rig_, [](Scene& scene) { scene.meshes[0].corners[0] = -1; }), path),
                       "inconsistent");
        VERIFY_REFUSED(writeRig(rig_, path, Progress({.advanced = [](float) { return false; }})), "Cancelled");
        rlimit usual{}; // A cap on file size fails a write midway, as a full disk does.
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit capped{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &capped);
        const auto full = writeRig(rig_, path);
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_REFUSED(full, "has room");
        QCOMPARE(*readFile(path), "earlier");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 1);
    }

    void aProjectOfVersion1IsReadWhole() {
        const auto project = readProject(MARROW_TESTS_FOLDER "/io/version_1.marrow");
        VERIFY_OK(project);
        QVERIFY(io::encodeProject(*project) == io::encodeProject(smallProject()));
        const Rig& rig = project->rig;
        const Joint& joint = rig.skeleton.joints.at(1);
        QVERIFY(joint.pinned && joint.confidence == 0.5f && joint.role == "head" && joint.kind == JointKind::Twist);
        QVERIFY(rig.kind == BodyKind::Creature && rig.placement.translation() == Vec3(1, 2, 3) &&
                rig.painted->at(3) == 1);
        QVERIFY(rig.lockedJoints.at(0) == "low" && rig.correctives.at(0).pose.at(0).first == "high");
        QVERIFY(project->extras == smallProject().extras);
    }

    void aProjectOfVersion2IsReadWhole() {
        const auto project = readProject(MARROW_TESTS_FOLDER "/io/version_2.marrow");
        VERIFY_OK(project);
        QVERIFY(io::encodeProject(*project) == io::encodeProject(wholeProject()));
        const Rig& rig = project->rig;
        const Asset& asset = assetOf(*rig.scene);
        QVERIFY(*rig.parts == *wholeProject().rig.parts && rig.skeleton.joints[0].origin == "low");
        QVERIFY(asset.copyright == "© Studio" && asset.frameRate == 24 && asset.nodes.at(1).traits.lodDistance == 5);
        QVERIFY(rig.scene->meshes[0].morphTargets[0].inBetweens.at(0).name == "Half" &&
                rig.clips.at(1)->valueTracks.at(0).stepped);
    }

    void anyDamageToAProjectIsNoticed() {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
        QSKIP("The fuzzers' build ignores checksums.");
#endif
        const std::string bytes = io::encodeProject(wholeProject());
        for (size_t at = 1; at < bytes.size(); ++at) {
            VERIFY_REFUSED(parseRig(bytes.substr(0, at), "a.marrow"), "cut off");
            std::string flipped = bytes;
            flipped[at] ^= 1;
            QVERIFY2(!parseRig(flipped, "a.marrow"), qPrintable(QString::number(at)));
        }
        VERIFY_REFUSED(parseRig(std::string(bytes).replace(12, 1, 1, '\3'), "a.marrow"), "newer Marrow");
    }

    void cutOrCorruptedFilesAreRefusedOrSound() {
        Random random(7);
        const Rig small = withScene(smallProject().rig, [](Scene& scene) { scene.images[0].bytes = checkerPng(); });
        for (const char* name : {"a.fbx", "a.glb", "a.gltf"}) {
            VERIFY_OK(writeRig(small, folder_ / name));
            const std::string bytes = *readFile(folder_ / name);
            constexpr int fbxFooter = 200;
            for (int trial = 0; trial < 100; ++trial)
                QVERIFY(!parseRig(bytes.substr(0, random.below(countOf(bytes) - fbxFooter)), name));
            for (int trial = 0; trial < 1500; ++trial) {
                std::string damaged = bytes;
                for (int left = 1 + random.below(3); left > 0; --left)
                    damaged[random.below(countOf(bytes))] =
                        static_cast<char>(random.chance(0.5f) ? '0' + random.below(10) : random.below(256));
                if (const auto rig = parseRig(damaged, name)) QCOMPARE(io::firstFlawThroughout(*rig), "");
            }
        }
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::RoundTripTest)
#include "round_trip_test.moc"
