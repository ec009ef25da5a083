#include "tests/io/samples.h"

#include "core/model/deform.h"
#include "core/model/image.h"
#include "core/model/morph.h"
#include "tests/support/figures.h"

#include <fstream>

namespace marrow {
namespace {

void dressBody(Mesh& body) {
    body.name = "Body";
    body.normals = vertexNormals({body.positions, triangulated(body)});
    body.uvSets.resize(2);
    for (int vertex = 0; vertex < countOf(body.positions); ++vertex) body.splitFrom.push_back(vertex); // No seams.
    body.faceMaterials.assign(body.faceCount(), 0);
    std::vector<Vec3> belly;
    for (const Vec3& position : body.positions) {
        body.uvSets[0].emplace_back(position.x() / 2 + 0.5f, 1 - position.y() / 2);
        body.uvSets[1].emplace_back(position.z() + 0.5f, position.y() / 4);
        belly.emplace_back(0, 0, std::max(0.0f, 0.2f - (position - Vec3(0, 1.1f, 0.1f)).norm()));
    }
    body.morphTargets.push_back({"Belly", sparseOffsets(belly)});
}

Mesh hat() {
    Mesh mesh{"帽子 <b>\"#1\" 100%"};
    mesh.uvSets.resize(1);
    for (int face = 0; face < 6; ++face) {
        const Vec3 normal = Vec3::Unit(face % 3) * (face < 3 ? 1 : -1), u = Vec3::Unit((face + 1) % 3),
                   v = normal.cross(u);
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
            mesh.corners.push_back(countOf(mesh.positions));
            mesh.positions.emplace_back(Vec3(0, 1.8125f, 0) + 0.0625f * (normal + corner.x() * u + corner.y() * v));
            mesh.normals.push_back(normal);
            mesh.colours.emplace_back(0.125f * static_cast<float>(face), 0.5f, 1, 1);
            mesh.uvSets[0].emplace_back(corner / 2 + Vec2(0.5f, 0.5f));
        }
        mesh.faceEnds.push_back(countOf(mesh.corners));
        mesh.faceMaterials.push_back(1 + face % 2);
    }
    return mesh;
}

Weights weightsByDistance(const Scene& scene, const Skeleton& skeleton, int influences) {
    Weights weights(vertexCount(scene), influences);
    int vertex = 0;
    for (const Vec3& position : flattened(scene).positions) {
        std::vector<Influence> candidates;
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (skeleton.joints[joint].carriesWeight())
                candidates.push_back({joint, 1 / (1e-3f + (skeleton.joints[joint].position - position).squaredNorm())});
        weights.set(vertex++, candidates);
    }
    return weights;
}

Clip swing(const Skeleton& skeleton) {
    const auto turned = [](const Vec3& axis, float degrees) {
        return JointPose{turn(axis.normalized(), radians(degrees))};
    };
    const Track pelvis{skeleton.find("pelvis"), {0, 1}, {{}, {turn(Vec3::UnitY(), 2), {0.2f, -0.1f, 0.3f}}}};
    // The arm goes through gimbal lock and on past half a turn.
    const Track arm{skeleton.find("upperarm_l"),
                    {0, 0.25f, 0.6f, 1},
                    {{}, turned({0.1f, 1, 0}, 90), turned({0.2f, 1, 0.3f}, 200), turned({1, 1, 1}, 300)}};
    const Track knee{skeleton.find("calf_r"), {0.2f, 0.9f}, {turned({1, 0, 0}, 10), turned({1, 0, 0.2f}, 130)}};
    return {"swing", {pelvis, arm, knee}, {{0, 0, {0, 0.5f, 1}, {0, 1, 0.25f}}}};
}

} // namespace

std::string checkerPng(int side) {
    Pixels pixels{side, 4, {}};
    for (int at = 0; at < 4 * side; ++at) {
        const std::uint8_t level = (at + at / side) % 2 == 0 ? 255 : 40;
        pixels.rgba.insert(pixels.rgba.end(), {level, 90, 200, 255});
    }
    return encodePng(pixels);
}

Rig dressedHumanoid(int influences) {
    auto [scene, skeleton] = capsuleHumanoid();
    dressBody(scene.meshes[0]);
    scene.meshes.push_back(hat());
    scene.images = {{"skin.png", "image/png", checkerPng()}};
    scene.materials = {
        {.name = "Skin", .baseColourMap = {0}},
        {.name = "Felt", .baseColour = {0.5f, 0.25f, 0.125f, 1}, .roughness = 0.5f},
        {.name = "Gauze", .baseColour = {1, 1, 0, 0.5f}, .metallic = 0.25f, .alphaMode = AlphaMode::Blend}};
    return {.scene = std::make_shared<Scene>(scene),
            .skeleton = skeleton,
            .weights = std::make_shared<Weights>(weightsByDistance(scene, skeleton, influences)),
            .clips = {std::make_shared<Clip>(swing(skeleton))},
            .kind = BodyKind::Humanoid};
}

std::vector<Vec3> verticesAt(const Rig& rig, const Clip& clip, float seconds) {
    std::vector<Vec3> points;
    for (int index = 0; index < countOf(rig.scene->meshes); ++index) {
        const Mesh& mesh = rig.scene->meshes[index];
        const size_t first = points.size();
        points.insert(points.end(), mesh.positions.begin(), mesh.positions.end());
        for (int target = 0; target < countOf(mesh.morphTargets); ++target) {
            float weight = mesh.morphTargets[target].weight;
            for (const MorphTrack& track : clip.morphTracks)
                if (track.mesh == index && track.target == target) weight = track.at(seconds);
            addMorph(std::span(points).subspan(first), mesh.morphTargets[target], weight);
        }
    }
    return deformed(points, *rig.weights, skinningTransforms(rig.skeleton, poseAt(clip, rig.skeleton.size(), seconds)));
}

Path Folder::put(const std::string& name, std::string_view bytes) const {
    Path path = *this / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

} // namespace marrow
