#include "core/rigging/skin/shortlist.h"

#include "core/base/parallel.h"

#include <utility>

namespace marrow {
namespace {

constexpr float worthwhile = 0.99f; // A way must be shorter than this share of the known one.

MARROW_VECTORISED void squaresToSegments(const float* __restrict columns, int count, float x, float y, float z,
                                         float* __restrict squares) {
    for (int index = 0; index < count; ++index) {
        const auto column = [&](int which) { return columns[which * count + index]; };
        const float dx = x - column(0), dy = y - column(1), dz = z - column(2);
        const float along = (dx * column(3) + dy * column(4) + dz * column(5)) * column(6);
        const float share = 0.5f * (std::abs(along) - std::abs(along - 1) + 1); // Held to [0, 1] without a branch.
        const float ex = dx - share * column(3), ey = dy - share * column(4), ez = dz - share * column(5);
        squares[index] = ex * ex + ey * ey + ez * ez;
    }
}

using ShortlistRow = Eigen::Array<float, Shortlist::length, 1>;

ShortlistRow numbersOf(const Shortlist& list) {
    return Eigen::Array<int, Shortlist::length, 1>::Map(list.bones.data()).cast<float>();
}

/// For each of `bones`, the distance under which `list` would take it. Arithmetic stands in for comparing, so that all
/// eight go at once.
inline ShortlistRow boundsFor(const ShortlistRow& bones, const Shortlist& list) {
    const ShortlistRow theirs = numbersOf(list);
    ShortlistRow bounds = ShortlistRow::Constant(list.distances.back());
    for (int slot = 0; slot < Shortlist::length; ++slot)
        bounds = bounds.min(worthwhile * list.distances[slot] + 1e30f * (bones - theirs[slot]).abs());
    return bounds;
}

/// Bellman-Ford over `members`, which `within` accepts. Sweeps back and forth through them carry an offer far at once.
template <class Within>
void relax(const SkinSurface& surface, std::span<Shortlist> lists, std::vector<int> members, std::vector<char> waiting,
           const Within& within) {
    for (bool unsettled = true; std::exchange(unsettled, false); std::ranges::reverse(members))
        for (const int vertex : members) {
            if (!std::exchange(waiting[vertex], 0)) continue;
            const Shortlist& own = lists[vertex];
            const ShortlistRow bones = numbersOf(own), distances(own.distances.data());
            for (const auto& [other, step, conductance] : surface.around(vertex)) {
                if (!within(other)) continue;
                const ShortlistRow bounds = boundsFor(bones, lists[other]);
                if (!((bounds - distances).maxCoeff() > step)) continue;
                for (int slot = 0; slot < Shortlist::length; ++slot)
                    if (distances[slot] + step < bounds[slot] &&
                        lists[other].offer(own.bones[slot], distances[slot] + step))
                        waiting[other] = 1, unsettled = true;
            }
        }
}

} // namespace

Shortlist::Shortlist() {
    bones.fill(-1);
    distances.fill(nowhere);
}

bool Shortlist::offer(int bone, float distance) {
    if (!(distance < distances.back())) return false;
    int place = static_cast<int>(std::find(bones.begin(), bones.end() - 1, bone) - bones.begin());
    if (bones[place] == bone && distance >= worthwhile * distances[place]) return false;
    for (; place > 0 && std::pair(distance, bone) < std::pair(distances[place - 1], bones[place - 1]); --place)
        bones[place] = bones[place - 1], distances[place] = distances[place - 1];
    bones[place] = bone, distances[place] = distance;
    return true;
}

BoneRack::BoneRack(std::span<const Bone> bones) {
    std::vector<std::pair<Vec3, Vec3>> ends;
    for (const Bone& bone : bones) ends.emplace_back(bone.head, bone.tail);
    for (int owner = 0; owner < countOf(bones); ++owner)
        for (const Vec3& branch : bones[owner].branches) {
            ends.emplace_back(bones[owner].head, branch);
            branchOwners_.push_back(owner);
        }
    segments_.resize(countOf(ends), Eigen::NoChange);
    for (int row = 0; const auto& [from, to] : ends) {
        const Vec3 span = to - from;
        segments_.row(row++) << from.x(), from.y(), from.z(), span.x(), span.y(), span.z(),
            span.squaredNorm() > 0 ? 1 / span.squaredNorm() : 0;
    }
    squares_.resize(ends.size());
}

std::span<float> BoneRack::measure(const Vec3& point) {
    squaresToSegments(segments_.data(), countOf(squares_), point.x(), point.y(), point.z(), squares_.data());
    const size_t bones = squares_.size() - branchOwners_.size();
    for (size_t branch = bones; const int owner : branchOwners_)
        squares_[owner] = std::min(squares_[owner], squares_[branch++]);
    return std::span(squares_).first(bones);
}

void spreadOverSurface(const SkinSurface& surface, std::span<Shortlist> lists) {
    // Each half of the body settles by itself, on a thread of its own, and then the seam between them does.
    std::vector<char> halves, seam;
    std::array<std::vector<int>, 2> members;
    std::vector<float> stations; // Down the trunk and out along the limbs, as most bodies lie.
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const Vec3 place = surface.mesh.positions[vertex] - surface.bounds.center();
        members[halves.emplace_back(place.x() > 0)].push_back(vertex);
        stations.push_back(std::abs(place.x()) - place.y() + 0.5f * place.z());
    }
    parallelFor(2, 1, [&](int half) {
        std::ranges::stable_sort(members[half], {}, [&](int vertex) { return stations[vertex]; });
        relax(surface, lists, members[half], std::vector<char>(lists.size(), 1),
              [&](int vertex) { return halves[vertex] == half; });
    });
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex)
        seam.push_back(std::ranges::any_of(
            surface.around(vertex), [&](const Neighbour& other) { return halves[other.vertex] != halves[vertex]; }));
    members[0].insert(members[0].end(), members[1].begin(), members[1].end());
    relax(surface, lists, std::move(members[0]), std::move(seam), [](int) { return true; });
}

} // namespace marrow
