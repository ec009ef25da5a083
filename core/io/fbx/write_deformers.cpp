#include "core/io/fbx/control_points.h"
#include "core/io/fbx/writer.h"
#include "core/model/morph.h"

namespace marrow::io::fbx {
namespace {

/// The points that any of a target's shapes moves, in order.
std::vector<int> movedPoints(const std::vector<const Offsets*>& shapes, const ControlPoints& points) {
    std::vector<int> moved;
    for (const Offsets* shape : shapes)
        for (const int vertex : shape->vertices)
            if (points.vertexOf[points.pointOf[vertex]] == vertex) moved.push_back(points.pointOf[vertex]);
    std::ranges::sort(moved);
    moved.erase(std::unique(moved.begin(), moved.end()), moved.end());
    return moved;
}

/// Puts up to `count` points that do not move before the others.
void leadWithStillPoints(std::vector<int>& moved, size_t count, const ControlPoints& points) {
    std::vector<int> still;
    for (int point = 0; point < countOf(points.vertexOf) && still.size() < count; ++point)
        if (!std::ranges::binary_search(moved, point)) still.push_back(point);
    moved.insert(moved.begin(), still.begin(), still.end());
}

Id writeShape(Writer& out, const std::string& name, const Offsets& offsets, const std::vector<int>& listed,
              const ControlPoints& points, double scale) {
    const auto writeVectors = [&](const char* record, const std::vector<Vec3>& vectors, double factor) {
        out.array<double>(record, 3 * listed.size(), [&](const auto& put) {
            for (const int point : listed) {
                const auto found = std::ranges::lower_bound(offsets.vertices, points.vertexOf[point]);
                const bool moves =
                    !vectors.empty() && found != offsets.vertices.end() && *found == points.vertexOf[point];
                for (int axis = 0; axis < 3; ++axis)
                    put(moves ? vectors[found - offsets.vertices.begin()][axis] * factor : 0);
            }
        });
    };
    return out.object("Geometry", name, "Geometry", "Shape", [&] {
        out.record("Version", {100});
        out.array<int>("Indexes", listed);
        writeVectors("Vertices", offsets.positions, scale);
        writeVectors("Normals", offsets.normals, 1);
    });
}

Id writeChannel(Writer& out, const MorphTarget& target, const ControlPoints& points, double scale) {
    const auto shapes = shapesOf(target);
    std::vector<int> listed = movedPoints(shapes, points);
    std::vector<double> fullAt;
    for (const InBetween& between : target.inBetweens) fullAt.push_back(100.0 * between.fullAt);
    fullAt.push_back(100.0 * target.fullAt);
    if (shapes.size() > 1) {
        // Blender before 4 takes these for a mask over each shape's points, and fails on the whole file unless there is
        // one for each. Other readers pass over those that they do not need.
        leadWithStillPoints(listed, shapes.size(), points);
        fullAt.resize(std::max(fullAt.size(), listed.size()), 100);
    } else if (listed.empty()) {
        leadWithStillPoints(listed, 1, points); // Readers drop a shape without points.
    }
    const Id channel = out.object("Deformer", target.name, "SubDeformer", "BlendShapeChannel", [&] {
        out.record("Version", {100});
        out.record("Properties70", {}, [&] { out.property("DeformPercent", "Number", "A", {100.0 * target.weight}); });
        out.record("DeformPercent", {100.0 * target.weight});
        out.array<double>("FullWeights", fullAt);
    });
    for (size_t at = 0; at < shapes.size(); ++at) {
        const std::string& name = at < target.inBetweens.size() ? target.inBetweens[at].name : target.name;
        const std::string named = name.empty() ? target.name + "_" + std::to_string(at + 1) : name;
        out.connect(writeShape(out, named, *shapes[at], listed, points, scale), channel);
    }
    return channel;
}

} // namespace

Id writeSkin(Writer& out, const Rig& rig, const ControlPoints& points, int firstVertex, Written& written) {
    struct Cluster {
        std::vector<int> members;
        std::vector<float> shares;
    };
    std::map<int, Cluster> clusters;
    // Readers take the bind pose from the clusters, so the first skin has one for every bone, even an empty one.
    if (!std::exchange(written.hasSkin, true))
        for (const Branch& branch : written.tree.branches)
            if (branch.isBone && branch.joint >= 0) clusters[branch.joint];
    for (int point = 0; point < countOf(points.vertexOf); ++point) {
        for (const auto& [joint, weight] : rig.weights->of(firstVertex + points.vertexOf[point])) {
            if (weight == 0) break;
            Cluster& cluster = clusters[joint];
            cluster.members.push_back(point);
            cluster.shares.push_back(weight);
        }
    }
    const Id skin = out.object("Deformer", "Skin", "Deformer", "Skin", [&] {
        out.record("Version", {101});
        out.record("Link_DeformAcuracy", {50.0});
    });
    for (const auto& entry : clusters) {
        const int index = written.tree.ofJoint[entry.first];
        const Branch& bone = written.tree.branches[index];
        const Id cluster = out.object("Deformer", bone.name, "SubDeformer", "Cluster", [&] {
            out.record("Version", {100});
            out.record("UserData", {"", ""});
            if (!entry.second.members.empty()) {
                out.array<int>("Indexes", entry.second.members);
                out.array<double>("Weights", entry.second.shares);
            }
            writeMatrix(out, "Transform", bone.frame.inverse(), written.scale);
            writeMatrix(out, "TransformLink", bone.frame, written.scale);
        });
        out.connect(cluster, skin);
        out.connect(written.nodes[index], cluster);
    }
    return skin;
}

std::vector<Id> writeMorphTargets(Writer& out, const Mesh& mesh, const ControlPoints& points, Id geometry,
                                  double scale) {
    std::vector<Id> channels;
    if (mesh.morphTargets.empty()) return channels;
    const Id shapes =
        out.object("Deformer", mesh.name, "Deformer", "BlendShape", [&] { out.record("Version", {100}); });
    out.connect(shapes, geometry);
    for (const MorphTarget& target : mesh.morphTargets) {
        channels.push_back(writeChannel(out, target, points, scale));
        out.connect(channels.back(), shapes);
    }
    return channels;
}

} // namespace marrow::io::fbx
