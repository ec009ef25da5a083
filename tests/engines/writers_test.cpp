#include "core/io/write.h"
#include "core/model/deform.h"
#include "core/model/face_record.h"
#include "core/pipeline/export.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/sample.h"
#include "tests/engines/readers.h"
#include "tests/io/motion_gap.h"
#include "tests/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

namespace marrow {

class WritersTest : public QObject {
    Q_OBJECT

    static constexpr float tenthOfAMillimetre = 1e-4f, millimetre = 1e-3f;
    const std::vector<std::string> bentJoints_{"pelvis", "spine_02", "lowerarm_l", "thigh_r", "index_01_r"};
    const std::vector<float> betweenKeys_{0.11f, 0.263f, 0.47f, 0.77f, 0.985f};
    const Vec3 axis_ = Vec3(1, 2, 3).normalized();
    const std::vector<std::string> files_{"four.fbx", "four.glb", "eight.fbx", "eight.glb", "metres.fbx"};
    const Rig four_ = dressedHumanoid(4), eight_ = dressedHumanoid(8);
    Folder folder_;
    std::vector<BlenderAnswer> answers_;

    [[nodiscard]] const Rig& rigOf(int file) const { return files_[file].starts_with("eight") ? eight_ : four_; }

    void addFileRows() {
        QTest::addColumn<int>("file");
        for (int file = 0; file < countOf(files_); ++file) QTest::newRow(files_[file].c_str()) << file;
    }

private Q_SLOTS:
    void initTestCase() {
        std::vector<BlenderView> views;
        for (const std::string& joint : bentJoints_) views.push_back({.joint = joint, .axis = axis_, .radians = 1});
        for (const float seconds : betweenKeys_) views.push_back({"swing", seconds});
        std::vector<BlenderRequest> requests;
        for (int file = 0; file < countOf(files_); ++file) {
            const WriteOptions options{.fbxCentimetresPerUnit = files_[file] == "metres.fbx" ? 100.0 : 1.0};
            VERIFY_OK(writeRig(rigOf(file), folder_ / files_[file], options));
            requests.push_back({folder_ / files_[file], views});
        }
        const auto answers = askBlender(requests);
        VERIFY_OK(answers);
        answers_ = *answers;
    }

    void blenderFindsEverything_data() { addFileRows(); }
    void blenderFindsEverything() {
        QFETCH(int, file);
        const QJsonObject& counts = answers_[file].counts;
        const bool isFbx = files_[file].ends_with(".fbx");
        QCOMPARE(counts["meshes"].toInt(), 2);
        QCOMPARE(counts["bones"].toInt(), four_.skeleton.size());
        QCOMPARE(counts["uvSets"].toInt(), 3);
        QCOMPARE(counts["colourSets"].toInt(), 1);
        QCOMPARE(counts["materials"].toInt(), 3);
        QCOMPARE(counts["textures"].toInt(), 1);
        QCOMPARE(counts["morphTargets"].toInt(), 1);
        QCOMPARE(counts["quads"].toInt(), isFbx ? 6 : 0);
    }

    /// The gap includes the rest pose, so it also holds the file to standing upright at its size.
    void blenderBendsTheMeshAsWeDo_data() { addFileRows(); }
    void blenderBendsTheMeshAsWeDo() {
        QFETCH(int, file);
        const Rig& rig = rigOf(file);
        const auto rest = flattened(*rig.scene).positions;
        for (size_t view = 0; view < bentJoints_.size(); ++view) {
            const int joint = rig.skeleton.find(bentJoints_[view]);
            Pose pose(rig.skeleton.size());
            pose[joint].rotation = turn(rig.skeleton.joints[joint].orientation.conjugate() * axis_, 1);
            const Moved ours{rest, deformed(rest, *rig.weights, skinningTransforms(rig.skeleton, pose))};
            QVERIFY(largestGap(ours, {rest, rest}) > 0.02f);
            VERIFY_BELOW(largestGap(ours, {answers_[file].rest, answers_[file].views[view]}), tenthOfAMillimetre);
        }
    }

    void blenderPlaysTheClipAsWeDo_data() { addFileRows(); }
    void blenderPlaysTheClipAsWeDo() {
        QFETCH(int, file);
        const Rig& rig = rigOf(file);
        for (size_t moment = 0; moment < betweenKeys_.size(); ++moment) {
            const Moved ours{flattened(*rig.scene).positions, verticesAt(rig, *rig.clips[0], betweenKeys_[moment])};
            VERIFY_BELOW(largestGap(ours, {answers_[file].rest, answers_[file].views[bentJoints_.size() + moment]}),
                         millimetre);
        }
    }

    void autodesksSdkPlaysTheClipAsWeDo() {
        const auto converted = readThroughSdk(folder_ / "four.fbx");
        VERIFY_OK(converted);
        QCOMPARE(converted->skeleton.size(), four_.skeleton.size());
        QCOMPARE(triangleCount(*converted->scene), triangleCount(*four_.scene));
        QCOMPARE(converted->scene->images.size(), 1U);
        QCOMPARE(converted->scene->images[0].bytes, four_.scene->images[0].bytes);
        const std::array baked{1 / 24.0f, 7 / 24.0f, 13 / 24.0f, 19 / 24.0f, 23 / 24.0f};
        VERIFY_BELOW(motionGap(four_, *converted, "swing", baked), millimetre);
    }

    void khronosValidatorFindsNoError() {
        Rig severalRoots = four_;
        severalRoots.skeleton.joints[severalRoots.skeleton.find("foot_l")].parent = -1;
        Scene cloud = *four_.scene;
        for (Mesh& mesh : cloud.meshes) mesh = {mesh.name, mesh.positions, {}, mesh.colours};
        Scene withoutUvs = *four_.scene;
        withoutUvs.meshes[0].uvSets.clear();
        const std::pair<std::string, Rig> cases[] = {{"text.gltf", eight_},
                                                     {"avatar.vrm", four_},
                                                     {"roots.glb", severalRoots},
                                                     {"unrigged.glb", {four_.scene}},
                                                     {"unbound.glb", {four_.scene, four_.skeleton}},
                                                     {"skeleton.glb", {.skeleton = four_.skeleton}},
                                                     {"cloud.glb", {std::make_shared<Scene>(cloud)}},
                                                     {"no-uvs.glb", {std::make_shared<Scene>(withoutUvs)}}};
        std::vector<Path> paths{folder_ / "four.glb", folder_ / "eight.glb"};
        for (const auto& [name, rig] : cases) VERIFY_OK(writeRig(rig, paths.emplace_back(folder_ / name)));
        VERIFY_OK(validateGltf(paths));
    }

    void khronosValidatorNoticesABrokenFile() {
        QVERIFY(!validateGltf({folder_.put("broken.gltf", R"({"asset": {"version": "2.0"}, "scene": 3})")}));
    }

    void threeVrmPlaysTheFace() {
        const auto rigged =
            rigCharacter(networks, {std::make_shared<Scene>(sampleCharacter())}, {.detail = 1, .face = true});
        VERIFY_OK(rigged);
        const auto written = exportRig(networks, rigged->rig, folder_ / "face.vrm");
        VERIFY_OK(written);
        VERIFY_OK(validateGltf({folder_ / "face.vrm"}));
        const auto played = playVrmFace(folder_ / "face.vrm");
        VERIFY_OK(played);
        const auto mean = [&](const char* name, const char* of, int axis) {
            return (*played)[name][of][axis].toDouble();
        };
        QCOMPARE((*played)["custom"].toInt(), 67);
        VERIFY_BELOW(mean("blink", "move", 1), -0.002);
        VERIFY_BELOW(0.02, mean("blinkLeft", "place", 0));
        for (const char* vowel : {"aa", "ih", "ou", "ee", "oh"}) {
            QVERIFY2((*played)[vowel]["count"].toInt() > 100, vowel);
            VERIFY_BELOW(mean(vowel, "place", 1), mean("blink", "place", 1) - 0.03);
        }
        VERIFY_BELOW(mean("aa", "move", 1), -0.004);
        VERIFY_BELOW(0.001, mean("left", "move", 0));
        VERIFY_BELOW(mean("right", "move", 0), -0.001);
        VERIFY_BELOW(0.001, mean("up", "move", 1));
    }

    void threeVrmLoadsTheAvatar() {
        const Skeleton& skeleton = four_.skeleton;
        const int head = skeleton.find("head");
        const WriteOptions options{
            .vrm = {.name = "Ann", .authors = {"Studio"}},
            .springs = {{.name = "tuft", .joints = {head, skeleton.find("head_end")}, .colliders = {0}}},
            .colliders = {{skeleton.find("pelvis"), {0, 0.9f, 0}, {0, 1.2f, 0}, 0.1f}}};
        VERIFY_OK(writeRig(four_, folder_ / "springs.vrm", options));
        const auto vrm = loadVrm(folder_ / "springs.vrm");
        VERIFY_OK(vrm);
        QCOMPARE((*vrm)["meta"]["name"].toString(), "Ann");
        QCOMPARE((*vrm)["bones"].toObject().size(), 52);
        QCOMPARE((*vrm)["bones"]["leftThumbMetacarpal"].toString(), "thumb_01_l");
        QCOMPARE((*vrm)["springJoints"].toInt(), 1);
        QCOMPARE((*vrm)["colliders"].toInt(), 1);
    }
};

} // namespace marrow

QTEST_GUILESS_MAIN(marrow::WritersTest)
#include "writers_test.moc"
