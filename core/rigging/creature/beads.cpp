#include "core/rigging/creature/beads.h"

namespace marrow::creature {
namespace {

/// Inward from the skin, for as long as the flesh deepens by half of each step.
Vec3 coreUnder(const Body& body, Vec3 point) {
    const float least = body.volume.cell / 2;
    float depth = body.depth(point), step = 2 * least;
    for (int round = 0; round < 24 && step >= least; ++round) {
        const Vec3 next = point - step * body.volume.gradient(point).normalized();
        const float deeper = body.depth(next);
        if (deeper - depth < step / 2) {
            step /= 2;
            continue;
        }
        point = next, depth = deeper;
        step = std::max(step, depth / 2);
    }
    return point;
}

Bead beadOver(const Body& body, const std::vector<Vec3i>& patch) {
    const Volume& volume = body.volume;
    Vec3 skin = Vec3::Zero();
    for (const Vec3i& at : patch) skin += volume.centre(at) / countOf(patch);
    skin -= volume.distance(skin) * volume.gradient(skin);
    return {skin, coreUnder(body, skin), static_cast<float>(patch.size()) * volume.cell * volume.cell};
}

} // namespace

Beads beadsOf(const Body& body) {
    constexpr int elsewhere = -2, waiting = -1;
    const Volume& volume = body.volume;
    std::vector<int> owner(volume.distances.size(), elsewhere);
    std::vector<Vec3i> skin;
    for (int z = 1; z + 1 < volume.size.z(); ++z)
        for (int y = 1; y + 1 < volume.size.y(); ++y)
            for (int x = 1; x + 1 < volume.size.x(); ++x)
                if (const int cell = volume.index({x, y, z}); std::abs(volume.distances[cell]) < 0.7f * volume.cell)
                    owner[cell] = waiting, skin.emplace_back(x, y, z);
    if (skin.empty()) return {{Bead{.area = 1}}};

    // A patch is a connected piece of the skin within one block, so legs that pass through the same block stay apart.
    const int block = std::max(2, static_cast<int>(std::lround(std::sqrt(static_cast<float>(skin.size()) / 1300))));
    Beads found;
    for (const Vec3i& seed : skin) {
        if (owner[volume.index(seed)] != waiting) continue;
        const int bead = owner[volume.index(seed)] = countOf(found.beads);
        const Eigen::AlignedBox3i own(seed / block * block, seed / block * block + Vec3i::Constant(block - 1));
        std::vector<Vec3i> patch{seed};
        std::vector<int> touched;
        for (size_t next = 0; next < patch.size(); ++next)
            for (int code = 0; code < 27; ++code) {
                const Vec3i at = patch[next] + Vec3i(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1);
                int& other = owner[volume.index(at)];
                if (other == waiting && own.contains(at)) other = bead, patch.push_back(at);
                if (other >= 0 && other != bead && std::ranges::count(touched, other) == 0) touched.push_back(other);
            }
        for (const int other : touched) found.links.push_back({other, bead});
        found.beads.push_back(beadOver(body, patch));
    }
    return found;
}

} // namespace marrow::creature
