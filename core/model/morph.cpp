#include "core/model/morph.h"

#include <numeric>

namespace marrow {
namespace {

/// Where `vertex` is in the offsets' arrays, or -1.
int placeOf(const Offsets& offsets, int vertex) {
    const auto found = std::ranges::lower_bound(offsets.vertices, vertex);
    return found == offsets.vertices.end() || *found != vertex ? -1
                                                               : static_cast<int>(found - offsets.vertices.begin());
}

template <class T>
void appendBlend(std::vector<T>& values, std::span<const VertexShare> blend) {
    if (values.empty()) return;
    T sum = T::Zero();
    for (const auto& [vertex, share] : blend) sum += share * values[vertex];
    values.push_back(sum);
}

void appendBlend(Offsets& offsets, std::span<const VertexShare> blend, int added) {
    std::vector<VertexShare> places;
    for (const auto& [vertex, share] : blend)
        if (const int place = placeOf(offsets, vertex); place >= 0) places.push_back({place, share});
    if (places.empty()) return;
    offsets.vertices.push_back(added);
    for (auto* values : {&offsets.positions, &offsets.normals, &offsets.tangents}) appendBlend(*values, places);
}

void appendBlend(Attribute& attribute, std::span<const VertexShare> blend) {
    const size_t width = attribute.width;
    for (size_t column = 0; column < width; ++column) {
        float sum = 0;
        for (const auto& [vertex, share] : blend) sum += share * attribute.values[vertex * width + column];
        attribute.values.push_back(sum);
    }
}

/// Opposite directions blend to nothing, and then the strongest stands.
Vec3 unitOr(const Vec3& direction, const Vec3& otherwise) {
    return direction.isZero(1e-6f) ? otherwise : direction.normalized();
}

} // namespace

Offsets sparseOffsets(std::span<const Vec3> positions, std::span<const Vec3> normals, std::span<const Vec3> tangents) {
    Offsets offsets;
    for (int vertex = 0; vertex < countOf(positions); ++vertex) {
        const auto changes = [&](std::span<const Vec3> values) { return !values.empty() && !values[vertex].isZero(0); };
        if (!changes(positions) && !changes(normals) && !changes(tangents)) continue;
        offsets.vertices.push_back(vertex);
        offsets.positions.push_back(positions[vertex]);
        if (!normals.empty()) offsets.normals.push_back(normals[vertex]);
        if (!tangents.empty()) offsets.tangents.push_back(tangents[vertex]);
    }
    return offsets;
}

void sortOffsets(Offsets& offsets) {
    if (std::ranges::adjacent_find(offsets.vertices, std::greater_equal{}) == offsets.vertices.end()) return;
    std::vector<int> order(offsets.vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return offsets.vertices[place]; });
    Offsets sorted;
    for (size_t rank = 0; rank < order.size(); ++rank) {
        const int place = order[rank];
        if (rank + 1 < order.size() && offsets.vertices[order[rank + 1]] == offsets.vertices[place]) continue;
        sorted.vertices.push_back(offsets.vertices[place]);
        sorted.positions.push_back(offsets.positions[place]);
        if (!offsets.normals.empty()) sorted.normals.push_back(offsets.normals[place]);
        if (!offsets.tangents.empty()) sorted.tangents.push_back(offsets.tangents[place]);
    }
    offsets = std::move(sorted);
}

Vec3 offsetOf(const Offsets& offsets, int vertex) {
    const int place = placeOf(offsets, vertex);
    return place < 0 ? Vec3::Zero() : offsets.positions[place];
}

void addOffsets(std::span<Vec3> points, const Offsets& offsets, float share) {
    if (share == 0) return;
    for (size_t place = 0; place < offsets.vertices.size(); ++place)
        points[offsets.vertices[place]] += share * offsets.positions[place];
}

std::vector<Offsets*> shapesOf(MorphTarget& target) {
    std::vector<Offsets*> shapes;
    for (InBetween& between : target.inBetweens) shapes.push_back(&between.offsets);
    shapes.push_back(&target.offsets);
    return shapes;
}

std::vector<const Offsets*> shapesOf(const MorphTarget& target) {
    const auto shapes = shapesOf(const_cast<MorphTarget&>(target));
    return {shapes.begin(), shapes.end()};
}

std::vector<float> shapeShares(const MorphTarget& target, float weight) {
    // The weights at which each shape is whole, with the mesh's own shape as -1 among them.
    std::vector<std::pair<float, int>> stops{{0.0f, -1}, {target.fullAt, countOf(target.inBetweens)}};
    for (int shape = 0; shape < countOf(target.inBetweens); ++shape)
        stops.emplace_back(target.inBetweens[shape].fullAt, shape);
    std::ranges::sort(stops);
    size_t upper = 1;
    while (upper + 1 < stops.size() && weight > stops[upper].first) ++upper;
    const auto [from, before] = stops[upper - 1];
    const auto [to, after] = stops[upper];
    const float along = to > from ? (weight - from) / (to - from) : 1;
    std::vector<float> shares(target.inBetweens.size() + 1);
    if (before >= 0) shares[before] = 1 - along;
    if (after >= 0) shares[after] = along;
    return shares;
}

void addMorph(std::span<Vec3> points, const MorphTarget& target, float weight) {
    if (weight == 0) return;
    const auto shapes = shapesOf(target);
    const auto shares = shapeShares(target, weight);
    for (size_t shape = 0; shape < shapes.size(); ++shape) addOffsets(points, *shapes[shape], shares[shape]);
}

int appendVertex(Mesh& mesh, std::span<const VertexShare> blend) {
    const int added = countOf(mesh.positions);
    const int strongest = std::ranges::max(blend, {}, &VertexShare::share).vertex;
    if (countOf(mesh.splitFrom) == added) mesh.splitFrom.push_back(added);
    appendBlend(mesh.positions, blend);
    appendBlend(mesh.normals, blend);
    appendBlend(mesh.tangents, blend);
    appendBlend(mesh.colours, blend);
    for (auto& colours : mesh.moreColours) appendBlend(colours, blend);
    for (auto& uvs : mesh.uvSets) appendBlend(uvs, blend);
    const VertexShare alone{strongest, 1};
    for (Attribute& attribute : mesh.attributes) appendBlend(attribute, attribute.whole ? std::span(&alone, 1) : blend);
    for (MorphTarget& target : mesh.morphTargets) {
        appendBlend(target.offsets, blend, added);
        for (InBetween& between : target.inBetweens) appendBlend(between.offsets, blend, added);
    }
    if (blend.size() == 1) return added;
    if (!mesh.normals.empty()) mesh.normals[added] = unitOr(mesh.normals[added], mesh.normals[strongest]);
    if (!mesh.tangents.empty()) {
        Vec4& tangent = mesh.tangents[added];
        tangent.head<3>() = unitOr(tangent.head<3>(), mesh.tangents[strongest].head<3>());
        tangent.w() = mesh.tangents[strongest].w();
    }
    return added;
}

} // namespace marrow
