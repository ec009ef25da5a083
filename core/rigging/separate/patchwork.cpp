#include "core/rigging/separate/patchwork.h"

#include "core/geometry/backless.h"
#include "core/geometry/clusters.h"

#include <queue>

namespace marrow::separation {
namespace {

void lengthen(Patch& patch, int other, float length) {
    const auto found = std::ranges::find(patch.borders, other, &Border::patch);
    (found == patch.borders.end() ? patch.borders.emplace_back(Border{other}) : *found).length += length;
}

void gather(Patchwork& surface, const TriangleMesh& mesh) {
    std::vector<int> members(surface.patches.size());
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex) {
        Vec3& mean = surface.patches[surface.ofVertex[vertex]].position;
        mean += (mesh.positions[vertex] - mean) / static_cast<float>(++members[surface.ofVertex[vertex]]);
    }
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const Triangle& corners = mesh.triangles[triangle];
        const Vec3 normal = mesh.areaNormal(triangle) / 6;
        const float area = normal.norm();
        for (int corner = 0; corner < 3; ++corner) {
            const int a = corners[corner], b = corners[(corner + 1) % 3], c = corners[(corner + 2) % 3];
            const int here = surface.ofVertex[a], there = surface.ofVertex[b];
            surface.patches[here].normal += normal;
            surface.patches[here].area += area;
            if (here == there) continue;
            // From the middle of the edge to that of the triangle.
            const float length = (mesh.positions[a] + mesh.positions[b] - 2 * mesh.positions[c]).norm() / 6;
            lengthen(surface.patches[here], there, length);
            lengthen(surface.patches[there], here, length);
        }
    }
}

/// Each piece as a whole first, since the volume says nothing of what is hidden, such as the lids of a cut.
void turnOutward(Patchwork& surface, const Volume& volume) {
    const auto outwardness = [&](const Patch& patch) {
        const Vec3 step = volume.cell * patch.normal;
        const float ahead = volume.distance(patch.position + step), behind = volume.distance(patch.position - step);
        return std::max(ahead, behind) > 0 ? (ahead - behind) / volume.cell : 0;
    };
    std::vector<float> votes(surface.pieceCount);
    for (Patch& patch : surface.patches) {
        patch.normal.normalize();
        votes[patch.piece] += patch.area * outwardness(patch);
    }
    for (Patch& patch : surface.patches) {
        if (votes[patch.piece] < 0) patch.normal = -patch.normal;
        if (outwardness(patch) < -1) patch.normal = -patch.normal;
    }
}

void priceBorders(Patchwork& surface) {
    std::vector<Vec3> normals; // Smoothed, so that a scanner's noise makes no creases.
    for (const Patch& patch : surface.patches) {
        Vec3 sum = 2 * patch.area * patch.normal;
        for (const Border& border : patch.borders) {
            const Patch& other = surface.patches[border.patch];
            if ((other.position - patch.position).norm() < 0.012f * surface.size) sum += other.area * other.normal;
        }
        normals.push_back(sum.normalized());
    }
    for (int index = 0; index < surface.count(); ++index)
        for (Border& border : surface.patches[index].borders) {
            const Vec3 span = (surface.patches[border.patch].position - surface.patches[index].position) / surface.size;
            const float curvature = (normals[border.patch] - normals[index]).dot(span) / (span.squaredNorm() + 4e-6f);
            border.cost = border.length * (0.12f + 0.88f * std::exp(0.035f * std::min(curvature, 0.0f)));
        }
}

} // namespace

Patchwork patchworkOf(const TriangleMesh& mesh, const Volume& volume, float size) {
    Pieces clusters = clustersOf(mesh, 0.007f * size);
    Patchwork surface{std::vector<Patch>(clusters.count), std::move(clusters.ofVertex), 0, size};
    gather(surface, mesh);
    const Pieces pieces = regionsOf(surface, std::vector<char>(surface.patches.size()));
    surface.pieceCount = pieces.count;
    for (int index = 0; index < surface.count(); ++index) surface.patches[index].piece = pieces.ofVertex[index];
    turnOutward(surface, volume);
    if (isBackless(volume, size))
        for (Patch& patch : surface.patches) patch.normal.setZero();
    priceBorders(surface);
    return surface;
}

Pieces regionsOf(const Patchwork& surface, std::span<const char> sides) {
    Pieces regions{std::vector<int>(surface.patches.size(), -1)};
    std::vector<int> open;
    for (int seed = 0; seed < surface.count(); ++seed) {
        if (regions.ofVertex[seed] >= 0) continue;
        regions.ofVertex[seed] = regions.count;
        for (open = {seed}; !open.empty();) {
            const int patch = open.back();
            open.pop_back();
            for (const Border& border : surface.patches[patch].borders)
                if (regions.ofVertex[border.patch] < 0 && sides[border.patch] == sides[seed]) {
                    regions.ofVertex[border.patch] = regions.count;
                    open.push_back(border.patch);
                }
        }
        ++regions.count;
    }
    return regions;
}

std::vector<float> distancesToDivide(const Patchwork& surface, std::span<const char> sides) {
    std::vector<float> distances(surface.patches.size(), std::numeric_limits<float>::infinity());
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](int patch, float distance) {
        if (distance < distances[patch]) open.emplace(distances[patch] = distance, patch);
    };
    const auto apart = [&](int a, int b) { return (surface.patches[a].position - surface.patches[b].position).norm(); };
    for (int patch = 0; patch < surface.count(); ++patch)
        for (const Border& border : surface.patches[patch].borders)
            if (sides[border.patch] != sides[patch]) offer(patch, apart(patch, border.patch) / 2);
    while (!open.empty()) {
        const auto [distance, patch] = open.top();
        open.pop();
        if (distance > distances[patch]) continue;
        for (const Border& border : surface.patches[patch].borders)
            offer(border.patch, distance + apart(patch, border.patch));
    }
    return distances;
}

} // namespace marrow::separation
