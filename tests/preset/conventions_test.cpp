#include "tests/support/networks.h"
// Reads each preset's files with Assimp, and holds them to the tables in docs/engines, typed out here a second time.
#include "core/pipeline/export.h"
#include "tests/preset/rigs.h"
#include "tests/support/checks.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

using namespace marrow;

namespace {

const Vec3 up(0, 1, 0), down(0, -1, 0), forward(0, 0, 1), back(0, 0, -1), leftward(1, 0, 0), rightward(-1, 0, 0);
enum Axis { X, Y, Z };

struct Bone {
    QString parent;
    Affine frame; ///< In the file's units.
};

struct File {
    QMap<QString, Bone> bones;
    float centimetresPerUnit = 100;
    Box box;
    int influences = 0;

    [[nodiscard]] Vec3 at(const QString& name) const {
        return bones.value(name).frame.translation() * centimetresPerUnit / 100;
    }
    [[nodiscard]] Vec3 axis(const QString& name, Axis which) const {
        return bones.value(name).frame.linear().col(which);
    }
    [[nodiscard]] Vec3 span(const QString& from, const QString& to) const { return (at(to) - at(from)).normalized(); }
};

void collectBones(const aiNode& node, const aiMatrix4x4& above, const QString& parent, File& file) {
    aiMatrix4x4 global = above * node.mTransformation;
    const bool isBone = node.mParent != nullptr && node.mNumMeshes == 0;
    const QString name = isBone ? node.mName.C_Str() : "";
    if (isBone) file.bones[name] = {parent, Affine(Eigen::Map<Eigen::Matrix4f>(global[0]).transpose())};
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) collectBones(*child, global, name, file);
}

File readWithAssimp(const QString& path) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const std::string bytes = *readFile(path.toStdString());
    const aiScene* scene =
        importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, path.endsWith("fbx") ? "fbx" : "glb");
    File file;
    if (scene == nullptr) return file;
    collectBones(*scene->mRootNode, {}, "", file);
    scene->mMetaData->Get("UnitScaleFactor", file.centimetresPerUnit);
    const aiMesh& mesh = *scene->mMeshes[0];
    for (const aiVector3D& point : std::span(mesh.mVertices, mesh.mNumVertices))
        file.box.extend(Vec3(point.x, point.y, point.z) * file.centimetresPerUnit / 100);
    std::vector<int> counts(mesh.mNumVertices);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones))
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            if (weight.mWeight > 0) file.influences = std::max(file.influences, ++counts[weight.mVertexId]);
    return file;
}

/// Each chain is a parent and its line of descendants. `*` stands for each side, and `#` for each finger.
QMap<QString, QString> hierarchyOf(const QStringList& chains, const QStringList& sides, const QString& fingers) {
    QMap<QString, QString> parents;
    for (const QString& chain : chains)
        for (const QString& side : sides)
            for (const QString& finger : fingers.split(' ')) {
                const QStringList names = QString(chain).replace('*', side).replace('#', finger).split(' ');
                for (int index = 1; index < names.size(); ++index) parents[names[index]] = names[index - 1];
            }
    return parents;
}

QMap<QString, QString> unityHierarchy(const QString& top, const QString& thumb) {
    return hierarchyOf({top + " Hips Spine Chest UpperChest Neck Head",
                        "UpperChest *Shoulder *UpperArm *LowerArm *Hand " + thumb,
                        "*Hand *#Proximal *#Intermediate *#Distal", "Hips *UpperLeg *LowerLeg *Foot *Toes"},
                       {"Left", "Right"}, "Index Middle Ring Little");
}

QMap<QString, QString> expectedHierarchy(const QString& preset) {
    if (preset == "unity") return unityHierarchy("", "*ThumbProximal *ThumbIntermediate *ThumbDistal");
    if (preset == "godot") return unityHierarchy(" Root", "*ThumbMetacarpal *ThumbProximal *ThumbDistal");
    if (preset == "vrm")
        return hierarchyOf(
            {" hips spine chest upperChest neck head",
             "upperChest *Shoulder *UpperArm *LowerArm *Hand *ThumbMetacarpal *ThumbProximal *ThumbDistal",
             "*Hand *#Proximal *#Intermediate *#Distal", "hips *UpperLeg *LowerLeg *Foot *Toes"},
            {"left", "right"}, "Index Middle Ring Little");
    if (preset == "mixamo") {
        QStringList chains{"Hips Spine Spine1 Spine2 Neck Head HeadTop_End",
                           "Spine2 *Shoulder *Arm *ForeArm *Hand *Hand#1 *Hand#2 *Hand#3 *Hand#4",
                           "Hips *UpLeg *Leg *Foot *ToeBase *Toe_End"};
        for (QString& chain : chains) chain = "mixamorig:" + chain.replace(" ", " mixamorig:");
        return hierarchyOf(chains << " mixamorig:Hips", {"Left", "Right"}, "Thumb Index Middle Ring Pinky");
    }
    if (preset == "game")
        return hierarchyOf({" root pelvis spine_01 spine_02 spine_03 neck_01 head",
                            "spine_03 clavicle_* upperarm_* lowerarm_* hand_* #_01_* #_02_* #_03_*",
                            "pelvis thigh_* calf_* foot_* ball_*"},
                           {"l", "r"}, "thumb index middle ring pinky");
    auto parents = hierarchyOf({" root pelvis spine_01 spine_02 spine_03 spine_04 spine_05 neck_01 neck_02 head",
                                "spine_05 clavicle_* upperarm_* lowerarm_* hand_* thumb_01_* thumb_02_* thumb_03_*",
                                "hand_* #_metacarpal_* #_01_* #_02_* #_03_*", "pelvis thigh_* calf_* foot_* ball_*",
                                "root ik_foot_root ik_foot_*", "root ik_hand_root ik_hand_gun ik_hand_*",
                                "root interaction", "root center_of_mass"},
                               {"l", "r"}, "index middle ring pinky");
    parents.insert(hierarchyOf({"#_* #_twist_01_*", "#_* #_twist_02_*"}, {"l", "r"}, "upperarm lowerarm thigh calf"));
    return parents;
}

float degreesBetween(const Vec3& a, const Vec3& b) {
    return std::atan2(a.cross(b).norm(), a.dot(b)) * 180 / pi + (a.isZero() || b.isZero() ? 180 : 0);
}

#define VERIFY_POINTS(vector, direction, degrees) VERIFY_BELOW(degreesBetween(vector, direction), degrees)

/// One arm and one leg, each from the top down, as `*` patterns.
struct Limbs {
    QStringList sides, arm, leg;

    [[nodiscard]] QString armBone(int side, int link) const { return QString(arm[link]).replace('*', sides[side]); }
    [[nodiscard]] QString legBone(int side, int link) const { return QString(leg[link]).replace('*', sides[side]); }
};

const Limbs unityLimbs{{"Left", "Right"},
                       QString("*Shoulder *UpperArm *LowerArm *Hand *MiddleProximal *MiddleIntermediate").split(' '),
                       {"*UpperLeg", "*LowerLeg", "*Foot", "*Toes"}};

/// With elbows that are bent by `elbow` degrees and point back, and knees by `knee` that point forward.
void checkTPose(const File& file, const Limbs& limbs, float elbow = 2, float knee = 3) {
    for (int side = 0; side < 2; ++side) {
        for (int link = 1; link < 5; ++link)
            VERIFY_POINTS(file.span(limbs.armBone(side, link), limbs.armBone(side, link + 1)),
                          (side == 0 ? leftward : rightward) + forward * (link > 1 ? radians(elbow) : 0), 0.5);
        for (int link = 0; link < 2; ++link)
            VERIFY_POINTS(file.span(limbs.legBone(side, link), limbs.legBone(side, link + 1)),
                          down + (link == 0 ? forward : back) * radians(knee / 2), 0.5);
        const Vec3 foot = file.span(limbs.legBone(side, 2), limbs.legBone(side, 3));
        VERIFY_POINTS(Vec3(foot.x(), 0, foot.z()), forward, 1);
    }
}

/// +Y points at the child on both sides, and +Z as listed for each link.
void checkAxes(const File& file, const Limbs& limbs, const std::vector<Vec3>& armZ, const std::vector<Vec3>& legZ,
               bool levelFeet = false) {
    for (int side = 0; side < 2; ++side) {
        for (int link = 0; link < 5; ++link) {
            const QString bone = limbs.armBone(side, link);
            VERIFY_POINTS(file.axis(bone, Y), file.span(bone, limbs.armBone(side, link + 1)), 0.5);
            VERIFY_POINTS(file.axis(bone, Z), armZ[link], 2.5);
        }
        for (int link = 0; link < 4; ++link) {
            const QString bone = limbs.legBone(side, link);
            if (link < 3 && !(link == 2 && levelFeet))
                VERIFY_POINTS(file.axis(bone, Y), file.span(bone, limbs.legBone(side, link + 1)), 0.5);
            VERIFY_POINTS(file.axis(bone, Z), legZ[link], link < 2 ? 2 : levelFeet ? 1 : 30); // A foot slopes.
        }
    }
}

void checkGame(const File& file) {
    VERIFY_BELOW(file.at("root").norm(), 1e-6);
    VERIFY_BELOW(std::abs(degreesBetween(file.span("upperarm_l", "hand_l"), leftward) - 40), 0.5);
    VERIFY_POINTS(file.axis("lowerarm_r", Y), file.span("lowerarm_r", "hand_r"), 0.5);
    VERIFY_POINTS(file.axis("lowerarm_r", Z), forward, 1);
    VERIFY_POINTS(file.axis("calf_l", Z), back, 1);
}

void checkMixamo(const File& file) {
    const Limbs limbs{{"mixamorig:Left", "mixamorig:Right"},
                      QString("*Shoulder *Arm *ForeArm *Hand *HandMiddle1 *HandMiddle2").split(' '),
                      {"*UpLeg", "*Leg", "*Foot", "*ToeBase"}};
    checkTPose(file, limbs);
    checkAxes(file, limbs, {down, down, down, down, down}, {forward, forward, up, up});
    VERIFY_POINTS(file.axis("mixamorig:Spine1", Y), up, 1);
    VERIFY_POINTS(file.axis("mixamorig:Spine1", Z), forward, 1);
}

void checkGodot(const File& file) {
    checkTPose(file, unityLimbs);
    checkAxes(file, unityLimbs, {up, down, forward, down, down}, {forward, back, up, down}, true);
    VERIFY_POINTS(file.axis("LeftFoot", Y), forward, 0.5);
    for (const float side : {1.0f, -1.0f}) {
        const QString thumb = side > 0 ? "LeftThumbMetacarpal" : "RightThumbMetacarpal";
        VERIFY_POINTS(file.axis(thumb, Y), side * leftward + down + forward, 3);
        VERIFY_POINTS(file.axis(thumb, Z), side * leftward + down + 2 * back, 3);
    }
    VERIFY_POINTS(file.axis("Chest", Z), forward, 1);
    QVERIFY(file.bones["Root"].frame.isApprox(Affine::Identity()));
}

void checkVrm(const File& file) {
    checkTPose(file, {{"left", "right"}, unityLimbs.arm, unityLimbs.leg}, 0, 0);
    VERIFY_POINTS(file.span("leftThumbProximal", "leftThumbDistal"), leftward + forward, 1);
    VERIFY_POINTS(file.span("leftLittleProximal", "leftIndexProximal"), forward, 12); // So the palm faces down.
    VERIFY_BELOW(std::abs(file.box.min().y()) + std::abs(file.box.center().x()), 1e-3);
    for (const Bone& bone : file.bones) QVERIFY(bone.frame.linear().isIdentity(1e-4f));
}

void checkUnreal(const File& file) {
    VERIFY_BELOW(file.at("root").norm(), 1e-6);
    VERIFY_POINTS(file.axis("root", Z), up, 0.1);
    VERIFY_POINTS(-file.axis("root", Y), forward, 0.1);
    for (const QString chain :
         {"pelvis spine_01 spine_02 spine_03 spine_04 spine_05 neck_01 neck_02 head", "thigh_r calf_r foot_r",
          "clavicle_l upperarm_l lowerarm_l hand_l middle_metacarpal_l middle_01_l middle_02_l",
          "-thigh_l calf_l foot_l", "-clavicle_r upperarm_r lowerarm_r hand_r"}) {
        const QStringList names = QString(chain).remove('-').split(' ');
        for (int index = 1; index < names.size(); ++index)
            VERIFY_POINTS(file.axis(names[index - 1], X) * (chain[0] == '-' ? -1 : 1),
                          file.span(names[index - 1], names[index]), 0.5);
    }
    for (const char* bone : {"pelvis", "spine_03", "spine_05", "upperarm_l", "thigh_l", "calf_l"})
        VERIFY_POINTS(file.axis(bone, Y), back, QString(bone).contains("_0") ? 1 : 3);
    VERIFY_POINTS(file.axis("hand_l", Y), Vec3(-0.646f, -0.719f, -0.258f), 3);
    VERIFY_POINTS(file.axis("hand_l", Y), file.axis("hand_l", X).cross(file.span("pinky_01_l", "index_01_l")),
                  1); // The palm.
    VERIFY_POINTS(file.axis("foot_l", X), up, 0.5);
    VERIFY_POINTS(file.axis("ball_l", X), forward, 1);
    VERIFY_POINTS(file.axis("ball_l", Y), up, 1);

    const Vec3 upper = file.span("upperarm_l", "lowerarm_l"), lower = file.span("lowerarm_l", "hand_l");
    VERIFY_BELOW(std::abs(degreesBetween(upper, down) - 35), 0.5);
    VERIFY_BELOW(std::abs(degreesBetween(upper, lower) - 39), 0.5);
    QVERIFY(lower.z() > 0.5f);
    VERIFY_POINTS(upper.cross(lower), -file.axis("lowerarm_l", Z), 1);
    VERIFY_POINTS(file.span("thigh_l", "calf_l").cross(file.span("calf_l", "foot_l")), -file.axis("calf_l", Z), 1);

    for (const QString& name : file.bones.keys()) {
        if (!name.endsWith("_l")) continue;
        const Mat3 mirrored = Vec3(1, -1, -1).asDiagonal() * file.bones[name].frame.linear();
        QVERIFY2(file.bones[name.chopped(1) + "r"].frame.linear().isApprox(mirrored, 1e-3f), qPrintable(name));
    }
    for (const auto& [control, bone] :
         {std::pair{"ik_foot_l", "foot_l"}, {"ik_hand_gun", "hand_r"}, {"ik_hand_l", "hand_l"}})
        QVERIFY(file.bones[control].frame.isApprox(file.bones[bone].frame, 1e-4f));
}

/// What one of the Node scripts in tests/engines prints, after its exit code.
std::pair<int, QByteArray> runScript(const QString& script, const QString& file) {
    QProcess node;
    node.setProcessChannelMode(QProcess::MergedChannels);
    node.start("node", {MARROW_TESTS_FOLDER "/engines/" + script, file});
    return {node.waitForFinished(300'000) ? node.exitCode() : -1, node.readAll()};
}

} // namespace

class ConventionsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;
    const Rig rig = withForeignAxes(movingHumanoid());

private Q_SLOTS:
    void aFileFollowsItsEngine_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("format");
        for (const char* preset : {"game", "mixamo", "unreal", "unity", "godot", "vrm"})
            for (const char* format : {"fbx", "glb"}) QTest::addRow("%s.%s", preset, format) << preset << format;
        QTest::addRow("vrm.vrm") << "vrm"
                                 << "vrm";
    }
    void aFileFollowsItsEngine() {
        QFETCH(QString, preset);
        QFETCH(QString, format);
        const QString path = folder.filePath(preset + "." + format);
        VERIFY_OK(exportRig(networks, rig, path.toStdString(), {.preset = preset.toStdString()}));
        const File file = readWithAssimp(path);

        const auto expected = expectedHierarchy(preset);
        QCOMPARE(expected.size(), preset == "unreal"                               ? 89
                                  : preset == "mixamo"                             ? 65
                                  : expected.contains("root") || preset == "godot" ? 53
                                                                                   : 52);
        QCOMPARE(file.bones.keys(), expected.keys());
        for (const QString& name : expected.keys()) {
            QCOMPARE(name + " under " + file.bones[name].parent, name + " under " + expected[name]);
            QVERIFY(file.bones[name].frame.linear().isUnitary(1e-3f) &&
                    file.bones[name].frame.linear().determinant() > 0);
        }
        QCOMPARE(file.centimetresPerUnit, format == "fbx" ? 1 : 100);
        VERIFY_BELOW(std::abs(file.box.sizes().y() - boundsOf(*rig.scene).sizes().y()), 0.005);
        if (format == "fbx") QCOMPARE(file.influences, preset == "unreal" ? 8 : preset == "godot" ? 6 : 4);

        if (preset == "game") checkGame(file);
        if (preset == "mixamo") checkMixamo(file);
        if (preset == "unreal") checkUnreal(file);
        if (preset == "unity") checkTPose(file, unityLimbs);
        if (preset == "godot") checkGodot(file);
        if (preset == "vrm") checkVrm(file);
        if (format == "fbx") return;
        const auto [code, errors] = runScript("validate_gltf.mjs", path);
        QVERIFY2(code == 0, errors.constData());
    }

    void threeVrmFindsEveryBone_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("hand");
        QTest::newRow("vrm") << ""
                             << "leftHand";
        QTest::newRow("with the names of game") << "game"
                                                << "hand_l";
    }
    void threeVrmFindsEveryBone() {
        QFETCH(QString, preset);
        QFETCH(QString, hand);
        const QString path = folder.filePath("avatar.vrm");
        VERIFY_OK(exportRig(networks, rig, path.toStdString(),
                            {.preset = preset.toStdString(), .write = {.vrm = {.authors = {"A \"studio\""}}}}));
        const auto [code, output] = runScript("load_vrm.mjs", path);
        QVERIFY2(code == 0, output.constData());
        const QJsonDocument loaded = QJsonDocument::fromJson(output);
        QCOMPARE(loaded["bones"].toObject().keys(), expectedHierarchy("vrm").keys());
        QCOMPARE(loaded["bones"]["leftHand"].toString(), hand);
        QCOMPARE(loaded["meta"]["authors"][0].toString(), "A \"studio\"");
        const File file = readWithAssimp(path);
        VERIFY_BELOW(std::abs(file.at(hand).y() - 1.43f), 0.03);
    }
};

QTEST_GUILESS_MAIN(ConventionsTest)
#include "conventions_test.moc"
