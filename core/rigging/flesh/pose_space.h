#pragma once

#include "core/rigging/flesh/student.h"

namespace marrow::flesh {

/// How the names of fitted correctives begin.
inline constexpr std::string_view correctivePrefix = "flesh_";

/// Weighted pose-space deformation (Kurihara and Miyata 2004) in the form that engines play: each corrective looks at
/// one joint, and a place takes part in it by how far that joint reaches it.
class CorrectiveFit {
public:
    /// Chooses up to `most` poses of single joints, each time the one that explains most of what the samples lack.
    CorrectiveFit(const Student& student, int most, float ridge);

    std::vector<Corrective> correctives;

    /// The correctives that move the pupil, and how far. Safe on many threads at once.
    [[nodiscard]] std::vector<std::pair<int, Vec3>> offsetsOf(const Pupil& pupil) const;

private:
    const Student& student_;
    float ridge_;
    std::vector<int> joints_; ///< Of each corrective.
    Eigen::MatrixXd shares_;  ///< A row for each pose, and a column for each corrective.
    Eigen::MatrixXd overlaps_;
};

} // namespace marrow::flesh
