#include "core/io/common/refusal.h"
#include "core/io/gltf/read_scene.h"

namespace marrow::io::gltf {
namespace {

/// One of glTF's targets, as a shape of one of ours.
struct Shape {
    int owner;
    float fullAt;
};

/// Empty unless the record fits the mesh, which another program may have changed since.
std::vector<Shape> shapesIn(const Json& record, const Mesh& mesh) {
    std::vector<Shape> shapes;
    if (!record.is_array() || record.size() != mesh.morphTargets.size()) return shapes;
    for (const Json& entry : record) {
        const int own = countOf(shapes);
        const Json& of = member(entry, "of");
        const int owner = of.is_null() ? own : indexBelow(of, own);
        const bool afterInBetween = own > 0 && shapes.back().owner != own - 1;
        if (owner == own ? afterInBetween : shapes[owner].owner != owner) return {};
        shapes.push_back({owner, numberOr(entry, "fullAt", 1)});
    }
    return shapes;
}

/// A target's weight is the sum of its shapes' shares, each times the weight at which it is whole.
void fold(Mesh& mesh, const std::vector<Shape>& shapes) {
    size_t owners = 0;
    for (size_t index = 0; index < shapes.size(); ++index) {
        MorphTarget &target = mesh.morphTargets[index], &owner = mesh.morphTargets[shapes[index].owner];
        target.weight *= target.fullAt = shapes[index].fullAt;
        if (&target == &owner) {
            ++owners;
            continue;
        }
        owner.weight += target.weight;
        owner.inBetweens.push_back({target.name, std::move(target.offsets), target.fullAt});
    }
    mesh.morphTargets.resize(owners);
}

/// A channel gives a track to each of the mesh's targets in turn, all at the same times.
void fold(Clip& clip, const std::vector<std::vector<Shape>>& shapesOfParts) {
    std::vector<MorphTrack> folded;
    size_t first = 0;
    for (MorphTrack& track : clip.morphTracks) {
        const auto& shapes = shapesOfParts[track.mesh];
        if (track.target == 0) first = folded.size();
        const Shape shape = shapes.empty() ? Shape{track.target, 1} : shapes[track.target];
        for (float& weight : track.weights) weight *= shape.fullAt;
        if (shape.owner == track.target)
            folded.push_back(std::move(track));
        else
            for (size_t key = 0; key < track.weights.size(); ++key)
                folded[first + shape.owner].weights[key] += track.weights[key];
    }
    clip.morphTracks = std::move(folded);
}

} // namespace

void foldInBetweens(Model& model) {
    std::vector<std::vector<Shape>> shapes;
    for (Part& part : model.parts) {
        Json properties = carried(part.mesh.extras.properties);
        if (shapes.emplace_back(shapesIn(member(properties, "inBetweens"), part.mesh)).empty()) continue;
        fold(part.mesh, shapes.back());
        properties.erase("inBetweens");
        part.mesh.extras.properties = textOf(properties);
    }
    for (Clip& clip : model.clips) fold(clip, shapes);
}

} // namespace marrow::io::gltf
