#include "bench/skin/commands.h"
#include "core/geometry/point_index.h"
#include "core/geometry/primitives.h"
#include "core/io/read.h"
#include "core/model/deform.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/diffusion.h"
#include "core/rigging/skin/features.h"

#include <numeric>

namespace marrow {
namespace {

constexpr int samplesPerVariant = 700;

/// One vertex, as train.py reads it. A target of -1 marks a slot without a candidate.
struct Sample {
    std::array<Features::Row, Reach::most> features{};
    std::array<float, Reach::most> targets{};
};

/// A mesh that is ready for sampling under several skeletons.
struct Body {
    SkinSurface surface;
    std::vector<int> order;
    std::vector<int> sceneVertex; ///< For each vertex of the surface.

    explicit Body(const Scene& scene)
        : surface(skinSurfaceOf(orExit(buildShape(scene)))), order(eliminationOrder(surface)) {
        const PointIndex index(flattened(scene).positions);
        for (const Vec3& point : surface.mesh.positions) sceneVertex.push_back(index.nearest(point));
    }
};

void addSamples(const Body& body, const Skeleton& skeleton, const Weights& weights, Random& random,
                std::vector<Sample>& samples) {
    const auto bones = inferBones(skeleton, body.surface.volume, body.surface.size);
    const Reach reach = reachOf(body.surface, bones);
    const Features features(body.surface, body.order, bones, reach);
    // Half are drawn by area, or faces and fingers, with their many vertices, would teach the network alone.
    std::vector<float> areaUpTo = body.surface.areas;
    std::partial_sum(areaUpTo.begin(), areaUpTo.end(), areaUpTo.begin());
    for (int drawn = 0; drawn < samplesPerVariant; ++drawn) {
        const int vertex =
            drawn % 2 == 0 ? random.below(countOf(areaUpTo))
                           : static_cast<int>(std::ranges::lower_bound(areaUpTo, random.uniform(0, areaUpTo.back())) -
                                              areaUpTo.begin());
        Sample& sample = samples.emplace_back();
        features.describe(vertex, sample.features);
        sample.targets.fill(-1);
        for (int slot = 0; slot < reach.slots; ++slot)
            sample.targets[slot] = weights.of(body.sceneVertex[vertex], bones[reach.of(vertex)[slot].bone].joint);
    }
}

/// A coarser rig: some joints go, and their parents take their weight. Half such rigs also lose their joints' axes.
std::pair<Skeleton, Weights> thinnedRig(const Skeleton& skeleton, const Weights& weights, Random& random) {
    const bool bareAxes = random.chance(0.5f);
    Skeleton thinned;
    std::vector<int> newIndex;
    for (Joint joint : skeleton.joints) {
        if (joint.parent >= 0) joint.parent = newIndex[joint.parent];
        if (bareAxes) joint.orientation = Quat::Identity();
        const bool dropped =
            joint.parent >= 0 && thinned.joints[joint.parent].kind == JointKind::Deform && random.chance(0.12f);
        newIndex.push_back(dropped ? joint.parent : thinned.size());
        if (!dropped) thinned.joints.push_back(joint);
    }
    return {thinned, remapped(weights, newIndex)};
}

/// The character posed a little and stretched.
std::pair<Scene, Skeleton> reshaped(const Rig& rig, Random& random) {
    const Pose pose = randomPose(rig.skeleton, random, 0.6f);
    const Vec3 stretch{random.logUniform(0.7f, 1.4f), random.logUniform(0.7f, 1.4f), random.logUniform(0.7f, 1.4f)};
    TriangleMesh mesh = flattened(*rig.scene);
    mesh.positions =
        deformed(mesh.positions, *rig.weights, skinningTransforms(rig.skeleton, pose), Skinning::DualQuaternion);
    for (Vec3& point : mesh.positions) point = point.cwiseProduct(stretch);
    Skeleton skeleton = posed(rig.skeleton, pose);
    for (Joint& joint : skeleton.joints) {
        const Vec3 along = joint.orientation * Vec3::UnitY();
        joint.position = joint.position.cwiseProduct(stretch);
        joint.orientation = rotationBetween(along, along.cwiseProduct(stretch)) * joint.orientation;
    }
    return {sceneOf(mesh, "reshaped"), skeleton};
}

/// One block or capsule round a bone, about as thick as `radius`.
TriangleMesh machinePart(const Bone& bone, float radius, Random& random) {
    const float length = bone.length();
    const float from = radius * random.uniform(-0.6f, 0.1f),
                to = std::max(length + radius * random.uniform(-0.2f, 0.4f), from + 0.3f * radius);
    const Vec3 half = radius * Vec3(random.uniform(0.5f, 1.1f), 0, random.uniform(0.5f, 1.1f));
    TriangleMesh part = random.chance(0.6f)
                            ? boxMesh({Vec3(0, from, 0) - half, Vec3(0, to, 0) + half}, 1 + random.below(4))
                            : capsuleMesh({0, 0.15f * length, 0}, {0, 0.85f * length, 0}, half.x(), half.z(), 10, 3);
    const Quat frame = frameAlong(bone.tail - bone.head, Vec3::UnitZ());
    for (Vec3& point : part.positions) point = bone.head + frame * point;
    return part;
}

/// A machine of loose, rigid parts on the character's skeleton.
Rig machineOf(const Rig& rig, Random& random) {
    const Shape shape = orExit(buildShape(*rig.scene));
    const auto points = flattened(*rig.scene).positions;
    TriangleMesh mesh;
    Weights weights(0, 1);
    for (const Bone& bone : inferBones(rig.skeleton, shape.volume, shape.longestSide())) {
        float radius = 0, count = 0;
        for (int vertex = 0; vertex < countOf(points); ++vertex) {
            if (rig.weights->of(vertex)[0].joint != bone.joint) continue;
            radius += (bone.nearestOnShaft(points[vertex]) - points[vertex]).norm();
            ++count;
        }
        if (count < 4) continue;
        append(mesh, machinePart(bone, radius / count, random));
        weights.influences.resize(mesh.positions.size(), {bone.joint, 1});
    }
    return {std::make_shared<Scene>(sceneOf(mesh, "machine")), rig.skeleton, std::make_shared<Weights>(weights)};
}

/// The first variant is always the character as it is.
std::vector<Sample> samplesOf(const Rig& rig, Random& random) {
    std::vector<Sample> samples;
    const auto sampleBoth = [&](const Scene& scene, const Skeleton& skeleton) {
        const Body body(scene);
        addSamples(body, skeleton, *rig.weights, random, samples);
        const auto [coarse, coarseWeights] = thinnedRig(skeleton, *rig.weights, random);
        addSamples(body, coarse, coarseWeights, random, samples);
    };
    sampleBoth(*rig.scene, rig.skeleton);
    const auto [scene, skeleton] = reshaped(rig, random);
    sampleBoth(scene, skeleton);
    return samples;
}

} // namespace

int writeSamples(const Path& data, const Path& generated, const Path& out) {
    auto files = riggedCharacters(data);
    std::erase_if(files, [](const Path& file) { return splitOf(file) != Split::Training; });
    for (const Path& file : modelsIn(generated)) files.push_back(file);
    std::filesystem::create_directories(out);
    for (int index = 0; index < countOf(files); ++index) {
        const Rig rig = orExit(readRig(files[index]));
        Random random(index);
        const auto write = [&](const std::string& name, const Rig& character) {
            const auto samples = samplesOf(character, random);
            orExit(writeFile(out / (name + ".samples"),
                             {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(Sample)}));
        };
        write(files[index].stem(), rig);
        if (index % 6 == 0) write("machine_" + files[index].stem().string(), machineOf(rig, random));
    }
    return 0;
}

} // namespace marrow
