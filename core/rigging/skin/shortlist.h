#pragma once

#include "core/rigging/skin/bones.h"
#include "core/rigging/skin/surface.h"

namespace marrow {

/// The bones that are nearest to one vertex, nearest first. An empty place has the distance `nowhere`.
struct alignas(64) Shortlist {
    static constexpr int length = 8;
    static constexpr float nowhere = 1e29f;

    Shortlist();
    /// Takes an offer if it shortens its bone's distance or beats the last, and says whether it did.
    bool offer(int bone, float distance);

    std::array<int, length> bones;
    std::array<float, length> distances;
};

/// Bones laid out for measuring the straight way to all of them at once.
class BoneRack {
public:
    explicit BoneRack(std::span<const Bone> bones);

    /// The squared distance from `point` to each bone, as `Bone::nearest` has it. The next call overwrites them.
    [[nodiscard]] std::span<float> measure(const Vec3& point);

private:
    Eigen::Array<float, Eigen::Dynamic, 7> segments_; ///< Start, span, and 1 over its square. Shafts, then branches.
    std::vector<int> branchOwners_;
    std::vector<float> squares_;
};

/// Offers each vertex's bones to its neighbours, farther by the edge between them, until no offer is taken.
void spreadOverSurface(const SkinSurface& surface, std::span<Shortlist> lists);

} // namespace marrow
