#include "bench/networks.h"
#include "bench/skin/commands.h"
#include "core/base/parallel.h"
#include "core/geometry/weld.h"
#include "core/io/read.h"
#include "core/model/scene_shape.h"
#include "core/rigging/skin/bind.h"

#include <chrono>
#include <ctime>

namespace marrow {
namespace {

/// Every triangle cut in four.
TriangleMesh subdivided(const TriangleMesh& mesh) {
    TriangleMesh finer{mesh.positions};
    for (const auto& [a, b, c] : mesh.triangles) {
        const int first = countOf(finer.positions);
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)})
            finer.positions.emplace_back(0.5f * (mesh.positions[from] + mesh.positions[to]));
        finer.triangles.insert(
            finer.triangles.end(),
            {{a, first, first + 2}, {b, first + 1, first}, {c, first + 2, first + 1}, {first, first + 1, first + 2}});
    }
    return weld(finer).mesh;
}

template <class Work>
auto timed(const char* name, const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu = std::clock();
    auto result = work();
    std::printf("  %-28s %6.3f s, %6.3f s of CPU\n", name,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC);
    return result;
}

void measure(const TriangleMesh& mesh, const Skeleton& skeleton) {
    std::printf("%zu triangles, %d joints, %d threads\n", mesh.triangles.size(), skeleton.size(), threadCount());
    const Scene scene = sceneOf(mesh, "mesh");
    const Shape shape = timed("shape (shared with rigging)", [&] { return orExit(buildShape(scene)); });
    const Binder binder = timed("binding: once per mesh", [&] { return Binder(scene, shape); });
    timed("binding: per skeleton", [&] { return orExit(binder.bind(networks, skeleton)); });
}

} // namespace

int measureSpeed(const Path& data) {
    const Rig rig = orExit(readRig(data / "characters/humanoid/makehuman_male_muscular.glb"));
    TriangleMesh mesh = weld(flattened(*rig.scene)).mesh;
    measure(simplified(mesh, 20'000), rig.skeleton);
    for (mesh = simplified(subdivided(mesh), 31'500); mesh.triangles.size() < 1'000'000;) mesh = subdivided(mesh);
    measure(mesh, rig.skeleton);
    return 0;
}

} // namespace marrow
