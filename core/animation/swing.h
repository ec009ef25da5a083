#pragma once

#include "core/animation/drape.h"
#include "core/animation/springs.h"

#include <optional>

namespace marrow {

/// Swings a rig's chains as the VRMC_springBone specification has it, and then keeps their cloth off the legs. It goes
/// by roles. A chain is drawn towards where the pose has it, so a clip that wags a tail still does.
class Swing {
public:
    static constexpr float stepSeconds = 1.0f / 60;

    /// Without `drapes` it is just what a VRM's springs do.
    explicit Swing(const Rig& rig, bool drapes = true);

    [[nodiscard]] bool empty() const { return springs_.chains.empty(); }
    [[nodiscard]] const Springs& springs() const { return springs_; }

    /// `pose` with its chains where they are `seconds` after the last step. The first step starts from the bind pose.
    [[nodiscard]] Pose step(Pose pose, float seconds = stepSeconds);
    /// Eases from the bind pose into `pose`, so that no leg jumps through its skirt, and comes to rest there.
    void settleIn(const Pose& pose);
    /// Moves the chains and their speeds along with a character that is put elsewhere.
    void carry(const Affine& by);
    /// How far the tip that moved most did so in the last step.
    [[nodiscard]] float stir() const;

private:
    struct Tip {
        Vec3 now, before;
    };

    void shelterSkirts(std::span<const Affine> moves);
    void swingLink(const SpringChain& chain, int link, float seconds, Tip& tip, Pose& pose,
                   std::vector<Affine>& moves) const;

    Skeleton skeleton_;
    Springs springs_;
    std::optional<Drape> drape_;
    std::vector<Tip> tips_; ///< Of each joint's bone.
    Vec3 hips_{0, 0, 0};    ///< In the last step.
};

/// The clip with the swing in its chains' tracks. One that ends as it began still does, wherever it travels.
[[nodiscard]] Clip withSwing(const Clip& clip, const Skeleton& skeleton, Swing swing);

/// The same for every clip of a rig.
[[nodiscard]] Rig withSwingBaked(Rig rig);

} // namespace marrow
