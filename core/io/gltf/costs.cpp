#include "core/io/gltf/read_scene.h"

#include <set>

namespace marrow::io::gltf {
namespace {

struct Cost {
    double vertices = 0, triangles = 0, offsets = 0, bytes = 0;
};

double countOfAccessor(const File& file, const Json& index) {
    return index.is_null() ? 0 : static_cast<double>(sizeOr(file.entry("accessors", index), "count"));
}

/// How many of a target's offsets the file spells out.
double storedOffsets(File& file, const Json& target) {
    double most = 0;
    for (const Json& index : target) {
        const Json& accessor = file.entry("accessors", index);
        const Json& stored = file.startsAsZeros(accessor) ? member(accessor, "sparse") : accessor;
        most = std::max(most, static_cast<double>(sizeOr(stored, "count")));
    }
    return most;
}

Cost costOf(File& file, const Json& mesh) {
    constexpr double attributeBytes = 16, targetBytes = sizeof(MorphTarget);
    constexpr size_t usualAttributes = 6;
    Cost cost{.bytes =
                  static_cast<double>(sizeof(Part) + mesh.dump(-1, ' ', false, Json::error_handler_t::replace).size())};
    std::set<std::string> runs, names;
    for (const Json& primitive : list(mesh, "primitives")) {
        const Json& attributes = member(primitive, "attributes");
        const double vertices = countOfAccessor(file, member(attributes, "POSITION"));
        const double corners =
            primitive.contains("indices") ? countOfAccessor(file, member(primitive, "indices")) : vertices;
        const size_t mode = sizeOr(primitive, "mode", 4);
        cost.triangles += mode < 4 ? 0 : mode == 4 ? corners / 3 : corners;
        if (!runs.insert(vertexRunOf(primitive)).second) continue;
        cost.vertices += vertices;
        for (const auto& item : attributes.items()) names.insert(item.key());
        for (const Json& target : list(primitive, "targets")) {
            cost.offsets += storedOffsets(file, target);
            cost.bytes += targetBytes;
        }
    }
    cost.bytes +=
        cost.vertices * attributeBytes * static_cast<double>(std::max(names.size(), usualAttributes) - usualAttributes);
    return cost;
}

void chargeMeshes(File& file, Budget& budget) {
    std::map<const Json*, Cost> costs;
    for (const Json& node : list(file.root(), "nodes")) {
        if (!node.contains("mesh")) continue;
        const Json& mesh = file.entry("meshes", member(node, "mesh"));
        const auto [known, isNew] = costs.try_emplace(&mesh);
        if (isNew) known->second = costOf(file, mesh);
        double copies = 1;
        for (const Json& accessor : member(extension(node, "EXT_mesh_gpu_instancing"), "attributes"))
            copies = std::max(copies, countOfAccessor(file, accessor));
        const Cost& cost = known->second;
        budget.addMesh(copies * cost.vertices, copies * cost.triangles);
        budget.addMorphOffsets(copies * cost.offsets);
        budget.addBytes(copies * (cost.bytes + 4 * sizeof(Node)));
    }
}

/// A node's translation, rotation and scale share their keys. Eight morph weights take the room of one.
void chargeClips(const File& file, Budget& budget) {
    for (const Json& animation : list(file.root(), "animations")) {
        const Json& samplers = list(animation, "samplers");
        std::map<Json, double> keysOfNodes;
        for (const Json& channel : list(animation, "channels")) {
            const Json& sampler = samplers[indexBelow(member(channel, "sampler"), samplers.size())];
            const Json& target = member(channel, "target");
            const double keys = countOfAccessor(file, member(sampler, "input"));
            if (const std::string path = textOr(target, "path"); path == "weights" || path == "pointer") {
                budget.addKeys(std::max(keys, countOfAccessor(file, member(sampler, "output")) / 8));
                continue;
            }
            double& charged = keysOfNodes[member(target, "node")];
            budget.addKeys(std::max(keys - charged, keys / 3));
            charged = std::max(charged, keys);
        }
    }
}

} // namespace

void chargeDeclared(File& file, Budget& budget) {
    // The files beside the model add to what it may hold.
    const Json& buffers = list(file.root(), "buffers");
    for (size_t index = 0; index < buffers.size(); ++index)
        if (meshoptOf(buffers[index]).is_null()) std::ignore = file.buffer(index);
    chargeMeshes(file, budget);
    chargeClips(file, budget);
    for (const Json& view : list(file.root(), "bufferViews")) {
        const Json& packing = meshoptOf(view);
        budget.addBytes(static_cast<double>(sizeOr(packing, "count")) *
                        static_cast<double>(sizeOr(packing, "byteStride")));
    }
}

} // namespace marrow::io::gltf
