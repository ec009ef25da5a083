#include "core/rigging/skin/reach.h"

#include "core/base/parallel.h"
#include "core/rigging/skin/shortlist.h"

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

/// The bones that are nearest in a straight line, at what it costs to go straight to them.
std::vector<Shortlist> seed(const SkinSurface& surface, const Lookout& look, const Confinement& confinement,
                            Reach& reach) {
    const std::vector<Bone>& bones = reach.bones;
    std::vector<Shortlist> lists(surface.vertexCount());
    parallelBlocks(surface.vertexCount(), 256, [&](int begin, int end) {
        BoneRack rack(bones);
        Shortlist straight;
        for (int vertex = begin; vertex < end; ++vertex) {
            const auto detour = [&](int bone) {
                return confinement.leave(vertex, bones[bone].joint) < 0.5f ? surface.size : 0.0f;
            };
            const std::span<float> squares = rack.measure(surface.mesh.positions[vertex]);
            for (int bone = 0; bone < countOf(bones) && !confinement.empty(); ++bone)
                squares[bone] += detour(bone) * surface.size;
            // The last vertex's bones go first, since they are mostly this one's too, and in order.
            const Shortlist last = std::exchange(straight, {});
            for (const int bone : last.bones)
                if (bone >= 0) straight.offer(bone, std::exchange(squares[bone], Shortlist::nowhere));
            for (int bone = 0; bone < countOf(bones); ++bone)
                if (squares[bone] < straight.distances.back()) straight.offer(bone, squares[bone]);
            for (int slot = 0; slot < reach.slots; ++slot) {
                const int bone = straight.bones[slot];
                const Sight sight = look(vertex, bone);
                reach.seeds[static_cast<size_t>(vertex) * reach.slots + slot] = {bone, 0, sight};
                lists[vertex].offer(bone, costOf(sight) + detour(bone));
            }
        }
    });
    return lists;
}

} // namespace

Reach reachOf(const SkinSurface& surface, const std::vector<Bone>& bones, const Confinement& confinement,
              const Reach* earlier) {
    const Lookout look(surface, bones, earlier);
    Reach reach{.slots = std::min(Reach::most, countOf(bones)), .bones = bones};
    static_assert(Reach::most == Shortlist::length);
    reach.seeds.resize(static_cast<size_t>(surface.vertexCount()) * reach.slots);
    reach.candidates.resize(reach.seeds.size());
    std::vector<Shortlist> lists = seed(surface, look, confinement, reach);
    spreadOverSurface(surface, lists);
    parallelFor(surface.vertexCount(), 512, [&](int vertex) {
        const size_t first = static_cast<size_t>(vertex) * reach.slots;
        const auto seeds = std::span(reach.seeds).subspan(first, reach.slots);
        for (int slot = 0; slot < reach.slots; ++slot) {
            const int bone = lists[vertex].bones[slot];
            const auto seen = std::ranges::find(seeds, bone, &Candidate::bone);
            reach.candidates[first + slot] = {bone, lists[vertex].distances[slot],
                                              seen == seeds.end() ? look(vertex, bone) : seen->sight};
        }
    });
    return reach;
}

} // namespace marrow
