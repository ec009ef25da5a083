// bench-speed CHARACTER TRIANGLES OUT.ply: the character as a binary PLY of about that many triangles, for speed.py.

#include "core/geometry/weld.h"
#include "core/io/read.h"

#include <cstdio>
#include <unordered_map>

using namespace marrow;

namespace {

/// Every triangle cut into four.
TriangleMesh subdivided(const TriangleMesh& mesh) {
    TriangleMesh finer{mesh.positions, {}};
    std::unordered_map<std::uint64_t, int> middles(2 * mesh.triangles.size());
    const auto middle = [&](int a, int b) {
        const std::uint64_t edge = static_cast<std::uint64_t>(std::min(a, b)) << 32 | std::max(a, b);
        const auto [entry, isNew] = middles.try_emplace(edge, countOf(finer.positions));
        if (isNew) finer.positions.emplace_back((mesh.positions[a] + mesh.positions[b]) / 2);
        return entry->second;
    };
    for (const auto& [a, b, c] : mesh.triangles) {
        const int ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
        finer.triangles.insert(finer.triangles.end(), {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
    }
    return finer;
}

TriangleMesh withTriangles(const TriangleMesh& mesh, int triangles) {
    if (triangles <= countOf(mesh.triangles)) return withoutLooseVertices(simplified(mesh, triangles));
    return subdivided(withTriangles(mesh, triangles / 4));
}

std::string plyOf(const TriangleMesh& mesh) {
    std::string bytes =
        "ply\nformat binary_little_endian 1.0\nelement vertex " + std::to_string(mesh.positions.size()) +
        "\nproperty float x\nproperty float y\nproperty float z\nelement face " +
        std::to_string(mesh.triangles.size()) + "\nproperty list uchar int vertex_indices\nend_header\n";
    bytes.append(reinterpret_cast<const char*>(mesh.positions.data()), mesh.positions.size() * sizeof(Vec3));
    for (const Triangle& triangle : mesh.triangles)
        bytes.append(1, 3).append(reinterpret_cast<const char*>(triangle.data()), sizeof triangle);
    return bytes;
}

int fail(const std::string& words) {
    std::fprintf(stderr, "%s\n", words.c_str());
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4) return fail("Usage: bench-speed CHARACTER TRIANGLES OUT.ply");
    const auto rig = readRig(argv[1]);
    if (!rig) return fail(rig.error().message.text());
    const Status written =
        writeFile(argv[3], plyOf(withTriangles(weld(flattened(*rig->scene)).mesh, std::atoi(argv[2]))));
    return written ? 0 : fail(written.error().message.text());
}
