#include "core/rigging/skin/reach.h"

#include "core/base/parallel.h"

#include <utility>

namespace marrow {
namespace {

Sight sightOf(const SkinSurface& surface, int vertex, const Bone& bone) {
    const Vec3& from = surface.mesh.positions[vertex];
    const Vec3 span = bone.nearest(from) - from;
    Sight sight{span.norm()};
    const float clearance = 2e-4f * surface.size;
    if (sight.distance < 3 * clearance) return {3 * clearance, 1};
    const Vec3 direction = span / sight.distance;
    sight.facing = -direction.dot(surface.normals[vertex]);

    constexpr int steps = 4;
    for (int step = 0; step < steps; ++step) {
        const float height = surface.volume.distance(from + (static_cast<float>(step) + 0.5f) / steps * span);
        sight.outside += std::clamp(height / surface.volume.cell - 0.25f, 0.0f, 1.0f) / steps;
    }
    if (const auto hit = surface.rays.firstHit({from + clearance * direction, direction}, sight.distance - clearance)) {
        sight.crosses = true;
        // A bone that pokes just out of a thin limb still belongs to it.
        sight.leaves = surface.pieceOf[surface.mesh.triangles[hit->triangle][0]] == surface.pieceOf[vertex] &&
                       hit->distance < 0.9f * sight.distance;
    }
    return sight;
}

/// Gives sights, from memory where it can.
class Lookout {
public:
    Lookout(const SkinSurface& surface, const std::vector<Bone>& bones, const Reach* earlier)
        : surface_(surface), bones_(bones), earlier_(earlier), before_(bones.size(), -1) {
        for (int now = 0; earlier && now < countOf(bones); ++now)
            for (int then = 0; const Bone& old : earlier->bones) {
                if (old.head == bones[now].head && old.tail == bones[now].tail && old.branches == bones[now].branches)
                    before_[now] = then;
                ++then;
            }
    }

    Sight operator()(int vertex, int bone) const {
        if (before_[bone] >= 0)
            for (const auto* known : {&earlier_->seeds, &earlier_->candidates})
                for (const Candidate& old :
                     std::span(*known).subspan(static_cast<size_t>(vertex) * earlier_->slots, earlier_->slots))
                    if (old.bone == before_[bone]) return old.sight;
        return sightOf(surface_, vertex, bones_[bone]);
    }

private:
    const SkinSurface& surface_;
    const std::vector<Bone>& bones_;
    const Reach* earlier_;
    std::vector<int> before_; ///< For each bone, the earlier one that lay in just its place, or -1.
};

float costOf(const Sight& sight) {
    const float turnedAway = std::clamp(-4 * sight.facing, 0.0f, 1.0f);
    return sight.distance * (1 + std::max(5 * turnedAway, sight.leaves ? 2.0f : 0.0f) + 3 * sight.outside);
}

bool nearer(const Candidate& a, const Candidate& b) {
    return a.path != b.path ? a.path < b.path : a.bone < b.bone;
}

/// Puts an offer into a sorted row if it shortens its bone's path or beats the last. A new bone has no sight yet.
bool improve(std::span<Candidate> row, int bone, float path) {
    if (path >= row.back().path) return false;
    auto place = std::ranges::find(row, bone, &Candidate::bone);
    if (place == row.end())
        *--place = {bone, path, {}};
    else if (path < 0.999f * place->path)
        place->path = path;
    else
        return false;
    for (; place != row.begin() && nearer(*place, *(place - 1)); --place) std::iter_swap(place, place - 1);
    return true;
}

void seed(const SkinSurface& surface, const Lookout& look, const Confinement& confinement, Reach& reach) {
    const std::vector<Bone>& bones = reach.bones;
    parallelBlocks(surface.vertexCount(), 128, [&](int begin, int end) {
        std::vector<std::pair<float, int>> order(bones.size());
        for (int vertex = begin; vertex < end; ++vertex) {
            const Vec3& point = surface.mesh.positions[vertex];
            const auto detour = [&](int bone) {
                return confinement.leave(vertex, bones[bone].joint) < 0.5f ? surface.size : 0.0f;
            };
            for (int bone = 0; bone < countOf(bones); ++bone)
                order[bone] = {(bones[bone].nearest(point) - point).squaredNorm() + detour(bone) * surface.size, bone};
            std::ranges::partial_sort(order, order.begin() + reach.slots);
            Candidate* row = &reach.candidates[static_cast<size_t>(vertex) * reach.slots];
            for (int slot = 0; slot < reach.slots; ++slot) {
                const Sight sight = look(vertex, order[slot].second);
                row[slot] = {order[slot].second, costOf(sight) + detour(order[slot].second), sight};
            }
            std::sort(row, row + reach.slots, nearer);
        }
    });
}

/// Bellman-Ford with a queue: most seeds are final already, so few vertices are visited twice.
void spread(const SkinSurface& surface, Reach& reach) {
    std::vector<int> wave(surface.vertexCount()), next;
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) wave[vertex] = vertex;
    std::vector<char> waiting(wave.size(), 1);
    for (; !wave.empty(); wave.swap(next), next.clear()) {
        for (const int vertex : wave) {
            waiting[vertex] = 0;
            for (const Neighbour& neighbour : surface.around(vertex)) {
                const std::span row(&reach.candidates[static_cast<size_t>(neighbour.vertex) * reach.slots],
                                    reach.slots);
                bool changed = false;
                for (const Candidate& own : reach.of(vertex)) {
                    // Neighbours mostly have the same bones in the same order, and then no search is needed.
                    const Candidate& alike = row[&own - reach.of(vertex).data()];
                    const float path = own.path + neighbour.length;
                    if (alike.bone != own.bone || path < 0.999f * alike.path) changed |= improve(row, own.bone, path);
                }
                if (changed && !std::exchange(waiting[neighbour.vertex], 1)) next.push_back(neighbour.vertex);
            }
        }
    }
}

} // namespace

Reach reachOf(const SkinSurface& surface, const std::vector<Bone>& bones, const Confinement& confinement,
              const Reach* earlier) {
    const Lookout look(surface, bones, earlier);
    Reach reach{.slots = std::min(Reach::most, countOf(bones)), .bones = bones};
    reach.candidates.resize(static_cast<size_t>(surface.vertexCount()) * reach.slots);
    seed(surface, look, confinement, reach);
    reach.seeds = reach.candidates;
    spread(surface, reach);
    parallelFor(countOf(reach.candidates), 4096, [&](int index) {
        Candidate& candidate = reach.candidates[index];
        if (candidate.sight.distance == 0) candidate.sight = look(index / reach.slots, candidate.bone);
    });
    return reach;
}

} // namespace marrow
