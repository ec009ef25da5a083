#include "core/rigging/face/joints.h"

namespace marrow::face {
namespace {

/// A name in the manner of the head's: "mixamorig:Jaw" below "mixamorig:Head".
std::string faceJointName(const Skeleton& skeleton, const std::string& role) {
    const std::string& head = skeleton.joints[skeleton.findRole("head")].name;
    std::string name = role;
    if (head.ends_with("Head"))
        name = head.substr(0, head.size() - 4) + (role == "jaw" ? "Jaw" : role == "eye_l" ? "LeftEye" : "RightEye");
    while (skeleton.find(name) >= 0) name += "_face";
    return name;
}

} // namespace

Rig withFaceJoints(Rig rig, const Mask& mask, const Anatomy& face, const Transfer& transfer, FaceRecord& record) {
    const Affine toModel = face.toFace.inverse();
    const auto addJoint = [&](const std::string& role, const Vec3& pivot, const Vec3& toward) {
        if (rig.skeleton.findRole(role) >= 0) return -1;
        const Mat3 axes = toModel.linear();
        rig.skeleton.joints.push_back({.name = faceJointName(rig.skeleton, role),
                                       .parent = rig.skeleton.findRole("head"),
                                       .position = toModel * pivot,
                                       .orientation = frameAlong(axes * (toward - pivot), axes * -Vec3::UnitY()),
                                       .role = role});
        record.joints.push_back(role);
        return rig.skeleton.size() - 1;
    };
    const Vec3 chin(0, face.landmarks[Chin].y(), face.landmarks[Chin].z());
    const int jaw = record.mouth ? addJoint("jaw", transfer.jawPivot(), chin) : -1;
    std::array<int, 2> eyes{-1, -1};
    for (int side = 0; side < 2 && record.eyes && face.eyes[0].round && face.eyes[1].round; ++side)
        eyes[side] =
            addJoint(side == 0 ? "eye_l" : "eye_r", face.eyes[side].pivot, face.eyes[side].pivot + Vec3::UnitZ());
    if (record.joints.empty()) return rig;

    std::vector<int> firsts{0};
    for (const Mesh& mesh : rig.scene->meshes) firsts.push_back(firsts.back() + countOf(mesh.positions));
    Weights weights = *rig.weights;
    auto painted = rig.painted ? *rig.painted : std::vector<std::uint8_t>(firsts.back());
    for (const auto& [mesh, own, place] : mask.sources) {
        const Organ organ = mask.organs[place];
        const bool ofEye = organ == Organ::LeftEye || organ == Organ::RightEye;
        const int vertex = firsts[mesh] + own, joint = ofEye ? eyes[organ == Organ::RightEye] : jaw;
        const float share = ofEye ? 1 : transfer.jawShareOf(mask.ties[place]);
        painted[vertex] |= mask.mesh.positions[place].y() > chin.y();
        if (joint < 0 || share < 0.02f) continue;
        std::vector<Influence> row{{joint, share}};
        for (const auto& [other, weight] : weights.of(vertex)) row.push_back({other, weight * (1 - share)});
        weights.set(vertex, row);
        painted[vertex] = 1;
    }
    rig.weights = std::make_shared<Weights>(std::move(weights));
    rig.painted = std::make_shared<std::vector<std::uint8_t>>(std::move(painted));
    return rig;
}

} // namespace marrow::face
