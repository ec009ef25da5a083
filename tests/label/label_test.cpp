#include "core/base/random.h"
#include "core/model/humanoid.h"
#include "core/rigging/label/label.h"
#include "core/rigging/label/names.h"
#include "core/rigging/label/recognise.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"

#include <set>

using namespace marrow;

namespace {

/// The standard humanoid's joints, from the pelvis to the ball, under other names. `*` stands for the side, and `-`
/// leaves a joint out. A joint's role is the truth.
Rig namedHumanoid(const QString& names, const QString& left, const QString& right) {
    const QStringList roles =
        QString("pelvis spine_01 spine_02 spine_03 neck_01 head clavicle_* upperarm_* lowerarm_* hand_* "
                "thumb_01_* index_01_* thigh_* calf_* foot_* ball_*")
            .split(' ');
    Rig rig;
    std::vector<int> newIndex;
    for (Joint joint : standardHumanoid().joints) {
        const Side side = sideOf(joint.role);
        const QString role = QString::fromStdString(joint.role);
        QString name = names.split(',').value(roles.indexOf(side == Side::Centre ? role : role.chopped(1) + "*"), "-");
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
        newIndex.push_back(name == "-" ? joint.parent : rig.skeleton.size());
        joint.name = name.replace('*', side == Side::Left ? left : right).toStdString();
        if (name != "-") rig.skeleton.joints.push_back(joint);
    }
    return rig;
}

void addChain(Rig& rig, const std::string& parent, const std::vector<std::string>& roles, Vec3 point,
              const Vec3& step) {
    int above = rig.skeleton.findRole(parent);
    for (const std::string& role : roles) {
        rig.skeleton.joints.push_back({.name = "Bone", .parent = above, .position = point, .role = role});
        above = rig.skeleton.size() - 1;
        point += step;
    }
}

Rig quadruped() {
    Rig rig;
    addChain(rig, "", {"pelvis", "spine_01", "spine_02"}, {0, 0.6f, -0.35f}, {0, 0.01f, 0.32f});
    addChain(rig, "spine_02", {"neck_01", "head"}, {0, 0.7f, 0.42f}, {0, 0.14f, 0.13f});
    addChain(rig, "pelvis", {"tail_01", "tail_02", "tail_03", "tail_04"}, {0, 0.6f, -0.47f}, {0, -0.04f, -0.12f});
    for (const std::string side : {"_l", "_r"})
        for (const std::string leg : {"leg_front", "leg_back"})
            addChain(rig, leg == "leg_back" ? "pelvis" : "spine_02",
                     {leg + "_01" + side, leg + "_02" + side, leg + "_03" + side},
                     {side == "_l" ? 0.1f : -0.1f, 0.52f, leg == "leg_back" ? -0.35f : 0.3f}, {0, -0.24f, 0});
    return rig;
}

/// "wanted/found" for each joint whose role is not found again.
QString mistakesIn(const Rig& truth, bool useNames = true) {
    const Rig found = withRoles(networks, truth, {.useNames = useNames, .keepRoles = false});
    std::string mistakes;
    for (int joint = 0; joint < truth.skeleton.size(); ++joint)
        if (const std::string& wanted = truth.skeleton.joints[joint].role, &got = found.skeleton.joints[joint].role;
            wanted != got)
            mistakes += wanted + "/" + got + " ";
    return QString::fromStdString(mistakes);
}

Affine anyPlacement(Random& random) {
    const float scale = random.logUniform(0.1f, 100);
    const Quat rotation = random.rotation();
    return Eigen::Translation3f(random.normal3(5)) * rotation * Eigen::Scaling(scale);
}

const char* const mixamo =
    "mixamorig1:Hips,mixamorig1:Spine,mixamorig1:Spine1,mixamorig1:Spine2,mixamorig1:Neck,mixamorig1:Head,"
    "*Shoulder,*Arm,*ForeArm,*Hand,*HandThumb1,*HandIndex1,*UpLeg,*Leg,*Foot,*ToeBase";

} // namespace

class LabelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesSettleWithoutTheNetwork_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("right");
        const auto row = [](const char* title, const char* names, const char* left, const char* right) {
            QTest::newRow(title) << names << left << right;
        };
        row("Mixamo", mixamo, "mixamorig_Left", "mixamorig_Right");
        row("named from the front", mixamo, "Right", "Left");
        row("Biped",
            "Bip01 Pelvis,Bip01 Spine,Bip01 Spine1,Bip01 Spine2,Bip01 Neck,Bip01 Head,* Clavicle,* UpperArm,* "
            "Forearm,* Hand,"
            "* Finger0,* Finger1,* Thigh,* Calf,* Foot,* Toe0",
            "Bip01 L", "Bip01 R");
        row("Rigify",
            "DEF-spine,DEF-spine.001,DEF-spine.002,DEF-spine.003,DEF-spine.004,DEF-spine.006,DEF-shoulder*,DEF-upper_"
            "arm*,"
            "DEF-forearm*,DEF-hand*,DEF-thumb.01*,DEF-f_index.01*,DEF-thigh*,DEF-shin*,DEF-foot*,DEF-toe*",
            ".L", ".R");
        row("Character Creator",
            "CC_Base_Hip,CC_Base_Waist,CC_Base_Spine01,CC_Base_Spine02,CC_Base_NeckTwist01,CC_Base_Head,*Clavicle,"
            "*Upperarm,*Forearm,*Hand,*Thumb1,*Index1,*Thigh,*Calf,*Foot,*ToeBase",
            "CC_Base_L_", "CC_Base_R_");
        row("VRoid",
            "J_Bip_C_Hips,J_Bip_C_Spine,J_Bip_C_Chest,J_Bip_C_UpperChest,J_Bip_C_Neck,J_Bip_C_Head,*Shoulder,*UpperArm,"
            "*LowerArm,*Hand,*Thumb1,*Index1,*UpperLeg,*LowerLeg,*Foot,*ToeBase",
            "J_Bip_L_", "J_Bip_R_");
        row("Daz",
            "hip,abdomenLower,abdomenUpper,chestLower,neckLower,head,*Collar,*ShldrBend,*ForearmBend,*Hand,*Thumb1,*"
            "Index1,"
            "*ThighBend,*Shin,*Foot,*Toe",
            "l", "r");
        row("by joints",
            "pelvis,spine1,spine2,spine3,neck,head,*collar,*shoulder,*elbow,*wrist,-,-,*hip,*knee,*ankle,*foot",
            "left_", "right_");
        row("glued sides",
            "hips,lowerback,upperback,thorax,lowerneck,head,*clavicle,*humerus,*radius,*wrist,-,-,*femur,*tibia,*foot,*"
            "toes",
            "l", "r");
        row("exporters' tails",
            "hips_00,spine_01,-,-,neck_Armature,head_015,-,upper_arm*_016,forearm*_Armature,hand*_028,-,-,"
            "thigh*_Armature,shin*_05,foot*_08,-",
            ".l", ".r");
        row("Japanese", "下半身,上半身,上半身2,-,首,頭,*肩,*腕,*ひじ,*手首,*親指１,*人指１,*足,*ひざ,*足首,*つま先",
            "左", "右");
    }
    void namesSettleWithoutTheNetwork() {
        QFETCH(QString, names);
        QFETCH(QString, left);
        QFETCH(QString, right);
        Random random(1);
        const Rig rig = transformed(namedHumanoid(names, left, right), anyPlacement(random));
        const label::Tree tree(rig);
        const auto evidence = label::evidenceOfNames(tree);
        const auto found = label::humanoidRoles(tree, evidence);
        QVERIFY(found && label::namesSettle(tree, evidence, *found));
        QCOMPARE(mistakesIn(rig), "");
    }

    void aWeightedTipIsToldFromAMetacarpal() {
        for (const bool hasPalm : {false, true}) {
            Rig rig{.skeleton = standardHumanoid(), .weights = std::make_shared<Weights>()};
            for (Joint& joint : rig.skeleton.joints) {
                if (!isFinger(joint.role)) continue;
                const size_t cut = joint.role.find('_');
                const int link = joint.role[cut + 1] == 'e' ? 4 : joint.role[cut + 2] - '0';
                const std::string stem = joint.role.substr(0, cut), side = joint.role.substr(joint.role.size() - 2);
                joint.name = stem + std::to_string(link) + side;
                if (hasPalm && stem == "thumb") continue; // It has three joints and a bare tip.
                joint.kind = JointKind::Deform;
                if (!hasPalm) continue;
                // Each joint steps back to its parent's place, and the first into the palm.
                const Joint& own = standardHumanoid().joints[standardHumanoid().find(joint.role)];
                const Joint& above = standardHumanoid().joints[own.parent];
                joint.position = above.position + (link == 1 ? 0.3f : 0) * (own.position - above.position);
                joint.role = link == 1 ? stem + "_metacarpal" + side : above.role;
            }
            QCOMPARE(mistakesIn(rig), "");
        }
    }

    void ourOwnNamesComeBack() {
        Rig rig{.skeleton = standardHumanoid()};
        addChain(rig, "pelvis", {"tail_01", "tail_02"}, {0, 0.9f, -0.1f}, {0, 0, -0.1f});
        addChain(rig, "head", {"ear_01_r"}, {-0.07f, 1.7f, 0}, {0, 0, 0});
        addChain(rig, "lowerarm_l", {"lowerarm_twist_01_l"}, {0.6f, 1.43f, 0}, {0, 0, 0});
        for (Joint& joint : rig.skeleton.joints) joint.name = joint.role;
        QCOMPARE(mistakesIn(rig), "");
    }

    void aHumanoidNeedsNoNamesInAnyPlacement() {
        Random random(2);
        for (const float armDrop : {0.0f, 45.0f, 75.0f}) {
            const Rig rig{.skeleton = posed(standardHumanoid(), humanoidRestPose(standardHumanoid(), armDrop)),
                          .weights = std::make_shared<Weights>()};
            QCOMPARE(mistakesIn(rig, false), "");
            QCOMPARE(mistakesIn(transformed(rig, anyPlacement(random)), false), "");
        }
    }

    void aFootMayHangFromTheRoot() {
        Rig rig = namedHumanoid(mixamo, "Left", "Right");
        for (const char* role : {"foot_l", "foot_r"}) rig.skeleton.joints[rig.skeleton.findRole(role)].parent = -1;
        addChain(rig, "", {""}, {0.1f, 0.08f, 0}, {0, 0, 0});
        rig.skeleton.joints.back().name = "LeftFootIK";
        QCOMPARE(mistakesIn(rig), "");
    }

    void wrongNamesGiveWayToTheShape() {
        QCOMPARE(
            mistakesIn(namedHumanoid(
                "Hips,Torso,-,-,Neck,Head,-,*UpperLeg.001,*LowerLeg.001,*Foot.001,-,-,*UpperLeg,*LowerLeg,*Foot,*Toe",
                "L.", "R.")),
            "");
    }

    void aQuadrupedNeedsNoNames() {
        QCOMPARE(mistakesIn(quadruped()), "");
        QCOMPARE(mistakesIn(transformed(quadruped(), Affine(turn(Vec3::UnitY(), pi)))), "");
        QCOMPARE(withRoles(networks, quadruped(), {.keepRoles = false}).kind, BodyKind::Creature);
    }

    void rolesThatAreThereAreKept() {
        Rig rig{.skeleton = standardHumanoid()};
        rig = withRole(rig, rig.skeleton.find("neck_01"), "head");
        QCOMPARE(rig.skeleton.joints[rig.skeleton.find("head")].role, "");
        QCOMPARE(withRoles(networks, rig).skeleton.findRole("head"), rig.skeleton.find("neck_01"));
    }

    void aStatedBodyGetsItsRootAndHair() {
        Rig rig{.skeleton = standardHumanoid()};
        rig.skeleton.joints[0].role.clear();
        addChain(rig, "head", {""}, {0, 1.7f, -0.1f}, {0, 0, 0});
        rig.skeleton.joints.back().name = "J_Sec_Hair1";
        const Rig found = withRoles(networks, rig);
        QCOMPARE(found.skeleton.joints.front().role, "root");
        QCOMPARE(found.skeleton.joints.back().role, "hair_01");
    }

    void noRoleIsUsedTwiceOnAnySkeleton() {
        Random random(4);
        const std::vector<std::string> words{"arm",   "leg.L", "Head", "hips",  "tail", "hair", "finger",
                                             "twist", "foot",  "",     "spine", "wing", "eye"};
        for (const int size : {1, 2, 3, 9, 30, 31, 60, 61, 62, 300, 1500}) {
            Rig rig;
            for (int joint = 0; joint < size; ++joint)
                rig.skeleton.joints.push_back(
                    {random.pick(words), size == 300 || random.chance(0.7f) ? joint - 1 : random.below(joint + 1) - 1,
                     random.normal3(size == 31 ? 0 : 1)});
            std::set<std::string> roles;
            const Rig found = withRoles(networks, rig);
            for (const Joint& joint : found.skeleton.joints)
                QVERIFY2(joint.role.empty() || roles.insert(joint.role).second, joint.role.c_str());
            QCOMPARE(countOf(canonicalOrder(found.skeleton)), size);
        }
    }

    void theCanonicalOrderIgnoresTheFilesOrder() {
        Rig rig;
        addChain(rig, "", {"pelvis"}, {0, 0, 0}, {0, 0, 0});
        for (const std::string role : {"", "tail_01", "thigh_r", "thigh_l", "spine_01"})
            addChain(rig, "pelvis", {role}, {0, 0, 0}, {0, 0, 0});
        addChain(rig, "thigh_l", {"calf_l"}, {0, 0, 0}, {0, 0, 0});
        QCOMPARE(canonicalOrder(rig.skeleton), (std::vector{0, 5, 4, 6, 3, 2, 1}));
    }
};

QTEST_APPLESS_MAIN(LabelTest)
#include "label_test.moc"
