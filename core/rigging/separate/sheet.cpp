#include "core/rigging/separate/sheet.h"

namespace marrow::separation {

Sheet::Sheet(TriangleMesh disc) : mesh_(std::move(disc)) {
    for (int index = 0; index < countOf(mesh_.triangles); ++index) put(index, mesh_.triangles[index]);
}

void Sheet::evenOut() {
    const std::vector<Vec3>& at = mesh_.positions;
    const auto cosineAt = [&](int apex, int a, int b) {
        return (at[a] - at[apex]).normalized().dot((at[b] - at[apex]).normalized());
    };
    for (int pass = 0, flips = 1; pass < 12 && flips > 0; ++pass) {
        flips = 0;
        for (const auto& [from, to] : edges()) {
            const auto wings = wingsOf(from, to);
            if (!wings) continue;
            const auto [a, b, c, d, left, right] = *wings;
            const bool joined = c == d || triangleAt_.contains({c, d}) || triangleAt_.contains({d, c});
            if (joined || cosineAt(c, a, b) + cosineAt(d, a, b) >= -1e-3f) continue;
            drop(a, b);
            put(left, {a, d, c});
            put(right, {b, c, d});
            ++flips;
        }
    }
}

bool Sheet::splitEdgesOver(float longest) {
    std::vector<Vec3>& at = mesh_.positions;
    const size_t before = at.size();
    for (const auto& [from, to] : edges()) {
        const auto wings = (at[from] - at[to]).norm() > longest ? wingsOf(from, to) : std::nullopt;
        if (!wings) continue;
        const auto [a, b, c, d, left, right] = *wings;
        const int middle = countOf(at), added = countOf(mesh_.triangles);
        const Vec3 halfway = (at[a] + at[b]) / 2;
        at.push_back(halfway);
        mesh_.triangles.resize(added + 2);
        drop(a, b);
        put(left, {a, middle, c});
        put(right, {b, middle, d});
        put(added, {middle, b, c});
        put(added + 1, {middle, a, d});
    }
    return at.size() > before;
}

void Sheet::relaxFrom(int first) {
    std::vector<Vec3>& at = mesh_.positions;
    for (int pass = 0; pass < 4; ++pass)
        for (int vertex = first; vertex < countOf(at); ++vertex) {
            Vec3 pull = Vec3::Zero();
            float total = 0;
            for (auto edge = triangleAt_.lower_bound({vertex, 0});
                 edge != triangleAt_.end() && edge->first.first == vertex; ++edge) {
                const auto [a, b, c] = mesh_.triangles[edge->second];
                const float area = (at[b] - at[a]).cross(at[c] - at[a]).norm();
                pull += ((at[a] - at[vertex]) + (at[b] - at[vertex]) + (at[c] - at[vertex])) * (area / 2);
                total += area;
            }
            if (total > 0) at[vertex] += pull / total;
        }
}

std::vector<std::pair<int, int>> Sheet::edges() const {
    std::vector<std::pair<int, int>> found;
    for (const auto& [edge, triangle] : triangleAt_)
        if (edge.first < edge.second) found.push_back(edge);
    return found;
}

std::optional<Sheet::Wings> Sheet::wingsOf(int a, int b) const {
    const auto left = triangleAt_.find({a, b}), right = triangleAt_.find({b, a});
    if (left == triangleAt_.end() || right == triangleAt_.end()) return std::nullopt;
    const auto apexOf = [&](int index) {
        const Triangle& corners = mesh_.triangles[index];
        return corners[0] + corners[1] + corners[2] - a - b;
    };
    return Wings{a, b, apexOf(left->second), apexOf(right->second), left->second, right->second};
}

void Sheet::put(int index, const Triangle& triangle) {
    mesh_.triangles[index] = triangle;
    for (int corner = 0; corner < 3; ++corner) triangleAt_[{triangle[corner], triangle[(corner + 1) % 3]}] = index;
}

void Sheet::drop(int a, int b) {
    triangleAt_.erase({a, b});
    triangleAt_.erase({b, a});
}

} // namespace marrow::separation
