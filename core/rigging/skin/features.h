#pragma once

#include "core/rigging/skin/diffusion.h"
#include "core/rigging/skin/reach.h"

namespace marrow {

/// Describes each pair of a vertex and a candidate bone to the network, in numbers of about unit size that do not
/// depend on the character's placement and scale. It refers to its arguments.
class Features {
public:
    static constexpr int count = 60;
    static constexpr int firstCalling = count - static_cast<int>(Calling::Unknown); ///< One column for each.
    static constexpr int heatColumn = 0; ///< The bone's heat at the vertex, from 0 to 1.
    using Row = std::array<float, count>;

    static constexpr float heatWidth = 0.6f;

    /// `blur` has the radii that `blendRadii` gives for `heatWidth`.
    Features(const SkinSurface& surface, const Diffusion& blur, const std::vector<Bone>& bones, const Reach& reach);

    /// One row for each of the vertex's candidates, in their order.
    void describe(int vertex, std::span<Row> rows) const;

private:
    /// What is the same for all of a bone's vertices.
    struct Profile {
        Vec3 direction, headPlane, tailPlane; ///< The planes halve the bend at either end.
        float radius = 0, area = 0;           ///< Of the surface that its heat claims.
        int first = 0, last = 0;              ///< Its own number and its last descendant's, depth first.
        std::array<float, 15> traits{};
    };

    void measureBones();
    void relateBones();
    [[nodiscard]] int kinship(int bone, int other) const;

    const SkinSurface& surface_;
    const std::vector<Bone>& bones_;
    const Reach& reach_;
    Field heat_, wideHeat_, pieceHeat_;
    std::vector<float> rivals_;
    float totalArea_ = 0;
    std::vector<Profile> profiles_;
    Eigen::Matrix<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic> kinships_;
};

} // namespace marrow
