#include "bench/scans/measures.h"

#include "app/measure/flaws.h"
#include "core/animation/webbing.h"
#include "core/geometry/point_index.h"
#include "core/model/deform.h"

namespace marrow {
namespace {

float posedGap(const Rig& ours, const TriangleMesh& ourMesh, const Rig& artists, const TriangleMesh& mesh) {
    std::vector<float> areas(mesh.positions.size());
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle)
        for (const int vertex : mesh.triangles[triangle]) areas[vertex] += mesh.areaNormal(triangle).norm();
    const PointIndex index(ourMesh.positions); // A file need not keep the order of vertices.
    std::vector<int> twins;
    for (const Vec3& position : mesh.positions) twins.push_back(index.nearest(position));

    const auto wanted = testPoses(artists.skeleton);
    auto found = testPoses(ours.skeleton);
    found.resize(wanted.size());
    double sum = 0, total = 0;
    for (size_t pose = 0; pose < wanted.size(); ++pose) {
        const auto right =
            deformed(mesh.positions, *artists.weights, skinningTransforms(artists.skeleton, wanted[pose]));
        const auto own = deformed(ourMesh.positions, *ours.weights, skinningTransforms(ours.skeleton, found[pose]));
        for (size_t vertex = 0; vertex < right.size(); ++vertex)
            sum += areas[vertex] * (right[vertex] - own[twins[vertex]]).norm(), total += areas[vertex];
    }
    return static_cast<float>(100 * sum / total) / boundsOf(mesh.positions).sizes().y();
}

} // namespace

ScanScore scoreOf(const Rig& ours, const Rig& artists) {
    const TriangleMesh ourMesh = flattened(*ours.scene), mesh = flattened(*artists.scene);
    const int open = cli::flawsOf(*ours.scene).openEdges;
    return {100 * webbingOf(ours).share, posedGap(ours, ourMesh, artists, mesh),
            open == 0 ? 0 : std::max(0, open - cli::flawsOf(*artists.scene).openEdges),
            ourMesh.triangles.size() > mesh.triangles.size()};
}

} // namespace marrow
