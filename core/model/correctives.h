#pragma once

#include "core/model/rig.h"

#include <functional>

namespace marrow {

/// Interpolates between the poses of correctives (Lewis et al. 2000, "Pose Space Deformation"). Each has a cone in the
/// space of its own joints' rotations, 1 at its pose and 0 as far away as the bind pose is. Cones that share a joint
/// are then mixed, so that each pose turns on its own corrective alone.
class PoseSpace {
public:
    PoseSpace(const Skeleton& skeleton, std::span<const Corrective> correctives);

    /// How far each corrective is on, from 0 to 1.
    [[nodiscard]] std::vector<float> shares(const Pose& pose) const;

private:
    struct Family {
        std::vector<int> members;
        Eigen::MatrixXd mixing;
    };

    [[nodiscard]] double cone(int corrective, const Pose& pose) const;

    std::vector<std::vector<std::pair<int, Quat>>> keys_;
    std::vector<Family> families_;
};

/// Without the correctives that are `unwanted`, their morph targets and those targets' tracks.
[[nodiscard]] Rig withoutCorrectives(Rig rig, const std::function<bool(const Corrective&)>& unwanted);

} // namespace marrow
